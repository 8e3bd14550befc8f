"""Why a name is refused."""

from dicegui.names import InvalidName, Refusal
from dicegui.ui.text.phrases import translator

tr = translator("names")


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


def stands_for_forgotten() -> str:
    #: Refuses the name "(?)", which the history puts in place of a person who was removed.
    return tr("That name stands for a forgotten person. Choose another name.")
