"""Does Practice make anyone better? Simulated learners stand in for people here.

A learner sees only the questions and their answers, and cannot read a rule. It starts with a way
of playing, goes through the steps as the screen leads it, and then plays Casual computers.
"""

from collections import Counter
from functools import cache
from operator import ne
from random import Random
from statistics import mean

from dicegui import strategy
from dicegui.rules import TARGET
from dicegui.strategy import practice
from dicegui.strategy.book import rule_of_thumb
from dicegui.strategy.position import opposite, rival, standing
from tests.benchmarks.book import share_of_wins


class Counting:
    """Counts the answers for each total and standing. Its old habit counts as one answer."""

    def __init__(self, habit):
        self.habit, self.counts = habit, Counter()

    def case(self, position):
        return position.total, standing(position)

    def learn(self, position, answer):
        self.counts[self.case(position), answer] += 1

    def choose(self, position):
        case, old = self.case(position), self.habit(position)
        return (
            opposite(old) if self.counts[case, opposite(old)] > self.counts[case, old] + 1 else old
        )


class Noticing:
    """Trusts one thing that it sees on a total, once that has gone with one answer four times."""

    def __init__(self, habit):
        self.habit, self.counts = habit, Counter()

    def signs(self, position):
        return [(position.total, *each) for each in enumerate(seen(position))]

    def learn(self, position, answer):
        self.counts.update((sign, answer) for sign in self.signs(position))

    def choose(self, position):
        def is_trusted(answer):
            counts, other = self.counts, opposite(answer)
            return any(
                counts[s, answer] >= 4 and not counts[s, other] for s in self.signs(position)
            )

        old = self.habit(position)
        return opposite(old) if is_trusted(opposite(old)) and not is_trusted(old) else old


class Copying:
    """Copies the answer of the most similar question on its total, if that looks the same."""

    most_differences = 0

    def __init__(self, habit):
        self.habit, self.met = habit, []

    def learn(self, position, answer):
        self.met.append((position.total, seen(position), answer))

    def choose(self, position):
        now, fewest, choice = seen(position), self.most_differences, self.habit(position)
        for total, then, answer in self.met:
            if total == position.total and (differences := sum(map(ne, now, then))) <= fewest:
                fewest, choice = differences, answer
        return choice


class CopyingBlindly(Copying):
    """Copies the most similar question however unlike it is, and so forgets what it knew."""

    most_differences = 6


def seen(position):
    """Return what the table shows at a glance, besides one's own total."""
    points, totals, turn = position
    leader = rival(position)
    is_threat = leader is not None and totals[leader] >= position.total
    return (
        standing(position),
        totals[leader] if is_threat else None,
        points[leader] if is_threat else None,
        min((own for own, total in zip(points, totals, strict=True) if total > TARGET), default=0),
        points[turn],
        len(points) - 1 - turn,
    )


def practised(learner, seed, rounds=8):
    source, attempts, scores = Random(seed), [], []
    for _ in range(rounds):
        step = practice.next_step(practice.mastered(scores))
        for position in practice.questions(source, step, attempts):
            choice, best = learner.choose(position), strategy.expert(position)
            attempts.append((position, choice, choice == best))
            learner.learn(position, best)
        scores.append((step, sum(is_right for _, _, is_right in attempts[-practice.QUESTIONS :])))
    return learner


def learners(folder, people=10, matches=20_000):
    for habit in strategy.casual, rule_of_thumb:
        print(
            f"{habit.__name__} wins {share_of_wins(habit, people * matches):.1%}. After practice:"
        )
        for kind in Counting, Noticing, Copying, CopyingBlindly:
            after = [cache(practised(kind(habit), seed).choose) for seed in range(people)]
            shares = [share_of_wins(choose, matches) for choose in after]
            spread = f"{min(shares):.1%} to {max(shares):.1%}"
            print(f"  {kind.__name__}: {mean(shares):.1%} ({spread})", flush=True)
