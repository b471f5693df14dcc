"""A file as people really save it gives what the clean one gives, or an error that names the cause."""

import codecs
import csv
import gzip
import json
import unicodedata

import pytest

from tests.imports.files import FULL_MAP, FULL_MGT2E, FULL_SCENE, FULL_TWODSIX, ROSTERS, cause, csv_of, imported

DOCUMENTS = [("map", FULL_MAP), ("scene", FULL_SCENE), ("actor", FULL_MGT2E), ("actor", FULL_TWODSIX)]
SAVINGS = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "Mac Roman": lambda text: text.encode("mac_roman"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRCRLF": lambda text: text.replace("\n", "\r\r\n"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "Ctrl-Z": lambda text: text + "\x1a",
    "no last line end": str.rstrip,
}


def each_cell(change, rows):
    return [[change(cell) for cell in row] for row in rows]


LAYOUTS = {
    "commas": lambda rows: csv_of(rows, ","),
    "tabs": lambda rows: csv_of(rows, "\t"),
    "every cell quoted": lambda rows: csv_of(rows, ",", quoting=csv.QUOTE_ALL),
    "Excel's separator line": lambda rows: "sep=;\n" + csv_of(rows),
    "upper-case headings": lambda rows: csv_of(each_cell(str.upper, rows[:1]) + rows[1:]),
    "lower-case headings": lambda rows: csv_of(each_cell(str.lower, rows[:1]) + rows[1:]),
    "headings without accents": lambda rows: csv_of(
        each_cell(lambda cell: cell.replace("é", "e"), rows[:1]) + rows[1:]
    ),
    "upper-case words": lambda rows: csv_of([[*row[:2], row[2].upper(), row[3].upper(), *row[4:]] for row in rows]),
    "columns reversed": lambda rows: csv_of([row[::-1] for row in rows]),
    "a title": lambda rows: "Mon armée, 500 points; v2\nNom;Alice\n\n" + csv_of(rows),
    "a comment": lambda rows: csv_of(rows) + "# name;count\n",
    "empty rows": lambda rows: csv_of([each for row in rows for each in ([""] * len(row), row)]),
    "empty columns": lambda rows: csv_of([["", *row, "", ""] for row in rows], ","),
    "a separator after each row": lambda rows: csv_of(rows[:1] + [[*row, ""] for row in rows[1:]]),
    "padded cells": lambda rows: csv_of(each_cell(lambda cell: f" {cell}\xa0", rows)),
    "coloured cells": lambda rows: csv_of(each_cell(lambda cell: f"\x1b[32m{cell}\x1b[0m", rows)),
    "the header repeated": lambda rows: csv_of([rows[0], rows[1], rows[0], rows[2]]),
    "a Markdown table": lambda rows: csv_of([["", *row, ""] for row in [rows[0], ["---"] * 3, *rows[1:]]], "|"),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_encodings_and_line_ends_change_nothing(api, saving):
    files = [(kind, json.dumps(file, indent=1, ensure_ascii=False), "traveller") for kind, file in DOCUMENTS]
    files += [("roster", csv_of(rows), ruleset) for ruleset, rows in ROSTERS.items()]
    for kind, text, ruleset in files:
        assert imported(api, kind, SAVINGS[saving](text), ruleset) == imported(api, kind, text, ruleset)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_rosters_layout_changes_nothing(api, layout):
    for ruleset, rows in ROSTERS.items():
        assert imported(api, "roster", LAYOUTS[layout](rows), ruleset) == imported(api, "roster", csv_of(rows), ruleset)


def rewritten(value, key=str, leaf=lambda value: value):
    if isinstance(value, dict):
        return {key(name): rewritten(inner, key, leaf) for name, inner in reversed(value.items())}
    return [rewritten(inner, key, leaf) for inner in value] if isinstance(value, list) else leaf(value)


@pytest.mark.parametrize(("kind", "file"), DOCUMENTS)
def test_the_case_and_order_of_members_and_quotes_round_numbers_change_nothing(api, kind, file):
    clean = imported(api, kind, file)
    assert imported(api, kind, rewritten(file, key=lambda name: name[0].upper() + name[1:])) == clean
    assert imported(api, kind, rewritten(file, leaf=lambda value: value if value is None else str(value))) == clean
    assert imported(api, kind, rewritten(file, leaf=lambda each: "Equipped." if each == "equipped" else each)) == clean


@pytest.mark.parametrize("kind", ["map", "scene", "actor", "roster"])
@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b"\r\n", "empty"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (gzip.compress(b"{}", mtime=0), "gzip"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (b'--x\r\nContent-Disposition: form-data; name="file"\r\n\r\n{}', "form"),
        ("name".encode("utf-16")[:-1], "UTF-16"),
        (b"name\nAva\0Bo", "line 2"),
    ],
)
def test_what_is_not_text_is_named(api, kind, data, named):
    assert named in cause(api, kind, data)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('{"resolution": {', "cut short"),
        ('{"image": "AAAA', "cut short"),
        ('\n{"format": 1,\n}', "a comma follows the last item"),
        ('\n// mine\n{"format": 1}', "line 2, column 1: JSON has no comments"),
        ("```json\n{}\n```", "```json"),
        ("[" * 100_000, "nested"),
        ("[1, 2]", "not an object"),
    ],
    ids=lambda text: text[:20],
)
def test_broken_json_is_refused_with_its_cause(api, text, named):
    assert named in cause(api, "map", text)
