"""The best choice, and the reason for it."""

from dataclasses import dataclass
from enum import Enum, auto

from dicegui import rules
from dicegui.rules import FACES, STAKE, TARGET, Match
from dicegui.strategy._solver import LAST_SAFE_TOTAL, TIE, Choice, best_choice, chooser, own_options

__all__: list[str] = []

CLOSE = 0.01


class Reason(Enum):
    # Either choice will do
    MATCH_IS_LOST = auto()
    MATCH_IS_WON = auto()
    NO_DIFFERENCE = auto()
    # For Roll
    CANNOT_BUST = auto()
    CAN_BE_CHASED = auto()
    CAN_CATCH = auto()
    CAN_PASS = auto()
    MATCH_OVER_GAME = auto()  # Miss would win this game, but Roll is better for the match
    # For Miss
    WINS_MATCH = auto()
    WINS_GAME = auto()
    HIGHER_IS_WORSE = auto()  # though no face can bust
    LEADS = auto()
    IS_LEVEL = auto()
    BUST_ENDS_MATCH = auto()
    BUST_COSTS_POINTS = auto()


@dataclass(frozen=True)
class Advice:
    player: str
    choice: Choice
    chances: dict[Choice, float]
    total: int
    points: int
    waiting: int  # how many players are still to come
    rival: str  # who else shows the highest total that is not bust, if anyone does
    rivals_total: int

    @property
    def gap(self) -> float:
        return abs(self.chances["roll"] - self.chances["miss"])

    @property
    def is_a_tie(self) -> bool:
        return self.gap <= TIE

    @property
    def is_close(self) -> bool:
        return self.gap < CLOSE

    @property
    def busting_faces(self) -> list[int]:
        return [face for face in FACES if self.total + face > TARGET]

    @property
    def catching_faces(self) -> list[int]:
        return [face for face in FACES if self.rivals_total <= self.total + face <= TARGET]

    @property
    def reason(self) -> Reason:
        chance, lead = self.chances[self.choice], self.total - self.rivals_total
        is_sure, is_roll = chance >= 1 - TIE, self.choice == "roll"
        if self.is_a_tie:
            if chance <= TIE:
                return Reason.MATCH_IS_LOST
            return Reason.MATCH_IS_WON if is_sure else Reason.NO_DIFFERENCE
        if is_sure and not is_roll:
            return Reason.WINS_MATCH
        if lead > 0 and not self.waiting:
            return Reason.MATCH_OVER_GAME if is_roll else Reason.WINS_GAME
        if self.total <= LAST_SAFE_TOTAL:
            return Reason.CANNOT_BUST if is_roll else Reason.HIGHER_IS_WORSE
        if lead > 0:
            return Reason.CAN_BE_CHASED if is_roll else Reason.LEADS
        if lead == 0:
            return Reason.CAN_PASS if is_roll else Reason.IS_LEVEL
        if is_roll:
            return Reason.CAN_CATCH
        return Reason.BUST_ENDS_MATCH if self.points == STAKE else Reason.BUST_COSTS_POINTS


def advise(match: Match) -> Advice:
    name, players = chooser(match), match["players"]
    rivals = {n: rules.total(p) for n, p in players.items() if n != name and not rules.is_bust(p)}
    rival = max(rivals, key=rivals.__getitem__, default="")
    return Advice(
        player=name,
        choice=best_choice(match),
        chances=own_options(match),
        total=rules.total(players[name]),
        points=players[name]["points"],
        waiting=len(players) - 1 - list(players).index(name),
        rival=rival,
        rivals_total=rivals.get(rival, 0),
    )
