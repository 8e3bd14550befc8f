"""Back Up and Import, which the History menu runs on the Matches screen."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from dicegui.history.importing import Merged
from dicegui.ui.screens.saving import file_dialog, save_file
from dicegui.ui.screens.screen import HistoryScreen
from dicegui.ui.text import files
from dicegui.ui.text.phrases import joined, sentences, translator
from dicegui.ui.widgets import messages

tr = translator("history")
_NAMES_LISTED = 12


def back_up(screen: HistoryScreen) -> None:
    def write(draft: Path, progress: object) -> None:
        screen.store.back_up(draft, screen.autosave.unsaved)

    name = f"dice-blackjack-{date.today()}.sqlite"
    screen.autosave.after_edits(screen, partial(save_file, screen, name, {_kind_of_file(): write}))


def choose_import(screen: HistoryScreen) -> None:
    #: A kind of file in the dialog that chooses one.
    filters = [f"{_kind_of_file()} (*.sqlite)", "{} (*)".format(tr("All files"))]
    #: The title of the dialog that chooses a backup, whose matches are then added to the history.
    chooser = file_dialog(screen, tr("Import"), filters)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.fileSelected.connect(lambda chosen: _import(screen, Path(chosen), is_trial=True))
    messages.present(chooser)


def _kind_of_file() -> str:
    #: A kind of file, in the dialogs of Back Up and Import.
    return tr("Dice Blackjack history")


def _import(screen: HistoryScreen, path: Path, is_trial: bool) -> None:
    def ask(merged: Merged) -> None:
        autosave.after_edits(screen, partial(_ask, screen, path, merged))

    autosave = screen.autosave
    #: {name} is the name of a file.
    nothing = tr("Nothing was added from {name}.").format(name=path.name)
    screen.report("")
    screen.run(
        #: Beside a progress bar. {name} is the name of a file.
        tr("Reading {name}…").format(name=path.name),
        partial(screen.store.import_file, path, autosave.unsaved, is_trial=is_trial),
        on_done=ask if is_trial else partial(_tell_done, screen, path),
        on_error=lambda trouble: messages.tell(screen, sentences(nothing, files.trouble(trouble))),
        on_stopped=lambda: screen.report(nothing),
        is_awaited=True,
        must_finish=not is_trial,
    )
    if not is_trial:  # a job of its own, because a change of language would replace the screen
        autosave.history.run(autosave, lambda _: None, lambda _: autosave.follow_history())


def _ask(screen: HistoryScreen, path: Path, merged: Merged) -> None:
    if not screen.isVisible():
        return
    if merged.is_empty:
        #: {name} is the name of a file. A list of facts about it follows.
        verdict = tr("There is nothing to add from {name}.").format(name=path.name)
        messages.tell(screen, "\n".join([verdict, *_facts(merged)]))
    else:
        #: {name} is the name of a file. A list of what is in it follows.
        question = tr("Add what is new in {name} to your history?").format(name=path.name)
        add = partial(_import, screen, path, is_trial=False)
        #: The answer yes to "Add what is new in {name} to your history?"
        messages.ask(screen, "\n".join([question, "", *_facts(merged)]), tr("&Import"), add)


def _tell_done(screen: HistoryScreen, path: Path, merged: Merged) -> None:
    #: {name} is the name of a file.
    done = tr("What was new in {name} is now in your history.").format(name=path.name)
    screen.report(done)


def _facts(merged: Merged) -> list[str]:
    added, continued, here = len(merged.added), len(merged.continued), len(merged.here_already)
    rounds, lists, people = len(merged.rounds), len(merged.class_lists), merged.new_people
    if len(people) > _NAMES_LISTED:
        #: Each of these is one line of a list of what a backup file holds.
        new_people = tr("%Ln person(s) are new.", "", len(people))
    else:
        #: {names} are one or more people who are in a backup file, but not in the history.
        new_people = tr("New to your history: {names}.").format(names=joined(people))
    facts = [
        (added, tr("%Ln match(es) are new.", "", added)),
        #: The file has a later state of a match that the history has too.
        (
            continued,
            tr(
                "%Ln match(es) were played further in this file than in your history.",
                "",
                continued,
            ),
        ),
        #: A round is ten questions, and no game.
        (rounds, tr("%Ln round(s) of practice are new.", "", rounds)),
        #: A list holds the strategies of one class.
        (lists, tr("%Ln list(s) for the Strategy Lab are new.", "", lists)),
        (len(people), new_people),
        (here, tr("%Ln match(es) are already in your history.", "", here)),
        (merged.unreadable, files.unreadable(merged.unreadable)),
    ]
    return [told for count, told in facts if count]
