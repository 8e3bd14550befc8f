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
_NAME = "|".join(NAMES)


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

    def bust_takes_last_points(self):
        return bool(self.busting) and {each.points for each in self.after(BUST)} == {0}

    def help(self, faces):
        """Roll is better, and each of these faces is safe and better than Miss."""
        beat_miss = all(self.by_face[face] > self.miss for face in faces)
        return self.rolls and faces and set(faces) <= set(self.safe) and beat_miss

    def hurt(self, faces):
        """Miss is better, these are the faces that bust, and a bust is worse than Miss."""
        return self.misses and faces and faces == self.busting and self.by_face[6] < self.miss

    def are_best(self, faces):
        """They help, and no face that is left out is better than one of them."""
        left_out = [self.by_face[face] for face in rules.FACES if face not in faces]
        return self.help(faces) and min(map(self.by_face.get, faces)) >= max(left_out)

    def is_close(self):
        worse, better = sorted([self.roll, self.miss])
        return better - worse < 0.01 and worse > 0.9 * better

    def needs(self, **without):
        """The named cause is real: without it the choice would change, or the gap would shrink."""
        roll, miss = strategy.chances(self.position._replace(**without)).values()
        return (roll - miss if self.rolls else miss - roll) < abs(self.roll - self.miss) - TINY

    def needs_total(self, instead):
        return self.needs(totals=[*self.totals[: self.seat], instead, *self.waiting])

    def needs_rivals(self):
        """Without the others' totals that are as high as the chooser's."""
        lower = [self.total - 1 if self.total <= each <= 13 else each for each in self.totals]
        return self.needs(totals=[*lower[: self.seat], self.total, *lower[self.seat + 1 :]])

    def needs_those_to_come(self):
        order = sorted(range(len(self.totals)), key=lambda seat: seat == self.seat)
        points, totals = zip(*((self.points[s], self.totals[s]) for s in order), strict=True)
        return self.needs(points=points, totals=totals, turn=len(order) - 1)

    def needs_level_points(self, level):
        return self.needs(points=[level] * len(self.points))

    @cached_property
    def unchanged(self):
        """Each player's points after this game, if no total changes."""
        changes = gains(in_order(self.totals))
        return {NAMES[seat]: own + changes[seat] for seat, own in enumerate(self.points)}

    def who_would_have(self, points):
        return [name for name, own in self.unchanged.items() if own == points]

    def loses_unchanged(self):
        end = ending(self.points, gains(in_order(self.totals)), self.seat)
        return end.is_over and not end.wins_match

    def who_could_reach_ten(self, *totals):
        finished = self.totals[: self.seat]
        totals = totals or range(self.total, BUST + 1)
        changes = [each for t in totals for each in possible_gains((*finished, t), self.waiting)]
        seats = enumerate(self.points)
        return [NAMES[s] for s, own in seats if any(own + each[s] == 10 for each in changes)]

    def most_points_of_others(self):
        return max(own for seat, own in enumerate(self.points) if seat != self.seat)

    def leads_with(self, name, total):
        return self.others.get(name) == total == self.highest


def claim(sentence, test):
    """In the sentence, N stands for a number, FACES and NAMES for lists, and NAME for a name."""
    patterns = {
        "N": (r"(\d+)", int),
        "FACES": (r"(\d(?:, \d)*(?: or \d)?)", lambda text: [*map(int, re.findall(r"\d", text))]),
        "NAME": (f"({_NAME})", str),
        "NAMES": (f"((?:{_NAME}|, | and )+)", lambda text: re.split(", | and ", text)),
    }
    place = re.compile(r"\b(N|NAMES?|FACES)\b")
    pattern = place.sub(lambda found: patterns[found[0]][0], re.escape(sentence))
    readers = [patterns[each][1] for each in place.findall(sentence)]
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
    "NAMES will have 0 points, so this is the last game.",
    lambda f, names: names == f.who_would_have(0) and f.ends(),
)
claim(
    "With the totals as they are, NAMES would reach 10 points.",
    lambda f, names: names == f.who_would_have(10) and f.loses_unchanged(),
)
claim(
    "If no total changes, you lose the match.",
    lambda f: f.rolls and f.loses_unchanged() and f.needs_level_points(4),
)
claim(
    "If you roll a FACES, you can make sure of winning the match.",
    lambda f, faces: (
        f.are_best(faces) and faces == [n for n in f.safe if f.wins_alone(f.total + n)]
    ),
)
claim(
    "NAMES could reach 10 points in this game, so a risk is worth taking.",
    lambda f, names: (
        f.rolls
        and names == [name for name in f.who_could_reach_ten() if name != NAMES[f.seat]]
        and f.needs(points=[6 if NAMES[s] in names else own for s, own in enumerate(f.points)])
    ),
)
claim(
    "NAME has more points than you, N to N, so a risk is worth taking.",
    lambda f, name, most, own: (
        f.rolls
        and f.points[NAMES.index(name)] == most == max(f.points) > own == f.points[f.seat]
        and f.needs_level_points(own)
    ),
)
claim(
    "NAME is ahead of you, with N.",
    lambda f, name, highest: (
        f.rolls and f.leads_with(name, highest) and highest > f.total and f.needs_rivals()
    ),
)
claim(
    "Rolling a FACES gets you to N or more without going bust.",
    lambda f, faces, goal: (
        goal == f.highest
        and faces == [face for face in f.safe if f.total + face >= goal]
        and f.are_best(faces)
    ),
)
claim(
    "NAME has N too.",
    lambda f, name, total: (
        f.rolls and f.leads_with(name, total) and total == f.total and f.needs_rivals()
    ),
)
claim(
    "Rolling a FACES puts you ahead.",
    lambda f, faces: faces == f.safe and f.total >= f.highest and f.are_best(faces),
)
claim(
    "NAME plays after you, and could still beat N.",
    lambda f, name, total: (
        (name, total, len(f.waiting)) == (NAMES[f.seat + 1], f.total, 1)
        and f.rolls
        and f.needs_those_to_come()
    ),
)
claim(
    "N players come after you, and each could beat N.",
    lambda f, count, total: (
        (count, total) == (len(f.waiting), f.total)
        and count > 1
        and f.rolls
        and f.needs_those_to_come()
    ),
)
claim(
    "Rolling a FACES makes you harder to beat.",
    lambda f, faces: (
        faces == f.safe
        and f.are_best(faces)
        and all(
            odds_of_beating(f.total + face, dealt) < odds_of_beating(f.total, dealt)
            for face, dealt in product(faces, f.waiting)
        )
    ),
)
claim(
    "Your N is too low to keep, and only a FACES would make you bust.",
    lambda f, total, faces: (
        f.rolls and (total, faces) == (f.total, f.busting) and len(faces) < 3 and f.needs_total(12)
    ),
)
claim(
    "If you keep N, you are sure to win the match.",
    lambda f, total: f.misses and total == f.total and f.wins_alone(total),
)
claim("Rolling a FACES would make you bust.", lambda f, faces: f.hurt(faces))
claim(
    "If you keep N, you are sure to gain 2 points.",
    lambda f, total: total == f.total and {each.gain for each in f.after(total)} == {2},
)
claim(
    "NAME has 13, and you cannot beat that.",
    lambda f, name: (
        f.leads_with(name, 13) and f.needs(totals=[12 if t == 13 else t for t in f.totals])
    ),
)
claim(
    "You lead on points, N to N, so protect your lead.",
    lambda f, own, most: (
        f.points[f.seat] == own > most == f.most_points_of_others() and f.needs_level_points(4)
    ),
)
claim(
    "Nobody is beating your N so far, and rolling a FACES would make you bust.",
    lambda f, total, faces: total == f.total >= f.highest and f.hurt(faces) and f.needs_total(2),
)
claim(
    "NAME is ahead of you, with N, but rolling is too risky: a FACES would make you bust.",
    lambda f, name, highest, faces: (
        f.leads_with(name, highest) and highest > f.total and f.hurt(faces) and f.needs_total(2)
    ),
)
claim(
    "You would lose your last 2 points, and that ends the match.",
    lambda f: (
        {(e.gain, e.points, e.is_over) for e in f.after(BUST)} == {(-2, 0, True)}
        and f.needs(points=[max(own, 4) for own in f.points])
    ),
)
claim(
    "If you keep N, you will have to share the win of the match.",
    lambda f, total: f.rolls and total == f.total and f.shares(),
)
claim(
    "If you keep N, you are sure to share the win of the match.",
    lambda f, total: not f.rolls and total == f.total and f.shares(),
)
claim("That counts as only part of a win.", lambda f: 0 < f.miss < 1)
claim("That counts as part of a win.", lambda f: 0 < f.miss < 1)
claim(
    "There is no simple reason here.",
    lambda f: not (f.loses(f.total) or f.wins_alone(f.total) or (f.rolls and not f.busting)),
)
claim("Look at your chance for each number you could roll.", lambda f: len(f.by_face) == 6)

# The rule of the book that gives the best choice
claim("Rule 1 of the book: roll on 9 or less.", lambda f: f.rolls and f.total <= 9)
claim("Rule 1 of the book: miss on 11 or more.", lambda f: f.misses and f.total >= 11)
claim(
    "Rule 1 of the book: roll on 10 when behind.", lambda f: f.rolls and f.total == 10 < f.highest
)
claim(
    "Rule 1 of the book: miss on 10 unless you are behind.",
    lambda f: f.misses and f.total == 10 >= f.highest,
)
claim(
    "Rule 2 of the book: roll rather than lose the match.",
    lambda f: f.rolls and f.loses_unchanged(),
)
claim(
    "Rule 3 of the book: against a 13, miss on 9 or more.",
    lambda f: f.misses and f.highest == 13 and f.total >= 9,
)
claim(
    "Rule 4 of the book: roll on 10 if two or more play after you.",
    lambda f: (
        f.rolls
        and f.total == 10
        and len(f.waiting) >= 2
        and f.points[f.seat] <= f.most_points_of_others()
    ),
)
claim(
    "Rule 5 of the book: take a sure win.",
    lambda f: f.misses and not f.waiting and f.wins_alone(f.total),
)


# Stakes
def near_ten(f):
    """If only Miss is sure to end the match, the stakes say who could reach 10 after it."""
    is_after_miss = f.ends(f.total) and not f.ends()
    return f.who_could_reach_ten(f.total) if is_after_miss else f.who_could_reach_ten()


claim("This is the last game.", lambda f: f.ends())
claim("Choosing Miss would make this the last game.", lambda f: f.ends(f.total) and not f.ends())
claim("NAMES will have 0 points.", lambda f, names: names == f.who_would_have(0))
claim(
    "Going bust would leave NAME with 0 points, and end the match.",
    lambda f, name: name == NAMES[f.seat] and f.bust_takes_last_points() and not f.ends(f.total),
)
claim("NAMES could now reach 10 points.", lambda f, names: names == near_ten(f))
claim("N players could now reach 10 points.", lambda f, count: count == len(near_ten(f)) > 2)
claim("", lambda f: not (f.ends(f.total) or f.bust_takes_last_points() or f.who_could_reach_ten()))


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
    "The highest total so far is N, but NAMES can still roll.",
    lambda f, total, names: (
        total == f.highest >= f.total
        and names
        == [NAMES[seat] for seat, t in enumerate(f.totals) if t == total and seat > f.seat]
    ),
)
claim("The highest total so far is N.", lambda f, total: total == f.total > f.highest)


def said_about(position):
    advice, match = advise(position), match_at(*position)
    parts = coach.advised(advice, NAMES), stakes.stakes(match), stakes.target({"match": match})
    return [sentence for part in parts for sentence in re.split(r"(?<=\.) ", part)]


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
    told = " ".join(said)
    assert facts.shares() == ("share the win" in told), f"A shared win is not told: {position}"
    assert ("last game" in told) >= facts.ends(facts.total), f"The end is not told: {position}"
    if "sure to lose" in told:
        assert said[1].endswith(("last game.", "10 points.")), f"It is not told why: {position}"
    is_by_the_book = facts.rolls if strategy.by_the_book(position) == "roll" else facts.misses
    assert is_by_the_book == ("of the book" in told), f"The rule is not told: {position}"
    assert not (is_by_the_book and "no simple reason" in told), f"The rule is one: {position}"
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
