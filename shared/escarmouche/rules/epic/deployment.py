"""What must hold of the units that a caller puts on the table, at the start or later."""

from collections.abc import Iterable, Iterator
from typing import Any

from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.edit import Edit
from escarmouche.rules.core.errors import Invalid, inside
from escarmouche.rules.core.joining import Join
from escarmouche.rules.core.muster import check_place
from escarmouche.rules.epic.ground import is_indoors
from escarmouche.rules.epic.state import Skirmish

Written = Iterable[tuple[str, Fields]]  # each unit as a request wrote it, with its path there


def written_at_creation(body: Fields) -> Iterator[tuple[str, Fields]]:
    for number, side in enumerate(body["sides"]):
        yield from _listed(f"sides.{number}.units", side.get("units", ()))


def written_in(command: Command[Any]) -> Written:
    if isinstance(command, Edit):
        return [*_listed("update", command.update), *_listed("add", command.add)]
    return list(_listed("units", command.units or ())) if isinstance(command, Join) else []


def _listed(field: str, units: Iterable[Fields]) -> Iterator[tuple[str, Fields]]:
    return ((f"{field}.{index}", fields) for index, fields in enumerate(units))


def check_deployed(battle: Skirmish, written: Written) -> None:
    for path, fields in reversed(list(written)):  # so that it is the later of two that is blamed
        unit = battle.units[fields["id"]]
        with inside(path):
            if any(other.side != unit.side for other in battle.rosters[unit.formation]):
                raise Invalid("formation", f"Another side has a formation {unit.formation}.")
            if unit.is_standing and unit.model.is_vehicle and is_indoors(battle, unit.position):
                raise Invalid("position", f"The vehicle {unit.id} would be inside a building.")
            if "position" not in fields and ("kind" in fields or "status" in fields):  # It may now take more room.
                check_place(battle, unit)
