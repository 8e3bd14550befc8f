"""Text widgets that show a name literally, where a bare QLabel would read `<b>` as markup."""

from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QTextOption
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QSizePolicy, QStyle

from dicegui.ui.style import paint, text_size, themes
from dicegui.ui.text.phrases import without_marks


class Label(QLabel):
    def __init__(self, text: str = "", style: str = "") -> None:
        """The `style` is a name in style.qss."""
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setObjectName(style)


class FittedLabel(Label):
    """Its text grows with the label, and shrinks or wraps as far as it must to fit."""

    def __init__(
        self,
        size: float,
        text: str = "",
        is_bold: bool = False,
        align: Qt.AlignmentFlag = paint.START,
    ) -> None:
        """The `size` is the text's full size, as a share of the label's height."""
        super().__init__(text)
        self._size, self._is_bold, self._align = size, is_bold, align
        self.is_accented, self.most_lines = False, 3
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, theme = QRectF(self.rect()), themes.current()
        ink = theme.accent if self.is_accented else theme.text
        size = min(rect.height() * self._size, rect.width() / (9 if self._is_bold else 24))
        size = min(size * text_size.factor(), rect.height() * 0.85)
        with paint.painting(self) as painter:
            paint.text(
                painter,
                rect,
                self.text(),
                ink,
                size,
                bold=self._is_bold,
                align=self._align,
                lines=self.most_lines,
            )


class TextView(QPlainTextEdit):
    """Read-only lines that can be selected by mouse and by keys."""

    def __init__(self, accessible_name: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self.setAccessibleName(accessible_name)
        flag = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
        option = QTextOption(self.document().defaultTextOption())
        option.setTextDirection(self.layoutDirection())  # not that of a name at a line's start
        option.setAlignment(QStyle.visualAlignment(self.layoutDirection(), paint.START))
        self.document().setDefaultTextOption(option)

    def createMimeDataFromSelection(self) -> QMimeData:
        # Qt's own object, since one made in Python crashes a program that ends while it is copied.
        copied = super().createMimeDataFromSelection()
        text = without_marks(copied.text())
        copied.clear()
        copied.setText(text)
        return copied
