"""The shape of a game as a seat sees it. A ruleset extends these types."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from msgspec import Raw, Struct, field

from escarmouche.rules.core.battle import (
    BattleT,
    DoorState,
    Ending,
    Pending,
    Side,
    StandingOrder,
    Status,
    Unit,
    UnitT,
    Waiting,
)
from escarmouche.rules.core.dice.conditions import Conditions
from escarmouche.rules.core.table import Table
from escarmouche.rules.core.tape import MeasureMode
from escarmouche.rules.core.versions import version_in_force

NULL = Raw(b"null")
SHOWN_WHEN_MASKED = ("id", "side", "name", "position", "status", "visibility", "base_diameter")
UnitViewT = TypeVar("UnitViewT", bound=Struct)


class DiceMode(StrEnum):
    SERVER = "server"
    ENTERED = "entered"


class OnTimeout(StrEnum):
    PASS = "pass"
    FORFEIT = "forfeit"


class You(Struct, frozen=True):
    """The caller's seat, its side if it has one, and the units that it commands."""

    seat: str
    side: str | None
    units: tuple[str, ...]


class UndoRequest(Struct, frozen=True):
    """Without a referee, a side has asked to undo. The other agrees by asking the same; any other entry drops it."""

    side: str
    to_version: int


class SideView(Struct, frozen=True, kw_only=True):
    """`reactions`, the side's standing order, is shown only to those who command it."""

    id: str
    name: str
    conceded: bool
    reactions: StandingOrder | None = None


class View(Struct, frozen=True, kw_only=True):
    """A game as the caller may see it. `dice_secret` is null until the game is finished. `deadlines` has one for each
    side that is waited for, and `deadline` is the earliest. With entered measures `table` and the units' positions are
    null; `contacts` then has the enemies that each unit touches, and `doors` has the doors. `army_points` has each
    side's total, without the units that are masked or hidden from you. `profiles` and `weapons` are the game's own."""

    id: str
    ruleset: str
    version: int
    status: Status
    winner: str | None
    turn: int
    last_turn: int | None
    phase: str
    waiting_for: tuple[Waiting, ...]
    pending: Pending | None
    you: You
    sides: tuple[SideView, ...]
    units: Mapping[str, Struct]
    table: Table | None
    options: Struct
    ending: Ending
    dice_mode: DiceMode
    refereed: bool
    awaits_opponent: bool
    undo_request: UndoRequest | None
    seeded: bool
    dice_commitment: str
    dice_secret: str | None
    rules_version: int = 1
    name: str | None = None
    meta: Raw = NULL
    decision_seconds: int | None = None
    on_timeout: OnTimeout | None = None
    deadline: str | None = None
    deadlines: Mapping[str, str] = field(default_factory=dict)
    ready_check: bool = False
    sides_ready: tuple[str, ...] = ()
    draw_offers: tuple[str, ...] = ()
    erase_requests: tuple[str, ...] = ()
    measure_mode: MeasureMode = MeasureMode.SERVER
    contacts: Mapping[str, tuple[str, ...]] | None = None
    doors: Mapping[str, DoorState] | None = None
    army_points: Mapping[str, int] = field(default_factory=dict)
    army_points_limit: int | None = None
    profiles: Mapping[str, Raw] = field(default_factory=dict)
    weapons: Mapping[str, Raw] = field(default_factory=dict)
    conditions: Conditions = ()


class Viewer(NamedTuple):
    """Whose knowledge a reply may hold: one side's, everything, or with neither what every side knows."""

    side: str | None = None
    sees_all: bool = False

    def may_see(self, side: str) -> bool:
        return self.sees_all or self.side == side


def unit_fields(unit: Unit, viewer: Viewer) -> dict[str, Any]:
    """What every game's view of a unit starts from."""
    return {
        "id": unit.id,
        "side": unit.side,
        "position": unit.position,
        "meta": NULL if unit.meta is None else Raw(unit.meta),
        "reactions": unit.reactions if viewer.may_see(unit.side) else None,
    }


def kept_view(
    make: Callable[[BattleT, UnitT, Viewer], UnitViewT],
    battle: BattleT,
    unit: UnitT,
    viewer: Viewer,
    *depends_on: object,
) -> UnitViewT:
    """A unit's view, which is made again only when the unit or `depends_on` changes. Most commands change few units.

    `depends_on` must hold all that `make` reads from the battle. From the viewer, `make` may read only
    `may_see(unit.side)`: one view is kept for the unit's own side, and one for the others.
    """
    shown_to = "view for its side" if viewer.may_see(unit.side) else "view for others"
    given = version_in_force(), depends_on
    kept: tuple[object, UnitViewT] | None = unit.__dict__.get(shown_to)
    if kept is None or kept[0] != given:
        kept = unit.__dict__[shown_to] = given, make(battle, unit, viewer)
    return kept[1]


def side_fields(side: Side, viewer: Viewer) -> dict[str, Any]:
    reactions = side.reactions if viewer.may_see(side.id) else None
    return {"id": side.id, "name": side.name, "conceded": side.conceded, "reactions": reactions}
