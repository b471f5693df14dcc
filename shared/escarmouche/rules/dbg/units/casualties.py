"""Wounds and deaths on the table, and the morale tests that follow them."""

from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.morale.test import take_morale_test
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.state import Battle, Side
from escarmouche.rules.dbg.units.unit import UnitStatus
from escarmouche.rules.dbg.units.wounds import Harm

HEAVY_LOSSES = BOOK.phrase("heavy_losses", "{side}: the losses are heavy.", "{side} : les pertes sont lourdes.")


class HeavyLossesSuffered(Event, frozen=True, kw_only=True):
    type: Literal["heavy_losses"] = always("heavy_losses")
    side: str


def apply_damage(battle: Battle, unit_id: str, harm: Harm, narrator: Narrator) -> Battle:
    victim = battle.units[unit_id]
    if harm is Harm.WOUNDED:
        battle = battle.with_unit(unit_id, fighter=replace(victim.fighter, wounded=True))
        return take_morale_test(battle, unit_id, narrator)
    if harm is not Harm.OUT:
        return battle
    battle = battle.with_unit(unit_id, status=UnitStatus.OUT)
    if victim.fighter.is_officer:
        friends = battle.steady_friends_of(victim)
        for friend in measures_of(battle).near(victim, battle.options.fallen_officer_range, friends):
            battle = take_morale_test(battle, friend.id, narrator)
    return battle


def count_losses(battle: Battle, narrator: Narrator) -> Battle:
    """A side tests for heavy losses once in a game."""
    for side in battle.sides.values():
        if side.tested_for_losses or not _has_heavy_losses(battle, side):
            continue
        narrator.tell(HeavyLossesSuffered(summary=HEAVY_LOSSES(side=side.name), side=side.id))
        battle = battle.with_side(side.id, tested_for_losses=True)
        for unit in list(battle.units_of(side.id)):
            battle = take_morale_test(battle, unit.id, narrator)
    return battle


def _has_heavy_losses(battle: Battle, side: Side) -> bool:
    units = list(battle.units_of(side.id))
    lost = len([unit for unit in units if not unit.is_standing])
    return 0 < lost < len(units) and at_most(battle.options.heavy_losses_share * len(units), lost)
