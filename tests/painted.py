"""Reads the words on a widget that paints its own."""

from typing import NamedTuple

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF

from dicegui.ui.style import paint


def painted_words(widget):
    """Return what is written on a widget, each with its place, from left to right."""
    written, write = [], paint.text

    def note(painter, rect, words, *others, **options):
        written.append((painter.transform().map(rect.center()), words))
        write(painter, rect, words, *others, **options)

    size = widget.size()
    widget.resize(size * 2)  # so that no cached picture fits
    widget.grab()
    widget.resize(size)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paint, "text", note)
        widget.grab()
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
