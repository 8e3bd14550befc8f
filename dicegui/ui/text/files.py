"""News about the players' files."""

import errno
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QTime

from dicegui.history.database import Trouble, Unavailable
from dicegui.history.format import Flaw
from dicegui.history.rescue import Rescue
from dicegui.ui.text.phrases import sentences, translator

tr = translator("files")


def trouble(error: OSError) -> str:
    """Say why the history, or a file that the player asked for, cannot be used."""
    if isinstance(error, Unavailable):
        return _history_trouble(error.kind).format(path=error.path, cause=error.detail)
    match error.errno:
        case errno.ENOSPC:
            return tr("The disk is full.")
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return tr("The file or its folder is read-only.")
        case errno.ENOENT:
            return tr("The folder does not exist.")
    return tr("The system says: {cause}").format(cause=error.strerror or error)


def _history_trouble(kind: Trouble) -> str:
    match kind:
        case Trouble.LOCKED:
            return tr("Another program has locked {path}")
        case Trouble.FULL:
            return tr("The disk is full.")
        case Trouble.READ_ONLY | Trouble.NO_ACCESS:
            return tr("This file or its folder is read-only or out of reach: {path}")
        case Trouble.NEWER:
            return tr("The history needs the newer version of Dice Blackjack that wrote it.")
        case Trouble.DAMAGED:
            return tr("The history file is damaged.")
        case Trouble.CHANGED:
            return tr("The history was deleted or changed in the meantime.")
        case Trouble.SAT_TOGETHER:
            return tr("Two players of the same match cannot have the same name.")
        case Trouble.BUSY | Trouble.OTHER:
            return tr("Cannot use {path}: {cause}")


# The history


def not_opened_yet(error: Unavailable) -> str:
    return sentences(
        tr("Saved matches cannot be opened yet, and the game will keep trying."), trouble(error)
    )


def not_stored_yet(error: Unavailable) -> str:
    return sentences(tr("Not saved yet: play on, and the game will keep trying."), trouble(error))


def last_match_skipped(flaw: Flaw) -> str:
    why = {
        Flaw.TOO_LARGE: tr("It is too long.", "a stored match"),
        Flaw.UNREADABLE: tr("It is damaged.", "a stored match"),
        Flaw.BAD_NAME: tr("One of its names is not allowed.", "a stored match"),
        Flaw.AGAINST_THE_RULES: tr("It breaks the rules.", "a stored match"),
    }
    return sentences(tr("Your last match was skipped, and is kept in the history."), why[flaw])


def match_too_long() -> str:
    return tr("This match has ended, because it is as long as a match can be.")


def skipped(count: int) -> str:
    return tr("Skipped, but kept: %Ln damaged record(s).", "", count)


def deleted() -> str:
    return tr(
        "The history file was deleted while the game was open. A new one has been started, with the match on the table."
    )


def rescuing() -> str:
    return tr("Rescuing matches from a damaged history file…")


def rescued(rescue: Rescue) -> str:
    kept = tr("The damaged file is kept as {path}").format(path=rescue.kept)
    return sentences(saved_and_lost(rescue), kept)


def saved_and_lost(rescue: Rescue) -> str:
    saved = tr("The history file was damaged: %Ln match(es) rescued.", "", rescue.saved)
    if rescue.lost:
        return sentences(saved, tr("At least %Ln match(es) could not be read.", "", rescue.lost))
    return sentences(saved, tr("None seems to be lost.", "matches") if rescue.saved else "")


def not_rescued(error: OSError) -> str:
    return sentences(
        tr("A damaged history file could not be rescued. The game will try again when it starts."),
        trouble(error),
    )


def date_and_time(moment: datetime) -> str:
    """On two lines, as the locale writes them: 3/4 is another day in London than in Boston."""
    locale, short = QLocale(), QLocale.FormatType.ShortFormat
    date = locale.toString(QDate(moment.year, moment.month, moment.day), short)
    time = locale.toString(
        QTime(moment.hour, moment.minute), locale.timeFormat(short).replace(":ss", "")
    )
    return f"{date}\n{time}"


# Files that the player asks for


def saved(path: Path) -> str:
    return tr("Saved as {name}").format(name=path.name)


def not_saved(path: Path) -> str:
    return tr("Nothing was written to {name}.").format(name=path.name)
