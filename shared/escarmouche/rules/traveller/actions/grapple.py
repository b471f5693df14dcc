"""Grappling: the opposed check, and how long the hold lasts."""

from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Throw
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.core.text import Text
from escarmouche.rules.traveller.action import CheckedAction, Suggestions
from escarmouche.rules.traveller.actions.melee_roll import MeleeCharacteristic
from escarmouche.rules.traveller.checks import Circumstances, aptitude
from escarmouche.rules.traveller.combat.action import with_target_in_reach
from escarmouche.rules.traveller.combat.targeting import check_enemy, check_in_reach, enemies_in_contact
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle, Question
from escarmouche.rules.traveller.turns import circumstances_of, use_leadership
from escarmouche.rules.traveller.units.character import Characteristic
from escarmouche.rules.traveller.units.unit import Unit

HOLD = BOOK.reading(
    "grapple.hold",
    "The check is a significant action, against one active enemy within 2 m whom nobody else holds. The Effect is the "
    "winner's lead. Those in a grapple neither react nor make free attacks. It ends when either is no longer active.",
    "Le test est une action significative, contre un ennemi actif à 2 m ou moins que personne d’autre ne tient. "
    "L’Effet est l’avance du vainqueur. Ceux qui luttent ne réagissent pas et ne portent pas d’attaque gratuite. La "
    "lutte cesse dès que l’un d’eux n’est plus actif.",
)

A_GRAPPLE = BOOK.phrase("roll.grapple", "Grapple", "Lutte")
WINS = BOOK.phrase(
    "wins_grapple",
    "{winner} gets the better of {loser} in a grapple (Effect {effect}).",
    "{winner} prend le dessus sur {loser} à la lutte (Effet {effect}).",
)
TIED = BOOK.phrase(
    "grapple_tied", "{one} and {other} grapple, and neither gives way.", "{one} et {other} luttent sans se départager."
)
ENDS = BOOK.phrase("grapple_ends", "{name} is no longer in a grapple.", "{name} n’est plus en lutte.")
GRAPPLE_WITH = BOOK.phrase("choice.grapple", "Grapple with {target}", "Lutter avec {target}")


class Contest(Struct, frozen=True):
    """`effect` is the attacker's lead: below 0, he has lost."""

    effect: int
    success: bool


class Grappled(Event, frozen=True, kw_only=True):
    type: Literal["grapple"] = always("grapple")
    unit: str
    target_unit: str
    success: bool
    effect: int


class Released(Event, frozen=True, kw_only=True):
    type: Literal["grapple_ended"] = always("grapple_ended")
    unit: str


class Grapple(CheckedAction, frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/grapple"
    since: ClassVar[int] = 2
    while_grappled: ClassVar[bool] = True
    target: Id
    characteristic: MeleeCharacteristic = None

    with_measures = with_target_in_reach

    def resolution(self, battle: Battle) -> Resolution[Contest]:
        unit, target = battle.unit(self.unit), battle.unit(self.target, "target")
        _check_may_grapple(battle, unit, target)
        own = _throw(unit, self.characteristic, circumstances_of(unit, self, target.id))
        opposed = _throw(target, None, circumstances_of(target, target=unit.id))

        def roll(dice: Dice) -> Contest:
            lead = dice.roll(own) - dice.roll(opposed)
            return Contest(lead, lead > 0)

        def summary(contest: Contest) -> Text:
            if not contest.effect:
                return TIED(one=unit.name, other=target.name)
            winner, loser = (unit, target) if contest.success else (target, unit)
            return WINS(winner=winner.name, loser=loser.name, effect=abs(contest.effect))

        return Resolution(roll, summary, own.modifiers)

    def execute(self, battle: Battle, resolution: Resolution[Contest], narrator: Narrator) -> Battle:
        battle = reveal(self.pay(battle), self.unit, narrator)
        battle = use_leadership(battle, self.target).with_unit(self.target, aim=None)
        contest = resolution.roll(narrator.dice)
        narrator.tell(
            Grappled(
                summary=resolution.summary(contest),
                unit=self.unit,
                target_unit=self.target,
                success=contest.success,
                effect=contest.effect,
            )
        )
        if not battle.grappling_with(self.unit):
            battle = replace(battle, grapples=(*battle.grapples, (self.unit, self.target)))
        if not contest.effect:
            return battle
        winner, loser = (self.unit, self.target) if contest.success else (self.target, self.unit)
        question = Question(
            id=narrator.question_id(),
            kind="grapple",
            side=battle.units[winner].side,
            unit=winner,
            attacker=self.unit,
            opponent=loser,
            effect=abs(contest.effect),
        )
        return replace(battle, pending=question)

    @classmethod
    def suggestions(cls, battle: Battle, unit: Unit, at_length: bool) -> Suggestions:
        for enemy in enemies_in_contact(battle, unit):
            yield cls(unit=unit.id, target=enemy.id), GRAPPLE_WITH(target=enemy.name)


def _throw(unit: Unit, characteristic: Characteristic | None, circumstances: Circumstances) -> Throw:
    character = unit.as_he_acts
    characteristic = characteristic or character.best_of(Characteristic.STRENGTH, Characteristic.DEXTERITY)
    throw = circumstances.throw("grapple", A_GRAPPLE(), aptitude(character, "melee.unarmed", characteristic))
    return replace(throw, target=None)  # It is against the other's roll.


def _check_may_grapple(battle: Battle, unit: Unit, target: Unit) -> None:
    check_enemy(unit, target)
    check_in_reach(battle, unit, target)
    if not target.is_active:
        raise Refused(HOLD, f"{target.name} cannot struggle.", f"{target.name} ne peut pas lutter.", unit.id)
    for one, other in ((unit, target), (target, unit)):
        if battle.grappling_with(one.id) not in (None, other.id):
            raise Refused(
                HOLD,
                f"{one.name} is grappling with somebody else.",
                f"{one.name} lutte avec quelqu’un d’autre.",
                unit.id,
            )


def end_grapple(battle: Battle, unit_id: str) -> Battle:
    return replace(battle, grapples=tuple([pair for pair in battle.grapples if unit_id not in pair]))


def release_grapples(battle: Battle, narrator: Narrator) -> Battle:
    """Ends those that a wound, a door, an edit or a concession has made impossible."""
    for pair in battle.grapples:
        present = [battle.units[name] for name in pair if name in battle.units]
        if len(present) == len(pair) and _can_hold(battle, *present):
            continue
        battle = end_grapple(battle, pair[0])
        for unit in present:
            narrator.tell(Released(summary=ENDS(name=unit.name), unit=unit.id))
    return battle


def _can_hold(battle: Battle, one: Unit, other: Unit) -> bool:
    are_able = all((unit.is_active or unit.acts_as_he_falls) and not unit.is_hidden for unit in (one, other))
    return are_able and one.side != other.side and measures_of(battle).touches(one, other)
