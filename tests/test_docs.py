"""The docs say what is so."""

import doctest
import re
from pathlib import Path

import pytest

from dicegui import names, narration, rules, simulation, strategy
from dicegui.system import launch_help

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "resources" / "docs"


def read(path):
    return path.read_text(encoding="utf-8")


def test_the_examples_of_the_public_calls_run():
    result = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 15) == (0, True)


@pytest.mark.parametrize("module", [rules, names, narration, strategy, simulation])
def test_every_public_name_is_in_the_reference(module):
    quoted = " ".join(re.findall(r"`([^`\n]+)`", read(DOCS / "python.md")))
    assert set(module.__all__) <= set(re.findall(r"\w+", quoted))


@pytest.mark.parametrize("page", [ROOT / "README.md", *DOCS.glob("*.md")], ids=lambda p: p.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", read(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_and_the_error_message_name_the_same_packages():
    assert f"sudo apt install {launch_help.PACKAGES}" in read(ROOT / "README.md")


def test_the_map_of_the_code_names_real_files():
    named = set(re.findall(r"`([\w/]+\.py)`", read(DOCS / "code.md")))
    real = [path.as_posix() for path in ROOT.glob("[dt]*/**/*.py")]
    missing = {name for name in named if not any(path.endswith(f"/{name}") for path in real)}
    assert missing == {"ui/screens/records/screen.py"}  # the example of a new screen
