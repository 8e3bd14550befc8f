"""Spares each launch two kinds of needless work. resources/docs/figures.md says what they cost."""

import builtins
import gc


def prepare() -> None:
    """Call this before the window's modules are imported."""
    gc.set_threshold(50_000)  # start-up makes many objects, and no garbage to search for

    # PySide6 hooks into `import`, and reads each module's source to offer features we do not use.
    __import__("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", __import__)
