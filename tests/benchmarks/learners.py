"""Does Practice make anyone better? Simulated learners stand in for people here.

A learner sees only the questions and their answers, and cannot read a rule. It starts with a way
of playing, goes through the steps as the screen leads it, and then plays Casual computers.
"""

from functools import cache
from random import Random
from statistics import mean, stdev

from dicegui import strategy
from dicegui.strategy import practice
from dicegui.strategy.book import rule_of_thumb
from dicegui.strategy.position import LAST_SAFE_TOTAL
from tests.benchmarks import careful_learners as careful
from tests.benchmarks import hasty_learners as hasty
from tests.benchmarks.book import real_choices, share_of_wins

ROUNDS = 8
CAREFUL = careful.Tallier, careful.Copier, careful.Weigher
HASTY = hasty.Tallier, hasty.Copier, hasty.RuleMaker


def practised(learner, seed):
    source, attempts, scores = Random(seed), [], []
    for _ in range(ROUNDS):
        step = practice.next_step(practice.mastered(scores))
        for position in practice.questions(source, step, attempts):
            choice, best = learner.choose(position), strategy.expert(position)
            attempts.append((position, choice, choice == best))
            learner.learn(position, best)
        scores.append((step, sum(is_right for _, _, is_right in attempts[-practice.QUESTIONS :])))
    return learner


@cache
def risky_choices():
    return [each for each in real_choices(3, 3000) if each.total > LAST_SAFE_TOTAL]


def told_the_answers(learner, seed):
    """The control: as many choices from ordinary play, in place of Practice's questions."""
    for position in Random(seed).sample(risky_choices(), ROUNDS * practice.QUESTIONS):
        learner.learn(position, strategy.expert(position))
    return learner


def learners(folder, people=40, matches=10_000):
    def tell(label, players):
        shares = [share_of_wins(cache(each), matches, seed=n) for n, each in enumerate(players)]
        margin = 2 * stdev(shares) / people**0.5
        print(f"  {label}: {mean(shares):.1%} ± {margin:.1%}", flush=True)

    for habit, teach in [
        (strategy.casual, practised),
        (rule_of_thumb, practised),
        (rule_of_thumb, told_the_answers),
    ]:
        print(f"Began as {habit.__name__}, and {teach.__name__}")
        tell("before", [habit] * people)
        for kind in CAREFUL + HASTY:
            taught = (teach(kind(habit), seed).choose for seed in range(people))
            tell(f"{kind.__module__.rpartition('.')[2]}.{kind.__name__}", taught)
