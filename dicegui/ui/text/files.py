"""News about the players' files."""

import errno
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QTime

from dicegui.history.database import Trouble, Unavailable
from dicegui.history.format import Flaw
from dicegui.history.rescue import Rescue
from dicegui.ui.text.phrases import isolated, sentences, translator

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
    #: Why a file could not be written. {cause} is the operating system's own message.
    return tr("The system says: {cause}").format(cause=error.strerror or error)


def _history_trouble(kind: Trouble) -> str:
    match kind:
        case Trouble.LOCKED:
            #: {path} is the history file. No full stop, as it could pass for a part of the path.
            return tr("Another program has locked this file: {path}")
        case Trouble.FULL:
            return tr("The disk is full.")
        case Trouble.READ_ONLY | Trouble.NO_ACCESS:
            #: {path} is the history file.
            return tr("This file or its folder is read-only or out of reach: {path}")
        case Trouble.NEWER:
            return tr(
                "The history was saved by a newer version of Dice Blackjack. Please use that version."
            )
        case Trouble.DAMAGED:
            return tr("The history file is damaged.")
        case Trouble.CHANGED:
            #: Why an export or other long work on the history has stopped half-way.
            return tr("The history was deleted or changed in the meantime.")
        case Trouble.SAT_TOGETHER:
            #: Why a person could not be renamed.
            return tr("Two players of the same match cannot have the same name.")
        case Trouble.BUSY | Trouble.OTHER:
            #: {path} is the history file, and {cause} the operating system's own message.
            return tr("The file {path} cannot be used: {cause}")


# The history


def not_opened_yet(error: Unavailable) -> str:
    #: A warning above the table, followed by the reason. "The game" is this program.
    warning = tr("Your saved matches cannot be opened yet. The game will keep trying.")
    return sentences(warning, trouble(error))


def not_stored_yet(error: Unavailable) -> str:
    #: A warning above the table, followed by the reason. "The game" is this program.
    warning = tr("Your match is not saved yet. You can play on, and the game will keep trying.")
    return sentences(warning, trouble(error))


def last_match_skipped(flaw: Flaw) -> str:
    notice = tr("Your last match cannot be opened. It has not been deleted.")
    match flaw:
        case Flaw.TOO_LARGE:
            #: Follows "Your last match cannot be opened."
            return sentences(notice, tr("The match is too long."))
        case Flaw.BAD_NAME:
            #: Follows "Your last match cannot be opened."
            return sentences(notice, tr("One of the players' names is not allowed."))
    #: Follows "Your last match cannot be opened."
    return sentences(notice, tr("What was saved of it is damaged."))


def match_too_long() -> str:
    return tr("This match has ended, because it is as long as a match can be.")


def skipped(count: int) -> str:
    #: A record is one saved match, or one round of practice. It stays in the file.
    return tr("Left out, but not deleted: %Ln damaged record(s).", "", count)


def deleted() -> str:
    #: "The game" is this program.
    return tr(
        "The history file was deleted while the game was open. A new one has been started, and the current match is saved in it."
    )


def rescuing() -> str:
    return tr("Rescuing matches from a damaged history file…")


def rescued(rescue: Rescue) -> str:
    #: {path} is the file's new name, with its folder.
    kept = tr("The damaged file is kept as {path}").format(path=rescue.kept)
    return sentences(saved_and_lost(rescue), kept)


def saved_and_lost(rescue: Rescue) -> str:
    saved = tr("The history file was damaged: %Ln match(es) rescued.", "", rescue.saved)
    if rescue.lost:
        return sentences(saved, tr("At least %Ln match(es) could not be read.", "", rescue.lost))
    return sentences(saved, tr("No match seems to be lost.") if rescue.saved else "")


def not_rescued(error: OSError) -> str:
    #: Followed by the reason. "The game" is this program.
    notice = tr(
        "The matches in a damaged history file could not be rescued. The game will try again the next time you start it."
    )
    return sentences(notice, trouble(error))


def date_and_time(moment: datetime) -> str:
    """On two lines, as the locale writes them: 3/4 is another day in London than in Boston."""
    locale, short = QLocale(), QLocale.FormatType.ShortFormat
    date = locale.toString(QDate(moment.year, moment.month, moment.day), short)
    time = locale.toString(
        QTime(moment.hour, moment.minute), locale.timeFormat(short).replace(":ss", "")
    )
    return f"{date}\n{isolated(time)}"


# Files that the player asks for


def saved(path: Path) -> str:
    #: {name} is a file's name.
    return tr("Saved as {name}").format(name=path.name)


def not_saved(path: Path) -> str:
    #: {name} is a file's name.
    return tr("Nothing was written to {name}.").format(name=path.name)
