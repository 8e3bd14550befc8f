"""Plays the effects in resources/sounds. A task opens the device, so play never waits for it."""

from array import array
from collections.abc import Generator
from contextlib import suppress
from itertools import zip_longest
from queue import Empty, SimpleQueue
from typing import TypeAlias

from PySide6.QtCore import QDeadlineTimer, QObject

from dicegui import rules
from dicegui.game.record import Record
from dicegui.game.stand_ins import played_by_computer
from dicegui.rules import Match
from dicegui.system.resources import RESOURCES
from dicegui.tasks import Progress, Task

Samples: TypeAlias = "array[int]"

VOLUMES = {"loud": 1.0, "medium": 0.45, "quiet": 0.18}  # the ear hears these as even steps
_FORMAT = {"nchannels": 1, "sample_rate": 44100}
_RETRY_MILLISECONDS = 60_000  # when there is no device, for one may be plugged in
_LINGER_MILLISECONDS = 2000  # longer than any effect; then the device closes, and costs no CPU


class Sound(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_on, self.volume = True, VOLUMES["loud"]
        self._wanted: SimpleQueue[str] = SimpleQueue()
        self._is_open = False
        self._next_try = QDeadlineTimer(0)

    def play(self, effect: str | None) -> None:
        if effect and self.is_on and self._next_try.hasExpired():
            self._wanted.put(effect)
            self._open()

    def rattle(self) -> None:
        self.play("roll")

    def judge(self, is_right: bool) -> None:
        self.play("right" if is_right else "wrong")

    def _open(self) -> None:
        if not self._is_open and not self._wanted.empty():
            self._is_open = True
            Task(self, self._feed_device, self._closed)

    def _closed(self, has_worked: bool) -> None:
        self._is_open = False
        if not has_worked:
            self._wanted, self._next_try = SimpleQueue(), QDeadlineTimer(_RETRY_MILLISECONDS)
        self._open()  # for an effect that came just as the device was closing

    def _feed_device(self, progress: Progress) -> bool:
        try:
            import miniaudio  # here, off the window's thread, because it is slow to load
        except (ImportError, OSError):
            return False

        voices: list[Samples] = []
        next(mixer := mix(voices))
        try:
            with miniaudio.PlaybackDevice(buffersize_msec=40, **_FORMAT) as device:
                device.start(mixer)
                quiet = QDeadlineTimer(_LINGER_MILLISECONDS)
                while not quiet.hasExpired():
                    progress(None)  # which stops this task when the program quits
                    with suppress(Empty):
                        wave = RESOURCES / "sounds" / f"{self._wanted.get(timeout=0.1)}.wav"
                        samples = miniaudio.decode(wave.read_bytes(), **_FORMAT).samples
                        voices.append(array("h", [int(each * self.volume) for each in samples]))
                        quiet = QDeadlineTimer(_LINGER_MILLISECONDS)
        except (miniaudio.MiniaudioError, OSError):
            return False
        return True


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
    is_for_a_person = next_to_play not in played_by_computer(record)
    return "turn" if next_to_play != mover and is_for_a_person else None


def mix(voices: list[Samples]) -> Generator[Samples, int, None]:
    """Yield the sum of the voices, as many samples as are asked for, and use them up."""
    count = yield array("h")
    while True:
        chunks = [array("h", bytes(2 * count))]
        for voice in voices[:]:
            chunks.append(voice[:count])
            del voice[:count]
            if not voice:
                voices.remove(voice)
        sums = map(sum, zip_longest(*chunks, fillvalue=0))
        count = yield array("h", [max(-32767, min(each, 32767)) for each in sums])
