"""The best choice, the working behind it, and a simple reason for it where there is one."""

from itertools import groupby
from typing import NamedTuple

from dicegui.rules import FACES, TARGET, ends_match
from dicegui.strategy.between_games import shares
from dicegui.strategy.book import Rule, rule_behind
from dicegui.strategy.outcomes import outcomes
from dicegui.strategy.position import OPEN_TOTALS, Choice, Position, rival, with_total
from dicegui.strategy.reasons import Reason, main_cause
from dicegui.strategy.solver import TIE, solve

_SMALL_GAP, _SMALL_PART = 0.01, 0.1  # one percentage point, and a tenth of the better chance


class Landing(NamedTuple):
    """Where one face leads."""

    face: int
    total: int
    chance: float

    @property
    def is_bust(self) -> bool:
        return self.total > TARGET


class Run(NamedTuple):
    """Totals in a row that have the same best choice."""

    choice: Choice | None  # None where both are equally good
    first: int
    last: int


class Advice(NamedTuple):
    position: Position
    choice: Choice
    chances: dict[Choice, float]
    landings: list[Landing]  # the working: their chances average to that of "roll"
    reason: Reason = Reason.NOT_SIMPLE
    good_faces: tuple[int, ...] = ()  # those that a reason for Roll is about

    @property
    def gap(self) -> float:
        return abs(self.chances["roll"] - self.chances["miss"])

    @property
    def is_a_tie(self) -> bool:
        return self.gap <= TIE

    @property
    def is_close(self) -> bool:
        """Half a percent against none at all is a small gap, but not a close choice."""
        return self.gap < min(_SMALL_GAP, _SMALL_PART * self.chances[self.choice])

    @property
    def rule(self) -> Rule | None:
        """The rule of the book that gives this choice, if one does."""
        return None if self.is_a_tie else rule_behind(self.position, self.choice)

    @property
    def busting_faces(self) -> list[int]:
        return [each.face for each in self.landings if each.is_bust]


def advise(position: Position) -> Advice:
    turn, seat, total = solve(position), position.turn, position.total
    advice = Advice(
        position,
        choice="roll" if total in turn.rolls_on else "miss",
        chances={"roll": turn.after_roll(total)[seat], "miss": turn.after_miss(total)[seat]},
        landings=[Landing(face, total + face, turn.on(total + face)[seat]) for face in FACES],
    )
    after_miss = _sure_shares(position, total)
    if after_miss and min(after_miss) > 0 and max(after_miss) < 1:
        return advice._replace(reason=Reason.MISS_SHARES_MATCH)
    if advice.is_a_tie:
        is_lost = _sure_shares(position) == {0}
        return advice._replace(reason=Reason.MATCH_IS_LOST if is_lost else Reason.NO_DIFFERENCE)
    if advice.choice == "miss":
        return advice._replace(reason=_why_miss(advice, after_miss))
    reason, faces = _why_roll(advice, after_miss)
    return advice._replace(reason=reason, good_faces=tuple(each.face for each in faces))


def best_by_total(position: Position) -> list[Run]:
    """Return the best choice on each total from 2 to 12, with all else as it is."""
    turn, seat = solve(with_total(position, OPEN_TOTALS.start)), position.turn

    def best_on(total: int) -> Choice | None:
        lead = turn.after_roll(total)[seat] - turn.after_miss(total)[seat]
        return "roll" if lead > TIE else "miss" if lead < -TIE else None

    runs = [(choice, [*totals]) for choice, totals in groupby(OPEN_TOTALS, best_on)]
    return [Run(choice, totals[0], totals[-1]) for choice, totals in runs]


def _why_roll(advice: Advice, after_miss: set[float]) -> tuple[Reason, list[Landing]]:
    position, miss = advice.position, advice.chances["miss"]
    if after_miss == {0}:
        return Reason.MISS_LOSES_MATCH, []
    if not advice.busting_faces:
        return Reason.CANNOT_BUST, []
    has_no_risk = all(each.chance >= miss - TIE for each in advice.landings)
    if has_no_risk and advice.rule != Rule.LAST_CHANCE:
        return Reason.NOTHING_TO_LOSE, []
    safe = [each for each in advice.landings if not each.is_bust]
    hopeful = (each for each in safe if each.chance >= 1 - TIE)
    winning = [each for each in hopeful if _sure_shares(position, each.total) == {1}]
    if winning and advice.rule in (Rule.THUMB, None):
        return Reason.ROLL_CAN_WIN_MATCH, winning
    highest = 0 if (seat := rival(position)) is None else position.totals[seat]
    good = [each for each in safe if each.total >= highest]
    others = [each.chance for each in advice.landings if each not in good]
    # A face is praised only if it beats Miss, and no better face is left out.
    deserve_praise = all(each.chance > max(miss, *others) + TIE for each in good)
    return main_cause(position, "roll", advice.gap), good if deserve_praise else []


def _why_miss(advice: Advice, after_miss: set[float]) -> Reason:
    position, seat = advice.position, advice.position.turn
    if after_miss == {1}:
        return Reason.MISS_WINS_MATCH
    bust_hurts = advice.busting_faces and advice.landings[-1].chance < advice.chances["miss"] - TIE
    if not bust_hurts:  # and all the other reasons blame the risk of one
        return Reason.NOT_SIMPLE
    if all(each[seat] > position.points[seat] for each in outcomes(position, position.total)):
        return Reason.MISS_GAINS_POINTS
    return main_cause(position, "miss", advice.gap)


def _sure_shares(position: Position, total: int | None = None) -> set[float]:
    """Return the chooser's possible shares of first place, or none if the match may go on."""
    possible = outcomes(position, total)
    is_last_game = all(map(ends_match, possible))
    return {shares(points)[position.turn] for points in possible} if is_last_game else set()
