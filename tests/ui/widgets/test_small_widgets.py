import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from dicegui.ui.style import themes
from dicegui.ui.widgets import messages
from dicegui.ui.widgets.choice_box import ValueBox
from dicegui.ui.widgets.labels import FittedLabel, Label, TextView
from dicegui.ui.widgets.layouts import column, row
from dicegui.ui.widgets.name_field import NameField
from dicegui.ui.widgets.one_press import SingleClickButton
from dicegui.ui.widgets.progress import ProgressRow
from dicegui.ui.widgets.sizing import fit_to_screen, scale_text
from tests.driver import shows, wait_until
from tests.strokes import lettering


@pytest.mark.parametrize("can_be_cancelled", [False, True])
def test_a_progress_row_shows_its_share_and_may_be_cancelled(qtbot, can_be_cancelled):
    qtbot.addWidget(progress := ProgressRow("Saving", can_be_cancelled))
    bar, heard = progress.bar, []
    assert (progress.label.text(), bar.accessibleName(), bar.maximum()) == ("Saving", "Saving", 0)
    bar.show_share(0.37)
    assert (bar.value(), bar.maximum()) == (37, 100)
    progress.cancelled.connect(lambda: heard.append("cancelled"))
    for button in progress.findChildren(QPushButton):
        button.click()
    assert heard == ["cancelled"] * can_be_cancelled


def test_a_value_box_comes_back_to_what_was_chosen_when_it_is_on_offer_again(qtbot):
    qtbot.addWidget(box := ValueBox("Points", [2, 4, 6], "{} points".format, 4))
    assert (box.currentText(), box.accessibleName()) == ("4 points", "Points")
    assert box.findChild(QLabel).buddy() is box
    box.setCurrentIndex(0)
    box.set_value(5)
    assert box.value() == 2
    changes = []
    box.currentIndexChanged.connect(changes.append)
    box.offer([6, 8])
    assert (box.value(), box.currentText(), box.count()) == (8, "8 points", 2)
    box.offer([8, 2, 4])
    assert box.value() == 2
    box.offer([8, 2, 4], wanted=8)
    assert (box.value(), changes) == (8, [])


def test_a_fitted_label_grows_with_its_height_and_can_be_accented(qtbot):
    qtbot.addWidget(
        label := FittedLabel(0.5, "HH", is_bold=True, align=Qt.AlignmentFlag.AlignRight)
    )
    label.resize(600, 80)
    ((words, pixels, ink),) = lettering(label)
    assert (words, pixels, ink.left() > 300) == ("HH", 40, True)
    for label.is_accented in False, True:
        assert shows(label, themes.current().accent) == label.is_accented


def test_a_label_wraps_and_shows_markup_as_it_is(qtbot):
    qtbot.addWidget(label := Label("<b>x</b>", "note"))
    assert (label.textFormat(), label.wordWrap()) == (Qt.TextFormat.PlainText, True)
    assert label.objectName() == "note"


def test_a_text_view_is_read_by_keys_and_copied_without_direction_marks(qtbot):
    qtbot.addWidget(view := TextView("Log"))
    view.setPlainText("\u2068Ann\u2069 wins")
    QTest.keyClicks(view, "x")
    QTest.keyClick(view, Qt.Key.Key_End, Qt.KeyboardModifier.ShiftModifier)
    copied = view.createMimeDataFromSelection()
    assert (copied.text(), view.accessibleName()) == ("Ann wins", "Log")


def test_a_name_is_typed_from_the_left(qtbot):
    qtbot.addWidget(field := NameField())
    QTest.keyClicks(field, "A B")
    assert (field.text(), bool(field.alignment() & Qt.AlignmentFlag.AlignLeft)) == ("A B", True)


def test_a_held_enter_presses_once_and_a_click_leaves_the_focus(qtbot):
    qtbot.addWidget(button := SingleClickButton("Go"))
    assert (button.focusPolicy(), button.autoDefault()) == (Qt.FocusPolicy.TabFocus, False)
    button.setAutoDefault(True)
    clicks = []
    button.clicked.connect(lambda: clicks.append(button))
    for key in Qt.Key.Key_Return, Qt.Key.Key_Enter:
        for is_held in False, True:
            press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.NoModifier, autorep=is_held)
            QApplication.sendEvent(button, press)
    assert len(clicks) == 2


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Escape])
def test_a_question_is_plain_text_as_large_as_its_window_and_keys_refuse(qtbot, key):
    qtbot.addWidget(window := QWidget())
    window.resize(1920, 1080)
    messages.ask(window, "<b>Lose it?", "Lose", lambda: pytest.fail("it was lost"), "Keep")
    box = QApplication.activeModalWidget()
    assert (box.textFormat(), box.windowTitle()) == (Qt.TextFormat.PlainText, "Dice Blackjack")
    assert box.windowModality() == Qt.WindowModality.WindowModal
    assert box.defaultButton().text() == "Keep"
    assert box.font().pointSize() > 14
    QTest.keyClick(box, key)
    wait_until(lambda: not QApplication.activeModalWidget())


def test_a_dialog_keeps_the_desktops_text_size_and_stays_on_the_screen(qtbot):
    qtbot.addWidget(dialog := QLabel("W" * 999))
    scale_text(dialog, QSize(300, 200))
    fit_to_screen(dialog)
    assert dialog.font().pointSize() == QApplication.font().pointSize()
    assert dialog.width() == dialog.screen().availableSize().width()


def test_parts_share_a_layout_by_their_stretch(qtbot):
    qtbot.addWidget(page := QWidget())
    left, top, bottom = QWidget(), QWidget(), QWidget()
    page.setLayout(row({left: 1, column({top: 1, bottom: 4}, 0): 3}, spacing=20))
    page.resize(420, 500)
    page.show()
    assert (left.width(), bottom.geometry().getRect()) == (100, (120, 100, 300, 400))
