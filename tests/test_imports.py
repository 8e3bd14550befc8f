"""Heavy things load only where they are needed. import-linter holds the direction of imports."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("sys.argv[1:] = ['--text']; from dicegui.__main__ import main; main()", ["PySide6"]),
        (
            "from dicegui import rules, strategy; "
            "strategy.chances(rules.deal(rules.new_match('ABC'), dict.fromkeys('ABC', (1, 2))))",
            ["PySide6", "numpy"],
        ),
        ("import dicegui.ui.app", ["miniaudio", "regex", "_chart"]),
    ],
    ids=["text game", "chances", "window"],
)
def test_what_is_not_needed_is_not_loaded(code, unwanted):
    script = f"import sys; {code}; print('', *sys.modules, '')"
    loaded = subprocess.check_output([sys.executable, "-c", script], input="", text=True)
    assert [name for name in unwanted if name in loaded] == []
