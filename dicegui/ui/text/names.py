"""Why a name or a table of players is refused."""

from dicegui.names import InvalidName, Refusal
from dicegui.ui.text.phrases import translator

tr = translator("names")


def refused(error: InvalidName) -> str:
    assert error.kind, "`names.clean` always sets it"
    return {
        Refusal.TOO_LONG: tr("That name is too long: the most is 24 characters."),
        Refusal.LINE_BREAK: tr("A name cannot contain a line break."),
        Refusal.CONTROL: tr("A name cannot contain a tab or another control character."),
        Refusal.DIRECTION: tr("A name cannot contain a text-direction override."),
        Refusal.INVISIBLE: tr("A name needs at least one visible character."),
        Refusal.TAKEN: tr("{name} is already playing. Choose another name."),
    }[error.kind].format(name=error.other)


def too_few(count: int) -> str:
    """The English is the rules' own, which has a singular for 0."""
    return [
        tr("Minimum 3 players please, currently only 0 player!"),
        tr("Minimum 3 players please, currently only 1 player!"),
        tr("Minimum 3 players please, currently only 2 players!"),
    ][count]
