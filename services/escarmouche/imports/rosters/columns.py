"""The columns that a roster may have."""

import difflib
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from escarmouche.imports.rosters import cells
from escarmouche.imports.text import key_of
from escarmouche.imports.words import t
from escarmouche.rules.core.battle import Visibility

LEFT_OUT = object()
WITH_REMARK = re.compile(r"([^(\[]+)[(\[]([^(\[]*)[)\]]")


class Column(NamedTuple):
    field: str  # a dotted path in the unit, which is also a heading
    other_headings: str  # between bars
    read: cells.Reader = str
    none: Any = LEFT_OUT  # what `-` or `/` stands for
    may_be_words: bool = False  # a cell that cannot be read, such as a size of `Large`, is dropped with a warning


VISIBILITIES = {Visibility.OPEN: "visible", Visibility.MASKED: "masqué", Visibility.HIDDEN: "caché|camouflé"}
COMMON = (
    Column("id", "identifiant"),
    Column("name", "unit|unit name|model|fighter|character|nom|unité|figurine|combattant|personnage"),
    Column("count", "number|quantity|qty|models|nombre|nb|nbre|quantité|qté|effectif", cells.count, none=0),
    Column("visibility", "visibilité", cells.one_of(VISIBILITIES)),
    Column("army_points", "points|pts|cost|coût"),
    Column("meta.notes", "notes|note|comment|comments|remarque|remarques|commentaire|commentaires"),
)


class Headings:
    def __init__(self, columns: Iterable[Column]) -> None:
        self.columns = tuple(columns)
        self._by_key = {
            key_of(heading): column
            for column in self.columns
            for heading in (column.field, *column.other_headings.split("|"))
            if heading
        }

    def column(self, heading: str) -> Column | None:
        return self._by_key.get(key_of(split_heading(heading)[0]))

    def hint(self, unknown: str) -> str:
        fields = [column.field for column in self.columns]
        nearest = difflib.get_close_matches(unknown[:40].lower(), fields, n=1, cutoff=0.75)
        return t(f" Did you mean `{nearest[0]}`?", f" Vouliez-vous dire `{nearest[0]}` ?") if nearest else ""

    def known_in(self, texts: list[str]) -> int:
        """How many columns a row names. 0 unless one of them says what a unit is."""
        known = {column.field for column in map(self.column, filter(None, texts)) if column}
        return len(known) if known & {"name", "profile", "id"} else 0


def split_heading(heading: str) -> tuple[str, str]:
    """`Portée (cm)` is a heading and a remark."""
    match = WITH_REMARK.fullmatch(heading)
    return (match[1], match[2].strip()) if match else (heading, "")
