"""What older versions of the rules did otherwise."""

from collections.abc import Sequence

from escarmouche.rules.core.versions import UNCORRECTED, until
from escarmouche.rules.dbg.actions.manoeuvre import after_volley, may_join_volley
from escarmouche.rules.dbg.activation import end_activation
from escarmouche.rules.dbg.bot.fighter import orders_volleys
from escarmouche.rules.dbg.movement.terrain import keeps_outdoors
from escarmouche.rules.dbg.options import Options
from escarmouche.rules.dbg.shooting.reaction_fire import ambushers_of
from escarmouche.rules.dbg.shooting.scorpio import is_offered_balls
from escarmouche.rules.dbg.state import Battle, March
from escarmouche.rules.dbg.units.engines import serves_an_engine
from escarmouche.rules.dbg.units.fighter import Fighter
from escarmouche.rules.dbg.units.javelins import usual_supply
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.victory import keeps_his_side_fighting


@until(UNCORRECTED, ambushers_of)
def _any_number_fired_from_hiding(battle: Battle, march: March, hidden: Sequence[Unit]) -> Sequence[Unit]:
    return hidden


@until(1, may_join_volley)
def _only_the_unactivated_joined(friend: Unit) -> bool:
    return not friend.markers.activated


@until(1, after_volley)
def _a_volley_was_their_whole_activation(battle: Battle, officer: str, shooters: Sequence[str]) -> Battle:
    return end_activation(battle, officer, *shooters)


@until(1, serves_an_engine)
def _a_scorpio_was_carried_like_a_bow(fighter: Fighter) -> bool:
    return False


@until(1, usual_supply)
def _javelins_never_ran_out(weapon: str, options: Options) -> int | None:
    return None


@until(1, keeps_outdoors)
def _mounts_went_anywhere(fighter: Fighter) -> bool:
    return False


@until(1, keeps_his_side_fighting)
def _a_side_lost_before_it_could_rally(unit: Unit) -> bool:
    return unit.is_steady


# Bots play a seeded game of version 1 as they always did.


@until(1, is_offered_balls)
def _only_bolts_were_offered(fighter: Fighter) -> bool:
    return False


@until(1, orders_volleys)
def _the_bot_ordered_no_volley(fighter: Fighter) -> bool:
    return False
