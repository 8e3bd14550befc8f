"""The main window's helper that opens the windows beside it, and connects their screens.

Each screen is imported only when it is first opened, which makes every launch quicker.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from dicegui.controller import Controller
from dicegui.game.record import Record
from dicegui.strategy.position import Position
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.sizing import TITLE_BAR, for_font

if TYPE_CHECKING:
    from dicegui.ui.screens.help.screen import HelpScreen
    from dicegui.ui.screens.history.filtered import SharedFilter
    from dicegui.ui.screens.practice.screen import PracticeScreen
    from dicegui.ui.screens.review.screen import ReviewScreen
    from dicegui.ui.screens.screen import HistoryScreen, Screen
    from dicegui.ui.screens.side_window import Part, SideWindow
    from dicegui.ui.screens.what_if.screen import WhatIfScreen

tr = translator("window")
_SMALLEST = QSize(800, 560)
_HELP_SHARE = 0.36  # of the width: the lesson fits beside the screen that it describes
_BORDERS = 4  # pixels, which the desktop draws between two windows


class SideWindows(QObject):
    answered = Signal(bool)  # a question in Practice, rightly or not
    go_on_wanted = Signal(object)  # with an unfinished Record from the history

    def __init__(
        self, game: QWidget, settings: Settings, autosave: Autosave, controller: Controller
    ) -> None:
        super().__init__(game)
        self._game, self._settings = game, settings
        self._autosave, self._controller = autosave, controller
        self._actions: Sequence[QAction] = ()
        self.windows: dict[str, SideWindow] = {}
        controller.moved.connect(self._note_coaching)
        autosave.edited.connect(self._drop_closed_review, Qt.ConnectionType.QueuedConnection)

    def open_history(self, part: str = "") -> "Screen":
        self._raise_lesson()
        return self._window("history").open(part)

    def back_up(self) -> None:
        from dicegui.ui.screens.history import backup

        backup.back_up(cast("HistoryScreen", self.open_history("matches")))

    def choose_import(self) -> None:
        from dicegui.ui.screens.history import backup

        backup.choose_import(cast("HistoryScreen", self.open_history("matches")))

    def open_learn(self, part: str = "") -> "Screen":
        self._raise_lesson()
        return self._window("learn").open(part)

    def open_review(self, record: Record, move: int | None = None) -> None:
        if not self._controller.running:  # Take Back could reopen the match that has just ended
            self._controller.coach_everyone()
        cast("ReviewScreen", self._window("review").open()).show_record(record, move)

    def open_what_if(self, record: Record | None) -> None:
        self._what_if().show_record(record)

    def open_practice(self, person: str, like: Sequence[Position]) -> None:
        cast("PracticeScreen", self.open_learn("practice")).practise(person, like)

    def open_help(self, page: str = "") -> None:
        cast("HelpScreen", self._window("help").open()).show_page(page)

    def open_about(self) -> None:
        self._window("about").open()

    def remember_places(self) -> None:
        for window in self.windows.values():
            window.remember_place()

    def rebuild(self, actions: Sequence[QAction]) -> None:
        """Follow a change of language. The `actions` work in all the windows."""
        self._actions = actions
        for name, window in self.windows.items():
            window.translate(*self._words(name))
            window.addActions(actions)

    def _drop_closed_review(self) -> None:
        """It is never seen again as it is, and may hold a name that must go."""
        if (review := self.windows.get("review")) and not review.isVisible():
            self.windows.pop("review").deleteLater()

    @cached_property
    def _filter(self) -> "SharedFilter":
        from dicegui.ui.screens.history.filtered import SharedFilter

        return SharedFilter(self._autosave)

    def _what_if(self) -> "WhatIfScreen":
        return cast("WhatIfScreen", self.open_learn("what_if"))

    def _window(self, name: str) -> "SideWindow":
        from dicegui.ui.screens.side_window import SideWindow

        if name not in self.windows:
            self.windows[name] = window = SideWindow(self._settings, name, *self._words(name))
            window.addActions(self._actions)
            window.help_wanted.connect(self.open_help)
            self._place(window, name)
            self._settings.restore_geometry(window, name)
        return self.windows[name]

    def _words(self, name: str) -> tuple[str, dict[str, "Part"]]:
        from dicegui.ui.screens.side_window import Part

        title, tabs = _titles()[name]
        return title, {part: Part(word, partial(self._build, part)) for part, word in tabs.items()}

    def _build(self, part: str) -> "Screen":
        settings, autosave = self._settings, self._autosave
        match part:
            case "matches":
                from dicegui.ui.screens.history.matches import MatchesScreen

                matches = MatchesScreen(settings, autosave, self._filter)
                matches.go_on_wanted.connect(self.go_on_wanted)
                matches.review_wanted.connect(self.open_review)
                return matches
            case "players":
                from dicegui.ui.screens.history.players import PlayersScreen

                players = PlayersScreen(settings, autosave, self._filter)
                players.card.habits.practice_wanted.connect(self.open_practice)
                return players
            case "dice":
                from dicegui.ui.screens.history.dice import DiceScreen

                return DiceScreen(settings, autosave)
            case "review":
                from dicegui.ui.screens.review.screen import ReviewScreen

                review = ReviewScreen(settings)
                review.what_if_wanted.connect(lambda record: self._what_if().start_from(record))
                autosave.edited.connect(review.follow_edit)
                review.practice_wanted.connect(self.open_practice)
                return review
            case "what_if":
                from dicegui.ui.screens.what_if.screen import WhatIfScreen

                what_if = WhatIfScreen(settings, self._controller.record)
                what_if.seen.connect(self._controller.coach_everyone)
                autosave.edited.connect(what_if.follow_edit)
                return what_if
            case "practice":
                from dicegui.ui.screens.practice.screen import PracticeScreen

                practice = PracticeScreen(settings, autosave)
                practice.answered.connect(self.answered)
                return practice
            case "lab":
                from dicegui.ui.screens.lab.screen import LabScreen

                return LabScreen(settings, autosave)
            case _:
                from dicegui.ui.screens.help.screen import AboutScreen, HelpScreen

                return HelpScreen(settings) if part == "help" else AboutScreen(settings)

    def _place(self, window: QWidget, name: str) -> None:
        """At first Help stands on the right, and the screens that it describes on the left."""
        desk = self._game.screen().availableGeometry().adjusted(0, TITLE_BAR.height(), 0, 0)
        smallest, share = for_font(_SMALLEST, self._game) * 0.97, 1 - _HELP_SHARE
        if name == "help":
            smallest, share = QSize(smallest.width() // 2, smallest.height()), _HELP_SHARE
        size = QSize(round(desk.width() * share) - _BORDERS, self._game.height())
        place = QRect(desk.topLeft(), size.expandedTo(smallest).boundedTo(desk.size()))
        place.moveTop(desk.top() + (desk.height() - place.height()) // 2)
        if name == "help":
            place.moveRight(desk.right())
        window.setMinimumSize(smallest)
        window.setGeometry(place)

    def _raise_lesson(self) -> None:
        """The lesson sends its reader to the game's menus, where a click puts the game on top."""
        window = self.windows.get("help")
        if window and window.is_in_sight and cast("HelpScreen", window.current).is_on_lesson:
            window.raise_()

    def _note_coaching(self) -> None:
        """What If can answer for any position, so a match played beside it has seen the coach."""
        learn = self.windows.get("learn")
        if learn and learn.is_in_sight and learn.part == "what_if":
            self._controller.coach_everyone()


def _titles() -> dict[str, tuple[str, Mapping[str, str]]]:
    """Return each window's title, and the titles of its parts."""
    #: The three tabs of the History window: past matches, the people, and how the dice fell.
    history = {"matches": tr("Matches"), "players": tr("Players"), "dice": tr("Dice")}
    #: The tabs of the Learn window. What If answers for any position that one sets up.
    learn = {"what_if": tr("What If"), "practice": tr("Practice"), "lab": tr("Strategy Lab")}
    return {
        #: A window's title: all the matches that were played.
        "history": (tr("History"), history),
        #: A window's title.
        "learn": (tr("Learn"), learn),
        #: A window's title, a noun: a look back at one match.
        "review": (tr("Review"), {"review": ""}),
        "help": (tr("Help"), {"help": ""}),
        "about": (tr("About"), {"about": ""}),
    }
