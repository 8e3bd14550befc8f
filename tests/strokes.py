"""Reads what a widget paints: its words, shapes and lines, each with its colour and place."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFontInfo, QFontMetricsF, QImage, QPaintEngine, QPolygonF
from PySide6.QtWidgets import QApplication

from dicegui.ui.style import themes
from dicegui.ui.text.phrases import without_marks

_THEME = themes.THEMES["dark"]  # in which no two colours are the same
_INKS = {colour: ink for ink, colour in _THEME._asdict().items()}
_INKS |= {colour: number for number, colour in enumerate(_THEME.players)} | {themes.BUST_RED: "red"}
_ABOVE_BASELINE, _LINE_HEIGHT = 0.86, 1.15  # of a text's size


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


class Lettering(NamedTuple):
    words: str
    pixels: int
    ink: QRectF  # what the letters cover


class _Page(QImage):
    def paintEngine(self):
        return self.engine


class _Recorder(QPaintEngine):
    """Qt hands it all that a widget paints, as it would to a printer's engine."""

    def __init__(self, widget):
        super().__init__(QPaintEngine.AllFeatures)
        self.strokes, self.lettering, self._look, self._end = Strokes(), [], None, QPointF()
        (page := _Page(widget.size(), QImage.Format_Mono)).engine = self
        with themes.borrowed(_THEME):
            widget.render(page)

    def _ignore(self, *_):
        return True

    begin = end = drawPixmap = drawImage = drawRects = _ignore

    def type(self):
        return QPaintEngine.User

    def updateState(self, state):
        self._pen, self._brush, self._place = state.pen(), state.brush(), state.transform().mapRect

    def _note(self, kind, what, tool, rect):
        name, self._look = tool.color().name(), None
        self.strokes.append(Stroke(kind, what, _INKS.get(name, name), rect))

    def _note_pen(self, kind, rect):
        self._note(kind, "" if self._pen.style() == Qt.SolidLine else "dashed", self._pen, rect)

    def drawPath(self, path):
        has_outline = self._pen.style() != Qt.NoPen
        half = self._pen.widthF() / 2 * has_outline
        rect = self._place(path.boundingRect().adjusted(-half, -half, half, half))
        if self._brush.gradient():  # the body of a die, whose pips follow
            self._note("die", 0, self._brush, rect)
        elif self._brush.style() != Qt.NoBrush and self._brush.color().value():  # not a shadow
            self._note("fill", "", self._brush, rect)
        if has_outline:
            self._note_pen("outline", rect)

    def drawEllipse(self, pip):
        if self.strokes and (die := self.strokes[-1]).kind == "die":
            self.strokes[-1] = die._replace(what=die.what + 1)

    def drawLines(self, lines):
        for line in lines:
            self._note_pen("line", self._place(QRectF(line.p1(), line.p2()).normalized()))

    def drawPolygon(self, corners, mode):
        if mode != QPaintEngine.PolylineMode:
            rect = self._place(QPolygonF(corners).boundingRect())
            self._note("polygon", len(corners), self._brush, rect)

    def drawTextItem(self, start, item):
        words, pixels = without_marks(item.text()), QFontInfo(item.font()).pixelSize()
        rect = QRectF(start.x(), start.y() - pixels * _ABOVE_BASELINE, item.width(), pixels)
        ink = QFontMetricsF(item.font()).tightBoundingRect(words).translated(start)
        rect, ink, look = self._place(rect), self._place(ink), (item.font(), self._pen)
        # A text comes in pieces, one for each line and script. Join a piece to the one before it.
        step, self._end = rect.topLeft() - self._end, rect.topRight()
        is_next_line = step.x() < 0 and abs(step.y() - rect.height() * _LINE_HEIGHT) < 0.1
        if look == self._look and (is_next_line or step.manhattanLength() < 0.1):
            earlier, rect = self.lettering.pop(), rect | self.strokes.pop().rect
            words, ink = earlier.words + " " * is_next_line + words, earlier.ink | ink
        if words.strip():
            self._note("text", words, self._pen, rect)
            self.lettering.append(Lettering(words, pixels, ink))
        self._look = look if words.strip() else None


def strokes(widget):
    """Return them in the order in which they are painted."""
    return _Recorder(widget).strokes


def lettering(widget):
    """Return each text on a widget as it came out, after shrinking and wrapping."""
    return _Recorder(widget).lettering


def painted_words(widget):
    """Return what is written on a widget, each with its place, from left to right."""
    written = [(each.rect.center(), each.what) for each in strokes(widget).of("text")]
    return sorted(written, key=lambda each: round(each[0].x()))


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
