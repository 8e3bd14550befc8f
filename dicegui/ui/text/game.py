"""What is said of a game and its moves."""

from dicegui import rules
from dicegui.game.seats import Highest
from dicegui.rules import TARGET, Match
from dicegui.ui.text.phrases import joined, sentences, translator

tr = translator("game")


def how_to_play() -> str:
    return tr("Roll toward 13: the closest gains 2 points, but go over and you lose 2.")


def the_end() -> str:
    return tr("The match ends at 0 or 10 points.")


def title(number: int) -> str:
    return tr("Game {number}").format(number=number)


def on_ruler(top: Highest) -> str:
    words = tr("To beat: {total}") if top.is_final else tr("Highest so far: {total}")
    return words.format(total=top.total)


def last_move(match: Match, is_brief: bool = False) -> str:
    move = match["moves"][-1]
    if move["kind"] == "stop":
        return tr("No more games.")
    if move["kind"] == "deal":
        return deal(rules.game_number(match), move["hands"], is_brief)
    name = move["player"]
    total = rules.total(match["players"][name])
    if move["kind"] == "miss":
        return tr("{name} misses and keeps {total}.").format(name=name, total=total)
    throw = tr("{name} throws a {face}, total {total}.")
    outcome = tr("Bust!") if total > TARGET else tr("Perfect!") if total == TARGET else ""
    return sentences(throw.format(name=name, face=move["face"], total=total), outcome)


def deal(number: int, hands: dict[str, list[int]], is_brief: bool = False) -> str:
    order = tr("Game {number}. The order is {names}.").format(number=number, names=joined(hands))
    thrown = (hand(name, faces) for name, faces in hands.items() if faces)
    return order if is_brief else sentences(order, *thrown)


def hand(name: str, faces: list[int]) -> str:
    told = tr("{name} has {faces}, total {total}.")
    return told.format(name=name, faces=joined(faces), total=sum(faces))
