"""Cells as players type them. Each reader raises `ValueError` with what it wanted."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from escarmouche.imports.lengths import metres_in
from escarmouche.imports.text import key_of
from escarmouche.rules.core.plane import DECIMALS

Reader: TypeAlias = Callable[[str], Any]

DASHES = re.compile("[−\u2010-\u2015]")
NONE_SIGNS = ("-", "--", "/")
NONE_WORDS = ("none", "na", "null", "aucun", "aucune", "sans", "neant")
WHOLE = re.compile(r"([-+]?) ?([0-9]{1,9})(?:[.,]0{1,2})?")
DISTANCE = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20}) ?([^0-9]*)")
THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
YES = ("true", "yes", "y", "x", "1", "vrai", "oui", "o")
NO = ("false", "no", "n", "0", "faux", "non")


def is_none(cell: str) -> bool:
    return DASHES.sub("-", cell) in NONE_SIGNS or key_of(cell) in NONE_WORDS


def whole(cell: str) -> int:
    if not (match := WHOLE.fullmatch(DASHES.sub("-", cell))):
        raise ValueError("Write a whole number, such as 2, +2 or -1.")
    return int(match[1] + match[2])


def count(cell: str) -> int:
    if (number := whole(cell.strip("xX× "))) < 0:
        raise ValueError("A count is 0 or more.")
    return number


def roll(cell: str) -> int:
    """The least that a die must show."""
    try:
        return whole(cell.removesuffix("+").rstrip())
    except ValueError:
        raise ValueError("Write a roll such as 3+.") from None


def distance(unit: str) -> Reader:
    """A number in that unit, or in one that the cell names."""

    def read(cell: str) -> float:
        match = DISTANCE.fullmatch(cell)
        metres = metres_in(match[2] or unit) if match else None
        if not match or not metres:
            raise ValueError(f"Write a distance such as 7.5 or 7,5{unit}.")
        if THOUSANDS.fullmatch(match[1]):
            raise ValueError("That may be thousands or decimals. Write no separator, or two decimals at most.")
        return round(float(match[1].replace(",", ".")) * metres / (metres_in(unit) or 1), DECIMALS)

    return read


def flag(cell: str) -> bool:
    if key_of(cell) not in YES + NO:
        raise ValueError("Write yes or no.")
    return key_of(cell) in YES


def one_of(names: Mapping[Any, str]) -> Reader:
    """Each value, with its other names between bars."""
    values = {key_of(name): value for value, others in names.items() for name in (str(value), *others.split("|"))}
    values.pop("", None)

    def read(cell: str) -> Any:
        for key in (key_of(cell), key_of(cell).removesuffix("s")):
            if key in values:
                return values[key]
        raise ValueError(f"Write one of {', '.join(map(str, names))}.")

    return read


def parts(cell: str) -> list[str]:
    return [part.strip() for part in re.split("[,;|]", cell) if part.strip()]


def several(read: Reader) -> Reader:
    return lambda cell: list(dict.fromkeys(map(read, parts(re.sub("[+/]", ",", cell)))))
