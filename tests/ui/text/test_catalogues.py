import shutil
from pathlib import Path
from runpy import run_path
from xml.etree import ElementTree

import pytest

FOLDER = Path(__file__).parents[3] / "resources" / "translations"
CATALOGUES = sorted(FOLDER.glob("*.ts"))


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
