import threading
import time

from tests.matches import game, recorded


def test_a_save_waits_for_a_turn_that_a_busy_machine_has_drawn_out(store):
    store.save(recorded(game((5, 6, 7))))
    has_begun = threading.Event()

    def read_slowly():
        with store.reading():
            has_begun.set()
            time.sleep(0.15)

    threading.Thread(target=read_slowly).start()
    has_begun.wait()
    store.save(latest := recorded(game((8, 9, 10))))
    assert store.newest() == latest
