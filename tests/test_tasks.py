import sys
import threading

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from dicegui import tasks
from dicegui.tasks import Task
from tests.driver import settle, wait_until


@pytest.fixture
def owner(qapp):
    return QObject(qapp)


def test_work_runs_on_another_thread_and_calls_back_on_ours_in_order(owner):
    heard, ours = [], threading.get_ident()

    def work(progress):
        progress(0.5)
        return threading.get_ident() != ours

    def hear(news):
        heard.append((news, threading.get_ident()))

    Task(owner, work, hear, on_progress=hear)
    settle()
    assert heard == [(0.5, ours), (True, ours)]


def test_trouble_with_a_file_is_reported_and_a_bug_is_raised(qtbot, owner, tmp_path):
    troubles = []
    with qtbot.captureExceptions() as raised:
        Task(owner, lambda _: (tmp_path / "none").read_bytes(), on_error=troubles.append)
        Task(owner, lambda _: 1 / 0, on_error=troubles.append)
        settle()
    assert [type(each) for each in troubles] == [FileNotFoundError]
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]


def test_stopped_work_says_that_it_has_stopped(owner):
    heard = []

    def work(progress):
        while not threading.Event().wait(0.001):
            progress(0)

    Task(owner, work, heard.append, on_stopped=lambda: heard.append("stopped")).stop()
    settle()
    assert heard == ["stopped"]


@pytest.mark.parametrize("how", ["cancel", "owner destroyed"])
def test_endless_work_is_stopped_and_nothing_more_is_heard(owner, how):
    heard = []

    def work(progress):
        while not threading.Event().wait(0.001):
            progress("still here")

    task = Task(owner, work, heard.append, on_progress=heard.append)
    wait_until(lambda: heard)
    task.cancel() if how == "cancel" else delete(owner)
    heard.clear()
    settle()
    assert heard == []


def test_a_result_arrives_even_if_deletions_are_handled_first(owner):
    results = []
    Task(owner, lambda _: 13, results.append)
    tasks._pool.waitForDone()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    settle()
    assert results == [13]
    assert tasks._pool.findChildren(Task) == []


def test_threads_take_turns_that_windows_can_time():
    assert sys.getswitchinterval() >= 0.001
