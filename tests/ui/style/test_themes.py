from itertools import combinations, product

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QImage, QPalette
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QWidget

from dicegui.ui.style import themes
from dicegui.ui.style.themes import THEMES
from dicegui.ui.table.button import DieButton
from tests.conftest import swept
from tests.tour import screens

TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
# Machado, Oliveira and Fernandes (2009), at full severity.
EYES = {
    "typical": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def linear(rgb):
    rgb = np.array(QColor(rgb).getRgbF()[:3]) if isinstance(rgb, str) else rgb
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def contrast(one, other):
    """WCAG's ratio, between colours or between arrays of them."""
    ratio = (linear(one) @ TO_XYZ[1] + 0.05) / (linear(other) @ TO_XYZ[1] + 0.05)
    return np.maximum(ratio, 1 / ratio)


def lab(colour, eyes):
    x, y, z = np.cbrt(TO_XYZ @ np.clip(eyes @ linear(colour), 0, 1) / TO_XYZ.sum(axis=1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_ink_can_be_read_on_every_ground(theme):
    inks = theme.text, theme.muted, theme.accent, theme.danger
    grounds = theme.window, theme.shade, theme.surface, theme.active, theme.control
    filled = (theme.on_primary, theme.primary), (theme.on_secondary, theme.secondary)
    for ink, ground in [*product(inks, grounds), *filled, (theme.pip, theme.die)]:
        assert contrast(ink, ground) >= 4.5, (ink, ground)
    for colour, ground in product(theme.players, (theme.surface, theme.active)):
        assert contrast(colour, ground) >= 3, (colour, ground)


@pytest.mark.parametrize("theme", swept(THEMES, quick=["light"]))
def test_the_text_that_qt_draws_can_be_read_on_every_screen(qtbot, home, theme):
    checked = 0
    for title, screen in screens(home, theme, (800, 560)):
        image = screen.grab().toImage().convertToFormat(QImage.Format.Format_RGBA8888)
        for widget in screen.findChildren(QWidget):
            if has_text(widget) and widget.isVisible() and widget.window() is screen:
                area = QRect(widget.mapTo(screen, QPoint()), widget.size()).adjusted(5, 4, -5, -4)
                picture = image.copy(area)
                pixels = np.array(picture.constBits()).reshape(-1, 4)[:, :3] / 255
                assert contrast(pixels, np.median(pixels, axis=0)).max() >= 4.5, (title, widget)
                checked += 1
    assert checked > 50


def has_text(widget):
    if isinstance(widget, DieButton):
        return False
    if isinstance(widget, QLabel | QAbstractButton):
        return bool(widget.text())
    if isinstance(widget, QLineEdit):
        return bool(widget.text() or widget.placeholderText())
    return isinstance(widget, QComboBox)


@pytest.mark.parametrize("eyes", EYES.values(), ids=EYES)
@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_players_colours_stay_apart_for_colour_blind_eyes(theme, eyes):
    for one, other in combinations(theme.players, 2):
        assert np.linalg.norm(lab(one, eyes) - lab(other, eyes)) >= 20, (one, other)


@pytest.mark.parametrize(("desktop", "theme"), [("#303030", "dark"), ("#efefef", "light")])
def test_the_default_follows_a_dark_desktop_and_a_light_one(qapp, launch, desktop, theme):
    qapp.setPalette(QPalette(QColor(desktop)))
    qapp.setStyleSheet("")
    launch()
    assert themes.current() == THEMES[theme]
    palette, role = qapp.palette(), QPalette.ColorRole
    for ink, roles in {
        "window": [role.Window],
        "control": [role.Button],
        "text": [role.WindowText, role.Text, role.ButtonText, role.ToolTipText],
        "surface": [role.Base, role.AlternateBase, role.ToolTipBase],
        "muted": [role.PlaceholderText],
        "accent": [role.Link, role.LinkVisited],
        "secondary": [role.Highlight, role.Accent],
        "on_secondary": [role.HighlightedText],
    }.items():
        assert {palette.color(each).name() for each in roles} == {getattr(THEMES[theme], ink)}
    qapp.setStyleSheet("")
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Unknown)
    assert THEMES[theme].accent in qapp.styleSheet()


def test_a_theme_chosen_in_the_menu_applies_at_once_and_is_remembered(launch):
    app = launch()
    app.press("Esc")
    next(a for a in app.window.findChildren(type(app.menus.quit)) if "High" in a.text()).trigger()
    assert app.window.grab().toImage().pixelColor(2, 300) == QColor("black")
    assert launch().window.grab().toImage().pixelColor(2, 300) == QColor("black")
