"""Names are mended where they are seen."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dicegui import rules
from dicegui.controller import Pace
from dicegui.history.edits import Forget
from dicegui.stats import recent
from dicegui.ui.screens.new_match.name_dialog import NameDialog
from tests.driver import click, settle, wait_out_double_click
from tests.matches import game, recorded

TYPO = ["Anm", "Ben", "Cleo"]


def finished(names, *colours):
    match = rules.stop(game([9] * len(names), "m" * len(names), names=names))
    return {**recorded(match), "colours": dict(zip(names, colours or range(5), strict=False))}


def people(app):
    history = app.window.autosave.history.store.contents()
    return dict(recent.people(history, app.record))


def rename_by_a_click(app, widget, place, new_name):
    wait_out_double_click(widget)
    window = widget.window()
    QTest.mouseClick(window.windowHandle(), Qt.LeftButton, pos=widget.mapTo(window, place))
    menu = QApplication.activePopupWidget()
    QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(menu.actions()[-1]).center())
    app.enter_names(new_name)


def type_over(app, seat, name):
    app.dialog.rows[seat].name.selectAll()
    QTest.keyClicks(app.dialog.rows[seat].name, name)
    click(app.dialog.start)


def test_a_click_on_a_lanes_name_merges_two_and_the_table_takes_the_one_colour(launch):
    running = recorded(game((5, 6, 7), names=TYPO))
    app = launch(records=[finished(["Ann", "Ben", "Cleo"], 6, 1, 2), running])
    rename_by_a_click(app, app.table.players["Anm"], QPoint(60, 30), "ann")
    app.answer("Merge Them")
    assert [(name, lane.seat.colour) for name, lane in app.table.players.items()] == [
        *people(app).items()
    ]
    assert people(app) == {"Ann": 6, "Ben": 1, "Cleo": 2}
    assert app.match == game((5, 6, 7))


@pytest.mark.parametrize("where", ["standings", "sheet"])
def test_after_a_match_a_click_on_a_name_renames_it_everywhere(launch, where):
    app = launch(records=[finished(TYPO)])
    app.press("Esc")
    result = app.area.result
    names = result.account.sheet.horizontalHeader()
    if where == "standings":
        rename_by_a_click(app, result.standings.lanes[0], QPoint(60, 30), "Ann")
    else:
        rename_by_a_click(app, names, QPoint(names.sectionPosition(1) + 9, 9), "Ann")
    app.answer("Rename")
    assert result.standings.lanes[0].seat.name == app.area.finale.evening.scores[0].name == "Ann"
    assert list(people(app)) == ["Ann", "Ben", "Cleo"]


def test_in_the_history_a_click_on_a_persons_name_on_the_sheet_renames_it(open_screen):
    app, screen = open_screen("Ctrl+Shift+H", [finished(TYPO) | {"computers": {"Ben": "Easy"}}])
    names = screen.account.sheet.horizontalHeader()
    QTest.mouseClick(names.viewport(), Qt.LeftButton, pos=QPoint(names.sectionPosition(2) + 9, 9))
    assert not QApplication.activePopupWidget()
    rename_by_a_click(app, names, QPoint(names.sectionPosition(1) + 9, 9), "Ann")
    app.answer("Rename")
    assert list(screen.account.sheet.figures.points) == ["Ann", "Ben", "Cleo"]


@pytest.mark.parametrize(
    ("answer", "after"),
    [
        ("The Same Person", {"Ann": 5, "Ben": 1, "Cleo": 2}),
        ("Someone Else", {"Ann": 0, "Ben": 1, "Cleo": 2, "Anm": 5}),
    ],
)
def test_typing_over_a_name_asks_whether_it_is_the_same_person(launch, answer, after):
    app = launch(records=[finished(TYPO, 5, 1, 2)])
    type_over(app, 0, "Ann")
    assert app.dialog.text().startswith("Is Ann the same person as Anm?")
    app.answer(answer)
    settle()
    assert (app.dialog, rules.phase(app.match), people(app)) == (None, "playing", after)


def test_a_typo_mended_into_a_known_person_takes_their_colour(launch):
    app = launch(records=[finished(["Ann", "Ben", "Cleo"], 6, 1, 2), finished(TYPO, 5, 1, 2)])
    type_over(app, 0, "Ann")
    assert app.dialog.text().endswith("This cannot be undone.")
    app.answer("The Same Person")
    settle()
    assert people(app) == app.record["colours"] == {"Ann": 6, "Ben": 1, "Cleo": 2}


def test_esc_leaves_the_question_open_and_everyone_as_they_were(launch):
    app = launch(records=[last := finished(TYPO)])
    type_over(app, 0, "Ann")
    app.press("Esc")
    assert isinstance(app.dialog, NameDialog)
    assert (app.record["id"], list(people(app))) == (last["id"], TYPO)


@pytest.mark.parametrize("name", ["ANM", "Dana"], ids=["only capitals", "they have met"])
def test_it_does_not_ask_when_the_answer_is_plain(launch, name):
    app = launch(records=[finished([*TYPO, "Dana"]), finished(TYPO)])
    type_over(app, 0, name)
    settle()
    assert (app.dialog, app.match["names"]) == (None, [name, "Ben", "Cleo"])


@pytest.mark.parametrize(
    ("keys", "seated"), [(["Return"], "an"), (["Down", "Down", "Return"], "Anna")]
)
def test_known_names_are_offered_and_one_enter_takes_what_stands_in_the_field(launch, keys, seated):
    app = launch(records=[finished(["Annika", "Anna", "Dan"]), finished(["Andy", "Ben", "Cleo"])])
    QTest.keyClicks(app.dialog.entry, "an")
    offers = app.dialog.entry.completer().popup()
    model = offers.model()
    assert [model.index(n, 0).data() for n in range(model.rowCount())] == ["Annika", "Anna"]
    for key in keys:
        QTest.keyClick(offers, Qt.Key[f"Key_{key}"])
    settle()
    assert (app.dialog.rows[3].player.name, app.dialog.entry.text()) == (seated, "")
    assert offers.isHidden()


@pytest.mark.parametrize("others", [["Ben", "Cleo", "Dana"], ["Ben", "Cleo"]])
def test_play_again_never_seats_a_forgotten_person(launch, others):
    app = launch(records=[finished(["Ann", *others])], pace=Pace(0, thinking=10**6, hold=0))
    app.press("Esc")
    app.window.autosave.edit(Forget("Ann"))
    settle()
    app.press("A")
    if len(others) == 3:
        assert (app.dialog, app.match["names"]) == (None, others)
    else:
        assert [row.player.name for row in app.dialog.rows if row.player] == others


def test_typing_over_the_name_that_an_empty_seat_suggests_renames_nobody(launch):
    app = launch(records=[finished(["Ann", "Ben", "Player 4"]), finished(TYPO)])
    click(app.dialog.rows[3].take)
    type_over(app, 3, "Dana")
    assert (app.dialog, app.match["names"]) == (None, [*TYPO, "Dana"])


def test_rename_completes_the_names_of_the_others(launch):
    app = launch(records=[finished(["Anna", "Ben", "Cleo"]), recorded(game((5, 6, 7), names=TYPO))])
    app.area.table.menu_wanted.emit("Anm", QPoint())
    (menu := QApplication.activePopupWidget()).actions()[-1].trigger()
    menu.close()
    settle()
    QTest.keyClicks(app.dialog.entry, "an")
    assert app.dialog.entry.completer().model().stringList() == ["Anna"]
