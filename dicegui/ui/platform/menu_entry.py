"""Adds the game to the applications menu, or takes it out."""

import logging

from dicegui.system import desktop_entry
from dicegui.system.desktop_entry import Obstacle, Refused
from dicegui.ui.text import files
from dicegui.ui.text.phrases import sentences, translator

tr = translator("window")
_log = logging.getLogger(__name__)


def toggle() -> str:
    """Return a sentence that says what came of it."""
    try:
        if desktop_entry.is_added():
            desktop_entry.remove()
            return tr("Dice Blackjack is no longer in your applications menu.")
        desktop_entry.add()
        return tr("Dice Blackjack is now in your applications menu.")
    except Refused as refusal:
        _log.warning("The applications menu could not be changed.", exc_info=True)
        return sentences(tr("The applications menu cannot be changed."), _why(refusal))


def _why(refusal: Refused) -> str:
    if refusal.kind is Obstacle.BAD_PATH:
        #: "Plainer": without unusual signs in it.
        return tr("Move Dice Blackjack to a folder with a plainer name, and try again.")
    # There is nothing to say for Obstacle.UNSUPPORTED: such systems are not offered the action.
    return files.trouble(refusal.__cause__) if isinstance(refusal.__cause__, OSError) else ""
