"""Why a name is refused."""

from collections.abc import Iterable

from dicegui.game.record import is_forgotten
from dicegui.names import InvalidName, Refusal, clean
from dicegui.ui.text.phrases import translator

tr = translator("names")


class Refused(Exception):
    """Holds a sentence for the player."""


def persons_name(typed: str, taken: Iterable[str] = ()) -> str:
    """Return the name as it is shown, or raise `Refused`."""
    try:
        name = clean(typed, taken)
    except InvalidName as error:
        raise Refused(refused(error)) from None
    if is_forgotten(name):
        #: Refuses the name "(?)", which the history puts in place of a person who was removed.
        raise Refused(tr("That name stands for a forgotten person. Choose another name."))
    return name


def refused(error: InvalidName) -> str:
    assert error.kind, "`names.clean` always sets it"
    return {
        Refusal.TOO_LONG: tr("That name is too long. Use 24 characters or fewer."),
        Refusal.LINE_BREAK: tr("A name must be on one line."),
        #: Such characters cannot be seen, and usually come with pasted text.
        Refusal.CONTROL: tr(
            "That name has a tab or another hidden character. Please type it again."
        ),
        Refusal.DIRECTION: tr(
            "That name has a hidden mark that turns text around. Please type it again."
        ),
        Refusal.INVISIBLE: tr("A name needs at least one visible character."),
        #: {name} is the player at the table who has the same name.
        Refusal.TAKEN: tr("{name} is already playing. Choose another name."),
    }[error.kind].format(name=error.other)
