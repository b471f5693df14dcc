"""A roster's rows as units, checked as a game would check them."""

import difflib
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from marshmallow import ValidationError

from escarmouche.imports.lengths import metres_in
from escarmouche.imports.names import Ids
from escarmouche.imports.notes import Notes
from escarmouche.imports.rosters import cells
from escarmouche.imports.rosters.columns import COMMON, LEFT_OUT, Column, Headings, split_heading
from escarmouche.imports.rosters.grid import Grid, Row, read_grid
from escarmouche.imports.text import key_of, quoted, text_of
from escarmouche.rules.core import limits
from escarmouche.rules.core.battle import Fields, Unit
from escarmouche.rules.core.errors import Invalid, RulesError, TooLarge
from escarmouche.rules.core.muster import with_profile
from escarmouche.schemas.base import Strict, dotted
from escarmouche.web.problems import UnreadableFile

TOTALS = ("total", "totals", "totaux", "subtotal", "soustotal", "grandtotal", "totalgeneral", "sum", "somme")
FRACTION = re.compile(r"(5|25|75)0? ?(cm|m)?")


class Roster:
    """One ruleset's army lists. A unit with no `profile` is expected to have each of `expected`.

    `check` is given each unit's fields over its profile's, and raises a `RulesError` if no game would take it."""

    def __init__(
        self,
        unit_type: type[Unit],
        schema: type[Strict],
        columns: Iterable[Column],
        expected: Iterable[str],
        check: Callable[[Fields], None] = lambda _: None,
    ) -> None:
        self._unit_type, self._schema, self._expected, self._check = unit_type, schema(), tuple(expected), check
        self._profile = profile_reader(unit_type)
        self._headings = Headings([*COMMON, Column("profile", "profil", self._profile), *columns])

    def read(self, data: bytes, notes: Notes) -> list[dict[str, Any]]:
        grid = read_grid(text_of(data), self._headings)
        columns = self._columns(grid.header, notes)
        ids, units = Ids("unit"), list[dict[str, Any]]()
        for row in self._unit_rows(grid, notes):
            given = _given(row, grid.header, columns)
            count, own_id = given.pop("count", 1), given.pop("id", "")
            if len(units) + count > limits.UNITS:
                raise TooLarge(f"A game has at most {limits.UNITS} units, and row {row.number} goes past that.")
            if not (own_id or given.keys() & {"name", "profile"}):
                raise UnreadableFile(f"Row {row.number} has no name and no profile.")
            name = given.get("name") or given.get("profile") or own_id
            self._complete(given, name, notes)
            unit = _nested(given)
            if fault := self._fault(unit):
                raise _at_field(row, grid.header, columns, *fault)
            if not count:
                notes.warn(f"{quoted(name)} has a count of 0, and was left out.")
            for _ in range(count):
                made = ids.keeping(own_id) if own_id and count == 1 else ids.after(own_id or name, numbered=count > 1)
                if own_id and count == 1 and made != own_id:
                    notes.warn(f"The id {quoted(own_id)} is taken or is not a valid id, and became {made}.")
                units.append({"id": made, **unit})
        if not units:
            raise UnreadableFile(f"The roster has a header in row {grid.header.number}, and no unit under it.")
        return units

    def _columns(self, header: Row, notes: Notes) -> dict[int, Column]:
        columns: dict[int, Column] = {}
        for index, heading in enumerate(header.cells):
            column = self._headings.column(heading)
            if column is None:
                fields = [each.field for each in self._headings.columns]
                nearest = difflib.get_close_matches(heading[:40].lower(), fields, n=1, cutoff=0.75)
                hint = f" Did you mean `{nearest[0]}`?" if nearest else ""
                if heading:
                    notes.warn(f"The column {quoted(heading)} is unknown, and was dropped.{hint}")
            elif twin := next((header.cells[at] for at, each in columns.items() if each is column), None):
                raise UnreadableFile(
                    f"Row {header.number}: the columns {quoted(twin)} and {quoted(heading)} both give `{column.field}`."
                )
            else:
                columns[index] = column
        return columns

    def _unit_rows(self, grid: Grid, notes: Notes) -> Iterator[Row]:
        header = grid.header
        keys = list(map(key_of, header.cells))
        for row in grid.rows:
            filled = list(filter(None, row.cells))
            if list(map(key_of, row.cells)) == keys or not any(map(str.isalnum, "".join(filled))):
                continue  # the header again, or a ruled line
            is_caption = len(filled) == 1 < len(list(filter(None, keys))) - 1 and not self._names_profile(filled[0])
            if is_caption or key_of(filled[0]) in TOTALS or filled[0].startswith("# "):
                notes.warn(f"Row {row.number}, {quoted(filled[0])}, was skipped as a caption or a total.")
                continue
            _check_width(row, grid)
            if any(cell and not heading for heading, cell in zip(header.cells, row.cells, strict=False)):
                notes.warn("A cell under no heading was dropped.")
            yield row

    def _names_profile(self, name: str) -> str | None:
        try:
            return str(self._profile(name))
        except ValueError:
            return None

    def _complete(self, given: dict[str, Any], name: str, notes: Notes) -> None:
        missing = [] if "profile" in given else [field for field in self._expected if field not in given]
        if len(missing) == len(self._expected) and (profile := self._names_profile(name)):
            given["profile"] = profile
            notes.warn(f"{quoted(name)} has no statistics, and was given the profile `{profile}`.")
        elif missing:
            notes.warn(f"A unit has no profile, and takes the default for `{'`, `'.join(missing)}`.")

    def _fault(self, unit: dict[str, Any]) -> tuple[str, str] | None:
        """The field that a game would refuse, and why."""
        try:
            fields = with_profile(self._unit_type, self._schema.load({"id": "unit", **unit}))
            fields = {**fields, "id": fields.get("name") or "this unit", "side": "side", "position": (0, 0)}
            self._check(fields)
            self._unit_type.enlisted(fields, 0)
        except ValidationError as error:
            return next(dotted(error.messages))
        except RulesError as error:
            return error.field if isinstance(error, Invalid) else "", str(error)
        return None


def profile_reader(unit_type: type[Unit]) -> cells.Reader:
    return cells.one_of({name: fields.get("name", "") for name, fields in unit_type.profiles.items()})


def _check_width(row: Row, grid: Grid) -> None:
    """Between commas, an unquoted 7,5 is two cells, and moves the rest of its row along."""
    width = len(grid.header.cells)
    is_split = grid.separator == "," and any(
        left.isdecimal() and FRACTION.fullmatch(right) for left, right in itertools.pairwise(row.cells)
    )
    padded = min((other.width for other in grid.rows[:3] if other is not row), default=0)
    if len(row.cells) > width or (is_split and row.width > max(grid.header.width, padded)):
        hint = 'Put quotes round a cell that holds the separator, as in "7,5cm".'
        raise UnreadableFile(f"Row {row.number} has {row.width} cells, and the header has {width}. {hint}")


def _given(row: Row, header: Row, columns: dict[int, Column]) -> dict[str, Any]:
    """By dotted path."""
    given = {}
    for index, column in columns.items():
        if not (cell := row.cells[index] if index < len(row.cells) else ""):
            continue
        remark = split_heading(header.cells[index])[1]
        unit = remark if cell[-1].isdecimal() and metres_in(remark) else ""
        try:
            value = column.none if cells.is_none(cell) and column.field != "name" else column.read(cell + unit)
        except ValueError as error:
            raise _at_field(row, header, columns, column.field, str(error)) from error
        if value is not LEFT_OUT:
            given[column.field] = value
    return given


def _nested(given: dict[str, Any]) -> dict[str, Any]:
    """`a.b` is a member of an object, and `a.0.b` a member of a list's only object."""
    unit: dict[str, Any] = {}
    for path, value in given.items():
        outer, _, inner = path.partition(".")
        if inner.startswith("0."):
            unit.setdefault(outer, [{}])[0][inner.removeprefix("0.")] = value
        elif inner:
            unit.setdefault(outer, {})[inner] = value
        else:
            unit[outer] = value
    return unit


def _at_field(row: Row, header: Row, columns: dict[int, Column], field: str, message: str) -> UnreadableFile:
    for index, column in columns.items():
        if f"{field}.".startswith(f"{column.field}."):
            cell = row.cells[index] if index < len(row.cells) else ""
            return UnreadableFile(f"Row {row.number}, column {quoted(header.cells[index])}, {quoted(cell)}: {message}")
    return UnreadableFile(f"Row {row.number}{f', `{field}`' if field else ''}: {message}")
