"""Rounds of practice, and how they are stored."""

import os
from datetime import datetime
from typing import Any, NamedTuple, Self

from dicegui.history.players import Players
from dicegui.strategy.position import Choice, Position


class Answer(NamedTuple):
    time: datetime
    position: Position
    choice: Choice
    is_right: bool


class Round(NamedTuple):
    id: str
    name: str  # of the person who answered
    answers: tuple[Answer, ...] = ()
    step: str = ""  # what the round was about, if it was about one thing

    @property
    def score(self) -> int:
        return sum(answer.is_right for answer in self.answers)

    def with_answer(self, answer: Answer) -> Self:
        return self._replace(answers=(*self.answers, answer))


def new_round(name: str, step: str = "") -> Round:
    return Round(os.urandom(8).hex(), name, step=step)


def details_of(round_: Round) -> dict[str, Any]:
    answers = [(time.isoformat(), *rest) for time, *rest in round_.answers]
    return {"step": round_.step, "answers": answers}


def decode(id_: str, players: Players, details: Any) -> Round:
    (player,) = players
    answers = tuple(
        Answer(datetime.fromisoformat(time), Position(*position), choice, bool(is_right))
        for time, position, choice, is_right in details["answers"]
    )
    if not answers or any(answer.choice not in ("roll", "miss") for answer in answers):
        raise ValueError("A round needs answers, each a roll or a miss.")
    return Round(id_, player.name, answers, str(details["step"]))
