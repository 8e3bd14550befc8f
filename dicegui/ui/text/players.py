"""What is said of one player."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF

from dicegui.game.record import Level
from dicegui.game.scores import Result
from dicegui.game.seats import Seat, Status
from dicegui.ui.text.phrases import isolated, joined, listed, translator

tr = translator("players")


def role(level: Level | None) -> str:
    return {
        #: Who plays a seat: a human being, and not a computer.
        None: tr("Person"),
        #: The weakest of three computer players: it is easy to beat.
        "Easy": tr("Easy computer"),
        #: The middle one of three computer players: it plays like an ordinary person.
        "Casual": tr("Casual computer"),
        #: The strongest of three computer players.
        "Expert": tr("Expert computer"),
    }[level]


def with_role(name: str, level: Level) -> str:
    #: A computer's name, and then what it is: "Pascal (Expert computer)". Only the brackets change.
    return tr("{name} ({role})").format(name=name, role=role(level))


def who_plays(seat: Seat) -> str:
    """Name the computer in a seat. A person who plays for themselves needs no words."""
    if seat.stand_in:
        #: Under the name of a person who is away. {player} is, say, "Easy computer".
        return tr("Played by: {player}").format(player=role(seat.stand_in))
    return role(seat.level) if seat.level else ""


def points(count: int) -> str:
    #: A player's score in the match, and never the sum of the dice.
    return tr("%n point(s)", "", count)


def gain(change: int) -> str:
    #: On a lane, what the game has done to a player's score. There is little room.
    return tr("+2 points") if change > 0 else tr("-2 points")


def signed(change: int) -> str:
    """+2 or -2, with the sign on the left in every language, as on the lanes."""
    figure = f"{change:+}".replace("-", "\N{MINUS SIGN}")
    return str(isolated(figure))


def result(name: str, made: Result) -> str:
    """Ann, total 12, +2 points."""
    facts = [name, _total(made.total), made.gain and gain(made.gain)]
    return listed(filter(None, facts))


def status(seat: Seat) -> str:
    #: Each of these labels a player's lane, in little room. It must suit any name, even "You".
    #: "Highest" must differ from your word for leading on points.
    highest = tr("Highest", "has the highest total")
    return {
        Status.WAITING: "",
        #: On a lane: this player is to roll their first two dice now.
        Status.BEING_DEALT: tr("Rolling"),
        Status.HIGHEST: highest,
        Status.KEPT_HIGHEST: highest,
        #: On a lane: this player's turn comes after the present one.
        Status.NEXT: tr("Next", "plays next"),
        #: On a lane: it is this player's turn. Use no verb that must agree with the name.
        Status.TO_PLAY: tr("Playing"),
        #: On a lane: this player has finished, and another has a higher total. About 12 letters
        #: fit.
        Status.BEHIND: tr("Beaten"),
        #: On a lane: this player's total went above 13.
        Status.BUST: tr("Bust", "a lane's label"),
        #: A badge on a lane: this player has won the game, not the match. Use no form that depends
        #: on gender. About 10 letters fit.
        Status.WON_GAME: tr("Game won"),
    }[seat.status]


def described(seat: Seat) -> str:
    """Ann, 2 points, dice 3 and 6, total 9, Playing."""
    facts = [
        seat.name,
        who_plays(seat),
        points(seat.points),
        #: Spoken, in a list of facts about a player. {faces} is, say, "3 and 6".
        seat.dice and tr("dice {faces}").format(faces=joined(seat.dice)),
        seat.total and _total(seat.total),
        status(seat),
    ]
    return listed(filter(None, facts))


def default_name(number: int) -> str:
    #: The name of a player who has not given one.
    return tr("Player {number}").format(number=number)


def shortened(name: str, width: float, pixels: float) -> str:
    """Cut a name to fit in bold of this size. Its end stays, which tells Team 1 from Team 2."""
    font = QFont()
    font.setBold(True)
    font.setPixelSize(max(round(pixels), 1))
    return QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideMiddle, width - 1)


def _total(total: int) -> str:
    #: Spoken, in a list of facts about a player: the sum of their dice.
    return tr("total {total}").format(total=total)
