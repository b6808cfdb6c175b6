"""Collect the program's strings into Qt's .ts catalogues, and compile those to .qm.

    python -m tools.translations [CATALOGUE ...]

Translate what it lists, in Qt Linguist (pyside6-linguist) or an editor, and run it again. Qt's own lupdate does not
see `Message` and `UserError`, which carry the words of the layers that know no Qt.
"""

import ast
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from sentdesk.models.card import BUNDLED, find_model, read_card
from sentdesk.paths import resource
from sentdesk.ui.i18n import CONTEXT

PACKAGE = Path(__file__).parents[1] / "sentdesk"
TEMPLATE_ARGUMENTS = {"tr": 1, "counted": 2, "Message": 1, "UserError": 1}
# A module belongs to the first catalogue that names the start of its path. The command line speaks English alone.
CATALOGUES = {
    "files": ("tables/", "saving", "cells", "project/", "ui/files/", "jobs/importing", "jobs/merging", "jobs/export"),
    "insights": ("insights/", "ui/insights/", "jobs/insights", "jobs/report"),
    "models": ("text/", "models/", "ui/models/", "jobs/"),
    "desk": ("ui/", "label_names"),
}


def catalogue_path(name: str) -> Path:
    return resource("translations", "ja", f"{name}.ts")


def modules(name: str) -> Iterator[Path]:
    for module in sorted(PACKAGE.rglob("*.py")):
        path = module.relative_to(PACKAGE).as_posix()
        if name == next((owner for owner, starts in CATALOGUES.items() if path.startswith(starts)), None):
            yield module


def template_arguments(module: Path) -> Iterator[ast.expr]:
    for node in ast.walk(ast.parse(module.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield from node.args[: TEMPLATE_ARGUMENTS.get(node.func.id, 0)]


def templates(name: str) -> set[str]:
    arguments = (argument for module in modules(name) for argument in template_arguments(module))
    literals = {str(argument.value) for argument in arguments if isinstance(argument, ast.Constant)}
    return literals | set(card_prose()) - {""} if name == "models" else literals


def card_prose() -> Iterator[str]:
    """What the Models tab shows of the bundled models' cards."""
    for card in (read_card(find_model(name)) for name in BUNDLED):
        yield from (card.description, *card.weaknesses, *card.scores)
        yield from (source.get(part, "") for source in card.sources for part in ("use", "terms"))


def read(name: str) -> dict[str, str]:
    if not catalogue_path(name).exists():
        return {}
    messages = ElementTree.parse(catalogue_path(name)).iter("message")
    pairs = ((message.findtext("source", ""), message.findtext("translation", "")) for message in messages)
    return {source: translation for source, translation in pairs if translation}


def update(name: str, known: dict[str, str]) -> list[str]:
    """Rewrite and compile one catalogue. Returns the templates that `known` does not translate."""
    root = ElementTree.Element("TS", version="2.1", language="ja", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    sources = sorted(templates(name))
    for source in sources:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        state = {} if source in known else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(source)
    ElementTree.indent(root)
    heading = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path = catalogue_path(name)
    path.write_text(heading + ElementTree.tostring(root, encoding="unicode") + "\n", encoding="utf-8", newline="\n")
    subprocess.run([Path(sysconfig.get_path("scripts"), "pyside6-lrelease"), "-silent", path], check=True)
    return [source for source in sources if source not in known]


def known_translations(name: str) -> dict[str, str]:
    """The catalogue's own translations, and the others' for the strings that it has just gained."""
    return {source: translation for other in (*CATALOGUES, name) for source, translation in read(other).items()}


def main(names: list[str]) -> int:
    missing = [(name, source) for name in names or CATALOGUES for source in update(name, known_translations(name))]
    for name, source in missing:
        print(f"{name}: untranslated: {source!r}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
