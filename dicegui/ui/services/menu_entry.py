"""Adds the game to the applications menu, or takes it out."""

from dicegui._system import desktop_entry
from dicegui.ui.text.phrases import tr


def toggle() -> str:
    """Return a sentence that says what came of it."""
    try:
        if desktop_entry.is_added():
            desktop_entry.remove()
            return tr("Dice Blackjack is no longer in your applications menu.")
        desktop_entry.add()
        return tr("Dice Blackjack is now in your applications menu.")
    except OSError as error:
        return tr("Cannot change the applications menu: {cause}").format(cause=error)
