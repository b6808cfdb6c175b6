import argparse
import json

from sentdesk.cli import options
from sentdesk.cli.terminal import run_job, say
from sentdesk.jobs.file_jobs import evaluate_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_file_options(parser, needs_labels=True)
    parser.add_argument("--json", action="store_true", help="print the scores as JSON")


def run(arguments: argparse.Namespace) -> None:
    with options.start_workers(arguments) as workers:
        table, folder = options.open_with_model(arguments)
        scores = run_job(evaluate_file(table, folder, workers))
    say(*table.notices)
    if arguments.json:
        print(json.dumps(scores))
        return
    for name, score in scores.items():
        if score is not None:
            print(f"{name:<20}{round(score, 4)}")
