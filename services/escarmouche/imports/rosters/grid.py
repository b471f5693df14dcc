"""From a roster's text to its header and rows, whatever the separator."""

import csv
import io
import itertools
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from escarmouche.imports.rosters.columns import Headings
from escarmouche.imports.text import key_of, quoted, tidied
from escarmouche.imports.words import t
from escarmouche.rules.core.errors import TooLarge
from escarmouche.web.problems import UnreadableFile

SEPARATORS = "\t;,|"
ROWS_BEFORE_HEADER = 50
HEADINGS_OF_ANOTHER_HEADER = 3
MOST_ROWS = 1_000  # that are not empty
MOST_LINES = 10_000  # down to the last that is not empty
MOST_CHARACTERS = 500_000
MOST_COLUMNS = 100
LONGEST_CELL = 2_000
WRAPPED = re.compile(r"""="(.*)"|'([-+=0-9].*)""")


class Row(NamedTuple):
    number: int  # as a spreadsheet counts
    cells: list[str]  # without the empty ones at the end
    width: int  # with them


class Grid(NamedTuple):
    separator: str
    header: Row
    rows: list[Row]


def read_grids(text: str, headings: Headings) -> list[Grid]:
    """One for each header: a list may have one table for its infantry and another for its vehicles."""
    text = _without_empty_end(text)
    if text.count("\n") >= MOST_LINES or len(text) > MOST_CHARACTERS:
        raise TooLarge(
            t(
                f"A roster has at most {MOST_LINES} lines and {MOST_CHARACTERS} characters before its empty end.",
                f"Une liste a au plus {MOST_LINES} lignes et {MOST_CHARACTERS} caractères, sans compter sa fin vide.",
            )
        )
    separator, best_header = _find_header(text, headings)
    rows = list(itertools.islice(_rows(text, separator), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise TooLarge(
            t(f"A roster has at most {MOST_ROWS} rows.", f"Une liste a au plus {MOST_ROWS} lignes remplies.")
        )
    grids: list[Grid] = []
    best_keys = list(map(key_of, best_header.cells))
    for row in rows:
        known = headings.known_in(row.cells)
        is_mostly_headings = known >= HEADINGS_OF_ANOTHER_HEADER and 2 * known > len(list(filter(None, row.cells)))
        if is_mostly_headings or (known and list(map(key_of, row.cells)) == best_keys):
            grids.append(Grid(separator, row, []))
        elif grids:
            grids[-1].rows.append(row)
    return grids


def _without_empty_end(text: str) -> str:
    """A spreadsheet may save a million empty rows under a list."""
    end = text.find("\n", len(text.rstrip(f"{SEPARATORS} \n")))
    return text[:end] if end >= 0 else text


def _find_header(text: str, headings: Headings) -> tuple[str, Row]:
    """The row with the most known headings, and the separator that gives it that many."""
    if text.lstrip().startswith(("{", "[{", "[\n", "<")):
        raise UnreadableFile(
            t(
                "The file looks like JSON or XML, and a roster is CSV.",
                "Le fichier ressemble à du JSON ou à du XML, et une liste est en CSV.",
            )
        )
    most, found = 0, None
    for separator in SEPARATORS:
        with suppress(UnreadableFile):
            for row in itertools.islice(_rows(text, separator), ROWS_BEFORE_HEADER):
                if (known := headings.known_in(row.cells)) > most:
                    most, found = known, (separator, row)
    if not found:
        first = tidied(text.lstrip().partition("\n")[0][:LONGEST_CELL])
        raise UnreadableFile(
            t(
                "No row is a header with a `name` (`Unité`) or a `profile` column, between commas, semicolons or tabs. "
                f"The file begins {quoted(first)}.",
                "Aucune ligne n’est un en-tête avec une colonne `Unité`, `Nom` ou `Profil`, entre virgules, "
                f"points-virgules ou tabulations. Le fichier commence par {quoted(first)}.",
            )
        )
    return found


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Those that are not empty, and are no comment."""
    # A strict reader, which notices a quote that is never closed, takes no blank after a closing one.
    lines = io.StringIO(re.sub(f'" +(?=[{separator}\n]|$)', '"', text))
    number = 0
    try:
        for number, written in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1):
            if not "".join(written).strip():
                continue
            if "".join(written[MOST_COLUMNS:]).strip() or max(map(len, written)) > LONGEST_CELL:
                raise UnreadableFile(
                    t(
                        f"Row {number} has over {MOST_COLUMNS} cells, or {LONGEST_CELL} letters in one.",
                        f"La ligne {number} a plus de {MOST_COLUMNS} cellules, ou plus de {LONGEST_CELL} lettres "
                        "dans l’une.",
                    )
                )
            cells = [cell and _unwrapped(tidied(cell)) for cell in written[:MOST_COLUMNS]]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not cells[0].startswith("# "):
                yield Row(number, cells, len(written))
    except csv.Error as error:
        raise UnreadableFile(
            t(
                f"Row {number + 1} has a quote that is not closed at the end of its cell, or a huge cell.",
                f"La ligne {number + 1} a un guillemet non fermé à la fin de sa cellule, ou une cellule énorme.",
            )
        ) from error


def _unwrapped(cell: str) -> str:
    """`="3+"` and `'+2` are how one stops a spreadsheet from working a cell out."""
    match = WRAPPED.fullmatch(cell)
    return (match[1] or match[2] or "").strip() if match else cell
