"""News about the players' files."""

from pathlib import Path

from dicegui.history.database import Unavailable
from dicegui.ui.text.phrases import tr


def trouble(error: Unavailable | OSError) -> str:
    if isinstance(error, Unavailable):
        return str(error)
    return tr("The file could not be written: {cause}.").format(cause=str(error.strerror).lower())


def saved(path: Path) -> str:
    return tr("Saved as {name}").format(name=path.name)


def skipped(count: int) -> str:
    return tr("Skipped, but kept: %Ln damaged record(s).", "", count)
