"""Spares the program two kinds of needless work, each of which a player would wait for."""

import builtins
import gc


def prepare() -> None:
    """Call this before the window's modules are imported."""
    # Start-up makes many objects and no garbage. Later, a search through all of them would stall
    # the window, so only young objects are searched.
    gc.set_threshold(50_000, 3, 1_000_000)

    # PySide6 hooks into `import`, and reads each module's source to offer features we do not use.
    __import__("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", __import__)


def collect_young_garbage() -> None:
    """Call this between bouts of solving, or the solver's answers pile up for one long search."""
    gc.collect(1)
