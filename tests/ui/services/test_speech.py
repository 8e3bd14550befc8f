import sys
import time

import pytest
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLineEdit

from dicegui.ui.services.speech import Speech
from tests.driver import Listener, settle, wait_until


@pytest.fixture
def field(qtbot):
    settle()  # which deletes earlier tests' windows, with all that they had yet to say
    qtbot.addWidget(field := QLineEdit(placeholderText="Name"))
    field.show()
    field.activateWindow()
    wait_until(field.hasFocus)
    return field


@pytest.fixture
def announced(monkeypatch):
    def hear(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            messages.append(event.message())

    messages = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", hear)
    return messages


def test_all_that_is_said_reaches_the_screen_reader_once(field, announced):
    speech, described = Speech(field), []
    field.setAccessibleDescription = described.append
    speech.say("One.")
    speech.remark("Two.")
    wait_until(lambda: announced)
    speech.repeat()
    wait_until(lambda: announced[1:])
    assert (announced, field.placeholderText()) == (["One. Two.", "One."], "Name")
    assert described == (["One. Two.", "", "One.", ""] if sys.platform == "linux" else [])


def test_the_voice_is_given_time_for_all_that_it_has_yet_to_say(field, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 1000)
    speech = Speech(field)
    speech.say("x" * 25)
    speech.remark("y" * 50)
    assert speech.milliseconds_left() == 6000
    speech.repeat()
    assert speech.milliseconds_left() == 2000
    speech.start_afresh()
    assert speech.milliseconds_left() == 0


def test_whoever_comes_back_from_another_program_hears_only_the_latest(field, announced):
    speech = Speech(field)
    field.clearFocus()
    speech.say("One.")
    speech.say("Two.")
    wait_until(lambda: not speech._timer.isActive())
    field.setFocus()
    assert wait_until(lambda: announced) == ["Two."]


def test_what_is_cleared_is_neither_said_nor_repeated(field):
    (listener := Listener()).listen_to(speech := Speech(field))
    speech.say("Ann rolls.")
    assert listener.heard == ["Ann rolls."]
    speech.say("Ann wins.")
    speech.clear()
    assert (listener.heard, speech.milliseconds_left()) == (["Ann rolls."], 0)
    speech.repeat()
    speech.say("Ben rolls.")
    assert listener.heard == ["Ann rolls.", "Ben rolls."]
