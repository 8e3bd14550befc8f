"""The name dialog's longer sentences."""

from dicegui import rules
from dicegui.game.record import Level
from dicegui.ui.text import players
from dicegui.ui.text.phrases import percent, sentences, translator

tr = translator("new_match")

# Found by simulating ordinary play. For each number of players:
_GAMES_IN_A_QUICK_MATCH = {3: 4, 4: 3, 5: 3}
_GAMES_IN_A_LONG_MATCH = {3: 4, 4: 5, 5: 5}
_QUICK_MATCHES_OF_ONE_GAME = {3: 0.3, 4: 0.4, 5: 0.5}


def usual_length(seats: int, is_quick: bool) -> str:
    games = (_GAMES_IN_A_QUICK_MATCH if is_quick else _GAMES_IN_A_LONG_MATCH)[seats]
    #: {players} is 3, 4 or 5. The number of games is an average.
    usual = tr("With {players} at the table, a match usually lasts about %n game(s).", "", games)
    #: {share} is a percentage of the matches, such as 40%.
    short = tr("About {share} of matches end after the first game.")
    share = percent(_QUICK_MATCHES_OF_ONE_GAME[seats])
    return sentences(usual.format(players=seats), short.format(share=share) if is_quick else "")


def start(computers_to_add: int) -> str:
    if computers_to_add:
        #: A button. Fewer than three are seated, so one or two computer players will join them.
        return tr("&Start with %n Computer Player(s)", "", computers_to_add)
    #: A button that starts the match.
    return tr("&Start")


def what_to_type(seated: int) -> str:
    if seated < rules.MIN_PLAYERS:
        return tr("Type a name and press Enter")
    if seated < rules.MAX_PLAYERS:
        return tr("Type another name, or press Enter to start")
    return tr("The table is full: press Enter to start")


def too_few(count: int) -> str:
    """The first sentence is the text game's own, which has a singular for 0."""
    minimum = [
        tr("Minimum 3 players please, currently only 0 player!"),
        tr("Minimum 3 players please, currently only 1 player!"),
        tr("Minimum 3 players please, currently only 2 players!"),
    ]
    #: Follows the sentence that asks for at least 3 players.
    return sentences(
        minimum[count], tr("Add a name, or start with computer players.") if count else ""
    )


def seated(name: str, level: Level | None, number: int) -> str:
    #: Spoken when someone takes seat {number}, 1 to 5. {role} is, say, "Easy computer".
    computer = tr("{name}, {role}, is player {number}.")
    #: Spoken when someone takes seat {number}, 1 to 5.
    told = computer if level else tr("{name} is player {number}.")
    return told.format(name=name, role=players.role(level), number=number)


def add(player: str) -> str:
    #: For screen readers: a button that seats {player}, a person's name or, say, "Easy computer".
    return tr("Add: {player}").format(player=player)
