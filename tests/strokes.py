"""Reads what a widget paints: its words, shapes and lines, each with its colour and place."""

from typing import NamedTuple

import pytest
from PySide6.QtCore import QLineF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF
from PySide6.QtWidgets import QApplication

from dicegui.ui.style import paint, themes
from dicegui.ui.style.picture_cache import PictureCache
from dicegui.ui.table.die import Die
from dicegui.ui.text.phrases import without_marks

_THEME = themes.THEMES["dark"]  # in which no two colours are the same
_INKS = {colour: ink for ink, colour in _THEME._asdict().items()}
_INKS |= {colour: number for number, colour in enumerate(_THEME.players)} | {themes.BUST_RED: "red"}


class Stroke(NamedTuple):
    kind: str  # "text", "fill", "outline", "line", "polygon" or "die"
    what: object  # the words, a die's face, a polygon's number of corners, or "dashed"
    ink: object  # the colour's name in the theme, or the number of a player's colour
    rect: QRectF


class Strokes(list):
    def of(self, kind, ink=None):
        return [each for each in self if each.kind == kind and ink in (None, each.ink)]

    def words(self):
        return [(each.what, each.ink) for each in self.of("text")]

    def place_of(self, words):
        (found,) = (each.rect for each in self.of("text") if each.what == words)
        return found


def strokes(widget):
    """Return them in the order in which they are painted."""
    noted, text, box = Strokes(), paint.text, paint.box

    def note(painter, kind, what, colour, rect):
        name, place = QColor(colour).name(), painter.transform().mapRect(rect.normalized())
        noted.append(Stroke(kind, what, _INKS.get(name, name), place))

    def note_pen(painter, kind, pen, rect):
        note(painter, kind, "" if pen.style() == Qt.SolidLine else "dashed", pen.color(), rect)

    def note_text(painter, rect, words, colour, *others, **options):
        if words:
            note(painter, "text", without_marks(words), colour, rect)
        text(painter, rect, words, colour, *others, **options)

    def note_box(painter, rect, radius, fill=None, outline=None):
        if fill:
            note(painter, "fill", "", fill, rect)
        if outline:
            note_pen(painter, "outline", outline, rect)
        box(painter, rect, radius, fill, outline)

    def note_die(die, painter):
        note(painter, "die", die.face, _THEME.die, paint.square(die.centre, die.size))

    class Painter(QPainter):
        def drawLine(self, *ends):
            line = QLineF(*ends)
            note_pen(self, "line", self.pen(), QRectF(line.p1(), line.p2()))

        def drawPolygon(self, corners):
            rect = QPolygonF(corners).boundingRect()
            note(self, "polygon", len(corners), self.brush().color(), rect)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(themes, "_current", _THEME)
        patch.setattr(paint, "QPainter", Painter)
        patch.setattr(paint, "text", note_text)
        patch.setattr(paint, "box", note_box)
        patch.setattr(Die, "paint", note_die)
        patch.setattr(PictureCache, "paint", lambda cache, painter, *_: cache._draw(painter))
        widget.grab()
    return noted


def painted_words(widget):
    """Return what is written on a widget, each with its place, from left to right."""
    written = [(each.rect.center(), each.what) for each in strokes(widget).of("text")]
    return sorted(written, key=lambda each: round(each[0].x()))


class Lettering(NamedTuple):
    words: str
    pixels: int
    ink: QRectF  # about what the letters cover


def lettering(widget):
    """Return each text on a widget as it came out, after shrinking and wrapping."""
    written, write, fit = [], paint.text, paint._fitted

    def note(painter, rect, words, *others, **options):
        fitted = []
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(paint, "_fitted", lambda *all: fitted.append(fit(*all)) or fitted[0])
            write(painter, rect, words, *others, **options)
        (layout,), ink = fitted, QRectF()
        letters = QFontMetricsF(layout.font()).tightBoundingRect(words)
        for line in map(layout.lineAt, range(layout.lineCount())):
            across, top = line.naturalTextRect(), line.y() + line.ascent() + letters.top()
            ink |= QRectF(across.left(), top, across.width(), letters.height())
        place = painter.transform().mapRect(ink.translated(rect.topLeft()))
        written.append(Lettering(words, layout.font().pixelSize(), place))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paint, "text", note)
        widget.grab()
    return written


def on_screen(widget):
    """What was last painted. Unlike `grab`, this shows a missing or too small `update`."""
    QApplication.sendPostedEvents()
    return widget.screen().grabWindow(widget.window().winId()).toImage()


def is_repainted(widget):
    """Tell whether the screen is up to date where the widget is."""
    window = widget.window()
    area = widget.rect().translated(widget.mapTo(window, widget.rect().topLeft()))
    return on_screen(widget).copy(area) == window.grab(area).toImage()


def has_focus_ring(widget):
    """Tell whether taking the focus changes the picture at its left and at its right edge."""
    width, height = widget.size().toTuple()
    edges = [QRect(x, height // 2, 12, 1) for x in (0, width - 12)]
    widget.clearFocus()
    before = widget.grab().toImage()
    widget.setFocus()
    after = widget.grab().toImage()
    return all(before.copy(edge) != after.copy(edge) for edge in edges)
