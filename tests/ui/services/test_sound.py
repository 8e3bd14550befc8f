import os
import shutil
import wave
from array import array
from contextlib import ExitStack
from pathlib import Path
from runpy import run_path
from subprocess import DEVNULL, Popen, check_output
from threading import current_thread

import miniaudio
import pytest

from dicegui import rules
from dicegui.controller import Command
from dicegui.system.resources import RESOURCES
from dicegui.ui.services.sound import Sound, effect_of, mix
from tests.driver import wait_until
from tests.matches import LoadedDice, game, hands, recorded
from tests.robot import Robot


def samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def test_the_effects_are_what_the_script_writes_and_are_short_and_quiet(tmp_path):
    run_path(str(RESOURCES / "sounds" / "synthesise.py"))["write"](tmp_path)
    shipped = sorted((RESOURCES / "sounds").glob("*.wav"))
    assert [path.stem for path in shipped] == [
        "bust",
        "match",
        "right",
        "roll",
        "turn",
        "win",
        "wrong",
    ]
    for path in shipped:
        sound = samples(path)
        fresh = zip(sound, samples(Path(tmp_path, path.name)), strict=True)
        assert max(abs(old - new) for old, new in fresh) <= 1
        assert len(sound) < 1.5 * 44100
        assert max(map(abs, sound)) < 2**15 / 4


def test_the_mixer_adds_voices_clips_and_ends_in_silence():
    voices = [array("h", [1, 30000, 3]), array("h", [10, 30000])]
    mixer = mix(voices)
    next(mixer)
    assert [mixer.send(2).tolist() for _ in range(3)] == [[11, 32767], [3, 0], [0, 0]]
    assert voices == []


@pytest.mark.parametrize(
    ("moves", "effect"),
    [("1", None), ("m", None), ("mm", "turn"), ("6", "bust"), ("4", "win"), ("mmm", "win")],
)
def test_each_event_has_its_sound(moves, effect):
    before, after = game((9, 9, 9), moves[:-1]), game((9, 9, 9), moves)
    assert effect_of(before, recorded(after, Ben="Easy")) == effect


def test_the_end_of_a_match_has_its_own():
    before = game((12, 9, 9), "mmm")
    assert effect_of(before, recorded(rules.stop(before))) == "match"


def test_dice_rattle_and_then_the_result_sounds(launch):
    app, played = (
        launch(LoadedDice([hands(5, 6, 7)], [6]), [recorded(game((9, 9, 9), "mm", 4))]),
        [],
    )
    app.window.sound.play = played.append
    app.press("R")
    assert played == ["roll", "bust"]
    app.press("C")
    assert played[2:] == ["roll", "turn"]


def test_a_stand_ins_turn_rings_no_bell():
    record = {**recorded(game((9, 9, 9), "m")), "stand_ins": {"Ben": "Easy"}}
    assert effect_of(game((9, 9, 9)), record) is None


@pytest.mark.parametrize(("is_right", "effect"), [(True, "right"), (False, "wrong")])
def test_an_answer_in_practice_has_its_sound(launch, is_right, effect):
    window, played = launch().window, []
    window.sound.play = played.append
    window.side.answered.emit(is_right)
    assert played == [effect]


def test_mute_is_one_key_and_is_remembered(resume, launch):
    app = resume(game((5, 6, 7)))
    app.press("S", "S")
    assert app.window.sound.is_on
    app.press("S")
    assert not app.window.sound.is_on
    assert app.window.windowTitle() == "Sound off (S) — Dice Blackjack"
    assert app.said[-1] == "Sound off."
    assert not launch().menus.sound.isChecked()


@pytest.fixture
def heard(tmp_path, monkeypatch):
    """Start a sound server of our own, and return the file that records what it plays."""
    if not shutil.which("pulseaudio"):
        pytest.skip("listens through PulseAudio")
    socket, heard = tmp_path / "socket", tmp_path / "heard"
    monkeypatch.setenv("PULSE_SERVER", f"unix:{socket}")
    private = os.environ | dict.fromkeys(["HOME", "XDG_RUNTIME_DIR"], str(tmp_path))
    modules = (
        "module-null-sink norewinds=1",  # or it takes two seconds to start
        f"module-native-protocol-unix auth-anonymous=1 socket={socket}",
    )
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={each}" for each in modules)]
    with ExitStack() as running:
        running.callback(Popen(server, env=private, stderr=DEVNULL).terminate)
        wait_until(socket.exists)
        recorder = ["parec", "--latency-msec=20", "--device=null.monitor"]
        running.callback(Popen(recorder, stdout=running.enter_context(heard.open("wb"))).terminate)
        wait_until(heard.read_bytes)
        yield heard


def test_a_roll_is_heard_and_a_muted_one_is_not_and_a_quiet_one_less(heard, resume):
    def loudest_since(start):
        """Wait for a sound, and for a third of a second of silence after it."""
        wait_until(lambda: any(data := heard.read_bytes()[start:]) and not any(data[-60_000:]))
        data = heard.read_bytes()
        return max(array("h", data[start // 2 * 2 : len(data) // 2 * 2]))

    app = resume(game((2, 6, 7)), faces="111")
    app.press("S", "R")
    wait_until(lambda: Command.ROLL in app.allowed)
    assert not any(heard.read_bytes())
    app.press("S", "R")
    loud = loudest_since(0)
    start = len(heard.read_bytes())
    app.settings.volume = "quiet"
    app.press("R")
    assert loudest_since(start) < loud / 3


def test_the_mixer_names_the_game_and_sleeping_speakers_do_not_keep_it_alive(heard):
    with Robot("sound") as robot:
        wait_until(lambda: robot.next("shown") and any(heard.read_bytes()))
        playing = check_output(["pactl", "list", "sink-inputs"], text=True)
        assert 'application.name = "Dice Blackjack"' in playing
        check_output(["pactl", "suspend-sink", "null", "1"])
        robot.process.terminate()
        robot.process.communicate(timeout=20)
        assert robot.process.returncode == 0


def test_a_device_that_cannot_start_is_logged_and_closed_on_its_own_thread(
    qapp, caplog, monkeypatch
):
    closers = []

    class Device(miniaudio.PlaybackDevice):
        def __init__(self, **options):
            super().__init__(backends=[miniaudio.Backend.NULL], **options)
            raise miniaudio.MiniaudioError("failed to init device")

        def close(self):
            closers.append(current_thread())
            super().close()

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Device)
    Sound(qapp).rattle()
    wait_until(lambda: "There is no sound." in caplog.messages)
    assert closers[0] is not current_thread()
