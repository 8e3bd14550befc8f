"""Sees the game as a screen reader does. For the system's Python, which has pyatspi.

Answers each line of input with a line of JSON: the visible widgets. It does not listen, for it
would hear events that a real screen reader ignores: test_orca.py does that.
A line that is not empty names a button to press first.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def showing(node):
    for child in node:
        if child and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def described(node):
    is_button = node.getRoleName() == "push button"
    box = is_button and node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    return {
        "name": node.name,
        "role": node.getRoleName(),
        "enabled": node.getState().contains(pyatspi.STATE_ENABLED),
        "focused": node.getState().contains(pyatspi.STATE_FOCUSED),
        "middle": box and [box.x + box.width // 2, box.y + box.height // 2],
    }


def look(button):
    nodes = []
    for app in pyatspi.Registry.getDesktop(0):
        app.setCacheMask(pyatspi.cache.NONE)
        nodes += showing(app)
    for node in nodes:
        if button and (node.name, node.getRoleName()) == (button, "push button"):
            node.queryAction().doAction(0)
            return []
    return [described(node) for node in nodes]


def answer(*_):
    if not (line := sys.stdin.readline()):
        pyatspi.Registry.stop()
        return False
    try:
        widgets = look(line.strip())
    except (GLib.Error, LookupError, AttributeError, NotImplementedError):
        widgets = []  # one went away meanwhile
    print(json.dumps(widgets), flush=True)
    return True


GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, answer)
pyatspi.Registry.start(gil=False)
