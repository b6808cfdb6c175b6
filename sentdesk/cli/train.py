import argparse
import tempfile
from pathlib import Path

from sentdesk.cli import options
from sentdesk.cli.terminal import run_job, say
from sentdesk.jobs.classify import use_model
from sentdesk.jobs.file_jobs import no_labelled_rows
from sentdesk.jobs.importing import import_table
from sentdesk.jobs.model_files import model_folder_of
from sentdesk.jobs.retrain import Outcome, retrain
from sentdesk.messages import UserError
from sentdesk.models.card import FILES, read_card
from sentdesk.paths import resource
from sentdesk.saving import replacing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="MODEL_DIR", help="the new model's folder")
    parser.add_argument("--base", "--model", metavar="MODEL", help="a model to retrain (default: your own label set)")
    options.add_file_options(parser, needs_labels=True, model=False)


def run(arguments: argparse.Namespace) -> None:
    target, base = arguments.output, model_folder_of(arguments.base) if arguments.base else None
    _check_target(target, base)
    with options.start_workers(arguments, even_if_small=True) as workers, tempfile.TemporaryDirectory() as scratch:
        table = options.open_file(arguments).with_labels(read_card(base).labels if base else None)
        options.say_guesses(arguments, table)
        with run_job(import_table(table, path=Path(scratch, "training.sentdesk"))) as project:
            say(*table.notices)
            if not len(project.analyst_labels()[0]):
                raise no_labelled_rows(table)
            if base:
                use_model(project, base)
            outcome = run_job(retrain(project, workers, name=target.resolve().name))
            files = project.version_files(outcome.version.id)
    try:
        target.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError("The folder {name} cannot be made. Choose another place.", name=target) from error
    for name in FILES:
        with replacing(target / name) as partial:
            partial.write_bytes(files[name])
    _report(outcome, target)


def _check_target(target: Path, base: Path | None) -> None:
    if target.resolve().is_relative_to(resource().resolve()) or (base and target.resolve() == base.resolve()):
        raise UserError("{name} would overwrite a bundled or base model. Choose another folder.", name=target)
    if target.exists() and not (target.is_dir() and {path.name for path in target.iterdir()} <= set(FILES)):
        raise UserError("{name} holds something that is not a model. Choose a new or empty folder.", name=target)


def _report(outcome: Outcome, target: Path) -> None:
    comparison = outcome.comparison
    say(f"Learned from {comparison.trained_on:,} labelled texts: {', '.join(comparison.labels)}.")
    if comparison.new:
        before = f" (the base model: {comparison.old.accuracy:.1%})" if comparison.old else ""
        say(f"Right on {comparison.new.accuracy:.1%} of {comparison.rows:,} held-out labels{before}.")
        say("That is the file's accuracy only if the labelled rows were a random sample.")
    if not comparison.accepted:
        flipped = f"{len(comparison.sure_flipped):,} of {comparison.sure_rows:,}"
        say(f"Warning: it changes {flipped} rows that the base model was sure of. Score it with sentdesk evaluate.")
    say(f"Saved in {target}. It holds words of your data.")
