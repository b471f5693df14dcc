"""What the winner of a grapple does with it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.battle import StandingOrder, Visibility
from escarmouche.rules.core.command import Answer, Candidate, Forecast
from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Roller, Throw
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.errors import Invalid, Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Place
from escarmouche.rules.core.shapes import NOT_NULL, OptionalId
from escarmouche.rules.core.text import JOINED, Phrase, Text
from escarmouche.rules.traveller.actions.grapple import end_grapple
from escarmouche.rules.traveller.combat.casualties import apply_damage
from escarmouche.rules.traveller.combat.scatter import check_point
from escarmouche.rules.traveller.events import Event, Moved
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.shooting.attack_roll import Mode, rounds_fired
from escarmouche.rules.traveller.state import Battle, GrappleOutcome, Question
from escarmouche.rules.traveller.turns import GRAPPLE
from escarmouche.rules.traveller.units.arms import spend_rounds
from escarmouche.rules.traveller.units.damage import Harm, describe_damage, harm_of
from escarmouche.rules.traveller.units.handling import drop, in_hand, seize
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.weapons import Weapon
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus

BOOK.house(
    "grapple.outcomes",
    "A pistol or small blade is any one-handed weapon in the hand, without a blast; it adds no Effect. One who is "
    "thrown goes straight away from the winner, and lands prone. A throw or a drag stops at the first obstacle, and "
    "invites no free attack; nor does the winner's move in the turn of his escape, from the loser.",
    "Un pistolet ou une petite lame est toute arme à une main tenue en main, sans explosion ; l’Effet ne s’y ajoute "
    "pas. Celui qui est projeté s’éloigne du vainqueur en ligne droite, et tombe à terre. La projection et la traînée "
    "s’arrêtent au premier obstacle, sans attaque gratuite ; le perdant n’en porte pas non plus au tour où le "
    "vainqueur se dégage.",
)
SEIZING_EFFECT = 6
BASE_DAMAGE = 2
DRAG_DISTANCE = 3.0
A_FALL = Weapon(damage="1D")


def _phrases(prefix: str, *wordings: tuple[GrappleOutcome, str, str]) -> dict[GrappleOutcome, Phrase]:
    return {outcome: BOOK.phrase(f"{prefix}.{outcome}", en, fr) for outcome, en, fr in wordings}


A_THROW = BOOK.phrase("roll.throw", "Metres thrown", "Mètres de projection")
SEIZES = BOOK.phrase("grapple.seizes", "{winner} takes a weapon from {loser}.", "{winner} arrache une arme à {loser}.")
SHOVED = BOOK.phrase("shoved", "{name} is moved up to {distance} m.", "{name} est déplacé de {distance} m au plus.")
DONE = _phrases(
    "grapple",
    (GrappleOutcome.PRONE, "{winner} forces {loser} to the ground.", "{winner} met {loser} à terre."),
    (GrappleOutcome.DISARM, "{winner} disarms {loser}.", "{winner} désarme {loser}."),
    (GrappleOutcome.THROW, "{winner} throws {loser}.", "{winner} projette {loser}."),
    (GrappleOutcome.DAMAGE, "{winner} hurts {loser}.", "{winner} malmène {loser}."),
    (GrappleOutcome.WEAPON, "{winner} uses a weapon on {loser}.", "{winner} se sert d’une arme contre {loser}."),
    (GrappleOutcome.ESCAPE, "{winner} breaks free of {loser}.", "{winner} échappe à {loser}."),
    (GrappleOutcome.DRAG, "{winner} drags {loser}.", "{winner} traîne {loser}."),
    (GrappleOutcome.HOLD, "{winner} keeps hold of {loser}.", "{winner} maintient {loser}."),
)
OFFERED = _phrases(
    "choice.grapple",
    (GrappleOutcome.HOLD, "Keep hold", "Maintenir la prise"),
    (GrappleOutcome.PRONE, "Force to the ground", "Mettre à terre"),
    (GrappleOutcome.DISARM, "Disarm", "Désarmer"),
    (GrappleOutcome.THROW, "Throw", "Projeter"),
    (GrappleOutcome.DAMAGE, "Hurt, through any armour", "Blesser, malgré l’armure"),
    (GrappleOutcome.WEAPON, "Use a weapon", "Se servir d’une arme"),
    (GrappleOutcome.ESCAPE, "Break free", "Se dégager"),
    (GrappleOutcome.DRAG, "Drag 3 m", "Traîner sur 3 m"),
)
NAMING = BOOK.phrase("choice.grapple.naming", "{choice} ({weapon})", "{choice} ({weapon})")


class Wound(Struct, frozen=True):
    damage: int
    status: UnitStatus


class OutcomePicked(Event, frozen=True, kw_only=True):
    type: Literal["grapple_outcome"] = always("grapple_outcome")
    unit: str
    target_unit: str
    outcome: GrappleOutcome
    weapon: str | None = None
    damage: int | None = None
    status: UnitStatus | None = None


class Advantage(NamedTuple):
    """What has been won. `weapon` is the one to use or to knock away."""

    winner: Unit
    loser: Unit
    effect: int
    in_his_turn: bool
    weapon: Weapon | None = None


def _advantage(battle: Battle, question: Question) -> Advantage:
    winner, loser = battle.units[question.unit or ""], battle.units[question.opponent or ""]
    return Advantage(winner, loser, question.effect or 0, in_his_turn=question.attacker == winner.id)


class PickOutcome(Answer[Battle], frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/grapple-outcome"
    since: ClassVar[int] = 2
    kinds: ClassVar[tuple[str, ...]] = ("grapple",)
    outcome: GrappleOutcome
    weapon: Annotated[
        OptionalId, "For `weapon`, the winner's; for `disarm`, the loser's. The first that will do, unless given."
    ] = None
    point: Annotated[Point | None, NOT_NULL, "For `drag` on a map: which way. Backwards unless given."] = None

    def check(self, battle: Battle) -> Advantage:
        if self.weapon and self.outcome not in (GrappleOutcome.WEAPON, GrappleOutcome.DISARM):
            raise Invalid("weapon", "Only for `weapon` and `disarm`.")
        if self.point and self.outcome is not GrappleOutcome.DRAG:
            raise Invalid("point", "Only for `drag`.")
        if self.point:
            check_point(battle, self.point)
        assert battle.pending is not None  # check_timing has seen to it
        won = _advantage(battle, battle.pending)
        if self.outcome not in (GrappleOutcome.WEAPON, GrappleOutcome.DISARM):
            return won
        weapons = usable_weapons(won.winner) if self.outcome is GrappleOutcome.WEAPON else in_hand(won.loser)
        weapon = next((each for each in weapons if self.weapon in (None, each.id)), None)
        if weapon is None:
            raise Refused(
                GRAPPLE, "No such weapon is in hand.", "Aucune arme de ce genre n’est en main.", won.winner.id
            )
        return won._replace(weapon=weapon)

    def forecast(self, battle: Battle) -> Forecast:
        self.check_timing(battle)
        won = self.check(battle)
        harm = self._harm(won)
        if harm is None:
            return Forecast()

        def roll(dice: Dice) -> Wound:
            damage = harm.roll(dice)
            return Wound(damage, harm.done_to(Health.of(harm.target), damage).condition)

        return Forecast.of(Resolution(roll, lambda wound: self._summary(won), harm.itemised))

    def execute(self, battle: Battle, won: Advantage, narrator: Narrator) -> Battle:
        winner, loser, weapon = won.winner, won.loser, won.weapon
        battle = replace(battle, pending=None)
        if self.outcome is GrappleOutcome.THROW:
            by = Roller(winner.side, winner.id, loser.id)
            distance = narrator.dice.roll(Throw("throw", A_THROW(), 1, by=by))
            battle = _shove(end_grapple(battle, winner.id), [loser], (winner, loser), distance, narrator)
        battle = self._hurt_and_tell(battle, won, narrator)
        match self.outcome:
            case GrappleOutcome.PRONE | GrappleOutcome.THROW:
                return battle.with_unit(loser.id, prone=True)
            case GrappleOutcome.DISARM if weapon:
                is_taken = won.effect >= SEIZING_EFFECT
                return seize(battle, winner, loser, weapon) if is_taken else drop(battle, loser, weapon)
            case GrappleOutcome.WEAPON if weapon and not weapon.is_melee:
                return spend_rounds(battle, winner.id, weapon, rounds_fired(weapon, Mode.SINGLE))
            case GrappleOutcome.ESCAPE:
                return _escape(battle, winner, loser)
            case GrappleOutcome.DRAG:
                heading = (winner, check_point(battle, self.point)) if self.point else (loser, winner)
                return _shove(battle, [winner, loser], heading, DRAG_DISTANCE, narrator)
        return battle

    def _harm(self, won: Advantage) -> Harm | None:
        by, loser = Roller(won.winner.side, won.winner.id, won.loser.id), won.loser.character
        match self.outcome:
            case GrappleOutcome.THROW:
                return harm_of(A_FALL, loser, by=by)
            case GrappleOutcome.WEAPON if won.weapon:
                return harm_of(won.weapon, loser, by=by)
            case GrappleOutcome.DAMAGE:
                return harm_of(Weapon(damage=str(BASE_DAMAGE + won.effect)), replace(loser, protection=0), by=by)
        return None

    def _summary(self, won: Advantage) -> Text:
        is_taken = self.outcome is GrappleOutcome.DISARM and won.effect >= SEIZING_EFFECT
        phrase = SEIZES if is_taken else DONE[self.outcome]
        return phrase(winner=won.winner.name, loser=won.loser.name)

    def _hurt_and_tell(self, battle: Battle, won: Advantage, narrator: Narrator) -> Battle:
        winner, loser = won.winner, won.loser
        weapon = won.weapon.id if won.weapon else None
        event = OutcomePicked(
            summary=self._summary(won), unit=winner.id, target_unit=loser.id, outcome=self.outcome, weapon=weapon
        )
        if harm := self._harm(won):
            damage = harm.roll(narrator.dice)
            health = harm.done_to(Health.of(loser.character), damage)
            summary = JOINED(first=event.summary, second=describe_damage(loser.name, damage, health.condition))
            event = replace(event, summary=summary, damage=damage, status=health.condition)
            battle = apply_damage(battle, loser.id, health, winner.id if won.in_his_turn else None)
        narrator.tell(event)
        return battle

    @classmethod
    def candidates(cls, battle: Battle, side: str, unit: str | None) -> Iterable[Candidate]:
        question = battle.pending
        if question is None or question.kind not in cls.kinds:
            return
        won = _advantage(battle, question)
        winner, loser = won.winner, won.loser
        weapons_to_name = {
            GrappleOutcome.WEAPON: usable_weapons(winner),
            GrappleOutcome.DISARM: in_hand(loser) if loser.visibility is Visibility.OPEN else [],
        }
        for outcome, label in OFFERED.items():
            answer = cls(outcome=outcome, pending_id=question.id)
            weapons = weapons_to_name.get(outcome, [])
            if not weapons:
                yield Candidate(answer, label(), winner.id)
            for weapon in weapons:
                with_its_name = NAMING(choice=label(), weapon=weapon.title)
                yield Candidate(replace(answer, weapon=weapon.id), with_its_name, winner.id)


def usable_weapons(unit: Unit) -> list[Weapon]:
    small = [weapon for weapon in in_hand(unit) if weapon.one_handed and not weapon.traits.blast]
    return [weapon for weapon in small if weapon.rounds != 0]


def _escape(battle: Battle, winner: Unit, loser: Unit) -> Battle:
    battle = end_grapple(battle, winner.id)
    if winner.turn is None:
        return battle
    # The loser counts as having had his free attack, so that the winner can walk off.
    return battle.with_unit(winner.id, turn=replace(winner.turn, struck_by=(*winner.turn.struck_by, loser.id)))


def _shove(
    battle: Battle, units: Sequence[Unit], heading: tuple[Place, Place], distance: float, narrator: Narrator
) -> Battle:
    """Force units along together. `heading` is two places: they go the way that leads from the first to the second."""
    routes = measures_of(battle).shove(units, *heading, distance)
    for unit, route in zip(units, routes, strict=True):
        summary = SHOVED(name=unit.name, distance=distance)
        narrator.tell(Moved(summary=summary, unit=unit.id, point=route.drawn_start, path=route.drawn_path))
        battle = measures_of(battle).move(unit, route).with_unit(unit.id, crewing=None)
    return battle


def review_grapple(battle: Battle, narrator: Narrator) -> Battle:
    """Drops the question if its grapple has ended. Out of his own turn, a winner's standing order answers for him."""
    question = battle.pending
    if question is None or question.kind not in PickOutcome.kinds:
        return battle
    winner = battle.units.get(question.unit or "")
    if winner is None or winner.side != question.side or not battle.grappling_with(winner.id):
        return replace(battle, pending=None)
    order = battle.standing_order_of(winner)
    if question.attacker == winner.id or order is StandingOrder.ASK:
        return battle
    outcome = GrappleOutcome.DAMAGE if order is StandingOrder.AUTO else GrappleOutcome.ESCAPE
    return PickOutcome(outcome=outcome).play(battle, narrator)
