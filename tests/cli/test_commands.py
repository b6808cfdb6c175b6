import csv
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from sentdesk.cli import COMMANDS, main, parser_for

FILES = Path(__file__).parents[1] / "files"
EXPECTED = json.loads((FILES / "expected.json").read_text(encoding="utf-8"))


def run(*words):
    return main(list(map(str, words)))


def read(path, encoding="utf-8-sig"):
    with path.open(encoding=encoding, newline="") as file:
        return list(csv.reader(file))


def labels(path):
    header, *rows = read(path)
    return [row[header.index("sentdesk_label")] for row in rows]


def test_classify_keeps_every_column_and_says_its_guesses(tmp_path, capsys):
    assert run("classify", FILES / "shop_cp932.csv", "-o", tmp_path / "out.csv") == 0
    source = read(FILES / "shop_cp932.csv", "cp932")
    assert [row[: len(source[0])] for row in read(tmp_path / "out.csv")] == source
    assert "レビュー本文" in (said := capsys.readouterr().err)
    assert "ja-sentiment" in said


@pytest.mark.parametrize("name", [name for name, facts in EXPECTED.items() if "labels" in facts])
def test_classify_labels_each_kind_of_file(name, tmp_path):
    assert run("classify", FILES / name, "-o", tmp_path / "out.csv") == 0
    assert labels(tmp_path / "out.csv") == EXPECTED[name]["labels"]


def test_a_large_file_goes_through_processes_and_loads_no_torch_or_pandas_here(tmp_path):
    source = tmp_path / "large.csv"
    source.write_text(
        "text\n" + "".join(f"{n}回使ったが{'最高' if n % 2 else '最悪'}でした。\n" for n in range(16_000)), "utf-8"
    )
    code = "import sys; from sentdesk.cli import main; main(); sys.exit(bool({'torch', 'pandas'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", code, "classify", source, "-o", tmp_path / "out.csv"], check=True)
    assert labels(tmp_path / "out.csv") == ["negative", "positive"] * 8000


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (None, [], "in.csv"),
        (b"", [], "empty"),
        (random.Random(0).randbytes(4000), [], "in.csv"),
        ("text\n良い\n".encode(), ["--text-column", "body"], "no column body"),
        ("text\n良い\n".encode(), ["--model", "nothing"], "no model nothing"),
        (b"text\nThe box was broken when it came.\n", [], "--model"),
    ],
    ids=["missing", "empty", "binary", "column", "model", "language"],
)
def test_bad_input_gets_one_line(content, options, cause, tmp_path, capsys):
    if content is not None:
        (tmp_path / "in.csv").write_bytes(content)
    assert run("classify", tmp_path / "in.csv", "-o", tmp_path / "out.csv", *options) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (tmp_path / "out.csv").exists()


def test_evaluate_scores_the_labelled_rows(capsys):
    assert run("evaluate", FILES / "typed_labels.csv", "--label-column", "label", "--json") == 0
    scores = json.loads(capsys.readouterr().out)
    assert scores == {"rows": 5, "accuracy": 1, "two_class_accuracy": 1, "macro_f1": 1, "weighted_f1": 1}


def test_train_makes_a_model_for_own_labels_in_another_language(tmp_path):
    words = {"Lieferung": ["Paket", "Versand", "Kurier"], "Preis": ["teuer", "Rabatt", "Kosten"]}
    frames = ["Das Thema war {} am Montag", "Leider wieder {}", "{} und sonst nichts", "Ich sage nur {} dazu"]
    rows = [f"{frame.format(word)},{label}\n" for label in words for word in words[label] for frame in frames]
    source, model = tmp_path / "in.csv", tmp_path / "themen"
    source.write_text("".join(["text,thema\n", *rows, "Wo bleibt mein Paket,\n", "Viel zu teuer,\n"]), "utf-8")
    assert run("train", source, "--label-column", "thema", "-o", model) == 0
    assert run("classify", source, "--model", model, "-o", tmp_path / "out.csv") == 0
    assert labels(tmp_path / "out.csv")[-2:] == ["Lieferung", "Preis"]


def test_train_from_a_base_keeps_its_labels_and_overwrites_nothing_else(tmp_path):
    arguments = ("train", FILES / "typed_labels.csv", "--label-column", "label", "--base", "ja-sentiment", "-o")
    assert run(*arguments, tmp_path / "mine") == 0
    card = json.loads((tmp_path / "mine" / "card.json").read_text("utf-8"))
    assert (card["name"], card["base"], len(card["labels"])) == ("mine", "ja-sentiment", 3)
    assert run(*arguments, tmp_path) == 2


def test_models_lists_the_bundles(capsys):
    assert run("models") == 0
    assert "ml-offensive" in capsys.readouterr().out


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_and_option_is_documented(command):
    page = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    options = {word for word in parser_for(command).format_help().split() if word.startswith("--")}
    assert f"sentdesk {command}" in page
    assert [option for option in options - {"--help"} if option.strip(",.)") not in page] == []
