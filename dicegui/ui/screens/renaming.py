"""Renaming a person: asks for the new name, says what it would change, and changes it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMessageBox, QWidget

from dicegui import names
from dicegui.history.edits import Reach, Rename
from dicegui.stats import recent
from dicegui.tasks import Progress
from dicegui.ui.screens.editing import for_good, make_edit
from dicegui.ui.screens.naming import NamingDialog
from dicegui.ui.services.autosave import Autosave
from dicegui.ui.text import files
from dicegui.ui.text.names import persons_name
from dicegui.ui.text.phrases import sentences, translator
from dicegui.ui.widgets import messages

tr = translator("history")
Report = Callable[[str], object]  # hears the news, once the name is changed


def ask_for_name(asker: QWidget, autosave: Autosave, name: str, report: Report) -> None:
    def offer(people: list[recent.Person]) -> None:
        dialog.entry.known = [each.name for each in people if each.name != name]

    #: Over a box for a new name. {name} is the name that the person has now.
    question = tr("What should {name} be called?").format(name=name)
    #: The other name must be in the history already.
    note = tr("Is this person also listed under another name? Type that name to merge the two.")
    dialog = NamingDialog(asker, question, name, persons_name, note)
    #: The title of a small window.
    dialog.setWindowTitle(tr("Rename"))
    dialog.yes.setText(tr("Rename…"))
    dialog.no.setText(tr("Keep the Old Name"))
    history, table = autosave.history, autosave.controller.latest
    history.run(dialog, lambda _: recent.people(history.store.contents(), table), offer)
    dialog.chosen.connect(lambda new_name: confirm(asker, autosave, Rename(name, new_name), report))
    messages.present(dialog)


def confirm(asker: QWidget, autosave: Autosave, wanted: Rename, report: Report) -> None:
    """Count what the new name would touch, and then ask."""

    def ask(found: tuple[Rename, Reach]) -> None:
        edit, reach = found
        if not asker.isVisible():
            return
        if reach.shared_matches:
            messages.tell(asker, _refusal(edit, reach))
            return
        #: After a rename: a person's old name, and their new one.
        done = tr("{name} is now called {new_name}.").format(name=edit.name, new_name=edit.new_name)
        question, yes, no = _question(edit, reach)
        rename = partial(make_edit, asker, autosave, edit, partial(report, done))
        messages.ask(asker, question, yes, rename, no)

    _count(asker, autosave, wanted, ask, lambda why: messages.tell(asker, files.not_edited(why)))


def ask_if_same(
    asker: QWidget, autosave: Autosave, wanted: Rename, go_on: Callable[[], object]
) -> None:
    """A name was typed over. Rename the person if that mended it, and `go_on` unless cancelled."""

    def ask(found: tuple[Rename, Reach]) -> None:
        edit, reach = found
        if not asker.isVisible() or messages.dialog_over(asker):
            return  # it was closed, or a second press has asked already
        if reach.shared_matches:  # so they are two
            go_on()
            return
        box, role = messages.message_box(asker, _is_it_the_same(edit)), QMessageBox.ButtonRole
        #: The two answers to "Is {new_name} the same person as {name}?"
        same, other = tr("The &Same Person"), tr("Someone &Else")
        rename = partial(make_edit, asker, autosave, edit, go_on)
        box.addButton(same, role.YesRole).clicked.connect(lambda: rename())
        (no := box.addButton(other, role.NoRole)).clicked.connect(lambda: go_on())
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(no)
        box.setStyleSheet(asker.styleSheet())  # its text is as large as the dialog's
        messages.present(box)

    _count(asker, autosave, wanted, ask, lambda _: go_on())


def _count(
    asker: QWidget,
    autosave: Autosave,
    wanted: Rename,
    on_done: Callable[[tuple[Rename, Reach]], object],
    on_error: Callable[[OSError], object],
) -> None:
    store, table, unsaved = autosave.history.store, autosave.controller.latest, autosave.unsaved

    def count(progress: Progress) -> tuple[Rename, Reach]:
        history, edit = store.contents(progress), wanted
        for name, colour in recent.people(history, table):
            if names.key(name) == names.key(wanted.new_name) and not wanted.is_about(name):
                edit = Rename(wanted.name, name, colour)  # a merge, under the spelling that is here
        return edit, edit.reach(recent.tables(history, unsaved))

    autosave.history.run(asker, count, on_done, on_error)


def _is_it_the_same(edit: Rename) -> str:
    #: Asked when {name} was typed over with {new_name}, while choosing the players.
    question = tr(
        "Is {new_name} the same person as {name}?"
        " If so, the name changes in all earlier matches too."
    )
    told = question.format(name=edit.name, new_name=edit.new_name)
    return sentences(told, "" if edit.colour is None else for_good())


def _question(edit: Rename, reach: Reach) -> tuple[str, str, str]:
    """Return it with its two answers."""
    if edit.colour is None:
        #: A person's name, and their new name.
        question = tr("Rename {name} to {new_name}?")
        #: Follows "Rename Ann to Anna?"
        effect = tr("This changes the name in %Ln match(es).", "", reach.matches)
        #: The two answers to "Rename {name} to {new_name}?"
        yes, no, warning = tr("&Rename"), tr("&Keep the Old Name"), ""
    else:
        #: Asked when a person is given a name that another person has already.
        question = tr("Are {name} and {new_name} the same person?")
        #: {new_name} is the person who takes over the matches of the one called {name}.
        effect = tr(
            "Merging changes {name} to {new_name} in %Ln match(es),"
            " and adds their results together.",
            "",
            reach.matches,
        )
        #: The two answers to "Are {name} and {new_name} the same person?"
        yes, no, warning = tr("&Merge Them"), tr("&Keep Apart"), for_good()
    told = (each.format(name=edit.name, new_name=edit.new_name) for each in (question, effect))
    return sentences(*told, warning), yes, no


def _refusal(edit: Rename, reach: Reach) -> str:
    #: {name} is a person who was to get the name of another player, {new_name}.
    return tr(
        "{name} and {new_name} sat at the same table in %Ln match(es). "
        "Two players of one match cannot have the same name, so nothing was changed.",
        "",
        reach.shared_matches,
    ).format(name=edit.name, new_name=edit.new_name)
