import sys

import pytest

from dicegui.ui.platform import menu_entry

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the menu")


def test_a_path_that_no_entry_can_hold_gets_advice(qapp, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/two\nlines/python")
    assert "cannot be changed. Move Dice Blackjack" in menu_entry.toggle()


def test_a_menu_that_cannot_be_written_gets_the_cause(qapp, tmp_path):
    (tmp_path / "share").touch()
    assert menu_entry.toggle().endswith("cannot be changed. The system says: Not a directory")
