"""Progress and remarks, on standard error."""

import sys
from typing import TypeVar

from sentdesk.jobs.progress import Job, Progress, finish

T = TypeVar("T")


def say(*remarks: object) -> None:
    for remark in remarks:
        print(remark, file=sys.stderr)


def run_job(job: Job[T]) -> T:
    """Runs it to its end, with a progress bar on a terminal."""
    if not (sys.stderr and sys.stderr.isatty()):
        return finish(job, lambda progress: say(progress.notice) if progress.notice else None)
    from tqdm import tqdm

    with tqdm(leave=False, unit="", dynamic_ncols=True) as bar:

        def show(progress: Progress) -> None:
            if progress.notice:
                bar.write(str(progress.notice), file=sys.stderr)
            bar.set_description_str(str(progress.stage), refresh=False)
            bar.total = progress.total or None
            bar.update(progress.done - bar.n)

        return finish(job, show)
