"""News about the players' files."""

import errno
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QTime

from dicegui.history.importing import Rescue
from dicegui.history.trouble import Trouble, Unavailable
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
        case errno.EBUSY:
            return tr("Another program has the file open. Close it there, and try again.")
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
        case Trouble.NO_ACCESS:
            #: {path} is the history file.
            return tr("This file or its folder is read-only or out of reach: {path}")
        case Trouble.NEWER:
            return tr(
                "The history was saved by a newer version of Dice Blackjack. Please use that version."
            )
        case Trouble.DAMAGED:
            return tr("The history file is damaged.")
        case Trouble.DELETED:
            return tr("The history file was deleted while Dice Blackjack was open.")
        case Trouble.NO_HISTORY:
            #: Why a file cannot be imported. Back Up is an item of the History menu.
            return tr(
                "This is not a Dice Blackjack backup. Choose a file that was made with Back Up."
            )
        case Trouble.TOO_LARGE:
            #: Why a file cannot be imported.
            return tr("This file is larger than 2 GB, which is too large for a history.")
        case Trouble.SAT_TOGETHER:
            #: Why a person could not be renamed.
            return tr("Two players of the same match cannot have the same name.")
        case Trouble.OTHER:
            #: {path} is the history file, and {cause} the operating system's own message.
            return tr("The file {path} cannot be used: {cause}")


# The history


def not_opened_yet(error: OSError) -> str:
    #: A warning above the table, followed by the reason.
    warning = tr("Your saved matches cannot be opened yet. Dice Blackjack will keep trying.")
    return sentences(warning, trouble(error))


def not_saved_yet(error: OSError) -> str:
    #: A warning above the table, followed by the reason.
    warning = tr(
        "What you have just done is not saved yet. You can go on, and Dice Blackjack will keep trying."
    )
    return sentences(warning, trouble(error))


def not_in_history_yet(error: OSError) -> str:
    #: A warning above the table, followed by the reason.
    warning = tr(
        "Everything is saved, but it cannot be added to the history yet. Dice Blackjack will keep trying."
    )
    return sentences(warning, trouble(error))


def not_edited(error: OSError) -> str:
    return sentences(tr("The history was not changed."), trouble(error))


def last_match_set_aside(path: Path) -> str:
    #: "Last" is the most recent.
    return sentences(tr("Your last match cannot be opened."), _kept_as(path))


def _kept_as(path: Path | None) -> str:
    #: {path} is the file's new name, with its folder.
    return tr("The damaged file is kept as {path}").format(path=path)


def match_too_long() -> str:
    #: A match has a greatest number of moves, which ordinary play never reaches.
    return tr("This match has ended, because it is as long as a match can be.")


def skipped(count: int) -> str:
    #: A record is one saved match, or one round of practice. It stays in the file.
    return tr("Left out, but not deleted: %Ln damaged record(s).", "", count)


def deleted() -> str:
    #: "It" is Dice Blackjack. The match on the table is the one that is being played.
    return tr(
        "Dice Blackjack's files were deleted while it was open. The match on the table has been saved again."
    )


def mending() -> str:
    #: Beside a progress bar, while a history file is converted or repaired.
    return tr("Getting your history ready. You can play meanwhile.")


def rescued(rescue: Rescue) -> str:
    return sentences(saved_and_lost(rescue), _kept_as(rescue.kept))


def saved_and_lost(rescue: Rescue) -> str:
    saved = tr("The history file was damaged: %Ln match(es) rescued.", "", rescue.saved)
    if rescue.lost:
        return sentences(saved, unreadable(rescue.lost))
    #: After a damaged file was repaired. "Lost" is missing, and not the opposite of won.
    #: Say "has disappeared", and not your word for losing a match.
    return sentences(saved, tr("No match seems to be lost.") if rescue.saved else "")


def unreadable(count: int) -> str:
    #: A record is one saved match, one round of practice or one class's list.
    return tr("At least %Ln record(s) cannot be read.", "", count)


def not_mended(error: OSError) -> str:
    #: Followed by the reason.
    return sentences(
        tr("The history cannot be opened just now. Nothing in it has been changed."), trouble(error)
    )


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
