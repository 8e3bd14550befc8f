"""Imports run downward only, and heavy things load only where they are needed."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "dicegui"
# From the top down. A room may import itself and those after it.
ROOMS = [
    *("__main__", "ui", "controller", "console", "history", "strategy", "narration"),
    *("_dice", "rules", "names"),
    *("_desktop_entry", "_no_window", "_files", "_phrases", "_resources", "__version__"),
]


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_run_downward_and_only_the_top_knows_qt():
    for path in PACKAGE.rglob("*.py"):
        room = path.relative_to(PACKAGE).with_suffix("").parts[0]
        for package, *inside in imports(path):
            if package == "dicegui":
                assert ROOMS.index(inside[0]) >= ROOMS.index(room), (path, inside)
            assert package != "PySide6" or room in ("ui", "controller"), path
            assert package != "numpy" or path.stem == "_generator", path
            assert package != "random" or path.stem in ("_dice", "_confetti"), path


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("sys.argv[1:] = ['--text']; from dicegui.__main__ import main; main()", ["PySide6"]),
        (
            "from dicegui import rules, strategy; "
            "strategy.chances(rules.deal(rules.new_match('ABC'), dict.fromkeys('ABC', (1, 2))))",
            ["PySide6", "numpy"],
        ),
        (
            "import dicegui.ui._app",
            ["dicegui.history", "dicegui.strategy", "sqlite3", "_sound", "regex"],
        ),
        ("import dicegui.ui._game", ["miniaudio", "_solver", "_statistics", "_chart"]),
    ],
    ids=["text game", "chances", "empty window", "full window"],
)
def test_what_is_not_needed_is_not_loaded(code, unwanted):
    script = f"import sys; {code}; print('', *sys.modules, '')"
    loaded = subprocess.check_output([sys.executable, "-c", script], input="", text=True)
    assert [name for name in unwanted if name in loaded] == []
