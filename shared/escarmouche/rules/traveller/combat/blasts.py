"""A blast weapon's shot or throw: where it comes down, and whom it catches."""

import math
from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Throw, modifier
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Spot
from escarmouche.rules.core.text import VERBATIM
from escarmouche.rules.core.versions import changed
from escarmouche.rules.traveller.checks import AVERAGE, CheckOutcome, describe_check
from escarmouche.rules.traveller.combat.casualties import blast_victims, resolve_backfire, resolve_blast, strike_target
from escarmouche.rules.traveller.combat.reactions import DIVING_DISTANCE, Reaction, penalty_of
from escarmouche.rules.traveller.combat.scatter import A_SCATTER, roll_bearing, scatter_from
from escarmouche.rules.traveller.combat.smoke import raise_smoke
from escarmouche.rules.traveller.combat.strikes import Strike
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.unit import Unit

AT_A_POINT = BOOK.house(
    "blast.point",
    "A weapon with a blast may be aimed at any point in sight. Range and smoke count, and no DM for the target does.",
    "Une arme à explosion peut viser tout point en vue. La portée et la fumée comptent, mais aucun MD de cible.",
)
SCATTER = BOOK.house(
    "blast.scatter",
    "A blast that misses goes off all the same, with no Effect. It scatters `blast_scatter_dice` plus the margin in "
    "metres, but no more than half the distance, on a bearing of 1D × 60°. Walls, shut doors and impassable ground "
    "stop it. Before version 2, one that misses a character vanishes.",
    "Une explosion qui manque se produit quand même, sans Effet. Elle dévie de `blast_scatter_dice` plus la marge en "
    "mètres, mais au plus de la moitié de la distance, au cap 1D × 60°. Les murs, les portes fermées et le terrain "
    "infranchissable l’arrêtent. Avant la version 2, celle qui manque un personnage disparaît.",
)
DIVE = BOOK.house(
    "blast.dive",
    "Before the roll, everybody under the blast as it is aimed may dive. The dive's DM comes off the Effect against "
    "him, and below 0 he is unharmed. Before version 2, only the target of an attack on a character may dive.",
    "Avant le jet, quiconque est dans la zone visée peut plonger. Le MD du plongeon est ôté de l’Effet contre lui ; "
    "sous 0, il est indemne. Avant la version 2, quand un personnage est visé, lui seul peut plonger.",
)

MARGIN = BOOK.phrase("label.margin", "Margin of failure", "Marge d’échec")
SCATTERS = BOOK.phrase(
    "blast_scatters",
    "It scatters up to {distance} m on a bearing of {bearing}°, and goes off.",
    "Le projectile dévie de {distance} m au plus, au cap {bearing}°, et explose.",
)
ESCAPES = BOOK.phrase("escapes_blast", "{name} dives clear of the blast.", "{name} échappe à l’explosion en plongeant.")
ON_ITS_MARK = BOOK.phrase(
    "blast_on_mark", "{name} hits the mark ({weapon}).", "{name} atteint le point visé ({weapon})."
)
OFF_ITS_MARK = BOOK.phrase(
    "blast_off_mark", "{name} misses the mark ({weapon}).", "{name} manque le point visé ({weapon})."
)


class BlastAimed(Event, frozen=True, kw_only=True):
    type: Literal["blast_aimed"] = always("blast_aimed")
    unit: str
    success: bool
    effect: int
    weapon: str | None = None
    point: Point | None = None


class Scattered(Event, frozen=True, kw_only=True):
    type: Literal["scattered"] = always("scattered")
    unit: str
    distance: float
    point: Point | None = None


class DivedClear(Event, frozen=True, kw_only=True):
    type: Literal["dived_clear"] = always("dived_clear")
    unit: str


@changed
def is_aimed_at_the_ground(mark: Unit | Spot) -> bool:
    """Whether a blast comes down somewhere even if it misses, so that all who stand there see it coming."""
    return True


def has_cover_at_hand(battle: Battle, unit: Unit) -> bool:
    return unit.crewing is not None or measures_of(battle).has_cover_within(unit, DIVING_DISTANCE)


def resolve_aim(name: str, strike: Strike) -> Resolution[CheckOutcome]:
    """An attack on a point: its checks, with no damage."""

    def roll(dice: Dice) -> CheckOutcome:
        effect = _without_damage(strike).roll(dice).effect
        return CheckOutcome(AVERAGE + effect, effect, effect >= 0)

    return Resolution(roll, lambda outcome: describe_check(name, strike.check, outcome.effect), strike.check.modifiers)


def _without_damage(strike: Strike) -> Strike:
    harmless = replace(strike.harm.weapon, damage="0")
    return strike._replace(harm=strike.harm._replace(weapon=harmless))


def resolve_blast_attack(
    battle: Battle, strike: Strike, mark: Unit | Spot, divers: Collection[str], narrator: Narrator, free: bool = False
) -> Battle:
    """A shot or a throw. Smoke is aimed at the ground, even where somebody stands."""
    weapon, by = strike.harm.weapon, strike.check.by
    thrower = battle.units[by.unit or ""]
    if isinstance(mark, Unit) and not weapon.traits.smoke:
        battle, blow = strike_target(battle, strike, narrator, free)
    else:
        blow = _without_damage(strike).roll(narrator.dice)
        phrase = ON_ITS_MARK if blow.hit else OFF_ITS_MARK
        summary = phrase(name=thrower.name, weapon=weapon.title)
        point = measures_of(battle).position_of(mark)
        narrator.tell(
            BlastAimed(
                summary=summary, unit=thrower.id, weapon=weapon.id, point=point, success=blow.hit, effect=blow.effect
            )
        )
    if strike.backfires(blow):
        return resolve_backfire(battle, strike, narrator)
    if is_aimed_at_the_ground(mark):
        return _land(battle, strike, mark, blow.effect, divers, narrator, free)
    return _land(battle, strike, mark, blow.effect, (), narrator, free) if blow.hit else battle


def _land(
    battle: Battle,
    strike: Strike,
    mark: Unit | Spot,
    effect: int,
    divers: Collection[str],
    narrator: Narrator,
    free: bool,
) -> Battle:
    """After the attack's roll. A character who is hit has had his damage already."""
    weapon, by = strike.harm.weapon, strike.check.by
    centre = mark if effect >= 0 else _scatter(battle, strike, mark, -effect, narrator)
    if weapon.traits.smoke:
        return raise_smoke(battle, centre, weapon.traits.blast, battle.options.smoke_rounds, narrator)
    already_hit = battle.units[centre.id] if isinstance(centre, Unit) else None
    for victim in blast_victims(battle, centre, weapon.traits.blast, spared=already_hit):
        against_him = effect
        if victim.id in divers and effect >= 0:
            against_him -= penalty_of(Reaction.DIVE, victim.character, has_cover_at_hand(battle, victim))
        if victim.id in divers and against_him < 0:
            narrator.tell(DivedClear(summary=ESCAPES(name=victim.name), unit=victim.id))
            continue
        roller = replace(by, target_unit=victim.id)
        bonuses = strike.harm.bonuses
        battle = resolve_blast(battle, weapon, roller, narrator, max(0, against_him), bonuses, in_turn=not free)
    return battle


def _scatter(battle: Battle, strike: Strike, mark: Unit | Spot, margin: int, narrator: Narrator) -> Spot:
    by = replace(strike.check.by, target_unit=None)
    thrower, measures = battle.units[by.unit or ""], measures_of(battle)
    furthest = math.ceil(measures.distance(thrower, mark) / 2)
    added = (modifier(SCATTER, margin, MARGIN()),)
    throw = Throw("scatter", A_SCATTER(), battle.options.blast_scatter_dice, modifiers=added, by=by)
    rolled = narrator.dice.roll(throw) if throw.count else margin
    distance = min(furthest, rolled)
    bearing = roll_bearing(narrator, by)
    aimed_at = Spot(measures.point_of(mark), VERBATIM(text=mark.name)) if isinstance(mark, Unit) else mark
    spot = scatter_from(battle, aimed_at, bearing, distance, along_the_ground=True)
    summary = SCATTERS(distance=distance, bearing=bearing)
    narrator.tell(Scattered(summary=summary, unit=thrower.id, distance=distance, point=measures.position_of(spot)))
    return spot
