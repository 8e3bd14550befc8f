from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QKeySequence

from dicegui.ui.style import themes
from dicegui.ui.table.button import Button, DieButton
from tests.driver import shows, wait_until
from tests.strokes import has_focus_ring, strokes


def shown(qtbot, button):
    themes.Themes(button, "dark")
    qtbot.addWidget(button)
    button.setGeometry(100, 100, 300, 90)
    button.show()
    button.activateWindow()
    wait_until(button.isActiveWindow)
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
    return button


def ground(button):
    return button.grab().toImage().pixelColor(20, 45)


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
    assert ground(button).name() != getattr(themes.current(), fill)
    assert strokes(button).words() == [("Roll", "muted"), ("R", "muted")]
    assert button.accessibleDescription() == "Key R"
    action.setEnabled(True)
    button.set_note("No risk")
    usual, painted = ground(button), strokes(button)
    assert usual.name() == getattr(themes.current(), fill)
    assert shows(button, getattr(themes.current(), ink))
    assert painted.words() == [("Roll", ink), ("R", ink), ("No risk", ink)]
    label, key, note = (each.rect for each in painted.of("text"))
    assert label.right() < key.left()
    assert key.bottom() < note.center().y()
    assert button.accessibleDescription() == "No risk. Key R"
    assert has_focus_ring(button)
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    hovered = ground(button)
    button.setDown(True)
    assert ground(button).value() < hovered.value() < usual.value()
    with qtbot.waitSignal(action.triggered):
        qtbot.keyClick(button, Qt.Key.Key_Return)


@pytest.mark.parametrize("face", [2, 6])
def test_a_die_button_shows_and_says_its_face_and_fades_when_disabled(qtbot, face):
    button = shown(qtbot, DieButton(face, action := QAction()))
    picture, pip = button.grab().toImage(), QColor(themes.current().pip)
    places = product((132, 150, 168), (26, 45, 64))
    assert [picture.pixelColor(*each) for each in places].count(pip) == face
    assert button.accessibleName() == f"Die: {face}"
    assert has_focus_ring(button)
    action.setEnabled(False)
    assert not shows(button, pip)
