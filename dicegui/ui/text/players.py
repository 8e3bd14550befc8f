"""What is said of one player."""

from dicegui.game.record import Level
from dicegui.game.seats import Seat, Status
from dicegui.ui.text.phrases import joined, listed, translator

tr = translator("players")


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
        Status.TO_THROW: tr("To throw"),
        Status.HIGHEST: tr("Highest", "shows the highest total, but has yet to play"),
        Status.NEXT: tr("Next", "plays next"),
        Status.TO_PLAY: tr("To play"),
        Status.TO_BEAT: tr("To beat", "has kept the highest total"),
        Status.BEHIND: tr("Behind"),
        Status.BUST: tr("Bust!"),
        Status.WON_GAME: tr("Won game"),
        Status.WON_MATCH: tr("Won match"),
    }[seat.status]


def described(seat: Seat) -> str:
    """Ann, 2 points, dice 3 and 6, total 9, to play."""
    facts = [
        seat.name,
        seat.level and role(seat.level),
        points(seat.points),
        seat.dice and tr("dice {faces}").format(faces=joined(seat.dice)),
        seat.total and tr("total {total}").format(total=seat.total),
        status(seat).lower().strip("!¡\N{FULLWIDTH EXCLAMATION MARK}").strip(),
    ]
    return listed(filter(None, facts))


def placed(place: int, seat: Seat) -> str:
    return tr("Place {place}: {name}, {points}, {wins}.").format(
        place=place, name=seat.name, points=points(seat.points), wins=wins(seat.matches_won)
    )


def default_name(number: int) -> str:
    return tr("Player {number}").format(number=number)


def seated(name: str, level: Level | None, number: int) -> str:
    told = tr("{name}, {role}, is player {number}.") if level else tr("{name} is player {number}.")
    return told.format(name=name, role=role(level), number=number)
