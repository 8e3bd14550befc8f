"""Saves a file for the player: all of it, or else the one that was there stays as it was.

The calls ask where, run `write` in a task with progress and Cancel, and say what came of it.
`write` may return a sentence to add to that news.
"""

import errno
import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from PySide6.QtCore import QLocale, QSaveFile, QStandardPaths
from PySide6.QtWidgets import QFileDialog

from dicegui.history import sheet
from dicegui.tasks import Progress
from dicegui.ui.charts.chart import Chart
from dicegui.ui.screens.screen import Screen
from dicegui.ui.text import files
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets import messages

tr = translator("window")
Write = Callable[[TextIO, Progress], str | None]
WriteCsv = Callable[[TextIO, Progress, bool], str | None]


def save_text(screen: Screen, name: str, write: Write) -> None:
    #: A kind of file, in the Save As dialog.
    _ask_where(screen, name, {tr("Text"): write}, encoding="utf-8")


def save_csv(screen: Screen, name: str, write: WriteCsv) -> None:
    """The last argument of `write` tells whether the player chose semicolons."""
    types: list[tuple[str, Write]] = [
        (tr("CSV with commas"), lambda file, progress: write(file, progress, False)),
        (tr("CSV with semicolons"), lambda file, progress: write(file, progress, True)),
    ]
    if QLocale.system().decimalPoint() == ",":  # where spreadsheets expect semicolons
        types.reverse()
    _ask_where(screen, name, dict(types), encoding=sheet.ENCODING, newline="")


def save_chart(screen: Screen, chart: Chart, kind: str) -> None:
    content = chart.as_file(kind)  # as it is now, and on the thread that may draw widgets

    def write(file: TextIO, progress: Progress) -> None:
        file.buffer.write(content)

    name = f"dice-blackjack-{chart.file_name}.{kind}"
    _ask_where(screen, name, {kind.upper(): write}, encoding="utf-8")


def _ask_where(screen: Screen, name: str, types: dict[str, Write], **text: str) -> None:
    """The first of the `types` is the default."""
    suffix = Path(name).suffix
    filters = {f"{kind} (*{suffix})": write for kind, write in types.items()}
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = screen.settings.recall("export_folder", documents)
    chooser = QFileDialog(screen, tr("Save As"), folder, ";;".join(filters))
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.selectFile(name)
    chooser.resize(screen.size() * 0.85)

    def use(chosen: str) -> None:
        # Not `setDefaultSuffix`: GTK asks about overwriting before Qt has added that.
        path = Path(chosen if chosen.lower().endswith(suffix) else chosen + suffix)
        screen.settings.remember("export_folder", str(path.parent))
        write = filters.get(chooser.selectedNameFilter(), next(iter(filters.values())))
        save = partial(_save, screen, path, write, text)
        if path != Path(chosen) and os.path.lexists(path):
            #: {name} is the name of a file.
            question = tr("{name} already exists. Replace it?").format(name=path.name)
            messages.ask(screen, question, tr("&Replace"), save)
        else:
            save()

    chooser.fileSelected.connect(use)
    messages.present(chooser)


def _save(screen: Screen, path: Path, write: Write, text: dict[str, str]) -> None:
    def work(progress: Progress) -> str | None:
        with _replacing(path, **text) as file:
            return write(file, progress)

    def fail(trouble: OSError) -> None:
        messages.tell(screen, sentences(files.not_saved(path), files.trouble(trouble)))

    screen.report("")
    screen.run(
        #: Beside a progress bar. {name} is the name of a file.
        tr("Saving {name}…").format(name=path.name),
        work,
        on_done=lambda more: screen.report("\n".join(filter(None, [files.saved(path), more]))),
        on_error=fail,
        on_stopped=lambda: screen.report(files.not_saved(path)),
        must_finish=True,
    )


@contextmanager
def _replacing(path: Path, **text: Any) -> Iterator[TextIO]:
    """QSaveFile writes aside, follows links and keeps the old file's permissions."""
    draft = QSaveFile(str(path))
    if not draft.open(QSaveFile.OpenModeFlag.WriteOnly | QSaveFile.OpenModeFlag.Unbuffered):
        raise _error_of(draft)
    try:
        with io.TextIOWrapper(io.BufferedWriter(_Stream(draft)), **text) as file:
            yield file
    except BaseException:
        draft.cancelWriting()
        draft.commit()  # which now only deletes the draft
        raise
    if not draft.commit():
        raise _error_of(draft)


class _Stream(io.RawIOBase):
    """Lets Python write to Qt's file."""

    def __init__(self, file: QSaveFile) -> None:
        self._file, self.name = file, file.fileName()

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if (written := self._file.write(bytes(data))) < 0:
            raise _error_of(self._file)
        return written


def _error_of(file: QSaveFile) -> OSError:
    """Qt keeps the system's error number to itself, so the common ones are found again."""
    path, number = Path(file.fileName()), 0
    if file.error() == QSaveFile.FileError.ResourceError:
        number = errno.ENOSPC
    elif not os.access(path.parent, os.F_OK):
        number = errno.ENOENT
    elif any(os.access(p, os.F_OK) and not os.access(p, os.W_OK) for p in (path, path.parent)):
        number = errno.EACCES
    return OSError(number, file.errorString())
