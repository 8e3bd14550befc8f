"""Reads what the game says about a position, and checks each sentence against the rules.

It knows the English sentences and nothing of how they were chosen. A sentence that it does not
know fails. To check every position of three players: `uv run python -m tests.claims`.
"""

import os
import re
from collections import Counter
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from dicegui import rules, strategy
from dicegui.strategy.coach import advise
from dicegui.ui.screens.play import stakes
from dicegui.ui.services import language
from dicegui.ui.text import coach
from tests.matches import NAMES, game

BUST, TINY = 14, 1e-9
CLAIMS = {}


class Ending(NamedTuple):
    """How a game has ended for the player who was choosing."""

    gain: int
    points: int
    is_over: bool
    wins_match: bool
    winners: int


@cache
def gains(totals):
    """Play a game to these totals."""
    moves = ("1" * (min(t, 12) - 2) + {13: "1", BUST: "6"}.get(t, "m") for t in totals)
    return tuple(rules.gains(game([2] * len(totals), "".join(moves))).values())


def in_order(totals):
    """Return totals in the same order, of which there are far fewer to play."""
    kept = sorted(set(totals))
    return tuple(BUST if total >= BUST else 2 + kept.index(total) for total in totals)


def match_at(points, totals, turn):
    players = {
        NAMES[seat]: {"points": own, "dice": [totals[seat]], "missed": seat < turn}
        for seat, own in enumerate(points)
    }
    return {"names": list(players), "players": players, "moves": [{"kind": "deal"}]}


@cache
def ending(points, changes, seat):
    after = [own + change for own, change in zip(points, changes, strict=True)]
    match = match_at(after, [2] * len(after), len(after))
    winners, is_over = rules.match_winners(match), rules.phase(match) == "over"
    return Ending(changes[seat], after[seat], is_over, NAMES[seat] in winners, len(winners))


@cache
def possible_gains(finished, waiting):
    finals = product(*(range(dealt, BUST + 1) for dealt in waiting))
    return {gains(each) for each in {in_order(finished + later) for later in finals}}


@cache
def odds_of_beating(total, start):
    if start > total:
        return start <= 13
    return sum(odds_of_beating(total, start + face) for face in rules.FACES) / 6


class Facts:
    def __init__(self, position):
        self.position = position
        self.points, self.totals, self.seat = position
        self.total = position.total
        self.roll, self.miss = strategy.chances(position).values()
        self.rolls, self.misses = self.roll > self.miss + TINY, self.miss > self.roll + TINY
        self.safe = [face for face in rules.FACES if self.total + face <= 13]
        self.busting = [face for face in rules.FACES if face not in self.safe]
        others = {NAMES[seat]: t for seat, t in enumerate(self.totals) if seat != self.seat}
        self.others = {name: total for name, total in others.items() if total <= 13}
        self.highest = max(self.others.values(), default=0)
        self.waiting = self.totals[self.seat + 1 :]

    @cached_property
    def by_face(self):
        return strategy.chances_by_face(self.position)

    def after(self, *totals):
        """Yield every ending, whatever the others do, of a turn that ends on one of the totals."""
        for total in totals or range(self.total, BUST + 1):
            for changes in possible_gains((*self.totals[: self.seat], total), self.waiting):
                yield ending(self.points, changes, self.seat)

    def ends(self, *totals):
        return all(each.is_over for each in self.after(*totals))

    def wins_alone(self, total):
        return all(each.wins_match and each.winners == 1 for each in self.after(total))

    def shares(self):
        return all(each.wins_match and each.winners > 1 for each in self.after(self.total))

    def loses(self, *totals):
        return all(each.is_over and not each.wins_match for each in self.after(*totals))

    def bust_ends(self):
        return bool(self.busting) and self.ends(BUST)

    def win_ends(self):
        return all(each.is_over for each in self.after() if each.gain > 0)

    def help(self, faces):
        """Roll is better, and each of these faces is safe and better than Miss."""
        beat_miss = all(self.by_face[face] > self.miss for face in faces)
        return self.rolls and faces and set(faces) <= set(self.safe) and beat_miss

    def hurt(self, faces):
        """Miss is better, these are the faces that bust, and a bust is worse than Miss."""
        return self.misses and faces and faces == self.busting and self.by_face[6] < self.miss

    def is_close(self):
        worse, better = sorted([self.roll, self.miss])
        return better - worse < 0.01 and worse > 0.9 * better

    def totals_decide(self):
        """The points are not the real reason: in the middle of a match the choice is the same."""
        calm = self.position._replace(points=[4] * len(self.points))
        return strategy.expert(calm) == strategy.expert(self.position)

    def leads_with(self, name, total):
        return self.others.get(name) == total == self.highest


def claim(sentence, test):
    """In the sentence, N stands for a number, FACES for a list of them, and NAME for names."""
    pattern = re.escape(sentence).replace("FACES", r"(\d(?:, \d)*(?: or \d)?)")
    pattern = re.sub(r"\bN\b", r"(\\d+)", pattern.replace("NAME", r"([A-Z][\w, ]*?)"))
    readers = [
        {"N": int, "NAME": str, "FACES": lambda text: list(map(int, re.findall(r"\d", text)))}[each]
        for each in re.findall(r"\b(N|NAME|FACES)\b", sentence)
    ]
    CLAIMS[sentence] = re.compile(pattern), readers, test


# Verdicts
claim("Both choices are equally good.", lambda f: not f.rolls and not f.misses)
claim("Roll is better.", lambda f: f.rolls and not f.is_close())
claim("Miss is better.", lambda f: f.misses and not f.is_close())
claim("Roll is just a little better.", lambda f: f.rolls and f.is_close())
claim("Miss is just a little better.", lambda f: f.misses and f.is_close())

# Reasons
claim("You can no longer win this match, whatever you do.", lambda f: f.loses())
claim(
    "Your chance to win the match is the same either way.", lambda f: abs(f.roll - f.miss) <= TINY
)
claim(
    "If you keep N, you are sure to lose the match.",
    lambda f, total: f.rolls and total == f.total and f.loses(total),
)
claim("Your next roll cannot make you bust.", lambda f: f.rolls and not f.busting)
claim(
    "You have nothing to lose: even going bust is no worse for you than Miss.",
    lambda f: f.rolls and f.busting and min(f.by_face.values()) >= f.miss - TINY,
)
claim(
    "If you roll a FACES, you can make sure of winning the match.",
    lambda f, faces: f.help(faces) and faces == [n for n in f.safe if f.wins_alone(f.total + n)],
)
claim(
    "NAME is ahead of you, with N. Rolling a FACES gets you to N or more without going bust.",
    lambda f, name, highest, faces, goal: (
        f.leads_with(name, highest)
        and f.total < highest == goal
        and faces == [face for face in f.safe if f.total + face >= goal]
        and f.help(faces)
        and f.totals_decide()
    ),
)
claim(
    "NAME has N too. Rolling a FACES puts you ahead.",
    lambda f, name, total, faces: (
        f.leads_with(name, total)
        and (total, faces) == (f.total, f.safe)
        and f.help(faces)
        and f.totals_decide()
    ),
)
claim(
    "You are ahead, but someone who plays after you can still beat N. "
    "Rolling a FACES makes you harder to beat.",
    lambda f, total, faces: (
        total == f.total > f.highest
        and f.waiting
        and faces == f.safe
        and all(
            odds_of_beating(total + face, dealt) < odds_of_beating(total, dealt)
            for face, dealt in product(faces, f.waiting)
        )
        and f.help(faces)
        and f.totals_decide()
    ),
)
claim(
    "If you keep N, you are sure to win the match.",
    lambda f, total: f.misses and total == f.total and f.wins_alone(total),
)
claim(
    "If you keep N, you are sure to gain 2 points. Rolling a FACES would make you bust.",
    lambda f, total, faces: (
        total == f.total and {each.gain for each in f.after(total)} == {2} and f.hurt(faces)
    ),
)
claim(
    "Nobody is beating your N so far, and rolling a FACES would make you bust.",
    lambda f, total, faces: total == f.total >= f.highest and f.hurt(faces) and f.totals_decide(),
)
claim(
    "NAME is ahead of you, with N, but rolling is too risky: a FACES would make you bust.",
    lambda f, name, highest, faces: (
        f.leads_with(name, highest) and highest > f.total and f.hurt(faces) and f.totals_decide()
    ),
)
claim(
    "Rolling a FACES would make you bust. "
    "You would lose your last 2 points, and that ends the match.",
    lambda f, faces: (
        f.hurt(faces) and {(e.gain, e.points, e.is_over) for e in f.after(BUST)} == {(-2, 0, True)}
    ),
)
claim(
    "If you keep N, you will have to share the win of the match. "
    "That counts as only part of a win.",
    lambda f, total: f.rolls and total == f.total and f.shares() and 0 < f.miss < 1,
)
claim(
    "If you keep N, you are sure to share the win of the match. That counts as part of a win.",
    lambda f, total: not f.rolls and total == f.total and f.shares() and 0 < f.miss < 1,
)
claim(
    "The coach has no simple reason here. Look at your chance after each roll of the die.",
    lambda f: not (f.loses(f.total) or f.wins_alone(f.total) or (f.rolls and not f.busting)),
)

# Stakes: each is true, and none leaves out one that is listed before it
claim("This is the last game of the match.", lambda f: f.ends())
claim(
    "Missing or going bust now would make this the last game.",
    lambda f: f.ends(f.total) and f.bust_ends() and not f.ends(),
)
claim(
    "Missing now would make this the last game.",
    lambda f: f.ends(f.total) and not f.bust_ends() and not f.ends(),
)
claim(
    "Going bust now would make this the last game.", lambda f: f.bust_ends() and not f.ends(f.total)
)
claim(
    "Winning this game would end the match.",
    lambda f: f.win_ends() and not f.ends(f.total) and not f.bust_ends(),
)
claim("", lambda f: not (f.ends(f.total) or f.bust_ends() or f.win_ends()))


# The total that it takes
def lowest_that_can_win(f):
    totals = range(2, BUST)
    return next(total for total in totals if any(each.gain > 0 for each in f.after(total)))


claim("Only a total of 13 can win this game now.", lambda f: lowest_that_can_win(f) == 13)
claim(
    "It takes N or more to win this game.",
    lambda f, total: lowest_that_can_win(f) == total < 13 and total >= max(f.highest, f.total),
)
claim(
    "The highest total so far is N, but NAME can still roll.",
    lambda f, total, names: (
        total == f.highest >= f.total
        and re.split(", | and ", names)
        == [NAMES[seat] for seat, t in enumerate(f.totals) if t == total and seat > f.seat]
    ),
)
claim("The highest total so far is N.", lambda f, total: total == f.total > f.highest)


def said_about(position):
    advice, match = advise(position), match_at(*position)
    hint = coach.verdict(advice), coach.reason(advice, NAMES)
    return *hint, stakes.stakes(match), stakes.target({"match": match})


@cache
def read(words):
    for sentence, (pattern, readers, test) in CLAIMS.items():
        if found := pattern.fullmatch(words):
            parts = zip(readers, found.groups(), strict=True)
            return sentence, test, [reader(text) for reader, text in parts]
    raise AssertionError(f"No claim is known for {words!r}")


def check(position):
    """Return the claims that were made about a position, once each has been found true."""
    facts, said, made = Facts(position), said_about(position), []
    for words in said:
        sentence, test, parts = read(words)
        assert test(facts, *parts), f"False of {position}: {words!r}"
        made.append(sentence)
    assert facts.shares() == ("share the win" in said[1]), f"A shared win is not told: {position}"
    return made


def every_position(players):
    for points, turn in product(product([2, 4, 6, 8], repeat=players), range(players)):
        ranges = (range(2, 19 if seat < turn else 13) for seat in range(players))
        yield from (strategy.Position(points, totals, turn) for totals in product(*ranges))


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app, uses, checked = QApplication([]), Counter(dict.fromkeys(CLAIMS, 0)), 0
    language.install("en")
    for position in every_position(3):
        uses.update(check(position))
        checked += 1
    for sentence, count in uses.items():
        print(f"{count:8,}  {sentence or '(no stakes)'}")
    print(f"Every sentence is true in all {checked:,} positions.")
