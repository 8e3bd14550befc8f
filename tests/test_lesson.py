"""The numbers and labels in the lesson are the game's own."""

import re
import runpy

import pytest

from dicegui import rules, simulation, strategy
from dicegui.history.class_lists import LIMITS
from dicegui.history.pasted_list import MOST_CHARACTERS, MOST_LINES
from dicegui.stats import fairness
from tests import reference
from tests.test_docs import DOCS, ROOT, read

LESSON = read(DOCS / "en" / "lesson.md")
TEACHERS = read(DOCS / "teachers.md")
UP_TO_8_9_10 = [strategy.roll_up_to(limit) for limit in (8, 9, 10)]


def listed(items):
    *others, last = items
    return f"{', '.join(map(str, others))} and {last}"


def percents(shares):
    return listed(f"{share:.0%}" for share in shares)


def test_the_minutes_add_up():
    assert f"About {sum(map(int, re.findall(r'[(](.+) minutes[)]', LESSON)))} minutes" in LESSON


def test_the_first_question():
    position = strategy.Position((2, 2, 2), (11, 9, 7), 1)
    by_face, chances = strategy.chances_by_face(position), strategy.chances(position)
    assert "finished on 11. Player 2 has 9, and must choose. Player 3 has 7." in LESSON
    assert percents(by_face.values()) in LESSON
    assert "is {roll:.0%}, and Miss gives only {miss:.0%}".format(**chances) in LESSON


def test_the_best_choice_on_each_total():
    assert "Against 11, roll up to 10. Against 8 or 12, roll only up to 9." in LESSON
    landings = [10 + face for face in rules.FACES]
    assert (sum(12 <= each <= 13 for each in landings), sum(each > 13 for each in landings)) == (
        2,
        3,
    )
    for first, limit in (11, 10), (8, 9), (12, 9):
        for total in range(2, 13):
            choice = strategy.expert(strategy.Position((2, 2, 2), (first, total, 7), 1))
            assert (choice == "roll") == (total <= limit)


def test_the_shares_and_their_margins():
    assert percents(exact := reference.exact_shares(UP_TO_8_9_10, 2)) in LESSON
    assert listed(f"{share:.4%}" for share in exact) in read(DOCS / "python.md")
    few, many = (simulation.run(UP_TO_8_9_10, matches, seed=1) for matches in (100, 400))
    assert f"by about {max(few.margins) * 100:.0f} in 100" in LESSON
    assert many.margins == pytest.approx([margin / 2 for margin in few.margins], rel=0.1)
    assert min(many.bust_rates) == many.bust_rates[0]
    firsts = {simulation.run(UP_TO_8_9_10, 100, seed).shares for seed in range(6)}
    assert len({shares.index(max(shares)) for shares in firsts}) > 1


def test_the_tournaments_limits():
    assert f"limits from {LIMITS[0]} to {LIMITS[-1]}" in LESSON
    assert f"room for {simulation.MAX_IN_TOURNAMENT}," in LESSON


def test_the_longest_paste():
    assert f"up to {MOST_LINES:,} lines and {MOST_CHARACTERS:,} characters" in TEACHERS


def test_the_class_guesses_and_plays_before_it_is_told_how():
    marks = (
        "guesses two limits",
        "**Tournament**",
        "**Show Answer**",
        "rule of thumb is",
        "**The book",
    )
    assert sorted(marks, key=LESSON.index) == list(marks)
    assert "9" not in LESSON[LESSON.index("## 2.") : LESSON.index("## 3.")]


def test_the_book_beats_the_rule_of_thumb():
    table = [strategy.by_the_book, strategy.roll_up_to(9, behind=10), strategy.casual]
    assert simulation.run(table, 20_000, seed=1).leader == 0


def test_the_die():
    counts = [6, 8, 9, 10, 12, 15]
    assert f"die {sum(counts)} times" in LESSON
    assert f"gave {listed(counts)}." in LESSON
    assert f"about {fairness.p_value(counts):.0%} of the time" in LESSON
    assert fairness.verdict(counts) == fairness.Verdict.FAIR


def test_the_command_runs_the_example_that_is_shown(capsys):
    (example,) = (ROOT / path for path in re.findall(r"uv run --no-dev (.*)", TEACHERS))
    assert f"```python\n{read(example)}```" in TEACHERS
    runpy.run_path(str(example))
    assert f"It prints {listed(capsys.readouterr().out.split())}:" in TEACHERS
    assert f'requires-python = ">={re.search("Python ([0-9.]+) or", TEACHERS)[1]}"' in read(
        ROOT / "pyproject.toml"
    )
