"""Simulated learners who are slow to change their minds.

Their numbers were tuned on choices from ordinary play, and never on Practice's questions.
"""

from collections import Counter
from math import exp

from dicegui.rules import TARGET
from dicegui.strategy.position import opposite, standing


def glance(position):
    """What a player notices besides their own total, with no idea of what it is good for."""
    points, totals, turn = position
    mine, best = points[turn], max(points[:turn] + points[turn + 1 :])
    kept = max((total for total in totals[:turn] if total <= TARGET), default=0)
    return (
        standing(position),
        "beaten" if kept > position.total else "tied" if kept == position.total else "unbeaten",
        "last to play" if turn == len(totals) - 1 else "others to play",
        "someone bust" if max(totals) > TARGET else "nobody bust",
        "most points" if mine > best else "fewer points" if mine < best else "joint most points",
        f"{mine} points",
    )


class Tallier:
    """Counts the answers by total and standing, and drops its habit where they clearly say so."""

    ENOUGH = 3  # answers against the habit; one or two could be odd cases
    LOYALTY = 2  # an answer that bears the habit out cancels two that do not

    def __init__(self, habit):
        self.habit, self.told = habit, Counter()

    def learn(self, position, answer):
        self.told[position.total, standing(position), answer] += 1

    def choose(self, position):
        case, usual = (position.total, standing(position)), self.habit(position)
        doubt = self.told[*case, opposite(usual)] - self.LOYALTY * self.told[*case, usual]
        return opposite(usual) if doubt >= self.ENOUGH else usual


class Copier:
    """Copies the most similar question with its total, if the next most similar ones agree."""

    RECALLED = 4  # with fewer, it copies rare exceptions to tables where they do not hold
    STRIKING = (3, 1, 1, 1, 1, 1)  # for each part of a glance: who is ahead catches the eye most

    def __init__(self, habit):
        self.habit, self.seen = habit, {}

    def learn(self, position, answer):
        """Put the latest first, so that it wins among questions that are equally similar."""
        self.seen.setdefault(position.total, []).insert(0, (glance(position), answer))

    def choose(self, position):
        cues, seen = glance(position), self.seen.get(position.total, [])

        def unlikeness(question):
            parts = zip(self.STRIKING, cues, question[0], strict=True)
            return sum(size for size, here, there in parts if here != there)

        answers = [answer for _, answer in sorted(seen, key=unlikeness)[: self.RECALLED]]
        sure = len(answers) == self.RECALLED and len(set(answers)) == 1
        return answers[0] if sure else self.habit(position)


class Weigher:
    """Recalls no question. All that it notices gains a pull, the more an answer surprises it."""

    TRUST = 2  # the habit's own pull, in log odds: right about nine times in ten
    TOTAL_STEP = 0.4  # about six surprises at one total overturn the habit by themselves
    CUE_STEP = 0.1  # the rest of the table gets less blame, being shared among six cues

    def __init__(self, habit):
        self.habit, self.pull = habit, Counter()

    def urge_to_roll(self, position):
        usual = self.TRUST if self.habit(position) == "roll" else -self.TRUST
        return usual + sum(self.pull[cue] for cue in (position.total, *glance(position)))

    def learn(self, position, answer):
        surprise = (answer == "roll") - 1 / (1 + exp(-self.urge_to_roll(position)))
        self.pull[position.total] += self.TOTAL_STEP * surprise
        for cue in glance(position):
            self.pull[cue] += self.CUE_STEP * surprise

    def choose(self, position):
        return "roll" if self.urge_to_roll(position) > 0 else "miss"
