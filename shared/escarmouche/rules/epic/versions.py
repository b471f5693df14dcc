"""What older versions of the rules did otherwise."""

from collections.abc import Collection, Mapping

from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.core.measures import Route
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.core.versions import UNCORRECTED, until
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.movement.fall_back import check_retreat, least_retreat
from escarmouche.rules.epic.shooting.fire_roll import FIRE
from escarmouche.rules.epic.shooting.overwatch import is_on_watch
from escarmouche.rules.epic.shooting.shot import fighting_with
from escarmouche.rules.epic.state import Battle, Formation
from escarmouche.rules.epic.units.casualties import survivors_formation
from escarmouche.rules.epic.units.on_foot import crewman_id_and_name
from escarmouche.rules.epic.units.orders import ORDERS
from escarmouche.rules.epic.units.pinning import pinning_rule, pins
from escarmouche.rules.epic.units.unit import Unit
from escarmouche.rules.epic.victory import may_hold

LONGEST_NAME = 100
LONGEST_ID = 64


def fresh_id(stem: str, ending: str, taken: Collection[str]) -> str:
    """An id for something that the rules create, however long the stem or whatever callers have named."""
    name = stem[: LONGEST_ID - len(ending)] + ending
    tries = 1
    while name in taken:
        tries += 1
        numbered = f"{ending}.{tries}"
        name = stem[: LONGEST_ID - len(numbered)] + numbered
    return name


@until(1, crewman_id_and_name)
def _crewmen_were_named_after_their_vehicle(battle: Battle, vehicle: Unit, number: int) -> tuple[str, str | None]:
    infantryman = vehicle.infantryman.name
    name = f"{infantryman} ({vehicle.name})"[:LONGEST_NAME] if infantryman else None
    return fresh_id(vehicle.id, f".crew-{number}", battle.units), name


@until(1, survivors_formation)
def _survivors_were_named_after_their_wreck(battle: Battle, wreck: Unit) -> str:
    return fresh_id(wreck.id, ".survivors", battle.rosters)


@until(1, Unit.names_its_vehicle)
def _every_crewman_named_his_vehicle(self: Unit) -> bool:
    return self.from_vehicle is not None


@until(UNCORRECTED, Unit.names_its_vehicle)
def _no_crewman_gave_his_vehicle_away(self: Unit) -> bool:
    return False


@until(1, pins)
def _any_enemy_pinned(enemy: Unit, unit: Unit) -> bool:
    return True


@until(1, pinning_rule)
def _pinning_was_part_of_fire() -> Rule:
    return FIRE


@until(1, fighting_with)
def _close_combat_hindered_no_shot(battle: Battle, target: Unit, shooter: Unit) -> list[Unit]:
    return []


@until(1, Unit.skims)
def _nothing_skimmed(self: Unit) -> bool:
    return False


@until(1, may_hold)
def _a_rally_counted_at_once(formation: Formation) -> bool:
    return not formation.falling_back


@until(1, least_retreat)
def _a_retreat_had_no_least(battle: Battle, unit: Unit) -> float:
    return 0.0


@until(1, check_retreat)
def _any_step_away_was_a_retreat(battle: Battle, formation: str, routes: Mapping[str, Route]) -> None:
    enemies = battle.enemies_of(battle.side_of(formation))
    if not enemies:
        return
    for name, route in routes.items():
        if at_most(measures_of(battle).ground_given(enemies, route), 0):
            unit = battle.units[name]
            raise Refused(
                ORDERS,
                f"On Fall Back, {unit.name} must end further from the enemy.",
                f"En Repli, {unit.name} doit finir plus loin de l’ennemi.",
                unit.id,
            )


@until(1, is_on_watch)
def _there_was_no_overwatch(battle: Battle, formation: str) -> bool:
    return False
