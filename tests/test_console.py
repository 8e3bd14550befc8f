import io
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from dicegui import console
from tests.matches import EXAMPLES, LoadedDice, hands

ASK = "Enter player name, <Enter> to end: "
WORDS = {"r": "Roll", "m": "miss", "y": "YES", "n": "no"}
TEXT_GAME = [sys.executable, "-m", "dicegui", "--text"]


@pytest.fixture
def play(monkeypatch, capsys):
    def play(dice, *answers):
        typed = "".join(f"{answer}\n" for answer in answers).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
        assert console.play(dice) == 0
        return capsys.readouterr().out.splitlines()

    return play


@pytest.mark.parametrize("example", EXAMPLES)
@pytest.mark.parametrize("typed", [str, lambda answer: f" \t{answer.upper()} \r", WORDS.get])
def test_the_examples_replay_line_for_line_however_they_are_typed(play, example, typed):
    names = [*example.names, ""][:5]
    printed = play(example.dice(), *names, *map(typed, example.answers))
    assert printed == [ASK + name for name in names] + example.lines


def test_it_asks_again_after_a_wrong_answer(play):
    printed = play(EXAMPLES[0].dice(), "", "A", " a", "W" * 200, *"BCDE", "y", "", "Miss")
    assert [line for line in printed if not line.startswith(ASK)][:3] == [
        "Minimum 3 players please, currently only 0 player!",
        "A is already playing. Choose another name.",
        "That name is too long: the most is 24 characters.",
    ]
    assert [line[0] for line in printed if "roll or miss" in line] == list("DDDE")


def test_a_seed_repeats_a_run_and_without_one_runs_differ():
    def run(*flags):
        typed = b"A\nB\nC\nD\nE\nr\nr\n"
        return subprocess.check_output([*TEXT_GAME, *flags], input=typed)

    assert run("--seed", "5") == run("--seed", "5") != run("--seed", "6")
    assert run() != run()


def test_bytes_that_are_no_text_and_the_end_of_input_are_taken_quietly():
    result = subprocess.run(TEXT_GAME, input=b"\xff\x81\nB\n", capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="has no such signals")
@pytest.mark.parametrize("how", ["Ctrl+C", "closed pipe"])
def test_it_leaves_quietly(how):
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a test run in the background ignores it

    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(TEXT_GAME, preexec_fn=heed_ctrl_c, **pipes) as process:
        process.stdout.read(len(ASK))
        if how == "Ctrl+C":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
        with suppress(BrokenPipeError):  # it may have gone already
            os.write(process.stdin.fileno(), b"A\n")  # wakes it, if the signal came before the read
        status = 0 if how == "Ctrl+C" else -signal.SIGPIPE
        assert (process.wait(), process.stderr.read()) == (status, b"")


@pytest.mark.parametrize(
    ("totals", "verdict"),
    [((12, 9, 8), "Ann wins the match."), ((12, 12, 12), "Ann, Ben and Cleo share the win.")],
)
def test_only_a_terminal_gets_remarks_and_never_on_standard_output(
    monkeypatch, capsys, totals, verdict
):
    def run(is_terminal):
        keys = io.TextIOWrapper(io.BytesIO(b"Ann\nBen\nCleo\n\nx\nm\nm\nm\nx\nn\n"), "utf-8")
        keys.isatty = lambda: is_terminal
        monkeypatch.setattr(sys, "stdin", keys)
        console.play(LoadedDice([hands(*totals)]))
        return capsys.readouterr()

    piped, typed = run(False), run(True)
    assert (typed.out, piped.err) == (piped.out, "")
    aim, in_game, between_games, winners = typed.err.splitlines()
    assert re.findall(r"\d+", aim) == ["13", "2", "2", "0", "10"]
    assert in_game == "Type r to roll one more die, or m to miss and keep your total."
    assert between_games == "Type y to play another game, or n to end the match."
    assert winners == verdict


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_gets_one_plain_line():
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run(TEXT_GAME, input=b"A\n", stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 1
    assert result.stderr == b"The text game cannot go on: No space left on device.\n"
