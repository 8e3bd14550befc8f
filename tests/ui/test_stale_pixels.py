"""A frame repaints only a part of the window, and must leave nothing of the last one in it."""

from PySide6.QtCore import QAbstractAnimation, QPoint, QRect, Qt
from PySide6.QtGui import QImage, QRegion
from PySide6.QtWidgets import QApplication, QWidget

from dicegui._seats import seats
from dicegui.ui.table.player_widget import PlayerWidget
from tests.matches import game, recorded


def test_a_landing_that_is_cut_short_leaves_no_piece_of_its_die(qtbot):
    qtbot.addWidget(window := QWidget())
    seat = seats(recorded(game((9, 5, 5))))[0]._replace(dice=(1,), total=1)
    lane = PlayerWidget(seat, window)
    lane.resize(1200, 110)
    with qtbot.waitExposed(window):
        window.show()
    lane.throw(beat=1000)
    lane.show_seat(seat := seat._replace(dice=(1, 1), total=2), None, beat=1000)
    for motion in lane.findChildren(QAbstractAnimation):
        if motion.state() == QAbstractAnimation.State.Running:
            motion.pause()
    QApplication.sendPostedEvents()
    lane.show_seat(seat, None, beat=1000)
    QApplication.sendPostedEvents()
    assert window.screen().grabWindow(window.winId()).toImage() == window.grab().toImage()


def test_at_125_percent_the_felt_covers_whole_pixels(launch):
    image = QImage(20, 20, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(1.25)
    image.fill(Qt.GlobalColor.transparent)
    part = QRegion(QRect(1, 1, 5, 5))
    launch().area.render(image, QPoint(1, 1), part, QWidget.RenderFlag.DrawChildren)
    assert {image.pixelColor(x, y).alpha() for x in range(20) for y in range(20)} == {0, 255}
