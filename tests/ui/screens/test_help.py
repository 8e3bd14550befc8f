import re
import sys

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtTest import QTest

from dicegui import __version__
from dicegui.ui.screens.help import manual
from tests.driver import click, settle
from tests.matches import game


def test_f1_shows_the_rules_and_their_picture_at_the_windows_width(launch):
    app = launch()
    app.press("Esc", "F1")
    app.front.resize(490, 738)
    settle()
    assert "Get as close to 13" in app.screen.page.toPlainText()
    assert "rules.png" in app.screen.page.toHtml()
    picture = app.screen.page.document().resource(QTextDocument.ImageResource, QUrl("rules.png"))
    assert 0.8 < picture.width() / app.screen.page.width() < 1
    assert app.screen.note.isHidden()
    assert app.front.focusWidget() is app.screen.page
    assert app.screen.page.horizontalScrollBar().maximum() == 0


def test_f1_also_works_beside_the_name_dialog(launch):
    app = launch()
    names = app.dialog
    app.press("F1")
    app.screen.contents.setFocus()
    app.press("Down")
    assert app.screen.page.toPlainText().startswith("At the Table")
    app.press("Esc")
    assert app.front is names


def test_every_link_in_the_manual_opens_a_page_of_it(open_screen):
    _, screen = open_screen("F1")
    waiting, seen = [manual.path_of(name) for name in manual.PAGES], set()
    while waiting:
        seen.add(path := waiting.pop())
        for link in re.findall(r"\]\(([^)#]+\.md)", path.read_text(encoding="utf-8")):
            if (target := (path.parent / link).resolve()) not in {*seen, *waiting}:
                waiting.append(target)
                screen.page.anchorClicked.emit(QUrl(link))
                assert screen.page.path == target
    assert manual.DOCS / "python.md" in seen
    screen.page.anchorClicked.emit(QUrl("en/rules.md"))
    assert (screen.contents.currentText(), screen.page.path.stem) == ("How to Play", "rules")


def test_the_manual_stays_where_it_was_left(open_screen, launch):
    app, screen = open_screen("F1")
    screen.contents.setCurrentText("A Lesson for a Class")
    screen.page.verticalScrollBar().setValue(50)
    app.press("F1", "Esc")
    app.menus.manual.trigger()
    assert (screen.page.path.stem, screen.page.verticalScrollBar().value()) == ("lesson", 50)
    app = launch()
    app.menus.manual.trigger()
    settle()
    assert app.screen.page.toPlainText().startswith("A Lesson")


def test_resizing_keeps_the_place_in_a_page_with_a_picture(open_screen):
    app, screen = open_screen("F1")
    app.front.resize(490, 560)
    settle()
    bar = screen.page.verticalScrollBar()
    bar.setValue(bar.maximum())
    app.front.resize(470, 560)
    settle()
    assert bar.value() > bar.maximum() * 0.8 > 0


def test_a_page_is_in_the_language_of_the_window_or_says_that_it_is_not(launch):
    app = launch(language="de")
    app.press("F1")
    assert ("Würfel" in app.screen.page.toPlainText(), app.screen.status.text()) == (True, "")
    app.screen.show_page("python")
    assert "Englisch" in app.screen.status.text()
    app.settings.language = "ar"
    app.press("F1")
    for page, direction in ("keys", Qt.RightToLeft), ("python", Qt.LeftToRight):
        app.screen.show_page(page)
        assert app.screen.page.document().begin().blockFormat().layoutDirection() == direction


def test_about_gives_the_version_and_the_licences(launch):
    app = launch()
    app.press("Esc")
    app.menus.about.trigger()
    settle()
    assert app.screen.note.text() == f"Dice Blackjack {__version__}"
    assert (app.screen.note.isVisible(), app.screen.page.path.name) == (True, "README.md")
    app.screen.contents.setCurrentText("LGPL-3.0")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in app.screen.page.toPlainText()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this menu")
def test_the_applications_menu_item_adds_mends_a_moved_entry_and_removes(launch, tmp_path):
    app, entry = launch(), tmp_path / "share" / "applications" / "dicegui.desktop"
    app.press("Esc")
    assert app.menus.desktop_entry.isVisible()
    assert app.menus.desktop_entry.text() == "&Add to Applications Menu"
    app.menus.desktop_entry.trigger()
    assert "is now in" in app.dialog.text()
    app.menus.desktop_entry.parent().aboutToShow.emit()
    assert app.menus.desktop_entry.text() == "&Remove from Applications Menu"
    written = entry.read_bytes()
    entry.write_bytes(written.replace(b'Exec="', b'Exec="/moved'))
    app.menus.desktop_entry.trigger()
    assert entry.read_bytes() == written
    app.menus.desktop_entry.trigger()
    assert not entry.exists()


def test_a_page_is_read_aloud_as_the_window_opens(open_screen):
    app, screen = open_screen("F1")
    app.listen()
    app.press("Esc")
    app.menus.keys.trigger()
    settle()
    assert (app.said[-1], screen.page.accessibleName()) == (screen.page.toPlainText(), "Keys")


def test_a_page_that_is_asked_for_is_read_aloud_once_also_if_help_was_open(open_screen):
    app, screen = open_screen("F1")
    app.listen()
    app.press("Ctrl+Shift+H")
    app.said.clear()
    app.press("F1")
    screen.page.anchorClicked.emit(QUrl("practice.md"))
    settle()
    assert [page.splitlines()[0] for page in app.said] == ["Matches", "Practice"]


def first_line_in_view(page):
    return page.cursorForPosition(QPoint(20, 8)).block().text()


@pytest.mark.parametrize(
    "item",
    ["Matches", "Players", "Dice", "What If", "Practice", "Strategy Lab", "Review This Match"],
)
def test_f1_opens_the_screens_own_page(resume, item):
    app = resume(game((12, 6, 7), "mmm", 8))
    app.press("Esc")
    app.choose(item)
    app.press("F1")
    assert first_line_in_view(app.screen.page) == app.screen.contents.currentText() == item


def test_a_page_comes_back_where_it_was_left(open_screen):
    _, screen = open_screen("F1")
    screen.show_page("lesson")
    screen.page.find("Answers", QTextDocument.FindCaseSensitively)
    screen.page.verticalScrollBar().setValue(700)
    screen.show_page("keys")
    assert first_line_in_view(screen.page) == "Keys"
    screen.show_page("lesson")
    assert screen.page.verticalScrollBar().value() == 700
    assert screen.page.textCursor().block().text() == "Answers"


def test_a_page_that_was_read_to_its_end_is_read_aloud_whole_again(open_screen):
    app, screen = open_screen("F1")
    app.listen()
    app.press("Ctrl+End", "Esc", "F1")
    assert (screen.page.textCursor().atEnd(), app.said[-1].splitlines()[0]) == (True, "How to Play")


def test_the_learn_menu_opens_the_lesson(launch):
    app = launch()
    app.press("Esc")
    app.choose("A Lesson for a Class")
    assert app.screen.is_on_lesson


def found(screen):
    return screen.page.path.stem, screen.page.textCursor().selectedText()


def test_find_goes_through_every_page_and_round_again(open_screen):
    app, screen = open_screen("F1")
    app.press("Ctrl+F")
    app.listen()
    QTest.keyClicks(app.front.focusWidget(), "  test A  die ")
    places = []
    for _ in range(4):
        app.press("Return")
        places.append(found(screen))
    assert places == [("dice", "Test a die"), ("lesson", "Test a die")] * 2
    assert app.said[-1].startswith("A Lesson for a Class\nRoll a real die 60 times")
    assert screen.page.viewport().rect().contains(screen.page.cursorRect())
    assert app.front.focusWidget() is screen.sought


def test_find_by_mouse_sees_through_bold_text_and_stays_put_without_a_find(open_screen):
    _, screen = open_screen("F1")
    screen.sought.setText("choose Roll to add")
    screen.page.moveCursor(QTextCursor.End)
    click(screen.find_next)
    assert found(screen) == ("rules", "choose Roll to add")
    screen.sought.setText("keys.md")
    click(screen.find_next)
    assert (screen.status.text(), found(screen)[0]) == ("No page has “keys.md”.", "rules")


def test_tab_goes_from_top_to_bottom(open_screen):
    app, screen = open_screen("F1")
    screen.contents.setFocus()
    for widget in screen.sought, screen.find_next, screen.page:
        app.press("Tab")
        assert app.front.focusWidget() is widget


@pytest.mark.parametrize(("code", "key_is_on_the_right"), [("en", False), ("ar", True)])
def test_the_table_of_keys_runs_the_way_of_the_language(launch, code, key_is_on_the_right):
    app = launch(language=code)
    app.press("F1")
    app.screen.show_page("keys")
    page = app.screen.page
    key = page.document().find("F11")
    assert (page.cursorRect(key).x() > page.width() / 2) == key_is_on_the_right
    assert key.block().textDirection() == Qt.LeftToRight


def test_a_stamp_is_not_shown(open_screen, tmp_path):
    _, screen = open_screen("F1")
    (page := tmp_path / "page.md").write_text("<!-- 1234 -->\n# Tasten\n", encoding="utf-8")
    screen.page.show_file(page, Qt.LeftToRight)
    assert screen.page.toPlainText() == manual.title_of(page) == "Tasten"
