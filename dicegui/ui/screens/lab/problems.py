"""Shows what could not be added to a list, and why."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicegui.history.pasted_list import LeftOut, Unreadable, Why
from dicegui.ui.screens.lab import list_words
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets.labels import Label, TextView
from dicegui.ui.widgets.layouts import column

tr = translator("lab")
Problem = Unreadable | LeftOut | list[LeftOut]  # all the text, its only line, or some of its lines
_MOST_IN_VIEW = 4  # rows; a screen reader is told as many, and finds the others with Tab


class _Rows(TextView):
    def sizeHint(self) -> QSize:
        lines = min(self.blockCount(), _MOST_IN_VIEW) + 1
        return QSize(0, self.fontMetrics().lineSpacing() * lines + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Problems(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.problem: Problem = []
        #: For a screen reader: the name of a box that lists lines of pasted text.
        self.label, self.rows = Label(style="problem"), _Rows(tr("Lines that were left out"))
        self.rows.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setLayout(column({self.label: 0, self.rows: 0}, spacing=4))
        self.hide()

    def show_problem(self, problem: Problem) -> str:
        """Return what a screen reader should say."""
        self.problem, rows = problem, []
        if isinstance(problem, Unreadable):
            summary = list_words.unreadable(problem)
        elif isinstance(problem, LeftOut):
            summary = list_words.reason(problem)
        else:
            rows = [*map(list_words.left_out, problem)]
            missed = sum(each.why not in (Why.HEADING, Why.AVERAGE) for each in problem)
            #: After a list was pasted: so many pupils in it were not added. The reasons follow.
            summary = tr("Left out %n strategy(s).", "", missed) if missed else ""
        self.label.setText(summary)
        self.label.setVisible(bool(summary))
        self.rows.setPlainText("\n".join(rows))
        self.rows.setVisible(bool(rows))
        self.rows.updateGeometry()
        self.setVisible(bool(problem))
        return sentences(summary, *rows[:_MOST_IN_VIEW])
