"""In the name dialog: the people who have played here lately, each one click from a seat."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from dicegui import names
from dicegui.ui.screens.new_match import words
from dicegui.ui.text.phrases import isolated, without_alt_letter
from dicegui.ui.widgets.one_press import SingleClickButton

_COLUMNS, _MOST = 4, 8


class EarlierPlayers(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__(visible=False)
        self.buttons = [SingleClickButton("") for _ in range(_MOST)]
        self._offered: list[str] = []
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, button in enumerate(self.buttons):
            grid.addWidget(button, *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
            button.clicked.connect(partial(self._pick, index))

    def offer(self, people: list[str], seated: list[str]) -> None:
        """Leave out those who are seated, but keep their room, so that nothing below moves."""
        taken, metrics = set(map(names.key, seated)), self.fontMetrics()
        self._offered = [name for name in people if names.key(name) not in taken][:_MOST]
        for index, button in enumerate(self.buttons):
            policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            policy.setRetainSizeWhenHidden(index < len(people))
            button.setSizePolicy(policy)
            button.setVisible(index < len(self._offered))
        for button, name in zip(self.buttons, self._offered, strict=False):
            short = metrics.elidedText(name, Qt.TextElideMode.ElideRight, metrics.height() * 5)
            button.setText(without_alt_letter(f"+ {isolated(short)}"))
            button.setAccessibleName(words.add(name))
        self.setVisible(bool(people))

    def _pick(self, index: int) -> None:
        self.picked.emit(self._offered[index])
