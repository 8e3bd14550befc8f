"""Every screen, in every language, at the smallest size: with a wide font, and with a tall one."""

import re

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QMenu,
    QMenuBar,
    QPushButton,
    QTabBar,
    QTableView,
    QToolButton,
)

from dicegui.ui.charts.chart import Chart
from dicegui.ui.services.language import LANGUAGES
from dicegui.ui.table.button import Button
from dicegui.ui.widgets.labels import FittedLabel
from dicegui.ui.widgets.sizing import Scrolling
from tests.conftest import swept
from tests.driver import shown
from tests.strokes import lettering
from tests.tour import screens

SMALLEST_PAINTED = 7  # pixels. Painted text is never cut off, but shrinks until it fits.


def cut_off(window):
    for button in shown(window, QAbstractButton):
        if not isinstance(button, Button | QToolButton):
            margin = 16 if isinstance(button, QPushButton) else 0  # its padding may shrink
            if button.width() < button.sizeHint().width() - margin:
                yield button.text()
    for label in shown(window, QLabel):
        if label.text() and not isinstance(label, FittedLabel | Chart):
            is_short = label.wordWrap() and label.height() < label.heightForWidth(label.width())
            is_narrow = not label.wordWrap() and label.width() < label.sizeHint().width()
            if is_short or is_narrow:
                yield label.text()
    for wide in *shown(window, QMenuBar), *shown(window, QTabBar):
        if wide.width() < wide.sizeHint().width():
            yield type(wide).__name__
    for area in *shown(window, QTableView), *shown(window, Scrolling):
        if area.horizontalScrollBar().maximum():
            yield f"{type(area).__name__} scrolls sideways"


def clashing_alt_letters(window):
    texts = [each.text() for each in shown(window, QAbstractButton)]
    texts += [each.text() for each in shown(window, QLabel) if each.buddy()]
    texts += [bar.tabText(tab) for bar in shown(window, QTabBar) for tab in range(bar.count())]
    menus = [*shown(window, QMenuBar), *window.findChildren(QMenu)]
    for group in texts, *([action.text() for action in menu.actions()] for menu in menus):
        letters = [re.findall(r"&(.)", text.replace("&&", "").lower()) for text in group]
        clashes = [
            t for t, own in zip(group, letters, strict=True) if own and letters.count(own) > 1
        ]
        if clashes:
            yield f"Alt letters of {clashes}"


@pytest.mark.parametrize("font", swept(["DejaVu Sans", "Noto Sans"], quick=["DejaVu Sans"]))
@pytest.mark.parametrize("code", swept(LANGUAGES, quick=["de"]))
def test_nothing_is_cut_off_or_tiny_and_no_alt_letters_clash(qapp, home, code, font):
    qapp.setFont(QFont(font, 10))
    faults = {}
    for title, window in screens(home, "dark", (800, 560), language=code):
        tiny = [f"tiny: {e.words}" for e in lettering(window) if e.pixels < SMALLEST_PAINTED]
        faults |= dict.fromkeys([*cut_off(window), *clashing_alt_letters(window), *tiny], title)
    assert not faults, "\n".join(f"{title}: {fault}" for fault, title in faults.items())
