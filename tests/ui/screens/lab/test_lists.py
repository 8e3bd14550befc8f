"""Several named lists, kept with the history."""

from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QPlainTextEdit, QWidget

from dicegui.history.class_lists import ClassList, Pupil
from dicegui.history.edits import Clear, Forget
from dicegui.history.store import Store
from dicegui.ui.text import files
from tests.driver import click, rows_of, settle, wait_until
from tests.tour.lab import add, play

SEVEN_B = ClassList("1", "7B", (Pupil("Ann", 8, 11), Pupil("Ben", 9, 10)))


def stored(home):
    lists = Store(home / "history.sqlite").contents().class_lists
    return {each.title: [pupil.name for pupil in each.pupils] for each in lists}


def offered(page):
    return [page.bar.box.itemText(n) for n in range(page.bar.box.count())]


def shown(page):
    return page.bar.box.currentText(), [name for name, *_ in rows_of(page.list)]


def give_title(app, button, title):
    click(button)
    app.enter_names(title)


def all_text(lab):
    texts = [each.accessibleName() for each in lab.findChildren(QWidget)]
    texts += [each.text() for kind in (QLabel, QLineEdit) for each in lab.findChildren(kind)]
    texts += [each.toPlainText() for each in lab.findChildren(QPlainTextEdit)]
    texts += [box.itemText(n) for box in lab.findChildren(QComboBox) for n in range(box.count())]
    texts += [lab.table.chart.caption, str(rows_of(lab.strategies.list))]
    return " ".join(texts)


def test_each_class_has_its_own_list_and_its_own_undo(form, home, open_screen):
    app, lab, page = form
    assert (offered(page), page.bar.delete.isEnabled(), stored(home)) == (["My list"], False, {})
    add(lab, "Ann", "Ben", "Cy")
    lab.table.seats[0].setCurrentText("Ben")
    give_title(app, page.bar.new, "8A")
    assert (shown(page), page.undo.isEnabled()) == (("8A", []), False)
    assert lab.focusWidget() is page.name
    add(lab, "Di", "Ed", "Ann")
    assert [each.name for each in lab.tournament.entrants()] == ["Di", "Ed", "Ann"]
    assert (lab.tournament.list_title.text(), lab.table.entrants()[0]) == ("List: 8A", 8)
    give_title(app, page.bar.new, "7B")
    assert offered(page) == ["My list", "7B", "8A"]
    page.bar.box.setCurrentText("My list")
    click(page.undo)
    page.bar.box.setCurrentText("8A")
    assert stored(home) == {"": [], "7B": [], "8A": ["Di", "Ed", "Ann"]}
    assert shown(open_screen("Ctrl+Shift+L")[1].strategies) == ("8A", ["Di", "Ed", "Ann"])


def test_a_list_can_be_renamed_but_not_to_another_lists_name(form, home):
    app, lab, page = form
    add(lab, "Ann")
    give_title(app, page.bar.rename, " <b>7B ")
    assert (shown(page), stored(home)) == (("<b>7B", ["Ann"]), {"<b>7B": ["Ann"]})
    click(page.bar.new)
    for title, cause in {"<B>7b": "already a list called “<b>7B”", "": "visible"}.items():
        app.enter_names(title)
        assert cause in app.dialog.problem.text()
    app.press("Esc")
    click(page.undo)
    assert (offered(page), stored(home)) == (["My list"], {"": ["Ann"]})


def test_deleting_a_list_asks_first_and_leaves_the_others(form, home):
    app, lab, page = form
    add(lab, "Ann")
    give_title(app, page.bar.new, "8A")
    add(lab, "Di")
    click(page.bar.delete)
    app.press("Return")
    assert stored(home) == {"": ["Ann"], "8A": ["Di"]}
    for left, names in ({"": ["Ann"]}, ["Ann"]), ({}, []):
        click(page.bar.delete)
        app.answer("Delete the List")
        assert (stored(home), shown(page)) == (left, ("My list", names))
    assert not page.undo.isEnabled()


def test_a_change_that_was_begun_in_one_list_does_not_replace_a_pupil_of_another(form):
    app, lab, page = form
    add(lab, "Ann")
    give_title(app, page.bar.new, "8A")
    add(lab, "Ann")
    page.list.choose(0)
    click(page.change)
    page.bar.box.setCurrentText("My list")
    add(lab, "Ben")
    assert shown(page) == ("My list", ["Ann", "Ben"])


def test_an_imported_list_appears_and_one_changed_elsewhere_loses_its_undo(form, home):
    app, lab, page = form
    add(lab, "Cy")
    settle()
    changed = lab.lists.chosen.now._replace(title="7B", pupils=(Pupil("Di", 7, 7),))
    Store(home / "history.sqlite").add([SEVEN_B._replace(id="z"), changed])
    app.window.autosave.follow_history()
    settle()
    assert (offered(page), shown(page)) == (["7B", "7B (2)"], ("7B", ["Di"]))
    assert not page.undo.isEnabled()


def test_a_forgotten_pupil_is_gone_from_the_window_the_results_and_the_undo(form, home):
    app, lab, page = form
    add(lab, "Zelda 9 10", "Ann 8 8", "Ben 7 7")
    give_title(app, page.bar.new, "8A")
    add(lab, "zelda 9 10", "Cy 8 8", "Di 7 7", "Zelda 6 6")
    lab.table.seats[0].setCurrentText("zelda")
    for each in lab.table, lab.tournament:
        play(lab, each, 100)
    shares = lab.tournament.curve[-1].shares
    lab.tabs.setCurrentWidget(page)
    add(lab, "Ed")
    click(page.undo)
    add(lab, "Zelda 9 9", "Flo 6 9")
    app.window.autosave.edit(Forget("ZELDA"))
    settle()
    assert stored(home) == {"": ["Ann", "Ben"], "8A": ["Cy", "Di"]}
    assert lab.tournament.curve[-1].shares == shares
    assert [each.name for each in lab.tournament.experiment.entrants] == ["(?)", "Cy", "Di"]
    seen = []
    for button in page.redo, page.undo, page.undo, page.redo:
        assert "zelda" not in all_text(lab).lower()
        click(button)
        seen.append(shown(page)[1])
    assert seen == [["Cy", "Di", "Ed"], ["Cy", "Di"], [], ["Cy", "Di"]]
    assert b"elda" not in b"".join(file.read_bytes() for file in home.glob("*.*") if file.is_file())


def test_clearing_the_history_clears_the_lab(form, home):
    app, lab, page = form
    add(lab, "Zelda 9 10", "Ann 8 8", "Ben 7 7")
    play(lab, lab.tournament, 100)
    app.window.autosave.edit(Clear())
    settle()
    assert (stored(home), shown(page), page.undo.isEnabled()) == ({}, ("My list", []), False)
    assert "Zelda" not in all_text(lab)


def test_a_list_that_cannot_be_saved_gets_the_warning_of_a_match(form, home):
    app, lab, page = form
    warnings = []
    app.window.autosave.warning.connect(warnings.append)
    (home / "running.dice").unlink(missing_ok=True)
    (home / "running.dice").mkdir()
    add(lab, "Ann")
    assert (warnings[-1].func, shown(page)) == (files.not_saved_yet, ("My list", ["Ann"]))


def test_a_list_that_cannot_be_read_is_not_overwritten(launch, home):
    file, away = home / "history.sqlite", home / "away"
    Store(file).add([SEVEN_B._replace(title="")])
    file.rename(away)
    file.mkdir()
    app = launch()
    app.press("Esc", "Ctrl+Shift+L")
    lab = app.screen
    assert lab.note.isVisible()
    assert lab.note.text().startswith("Your saved lists could not be read.")
    add(lab, "Cy")
    app = launch()
    app.press("Esc", "Ctrl+Shift+L")
    lab = app.screen
    assert shown(lab.strategies) == ("My list", ["Cy"])  # which waited in the running file
    file.rmdir()
    away.rename(file)
    add(lab, "Di")
    wait_until(lambda: len(lab.lists.all) == 2)
    lists = Store(file).contents().class_lists
    assert [[each.name for each in one.pupils] for one in lists] == [["Ann", "Ben"], ["Cy", "Di"]]
    assert (shown(lab.strategies)[1], lab.note.isVisible()) == (["Cy", "Di"], False)


def test_another_language_loses_nothing(form):
    app, lab, page = form
    give_title(app, page.bar.new, "8A")
    add(lab, "Ann 8 11", "Ben 9 10", "Cy 7 12")
    lab.table.seats[1].setCurrentText("Ben")
    lab.table.seats[4].setCurrentText("The book")
    lab.table.points.set_value(4)
    play(lab, lab.table, 100)
    lab.tournament.field.setCurrentIndex(1)
    lab.tabs.setCurrentWidget(lab.tournament)
    lab.tournament.matches.set_value(1_000_000)
    add(lab, "Di 7 7", "Ed 6 7")
    page.list.choose(0)
    page.change.click()
    page.name.setText("Anna")
    before = lab.table.entrants(), lab.table.curve, lab.tournament.entrants()
    lab.start.click()

    app.settings.language = "de"
    new = wait_until(lambda: (each := app.window.side.windows["learn"].current) is not lab and each)
    wait_until(lambda: new.tournament.curve and new.tournament.curve[-1].matches > 3000)
    assert (new.is_playing, new.tabs.currentWidget()) == (True, new.tournament)
    new.start.click()
    settle()
    assert (new.table.entrants(), new.table.curve, new.tournament.entrants()) == before
    assert (new.table.points.value(), new.table.matches.value()) == (4, 100)
    assert "Anteil" in new.table.chart.title
    page = new.strategies
    assert "Ed" in page.problems.rows.toPlainText()
    page.add.click()
    assert page.own[0] == ("Anna", 8, 11)
    page.undo.click()
    page.undo.click()
    assert shown(page) == ("8A", ["Ann", "Ben", "Cy"])
