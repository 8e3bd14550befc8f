"""The part of the style sheet that grows with the text."""

import re
from functools import cache

from dicegui.system.resources import RESOURCES

_USUAL_LINE = 17  # pixels, for which the lengths in px are written


@cache
def for_lines_of(pixels: int) -> str:
    """Qt would measure an em in the program's font, whatever a widget's own font is."""
    units = {"em": pixels, "px": max(round(pixels / _USUAL_LINE), 1)}
    written = (RESOURCES / "sizes.qss").read_text(encoding="utf-8")
    return re.sub(r"([\d.]+)(em|px)", lambda m: f"{round(float(m[1]) * units[m[2]])}px", written)
