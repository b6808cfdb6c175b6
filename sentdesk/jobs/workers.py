"""The worker processes, as jobs and the window use them. MeCab and torch run only there."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from contextlib import closing
from pathlib import Path
from typing import Any, Self, TypeVar

from sentdesk.jobs.code_cache import CodeCache
from sentdesk.jobs.pipeline import Pipeline
from sentdesk.jobs.processes import Pool, Task, WorkerDiedError, keeps_stopping, run
from sentdesk.jobs.progress import Job, Progress
from sentdesk.messages import Message
from sentdesk.models import tasks
from sentdesk.models.results import Explanation
from sentdesk.predictions import Predictions
from sentdesk.text.spans import Polarity

T = TypeVar("T")

_BYTES_PER_PROCESS = 400 << 20
_MOST_PROCESSES = 12


def process_count() -> int:
    """One a core, within a quarter of the memory."""
    import psutil

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return int(max(1, min(cores, _MOST_PROCESSES, psutil.virtual_memory().total // 4 // _BYTES_PER_PROCESS)))


class Workers:
    """Any thread may use it. With `processes=0` all work runs in the caller, which suits a small job."""

    def __init__(self, device: str = "auto", processes: int | None = None) -> None:
        self.size = process_count() if processes is None else processes
        self.codes = CodeCache()
        # Explanations never wait behind a job, and one process alone feeds a GPU.
        self._bulk, self._desk, self._feeder = Pool(self.size), Pool(1), Pool(1)
        self._wanted_device = device
        self._device = "cpu" if device == "cpu" else ""
        self._notice: Message | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        for part in (self._bulk, self._desk, self._feeder, self.codes):
            part.close()

    @property
    def device_name(self) -> str:
        """CPU, CUDA or MPS; empty until a worker has looked."""
        return self._device.upper()

    def device(self) -> str:
        if not self._device:
            for last_try in (False, True):
                try:
                    self._device = self.submit(tasks.choose_device, self._wanted_device).result()
                    break
                except WorkerDiedError:
                    if last_try:
                        self._device = "cpu"
        return self._device

    def take_notice(self) -> Message | None:
        notice, self._notice = self._notice, None
        return notice

    def give_way(self) -> None:
        if self._device != "cpu":
            self._device, self._notice = "cpu", tasks.GAVE_WAY

    def submit(self, function: Callable[..., Any], *arguments: Any, on_gpu: bool = False) -> Task:
        return self._submit(self._feeder if on_gpu else self._bulk, function, arguments)

    def _submit(self, pool: Pool, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Task:
        if self.size:
            return pool.submit(function, *arguments)
        task = Task(function, arguments)
        task.set_result(run(function, arguments, lambda share: True))
        return task

    def start(self) -> None:
        """Start the processes and load torch, without waiting."""
        for _ in range(self.size):
            self._bulk.submit(tasks.choose_device, "cpu")

    def warm(self, folder: Path, explaining: bool = True) -> None:
        """Start the processes and load the model, without waiting."""
        for pool in [self._bulk] * self.size + [self._desk] * explaining:
            pool.submit(tasks.warm, folder)

    def explain(
        self,
        folder: Path | None,
        texts: Sequence[str],
        entries: Mapping[str, Polarity],
        detailed: bool = False,
        sentiwordnet: bool = False,
    ) -> Future[list[Explanation]]:
        return self._submit(self._desk, tasks.explain, (folder, list(texts), dict(entries), detailed, sentiwordnet))

    def follow(self, running: Sequence[Task], stage: Message) -> Job[list[Any]]:
        """The progress of tasks, then their results. Closing it stops them."""
        try:
            while True:
                done, waiting = wait(running, timeout=0.1, return_when=FIRST_EXCEPTION)
                results = [task.result() for task in running if task in done]
                if not waiting:
                    return results
                shares = [1.0 if task in done else task.share for task in running]
                yield Progress(stage, round(100 * sum(shares) / len(shares)), 100)
        except WorkerDiedError as error:
            raise keeps_stopping() from error
        finally:
            for task in running:
                task.stop()

    def ahead(self, started: Iterable[tuple[T, Task]]) -> Generator[tuple[T, Task], None, None]:
        """Hands the tasks on while keeping enough later ones started that no process waits."""
        queue: deque[tuple[T, Task]] = deque()
        try:
            for item in started:
                queue.append(item)
                while len(queue) > 2 * self.size or (queue and queue[0][1].done()):
                    yield queue.popleft()
            while queue:
                yield queue.popleft()
        finally:
            for _, task in queue:
                task.stop()

    def map(self, function: Callable[..., T], calls: Iterable[tuple[Any, ...]]) -> Iterator[T]:
        with closing(self.ahead((call, self.submit(function, *call)) for call in calls)) as started:
            for call, task in started:
                if isinstance(task.exception(), WorkerDiedError):
                    task = self.submit(function, *call)
                if isinstance(task.exception(), WorkerDiedError):
                    raise keeps_stopping()
                yield task.result()

    def predict(self, folder: Path, chunks: Iterable[Sequence[str]], remember: bool = False) -> Iterator[Predictions]:
        """One result for each chunk, in order. `remember` keeps the tokens for the next model that reads them."""
        return Pipeline(self, folder, remember).run(chunks)
