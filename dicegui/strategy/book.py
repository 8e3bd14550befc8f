"""The book: five rules that a person can remember, and that win nearly as often as the solver."""

from enum import IntEnum
from operator import add

from dicegui.rules import TARGET, ends_match
from dicegui.strategy.between_games import Points, shares
from dicegui.strategy.position import Choice, Position, checked_total, standing
from dicegui.strategy.solver import after_turns


class Rule(IntEnum):
    """The most valuable comes first. All but the rule of thumb are exceptions to it."""

    THUMB = 1
    LAST_CHANCE = 2
    THIRTEEN = 3
    MANY_TO_COME = 4
    SURE_WIN = 5


_CHOICES: dict[Rule, Choice] = {
    Rule.LAST_CHANCE: "roll",
    Rule.THIRTEEN: "miss",
    Rule.MANY_TO_COME: "roll",
    Rule.SURE_WIN: "miss",
}


def by_the_book(position: Position) -> Choice:
    """Follow the first exception of the book that fits, or else the rule of thumb."""
    fitting = exceptions(position)
    return _CHOICES[fitting[0]] if fitting else rule_of_thumb(position)


def rule_of_thumb(position: Position) -> Choice:
    """Roll on 9 or less, and on 10 when behind."""
    total = position.total
    return "roll" if total <= 9 or (total == 10 and standing(position) == "behind") else "miss"


def exceptions(position: Position) -> list[Rule]:
    """Return those that fit, in their order."""
    total = checked_total(position)
    points, totals, turn = position
    to_come = len(totals) - 1 - turn
    after = as_things_stand(position)
    share = shares(after)[turn] if ends_match(after) else None
    fits = {
        Rule.LAST_CHANCE: share == 0,
        Rule.THIRTEEN: TARGET in totals and total >= 9,
        Rule.MANY_TO_COME: to_come >= 2 and total == 10 and shares(points)[turn] < 1,
        Rule.SURE_WIN: to_come == 0 and share == 1,
    }
    return [rule for rule in fits if fits[rule]]


def rule_for(position: Position) -> Rule:
    """Return the rule that decides. An exception counts only where one makes a difference."""
    fitting, usual = exceptions(position), rule_of_thumb(position)
    return fitting[0] if any(_CHOICES[rule] != usual for rule in fitting) else Rule.THUMB


def rule_behind(position: Position, best: Choice) -> Rule | None:
    """Return the rule that gives the `best` choice, or None where the book is wrong."""
    return rule_for(position) if by_the_book(position) == best else None


def as_things_stand(position: Position) -> Points:
    """Return the points after this game, if everyone keeps the total that they have now."""
    return tuple(map(add, position.points, after_turns(position.totals)[1]))
