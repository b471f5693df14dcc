"""Fire from orbit: calling it, and where it lands."""

import itertools
from typing import Annotated, ClassVar, Literal

from msgspec.structs import replace

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Roller, Throw
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Spot
from escarmouche.rules.core.shapes import NOT_NULL
from escarmouche.rules.core.text import JOINED
from escarmouche.rules.traveller.action import CheckedAction, Suggestions
from escarmouche.rules.traveller.checks import CheckOutcome, aptitude, resolve_check
from escarmouche.rules.traveller.combat.casualties import blast_victims, resolve_blast
from escarmouche.rules.traveller.combat.scatter import A_SCATTER, check_point, roll_bearing, scatter_from
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battery, Battle, CalledStrike
from escarmouche.rules.traveller.turns import circumstances_of
from escarmouche.rules.traveller.units.character import Characteristic
from escarmouche.rules.traveller.units.traits import Traits
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon

BOOK.published(
    "ortillery",
    "Calling an ortillery strike is a significant action.",
    "Demander une frappe d’ortillerie est une action significative.",
)
STRIKE = BOOK.house(
    "ortillery.strike",
    "It takes `comms`, an idle battery and a check of Electronics and INT against `ortillery_difficulty`. The blast "
    "lands `ortillery_delay` rounds after this one ends. After a failure it scatters `ortillery_scatter_dice` × the "
    "margin in metres, on a bearing of 1D × 60°.",
    "Il faut `comms`, une batterie libre et un test d’Électronique et d’INT contre `ortillery_difficulty`. L’explosion "
    "tombe `ortillery_delay` rounds après la fin de celui-ci. Après un échec, elle dévie de `ortillery_scatter_dice` × "
    "la marge en mètres, au cap 1D × 60°.",
)
POINTS_OFFERED = 4

A_CALL = BOOK.phrase("roll.ortillery", "Ortillery", "Ortillerie")
CALLED = BOOK.phrase(
    "strike_called", "The strike lands at the end of round {turn}.", "La frappe tombera à la fin du round {turn}."
)
LANDS = BOOK.phrase(
    "strike_lands", "The strike lands {distance} m from its mark.", "La frappe tombe à {distance} m du point visé."
)
CALL = BOOK.phrase(
    "choice.ortillery", "Call a strike where {name} stands", "Demander une frappe sur la position de {name}"
)
CALL_BY_TAPE = BOOK.phrase(
    "choice.ortillery_marker", "Call a strike on a marker", "Demander une frappe sur un marqueur"
)
ITS_MARKER = BOOK.phrase("strike_marker", "the strike marker of {side}", "le marqueur de frappe de {side}")


class OrtilleryCalled(Event, frozen=True, kw_only=True):
    type: Literal["ortillery_called"] = always("ortillery_called")
    unit: str
    success: bool
    effect: int
    point: Point | None = None


class OrtilleryLanded(Event, frozen=True, kw_only=True):
    type: Literal["ortillery_landed"] = always("ortillery_landed")
    side: str
    point: Point | None = None


class Ortillery(CheckedAction, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/ortillery"
    point: Annotated[Point | None, NOT_NULL, "Needed on a map. On a real table, put a marker down."] = None

    def resolution(self, battle: Battle) -> Resolution[CheckOutcome]:
        unit = battle.unit(self.unit)
        check_point(battle, self.point)
        if battle.sides[unit.side].battery is None:
            raise Refused(STRIKE, "This side has no battery.", "Ce camp n’a pas de batterie.", unit.id)
        if not unit.character.comms:
            raise Refused(STRIKE, f"{unit.name} has no comms.", f"{unit.name} n’a pas de radio.", unit.id)
        if any(strike.side == unit.side for strike in battle.strikes):
            raise Refused(STRIKE, "A strike is already on its way.", "Une frappe est déjà en route.", unit.id)
        own = aptitude(unit.character, unit.character.best_speciality("electronics"), Characteristic.INTELLECT)
        throw = circumstances_of(unit, self).throw("ortillery", A_CALL(), own, battle.options.ortillery_difficulty)
        return resolve_check(unit.name, throw)

    def execute(self, battle: Battle, resolution: Resolution[CheckOutcome], narrator: Narrator) -> Battle:
        outcome = resolution.roll(narrator.dice)
        lands_in = battle.turn + battle.options.ortillery_delay
        summary = JOINED(first=resolution.summary(outcome), second=CALLED(turn=lands_in))
        mark = check_point(battle, self.point)
        point = measures_of(battle).position_of(mark)
        narrator.tell(
            OrtilleryCalled(
                summary=summary, unit=self.unit, point=point, success=outcome.success, effect=outcome.effect
            )
        )
        side = battle.units[self.unit].side
        margin = max(0, -outcome.effect)
        strike = CalledStrike(
            side=side, unit=self.unit, point=measures_of(battle).point_of(mark), lands_in=lands_in, margin=margin
        )
        return replace(self.pay(battle), strikes=(*battle.strikes, strike))

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        if battle.sides[unit.side].battery is None:
            return
        if battle.tape is not None:
            yield cls(unit=unit.id), CALL_BY_TAPE()
        for enemy in itertools.islice(battle.enemies_of(unit), POINTS_OFFERED):
            if point := measures_of(battle).position_of(enemy):
                yield cls(unit=unit.id, point=point), CALL(name=enemy.name)


def land_strikes(battle: Battle, narrator: Narrator) -> Battle:
    """At the end of a round."""
    for strike in battle.strikes:
        battery = battle.sides[strike.side].battery
        if battery and strike.lands_in <= battle.turn:
            battle = _land(battle, strike, battery, narrator)
    return replace(battle, strikes=tuple([strike for strike in battle.strikes if strike.lands_in > battle.turn]))


def _land(battle: Battle, strike: CalledStrike, battery: Battery, narrator: Narrator) -> Battle:
    measures = measures_of(battle)
    # Rolls in a hidden caller's name would be kept from his victims.
    caller = strike.unit if strike.unit in battle.known_to(None).units else None
    by = Roller(strike.side, caller)
    spot = Spot(strike.point, ITS_MARKER(side=battle.sides[strike.side].name))
    distance = 0
    dice = battle.options.ortillery_scatter_dice
    if strike.margin and dice:
        distance = narrator.dice.roll(Throw("scatter", A_SCATTER(), dice, multiplier=strike.margin, by=by))
        bearing = roll_bearing(narrator, by)
        spot = scatter_from(battle, spot, bearing, distance)
    narrator.tell(OrtilleryLanded(summary=LANDS(distance=distance), side=strike.side, point=measures.position_of(spot)))
    shell = Weapon(damage=battery.damage, damage_type=battery.damage_type, traits=Traits(ap=battery.ap))
    for victim in blast_victims(battle, spot, battery.blast):
        battle = resolve_blast(battle, shell, replace(by, target_unit=victim.id), narrator)
    return battle
