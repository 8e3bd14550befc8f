from dicegui import rules
from dicegui._record import new_record, tally
from tests.matches import game, recorded

SHARED_WIN = game((12, 12, 12), "mm6")


def test_the_tally_counts_shared_wins_and_follows_the_same_players():
    rematch = new_record(rules.new_match(["cleo", "ANN", "Ben"]), {}, [recorded(SHARED_WIN)])
    assert tally(rematch) == {"cleo": 0, "ANN": 1, "Ben": 1}


def test_other_players_start_a_new_tally():
    for names, computers in (["Ann", "Ben", "Eli"], {}), (["Ann", "Ben", "Cleo"], {"Ben": "Easy"}):
        record = new_record(rules.new_match(names), computers, [recorded(SHARED_WIN)])
        assert not any(tally(record).values())
