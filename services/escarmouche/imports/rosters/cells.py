"""Cells as players type them. Each reader raises `ValueError` with what it wanted."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from escarmouche.imports.lengths import metres_in
from escarmouche.imports.text import key_of, words_of
from escarmouche.imports.words import t
from escarmouche.rules.core.lengths import DECIMALS
from escarmouche.schemas.fields import ID_PATTERN

Reader: TypeAlias = Callable[[str], Any]

DASHES = re.compile("[−\u2010-\u2015]")
NONE_SIGNS = ("-", "--", "/")
NONE_WORDS = ("none", "null", "aucun", "aucune", "sans", "neant")
# A sign, then digits that may be grouped by spaces, then a fraction and an exponent, then whatever follows.
NUMBER = re.compile(r"([-+]? ?(?=[.,]?[0-9])[0-9]{0,9}(?: [0-9]{3})?(?:[.,][0-9]{1,20})?(?:[eE][-+]?0?[0-9])?) ?(.*)")
THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
YES = ("true", "yes", "y", "x", "1", "vrai", "oui", "o")
NO = ("false", "no", "n", "0", "faux", "non")


def is_none(cell: str) -> bool:
    if cell.isdecimal():  # as most are
        return False
    return DASHES.sub("-", cell) in NONE_SIGNS or key_of(cell) in NONE_WORDS


def _number(cell: str, wanted: str) -> tuple[float, str]:
    """The number that begins a cell, and the rest."""
    if not (match := NUMBER.fullmatch(DASHES.sub("-", unicodedata.normalize("NFKC", cell.replace("″", '"'))))):
        raise ValueError(wanted)
    if THOUSANDS.fullmatch(match[1]):
        raise ValueError(
            t(
                "That may be thousands or decimals. Write no separator, or two decimals at most.",
                "Ce sont des milliers ou des décimales. N’écrivez pas de séparateur, ou deux décimales au plus.",
            )
        )
    return float(match[1].replace(" ", "").replace(",", ".")), match[2]


def whole(cell: str, endings: tuple[str, ...] = ("",), wanted: str = "") -> int:
    wanted = wanted or t("Write a whole number, such as 2 or -1.", "Écrivez un nombre entier, comme 2 ou -1.")
    number, rest = _number(cell, wanted)
    if rest not in endings or not number.is_integer():
        raise ValueError(wanted)
    return int(number)


def count(cell: str) -> int:
    if (number := whole(cell.strip("xX× "))) < 0:
        raise ValueError(t("A count is 0 or more.", "Un effectif vaut 0 ou plus."))
    return number


def roll(cell: str) -> int:
    """The least that a die must show."""
    return whole(cell, ("", "+"), t("Write a roll such as 3+.", "Écrivez un jet, comme 3+."))


def distance(unit: str) -> Reader:
    """A number in that unit, or in one that the cell names."""

    def read(cell: str) -> float:
        wanted = t(f"Write a distance such as 7.5 or 7,5{unit}.", f"Écrivez une distance, comme 7.5 ou 7,5{unit}.")
        number, rest = _number(cell, wanted)
        if not (metres := metres_in(rest or unit)):
            raise ValueError(wanted)
        return round(number * metres / (metres_in(unit) or 1), DECIMALS)

    return read


def identifier(cell: str) -> str:
    """A name that is no valid id, such as `1re Escouade`, is made into one."""
    if not (made := cell if re.fullmatch(ID_PATTERN, cell) else "-".join(words_of(cell))):
        raise ValueError(
            t(
                "Write a name with Latin letters or digits in it.",
                "Écrivez un nom avec des lettres latines ou des chiffres.",
            )
        )
    return made


def flag(cell: str) -> bool:
    if key_of(cell) not in YES + NO:
        raise ValueError(t("Write yes or no.", "Écrivez oui ou non."))
    return key_of(cell) in YES


def one_of(names: Mapping[Any, str]) -> Reader:
    """Each value, with its other names between bars."""
    values = {key_of(name): value for value, others in names.items() for name in (str(value), *others.split("|"))}
    values.pop("", None)

    def read(cell: str) -> Any:
        for key in (key_of(cell), key_of(cell).removesuffix("s")):
            if key in values:
                return values[key]
        raise ValueError(
            t(f"Write one of {', '.join(map(str, names))}.", f"Écrivez au choix : {', '.join(map(str, names))}.")
        )

    return read


def parts(cell: str) -> list[str]:
    return [part.strip() for part in re.split("[,;|]", cell) if part.strip()]


def several(read: Reader) -> Reader:
    return lambda cell: list(dict.fromkeys(map(read, parts(re.sub("[+/]", ",", cell)))))
