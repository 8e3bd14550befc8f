"""Animation. It is only ever a picture of the state: no step of the game waits for it."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation


class Motion(QVariantAnimation):
    """A `progress` that runs from 0 to 1, and rests at 1. Each change calls `on_frame`."""

    def __init__(
        self,
        parent: QObject,
        on_frame: Callable[[], None],
        easing: QEasingCurve.Type = QEasingCurve.Type.Linear,
    ) -> None:
        super().__init__(parent)
        self.progress = 1.0
        self._on_frame = on_frame
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(easing)
        self.valueChanged.connect(self._advance)

    def play(self, milliseconds: float) -> None:
        """Start from the beginning; or, given no time, jump to the end."""
        self.stop()
        if milliseconds:
            self.setDuration(round(milliseconds))
            self.start()
        self._advance(0.0 if milliseconds else 1.0)

    def _advance(self, progress: float) -> None:
        if progress != self.progress:
            self.progress = progress
            self._on_frame()


def between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress
