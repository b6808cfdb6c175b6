"""The command line. A command's module has `add_arguments` and `run`, and is loaded only when it is named."""

import argparse
import importlib
import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from sentdesk import __version__
from sentdesk.messages import UserError

COMMANDS = {
    "classify": "label every row of a file",
    "train": "train a model on a file's labels",
    "evaluate": "score a model against a file's labels",
    "report": "write a report on a file",
    "models": "list the bundled models",
    "self-test": "check that this installation does the whole job",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


def parser_for(command: str | None) -> argparse.ArgumentParser:
    if command:
        module = importlib.import_module(f"sentdesk.cli.{command.replace('-', '_')}")
        parser = _Parser(f"sentdesk {command}", description=COMMANDS[command].capitalize() + ".")
        module.add_arguments(parser)
        parser.set_defaults(run=module.run)
        return parser
    parser = _Parser(
        "sentdesk",
        usage="sentdesk [FILE ...] | sentdesk COMMAND ...",
        description="Label reviews and comments offline. Without a command, the window opens.",
        epilog="commands:\n" + "\n".join(f"  {name:<12}{purpose}" for name, purpose in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="spreadsheets, or a project")
    parser.add_argument("--sample", action="store_true", help="open the bundled sample")
    parser.add_argument("--version", action="version", version=f"sentdesk {__version__}")
    parser.set_defaults(run=_open_window)
    return parser


def _open_window(arguments: argparse.Namespace) -> int:
    for path in arguments.files:
        if not path.exists():
            raise UserError("There is no file or command {name}. Check the name, or see --help.", name=path)
    from sentdesk.ui import app

    return app.run(arguments.files, arguments.sample)


def main(words: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if words is None else words)
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe has the system's code page, which may lack a column's or a file's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    arguments = parser_for(words.pop(0) if words and words[0] in COMMANDS else None).parse_args(words)
    try:
        return int(arguments.run(arguments) or 0)
    except UserError as error:
        print("sentdesk:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
