"""What is said of one player."""

from dicegui._seats import Seat, Status
from dicegui.strategy.computers import Level
from dicegui.ui.text.phrases import joined, listed, tr


def role(level: Level | None) -> str:
    return {
        None: tr("Person"),
        "Easy": tr("Easy computer"),
        "Casual": tr("Casual computer"),
        "Expert": tr("Expert computer"),
    }[level]


def points(count: int) -> str:
    return tr("%n point(s)", "", count)


def wins(count: int) -> str:
    return tr("%n win(s)", "matches won", count)


def status(seat: Seat) -> str:
    return {
        Status.WAITING: "",
        Status.NEXT: tr("Next", "plays next"),
        Status.TO_PLAY: tr("To play"),
        Status.TO_BEAT: tr("To beat", "has kept the highest total"),
        Status.BEHIND: tr("Behind"),
        Status.BUST: tr("Bust!"),
        Status.WINNER: tr("Winner!"),
        Status.WON_GAME: tr("Won game"),
    }[seat.status]


def described(seat: Seat) -> str:
    """Ann, 2 points, dice 3 and 6, total 9, to play."""
    hand = tr("dice {faces}, total {total}")
    facts = [
        seat.name,
        seat.level and role(seat.level),
        points(seat.points),
        seat.dice and hand.format(faces=joined(seat.dice), total=seat.total),
        status(seat).lower().rstrip("!"),
        seat.has_won_match and tr("won the match"),
    ]
    return listed(filter(None, facts))


def placed(place: int, seat: Seat) -> str:
    return tr("Place {place}: {name}, {points}, {wins}.").format(
        place=place, name=seat.name, points=points(seat.points), wins=wins(seat.matches_won)
    )
