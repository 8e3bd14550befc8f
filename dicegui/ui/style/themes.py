"""Every colour in the program. Painters read `current()`; Qt's own widgets get the same colours."""

from collections.abc import Iterator
from contextlib import contextmanager
from string import Template
from typing import NamedTuple, cast

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication

from dicegui.system.resources import ICONS, RESOURCES
from dicegui.ui.style import sizes


class Theme(NamedTuple):
    # Grounds
    window: str
    shade: str  # where the window's gradient ends
    surface: str  # lanes, lists and fields
    active: str  # the lane of the player whose turn it is
    control: str
    # Inks: each can be read on every ground
    text: str
    muted: str
    accent: str
    danger: str
    # The rest
    primary: str
    on_primary: str
    secondary: str
    on_secondary: str
    edge: str  # around surfaces
    border: str  # around controls
    die: str
    pip: str
    players: tuple[str, ...]  # the same hues in every theme, and apart for colour-blind eyes too


BUST_RED = "#e5432e"  # for shapes in every theme; red text is `danger`
_BRIGHT_PLAYERS = (
    "#4fb0ff",
    "#ffe14d",
    "#f799a8",
    "#b9ffec",
    "#f48143",
    "#c487bd",
    "#19fa8a",
    "#ccd7fe",
)
THEMES = {
    "dark": Theme(
        window="#164433",
        shade="#0f3125",
        surface="#0b251c",
        active="#1d5640",
        control="#21513f",
        text="#f7f4ea",
        muted="#bcd2c5",
        accent="#fbcb57",
        danger="#ffb4a6",
        primary="#f9c74f",
        on_primary="#231a05",
        secondary="#e9efe9",
        on_secondary="#12211a",
        edge="#1c4636",
        border="#6f9a86",
        die="#fffdf5",
        pip="#1b2420",
        players=_BRIGHT_PLAYERS,
    ),
    "light": Theme(
        window="#dcecdd",
        shade="#c6dfcb",
        surface="#f9fcf7",
        active="#fff3c9",
        control="#ffffff",
        text="#14261d",
        muted="#456052",
        accent="#7d4c00",
        danger="#ab2317",
        primary="#f9c74f",
        on_primary="#231a05",
        secondary="#1b5a41",
        on_secondary="#ffffff",
        edge="#b9d3bf",
        border="#668672",
        die="#1b3a2d",
        pip="#ffffff",
        players=(
            "#2166c8",
            "#a88707",
            "#d83360",
            "#189b87",
            "#a03200",
            "#9a4d91",
            "#015d37",
            "#232e73",
        ),
    ),
    "contrast": Theme(
        window="#000000",
        shade="#000000",
        surface="#000000",
        active="#1c1c1c",
        control="#000000",
        text="#ffffff",
        muted="#ffffff",
        accent="#ffff00",
        danger="#ff9c9c",
        primary="#ffff00",
        on_primary="#000000",
        secondary="#ffffff",
        on_secondary="#000000",
        edge="#ffffff",
        border="#ffffff",
        die="#ffffff",
        pip="#000000",
        players=_BRIGHT_PLAYERS,
    ),
}
PAPER = THEMES["light"]._replace(surface="#ffffff")  # for a white page, whatever the theme
_SCHEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light}
_current = THEMES["light"]


def current() -> Theme:
    return _current


@contextmanager
def borrowed(theme: Theme) -> Iterator[Theme]:
    """Paint in another theme for a moment, and leave the windows as they are."""
    global _current
    on_screen, _current = _current, theme
    try:
        yield _current
    finally:
        _current = on_screen


class Themes(QObject):
    """Keeps the whole program in the chosen theme, or in the one that suits the desktop."""

    def __init__(self, parent: QObject, choice: str) -> None:
        super().__init__(parent)
        self._choice = choice
        self._desktop_colour = QApplication.palette().window().color()  # before ours hides it
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self._apply)
        hints.accessibility().contrastPreferenceChanged.connect(self._apply)
        self._apply()

    def choose(self, choice: str) -> None:
        if choice != self._choice:
            self._choice = choice
            self._apply()

    def _apply(self) -> None:
        global _current
        app, choice = cast(QApplication, QApplication.instance()), self._choice
        app.styleHints().setColorScheme(_SCHEMES.get(choice, Qt.ColorScheme.Dark))  # for title bars
        _current = THEMES[self._like_the_desktop() if choice == "system" else choice]
        template = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
        app.setPalette(_palette(_current))
        colours = template.substitute(_current._asdict(), icons=ICONS.as_posix())
        app.setStyleSheet(colours + sizes.for_lines_of(QFontMetrics(app.font()).height()))

    def _like_the_desktop(self) -> str:
        hints = QApplication.styleHints()
        if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            return "contrast"
        if hints.colorScheme() == Qt.ColorScheme.Unknown:
            return "dark" if self._desktop_colour.lightnessF() < 0.5 else "light"
        return "dark" if hints.colorScheme() == Qt.ColorScheme.Dark else "light"


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.control), QColor(theme.window))
    for colour, roles in (
        (theme.text, [role.WindowText, role.Text, role.ButtonText, role.ToolTipText]),
        (theme.surface, [role.Base, role.AlternateBase, role.ToolTipBase]),
        (theme.muted, [role.PlaceholderText]),
        (theme.accent, [role.Link, role.LinkVisited]),
        (theme.secondary, [role.Highlight, role.Accent]),
        (theme.on_secondary, [role.HighlightedText]),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
