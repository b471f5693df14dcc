"""One model's shot in a battle, whether in its formation's go or on overwatch."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from escarmouche.rules.core.battle import Measurement
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Roller
from escarmouche.rules.core.errors import Invalid, Refused, inside
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.shapes import NOT_NULL, Distance
from escarmouche.rules.core.versions import changed
from escarmouche.rules.epic.action import check_in_play
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.shooting.fire_roll import FIRE, STRAYS, FireOutcome, Situation, resolve_shot
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.casualties import destroy
from escarmouche.rules.epic.units.pinning import is_pinned, refusal_for_contact
from escarmouche.rules.epic.units.unit import Unit

BOOK.house(
    "fire.one_target",
    "A model puts all of a weapon's attacks on one target. Shots are rolled in the order given, and one at a target "
    "that is already destroyed is lost.",
    "Une figurine porte toutes les attaques d’une arme sur une seule cible. Les tirs sont résolus dans l’ordre donné ; "
    "un tir sur une cible déjà détruite est perdu.",
)
BOOK.house(
    "fire.into_combat.friend",
    "The friend at risk is the one in contact with the target who has the best save, and never the shooter. Who "
    "touches whom is judged when the shots are named, and one who falls to stray fire still fires his own.",
    "L’ami exposé est celui qui a la meilleure sauvegarde parmi ceux au contact de la cible, jamais le tireur. Les "
    "contacts se jugent quand les tirs sont annoncés, et celui qu’abat un tir perdu fait quand même les siens.",
)
WASTED = BOOK.phrase("wasted", "{name} has no target left: {target}.", "{name} n’a plus de cible : {target}.")
NO_SAVE = 100

CentreDistance: TypeAlias = Annotated[
    Distance | None, NOT_NULL, "With entered measures: in centimetres, from centre to centre."
]


class ShotFired(Event, frozen=True, kw_only=True):
    type: Literal["shot"] = always("shot")
    unit: str
    target_unit: str
    formation: str
    hits: int
    destroyed: bool
    weapon: str | None = None
    at: float | None = None


class ShotStrayed(Event, frozen=True, kw_only=True):
    type: Literal["shot_strayed"] = always("shot_strayed")
    unit: str
    target_unit: str
    formation: str
    hits: int
    destroyed: bool
    weapon: str | None = None


class ShotLost(Event, frozen=True, kw_only=True):
    type: Literal["shot_lost"] = always("shot_lost")
    unit: str
    target_unit: str
    formation: str


class Risk(NamedTuple):
    """A friend in contact with the target, and the roll against him for so many misses."""

    friend: Unit
    resolve: Callable[[int], Resolution[FireOutcome]]


class AimedShot(NamedTuple):
    shooter: Unit
    target: Unit
    resolution: Resolution[FireOutcome]
    weapon: str | None = None
    risk: Risk | None = None


def check_each_weapon_once(battle: Battle, shots: Sequence[tuple[str, str | None]]) -> None:
    """`shots` holds the shooter and the weapon of each shot in a command."""
    listed = set()
    for index, (name, weapon) in enumerate(shots):
        with inside(f"shots.{index}"):
            battle.unit(name).model.armed_with(weapon)  # It refuses a weapon that the model lacks.
            if (name, weapon) in listed:
                raise Invalid("unit", f"{name} is listed twice.")
        listed.add((name, weapon))


def check_may_shoot(battle: Battle, shooter: Unit) -> None:
    check_in_play(shooter)
    if is_pinned(battle, shooter):
        raise refusal_for_contact(shooter)


def check_shot(battle: Battle, shooter: Unit, target: Unit, weapon: str | None = None) -> AimedShot:
    check_may_shoot(battle, shooter)
    if target.side == shooter.side or not target.is_standing:
        raise Refused(
            FIRE, f"{target.name} is no enemy in play.", f"{target.name} n’est pas un ennemi en jeu.", shooter.id
        )
    seen = measures_of(battle).look(shooter, target)
    if not seen.sight:
        raise Refused(
            FIRE, f"{shooter.name} cannot see {target.name}.", f"{shooter.name} ne voit pas {target.name}.", shooter.id
        )
    in_the_way = fighting_with(battle, target, shooter)
    situation = Situation(engaged=bool(measures_of(battle).contacts(shooter)), into_combat=bool(in_the_way))
    shot = aim(battle, shooter, target, weapon, seen, situation)
    friends = [unit for unit in in_the_way if unit.side == shooter.side]
    if not friends:
        return shot
    friend = min(friends, key=lambda unit: unit.model.save or NO_SAVE)

    def resolve_misses(misses: int) -> Resolution[FireOutcome]:
        stray = replace(shooter, model=replace(shooter.model.armed_with(weapon), attacks=misses))
        return aim(battle, stray, friend, None, seen, situation).resolution

    return shot._replace(risk=Risk(friend, resolve_misses))


@changed
def fighting_with(battle: Battle, target: Unit, shooter: Unit) -> list[Unit]:
    """Those who are in the way of a shot, because they are in close combat with its target."""
    return [unit for unit in measures_of(battle).contacts(target) if unit.id != shooter.id]


def aim(
    battle: Battle, shooter: Unit, target: Unit, weapon: str | None, seen: Measurement, situation: Situation
) -> AimedShot:
    order = battle.formation(shooter.formation).order
    by = Roller(shooter.side, shooter.id, target.id)
    against = Roller(target.side, target.id, shooter.id)
    gun = shooter.model.armed_with(weapon)
    resolution = resolve_shot(
        gun, target.model, seen.distance, seen.cover, order, battle.options, by, against, situation
    )
    return AimedShot(shooter, target, resolution, weapon)


def shoot(battle: Battle, shot: AimedShot, narrator: Narrator) -> Battle:
    if not battle.units[shot.target.id].is_standing:
        _tell_lost(shot, narrator)
        return battle
    outcome = roll_and_tell(shot, narrator)
    if outcome.destroyed:
        battle = destroy(battle, shot.target, outcome.survivors, narrator)
    misses = shot.resolution.attacks - outcome.hits
    if misses and shot.risk and battle.units[shot.risk.friend.id].is_standing:
        stray = AimedShot(shot.shooter, shot.risk.friend, shot.risk.resolve(misses), shot.weapon)
        outcome = roll_and_tell(stray, narrator, ShotStrayed)
        if outcome.destroyed:
            battle = destroy(battle, stray.target, outcome.survivors, narrator)
    return battle


def roll_and_tell(
    shot: AimedShot, narrator: Narrator, event_type: type[ShotFired | ShotStrayed] = ShotFired, at: float | None = None
) -> FireOutcome:
    """`at` is how far the target has come along its path, for a shot on overwatch."""
    outcome = shot.resolution.roll(narrator.dice)
    summary = shot.resolution.summary(outcome)
    narrator.tell(
        event_type(
            summary=summary if event_type is ShotFired else STRAYS(result=summary),
            unit=shot.shooter.id,
            target_unit=shot.target.id,
            formation=shot.shooter.formation,
            hits=outcome.hits,
            destroyed=outcome.destroyed,
            weapon=shot.weapon,
            at=at,
        )
    )
    return outcome


def _tell_lost(shot: AimedShot, narrator: Narrator) -> None:
    shooter, target = shot.shooter, shot.target
    summary = WASTED(name=shooter.name, target=target.name)
    narrator.tell(ShotLost(summary=summary, unit=shooter.id, target_unit=target.id, formation=shooter.formation))
