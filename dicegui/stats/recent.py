"""Who has played here lately, so that they can be seated again and keep their tally."""

import json
from contextlib import suppress

from dicegui.game.record import Identity, Record, group
from dicegui.history.format import decode
from dicegui.history.store import Store

_MATCHES_SEARCHED = 1000


def last_match_of_each_group(store: Store) -> list[Record]:
    """Return them newest first."""
    found: dict[frozenset[Identity], Record] = {}
    for row in store.page(size=_MATCHES_SEARCHED):
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            fields = json.loads(row.record)  # much quicker than replaying every match
            if (players := group(fields["names"], fields["computers"])) not in found:
                found[players] = decode(row.record)
    return list(found.values())
