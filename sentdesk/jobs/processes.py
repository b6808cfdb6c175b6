"""Spawned processes that stay warm and run one task at a time. One that dies is replaced."""

import inspect
import multiprocessing
import os
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from sentdesk.messages import UserError

_PROGRESS_SECONDS = 0.05


class WorkerDiedError(Exception):
    pass


def keeps_stopping() -> UserError:
    return UserError("A worker process keeps stopping. Close other programs to free memory, and try again.")


class Task(Future[Any]):
    """A call in a worker. A generator function yields its share done, and can be stopped between yields."""

    def __init__(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        super().__init__()
        self.call = (function, arguments)
        self.share = 0.0
        self.stopping = False

    def stop(self) -> None:
        self.stopping = True
        self.cancel()


def run(function: Callable[..., Any], arguments: tuple[Any, ...], go_on: Callable[[Any], bool]) -> Any:
    result = function(*arguments)
    if not inspect.isgenerator(result):
        return result
    try:
        while go_on(next(result)):
            pass
    except StopIteration as end:
        return end.value
    raise CancelledError


def _serve(connection: Any) -> None:
    # The cores are shared out by process; Ctrl+C is the parent's to handle; the window comes first.
    os.environ["OMP_NUM_THREADS"] = "1"
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    last_report = 0.0

    def go_on(share: float) -> bool:
        nonlocal last_report
        if time.monotonic() - last_report < _PROGRESS_SECONDS:
            return True
        last_report = time.monotonic()
        connection.send(("share", share))
        return not connection.poll()

    with suppress(EOFError, OSError):  # the parent has gone
        connection.send(("share", 0.0))  # says that the process has started
        while True:
            if call := connection.recv():  # None asks a task to stop, and may come after its end
                try:
                    reply = ("result", run(call[0], call[1], go_on))
                except Exception as error:
                    error.add_note("".join(traceback.format_tb(error.__traceback__)))
                    reply = ("error", error)
                connection.send(reply)


def _end_with_parent() -> None:
    """A task that reports no progress would otherwise outlive a parent that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(5)


class Pool:
    """Up to `size` processes, each started when a task first finds the others busy."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._tasks: queue.SimpleQueue[Task | None] = queue.SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._processes: set[Any] = set()
        self._lock = threading.Lock()
        self._unfinished = 0
        self._closed = False

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Task:
        task = Task(function, arguments)
        with self._lock:
            if self._closed:
                task.stop()
                return task
            self._unfinished += 1
            self._tasks.put(task)
            if len(self._threads) < min(self._size, self._unfinished):
                self._threads.append(threading.Thread(target=self._attend, name="sentdesk-worker", daemon=True))
                self._threads[-1].start()
        return task

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._processes:
                process.kill()  # a worker holds nothing that needs saving
            for _ in self._threads:
                self._tasks.put(None)
        for thread in self._threads:
            thread.join()

    def _attend(self) -> None:
        worker = None
        while task := self._tasks.get():
            if self._closed:
                task.cancel()
            kind, value = "cancelled", None
            if task.set_running_or_notify_cancel():
                try:
                    worker = worker or self._start()
                    kind, value = _exchange(worker[1], task)
                except (EOFError, OSError):
                    self._discard(worker)
                    worker = None
                    kind, value = "error", CancelledError() if self._closed else WorkerDiedError()
                except Exception as error:  # something that does not pickle
                    kind, value = "error", error
            with self._lock:
                self._unfinished -= 1
            if kind == "result":
                task.set_result(value)
            elif kind == "error":
                task.set_exception(value)
        self._discard(worker)

    def _start(self) -> tuple[Any, Any]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        with self._lock:
            self._processes.add(process)
            if self._closed:
                process.kill()
        # On Windows their end stays open here until the process takes it, so an earlier death would never end a read.
        if ours not in wait([ours, process.sentinel]):
            ours.close()
        return process, ours

    def _discard(self, worker: tuple[Any, Any] | None) -> None:
        if worker:
            process, connection = worker
            with self._lock:
                self._processes.discard(process)
            process.kill()
            process.join()
            connection.close()


def _exchange(connection: Any, task: Task) -> tuple[str, Any]:
    connection.send(task.call)
    while True:
        kind, value = connection.recv()
        if kind != "share":
            return kind, value
        task.share = value
        if task.stopping:
            connection.send(None)
