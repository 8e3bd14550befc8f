"""The steps of Practice in a row, with a tick on those that are mastered."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QTabBar

from dicegui.strategy.practice import CLASS_QUIZ, MIXED, STEPS
from dicegui.ui.screens.practice import words
from dicegui.ui.text.phrases import translator

tr = translator("practice")
_ORDER = [*STEPS, MIXED, CLASS_QUIZ]


class StepBar(QTabBar):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(drawBase=False)
        #: For screen readers: the row in which one chooses what to practise.
        self.setAccessibleName(tr("Steps"))
        for step in _ORDER:
            self.addTab(words.title(step))
        self.currentChanged.connect(lambda place: self.chosen.emit(_ORDER[place]))

    def show_steps(self, current: str, mastered: set[str]) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(_ORDER.index(current))
        for place, step in enumerate(STEPS):
            title = words.title(step)
            #: For screen readers. {step} is like "Rule 2", and the person has learned it.
            spoken = tr("{step}, mastered").format(step=title)
            self.setTabText(place, f"{title} ✓" if step in mastered else title)
            self.setAccessibleTabName(place, spoken if step in mastered else title)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past it must not throw a round away."""
        event.ignore()
