"""For one person against computers: how they stand, and what they might try next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegui import rules
from dicegui.game.record import Level, Record
from dicegui.game.rematch import LONG_MATCH_POINTS, next_level, raised_to, rematch
from dicegui.stats import line_ups
from dicegui.stats.line_ups import Standing
from dicegui.tasks import Task
from dicegui.ui.services.history_worker import HistoryWorker
from dicegui.ui.style import paint
from dicegui.ui.table.button import Button
from dicegui.ui.text.phrases import number, sentences, translator
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.layouts import row

tr = translator("play")


class Challenge(QWidget):
    taken = Signal(object)  # the Record of the match to start
    said = Signal(str)  # for a screen reader

    def __init__(self, play_again: QAction, history: HistoryWorker) -> None:
        """Its offers can be taken whenever `play_again` can."""
        super().__init__(visible=False)
        self.is_news = False  # so the standing is spoken, once it is known
        self._history = history
        self._record: Record | None = None
        self._reading: Task | None = None
        self.standing = _Standing()
        harder, longer = QAction(self), QAction(self)
        self.harder = Button("", harder, "secondary")
        #: A button, after a match that was over in one game: play again, starting on 4 points.
        #: About 24 letters fit.
        self.longer = Button(tr("Try a Long Match"), longer, "secondary")
        self.tab_order: list[QWidget] = [self.standing, self.harder, self.longer]
        self._row = row({self.standing: 46, self.harder: 30, self.longer: 24})
        self.setLayout(self._row)
        for offer, take in (harder, self._take_harder), (longer, self._take_longer):
            offer.setEnabled(play_again.isEnabled())
            play_again.enabledChanged.connect(offer.setEnabled)
            offer.triggered.connect(take)

    def show_record(self, record: Record) -> None:
        if self._reading:
            self._reading.cancel()
        if not self._record or record["match"] is not self._record["match"]:
            self.standing.clear()
            self.harder.hide()
        self._record, match = record, record["match"]
        self.setVisible(is_alone := line_ups.is_alone(record))
        is_quick = match["start_points"] < LONG_MATCH_POINTS
        self.longer.setVisible(is_quick and rules.game_number(match) == 1)
        if is_alone:
            read, show = self._history.store.contents, self._show_standing
            self._reading = self._history.run(
                self, lambda _: line_ups.standing(read(), record), show
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._row.setSpacing(self.width() // 90)

    def _show_standing(self, standing: Standing) -> None:
        assert self._record
        level = next_level(self._record["computers"]) if standing.is_ahead else None
        self.standing.setText(_told(standing))
        self.harder.setText(_offer(level) if level else "")
        self.harder.setVisible(bool(level))
        if self.is_news:
            self.is_news = False
            self.said.emit(self.standing.text())

    def _take_harder(self) -> None:
        if self._record and (level := next_level(computers := self._record["computers"])):
            self.taken.emit(rematch(self._record, computers=raised_to(computers, level)))

    def _take_longer(self) -> None:
        if self._record:
            self.taken.emit(rematch(self._record, start_points=LONG_MATCH_POINTS))


class _Standing(FittedLabel):
    def __init__(self) -> None:
        super().__init__(0.42)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        #: For screen readers: a line about the matches that one has won against the computers.
        self.setAccessibleDescription(tr("Your wins against these computers"))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.painting(self) as painter:
            paint.focus_ring(painter, self, 8, inset=0)


def _told(standing: Standing) -> str:
    won, played, fair = standing
    #: To a person who plays alone. {won} is a number, and includes wins that were shared.
    score = tr("You have won {won} of %Ln match(es) against these computers.", "", played)
    if standing.is_ahead:
        #: Follows "You have won 2 of 3 matches…". {average} is the wins of all the players,
        #: divided by how many they are: a number such as 1.3.
        #: The average includes this player too.
        compared = tr("That is above this table's average of {average}.")
    elif won == fair:
        #: Follows "You have won 1 of 3 matches…". The average is of the wins of all the players.
        compared = tr("That is exactly average for this table.")
    else:
        #: Follows "You have won 0 of 3 matches…". Say it kindly: more matches may change it.
        #: {average} is the wins of all the players, divided by how many they are.
        compared = tr("So far, that is below this table's average of {average}.")
    average = number(float(fair), 0 if fair.denominator == 1 else 1)
    return sentences(score.format(won=number(won)), compared.format(average=average))


def _offer(level: Level) -> str:
    #: Two buttons: play again, against computer players of the next level. About 28 letters fit.
    return tr("Try Casual Computers") if level == "Casual" else tr("Try Expert Computers")
