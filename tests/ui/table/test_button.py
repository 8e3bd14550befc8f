import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QKeySequence

from dicegui.ui.table.button import Button, DieButton
from tests.driver import wait_until
from tests.strokes import has_focus_ring, strokes


def shown(qtbot, button):
    qtbot.addWidget(button)
    button.setGeometry(100, 100, 300, 90)
    button.show()
    button.activateWindow()
    wait_until(button.isActiveWindow)
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    return button


@pytest.mark.parametrize(
    ("look", "fill", "ink"),
    [
        ("primary", "primary", "on_primary"),
        ("secondary", "secondary", "on_secondary"),
        ("quiet", "control", "text"),
    ],
)
def test_a_button_shows_its_label_key_and_note_in_its_look_or_greyed(qtbot, look, fill, ink):
    action = QAction(shortcut=QKeySequence("R"), enabled=False)
    button = shown(qtbot, Button("Roll", action, look))
    painted = strokes(button)
    assert (painted[0].ink, painted.words()) == ("surface", [("Roll", "muted"), ("R", "muted")])
    assert button.accessibleDescription() == "Key R"
    action.setEnabled(True)
    button.set_note("No risk")
    painted = strokes(button)
    assert (painted[0].ink, painted.words()) == (
        fill,
        [("Roll", ink), ("R", ink), ("No risk", ink)],
    )
    label, key, note = (each.rect for each in painted.of("text"))
    assert label.right() < key.left()
    assert key.bottom() < note.center().y()
    assert button.accessibleDescription() == "No risk. Key R"
    assert has_focus_ring(button)
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    hovered = strokes(button)[0].ink
    button.setDown(True)
    assert hovered != fill
    assert QColor(strokes(button)[0].ink).value() < QColor(hovered).value()
    with qtbot.waitSignal(action.triggered):
        qtbot.keyClick(button, Qt.Key.Key_Return)


@pytest.mark.parametrize("face", [2, 6])
def test_a_die_button_shows_and_says_its_face_and_fades_when_disabled(qtbot, face):
    button = shown(qtbot, DieButton(face, action := QAction()))
    (die,) = strokes(button).of("die")
    assert (die.what, button.accessibleName()) == (face, f"Die: {face}")
    assert has_focus_ring(button)
    button.clearFocus()
    enabled = button.grab().toImage()
    action.setEnabled(False)
    assert button.grab().toImage() != enabled
