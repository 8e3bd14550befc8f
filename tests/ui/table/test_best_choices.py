from itertools import combinations

import pytest

from dicegui.strategy.coach import Run
from dicegui.ui.services import language
from dicegui.ui.table.best_choices import BestChoices
from tests.strokes import lettering

LAST_ALONE = [Run("roll", 2, 11), Run("miss", 12, 12)]
MIDDLE_ALONE = [Run("roll", 2, 9), Run(None, 10, 10), Run("miss", 11, 12)]


@pytest.mark.parametrize("runs", [LAST_ALONE, MIDDLE_ALONE])
def test_the_word_for_a_single_total_is_as_large_as_the_others(qtbot, runs):
    qtbot.addWidget(bar := BestChoices())
    bar.resize(520, 28)
    bar.show_runs(runs)
    for code in "en", "fr", "de":
        language.install(code)
        _, *words = lettering(bar)
        assert words[-1].pixels == words[0].pixels
        assert not any(one.ink.intersects(other.ink) for one, other in combinations(words, 2))
