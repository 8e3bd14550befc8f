import csv
import re
import shutil
import sys
from collections import Counter
from datetime import date

import pytest
from PySide6.QtCore import QLocale, QRect, Qt
from PySide6.QtWidgets import QLabel, QLineEdit

from dicegui import rules
from dicegui.controller import Pace
from dicegui.history import costs, export
from dicegui.history.players import Player
from dicegui.history.summary import Tally
from dicegui.stats.careers import Career, MatchChoices
from dicegui.stats.habits import habits
from dicegui.strategy import by_the_book, chances, easy, expert, position_of, roll_up_to
from dicegui.strategy.book import rule_for
from dicegui.ui.screens.history import words
from dicegui.ui.screens.history.habits import _in_words
from dicegui.ui.screens.history.players import _cells
from dicegui.ui.screens.history.progress_chart import ProgressChart
from dicegui.ui.screens.practice.screen import PracticeScreen
from dicegui.ui.style import themes
from dicegui.ui.text.phrases import day
from tests.driver import click, rows_of, settle, shows
from tests.matches import choices_in, game, recorded
from tests.stats.simulated import played
from tests.stored import execute, locked, overwrite, practised
from tests.strokes import lettering

KEY = "Ctrl+Shift+S"


def match_of(*names, **more):
    """The first wins. The third rolls on 11 when behind, which is a mistake, and goes bust."""
    return recorded(game((12, 11, 11), "mm6", names=names or ["Ann", "Ben", "Cleo"]), **more)


def names(screen):
    return [row[0] for row in rows_of(screen.players)]


def chosen(screen):
    return screen.players.currentIndex().siblingAtColumn(0).data()


def test_the_empty_screen_says_what_will_appear(open_screen):
    _, screen = open_screen(KEY)
    assert screen.players.placeholder.startswith("No players yet.")
    assert screen.chart.placeholder.startswith("Select a player")
    assert not any(each.isVisible() for each in screen.card.habits.buttons)
    assert screen.note.isVisible()
    assert screen.note.text().endswith("Very easy choices are not counted.")
    assert screen.rename.isEnabled() is screen.forget.isEnabled() is False


def test_each_player_has_one_row(open_screen):
    long_match = recorded(played(3, easy))
    app, screen = open_screen(KEY, [match_of(), match_of(coached=["Ann"], Cleo="Easy")])
    assert [" | ".join(row) for row in rows_of(screen.players)] == [
        "Ann | Person | 2 | 2 | 1 | 2 of 2 | 0% | 100%",
        "Ben | Person | 2 | 0 | 0 | 0 of 2 | 0% | 100%",
        "Cleo | Easy computer | 1 | 0 | 0 | 0 of 1 | 100% | 0%",
        "Cleo | Person | 1 | 0 | 0 | 0 of 1 | 100% | 0%",
    ]
    headings = [screen.players.model().headerData(n, Qt.Horizontal) for n in range(8)]
    assert " | ".join(headings).replace("\n", " ") == (
        "Player | Plays as | Matches | Matches won or shared | Matches with hints"
        " | Games won or shared | Games gone bust | Best choices"
    )
    app.press("Shift+Down")
    assert screen.rename.isEnabled() is screen.forget.isEnabled() is False
    app.press("Down")
    assert screen.rename.isEnabled() is screen.forget.isEnabled() is False
    assert "computer" in screen.card.verdict.text()
    assert screen.chart.accessibleName().count(": 0%.") == 1
    assert screen.card.scores.isHidden()
    app.window.autosave.keep(long_match)
    settle()
    games = rules.game_number(long_match["match"])
    assert games > 1
    ann = rows_of(screen.players)[0]
    assert (ann[2], ann[5].split(" of ")[1]) == ("3", str(games + 2))
    assert screen.players.currentIndex().siblingAtColumn(1).data() == "Easy computer"


def test_a_row_has_its_players_colour_and_their_share_of_all_games(open_screen):
    record = recorded(game((12, 11, 11), "mm6", start_points=4))
    record["colours"] = {"Ann": 7, "Ben": 1, "Cleo": 2}
    grid = open_screen(
        KEY,
        [record, recorded(game((12, 11, 11), "mmm")), match_of() | {"colours": record["colours"]}],
    )[1].players
    assert rows_of(grid)[2][6] == "67%"
    for column in 0, 7:
        cell = grid.visualRect(grid.model().index(0, column))
        assert shows(grid.viewport(), themes.current().players[7], cell)


def test_the_order_is_remembered(open_screen):
    app, screen = open_screen(KEY, [match_of("Zack", "Łucja", "Álvaro")])
    assert names(screen) == ["Álvaro", "Łucja", "Zack"]
    app.press("Ctrl+4")
    assert screen.status.text() == "Sorted by Matches won or shared, descending."
    assert names(open_screen(KEY)[1])[0] == "Zack"
    assert open_screen("Ctrl+Shift+H")[1].matches.sorting == (0, True)


def test_each_cell_sorts_by_the_number_that_it_shows():
    assert _cells(Career(Player("Ann", None, 6), Tally(9, 4, 3, 20, 7, 5, 50, 10)))[2:] == [
        *[(9, "9", None), (4, "4", None), (3, "3", None)],
        *[(7, "7 of 20", None), (0.25, "25%", None), (0.8, "80%", 6)],
    ]
    assert _cells(Career(Player("Ann"), Tally()))[6:] == [(-1, "\N{EN DASH}", None)] * 2


def test_a_person_is_selected_first_and_damage_is_told(open_screen, store, home):
    records = [match_of(), match_of(), match_of("Abe", "Zack", "Cleo", Abe="Easy")]
    app, screen = open_screen(KEY, records)
    assert chosen(screen) == "Zack"
    execute(store.path, "UPDATE entries SET costs = '[]' WHERE rowid < 3")
    app.listen()
    app.window.autosave.changed.emit("")
    settle()
    told = "Left out, but not deleted: 2 damaged records."
    assert (screen.note.text().endswith(told), app.said.count(told)) == (True, 1)
    for button, name in (screen.export, "moves"), (screen.export_results, "results"):
        click(button)
        assert app.dialog.findChild(QLineEdit).text() == f"dice-blackjack-{name}.csv"
        app.save_as(home / name)
        assert screen.status.text() == f"Saved as {name}.csv\n{told}"
    dice = app.front.open("dice")
    settle()
    assert (dice.note.text(), dice.note.isVisible()) == (told, True)


@pytest.mark.parametrize("part", ["matches", "players", "dice"])
def test_a_history_that_cannot_be_read_says_why_and_shows_nothing(open_screen, store, part):
    app, _ = open_screen(KEY, [match_of()])
    screen = app.front.open(part)
    settle()
    with locked(store.path):
        app.window.autosave.changed.emit("")
        settle()
    told = screen.verdict.text() if part == "dice" else getattr(screen, part).placeholder
    assert told == "The history cannot be read just now."
    assert "locked" in screen.status.text()
    assert part != "players" or screen.card.text() == screen.chart.title == ""


def test_players_sort_by_the_matches_that_they_played(open_screen):
    app, screen = open_screen(KEY, [match_of("Ann", "Ben", "Zack"), match_of("Eli", "Fay", "Zack")])
    app.press("Ctrl+3")
    assert rows_of(screen.players)[0][:4] == ["Zack", "Person", "2", "0"]


def test_the_running_match_counts_only_once_its_last_die_has_landed(resume):
    app = resume(game((12, 11, 11), "mm"), "6", pace=Pace(60_000, 0, 0))
    app.press("R", KEY)
    assert {row[2] for row in rows_of(app.screen.players)} == {"0"}
    assert "in progress is not counted" in app.screen.note.text()


# Habits and progress


def test_a_habit_has_both_counts_and_a_button_that_practises_it(open_screen):
    right = recorded(game((12, 11, 11), "mmm"))
    app, screen = open_screen(KEY, [right, match_of(), match_of()])
    app.press("Down", "Down")
    assert screen.card.habits.labels[0].text().startswith("No bad habits")
    assert not screen.card.habits.buttons[0].isVisible()
    app.window.autosave.keep(match_of())
    settle()
    assert screen.card.habits.labels[0].text() == (
        "A bad habit: choosing Roll on a total of 11. That broke rule 1 in 3 out of 4 choices. "
        "Rule 1: Roll on 9 or less, and on 10 if another total beats yours; otherwise miss."
    )
    assert screen.card.habits.labels[0].text() in screen.chart.accessibleName()
    assert [each.isVisible() for each in screen.card.habits.buttons] == [True, False]
    assert (
        screen.card.habits.buttons[0].accessibleDescription() == screen.card.habits.labels[0].text()
    )
    wanted = []
    screen.card.habits.practice_wanted.connect(lambda *asked: wanted.append(asked))
    click(screen.card.habits.buttons[0])
    assert wanted == [("Cleo", [position_of(game((12, 11, 11), "mm"))] * 3)]
    assert isinstance(app.screen, PracticeScreen)


def test_each_button_practises_its_own_habit(open_screen):
    _, screen = open_screen(KEY, [recorded(played(seed, easy)) for seed in range(40)])
    wanted = []
    screen.card.habits.practice_wanted.disconnect()
    screen.card.habits.practice_wanted.connect(lambda name, positions: wanted.append(positions))
    for label, button in zip(screen.card.habits.labels, screen.card.habits.buttons, strict=True):
        click(button)
        assert wanted[-1]
        assert button.accessibleDescription() == label.text()
        for position in wanted[-1]:
            both = chances(position)
            assert both["roll"] > both["miss"]
            assert f"Rule {rule_for(position)}:" in label.text()


def test_a_computer_has_habits_but_cannot_practise(open_screen):
    app, screen = open_screen(KEY, [match_of(Cleo="Easy") for _ in range(3)])
    app.press("End")
    assert screen.card.habits.labels[0].text().startswith("A bad habit")
    assert not screen.card.habits.buttons[0].isVisible()


@pytest.mark.parametrize("limit", [7, 11])
def test_every_habit_sentence_is_true_by_the_rules_and_the_solver(limit):
    matches = [played(seed, roll_up_to(limit)) for seed in range(60)]
    right, wrong = Counter(), Counter()
    for match in matches:
        for before in choices_in(match):
            if rules.turn(before) == "Ann":
                position, choice = position_of(before), match["moves"][len(before["moves"])]["kind"]
                both = chances(position)
                case = rule_for(position), by_the_book(position), position.total
                is_mistake = both[choice] < max(both.values()) - 1e-9
                if is_mistake != (choice == by_the_book(position)):
                    (wrong if is_mistake else right)[case] += 1
    found = habits(
        each
        for record in map(recorded, matches)
        for each in costs.choices(record, costs.solve(record))
        if each.player == "Ann"
    )
    pattern = (
        r"A bad habit: choosing (\w+) on a total of (.*?)\. .* (\d+) out of (\d+) .* Rule (\d): .*"
    )
    assert len(found) > 1
    for each in found:
        choice, totals, mistakes, cases, rule = re.fullmatch(pattern, _in_words(each)).groups()
        best = {"Roll": "miss", "Miss": "roll"}[choice]
        kinds = [(int(rule), best, int(total)) for total in re.findall(r"\d+", totals)]
        assert set(kinds) == {kind for kind in wrong if kind[:2] == (int(rule), best)}
        assert int(mistakes) == sum(wrong[kind] for kind in kinds) >= 3
        assert int(cases) == int(mistakes) + sum(right[kind] for kind in kinds)


def test_progress_is_told_only_to_the_one_who_made_it_beside_their_scores(open_screen):
    records = [recorded(played(seed, easy if seed < 12 else expert)) for seed in range(24)]
    app, screen = open_screen(KEY, records)
    for right, wrong in [*((n, 10 - n) for n in range(3, 10)), (1, 0)]:
        app.window.autosave.keep(practised("ann", *[True] * right, *[False] * wrong))
    settle()
    assert screen.card.verdict.text() == "Ann is getting better!"
    assert re.match(r"Best choices rose from [1-5]\d% to 100%", screen.card.details.text())
    assert screen.card.scores.text() == "Latest practice scores, out of 10: 5, 6, 7, 8 and 9."
    app.press("Down")
    assert screen.card.verdict.text() == "It is too early to tell whether Ben is getting better."
    assert screen.card.scores.text() == "No practice scores yet."
    assert "Ben" in screen.chart.caption


def test_the_chart_rises_from_left_to_right_for_a_player_who_improves(qtbot):
    qtbot.addWidget(chart := ProgressChart())
    chart.resize(600, 400)
    mistakes = enumerate([5, 3, 0, 1], start=1)
    series = [MatchChoices(date(2026, 1, n), 5, wrong, 0.1) for n, wrong in mistakes]
    chart.show_progress(Player("Ann", None, 5), series)
    plot = chart.plot(chart.area(), chart.text_size())

    def has_line(across, up):
        x, y = plot.left() + plot.width() * across, plot.bottom() - plot.height() * up
        return shows(chart, themes.current().players[5], QRect(int(x) - 12, int(y) - 12, 24, 24))

    assert [has_line(*at) for at in [(0.25, 0.2), (0.5, 0.55), (0.75, 0.9)]] == [True] * 3
    assert [has_line(0.25, 0.8), has_line(0.75, 0.1)] == [False] * 2
    first, last = day(series[0].day), day(series[-1].day)
    assert chart.accessibleName() == f"Best choices over time. From {first} to {last}: 20%, 90%."
    assert chart.caption.startswith("Ann, in 4 matches, with the oldest on the left.")
    ink = {each.words: each.ink for each in lettering(chart)}
    assert ink[first].left() == pytest.approx(plot.left(), abs=3)
    assert ink[last].right() == pytest.approx(plot.right(), abs=3)
    chart.show_progress(Player("Ann", None, 5), series[1:2])
    assert has_line(0.5, 0.4)  # which is a single dot
    chart.show_progress(Player("Ann", None, 5), [])
    assert chart.placeholder == "There are no choices to show yet."
    chart.show_progress(Player("Ann", None, 5), series)
    chart.resize(150, 400)
    ink = {each.words: each.ink for each in lettering(chart)}
    assert ink[first].right() < ink[last].left()
    chart.show_progress(Player("Ann", None, 5), series[:1])
    assert [each.words for each in lettering(chart)].count(first) == 1


def test_a_round_of_practice_that_is_left_has_no_score():
    assert words.practice_scores([practised("Ann", *[True] * 9)]) == "No practice scores yet."


# Edits


def test_renaming_asks_first_and_keeps_the_person_selected(open_screen):
    app, screen = open_screen(KEY, [match_of(), match_of()])
    app.press("Down")
    app.answer("Rename…")
    assert app.dialog.entry.selectedText() == "Ben"
    assert app.dialog.entry.accessibleName() == "What should Ben be called?"
    app.dialog.entry.setText("Zed")
    app.answer("Keep the Old Name")
    assert not app.dialog
    click(screen.rename)
    app.enter_names("  <b>Zed ")
    assert app.dialog.text() == "Rename Ben to <b>Zed? This changes the name in 2 matches."
    app.answer("Keep the Old Name")
    assert names(screen) == ["Ann", "Ben", "Cleo"]
    click(screen.rename)
    app.dialog.entry.setText("Zed")
    app.answer("Rename…")
    app.answer("Rename")
    assert (names(screen), chosen(screen)) == (["Ann", "Cleo", "Zed"], "Zed")
    assert screen.status.text() == "Ben is now called Zed."


@pytest.mark.parametrize(("typed", "why"), [("W" * 200, "too long"), ("(?)", "forgotten")], ids=len)
def test_a_name_that_cannot_be_is_refused_and_stays_to_be_mended(open_screen, typed, why):
    app, _ = open_screen(KEY, [match_of()])
    app.answer("Rename…")
    app.listen()
    app.enter_names(typed)
    assert why in app.dialog.problem.text() == app.said[-1]
    assert app.dialog.entry.text() == typed
    app.press("Backspace")
    assert app.dialog.problem.text() == ""
    app.enter_names("Ann")
    assert not app.dialog


def test_nobody_can_sit_down_under_the_name_of_a_forgotten_person(launch):
    app = launch()
    app.enter_names("(?)")
    assert "forgotten" in app.dialog.message.text()


def test_a_name_that_exists_offers_to_merge(open_screen):
    app, screen = open_screen(KEY, [match_of(), match_of(), match_of("Anne", "Ben", "Cleo")])
    app.answer("Rename…")
    app.enter_names("ANN")
    assert app.dialog.text() == (
        "Are Anne and Ann the same person? Merging changes Anne to Ann in 1 match, "
        "and adds their results together. This cannot be undone."
    )
    assert app.dialog.defaultButton().text() == "&Keep Apart"
    app.answer("Merge Them")
    assert rows_of(screen.players)[0][:4] == ["Ann", "Person", "3", "3"]
    assert names(screen) == ["Ann", "Ben", "Cleo"]


def test_two_who_sat_together_are_not_merged(open_screen):
    app, screen = open_screen(KEY, [match_of("Ann", "Eli", "Cleo"), match_of()])
    app.answer("Rename…")
    app.enter_names("Ben")
    assert app.dialog.text().startswith("Ann and Ben sat at the same table in 1 match.")
    app.press("Return")
    assert names(screen) == ["Ann", "Ben", "Cleo", "Eli"]


def test_forgetting_asks_first_and_leaves_the_others_as_they_were(open_screen, store):
    app, screen = open_screen(KEY, [match_of("Abe", "Annabel", "Cleo") for _ in range(2)])
    others = rows_of(screen.players)[::2]
    app.press("Down")
    click(screen.forget)
    assert app.dialog.text().startswith("Forget Annabel?")
    assert app.dialog.text().endswith("This cannot be undone.")
    assert "in 2 matches" in app.dialog.text()
    assert "damaged" not in app.dialog.text()
    app.press("Return")
    (aside := store.path.with_name("history-damaged-1.sqlite")).write_bytes(b"Annabel")
    click(screen.forget)
    assert "Damaged files and records that Dice Blackjack has kept will be" in app.dialog.text()
    app.answer("Forget")
    assert rows_of(screen.players) == others
    assert screen.status.text() == "This person is no longer in the history."
    assert not aside.exists()
    assert b"Annabel" not in store.path.read_bytes()


# Damage and exports


@pytest.mark.parametrize("part", ["matches", "players", "dice"])
def test_a_screen_that_finds_damage_works_once_the_rescue_is_done(open_screen, store, part):
    app, _ = open_screen(KEY, [match_of()])
    overwrite(store.path, 0, b"junk" * 4)
    screen = app.front.open(part)
    app.window.autosave.changed.emit("")
    settle()
    settle()
    assert "1 match rescued" in screen.status.text()
    assert sum(screen.chart.counts) == 7 if part == "dice" else rows_of(getattr(screen, part))


@pytest.mark.parametrize("moment", ["before", "during"])
def test_an_export_of_a_history_that_is_deleted_says_so_and_keeps_the_old_file(
    open_screen, home, tmp_path, monkeypatch, moment
):
    def moves(record, of=export._moves):
        shutil.rmtree(home, ignore_errors=True)
        return of(record)

    if (moment, sys.platform) == ("during", "win32"):
        pytest.skip("Windows deletes no file that is open")
    app, screen = open_screen(KEY, [match_of() for _ in range(3)])
    (file := tmp_path / "moves.csv").write_text("the old one")
    monkeypatch.setattr(export, "_moves", moves)
    click(screen.export)
    if moment == "before":
        screen._watch.stop()  # which would notice first, and show the history as it is now
        shutil.rmtree(home)
    app.save_as(tmp_path / "moves")
    app.answer("Replace")
    assert "The history file was deleted" in app.dialog.text()
    assert (file.read_text(), screen.status.text()) == ("the old one", "")


def test_the_results_tell_who_won(open_screen, home):
    app, screen = open_screen(KEY, [match_of()])
    click(screen.export_results)
    app.save_as(home / "results.csv")
    rows = csv.DictReader((home / "results.csv").read_text("utf-8-sig").splitlines())
    assert [row["player"] for row in rows if row["won_match"] == "yes"] == ["Ann"]


@pytest.mark.parametrize(("desktop", "mark"), [("en_GB", ","), ("de_DE", ";")])
def test_the_export_is_utf_8_that_excel_recognises(open_screen, home, monkeypatch, desktop, mark):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(desktop))
    app, screen = open_screen(KEY, [recorded(game((5, 6, 7), names=["Zoë 李", "=1+1", "مريم"]))])
    click(screen.export)
    app.save_as(home / "moves.csv")
    written = (home / "moves.csv").read_bytes().decode()
    assert written.startswith(f'\ufeff"match"{mark}')
    players = [line.split(mark)[3] for line in written.split("\r\n")[1:-1]]
    assert players == ['"Zoë 李"', '"\'=1+1"', '"مريم"']


def test_the_rename_dialog_grows_for_words_that_wrap(open_screen):
    app, screen = open_screen(KEY, [match_of()])
    click(screen.rename)
    app.dialog.problem.setText("A long reason. " * 20)
    settle()
    for label in app.dialog.findChildren(QLabel):
        assert label.height() >= label.heightForWidth(label.width())


def test_the_case_of_a_name_can_be_changed(open_screen):
    app, _ = open_screen(KEY, [match_of()])
    app.answer("Rename…")
    app.enter_names("ANN")
    assert app.dialog.text().startswith("Rename Ann to ANN?")
