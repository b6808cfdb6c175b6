"""Writing a file whole or not at all."""

import errno
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sentdesk.messages import UserError


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Gives an empty file beside `target`, which takes its place if the block ends well and vanishes if not."""
    partial = target.parent / f"~{os.urandom(4).hex()}.part"
    try:
        if not target.parent.is_dir():
            raise UserError("There is no folder {folder}. Choose another place.", folder=target.parent)
        if target.is_dir():
            raise UserError("{name} is a folder. Give the name of a file.", name=target.name)
        if target.exists():
            target.open("r+b").close()  # a file that Excel holds is refused now, not after the work
        partial.touch()
        yield partial
        with partial.open("r+b") as written:
            os.fsync(written.fileno())
        partial.replace(target)
    except OSError as error:
        raise _explained(error, target) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def refuse_overwriting(target: Path, sources: Iterable[Path]) -> None:
    if target.exists() and any(source.exists() and source.samefile(target) for source in sources):
        raise UserError(
            "{name} is the file that was read, and is never changed. Choose another name.", name=target.name
        )


def read_list(path: Path) -> list[Any]:
    """A JSON list of conveniences, such as recent projects. One that is missing or damaged is empty."""
    try:
        return list(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return []


def _explained(error: OSError, target: Path) -> UserError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return disk_full(target)
    if isinstance(error, PermissionError):
        return UserError(
            "{name} is open in another program, or is read-only. Close it there, or choose another name.",
            name=target.name,
        )
    return UserError(
        "{name} could not be written ({reason}). Choose another place.", name=target.name, reason=error.strerror
    )


def disk_full(target: Path) -> UserError:
    return UserError("The disk is full, so {name} was not saved. Free some space and try again.", name=target.name)
