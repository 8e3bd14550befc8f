"""Help is short, names what is on the screens, and is up to date in every language."""

import re
from runpy import run_path

import pytest

from dicegui.ui.screens.help.manual import PAGES, markdown_of, title_of
from dicegui.ui.services.language import LANGUAGES
from tests.test_docs import DOCS, ROOT, read

STAMP = run_path(str(ROOT / "resources" / "translations" / "stamp.py"))
ENGLISH = [DOCS / "en" / f"{name}.md" for name in PAGES]
SOURCE = " ".join(read(path) for path in (ROOT / "dicegui" / "ui").rglob("*.py"))
every_language = pytest.mark.parametrize("code", sorted(LANGUAGES))
every_translation = pytest.mark.parametrize("code", sorted(set(LANGUAGES) - {"en"}))


def pages_in(code):
    return [DOCS / code / page.name for page in ENGLISH]


def links(page):
    return sorted(re.findall(r"\]\((.*?)\)", read(page)))


def outline(page):
    """The headings, list items and table rows."""
    return re.findall(r"^(#+ |\d\. |- |\| |!)", read(page), re.M)


def numbers(page):
    """The numbers of two digits or more, whichever way their thousands are parted."""
    return set(re.findall(r"\d\d+", re.sub(r"(?<=\d)[,.\s](?=\d{3})", "", markdown_of(page))))


def is_up_to_date(page):
    return read(page).startswith(STAMP["stamp_for"](page))


def test_help_is_short():
    words = [len(re.findall(r"\S*\w\S*", read(page))) for page in ENGLISH if page.stem != "lesson"]
    assert (max(words) < 320, sum(words) < 2600) == (True, True)


@pytest.mark.parametrize("page", [*ENGLISH, DOCS / "teachers.md"], ids=lambda page: page.stem)
def test_every_label_in_bold_is_one_that_the_screens_use(page):
    labels = re.findall(r'tr\("(.*?)"', SOURCE.replace("\\n", " "))
    labels = {each.replace("&", "").strip("…") for each in labels}
    in_bold = ", ".join(re.findall(r"\*\*(.+?)\*\*", read(page))).split(", ")
    named = {each for each in in_bold if each[0].isupper() and not each.endswith(".")}
    assert named - labels == set()


def test_the_book_has_the_words_that_practice_shows():
    book = read(DOCS / "en" / "practice.md").partition("## The book")[2]
    assert [f'"{rule}"' in SOURCE for rule in re.findall(r"^\d\. (.*)", book, re.M)] == [True] * 5


@every_language
def test_each_language_has_every_page_and_all_that_they_link_to(code):
    assert set((DOCS / code).glob("*.md")) == set(pages_in(code))
    for page in pages_in(code):
        assert [link for link in links(page) if not (page.parent / link).exists()] == [], page


@every_translation
def test_no_english_has_changed_since_it_was_translated(code):
    behind = [page.name for page in pages_in(code) if not is_up_to_date(page)]
    assert behind == [], "bring these up to date, and run resources/translations/stamp.py on them"


@every_translation
def test_a_translation_keeps_the_outline_the_links_and_the_numbers(code):
    for page, english in zip(pages_in(code), ENGLISH, strict=True):
        assert (outline(page), links(page)) == (outline(english), links(english)), page
        assert numbers(page) >= numbers(english), page


@every_language
def test_menu_item_title_and_heading_are_the_same(launch, code):
    app = launch(language=code)
    app.press("F1")
    for name, page in zip(PAGES, pages_in(code), strict=True):
        action = getattr(app.menus, name.replace("-", "_").replace("backup", "back_up"))
        item = re.sub(r"\(&.\)|&|…$", "", action.text())  # Japanese and Chinese add the Alt letter
        app.screen.show_page(name)
        heading = app.screen.page.document().begin().text()
        assert item == app.screen.contents.currentText() == heading == title_of(page)


def test_a_stamp_holds_until_the_english_changes(tmp_path):
    english, german = tmp_path / "en" / "keys.md", tmp_path / "de" / "keys.md"
    for page, text in (english, "# Keys\n"), (german, "# Tasten\n"):
        page.parent.mkdir()
        page.write_text(text, encoding="utf-8")
    for text in "# Keys\n", "# The Keys\n":
        english.write_text(text, encoding="utf-8")
        assert not is_up_to_date(german)
        STAMP["stamp"](german)
        assert (is_up_to_date(german), markdown_of(german)) == (True, "# Tasten\n")
