"""What the Strategy Lab says of a run."""

from dicegui.game.record import Level
from dicegui.simulation import Lead, Tally
from dicegui.ui.text import players
from dicegui.ui.text.phrases import listed, number, percent, sentence, sentences, translator

tr = translator("lab")
Entrant = int | Level  # the total to roll up to, or a computer's level


def strategy(entrant: Entrant) -> str:
    if isinstance(entrant, int):
        return tr("Roll up to {total}", "rolls on this total or less").format(total=entrant)
    return players.role(entrant)


def names(entrants: list[Entrant]) -> list[str]:
    """Strategies that are seated twice are told apart by their numbers."""
    return [
        strategy(each) if entrants.count(each) == 1 else f"{strategy(each)} ({seat})"
        for seat, each in enumerate(entrants, start=1)
    ]


def played(matches: int, goal: int) -> str:
    told = tr("Matches played: {matches} of {goal}.")
    return told.format(matches=number(matches), goal=number(goal))


def so_far(tally: Tally, goal: int) -> str:
    length = tr("Games in a match, on average: {games}.")
    games = number(tally.games_per_match, 2)
    return sentences(played(tally.matches, goal), length.format(games=games))


def figures(tally: Tally) -> list[tuple[str, str]]:
    """Each strategy's share with its margin, and its bust rate."""
    return [
        (
            f"{percent(share, 1)} ± {percent(margin, 1)}",
            tr("bust rate {rate}").format(rate=percent(rate, 1)),
        )
        for share, margin, rate in zip(tally.shares, tally.margins, tally.bust_rates, strict=True)
    ]


def chart(title: str, tally: Tally, names: list[str]) -> str:
    rows = zip(names, figures(tally), strict=True)
    return sentences(sentence(title), *(sentence(listed([name, *each])) for name, each in rows))


def verdict(tally: Tally, names: list[str]) -> str:
    told = {
        Lead.TOO_FEW_MATCHES: tr("Too few matches to tell which strategy is ahead."),
        Lead.COULD_BE_LUCK: tr("Too close to call: “{leader}” comes first, but it could be luck."),
        Lead.REAL: tr("“{leader}” is really ahead: luck seldom gives such a lead."),
    }[tally.lead]
    return told.format(leader=names[tally.ranking[0]])
