import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBitmap, QColor, QImage, QRegion

from dicegui.ui.style import paint, themes


def inked(words, size=20, **options):
    """Return the part of a 300 by 60 box that the words cover, and how many pixels are solid."""
    image = QImage(300, 60, QImage.Format.Format_ARGB32)
    image.fill(0)
    with paint.painting(image) as painter:
        paint.text(painter, QRectF(image.rect()), words, "red", size, **options)
    solid = memoryview(image.constBits()).cast("I").tolist().count(QColor("red").rgb())
    return QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect(), solid


@pytest.mark.parametrize(("direction", "start"), [(Qt.LeftToRight, 0), (Qt.RightToLeft, 2)])
def test_only_start_follows_the_language(qapp, request, direction, start):
    request.addfinalizer(paint.forget_layouts)
    request.addfinalizer(lambda: qapp.setLayoutDirection(Qt.LeftToRight))
    qapp.setLayoutDirection(direction)
    paint.forget_layouts()
    sides = paint.LEFT, paint.CENTRE, paint.RIGHT, paint.START
    middles = [inked("HH", align=side)[0].center() for side in sides]
    assert [each.x() // 100 for each in middles] == [0, 1, 2, start]
    assert middles[0].y() == pytest.approx(30, abs=3)


def test_words_are_bold_wrapped_shrunk_or_raised_to_small_print(qapp):
    assert inked("HH", bold=True)[1] > inked("HH")[1] > 0
    usual, one, two = inked("H")[0], inked("HH " * 12)[0], inked("HH " * 12, lines=2)[0]
    assert one.height() < usual.height() < two.height() / 2
    assert inked("H", size=4)[0].height() >= 7


def test_a_tint_lets_the_ground_through():
    assert themes.tint("red", 0.2) == QColor(255, 0, 0, 51)
