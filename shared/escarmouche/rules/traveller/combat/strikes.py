"""What melee and shooting share: a check and, on a hit, damage."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec import UNSET, Struct, UnsetType

from escarmouche.rules.core.dice.resolution import Resolution
from escarmouche.rules.core.dice.rolls import Modifier, Roller, Throw, modifier, modifiers_from
from escarmouche.rules.core.dice.sources import Dice
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.text import JOINED, Text
from escarmouche.rules.traveller.checks import AVERAGE, Circumstances, aptitude, effect_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.units.character import Character, Characteristic
from escarmouche.rules.traveller.units.damage import THE_TARGET, WEAPON, Harm, describe_damage, harm_of
from escarmouche.rules.traveller.units.traits import ONE_USE, Handling
from escarmouche.rules.traveller.units.weapons import Weapon
from escarmouche.rules.traveller.units.wounds import Health, UnitStatus, with_status

ATTACK = BOOK.published(
    "attack",
    "The attacker names his target, who may choose a reaction. The attack is then a check against 8.",
    "L’attaquant désigne sa cible, qui peut choisir une réaction. L’attaque est ensuite un test contre 8.",
)
CLOSE = BOOK.reported(
    "close",
    "Within 2 m of an enemy, a character may attack only such enemies, and fire only one-handed guns.",
    "À 2 m ou moins d’un ennemi, un personnage n’attaque que de tels ennemis, et ne tire qu’avec une arme à une main.",
)
BOOK.reading(
    "close.edges",
    "The 2 m run between base edges, so grid diagonals count. An enemy who is down, stunned or walled off does not.",
    "Les 2 m se comptent entre les bords des socles, diagonales comprises. Un ennemi tombé, étourdi ou derrière un "
    "mur ne compte pas.",
)
WEAPON_DM = BOOK.reported(
    "attack.weapon_dm",
    "A weapon's own `attack_dm` is added to every attack with it.",
    "Le MD propre à une arme (`attack_dm`) s’ajoute à chacune de ses attaques.",
)
CLOSE_RANGE = 2.0

AN_ATTACK_ROLL = BOOK.phrase("roll.attack", "Attack", "Attaque")
A_FOOTING_ROLL = BOOK.phrase("roll.zero_gravity", "Zero gravity", "Apesanteur")
OFF_BALANCE = BOOK.phrase(
    "off_balance",
    "{attacker} tumbles in zero gravity, and misses {target}.",
    "{attacker} part en vrille en apesanteur, et manque {target}.",
)
THE_ATTACKER = BOOK.phrase("the_attacker", "the attacker", "l’attaquant")
MISSES = BOOK.phrase(
    "misses", "{attacker} misses {target} ({total} against 8).", "{attacker} manque {target} ({total} contre 8)."
)
HITS = BOOK.phrase(
    "hits",
    "{attacker} hits {target} ({total} against 8) for {damage} damage.",
    "{attacker} touche {target} ({total} contre 8) : {damage} point(s) de dégâts.",
)
SPRAYS = BOOK.phrase(
    "sprays",
    "{attacker} hits {target} with {hits} of {attacks} attacks, for {damage} damage.",
    "{attacker} touche {target} {hits} fois sur {attacks} : {damage} point(s) de dégâts.",
)


@dataclass(frozen=True, slots=True)
class Blow:
    """One attack. `damage` is what got through the armour. `off_balance` is there only if a check in zero gravity
    failed, and `effect` is then that check's. `backfire_damage` is there only if the weapon harmed its wielder."""

    hit: bool
    effect: int = field(compare=False)  # Odds merge blows that do the same harm.
    damage: int
    off_balance: bool | UnsetType = field(default=UNSET, compare=False)
    backfire_damage: int | UnsetType = UNSET


class Strike(NamedTuple):
    """A legal attack on one target, with every modifier fixed."""

    check: Throw
    harm: Harm
    footing: Throw | None = None  # in zero gravity, a check to pass first

    def roll(self, dice: Dice) -> Blow:
        if self.footing:
            effect = effect_of(self.footing, dice)
            if effect < 0:
                return Blow(False, effect, 0, off_balance=True)
        effect = effect_of(self.check, dice)
        if effect < 0:
            return Blow(False, effect, 0)
        return Blow(True, effect, self.harm.roll(dice, effect))

    def backfires(self, blow: Blow) -> bool:
        return not blow.off_balance and self.harm.weapon.traits.backfires(blow.effect)


class AttackOutcome(Struct, frozen=True):
    """`damage` is summed after armour; `target` is the character afterwards. Null `ammo_left` never runs out.
    `backfire_damage` and `attacker`, who is the character afterwards, are there only for a dangerous weapon."""

    hits: int
    damage: int
    status: UnitStatus
    ammo_used: int
    ammo_left: int | None
    attacks: tuple[Blow, ...]
    target: Character
    backfire_damage: int | UnsetType = UNSET
    attacker: Character | UnsetType = UNSET


def trait_modifiers(
    attacker: Character, weapon: Weapon, aimed: bool = False, target: Character | None = None
) -> list[Modifier]:
    """What the weapon itself adds to an attack."""
    tech_lead = 0
    if target and target.tech_level is not None and weapon.tech_level is not None:
        tech_lead = weapon.tech_level - target.tech_level
    modifiers = weapon.traits.attack_modifiers(Handling(attacker.dm(Characteristic.STRENGTH), aimed, tech_lead))
    if weapon.attack_dm:
        modifiers.append(modifier(WEAPON_DM, weapon.attack_dm, WEAPON()))
    return [*modifiers, *modifiers_from(weapon.conditions, "attack")]


def footing_check(attacker: Character, weapon: Weapon, by: Roller) -> Throw | None:
    if not attacker.zero_gravity or weapon.traits.zero_g:
        return None
    own = aptitude(attacker, "athletics.dexterity", Characteristic.DEXTERITY)
    return Circumstances(by=by).throw("zero_gravity", A_FOOTING_ROLL(), own)


def check_one_is_left(weapon: Weapon) -> None:
    if weapon.is_used_up:
        raise Refused(ONE_USE, "The last of these has been used.", "Le dernier exemplaire a déjà servi.")


def describe_blow(attacker: str | Text, target: str | Text, blow: Blow, condition: UnitStatus) -> Text:
    if blow.off_balance:
        return OFF_BALANCE(attacker=attacker, target=target)
    if not blow.hit:
        return MISSES(attacker=attacker, target=target, total=AVERAGE + blow.effect)
    sentence = HITS(attacker=attacker, target=target, total=AVERAGE + blow.effect, damage=blow.damage)
    return with_status(sentence, target, condition)


_Tally: TypeAlias = tuple[int, int, Health, int]  # hits, damage, the target's health, and damage to the attacker


def _roll_with_backfire(strike: Strike, backfire: Harm | None, dice: Dice) -> Blow:
    blow = strike.roll(dice)
    if backfire and strike.backfires(blow):
        return replace(blow, backfire_damage=backfire.roll(dice))
    return blow


def resolve_strikes(attacker: Character, strikes: Sequence[Strike], ammo_used: int = 0) -> Resolution[AttackOutcome]:
    """One or more strikes with one weapon on one target."""
    harm = strikes[0].harm
    attacks = len(strikes)
    target = harm.target
    rounds = harm.weapon.rounds
    ammo_left = None if rounds is None else rounds - ammo_used
    backfire = harm_of(harm.weapon, attacker) if harm.weapon.traits.may_backfire else None
    unhurt = (0, 0, Health.of(target), 0)
    # Equal strikes in a row are one run, whose odds are worked out once.
    runs = [
        (len(list(alike)), partial(_roll_with_backfire, strike, backfire))
        for strike, alike in itertools.groupby(strikes)
    ]
    done_to = cache(harm.wounding) if attacks > 1 else harm.wounding  # Odds deal the same wound many times over.

    def add(tally: _Tally, blow: Blow) -> _Tally:
        hits, damage, health, suffered = tally
        if not blow.hit:
            return hits, damage, health, suffered + (blow.backfire_damage or 0)
        return hits + 1, damage + blow.damage, done_to(health, blow.damage), suffered

    def roll(dice: Dice) -> AttackOutcome:
        tally, blows = dice.repeat(runs, unhurt, add)
        hits, damage, health, suffered = tally
        outcome = AttackOutcome(
            hits, damage, health.condition, ammo_used, ammo_left, tuple(blows), health.given_to(target)
        )
        if backfire is None:
            return outcome
        wielder = backfire.done_to(Health.of(attacker), suffered).given_to(attacker)
        return msgspec.structs.replace(outcome, backfire_damage=suffered, attacker=wielder)

    def summary(outcome: AttackOutcome) -> Text:
        if not outcome.backfire_damage or outcome.attacker is UNSET:
            return describe_attacks(outcome)
        condition = Health.of(outcome.attacker).condition
        on_himself = describe_damage(attacker.called(THE_ATTACKER), outcome.backfire_damage, condition)
        return JOINED(first=describe_attacks(outcome), second=on_himself)

    def describe_attacks(outcome: AttackOutcome) -> Text:
        name, target_name = attacker.called(THE_ATTACKER), target.called(THE_TARGET)
        if attacks == 1:
            return describe_blow(name, target_name, outcome.attacks[0], outcome.status)
        sentence = SPRAYS(attacker=name, target=target_name, hits=outcome.hits, attacks=attacks, damage=outcome.damage)
        return with_status(sentence, target_name, outcome.status)

    return Resolution(roll, summary, strikes[0].check.modifiers, attacks)
