"""Forget and Clear History mean it: the name is nowhere in the folder or in a window."""

import pytest
from PySide6.QtCore import QAbstractItemModel
from PySide6.QtWidgets import QApplication

from dicegui.history.class_lists import ClassList, Pupil
from dicegui.history.edits import Clear, Forget
from tests.driver import settle
from tests.matches import game
from tests.stored import practised

NAME = "Xanthe"


def words_in(widget):
    yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
    yield from (str(widget.property(each)) for each in ("text", "plainText"))
    for model in widget.findChildren(QAbstractItemModel):
        yield from (str(model.index(row, 0).data()) for row in range(model.rowCount()))
        yield from (str(model.index(row, 1).data()) for row in range(model.rowCount()))


def traces(home):
    files = [file.name for file in home.iterdir() if NAME.encode() in file.read_bytes()]
    return files + [w for w in QApplication.allWidgets() if NAME in " ".join(words_in(w))]


@pytest.fixture
def app(resume, home):
    """The name is everywhere that it can get to."""
    app = resume(game((12, 9, 9), "m6", names=[NAME, "Ben", "Cleo"]))
    app.press("M")
    app.window.autosave.keep(practised(NAME, True))
    app.window.autosave.keep(ClassList("7b", "7B", (Pupil(NAME, 8, 9), Pupil("Fay", 9, 9))))
    for name in "history-set-aside-1.sqlite", "history-damaged-2.sqlite", "errors.log":
        (home / name).write_text(NAME)
    side = app.window.side
    for part in "matches", "players", "dice":
        side.open_history(part)
        settle()
    for part in "what_if", "practice", "lab":
        side.open_learn(part)
        settle()
    side.open_review(app.record)
    settle()
    assert len(traces(home)) > 12
    return app


@pytest.mark.parametrize("edit", [Forget(NAME.upper()), Clear()], ids=["forget", "clear"])
def test_the_name_is_nowhere(app, home, edit):
    app.window.autosave.edit(edit)
    settle()
    assert traces(home) == []
    app.said.clear()
    app.go_to(app.window)
    app.press("L")
    assert NAME not in " ".join(app.said)


def test_quitting_at_once_waits_for_it(app, home):
    app.window.autosave.edit(Forget(NAME))
    assert app.window.close()
    assert not any(NAME.encode() in file.read_bytes() for file in home.iterdir())
