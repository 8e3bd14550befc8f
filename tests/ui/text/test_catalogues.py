import re
import shutil
from pathlib import Path
from runpy import run_path
from xml.etree import ElementTree

import pytest
from PySide6 import __version_info__ as QT

from dicegui.ui.services import language
from dicegui.ui.services.language import LANGUAGES

FOLDER = Path(__file__).parents[3] / "resources" / "translations"
CATALOGUES = sorted(FOLDER.glob("*.ts"))


@pytest.mark.skipif(QT < (6, 12), reason="an earlier lupdate does not see our plurals")
def test_the_catalogues_are_up_to_date(tmp_path):
    for catalogue in CATALOGUES:
        shutil.copy(catalogue, tmp_path)
    run_path(str(FOLDER / "refresh.py"))["refresh"](tmp_path)
    for fresh in tmp_path.glob("*.ts"):
        assert fresh.read_text("utf-8") == (FOLDER / fresh.name).read_text("utf-8"), (
            "run refresh.py"
        )
    for fresh in tmp_path.glob("*.qm"):
        assert fresh.read_bytes() == (FOLDER / fresh.name).read_bytes(), "run refresh.py"


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_no_entry_is_unfinished(catalogue):
    messages = list(ElementTree.parse(catalogue).iter("message"))
    assert messages
    assert [m.findtext("source") for m in messages if m.find("translation").get("type")] == []


def places(text):
    """All that a translation must keep: the places to fill, and an Alt key if there is one."""
    return set(re.findall(r"\{\w*\}|[{}]", text)), len(re.findall(r"&[^&]", text))


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_each_translation_keeps_its_places_and_its_count(catalogue):
    for message in ElementTree.parse(catalogue).iter("message"):
        source, translation = message.findtext("source"), message.find("translation")
        forms = [each.text for each in translation.findall("numerusform") or [translation]]
        assert all(form and places(form) == places(source) for form in forms), source
        counts = re.findall(r"%L?n", source)
        counted = forms[3:] if len(forms) == 6 else forms  # Arabic has words for 0, 1 and 2
        assert all(re.findall(r"%L?n", form) == counts for form in counted), source


def test_each_text_has_its_screen_and_each_with_a_place_has_a_note():
    for context in ElementTree.parse(FOLDER / "dicegui_de.ts").iter("context"):
        assert context.findtext("name")
        for message in context.iter("message"):
            has_note = message.findtext("extracomment") or message.findtext("comment")
            assert has_note or "{" not in message.findtext("source"), message.findtext("source")


def test_each_language_has_its_catalogue_and_glossary():
    assert {path.stem for path in CATALOGUES} == {f"dicegui_{code}" for code in LANGUAGES}
    entry = (FOLDER.parent / "packaging" / "dicegui.desktop").read_text("utf-8")
    assert entry == run_path(str(FOLDER / "refresh.py"))["desktop_entry"](), "run refresh.py"
    assert len({language.name_of(code) for code in LANGUAGES}) == len(LANGUAGES) >= 12
    for code in set(LANGUAGES) - {"en"}:
        assert (FOLDER / f"glossary_{code}.md").exists()
        assert f"Comment[{code}]=" in entry
