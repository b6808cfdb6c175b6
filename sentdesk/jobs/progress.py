"""A job is a generator: it yields progress, returns its result, and is cancelled by `close()`."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import NamedTuple, TypeAlias, TypeVar

from sentdesk.messages import Message

T = TypeVar("T")


class Progress(NamedTuple):
    stage: Message
    done: int = 0
    total: int = 0  # 0 while it is not known
    notice: Message | None = None  # something that the user should read, once

    @classmethod
    def estimated(cls, stage: Message, done: int, share: float, notice: Message | None = None) -> "Progress":
        """For a file of unknown length: the total follows from the share of it that `done` rows took."""
        return cls(stage, done, max(done, round(done / share)) if share else 0, notice)


Job: TypeAlias = Generator[Progress, None, T]


def finish(job: Job[T], show: Callable[[Progress], object] = lambda progress: None) -> T:
    with closing(job):
        while True:
            try:
                progress = next(job)
            except StopIteration as end:
                result: T = end.value
                return result
            show(progress)
