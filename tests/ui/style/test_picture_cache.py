import pytest
from PySide6.QtGui import QColor
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QWidget

from dicegui.ui.style import paint, themes
from dicegui.ui.style.picture_cache import PictureCache
from tests.driver import settle


class Patch(QWidget):
    def __init__(self):
        super().__init__()
        self.shown, self.times_drawn = 0, 0
        self.cache = PictureCache(self, self.draw)

    def draw(self, painter):
        self.times_drawn += 1
        painter.fillRect(20, 20, 1, 1, QColor(themes.current().accent))

    def paintEvent(self, event):
        with paint.painting(self) as painter:
            self.cache.paint(painter, self.shown)


@pytest.mark.parametrize(
    ("change", "times"),
    [
        (lambda patch: None, 1),
        (lambda patch: setattr(patch, "shown", 1), 2),
        (lambda patch: patch.resize(50, 60), 2),
        (lambda patch: themes.Themes(patch, "contrast"), 2),
    ],
)
def test_it_is_drawn_in_its_place_and_again_only_after_a_change(qtbot, change, times):
    qtbot.addWidget(patch := Patch())
    themes.Themes(patch, "dark")
    patch.grab()
    change(patch)
    assert patch.grab().toImage().pixelColor(20, 20) == QColor(themes.current().accent)
    assert patch.times_drawn == times


def test_a_vector_picture_gets_the_shapes_and_no_pixels(qtbot, tmp_path):
    qtbot.addWidget(patch := Patch())
    patch.grab()
    page = QSvgGenerator()
    page.setFileName(str(tmp_path / "patch.svg"))
    patch.render(page)
    written = (tmp_path / "patch.svg").read_text()
    assert (themes.current().accent in written, "<image" in written) == (True, False)


def test_its_memory_goes_with_the_widget(qapp):
    (patch := Patch()).grab()
    assert not patch.cache._picture.isNull()
    patch.deleteLater()
    settle()
    assert patch.cache._picture.isNull()
