"""Who gets which colour. A colour is a place in the theme's list of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, product

from dicegui.game.record import COLOURS


def share_out(
    own: Sequence[int | None], shown: Sequence[int | None], in_use: Iterable[int]
) -> list[int]:
    """Give each seat a different colour.

    A person gets their `own`, unless an earlier seat has it too. Other seats get a colour that
    nobody has `in_use`, while there is one. Where they can, they stay as they have been `shown`.
    """
    owners, seats = Counter(in_use), range(len(own))
    offers = chain(  # of a seat and a colour, the best first
        enumerate(own),
        ((seat, colour) for seat, colour in enumerate(shown) if colour not in owners),
        product(seats, (colour for colour in COLOURS if colour not in owners)),
        enumerate(shown),
        product(seats, sorted(COLOURS, key=owners.__getitem__)),
    )
    given: dict[int, int] = {}
    for seat, colour in offers:
        if colour is not None and colour not in given.values():
            given.setdefault(seat, colour)
    return [given[seat] for seat in seats]
