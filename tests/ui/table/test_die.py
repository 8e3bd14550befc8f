from itertools import product

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage

from dicegui.ui.style import paint, themes
from dicegui.ui.table.die import Die

FACES = {
    1: "... .o. ...",
    2: "o.. ... ..o",
    3: "..o .o. o..",
    4: "o.o ... o.o",
    5: "o.o .o. o.o",
    6: "o.o o.o o.o",
}


@pytest.mark.parametrize("face", FACES)
def test_the_pips_lie_as_on_a_real_die(face):
    image = QImage(200, 200, QImage.Format.Format_RGB32)
    with paint.painting(image) as painter:
        Die(face, QPointF(100, 100), 200).paint(painter)
    pip, places = QColor(themes.current().pip), product((50, 100, 150), repeat=2)
    found = "".join("o" if image.pixelColor(x, y) == pip else "." for y, x in places)
    assert found == FACES[face].replace(" ", "")
