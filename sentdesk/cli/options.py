"""The options that the commands on a file share, and what they open."""

import argparse
import os
from pathlib import Path

from sentdesk.cli.terminal import say
from sentdesk.jobs.model_files import model_folder_of
from sentdesk.jobs.workers import Workers
from sentdesk.messages import UserError
from sentdesk.models.card import read_card
from sentdesk.tables import Table, open_table
from sentdesk.text.language import propose_model

# Below this, a file is done before worker processes would have paid for their start.
_SMALL_FILE_BYTES = 500_000


def add_file_options(parser: argparse.ArgumentParser, needs_labels: bool = False, model: bool = True) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a CSV, TSV, text, xlsx, xlsm, xls or ods file")
    if model:
        add("--model", help="a bundled model's name, or a model's folder or file (default: by the language)")
    add("--text-column", action="append", default=[], metavar="C", help="repeat it to join columns (default: guessed)")
    add("--label-column", required=needs_labels, metavar="C", help="the column with your own labels")
    add("--label-map", action="append", default=[], type=_pair, metavar="OLD=NEW", help="what a label in it means")
    add("--sheet", metavar="S", help="a workbook's sheet (default: guessed)")
    add("--encoding", metavar="E", help="a text file's encoding (default: detected)")
    add("--device", choices=["auto", "cpu", "cuda", "mps"], default="auto", help="where the model runs")


def _pair(text: str) -> tuple[str, str]:
    old, equals, new = text.rpartition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write it as OLD=NEW, not {text}")
    return old, new


def start_workers(arguments: argparse.Namespace, even_if_small: bool = False) -> Workers:
    """Call it before `open_file`: the processes load while the file is looked at."""
    path = arguments.file
    if even_if_small or (path.is_file() and path.stat().st_size > _SMALL_FILE_BYTES):
        workers = Workers(arguments.device)
        workers.start()
        return workers
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    return Workers(arguments.device, processes=0)


def open_file(arguments: argparse.Namespace) -> Table:
    options = (arguments.sheet, arguments.encoding, arguments.text_column, arguments.label_column)
    return open_table(arguments.file, *options, dict(arguments.label_map))


def say_guesses(arguments: argparse.Namespace, table: Table) -> None:
    if not arguments.text_column:
        say(f"Text column: {', '.join(table.text_column_names)} (change it with --text-column)")


def open_with_model(arguments: argparse.Namespace) -> tuple[Table, Path]:
    """The file, with its labels mapped onto the model's, and that model's folder."""
    table = open_file(arguments)
    name = arguments.model or propose_model(table.sample_texts())
    if name is None:
        raise UserError(
            "The text in {column} is not Japanese, Tamil or Malayalam. "
            "Name another --text-column or a --model, or make a model with sentdesk train.",
            column=", ".join(table.text_column_names),
        )
    folder = model_folder_of(name)
    table = table.with_labels(read_card(folder).labels)
    say_guesses(arguments, table)
    if not arguments.model:
        say(f"Model: {name} (change it with --model)")
    return table, folder
