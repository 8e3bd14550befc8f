"""Plays the effects in resources/sounds, on a thread that the program never waits long for.

It is no `Task`, because a sound device that has gone to sleep can block a call for ever.
"""

import atexit
import logging
import threading
import time
from array import array
from collections.abc import Generator
from contextlib import suppress
from itertools import zip_longest
from queue import Empty, SimpleQueue
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QObject

from dicegui import rules
from dicegui.game.record import Record
from dicegui.game.stand_ins import played_by_computer
from dicegui.rules import Match
from dicegui.system.resources import RESOURCES
from dicegui.ui.text.phrases import TITLE

Samples: TypeAlias = "array[int]"

VOLUMES = {"loud": 1.0, "medium": 0.45, "quiet": 0.18}  # the ear hears these as even steps
_FORMAT = {"nchannels": 1, "sample_rate": 44100}
_RETRY_SECONDS = 60  # when there is no device, for one may be plugged in
_LINGER_SECONDS = 2  # longer than any effect; then the device closes, and costs no CPU
_SECONDS_TO_CLOSE = 0.5
_log = logging.getLogger(__name__)


class Sound(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_on, self.volume = True, VOLUMES["loud"]
        self._speaker = _Speaker()

    def play(self, effect: str | None) -> None:
        if effect and self.is_on:
            self._speaker.play(effect, self.volume)

    def rattle(self) -> None:
        self.play("roll")

    def judge(self, is_right: bool) -> None:
        self.play("right" if is_right else "wrong")


class _Effect(NamedTuple):
    name: str
    volume: float
    asked_at: float


class _Speaker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(daemon=True)
        self._wanted: SimpleQueue[_Effect | None] = SimpleQueue()
        self._quitting = threading.Event()

    def play(self, name: str, volume: float) -> None:
        self._wanted.put(_Effect(name, volume, time.monotonic()))
        if not self.ident:
            self.start()
            atexit.register(self.quit)

    def quit(self) -> None:
        """Close the device if it lets us, or it would call into Python as that shuts down."""
        self._quitting.set()
        self._wanted.put(None)
        self.join(_SECONDS_TO_CLOSE)

    def run(self) -> None:
        while not self._quitting.is_set():
            try:
                if effect := self._next():
                    self._feed_device(effect)
            except Exception:  # whatever is wrong with the library or the device, play goes on
                _log.warning("There is no sound.", exc_info=True)
                self._quitting.wait(_RETRY_SECONDS)

    def _next(self, seconds: float | None = None) -> _Effect | None:
        """Wait for an effect. Those that piled up while there was no sound are dropped."""
        with suppress(Empty):
            while effect := self._wanted.get(timeout=seconds):
                if time.monotonic() < effect.asked_at + _LINGER_SECONDS:
                    return effect
        return None

    def _feed_device(self, effect: _Effect | None) -> None:
        import miniaudio  # here, off the window's thread, because it is slow to load

        voices: list[Samples] = []
        next(mixer := mix(voices))
        # Built inside the `with`, so that a half-built device is closed on this thread too.
        # The collector might close it on the window's, and on Windows end that thread's COM.
        with miniaudio.PlaybackDevice.__new__(miniaudio.PlaybackDevice) as device:
            device.__init__(buffersize_msec=40, app_name=TITLE, **_FORMAT)
            device.start(mixer)
            while effect:
                wave = RESOURCES / "sounds" / f"{effect.name}.wav"
                samples = miniaudio.decode(wave.read_bytes(), **_FORMAT).samples
                voices.append(array("h", [int(each * effect.volume) for each in samples]))
                effect = self._next(_LINGER_SECONDS)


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
