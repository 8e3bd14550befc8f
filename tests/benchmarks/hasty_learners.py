"""Simulated learners who soon change their minds. Each number is reasoned, and none is tuned."""

from collections import Counter, defaultdict, deque

from dicegui.strategy.position import rival, standing


def cues(position):
    """Return what catches the eye at the table, other than one's own total, as yes or no."""
    points, totals, turn = position
    own, others = points[turn], points[:turn] + points[turn + 1 :]
    seat, stands = rival(position), standing(position)
    beaten = any(totals[turn] < total <= 13 for total in totals[:turn])
    return (
        stands == "behind",
        stands == "ahead",
        beaten,
        turn == len(totals) - 1,
        seat is not None and points[seat] == 8,
        own == 2,
        own == 8,
        own > max(others),
        8 in points,
        any(total > 13 for total in totals),
    )


class Tallier:
    """Stands in for a person who counts the answers by total and standing."""

    DOUBT = 1  # one surprise is shrugged off as a special case; a second changes the habit

    def __init__(self, habit):
        self.habit, self.lead = habit, Counter()

    def learn(self, position, answer):
        self.lead[position.total, standing(position)] += 1 if answer == "roll" else -1

    def choose(self, position):
        lead = self.lead[position.total, standing(position)]
        return self.habit(position) if abs(lead) <= self.DOUBT else "roll" if lead > 0 else "miss"


class Copier:
    """Stands in for a person who copies the most similar question; of equals, the latest."""

    WEIGHTS = (2, 2, 2, 1, 1, 1, 1, 1, 1, 1)  # who is winning this game strikes twice as hard
    PIP = 3  # one's own total is looked at first, so one pip outweighs any one cue
    REACH = 4  # the next total and one detail still feels alike; past that, the habit decides

    def __init__(self, habit):
        self.habit, self.near = habit, defaultdict(list)

    def learn(self, position, answer):
        for pips in (-1, 0, 1):  # two pips away is out of reach
            question = abs(pips) * self.PIP, self._look(position), answer
            self.near[position.total + pips].append(question)

    def choose(self, position):
        here, least, choice = self._look(position), self.REACH, None
        for apart, there, answer in self.near.get(position.total, ()):
            if (distance := apart + (here ^ there).bit_count()) <= least:
                least, choice = distance, answer
        return choice or self.habit(position)

    def _look(self, position):
        """Return the cues as bits: as many for each cue as its weight."""
        return int(
            "".join("01"[cue] * n for cue, n in zip(cues(position), self.WEIGHTS, strict=True)), 2
        )


class RuleMaker:
    """Stands in for a person who, when wrong, coins a rule: "miss on 9 or more when last"."""

    RULES = 4  # people hold about four things in mind; the newest rule is tried first
    RECALL = 20  # this round and the one before; earlier questions have faded
    PROOF = 2  # a rule must put right two more than it spoils: once is chance, twice a pattern

    def __init__(self, habit):
        self.habit, self.rules, self.recent = habit, [], deque(maxlen=self.RECALL)

    def learn(self, position, answer):
        self.recent.append((position, answer))
        if self.choose(position) != answer:
            whens = [None, *enumerate(cues(position))]  # of equals, the plainest comes first
            ideas = [[(answer, position.total, when), *self.rules][: self.RULES] for when in whens]
            best = max(ideas, key=self._right)
            if self._right(best) >= self._right(self.rules) + self.PROOF:
                self.rules = best

    def choose(self, position):
        return self._follow(self.rules, position)

    def _right(self, rules):
        return sum(self._follow(rules, position) == answer for position, answer in self.recent)

    def _follow(self, rules, position):
        total, here = position.total, cues(position)
        for answer, limit, when in rules:
            in_range = total <= limit if answer == "roll" else total >= limit
            if in_range and (when is None or here[when[0]] == when[1]):
                return answer
        return self.habit(position)
