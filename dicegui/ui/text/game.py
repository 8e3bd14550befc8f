"""What is said of a game and its moves."""

from dicegui import rules
from dicegui.game.seats import Highest
from dicegui.rules import TARGET, Match
from dicegui.ui.text.phrases import joined, sentences, translator

tr = translator("game")


def how_to_play() -> str:
    #: Roll and Miss are the words on the two buttons.
    return tr(
        "Choose Roll to add a die to your total, or Miss to stop there."
        " The highest total up to 13 wins 2 points. Go over 13, and you lose 2 points."
    )


def the_end() -> str:
    #: A match is made of games. Points are the score, and never the sum of the dice.
    return tr(
        "The match ends when someone has 0 or 10 points. Then whoever has the most points wins."
    )


def title(number: int) -> str:
    #: A heading. A match is made of games, in each of which everyone has one turn.
    return tr("Game {number}").format(number=number)


def on_ruler(top: Highest) -> str:
    if top.is_final:
        #: Above the lanes. A player has finished on {total}, and a tie wins the game too. Everyone
        #: at the table reads this, so never say "you". About 24 letters fit.
        return tr("At least {total} to win").format(total=top.total)
    #: Above the lanes, in little room: the highest total of the dice. It may still change.
    return tr("Highest so far: {total}").format(total=top.total)


def last_move(match: Match, is_brief: bool = False) -> str:
    move = match["moves"][-1]
    if move["kind"] == "stop":
        #: The players have chosen to end the match.
        return tr("No more games.")
    if move["kind"] == "deal":
        return deal(rules.game_number(match), move["hands"], is_brief)
    name, player = move["player"], match["players"][move["player"]]
    total = rules.total(player)
    if move["kind"] == "miss":
        #: To miss is to roll no more, by choice. {total} is the sum of the player's dice.
        #: It is also a heading in Review, so it must show that a choice was made.
        return tr("{name} misses and keeps {total}.").format(name=name, total=total)
    #: {face} is what the new die shows, and {total} the sum of all the player's dice.
    told = tr("{name} rolls a {face}, total {total}.").format(
        name=name, face=move["face"], total=total
    )
    if rules.is_bust(player):
        #: After a roll that took the total above 13.
        return sentences(told, tr("Bust!"))
    #: After a roll that made exactly 13.
    return sentences(told, tr("Perfect!") if total == TARGET else "")


def deal(number: int, hands: dict[str, list[int]], is_brief: bool = False) -> str:
    #: {names} is a list, such as "Ann, Ben and Cleo": the order in which they will play.
    order = tr("Game {number}. The order is {names}.").format(number=number, names=joined(hands))
    dealt = (hand(name, faces) for name, faces in hands.items() if faces)
    return order if is_brief else sentences(order, *dealt)


def hand(name: str, faces: list[int]) -> str:
    #: {faces} is what the player's dice show, such as "3 and 6", and {total} their sum.
    told = tr("{name} has {faces}, total {total}.")
    return told.format(name=name, faces=joined(faces), total=sum(faces))
