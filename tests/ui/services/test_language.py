import os
import re
import shutil
import subprocess
import sys
from ast import literal_eval
from calendar import day_name, month_name  # which Qt knows in every language

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator
from PySide6.QtGui import QAccessible, QAction, QTextCursor
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from dicegui import narration
from dicegui.controller import Command, Pace
from dicegui.ui.screens.help import manual
from dicegui.ui.screens.help.page import Page
from dicegui.ui.services import language
from dicegui.ui.services.speech import Speech
from dicegui.ui.style import paint
from dicegui.ui.table.button import DieButton
from dicegui.ui.text import players
from dicegui.ui.text.phrases import TITLE, alphabetical, joined, percent
from tests.conftest import FONTS, only_fonts_in
from tests.driver import settle, shown, wait_until
from tests.matches import game, recorded
from tests.tour import screens


def on_a_desktop(expression, choice="system", **environment):
    """Qt asks the desktop for its language and its fonts only once, so each takes a process."""
    script = f"""
from datetime import date
from PySide6.QtGui import QGuiApplication
from dicegui.ui.services.language import *
from dicegui.ui.text.phrases import *
app = QGuiApplication()
message = install({choice!r})
print(ascii({expression}))
"""
    return literal_eval(
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | environment, text=True
        )
    )


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ("de_AT", "de"),
        ("pt_PT", "pt_BR"),
        ("zh_SG", "zh_CN"),
        ("zh_TW", "zh_TW"),
        ("zh_HK", "zh_TW"),
        ("fi fr de", "fr"),
        ("en de", "en"),
        ("fi", "en"),
    ],
)
def test_it_takes_the_first_preferred_language_that_it_has(tags, code):
    assert language.preferred(tags.split()) == code


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have settings of their own")
@pytest.mark.parametrize(
    ("words", "region", "expected"),
    [
        ("sv", "sv_SE", ("en", "2026-03-04", "1\N{NO-BREAK SPACE}234,5")),
        ("en_GB", "de_DE", ("en", "04.03.26", "1.234,5")),
        ("ar", "ar_EG", ("ar", "04/03/2026", "1,234.5")),
    ],
)
def test_words_follow_the_language_and_numbers_the_region(words, region, expected):
    asked = "(current(), day(date(2026, 3, 4)), number(1234.5, 1))"
    assert on_a_desktop(asked, LANGUAGE=words, LC_ALL=f"{region}.UTF-8") == expected


@pytest.mark.skipif(sys.platform != "linux", reason="other systems come with every font")
def test_a_language_without_a_font_is_refused_in_readable_words(tmp_path):
    shutil.copy(FONTS / "NotoSans-Regular.ttf", tmp_path)
    asked = "(current(), message, name_of('ja'), name_of('zh_TW'), name_of('ru'))"
    code, message, *names = on_a_desktop(asked, "ja", FONTCONFIG_FILE=only_fonts_in(tmp_path))
    assert (code, names) == ("en", ["Japanese", "Chinese (Traditional Han)", "Русский"])
    assert "no font for Japanese" in message
    assert "Install one" in message


def test_names_are_sorted_as_the_language_has_it():
    assert alphabetical(["Zack", "Álvaro", "bea", "Łucja"]) == ["Álvaro", "bea", "Łucja", "Zack"]
    assert alphabetical(["Lucy", "Łada"]) == ["Łada", "Lucy"]
    language.install("pl")  # where Ł is a letter of its own, after L
    assert alphabetical(["Lucy", "Łada"]) == ["Lucy", "Łada"]


def test_in_arabic_the_surroundings_mirror_and_the_lanes_and_dice_do_not(launch):
    app = launch(records=[recorded(game((5, 6, 7)), real_dice=True)], language="ar")

    def x(widget):
        return widget.mapTo(app.window, widget.rect().center()).x()

    app.window.resize(1200, 700)
    app.press("Ctrl+L")
    assert x(app.area.account) > x(app.controls)
    app.area.account.log.moveCursor(QTextCursor.MoveOperation.Start)
    assert app.area.account.log.cursorRect().x() > app.area.account.log.width() * 0.8
    dice = [each for each in app.window.findChildren(DieButton) if each.isVisible()]
    assert [each.text() for each in sorted(dice, key=x)] == list("123456")


def test_the_match_goes_on_across_a_change_even_with_a_die_in_the_air(resume, launch):
    app = resume(game((5, 6, 7)), faces="3", pace=Pace(tumble=300, thinking=0, hold=0))
    app.controller.do(Command.ROLL)
    app.menus.languages.aboutToShow.emit()
    next(each for each in app.menus.languages.actions() if each.text() == "Deutsch").trigger()
    wait_until(lambda: Command.MISS in app.allowed)
    app.press("M")
    assert app.match == app.saved["match"] == game((5, 6, 7), "3m")
    assert len(app.log) == len(narration.transcript(app.match))
    assert "Würfel" in app.log[-2]
    assert app.window.focusWidget() is app.table
    assert launch().controls.roll.text() == "Würfeln"


def test_plurals_lists_and_percent_signs_follow_the_language():
    language.install("ru")
    assert [players.points(n) for n in (1, 2, 5, 21)] == ["1 очко", "2 очка", "5 очков", "21 очко"]
    language.install("de")
    assert (joined("ABC"), percent(0.125, 1)) == ("A, B und C", "12.5\N{NO-BREAK SPACE}%")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"


class Pseudo(QTranslator):
    """Turns each Latin letter of a marked text into a wide one, so that the rest stand out."""

    def isEmpty(self):
        return False

    def translate(self, context, source, comment=None, count=-1):
        def widened(found):
            return found[1] or chr(ord(found[0]) + ord("Ａ") - ord("A"))

        return re.sub(r"(\{\w*\}|%L?n|&.)|[A-Za-z]", widened, source)


def test_no_text_on_any_screen_bypasses_translation(qapp, home, monkeypatch, request):
    found, pseudo, install = {}, Pseudo(), language.install
    request.addfinalizer(lambda: qapp.removeTranslator(pseudo))

    def overhear(owner, name, place):
        real = getattr(owner, name)

        def overheard(*arguments, **options):
            found[arguments[place]] = name
            return real(*arguments, **options)

        monkeypatch.setattr(owner, name, overheard)

    overhear(paint, "text", 2)
    overhear(Speech, "remark", 1)
    monkeypatch.setattr(
        language, "install", lambda code: (install(code), qapp.installTranslator(pseudo))[0]
    )
    for title, screen in screens(home, "dark", (800, 560), list("ΑΒΓΔΕ")):
        screen.grab()
        settle()
        if screen.findChild(Page):  # which reads out a file
            found = {text: at for text, at in found.items() if at != "remark" or "\n" not in text}
        if title != "about":  # which lists the licences by their names
            found |= dict.fromkeys(texts_of(screen), title)
    same_everywhere = "|".join(
        [TITLE, "[AP]M", "PNG|SVG|backup.sqlite", *day_name, *month_name[1:]]
    )
    assert len(found) > 400
    for page in manual.PAGES:  # whose title comes from its file, and is tested with that
        found.pop(manual.title_of(manual.path_of(page)), None)
    latin = {
        text: at
        for text, at in found.items()
        if re.search("[A-Za-z]{2}", re.sub(same_everywhere, "", text))
    }
    assert latin == {}


def texts_of(screen):
    yield screen.windowTitle()
    yield from (action.text() for action in screen.findChildren(QAction))
    for widget in shown(screen, QWidget):
        spoken = QAccessible.queryAccessibleInterface(widget)
        yield from map(spoken.text, [QAccessible.Text.Name, QAccessible.Text.Description])
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        if isinstance(widget, QLineEdit | QPlainTextEdit):
            yield widget.placeholderText()
        if isinstance(widget, QPlainTextEdit):
            yield from widget.toPlainText().splitlines()
        if isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))
        if isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        if isinstance(widget, QAbstractItemView):
            yield from (
                spoken.child(n).text(QAccessible.Text.Name) for n in range(spoken.childCount())
            )
