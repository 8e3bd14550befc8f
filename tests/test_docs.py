"""The docs say what is so."""

import doctest
import re
from pathlib import Path

import pytest

from dicegui import rules
from dicegui.history.format import decode
from dicegui.system import launch_help

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "resources" / "docs"


def read(path):
    return path.read_text(encoding="utf-8")


def test_the_example_of_the_public_calls_runs():
    result = doctest.testfile(str(DOCS / "code.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


def test_the_example_record_loads():
    (stored,) = re.findall(r"```json(.*?)```", read(DOCS / "storage.md"), re.S)
    assert rules.match_winners(decode(stored.encode())["match"]) == ["Ann"]


@pytest.mark.parametrize("page", [ROOT / "README.md", *DOCS.rglob("*.md")], ids=lambda p: p.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", read(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_and_the_error_message_name_the_same_packages():
    assert f"sudo apt install {launch_help.PACKAGES}" in read(ROOT / "README.md")
