"""Saves a file for the player: all of it, or else the one that was there stays as it was.

The calls ask where, run `write` in a task with progress and Cancel, and say what came of it.
`write` may return a sentence to add to that news.
"""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TextIO

from PySide6.QtCore import QLocale, QStandardPaths
from PySide6.QtWidgets import QFileDialog

from dicegui.history import sheet
from dicegui.system.files import replacing
from dicegui.tasks import Progress
from dicegui.ui.charts.chart import Chart
from dicegui.ui.screens.screen import Screen
from dicegui.ui.text import files
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets import messages

tr = translator("window")
Write = Callable[[Path, Progress], str | None]  # fills a draft of the file
WriteCsv = Callable[[TextIO, Progress, bool], str | None]


def save_text(screen: Screen, name: str, text: str) -> None:
    def write(draft: Path, progress: Progress) -> None:
        draft.write_text(f"{text}\n", encoding="utf-8")

    #: A kind of file, in the Save As dialog.
    save_file(screen, name, {tr("Text"): write})


def save_csv(screen: Screen, name: str, write: WriteCsv) -> None:
    """The last argument of `write` tells whether the player chose semicolons."""

    def write_sheet(semicolons: bool, draft: Path, progress: Progress) -> str | None:
        with draft.open("w", encoding=sheet.ENCODING, newline="") as file:
            return write(file, progress, semicolons)

    types: list[tuple[str, Write]] = [
        (tr("CSV with commas"), partial(write_sheet, False)),
        (tr("CSV with semicolons"), partial(write_sheet, True)),
    ]
    if QLocale.system().decimalPoint() == ",":  # where spreadsheets expect semicolons
        types.reverse()
    save_file(screen, name, dict(types))


def save_chart(screen: Screen, chart: Chart, kind: str) -> None:
    content = chart.as_file(kind)  # as it is now, and on the thread that may draw widgets

    def write(draft: Path, progress: Progress) -> None:
        draft.write_bytes(content)

    save_file(screen, f"dice-blackjack-{chart.file_name}.{kind}", {kind.upper(): write})


def file_dialog(screen: Screen, title: str, filters: list[str]) -> QFileDialog:
    """Return a dialog that starts in the folder where the player last chose a file."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = screen.settings.recall("export_folder", documents)
    chooser = QFileDialog(screen, title, folder, ";;".join(filters))
    chooser.resize(screen.size() * 0.85)
    chooser.fileSelected.connect(
        lambda chosen: screen.settings.remember("export_folder", str(Path(chosen).parent))
    )
    return chooser


def save_file(screen: Screen, name: str, types: dict[str, Write]) -> None:
    """The first of the `types` is the default."""
    suffix = Path(name).suffix
    filters = {f"{kind} (*{suffix})": write for kind, write in types.items()}
    chooser = file_dialog(screen, tr("Save As"), list(filters))
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    chooser.selectFile(name)

    def use(chosen: str) -> None:
        # Not `setDefaultSuffix`: GTK asks about overwriting before Qt has added that.
        path = Path(chosen if chosen.lower().endswith(suffix) else chosen + suffix)
        write = filters.get(chooser.selectedNameFilter(), next(iter(filters.values())))
        save = partial(_save, screen, path, write)
        if path != Path(chosen) and os.path.lexists(path):
            #: {name} is the name of a file.
            question = tr("{name} already exists. Replace it?").format(name=path.name)
            messages.ask(screen, question, tr("&Replace"), save)
        else:
            save()

    chooser.fileSelected.connect(use)
    messages.present(chooser)


def _save(screen: Screen, path: Path, write: Write) -> None:
    def work(progress: Progress) -> str | None:
        with replacing(path) as draft:
            return write(draft, progress)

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
