import pytest

from dicegui.ui.services import language


@pytest.fixture(autouse=True, scope="package")
def english(qapp):
    language.install("en")
