"""Follows the controller for the ears: with sentences for screen readers, and with sounds."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from dicegui import rules
from dicegui.controller import Controller
from dicegui.history._record import Record
from dicegui.rules import Match
from dicegui.ui import _words
from dicegui.ui._announcer import Announcer
from dicegui.ui._sound import Sound

if TYPE_CHECKING:
    from dicegui.strategy._coach import Advice


class Commentator(QObject):
    def __init__(self, controller: Controller, announcer: Announcer, sound: Sound) -> None:
        super().__init__(announcer)
        self._announcer, self._sound = announcer, sound
        self._record: Record | None = None
        controller.dealing.connect(self._rattle)
        controller.rolling.connect(self._rattle)
        controller.shown.connect(self._remember)
        controller.moved.connect(self._tell_move)
        controller.taken_back.connect(self._tell_take_back)
        controller.hinted.connect(self._tell_advice)

    def read_table(self) -> None:
        self._announcer.say(
            _words.table(self._record) if self._record else "There is no match yet."
        )

    def _rattle(self) -> None:
        self._sound.play("roll")

    def _remember(self, record: Record) -> None:
        self._record = record

    def _tell_move(self, before: Match, after: Match) -> None:
        self._announcer.say(_words.announcement(before, after))
        if self._record and (effect := effect_of(before, self._record)):
            self._sound.play(effect)

    def _tell_take_back(self) -> None:
        if self._record:
            self._announcer.say(f"Miss taken back. {_words.situation(self._record['match'])}")

    def _tell_advice(self, advice: "Advice") -> None:
        roll, miss = advice.shown["roll"], advice.shown["miss"]
        chances = f"Your chance to win the match is {roll} after Roll and {miss} after Miss."
        self._announcer.say(f"Coach: {advice.text} {chances}")


def effect_of(before: Match, record: Record) -> str | None:
    """Return the one sound that suits the last move best."""
    after = record["match"]
    mover, next_to_play = rules.turn(before), rules.turn(after)
    total = rules.total(after["players"][mover]) if mover else 0
    if total > rules.TARGET:
        return "bust"
    if rules.phase(after) == "over":
        return "match"
    if total == rules.TARGET or rules.phase(after) == "between":
        return "win"
    return "turn" if next_to_play != mover and next_to_play not in record["computers"] else None
