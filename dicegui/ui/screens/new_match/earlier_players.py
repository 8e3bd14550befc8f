"""In the name dialog: the people who have played here lately, each one click from a seat."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from dicegui import names
from dicegui.game.record import Record
from dicegui.ui.text.phrases import translator
from dicegui.ui.widgets.one_press import SingleClickButton

tr = translator("new_match")
_COLUMNS, _MOST = 4, 8


class EarlierPlayers(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__(visible=False)
        self.buttons: dict[str, SingleClickButton] = {}  # by the key of the name
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for column in range(_COLUMNS):
            self._grid.setColumnStretch(column, 1)

    def add_people_of(self, records: list[Record]) -> None:
        for record in records:
            for name in record["match"]["names"]:
                is_new = name not in record["computers"] and names.key(name) not in self.buttons
                if is_new and len(self.buttons) < _MOST:
                    self._add(name)

    def set_seated(self, seated: list[str]) -> None:
        taken = set(map(names.key, seated))
        for key, button in self.buttons.items():
            button.setEnabled(key not in taken)

    def _add(self, name: str) -> None:
        metrics = self.fontMetrics()
        short = metrics.elidedText(name, Qt.TextElideMode.ElideRight, metrics.height() * 5)
        button = SingleClickButton(f"+ {short.replace('&', '&&')}")  # one & would mark an Alt key
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setAccessibleName(tr("Add: {player}").format(player=name))
        button.clicked.connect(partial(self.picked.emit, name))
        self._grid.addWidget(button, *divmod(len(self.buttons), _COLUMNS))
        self.buttons[names.key(name)] = button
        button.show()
        self.show()
