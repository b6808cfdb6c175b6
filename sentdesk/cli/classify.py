import argparse
from pathlib import Path

from sentdesk.cli import options
from sentdesk.cli.terminal import run_job, say
from sentdesk.jobs.file_jobs import classify_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="a .csv or .xlsx file")
    options.add_file_options(parser)


def run(arguments: argparse.Namespace) -> None:
    with options.start_workers(arguments) as workers:
        table, folder = options.open_with_model(arguments)
        say(*run_job(classify_file(table, folder, arguments.output, workers)))
