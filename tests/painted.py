"""Reads the words on a widget that paints its own."""

import pytest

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
