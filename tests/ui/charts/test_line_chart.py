from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from dicegui.ui.charts.line_chart import LineChart, paint_line
from dicegui.ui.style import themes
from tests.strokes import painted_words


class Lopsided(LineChart):
    """A high line in the left half, and a low one in the right."""

    top = 0.8

    def paint_lines(self, painter, plot, size):
        paint_line(painter, self.points(plot, [(0, 0.6), (0.5, 0.6)]), 0, 4)
        paint_line(painter, self.points(plot, [(0.5, 0.1), (1, 0.1)]), 3, 4)


def test_each_line_lies_at_its_own_place_on_the_scale_in_its_own_colour_and_dashes(qtbot):
    qtbot.addWidget(chart := Lopsided())
    themes.Themes(chart, "dark")
    chart.resize(600, 400)
    chart.show_chart("Title", "In words")
    plot, picture = chart.plot(chart.area(), chart.text_size()), chart.grab().toImage()

    def inked(colour, start, height):
        """Return in how many of 40 places, across two fifths of the plot, a line is seen."""
        places = (
            plot.bottomLeft() + QPointF(plot.width() * x / 100, -plot.height() * height)
            for x in range(start, start + 40)
        )
        ink = QColor(themes.current().players[colour])
        return sum(picture.pixelColor(each.toPoint()) == ink for each in places)

    assert (inked(0, 5, 3 / 4), inked(0, 55, 3 / 4)) == (40, 0)
    assert inked(3, 5, 1 / 8) == 0 < inked(3, 55, 1 / 8) < 40
    from_the_top = sorted(painted_words(chart), key=lambda each: each[0].y())
    assert [words for _, words in from_the_top] == ["Title", "80%", "40%", "0%"]
