"""One player against each opponent: how often they met, and who finished ahead."""

from dicegui.history.players import Player
from dicegui.stats.finding import Catalogue
from dicegui.stats.head_to_head import Rivalry
from dicegui.ui.text import players
from dicegui.ui.text.phrases import number, translator
from dicegui.ui.widgets.cells import ColouredName, Number
from dicegui.ui.widgets.grid import Grid, Row

tr = translator("history")


class HeadToHead(Grid):
    def __init__(self) -> None:
        headings = [
            tr("Opponent"),
            #: A narrow heading of two lines: the finished matches in which both players sat.
            tr("Matches\ntogether"),
            #: A heading of two lines: matches that the player ended with more points.
            tr("Ahead of\nthis opponent"),
            #: A narrow heading of two lines: matches that both ended with equal points.
            tr("Same\npoints"),
            #: A heading of two lines: matches that the player ended with fewer points.
            tr("Behind\nthis opponent"),
            #: A heading of two lines, over the name of one of the two players.
            #: Ahead is having more points. Avoid your word for Progress.
            tr("Who was ahead\nmore often"),
        ]
        #: A tab: how the selected player has done against each of the others.
        super().__init__(tr("Head to Head"), headings, wide=[0, 0, 0, 0, 2, 4, 5])
        self.setMinimumSize(1, 1)  # on a small screen it scrolls, and not the whole page
        self.clear()

    def clear(self) -> None:
        self.placeholder = tr("Select a player to see how they did against the others.")
        self.show_rows([])

    def show_player(self, player: Player, rivalries: list[Rivalry], catalogue: Catalogue) -> None:
        own = ColouredName(player.name, player.colour)
        self.placeholder = tr("There are no finished matches to compare.")
        self.show_rows([_row(own, each, catalogue.colour_of(each.opponent)) for each in rivalries])


def _row(own: ColouredName, rivalry: Rivalry, colour: int) -> Row:
    (name, computer, _), ahead, level, behind = rivalry
    other, matches = ColouredName(name, colour), rivalry.matches
    return [
        other._replace(name=players.with_role(name, computer)) if computer else other,
        Number(matches, number(matches)),
        Number(ahead / matches, number(ahead), own.colour),
        Number(level, number(level)),
        Number(behind / matches, number(behind), colour),
        #: Under "Who was ahead more often": both players were ahead equally often.
        tr("Neither") if ahead == behind else own if ahead > behind else other,
    ]
