"""What the Strategy Lab says."""

import math

from dicegui.history.class_lists import Pupil
from dicegui.names import key
from dicegui.simulation import Snapshot
from dicegui.ui.screens.lab.entrants import BOOK, READY_MADE, Entrant, has_ready_made_name
from dicegui.ui.screens.lab.experiment import Experiment
from dicegui.ui.text import coach, players
from dicegui.ui.text.phrases import (
    Phrase,
    isolated,
    listed,
    number,
    percent,
    sentence,
    sentences,
    translator,
)

tr = translator("lab")


def name(entrant: Entrant | None) -> str:
    if isinstance(entrant, Pupil):
        ready_made = (key(name(each)) for each in READY_MADE)
        if has_ready_made_name(entrant) or key(entrant.name) in ready_made:
            #: {name} is a pupil's strategy, which has the same name as a built-in one.
            return tr("{name} (yours)").format(name=entrant.name)
        return entrant.name
    if entrant == BOOK:
        #: The name of a strategy that follows "the book": the five tips for winning that Practice teaches.
        return tr("The book")
    if isinstance(entrant, int):
        #: The name of a strategy that rolls on this total or less, and misses on more.
        return tr("Roll up to {total}").format(total=entrant)
    #: In a list of strategies for the fourth or fifth seat: nobody sits here.
    return players.role(entrant) if entrant else tr("Empty seat")


def names(entrants: list[Entrant]) -> list[str]:
    """Strategies with the same name are told apart by their numbers."""
    plain = [name(each) for each in entrants]
    #: A strategy's name and its seat, when the same one sits in two seats.
    numbered = tr("{name} ({number})")
    return [
        each if plain.count(each) == 1 else numbered.format(name=each, number=seat)
        for seat, each in enumerate(plain, start=1)
    ]


def match_count(count: int) -> str:
    #: In a list that chooses how many matches to play. The count is 100 or more.
    return tr("%Ln match(es)", "", count)


def start_points(points: int) -> str:
    #: In a list that chooses the points that everyone has when a match begins.
    return tr("Start with %n point(s)", "", points)


def described(own: Pupil) -> str:
    #: {name} is a strategy. {limit} and {behind} are totals from 7 to 12.
    told = tr("“{name}” rolls up to {limit}, and up to {behind} when behind.")
    return told.format(name=own.name, limit=own.limit, behind=own.behind)


def invitation(is_tournament: bool) -> str:
    if is_tournament:
        #: Fills the empty chart. Start is a button.
        return tr(
            "Which strategy wins most? In a tournament, each match is played by three of them, picked at random. Press Start to find out."
        )
    #: Fills the empty chart. Start is a button.
    return tr(
        "Which strategy wins most? “Roll up to 9” rolls on a total of 9 or less, and misses on more. Choose one for each seat, and press Start."
    )


def played(matches: int, goal: int) -> str:
    #: Such as 2,500 of 10,000.
    told = tr("Matches played: {matches} of {goal}.")
    return told.format(matches=number(matches), goal=number(goal))


def so_far(snapshot: Snapshot, goal: int) -> str:
    #: {games} has decimals, such as 2.45.
    length = tr("Games in a match, on average: {games}.")
    games = number(snapshot.games_per_match, 2)
    return sentences(played(snapshot.matches, goal), length.format(games=games))


def how_to_read() -> str:
    return sentences(
        #: Under a chart of shares such as 38% ± 1%.
        #: "Usually" is no promise: do not strengthen it.
        tr(
            "Luck may have made a result too high or too low, usually by less than the number after ±."
        ),
        coach.shared_wins(),
    )


def caption(experiment: Experiment, snapshot: Snapshot) -> str:
    """A tournament's limits are in its chart."""
    own = [each for each in experiment.entrants if isinstance(each, Pupil)]
    return sentences(
        played(snapshot.matches, experiment.matches),
        #: In the caption of a saved chart.
        tr("Every match started from %n point(s).", "", experiment.start_points),
        *([] if experiment.is_tournament else map(described, dict.fromkeys(own))),
        how_to_read(),
    )


def share(snapshot: Snapshot, index: int) -> str:
    both = f"{percent(snapshot.shares[index], 1)} ± {percent(snapshot.margins[index], 1)}"
    return Phrase(isolated(both))  # or Arabic would swap the two


def busts(snapshot: Snapshot, index: int) -> str:
    #: Under a strategy's name, in a narrow space. {rate} is a percentage.
    return tr("bust in {rate} of games").format(rate=percent(snapshot.bust_rates[index]))


def places(snapshot: Snapshot, index: int) -> str:
    best, worst = snapshot.possible_places[index]
    #: A range of places in a ranking, such as 3 to 7, in a narrow column.
    return number(best) if best == worst else tr("{best} to {worst}").format(best=best, worst=worst)


def seats_in_words(snapshot: Snapshot, names: list[str]) -> str:
    rows = ([name, share(snapshot, n), busts(snapshot, n)] for n, name in enumerate(names))
    return sentences(*(sentence(listed(row)) for row in rows))


def ranking_in_words(snapshot: Snapshot, names: list[str]) -> str:
    #: For a screen reader, one row of the ranking. {share} is like 38% ± 1%.
    row = tr("Place {place}: {name}, {share}.")
    #: Follows a row of the ranking. "It" is that strategy, which luck may have moved up or down.
    #: Leave out the pronoun if it could be read as "you".
    doubt = tr("It may really belong anywhere from place {best} to place {worst}.")
    told = []
    for place, n in enumerate(snapshot.ranking, start=1):
        told.append(row.format(place=place, name=names[n], share=share(snapshot, n)))
        best, worst = snapshot.possible_places[n]
        if best != worst:
            told.append(doubt.format(best=best, worst=worst))
    return sentences(*told)


def possible_places() -> str:
    #: Explains the column "Place range" of the ranking, which holds ranges of places such as 3 to 7.
    return tr(
        "Luck can move a strategy up or down. “Place range” shows where it may really belong."
    )


def verdict(snapshot: Snapshot, names: list[str]) -> str:
    if snapshot.is_too_early:
        #: A heading: more matches must be played first.
        return tr("Too few matches to tell which strategy is best.")
    if math.isclose(*sorted(snapshot.shares)[-2:]):
        #: The two best strategies have exactly the same result.
        #: A place in the ranking, and not a seat.
        return tr("First place is shared. Try more matches.")
    if snapshot.leader is None:
        #: {name} is a strategy.
        told = tr("“{name}” came first, but that could be luck.")
    else:
        #: {name} is a strategy.
        told = tr("“{name}” is really ahead. Luck seldom gives such a lead.")
    return told.format(name=names[snapshot.ranking[0]])


def how_limits_work() -> str:
    #: A limit is the highest total on which a strategy still rolls. "Behind" is about totals, not
    #: points.
    return tr(
        "A strategy rolls while its total is at or below its limit. It has a second limit for when it is behind: when another player has a higher total and is not bust."
    )


def how_to_type() -> str:
    #: Keep a name and two numbers in the example.
    return tr(
        "To be quick, type a name and both limits, like “Ann 9 10”, and press Enter. You can also paste a list, with one strategy on each line."
    )
