import csv
import re

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from dicegui import simulation
from dicegui.strategy import by_the_book, casual, easy, expert, roll_up_to
from dicegui.ui.screens.lab import words
from tests.driver import click, settle, wait_until
from tests.matches import game
from tests.tour.lab import add, play


def export(app, button, path):
    click(button)
    assert app.dialog.findChild(QLineEdit).text() == f"dice-blackjack-{path.name}"
    app.save_as(path)
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def start_a_long_one(lab, page):
    lab.tabs.setCurrentWidget(page)
    page.matches.setCurrentText("1,000,000 matches")
    lab.start.click()
    wait_until(lambda: page.chart.title)


def test_a_run_by_keys_is_spoken_once_and_stores_nothing(opened):
    app, lab = opened
    tabs = [(lab.tabs.tabText(n), lab.tabs.widget(n)) for n in range(3)]
    assert dict(tabs) == {
        "One Table": lab.table,
        "Tournament": lab.tournament,
        "Your Strategies": lab.strategies,
    }
    assert (lab.help_page, lab.focusWidget()) == ("lab", lab.table.seats[0])
    assert [box.accessibleName() for box in lab.table.seats] == [f"Player {n}" for n in range(1, 6)]
    assert "Choose one for each seat" in lab.table.chart.placeholder
    assert "In a tournament" in lab.tournament.chart.placeholder
    assert (lab.tournament.matches.value(), lab.tournament.points.value()) == (100_000, 2)
    assert [lab.table.matches.itemText(n) for n in range(5)] == [
        f"{10**power:,} matches" for power in range(2, 7)
    ]
    assert lab.table.verdict.isHidden()
    lab.report("Old news")
    app.said.clear()
    QTest.keyClick(lab.window().windowHandle(), Qt.Key.Key_Return)
    wait_until(lambda: app.said)
    assert (lab.table.verdict.isVisible(), lab.status.text()) == (True, "")
    assert lab.focusWidget() is lab.start
    assert lab.table.note.text().endswith(words.how_to_read())
    assert (
        lab.table.verdict.text() == "“Roll up to 9” is really ahead. Luck seldom gives such a lead."
    )
    (told,) = app.said
    result = simulation.run(map(roll_up_to, (8, 9, 10)), 10_000, seed=1)
    share, margin, busts = result.shares[2], result.margins[2], result.bust_rates[2]
    assert told.startswith(lab.table.verdict.text())
    assert f"Roll up to 10, {share:.1%} ± {margin:.1%}, bust in {busts:.0%} of games." in told
    assert f"10,000 of 10,000. Games in a match, on average: {result.games_per_match:.2f}." in told
    assert f"{result.games_per_match:.2f}" in lab.table.note.text()
    assert app.window.autosave.history.store.contents().matches == []


@pytest.mark.parametrize(
    ("seats", "strategies", "points"),
    [
        (["Expert computer", "Easy computer", "Casual computer"], [expert, easy, casual], 2),
        (["The book", "Ann", "The book"], [by_the_book, roll_up_to(8, 11), by_the_book], 4),
        (
            ["Roll up to 12", "Ann", "Roll up to 7", "Empty seat", "Ann"],
            [roll_up_to(12), roll_up_to(8, behind=11), roll_up_to(7), roll_up_to(8, behind=11)],
            6,
        ),
    ],
)
def test_it_plays_who_is_seated_from_the_points_chosen(opened, seats, strategies, points):
    _, lab = opened
    add(lab, "Ann 8 11")
    for box, text in zip(lab.table.seats, seats, strict=False):
        box.setCurrentText(text)
    lab.table.points.setCurrentText(f"Start with {points} points")
    play(lab, lab.table, 100)
    assert lab.table.curve[-1].shares == simulation.run(strategies, 100, 1, points).shares
    assert f"100 of 100. Every match started from {points} points." in lab.table.chart.caption
    told = "“Ann” rolls up to 8, and up to 11 when behind."
    assert lab.table.chart.caption.count(told) == ("Ann" in seats)


def test_three_seats_are_always_taken_and_no_limit_is_below_7(opened):
    _, lab = opened
    offered = [[box.itemText(n) for n in range(box.count())] for box in lab.table.seats]
    limits = [f"Roll up to {limit}" for limit in range(7, 13)]
    ready_made = [*limits, "The book", "Easy computer", "Casual computer", "Expert computer"]
    assert offered == [ready_made] * 3 + [["Empty seat", *ready_made]] * 2


@pytest.mark.parametrize(
    ("field", "others"),
    [
        ("Your strategies", []),
        ("Yours and the computers", [easy, casual, expert]),
        ("All strategies", [*map(roll_up_to, range(7, 13)), by_the_book, easy, casual, expert]),
    ],
)
def test_a_tournament_plays_the_field_chosen(opened, field, others):
    app, lab = opened
    add(lab, "A 7 12", "B 9 10", "C 11 8", "D 12 12")
    lab.tournament.field.setCurrentText(field)
    lab.tournament.points.setCurrentText("Start with 4 points")
    play(lab, lab.tournament, 100)
    own = [roll_up_to(*limits) for limits in [(7, 12), (9, 10), (11, 8), (12, 12)]]
    result = simulation.tournament([*own, *others], 100, 1, 4)
    assert lab.tournament.curve[-1].shares == result.shares
    assert app.said[-1].startswith(lab.tournament.verdict.text())
    assert lab.table.curve == []
    assert "Luck can move a strategy" in lab.tournament.note.text()
    assert "Luck can move a strategy" in lab.tournament.chart.caption
    assert "rolls up to" not in lab.tournament.chart.caption


@pytest.mark.parametrize(
    ("count", "sizes"), [(0, [3, 10]), (3, [3, 6, 13]), (32, [32, 35]), (40, [40])]
)
def test_only_tournaments_of_3_to_40_are_offered(opened, count, sizes):
    _, lab = opened
    add(lab, *(f"Team {number}" for number in range(count)))
    page, offered = lab.tournament, []
    assert len(page.entrants()) == (count or 10)
    for index in range(page.field.count()):
        page.field.setCurrentIndex(index)
        offered.append(len(page.entrants()))
    assert offered == sizes


@pytest.mark.parametrize(
    ("seated", "matches", "told"),
    [
        ([12, 9, 12], 29, "Too few matches to tell which strategy is best."),
        ([9, 9, 9], 1000, "“Roll up to 9 (2)” came first, but that could be luck."),
        ([12, 12, 9], 100, "“Roll up to 9” is really ahead. Luck seldom gives such a lead."),
    ],
)
def test_the_verdict_says_whether_the_lead_is_real(qapp, seated, matches, told):
    *_, last = simulation.run_in_steps(map(roll_up_to, seated), matches, 1, 2)
    assert words.verdict(last, words.names(seated)) == told


def test_a_tie_is_no_win(qapp):
    *_, last = simulation.run_in_steps(map(roll_up_to, [8, 9, 10]), 100, 2, 2)
    assert last.shares[1] == pytest.approx(last.shares[2])
    assert words.verdict(last, ["A", "B", "C"]) == "First place is shared. Try more matches."


def test_the_exports_describe_the_run_and_not_later_choices(opened, home):
    app, lab = opened
    assert (lab.export.isEnabled(), lab.export_curve.isEnabled()) == (False, False)
    add(lab, "=1+1 9 10")
    lab.table.seats[3].setCurrentText("=1+1")
    lab.table.seats[4].setCurrentText("Casual computer")
    lab.table.points.set_value(4)
    play(lab, lab.table, 1000)
    lab.table.seats[0].setCurrentText("Easy computer")
    lab.table.points.set_value(2)
    result = simulation.run([*map(roll_up_to, (8, 9, 10)), roll_up_to(9, 10), casual], 1000, 1, 4)

    rows = export(app, lab.export, home / "lab.csv")
    assert [row["strategy"] for row in rows[2:]] == ["Roll up to 10", "'=1+1", "Casual"]
    assert list(rows[1].items()) == [
        *[("seat", "2"), ("strategy", "Roll up to 9"), ("start_points", "4"), ("matches", "1000")],
        ("share", f"{result.shares[1]:.6f}"),
        ("margin", f"{result.margins[1]:.6f}"),
        ("bust_rate", f"{result.bust_rates[1]:.6f}"),
        ("games_per_match", f"{result.games_per_match:.6f}"),
    ]

    curve = export(app, lab.export_curve, home / "lab-curve.csv")
    counts = [int(row["matches"]) for row in curve[::5]]
    assert (curve[-5:], counts[0], counts) == (rows, 1, sorted(set(counts)))
    assert 15 < len(counts) < 35


def test_a_pupil_is_told_apart_from_a_ready_made_strategy_of_the_same_name(opened, home):
    app, lab = opened
    pupils = ["Expert", "easy computer", "Roll up to 9", "The Book"]
    add(lab, *(f"{name}\t8\t11" for name in pupils))
    box = lab.table.seats[0]
    assert [box.itemText(n) for n in range(4)] == [f"{name} (yours)" for name in pupils]
    lab.tournament.field.setCurrentText("All strategies")
    play(lab, lab.tournament, 100)
    assert ": Expert (yours), " in lab.tournament.chart.accessibleName()
    rows = export(app, lab.export, home / "tournament.csv")
    limits = {row["strategy"]: row["limit"] for row in rows}
    assert len({name.lower() for name in limits}) == 14
    assert (limits["Expert (yours)"], limits["Expert"], limits["The book"]) == ("8", "", "")


@pytest.mark.parametrize("key", ["Ctrl+Tab", "Ctrl+Shift+Backtab"])
def test_ctrl_tab_goes_round_every_page_of_the_window(opened, key):
    app, lab = opened
    seen = []
    for _ in range(10):
        app.press(key)
        seen.append(lab.tabs.currentIndex() if app.screen is lab else app.front.part)
    forwards, backwards = [1, 2, "what_if", "practice", 0], ["practice", "what_if", 2, 1, 0]
    assert seen == 2 * (forwards if key == "Ctrl+Tab" else backwards)


def test_ctrl_tab_turns_the_page_wherever_the_focus_is(opened):
    app, lab = opened
    add(lab, "Title", "Ann 8 9")
    page = lab.strategies
    for start, widgets, end in (
        (0, [lab.start, lab.tabs.tabBar(), lab.table.points], 1),
        (2, [page.name, page.list, page.problems.rows, page.bar.box, page.undo], 1),
    ):
        for widget in widgets:
            lab.tabs.setCurrentIndex(start)
            widget.setFocus()
            app.press("Ctrl+Tab" if start < end else "Ctrl+Shift+Backtab")
            assert (app.screen, lab.tabs.currentIndex()) == (lab, end)


def test_a_tournaments_export_is_its_ranking(opened, home):
    app, lab = opened
    add(lab, "Low 7 8", "Bold 9 10", "Wild 12 11")
    lab.tournament.field.setCurrentText("Yours and the computers")
    play(lab, lab.tournament, 1000)
    rows, end = export(app, lab.export, home / "tournament.csv"), lab.tournament.curve[-1]
    assert [row["place"] for row in rows] == list("123456")
    assert [row["share"] for row in rows] == [f"{each:.6f}" for each in sorted(end.shares)[::-1]]
    assert sum(int(row["matches_played"]) for row in rows) == 3000
    by_name = {row["strategy"]: row for row in rows}
    columns = [
        "limit",
        "limit_behind",
        "matches",
        "margin",
        "bust_rate",
        "best_place",
        "worst_place",
    ]
    assert [by_name["Bold"][column] for column in columns] == [
        *("9", "10", "1000", f"{end.margins[1]:.6f}", f"{end.bust_rates[1]:.6f}"),
        *map(str, end.possible_places[1]),
    ]
    assert by_name["Expert"]["limit"] == ""
    bold = by_name["Bold"]
    assert (bold["start_points"], bold["matches_played"]) == ("2", str(end.matches_of[1]))
    assert bold["games_per_match"] == f"{end.games_per_match:.6f}"
    for name, index in ("Low", 0), ("Wild", 2), ("Easy", 3), ("Expert", 5):
        places = by_name[name]["best_place"], by_name[name]["worst_place"]
        assert tuple(map(int, places)) == end.possible_places[index]
    assert len(export(app, lab.export_curve, home / "tournament-curve.csv")) > 60


@pytest.mark.parametrize("name", ["table", "tournament"])
def test_it_is_live_and_stop_keeps_what_was_played(opened, name):
    app, lab = opened
    start_a_long_one(lab, page := getattr(lab, name))
    first = page.verdict.text()
    wait_until(lambda: page.verdict.text() != first)
    assert (lab.start.text(), app.said, lab.export.isEnabled()) == ("&Stop", [], False)
    assert re.fullmatch(r"Matches played: [\d,]+ of 1,000,000\.", page.verdict.text())
    assert page.note.text().endswith(words.how_to_read())
    lab.tabs.setCurrentWidget(lab.strategies)
    assert lab.start.isVisible()
    lab.start.click()
    stopped_at = page.curve[-1].matches
    settle()
    assert page.curve[-1].matches == stopped_at < 1_000_000
    assert f"{stopped_at:,} of 1,000,000" in page.note.text()
    assert not lab.start.isVisible()
    assert lab.export.isVisible() is lab.export_curve.isVisible() is False
    lab.tabs.setCurrentWidget(page)
    assert (lab.start.text(), len(app.said), lab.export.isEnabled()) == ("&Start", 1, True)
    play(lab, page, 100)
    assert page.curve[-1].matches == 100


def test_a_run_can_be_stopped_before_its_first_match(opened):
    app, lab = opened
    play(lab, lab.table, 100)
    lab.start.click()
    assert (lab.table.chart.title, lab.table.note.text()) == ("", "")
    lab.start.click()
    assert (app.said[-1], lab.export.isEnabled()) == ("Matches played: 0 of 100.", False)
    assert "press Start" in lab.table.chart.placeholder


def test_closing_stops_a_run_and_keeps_both_results(opened):
    app, lab = opened
    play(lab, lab.tournament, 100)
    ranking = lab.tournament.chart.accessibleName()
    start_a_long_one(lab, lab.table)
    lab.window().close()
    wait_until(lambda: not lab.is_playing)
    app.press("Ctrl+Shift+L")
    assert app.screen is lab
    assert 0 < lab.table.curve[-1].matches < 1_000_000
    assert (lab.tournament.chart.accessibleName(), lab.export.isEnabled()) == (ranking, True)


def test_a_match_can_be_played_during_a_run(resume):
    app = resume(game((5, 6, 7)))
    app.press("Ctrl+Shift+L")
    start_a_long_one(lab := app.screen, lab.table)
    app.go_to(app.window)
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_M)
    wait_until(lambda: len(app.match["moves"]) == 2)
    assert lab.is_playing


def test_a_held_enter_starts_and_does_not_stop(opened):
    _, lab = opened
    start_a_long_one(lab, lab.table)
    repeat = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.NoModifier, autorep=True)
    QApplication.sendEvent(lab.start, repeat)
    assert lab.is_playing
