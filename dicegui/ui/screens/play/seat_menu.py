"""The menu of a person's seat: hand it to a computer or take it back, and mend the name."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from dicegui.controller import Controller
from dicegui.game import stand_ins
from dicegui.game.record import LEVELS, Record, is_forgotten
from dicegui.ui.text import players
from dicegui.ui.text.phrases import isolated, translator, without_alt_letter
from dicegui.ui.widgets.sizing import scale_text

tr = translator("play")


class SeatMenu(QObject):
    rename_wanted = Signal(str)

    def __init__(self, controller: Controller, area: QWidget) -> None:
        super().__init__(area)
        self._controller, self._area = controller, area

    def offer_every_seat(self) -> None:
        if record := self._controller.running:
            menu = self._new_menu()
            for person in stand_ins.people(record):
                self._fill(menu.addMenu(without_alt_letter(str(isolated(person)))), record, person)
            menu.popup(self._area.mapToGlobal(self._area.rect().center() / 2))

    def offer_seat(self, name: str, place: QPoint) -> None:
        record = self._controller.record
        has_items = self._controller.running or not is_forgotten(name)
        if record and name in stand_ins.people(record) and has_items:
            self._fill(menu := self._new_menu(), record, name)
            menu.popup(place)

    def _new_menu(self) -> QMenu:
        menu = QMenu(self._area)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        #: For screen readers: the name of a menu of people and computer players.
        menu.setAccessibleName(tr("Who plays this seat"))
        scale_text(menu, self._area.window().size())
        return menu

    def _fill(self, menu: QMenu, record: Record, person: str) -> None:
        group = QActionGroup(menu)
        for level in (None, *LEVELS) if self._controller.running else ():
            #: A menu item. {player} is the person whose seat it is, or, say, "Easy computer".
            text = tr("Played by: {player}").format(player=players.role(level) if level else person)
            action = group.addAction(menu.addAction(without_alt_letter(text)))
            action.setCheckable(True)
            action.setChecked(level == record["stand_ins"].get(person))
            action.triggered.connect(partial(self._controller.hand_over, person, level))
        if not is_forgotten(person):
            menu.addSeparator()
            #: A menu item: give this person another name.
            menu.addAction(tr("&Rename…"), partial(self.rename_wanted.emit, person))
