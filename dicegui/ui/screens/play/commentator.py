"""Makes the game heard: its sounds, and its words for a screen reader."""

from PySide6.QtCore import QObject

from dicegui.controller import Controller, State
from dicegui.game.record import Record, awaited
from dicegui.game.stand_ins import played_by_computer
from dicegui.strategy.coach import Advice
from dicegui.ui.screens.play import words
from dicegui.ui.services.sound import Sound, effect_of
from dicegui.ui.services.speech import Speech
from dicegui.ui.text import coach
from dicegui.ui.text.phrases import sentences


class Commentator(QObject):
    def __init__(self, controller: Controller, speech: Speech, sound: Sound) -> None:
        super().__init__(controller)
        self._controller, self._speech, self._sound = controller, speech, sound
        controller.dealing.connect(sound.rattle)
        controller.rolling.connect(sound.rattle)
        controller.moved.connect(self._tell_move)
        controller.took_back.connect(self._tell_take_back)
        controller.handed_over.connect(self._tell_hand_over)
        controller.hinted.connect(self._tell_hint)

    def read_table(self) -> None:
        self._speech.remark(words.table(self._controller.record))

    def refuse_key(self) -> None:
        is_moving = self._controller.state in (State.TUMBLING, State.HOLDING)
        self._speech.remark(words.refusal(None if is_moving else self._controller.record))

    def _tell_move(self, before: Record, after: Record) -> None:
        if awaited(before) not in played_by_computer(before):
            self._speech.start_afresh()
        self._speech.say(words.announcement(before, after))
        self._sound.play(None if after["opening"] else effect_of(before["match"], after))

    def _tell_take_back(self) -> None:
        assert self._controller.record
        self._speech.start_afresh()
        self._speech.say(words.taken_back(self._controller.record))

    def _tell_hand_over(self, person: str) -> None:
        assert self._controller.record
        self._speech.say(words.handed_over(self._controller.record, person))

    def _tell_hint(self, advice: Advice, names: list[str]) -> None:
        self._speech.say(sentences(coach.hint(advice, names), coach.both_chances(advice)))
