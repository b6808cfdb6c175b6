import threading

import pytest

from sentdesk.jobs.progress import Progress
from sentdesk.messages import Message
from sentdesk.ui.runner import JobRunner, Task

STAGE = Message("Counting")


@pytest.fixture
def runner(qapp):
    made = JobRunner()
    yield made
    made.stop(made.tasks)


def endless(closed):
    try:
        while not closed.wait(0.001):
            yield Progress(STAGE, 1, 2)
    finally:
        closed.set()


def test_work_is_off_the_windows_thread_and_callbacks_are_on_it(runner, qtbot):
    seen = []

    def job():
        yield Progress(STAGE, notice=Message("Look"))
        return threading.current_thread()

    runner.noticed.connect(seen.append)
    runner.run(
        job(), lambda worker: seen.extend((worker, threading.current_thread())), on_end=lambda: seen.append("end")
    )
    qtbot.waitUntil(lambda: not runner.tasks)
    assert seen[1] is not threading.main_thread()
    assert seen == ["Look", seen[1], threading.main_thread(), "end"]


def test_an_error_goes_to_its_handler_or_else_to_the_window(runner, qtbot):
    handled, unhandled = [], []
    runner.failed.connect(unhandled.append)
    runner.call(lambda: 1 / 0, on_error=handled.append)
    runner.call(lambda: [][0])
    qtbot.waitUntil(lambda: not runner.tasks)
    assert [type(error) for error in handled + unhandled] == [ZeroDivisionError, IndexError]


def test_cancel_closes_the_job_and_delivers_only_its_end(runner, qtbot):
    closed, seen = threading.Event(), []
    task = runner.run(endless(closed), seen.append, on_end=lambda: seen.append("end"))
    qtbot.waitUntil(lambda: task.progress is not None)
    task.cancel()
    qtbot.waitUntil(lambda: not task.running)
    assert closed.is_set()
    assert seen == ["end"]


def test_nothing_is_delivered_after_stop(runner, qtbot):
    seen = []
    runner.stop([runner.call(lambda: 1, seen.append, on_end=lambda: seen.append("end"))])
    qtbot.wait(10)
    assert (seen, runner.tasks) == ([], [])


def test_time_left_ignores_the_wait_before_the_first_step(qapp, monkeypatch):
    task = Task(quiet=False)
    for now, done in ((0, 0), (30, 100), (32, 200)):
        monkeypatch.setattr("time.monotonic", lambda now=now: now)
        task.advance(Progress(STAGE, done, 6200))
    assert task.describe() == "Counting · 200 of 6,200 · about 2 minutes left"
