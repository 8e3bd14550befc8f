"""The menu that hands a person's seat to a computer, and gives it back."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from dicegui.controller import Controller
from dicegui.game import stand_ins
from dicegui.game.record import LEVELS, Record
from dicegui.ui.text import players
from dicegui.ui.text.phrases import isolated, translator, without_alt_letter
from dicegui.ui.widgets.sizing import scale_text

tr = translator("play")


def offer_every_seat(controller: Controller, table: QWidget) -> None:
    if record := controller.running:
        menu = _new_menu(table)
        for person in stand_ins.people(record):
            _fill(
                menu.addMenu(without_alt_letter(str(isolated(person)))), controller, record, person
            )
        menu.popup(table.mapToGlobal(table.rect().center() / 2))


def offer_seat(controller: Controller, table: QWidget, name: str, place: QPoint) -> None:
    if (record := controller.running) and name in stand_ins.people(record):
        _fill(menu := _new_menu(table), controller, record, name)
        menu.popup(place)


def _new_menu(table: QWidget) -> QMenu:
    menu = QMenu(table)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    #: For screen readers: the name of a menu of people and computer players.
    menu.setAccessibleName(tr("Who plays this seat"))
    scale_text(menu, table.window().size())
    return menu


def _fill(menu: QMenu, controller: Controller, record: Record, person: str) -> None:
    group = QActionGroup(menu)
    for level in None, *LEVELS:
        #: A menu item. {player} is the person whose seat it is, or, say, "Easy computer".
        text = tr("Played by: {player}").format(player=players.role(level) if level else person)
        action = group.addAction(menu.addAction(without_alt_letter(text)))
        action.setCheckable(True)
        action.setChecked(level == record["stand_ins"].get(person))
        action.triggered.connect(partial(controller.hand_over, person, level))
