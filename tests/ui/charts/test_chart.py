"""What every chart in the program must do."""

from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from dicegui.ui.charts.chart import Chart
from dicegui.ui.style import themes
from tests.driver import settle, wait_until
from tests.strokes import has_focus_ring, is_repainted, strokes
from tests.tour import screens


def words_in(svg):
    return "".join("".join(ElementTree.fromstring(svg).itertext()).split())


def darkest(image):
    pixels = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return min(bytes(pixels.constBits()))


def test_every_chart_makes_a_white_page_with_its_title_and_settings_in_the_dark_theme(home):
    kinds = set()
    for _, window in screens(home, "dark", (800, 560), tours=["history", "coach", "lab"]):
        for chart in window.findChildren(Chart):
            if chart.title and chart.isVisible() and type(chart) not in kinds:
                kinds.add(type(chart))
                svg, png = chart.as_file("svg"), QImage.fromData(chart.as_file("png"))
                assert chart.caption
                assert "".join(chart.accessibleName().split()) in words_in(svg)
                assert "".join((chart.caption).split()) in words_in(svg)
                assert words_in(svg).count("".join(chart.title.split())) >= 2  # named and drawn
                drawn = QImage(png.size(), QImage.Format.Format_RGB32)
                with QPainter(drawn) as painter:
                    QSvgRenderer(svg).render(painter)
                for page in png, drawn:
                    assert page.pixelColor(1, 1) == QColor("white")
                    assert darkest(page.copy(0, 0, 800, 80)) < 60  # the title's ink
                assert themes.current() == themes.THEMES["dark"]
    ours = [kind for kind in descendants(Chart) if kind.__module__.startswith("dicegui")]
    assert kinds == {kind for kind in ours if not kind.__subclasses__()}


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in [child, *descendants(child)]]


@pytest.fixture
def shown(open_screen):
    app, screen = open_screen("Ctrl+Shift+W")
    app.front.resize(900, 750)
    chart = screen.findChild(Chart)
    wait_until(lambda: chart.title and chart.isVisible())
    return app, chart


def test_a_chart_can_be_copied_only_while_it_has_the_focus_and_something_to_show(shown):
    app, chart = shown
    QApplication.clipboard().clear()
    chart.setFocus()
    app.press("Ctrl+C")
    assert QApplication.clipboard().image() == chart.as_image()
    assert "copied" in app.screen.status.text()
    assert has_focus_ring(chart)
    QApplication.clipboard().clear()
    app.screen.close_button.setFocus()
    app.press("Ctrl+C")
    assert QApplication.clipboard().image().isNull()
    assert chart.contextMenuPolicy() == Qt.ContextMenuPolicy.ActionsContextMenu
    assert chart.button.popupMode() == chart.button.ToolButtonPopupMode.InstantPopup
    assert chart.button.accessibleName() == "Copy or save this chart"
    assert not chart.button.icon().isNull()
    assert chart.button.x() > strokes(chart).place_of(chart.title).right() - 9
    assert chart.as_image().size().toTuple() == (1920, 1200)
    assert [chart.button.isVisible(), *(each.isEnabled() for each in chart.actions())] == [True] * 4
    chart.show_placeholder("Nothing yet")
    assert is_repainted(chart)
    assert [chart.button.isVisible(), *(each.isEnabled() for each in chart.actions())] == [
        False
    ] * 4
    assert (
        strokes(chart).words() == [(chart.accessibleName(), "muted")] == [("Nothing yet", "muted")]
    )


@pytest.mark.parametrize(("kind", "start"), [("PNG", b"\x89PNG"), ("SVG", b"<?xml")])
def test_its_menu_saves_it(shown, tmp_path, kind, start):
    app, chart = shown
    next(each for each in chart.button.menu().actions() if kind in each.text()).trigger()
    app.save_as(tmp_path / "slide")
    saved = (tmp_path / f"slide.{kind.lower()}").read_bytes()
    assert (saved, saved.startswith(start)) == (chart.as_file(kind.lower()), True)


@pytest.mark.parametrize("theme", ["light", "contrast"])
def test_copying_and_saving_leave_the_screen_as_it_was(shown, theme):
    app, chart = shown
    app.settings.theme = theme
    chart.setFocus()
    settle()
    before = chart.grab().toImage()
    chart.as_file("svg")
    assert chart.grab().toImage() == before
    app.press("Ctrl+C")
    assert (chart.hasFocus(), themes.current()) == (True, themes.THEMES[theme])


def test_an_svg_names_a_real_font_and_a_spare(shown, qapp):
    _, chart = shown
    qapp.setFont(QFont("A name that only Qt answers to"))
    texts = ElementTree.fromstring(chart.as_file("svg")).findall(".//{*}text")
    (family,) = {each.get("font-family") for each in texts}
    real, spare = family.split(", ")
    assert (real in QFontDatabase.families(), spare) == (True, "sans-serif")


def test_long_settings_get_more_lines_and_no_smaller_letters(shown):
    _, chart = shown
    sizes = []
    for count in 1, 12:
        chart.caption = "Wilhelmina rolls up to 8, and up to 11 when behind. " * count
        texts = ElementTree.fromstring(chart.as_file("svg")).findall(".//{*}text")
        sizes.append({each.get("font-size") for each in texts if "Wilhelmina" in each.text})
    assert sizes[0] == sizes[1] != set()
