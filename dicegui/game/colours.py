"""Who gets which colour. A colour is a place in the theme's list of them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from dicegui.game.record import COLOURS


def share_out(
    own: Sequence[int | None], shown: Sequence[int | None], in_use: Iterable[int]
) -> list[int]:
    """Give each seat a different colour.

    A person gets their `own`, unless an earlier seat has it too. Other seats keep the colour that
    they have been `shown` in, if it is free, or take the one that the fewest people have `in_use`.
    """
    given: dict[int, int] = {}
    for seat, colour in *enumerate(own), *enumerate(shown):
        if colour is not None and colour not in given.values():
            given.setdefault(seat, colour)
    owners = Counter(in_use)
    free = iter(
        sorted((each for each in COLOURS if each not in given.values()), key=owners.__getitem__)
    )
    return [given[seat] if seat in given else next(free) for seat in range(len(own))]
