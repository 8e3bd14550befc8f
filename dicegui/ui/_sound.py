"""Plays the effects in resources/sounds, on its own thread so that no device can delay play."""

import threading
import time
from array import array
from collections.abc import Generator
from itertools import zip_longest
from queue import Empty, SimpleQueue
from typing import TypeAlias

from dicegui._resources import RESOURCES

Samples: TypeAlias = "array[int]"

_FORMAT = {"nchannels": 1, "sample_rate": 44100}
_RETRY_SECONDS = 60
_LINGER_SECONDS = 2  # longer than any effect; after it the device closes, and costs no CPU


class Sound:
    def __init__(self) -> None:
        self.is_on = True
        self._wanted: SimpleQueue[str | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)

    def play(self, effect: str) -> None:
        if self.is_on:
            self._wanted.put(effect)
            if self._thread.ident is None:
                self._thread.start()

    def close(self) -> None:
        """Stop the device, which must not call into Python while that is shutting down."""
        self._wanted.put(None)
        if self._thread.is_alive():
            self._thread.join(timeout=1)

    def _serve(self) -> None:
        import miniaudio  # on first use, to keep it out of start-up

        next_try = 0.0
        while effect := self._wanted.get():
            if time.monotonic() < next_try:
                continue
            try:
                with miniaudio.PlaybackDevice(buffersize_msec=40, **_FORMAT) as device:
                    voices: list[Samples] = []
                    next(mixer := mix(voices))
                    device.start(mixer)
                    while effect:
                        wave = (RESOURCES / "sounds" / f"{effect}.wav").read_bytes()
                        voices.append(miniaudio.decode(wave, **_FORMAT).samples)
                        effect = self._wanted.get(timeout=_LINGER_SECONDS)
                    return
            except Empty:
                pass
            except miniaudio.MiniaudioError:  # there is no device, but one may be plugged in
                next_try = time.monotonic() + _RETRY_SECONDS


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
