"""What the book and each of its rules are worth, and how often a hint finds a cause."""

from statistics import mean

from dicegui import simulation, strategy
from dicegui.strategy import book
from dicegui.strategy.book import Rule, rule_of_thumb
from dicegui.strategy.coach import advise
from dicegui.strategy.reasons import Reason

TABLES = (3, 2), (3, 6), (4, 2), (5, 2)  # players, and the points that they start on


def share_of_wins(choose, matches, players=3, points=2, seed=1):
    """Against Casual computers."""
    table = [choose] + [strategy.casual] * (players - 1)
    return simulation.run(table, matches, seed, points).shares[0]


def first_rules(last):
    """Return the strategy of someone who knows the book up to this rule."""

    def choose(position):
        known = [rule for rule in book.exceptions(position) if rule <= last]
        return strategy.by_the_book(position) if known else rule_of_thumb(position)

    return choose


def real_choices(players, matches):
    """Return the positions that the rule of thumb meets against Casual computers."""
    met = []
    share_of_wins(
        lambda position: met.append(position) or rule_of_thumb(position), matches, players
    )
    return met


def unexplained(players, matches):
    """Return the share with no simple reason: of all choices, and where the rule of thumb fails."""
    hints = [*map(advise, real_choices(players, matches))]
    failures = [h for h in hints if not h.is_a_tie and h.choice != rule_of_thumb(h.position)]
    return [mean(each.reason == Reason.NOT_SIMPLE for each in some) for some in (hints, failures)]


def worth(folder, matches=200_000):
    for players, points in TABLES:
        shares = (share_of_wins(first_rules(rule), matches, players, points) for rule in Rule)
        told = ", ".join(f"{share:.1%}" for share in shares)
        print(f"{players} players from {points} points, with 1 to 5 rules: {told}", flush=True)


def reasons(folder, matches=1000):
    for players in 3, 4, 5:
        of_all, of_failures = unexplained(players, matches)
        print(f"{players} players, no cause found: {of_all:.2%}; of exceptions: {of_failures:.2%}")
