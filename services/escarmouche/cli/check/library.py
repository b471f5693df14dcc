"""A folder of scenarios, profiles and weapons, checked and made into the plain JSON that a server holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from escarmouche.cli.check.document import Document, Mistake, Mistakes, read_document
from escarmouche.cli.check.files import check_scenario, check_shared, is_scenario, offer_of
from escarmouche.games.library import OWN
from escarmouche.games.offer import Offer
from escarmouche.schemas.game import MOST_OWN

SUFFIXES = (".yaml", ".yml", ".json")
Library = dict[str, dict[str, dict[str, Any]]]  # by ruleset, then `scenarios`, `profiles` or `weapons`, then id


def warn(text: str) -> None:
    click.echo(text, err=True)


def read_library(folder: Path | None) -> Library:
    """Raises `Mistakes`, with those of every file."""
    if folder is None:
        return {}
    library: Library = {}
    found: list[Mistake] = []
    documents = []
    for file in _files_in(folder):
        with gathered_in(found):
            document = read_document(file)
            documents.append((document, offer_of(document)))
    # Profiles name weapons, and scenarios name both.
    documents.sort(key=lambda each: (is_scenario(each[0]), "profiles" in each[0].value, "weapons" not in each[0].value))
    for document, offer in documents:
        with gathered_in(found):
            _shelve(document, offer, library.setdefault(offer.ruleset.id, {}))
    if not documents and not found:
        found.append(Mistake(folder, 1, "", "The folder has no `.yaml` or `.json` file."))
    if found:
        raise Mistakes(*found)
    return library


def library_or_exit(folder: Path | None) -> Library:
    try:
        return read_library(folder)
    except Mistakes as mistakes:
        raise click.ClickException(f"The library has mistakes.\n{mistakes}") from mistakes


@contextmanager
def gathered_in(found: list[Mistake]) -> Iterator[None]:
    try:
        yield
    except Mistakes as mistakes:
        found += mistakes.found


def _files_in(folder: Path) -> list[Path]:
    """Not hidden ones, nor the JSON Schema that an editor reads."""
    files = [file for file in sorted(folder.rglob("*")) if file.suffix.lower() in SUFFIXES and file.is_file()]
    shown = [file for file in files if not any(part.startswith(".") for part in file.relative_to(folder).parts)]
    return [file for file in shown if not file.name.endswith(".schema.json")]


def _shelve(document: Document, offer: Offer, shelf: dict[str, dict[str, Any]]) -> None:
    if is_scenario(document):
        file = check_scenario(document, offer, shelf, warn)
        if file["id"] in offer.ruleset.scenarios or file["id"] in shelf.get("scenarios", {}):
            raise Mistakes(document.mistake("id", "Another scenario has that id."))
        shelf.setdefault("scenarios", {})[file["id"]] = file
        return
    check_shared(document, offer, shelf)
    for kind in [kind for kind in OWN if kind in document.value]:
        items, new = shelf.get(kind, {}), document.value[kind]
        if twice := [name for name in new if name in items]:
            raise Mistakes(*[document.mistake(f"{kind}.{name}", "Another file has that id.") for name in twice])
        if len(items) + len(new) > MOST_OWN:
            raise Mistakes(document.mistake(kind, f"A library has at most {MOST_OWN} for each ruleset."))
        shelf[kind] = items | new
