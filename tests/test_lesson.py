"""The numbers in the lesson are the game's own."""

from dicegui import simulation, strategy
from tests.test_docs import DOCS, read

LESSON = read(DOCS / "lesson.md")


def listed(shares):
    *others, last = (f"{share:.0%}" for share in shares)
    return f"{', '.join(others)} and {last}"


def test_the_working():
    position = strategy.Position((2, 2, 2), (11, 9, 7), 1)
    assert listed(strategy.chances_by_face(position).values()) in LESSON
    assert "{roll:.0%}. Miss is worth {miss:.0%}".format(**strategy.chances(position)) in LESSON


def test_the_strip():
    for first, limit in (11, 10), (8, 9), (12, 9):
        for total in range(2, 13):
            choice = strategy.expert(strategy.Position((2, 2, 2), (first, total, 7), 1))
            assert (choice == "roll") == (total <= limit)


def test_the_shares():
    result = simulation.run(map(strategy.roll_up_to, (8, 9, 10)), 100_000, seed=1)
    assert listed(result.shares) in LESSON
