"""Are the dice fair? Those of the matches, or a real die whose counts are typed in."""

from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QRadioButton, QWidget

from dicegui import rules
from dicegui.history.summary import Roller, summary_of
from dicegui.stats import careers
from dicegui.stats.careers import Faces
from dicegui.stats.fairness import read_count
from dicegui.tasks import Progress
from dicegui.ui.screens.history import words
from dicegui.ui.screens.history.faces_chart import FacesChart
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.services.settings import Settings
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets.labels import Label
from dicegui.ui.widgets.layouts import row
from dicegui.ui.widgets.radio_button import RadioButtonInARow

tr = translator("history")


class DiceScreen(HistoryScreen):
    help_page = "dice"
    fewest_lines = 18

    def __init__(self, settings: Settings, autosave: Autosave) -> None:
        super().__init__(settings, autosave)
        self._stored: Faces | None = None
        self._why_not_stored = words.reading()
        self._has_chosen = self._has_spoken = False
        self.sources = {who: RadioButtonInARow(words.roller(who)) for who in (*Roller, None)}
        group = QButtonGroup(self)
        for button in self.sources.values():
            group.addButton(button)
        self.sources[Roller.PEOPLE].setChecked(True)
        self.verdict, self.details, self.chart = Label(style="heading"), Label(), FacesChart()
        self.boxes = [_count_box(face) for face in rules.FACES]
        self._box_row = QWidget(layoutDirection=Qt.LayoutDirection.LeftToRight)  # as the dice are
        self._box_row.setLayout(under_dice := row(dict.fromkeys(self.boxes, 1), spacing=24))
        under_dice.setContentsMargins(24, 0, 24, 0)
        self.body.addLayout(choice := row(dict.fromkeys(self.sources.values(), 0)))
        choice.addStretch()
        for part in self.verdict, self.details, self.chart, self._box_row:
            self.body.addWidget(part, int(part is self.chart))
        #: A button: empty the six boxes in which one types how often each face came up.
        self.clear = self.add_button(tr("C&lear Counts"), self._clear)
        self.setFocusProxy(self.sources[Roller.PEOPLE])
        group.buttonToggled.connect(self._change_source)
        for box, following in zip(self.boxes, [*self.boxes[1:], None], strict=True):
            box.textChanged.connect(self._follow_typing)
            box.returnPressed.connect(following.setFocus if following else self._say_verdict)
        autosave.controller.shown.connect(self._follow_play)
        self._show()

    @property
    def _roller(self) -> Roller | None:
        """Whose dice are shown. None stands for the typed counts."""
        return next(who for who, button in self.sources.items() if button.isChecked())

    def take_over(self, old: Self) -> None:
        self.sources[old._roller].setChecked(True)
        for box, typed in zip(self.boxes, old.boxes, strict=True):
            box.setText(typed.text())

    def read(self) -> None:
        def work(progress: Progress) -> tuple[Faces, int]:
            history = self.store.contents(progress).without(running)
            return careers.faces(history.matches), history.damaged

        running, self._stored, self._why_not_stored = self.running, None, words.reading()
        self.run(words.reading(), work, lambda found: self._show_stored(*found), self._fail)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._has_spoken = False
        self._follow_play()

    def _fail(self, trouble: OSError) -> None:
        self._why_not_stored = words.unreadable()
        self._show()
        self.report_trouble(trouble)

    def _show_stored(self, faces: Faces, damaged: int) -> None:
        self._stored = faces
        self.show_note("", damaged)
        has_real, has_people = (any(self._counts(who)) for who in (Roller.REAL_DICE, Roller.PEOPLE))
        if has_real and not (has_people or self._has_chosen):
            self.sources[Roller.REAL_DICE].setChecked(True)
        self._follow_play()

    def _counts(self, who: Roller) -> list[int]:
        """Add the dice that the players have seen in the match on the table."""
        assert self._stored
        seen = careers.faces([summary_of(self.running)] if self.running else [])
        return [a + b for a, b in zip(self._stored[who], seen[who], strict=True)]

    def _follow_play(self) -> None:
        if self._stored and self.isVisible():
            self._show()
            if not self._has_spoken:  # only as it opens, or it would talk over the match
                self._say_verdict()

    def _follow_typing(self) -> None:
        before = self.verdict.text()
        self._show()
        if self.verdict.text() != before:
            self._say_verdict()

    def _change_source(self, button: QRadioButton, is_checked: bool) -> None:
        if is_checked:
            self._has_chosen = True
            if isinstance(self.focusWidget(), QRadioButton):
                button.setFocus()  # the arrow keys go on from the one with the focus
            self.setFocusProxy(button)
            self._show()
            self._say_verdict()

    def _show(self) -> None:
        roller = self._roller
        self._box_row.setVisible(not roller)
        self.clear.setVisible(not roller)
        counts: list[int] = []
        if not roller:
            counts, told = self._typed()
        elif self._stored:
            counts = self._counts(roller)
            told = words.fairness(counts)
        else:
            told = self._why_not_stored, ""
        self.verdict.setText(told[0])
        self.details.setText(told[1])
        self.chart.show_counts(words.whose_dice(roller), counts)

    def _typed(self) -> tuple[list[int], tuple[str, str]]:
        """Return the counts with their verdict, or no counts with what is missing."""
        counts = []
        for face, box in zip(rules.FACES, self.boxes, strict=True):
            if (count := read_count(box.text())) is not None:
                counts.append(count)
            elif box.text().strip():
                return [], words.not_a_count(face)
        if len(counts) < len(rules.FACES):
            return [], words.how_to_test()
        return counts, words.fairness(counts)

    def _say_verdict(self) -> None:
        self._has_spoken = True
        self.speech.say(sentences(self.verdict.text(), self.details.text()))

    def _clear(self) -> None:
        for box in self.boxes:
            box.clear()
        self.boxes[0].setFocus()


def _count_box(face: int) -> QLineEdit:
    box = QLineEdit(alignment=Qt.AlignmentFlag.AlignCenter)
    #: Faint text in an empty box, a noun: how often one face of a die came up.
    box.setPlaceholderText(tr("Count"))
    #: The name of a box to type a count in. {face} is a number from 1 to 6.
    box.setAccessibleName(tr("How often {face} came up").format(face=face))
    return box
