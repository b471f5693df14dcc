"""For `rules.traveller`, its schemas and its service modules."""

import re
from functools import partial
from typing import Any, NamedTuple

from marshmallow.fields import Field

from escarmouche.released.adapters.core import offer_ideas
from escarmouche.released.adapters.services import commanding, resolving
from escarmouche.rules.core.battle import Measurement
from escarmouche.rules.core.dice.rolls import Modifier
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.geometry.plane import Line
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import as_place
from escarmouche.rules.core.table import Door
from escarmouche.rules.traveller.action import Action, CheckedAction, Suggestions
from escarmouche.rules.traveller.actions.assign import within_call
from escarmouche.rules.traveller.actions.check import Task
from escarmouche.rules.traveller.actions.leadership import Lead
from escarmouche.rules.traveller.actions.melee import Melee
from escarmouche.rules.traveller.combat import reactions
from escarmouche.rules.traveller.combat.casualties import blast_victims
from escarmouche.rules.traveller.combat.reactions import Reaction
from escarmouche.rules.traveller.combat.strikes import CLOSE_RANGE
from escarmouche.rules.traveller.content import PROFILES, SCENARIOS
from escarmouche.rules.traveller.doors import check_may_swing, shut_door
from escarmouche.rules.traveller.measures import measures_of, paths
from escarmouche.rules.traveller.measures.on_map import MapMeasures
from escarmouche.rules.traveller.movement.move import free_attackers
from escarmouche.rules.traveller.ruleset import TRAVELLER
from escarmouche.rules.traveller.shapes import A_SKILL
from escarmouche.rules.traveller.state import Battle, Declaration
from escarmouche.rules.traveller.turns import SIGNIFICANT, check_has_actions, spend_actions
from escarmouche.rules.traveller.units.character import Character
from escarmouche.rules.traveller.units.traits import TRAIT_FIELDS, Traits
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import NOTATION, read_damage
from escarmouche.schemas import fields
from escarmouche.schemas.base import Strict, extended
from escarmouche.schemas.derive import fields_of, schema_of


def measure(self: Battle, start: Unit | Point, end: Unit | Point) -> Measurement:
    return measures_of(self).look(as_place(start), as_place(end))


def can_touch(self: Battle, unit: Unit, other: Unit, reach: float = CLOSE_RANGE) -> bool:
    return measures_of(self).reaches(unit, other, reach)


def is_walled_off(self: Battle, start: Point, end: Point) -> bool:
    return MapMeasures(self).is_walled_off(start, end)


def _ideas(cls: type[Action], battle: Battle, unit: Unit) -> Suggestions:
    return cls.suggestions(battle, unit, True)


ideas: Any = classmethod(_ideas)
OVERRIDES = {"ideas": offer_ideas}


def spend(battle: Battle, unit_id: str, actions: int) -> Battle:
    check_has_actions(battle.units[unit_id], actions)
    return spend_actions(battle, unit_id, actions)


def paid_for(self: CheckedAction, battle: Battle) -> Battle:
    check_has_actions(battle.units[self.unit], SIGNIFICANT)
    return self.pay(battle)


def under_blast(battle: Battle, centre: Point, radius: float) -> list[Unit]:
    return blast_victims(battle, as_place(centre), radius)


def with_reaction(declared: Declaration, target: str, reaction: Reaction) -> Declaration:
    return declared.with_reaction(target, reaction)


def can_communicate(battle: Battle, one: Unit, other: Unit) -> bool:
    return bool(within_call(battle, one, [other]))


def is_in_reach(battle: Battle, unit: Unit, door: Door) -> bool:
    return measures_of(battle).reaches_door(unit, door, battle.options.door_reach)


def swung(battle: Battle, unit: Unit, door: Door, to_open: bool, narrator: Narrator) -> Battle:
    check_may_swing(battle, unit, door, to_open)
    return battle.with_door(door.id, open=True) if to_open else shut_door(battle, door, narrator)


def cost_of(battle: Battle, line: Line) -> float:
    return MapMeasures(battle).route_along(line).cost


def openings(battle: Battle, unit: Unit, line: Line) -> list[paths.Opening]:
    return paths.openings(battle, unit, line, free_attackers(battle, unit))


class Threat(NamedTuple):
    ranged: bool
    close: bool
    blast: bool

    def objection(self, reaction: Reaction) -> Refused | None:
        return self._today().objection(reaction)

    def modifiers(self, reaction: Reaction, target: Character, cover_at_hand: bool = False) -> list[Modifier]:
        return self._today().modifiers(reaction, target, cover_at_hand)

    def _today(self) -> reactions.Threat:
        return reactions.Threat(self.ranged, self.close, Traits(blast=int(self.blast)))


BOARDING, BUNKER = SCENARIOS["boarding"].game, SCENARIOS["bunker"].game
SIDEARM, RIGGING_KNIFE = PROFILES["officer"]["weapons"]
CARBINE, CHARGES = PROFILES["trooper"]["weapons"]
HATCH_AXE = PROFILES["breacher"]["weapons"][0]
LONG_LASER = PROFILES["marksman"]["weapons"][0]
JOLTER = PROFILES["medic"]["weapons"][0]
DICE = re.compile(r"([0-9]{0,4})d(d6?|[0-9]{0,3})(\*10)?([-+][0-9]{1,3})?")
FIXED = re.compile(r"[0-9]{1,4}")
RATED_TRAITS = {each.name: each.most for each in TRAIT_FIELDS if each.most}
PLAIN_TRAITS = {each.name.replace("_", ""): each.name for each in TRAIT_FIELDS if not each.most}


class Skill(fields.Matching):
    def __init__(self, about: str | None = None, **options: Any) -> None:
        super().__init__(A_SKILL.pattern, A_SKILL.hint, about, **options)


class DamageNotation(fields.Written):
    def __init__(self) -> None:
        super().__init__(read_damage, NOTATION, required=True)


def damage_type() -> Field[Any]:
    return fields.Id(allow_none=True)


def difficulty() -> Field[Any]:
    return fields.Whole(0, 100, "8 unless given.")


Circumstantial = extended(Strict, "Circumstantial", own=fields_of(CheckedAction, "dm", "modifiers", "boon", "bane"))
AnyCheck = extended(Strict, "AnyCheck", own=fields_of(Task, "skill", "characteristic", "difficulty"))
Swinging = extended(Strict, "Swinging", own=fields_of(Melee, "characteristic"))
Leading = extended(Strict, "Leading", own=fields_of(Lead, "characteristic"))
InFight = extended(schema_of(Character), "InFight", own=fields_of(Unit, "initiative", "prone"))
resolve = partial(resolving, TRAVELLER)
command = partial(commanding, TRAVELLER)
