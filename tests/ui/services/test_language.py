import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from dicegui import narration
from dicegui.controller import Command, Pace
from dicegui.ui.screens.help.screen import HelpDialog
from dicegui.ui.services import language
from dicegui.ui.services.language import LANGUAGES
from dicegui.ui.services.speech import Speech
from dicegui.ui.style import paint
from dicegui.ui.text import players
from dicegui.ui.text.phrases import TITLE, joined, percent
from dicegui.ui.widgets.grid import Grid
from tests.driver import settle, wait_until
from tests.matches import game
from tests.tour import screens


@pytest.fixture(autouse=True)
def english_again(qapp):
    yield
    language.install("en")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have settings of their own")
@pytest.mark.parametrize(
    ("preferred", "code"),
    [
        ("de_AT", "de"),
        ("es_MX", "es"),
        ("zh_SG", "zh_CN"),
        ("fi:fr:de", "fr"),
        ("en:de", "en"),
        ("fi", "en"),
    ],
)
def test_it_follows_the_desktops_preferred_languages(preferred, code):
    script = "from dicegui.ui.services.language import *; install('system'); print(current())"
    environment = os.environ | {"LANGUAGE": preferred}
    found = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert found.strip() == code


def test_the_match_goes_on_across_a_change_even_with_a_die_in_the_air(resume, launch):
    app = resume(game((5, 6, 7)), faces="3", pace=Pace(tumble=300, thinking=0, hold=0))
    app.controller.do(Command.ROLL)
    next(each for each in app.window.findChildren(QAction) if each.text() == "Deutsch").trigger()
    wait_until(lambda: Command.MISS in app.allowed)
    app.press("M")
    assert app.match == app.saved["match"] == game((5, 6, 7), "3m")
    assert len(app.log) == len(narration.transcript(app.match))
    assert "Würfel" in app.log[-2]
    assert app.window.focusWidget() is app.table
    assert launch().controls.roll.text() == "Würfeln"


def test_plurals_lists_and_numbers_follow_the_language():
    language.install("ru")
    assert [players.points(n) for n in (1, 2, 5, 21)] == ["1 очко", "2 очка", "5 очков", "21 очко"]
    language.install("de")
    assert (joined("ABC"), percent(0.125, 1)) == ("A, B und C", "12,5\N{NO-BREAK SPACE}%")


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_alt_letters_clash_and_no_column_is_cut_off(home, code):
    for title, screen in screens(home, "dark", (800, 560), language=code):
        texts = [each.text() for each in shown(screen, QAbstractButton)]
        texts += [each.text() for each in shown(screen, QLabel) if each.buddy()]
        texts += [bar.tabText(tab) for bar in shown(screen, QTabBar) for tab in range(bar.count())]
        menus = [*shown(screen, QMenuBar), *screen.findChildren(QMenu)]
        for group in texts, *([action.text() for action in menu.actions()] for menu in menus):
            letters = re.findall(r"&(.)", " ".join(group).replace("&&", "").lower())
            assert len(letters) == len(set(letters)), (title, group)
        for grid in shown(screen, Grid):
            assert grid.horizontalHeader().length() <= grid.viewport().width(), title
        if title == "names":
            assert "&d" in screen.real_dice.text().lower()
            assert "&\N{CYRILLIC SMALL LETTER VE}" not in " ".join(texts).lower()  # on D's key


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
        language, "install", lambda code: (install(code), qapp.installTranslator(pseudo))
    )
    for title, screen in screens(home, "dark", (800, 560), list("ΑΒΓΔΕ")):
        screen.grab()
        settle()
        if isinstance(screen, HelpDialog):  # which reads out a file
            del found[next(text for text in reversed(found) if found[text] == "remark")]
        if title != "about":  # which lists the licences by their names
            found |= dict.fromkeys(texts_of(screen), title)
    same_everywhere = "|".join([TITLE, "[AP]M", *LANGUAGES.values()])
    assert len(found) > 400
    latin = {
        text: at
        for text, at in found.items()
        if re.search("[A-Za-z]{2}", re.sub(same_everywhere, "", text))
    }
    assert latin == {}


def shown(screen, kind):
    return [
        each for each in screen.findChildren(kind) if each.isVisible() and each.window() is screen
    ]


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
