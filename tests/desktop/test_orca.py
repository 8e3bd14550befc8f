"""Plays by ear, under the real Orca. It allows one copy for each user, so close your own first."""

import json
import os
import shutil
import subprocess
import time
from itertools import pairwise
from pathlib import Path

import pytest

from dicegui import rules
from dicegui.history.store import Store
from dicegui.ui.screens.play import words as play
from dicegui.ui.services import language
from tests.desktop.conftest import until, xdotool
from tests.matches import random_match, recorded
from tests.stored import leave, on_the_table, practised


class Orca:
    def __init__(self, transcript):
        self._transcript = transcript

    def heard(self):
        return [json.loads(line) for line in self._transcript.read_text().split("\n")[:-1]]

    def wait_for(self, words, start):
        """Return what was said from utterance `start` on."""

        def spoken():
            return " ".join(" ".join(self.heard()[start:]).split())

        try:
            until(lambda: words in spoken(), 15)
        except AssertionError:
            pytest.fail(f"Orca did not say {words!r}, but {self.heard()[start:]}")
        time.sleep(0.3)  # for any echo
        return spoken()

    def answer(self, keys, words):
        start = len(self.heard())
        xdotool("key", "--delay", 100, *keys.split())
        return self.wait_for(words, start)


@pytest.fixture
def orca(desktop, tmp_path):
    transcript, folder = tmp_path / "transcript", Path(os.environ["XDG_DATA_HOME"], "orca")
    transcript.touch()
    folder.mkdir(parents=True)
    hook = Path(__file__).with_name("orca_customizations.py")
    shutil.copy(hook, folder / "orca-customizations.py")
    environment = os.environ | {
        "TRANSCRIPT": str(transcript),
        "GSETTINGS_BACKEND": "memory",
        "SPEECHD_ADDRESS": f"unix_socket:{tmp_path / 'no-voice'}",
        "SPEECHD_CMD": "/bin/false",  # or Orca would start a speech server
    }
    with subprocess.Popen(["orca"], env=environment) as process:
        try:
            until(Orca(transcript).heard)
            yield Orca(transcript)
        finally:
            process.kill()


def test_every_move_of_a_match_is_heard_once_and_in_order(orca, desktop, home, qapp):
    language.install("en")  # for the plurals
    desktop.launch("--seed", "3")
    desktop.wait_for_window("New Match")
    until(lambda: any("Player name" in each for each in orca.heard()))
    assert orca.answer("A n n Return", "player 1").count("Ann is player 1.") == 1
    assert orca.answer("A n n Return", "already").count("Ann is already playing.") == 1
    orca.answer("ctrl+a B e n Return", "player 2")
    orca.answer("alt+x", "player 3")

    key, count = "Return", 0
    while key:
        start = len(orca.heard())
        xdotool("key", key)
        until(lambda count=count: (r := on_the_table(home)) and len(r["match"]["moves"]) > count)
        button = desktop.wait_for("Roll", "Continue", "Play Again")
        match = until(lambda: on_the_table(home))["match"]
        steps = list(pairwise(rules.positions(match)))[count:]
        told = " ".join(play.announcement(recorded(was), recorded(now)) for was, now in steps)
        heard = orca.wait_for(told, start)  # whole, with nothing said between
        assert heard.endswith(told)
        assert heard.count(told) == 1
        key, count = {"Roll": "r", "Continue": "c"}.get(button), len(match["moves"])
    assert orca.answer("r", "Not now").endswith("Not now. Press A to play again.")
    assert orca.answer("l", told).count(told) == 1


def test_practice_speaks_when_it_opens_on_a_later_step(orca, desktop, home):
    leave(home, [recorded(random_match(1))])
    Store(home / "history.sqlite").add([practised("Ann", *[True] * 10)._replace(step="thumb")])
    desktop.launch()
    orca.wait_for("Cleo is player 3.", 0)
    orca.answer("Escape", "Result")
    assert orca.answer("ctrl+shift+p", "better chance").count("Rule 2: If you would lose") == 1
    verdict = "Your chance to win the match is"
    assert orca.answer("m", verdict).count(verdict) == orca.answer("l", verdict).count(verdict) == 1


def test_the_other_screens_say_each_thing_once(orca, desktop, home):
    leave(home, [recorded(random_match(1))])
    desktop.launch()
    opening = orca.wait_for("Cleo is player 3.", 0)
    assert opening.count("Choose Roll to add a die") == opening.count("press Enter to start") == 1
    orca.answer("Escape", "Result")
    orca.answer("ctrl+l", "Log page tab")  # which Orca takes for the focus
    assert orca.answer("s", "Sound off.").count("Sound off") == 1

    what_if = orca.answer("ctrl+shift+w", "with Miss.")
    assert what_if.count("What If") == what_if.count(" is better.") == 1
    assert ": total combo box" in what_if
    orca.answer("Escape", "Result")

    assert orca.answer("ctrl+shift+p", "better chance").count("Question 1 of 10") == 1
    orca.answer("Escape", "Result")

    orca.answer("ctrl+shift+l", "Player 1 combo box")
    assert orca.answer("Down", "Roll up to 9").count("Roll up to 9") == 1
    orca.answer("Escape", "Result")

    assert orca.answer("F1", "Get as close to 13").count("Get as close to 13") == 1
