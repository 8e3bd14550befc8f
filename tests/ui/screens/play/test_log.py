from dicegui.ui.style.themes import THEMES
from tests.matches import game


def test_lines_are_coloured_by_their_kind_and_the_last_is_in_view(resume):
    app = resume(
        game((12, 9, 9, 5, 5), "m6mm", names=["Ann", "Ben", "Bust!", "D", "E"]), theme="dark"
    )
    app.press("M")
    log, theme = app.area.log, THEMES["dark"]
    blocks = map(log.document().findBlockByNumber, range(log.blockCount()))
    inks = [
        (b.text()[:3], f.format.foreground().color().name())
        for b in blocks
        for f in b.layout().formats()
    ]
    assert inks == [("Ben", theme.danger), ("Ann", theme.accent), ("Ben", theme.danger)]
    assert log.verticalScrollBar().value() == log.verticalScrollBar().maximum() > 0
