"""From a roster's text to its header and rows, whatever the separator."""

import csv
import io
import itertools
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from escarmouche.imports.rosters.columns import Headings
from escarmouche.imports.text import quoted, tidied
from escarmouche.rules.core.errors import TooLarge
from escarmouche.web.problems import UnreadableFile

SEPARATORS = "\t;,|"
ROWS_BEFORE_HEADER = 50
MOST_ROWS = 2_000  # that are not empty
MOST_COLUMNS = 200
LONGEST_CELL = 2_000


class Row(NamedTuple):
    number: int  # as a spreadsheet counts
    cells: list[str]  # without the empty ones at the end
    width: int  # with them


class Grid(NamedTuple):
    separator: str
    title: list[Row]
    header: Row
    rows: list[Row]


def read_grid(text: str, headings: Headings) -> Grid:
    """The header is the row with the most known headings, under the separator that gives it the most."""
    if text.lstrip().startswith(("{", "[{", "[\n", "<")):
        raise UnreadableFile("The file looks like JSON or XML, and a roster is CSV.")
    best, separator, position = 0, "", 0
    for candidate in SEPARATORS:
        with suppress(UnreadableFile):
            for index, row in enumerate(itertools.islice(_rows(text, candidate), ROWS_BEFORE_HEADER)):
                known = {column.field for column in map(headings.column, row.cells) if column}
                if len(known) > best and known & {"name", "profile", "id"}:
                    best, separator, position = len(known), candidate, index
    if not best:
        first = tidied(text.lstrip().partition("\n")[0][:LONGEST_CELL])
        raise UnreadableFile(
            "No row is a header with a `name` (`Unité`) or a `profile` column, between commas, semicolons or tabs. "
            f"The file begins {quoted(first)}."
        )
    rows = list(itertools.islice(_rows(text, separator), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise TooLarge(f"A roster has at most {MOST_ROWS} rows.")
    return Grid(separator, rows[:position], rows[position], rows[position + 1 :])


def _rows(text: str, separator: str) -> Iterator[Row]:
    """Those that are not empty."""
    # A strict reader, which notices a quote that is never closed, takes no blank after a closing one.
    lines = io.StringIO(re.sub(f'" +(?=[{separator}\n]|$)', '"', text))
    number = 0
    try:
        for number, written in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1):
            if not "".join(written).strip():
                continue
            if "".join(written[MOST_COLUMNS:]).strip() or max(map(len, written)) > LONGEST_CELL:
                raise UnreadableFile(f"Row {number} has over {MOST_COLUMNS} cells, or {LONGEST_CELL} letters in one.")
            cells = [_unwrapped(tidied(cell)) for cell in written[:MOST_COLUMNS]]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(number, cells, len(written))
    except csv.Error as error:
        raise UnreadableFile(f"Row {number + 1} has a quote that is not closed at the end of its cell.") from error


def _unwrapped(cell: str) -> str:
    """`="3+"` and `'+2` are how one stops a spreadsheet from working a cell out."""
    match = re.fullmatch(r"""="(.*)"|'([-+=0-9].*)""", cell)
    return (match[1] or match[2] or "").strip() if match else cell
