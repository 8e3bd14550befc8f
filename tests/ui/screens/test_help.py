import re
import sys

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument

from dicegui import __version__
from dicegui.ui.screens.help.screen import manual_pages
from tests.driver import settle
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
    assert app.screen.page.toPlainText().startswith("Keys")
    app.press("Esc")
    assert app.front is names


def test_every_link_in_the_manual_opens_a_page_of_it(open_screen):
    _, screen = open_screen("F1")
    for path in manual_pages().values():
        for link in re.findall(r"(?<!\.)\]\((.*?)\)", path.read_text(encoding="utf-8")):
            screen.page.anchorClicked.emit(QUrl(link))
            assert manual_pages()[screen.contents.currentText()].name == QUrl(link).fileName()


def test_the_manual_stays_where_it_was_left(open_screen, launch):
    app, screen = open_screen("F1")
    screen.contents.setCurrentText("A lesson for a class")
    screen.page.verticalScrollBar().setValue(50)
    app.press("F1", "Esc")
    app.menus.manual.trigger()
    assert (screen.chosen.stem, screen.page.verticalScrollBar().value()) == ("lesson", 50)
    app = launch()
    app.menus.manual.trigger()
    settle()
    assert app.screen.page.toPlainText().startswith("A lesson")


def test_resizing_keeps_the_place_in_a_page_with_a_picture(open_screen):
    app, screen = open_screen("F1")
    app.front.resize(490, 560)
    settle()
    bar = screen.page.verticalScrollBar()
    bar.setValue(bar.maximum())
    app.front.resize(470, 560)
    settle()
    assert bar.value() > bar.maximum() * 0.8 > 0


def test_a_page_is_in_the_language_of_the_game_or_says_that_it_is_not(launch):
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
    assert (app.screen.note.isVisible(), app.screen.chosen.name) == (True, "README.md")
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


def test_each_title_has_its_page_which_is_read_aloud_as_the_window_opens(open_screen):
    assert {title: path.stem for title, path in manual_pages().items()} == {
        "Rules": "rules",
        "Keys": "keys",
        "Real dice": "real-dice",
        "Computer players": "computers",
        "Hints and chances": "chances",
        "Practice": "practice",
        "History": "history",
        "A lesson for a class": "lesson",
        "Python for the lesson": "python",
    }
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


@pytest.mark.parametrize("item", ["Matches", "Players", "Dice", "What If", "Review This Match"])
def test_f1_opens_a_long_page_at_the_screens_own_heading(resume, item):
    app = resume(game((12, 6, 7), "mmm", 8))
    app.press("Esc")
    app.choose(item)
    app.press("F1")
    assert first_line_in_view(app.screen.page) == item.removesuffix(" This Match")


def test_a_page_comes_back_where_it_was_left(open_screen):
    _, screen = open_screen("F1")
    screen.show_page("lesson#Answers")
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
    assert (screen.page.textCursor().atEnd(), app.said[-1].splitlines()[0]) == (True, "How to play")


def test_the_learn_menu_opens_the_lesson(launch):
    app = launch()
    app.press("Esc")
    app.choose("A Lesson for a Class")
    assert app.screen.is_on_lesson
