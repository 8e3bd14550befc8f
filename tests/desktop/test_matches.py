import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from dicegui import rules
from tests.desktop.conftest import until, xdotool
from tests.matches import game, recorded
from tests.robot import logged
from tests.stored import leave, on_the_table


def moves(home):
    return on_the_table(home)["match"]["moves"]


def own_total(home):
    match = on_the_table(home)["match"]
    return rules.total(match["players"][rules.turn(match)])


def test_a_match_by_mouse_and_keys_with_a_computer_and_the_coach(desktop, home):
    desktop.launch("--seed", "3")
    desktop.wait_for_window("New Match")
    xdotool("type", "--delay", 80, "Ann\rBen\r")
    desktop.click("Add: Expert computer")
    desktop.click("Start")
    desktop.wait_for("Roll")
    xdotool("key", "ctrl+shift+c")
    until(lambda: any(each["name"].startswith("Hint:") for each in desktop.widgets()))
    while (button := desktop.wait_for("Roll", "Continue", "Play Again")) != "Play Again":
        count = len(moves(home))
        button = "Miss" if button == "Roll" and own_total(home) > 10 else button
        desktop.click(button) if count % 2 else xdotool("key", button[0].lower())
        until(lambda count=count: len(moves(home)) > count)
    record = on_the_table(home)
    assert rules.phase(record["match"]) == "over"
    assert record["computers"] == {"Pascal": "Expert"}
    assert sorted(record["coached"]) == ["Ann", "Ben"]

    # Each screen has resources and imports of its own, which a bundle could lack.
    for keys, title, sign in (
        ("v", "Review", "Chance to win the match"),
        ("ctrl+shift+h", "History", "Players and points: "),
        ("ctrl+shift+s", "History", "Plays as: Expert computer"),
        ("ctrl+shift+w", "Learn", "Hide the answer"),
        ("ctrl+shift+p", "Learn", "Your total is"),
        ("ctrl+shift+l", "Learn", "Roll up to 8"),
        ("F1", "Help", "How to Play"),
        ("alt+h a", "About", "Dice Blackjack "),
    ):
        xdotool("key", "--delay", 100, *keys.split())
        desktop.wait_for_window(title)
        until(lambda sign=sign: any(each["name"].startswith(sign) for each in desktop.widgets()))
        xdotool("key", "Escape")
        desktop.wait_for_window("Dice Blackjack")
    xdotool("key", "F1")  # a side window must not keep the program alive
    desktop.wait_for_window("Help")
    xdotool("key", "ctrl+q")
    assert desktop.process.wait() == 0
    assert "CRITICAL" not in logged(home)


def test_a_match_through_the_accessibility_tree(desktop, home):
    desktop.launch("--seed", "1")
    desktop.wait_for_window("New Match")
    xdotool("type", "--delay", 80, "Ann\rBen\rCleo\r\r")
    while (button := desktop.wait_for("Roll", "Continue", "Play Again")) != "Play Again":
        count, widgets = len(moves(home)), desktop.widgets()
        assert any(each["focused"] for each in widgets)
        players = [each["name"].split(",")[0] for each in widgets if ", dice " in each["name"]]
        assert players == list(on_the_table(home)["match"]["players"])
        desktop.ask("Miss" if button == "Roll" and own_total(home) > 10 else button)
        until(lambda count=count: len(moves(home)) > count)
    assert rules.phase(on_the_table(home)["match"]) == "over"


def test_double_clicks_and_held_keys_make_one_move_each(desktop, home):
    leave(home, [recorded(game((2, 2, 2, 2, 2)))])
    desktop.launch("--seed", "2")
    for count, (button, key) in enumerate([("Roll", "m"), ("Miss", "r"), ("Miss", "m")]):
        desktop.click(button, times=2)
        time.sleep(1)
        desktop.wait_for("Roll")
        assert len(moves(home)) == 2 + count * 2
        xdotool("keydown", key, "sleep", 2, "keyup", key)
        desktop.wait_for("Roll")
        assert len(moves(home)) == 3 + count * 2


def test_killed_in_mid_roll_and_on_the_summary_it_resumes(desktop, home):
    leave(home, [recorded(game((12, 9, 2), "mm"))])
    desktop.launch()
    desktop.wait_for("Roll")
    xdotool("key", "r")
    face = until(lambda: moves(home)[-1].get("face"))
    desktop.launch()
    assert any(f"dice 1, 1 and {face}" in each["name"] for each in desktop.widgets())
    desktop.click("Miss")
    desktop.wait_for("Continue")
    desktop.launch()
    desktop.wait_for("Continue")
    assert any(each["name"].startswith("Ann, 4 points") for each in desktop.widgets())


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_folder_of_an_earlier_format_opens_whole(desktop, home, store, version):
    sample = Path(__file__).parents[1] / "history" / f"version-{version}.sqlite"
    with closing(sqlite3.connect(f"{sample.as_uri()}?immutable=1", uri=True)) as db:
        tables = ["matches", "records"][: 1 + (version == 3)]
        ids = {id_ for table in tables for (id_,) in db.execute(f"SELECT id FROM {table}")}
    home.mkdir(exist_ok=True)
    shutil.copyfile(sample, store.path)
    desktop.launch()
    assert until(lambda: on_the_table(home))["id"] in ids
    assert {each.id for each in store.contents().matches} == ids
    assert not store.set_aside_files()
