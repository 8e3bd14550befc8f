"""A match in hindsight."""

from dicegui import rules
from dicegui.rules import Match
from dicegui.strategy.coach import Advice
from dicegui.strategy.review import Decision, Review
from dicegui.ui.text import game
from dicegui.ui.text.phrases import chance, listed, percent, sentences, translator

tr = translator("review")


def introduction(match: Match) -> str:
    if rules.was_stopped(match):
        return tr(
            "This match was stopped early, after %n game(s), "
            "so the review ends on each player's chance at that moment.",
            "",
            rules.game_number(match),
        )
    if rules.phase(match) == "over":
        return tr("Each player's chance of winning the match, move by move.")
    return tr(
        "This match is unfinished, so the review ends on each player's chance at that moment."
    )


def step(review: Review, position: int) -> str:
    match, chances = review.positions[position], review.chances[position]
    share = tr("{name} has {chance}")
    everyone = listed(share.format(name=n, chance=chance(chances[n])) for n in match["names"])
    event = game.last_move(match) if position else tr("Before the first throw.")
    return sentences(event, tr("Chances: {everyone}.").format(everyone=everyone))


def chosen(decision: Decision) -> str:
    words = tr("Roll on {total}") if decision.choice == "roll" else tr("Miss on {total}")
    return words.format(total=decision.position.total)


def cost(decision: Decision) -> str:
    return percent(decision.cost, 1) if decision.cost >= 0.001 else f"<{percent(0.001, 1)}"


def change(share: float) -> str:
    return ("+" if share >= 0.0005 else "") + percent(share, 1)


def verdict(decision: Decision, advice: Advice) -> str:
    words = (
        tr(
            "On {total}, {name} chose to roll, for a chance of {got}. A miss would have given {best}."
        )
        if decision.choice == "roll"
        else tr(
            "On {total}, {name} chose to miss, for a chance of {got}. A roll would have given {best}."
        )
    )
    got, best = (percent(advice.chances[each], 1) for each in (decision.choice, advice.choice))
    return words.format(total=decision.position.total, name=decision.player, got=got, best=best)
