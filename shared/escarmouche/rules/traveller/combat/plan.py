"""From a declared attack to its plan: the strikes that it makes, with every DM worked out."""

import itertools
from typing import NamedTuple

from msgspec.structs import replace

from escarmouche.rules.core.dice.rolls import modifier
from escarmouche.rules.core.errors import Refused, TooLarge
from escarmouche.rules.core.measures import Spot
from escarmouche.rules.core.measures.interface import THE_POINT
from escarmouche.rules.traveller.actions.melee_roll import fists, melee_strike
from escarmouche.rules.traveller.checks import Circumstances
from escarmouche.rules.traveller.combat.blasts import AT_A_POINT, DIVE, has_cover_at_hand
from escarmouche.rules.traveller.combat.casualties import blast_victims
from escarmouche.rules.traveller.combat.reactions import Reaction
from escarmouche.rules.traveller.combat.smoke import smoke_modifiers
from escarmouche.rules.traveller.combat.strikes import Strike
from escarmouche.rules.traveller.combat.targeting import (
    check_close_combat,
    check_enemy,
    check_in_reach,
    check_in_sight,
    check_not_engaged,
    check_spread,
)
from escarmouche.rules.traveller.limits import BLAST_ROLLS
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.shooting.attack_roll import Mark, Mode, attacks_of, ranged_strike, rounds_fired
from escarmouche.rules.traveller.state import Battle, Declaration
from escarmouche.rules.traveller.turns import circumstances_of
from escarmouche.rules.traveller.units.arms import ready_weapon
from escarmouche.rules.traveller.units.character import Character
from escarmouche.rules.traveller.units.unit import Unit
from escarmouche.rules.traveller.units.vehicles import shelter_of
from escarmouche.rules.traveller.units.weapons import Weapon

TWO_WEAPONS = BOOK.reported(
    "attack.two_weapons",
    "A character may attack with two one-handed weapons in one action, at −2 with each and with no aim.",
    "Un personnage peut attaquer avec deux armes à une main en une action, à −2 avec chacune et sans visée.",
)
ONE_TARGET = BOOK.reading(
    "attack.two_weapons.target",
    "Both weapons attack one target, with no automatic fire. His one reaction must suit both, and counts against both.",
    "Les deux armes attaquent une même cible, sans tir automatique. Son unique réaction doit convenir aux deux "
    "attaques, et compte contre chacune.",
)
TWO_WEAPONS_DM = -2
BOTH_HANDS = BOOK.phrase("label.two_weapons", "Two weapons", "Deux armes")


class Plan(NamedTuple):
    """A legal attack with one weapon, ready to roll. `rounds` is the ammunition that it uses."""

    weapon: Weapon
    strikes: list[Strike]
    rounds: int = 0
    ranged: bool = False
    second: "Plan | None" = None  # with the weapon in his other hand

    @property
    def parts(self) -> list["Plan"]:
        return [self, self.second] if self.second else [self]

    @property
    def launches_a_blast(self) -> bool:
        return self.ranged and bool(self.weapon.traits.blast)


def check_attack(battle: Battle, declared: Declaration) -> Plan:
    """The strikes of a declared attack, with the reactions given so far. Raises if it is not legal."""
    attacker = battle.unit(declared.unit)
    known = battle.known_to(attacker.side)
    targets = [known.unit(target, "target") for target in declared.targets]
    for target in targets:
        check_enemy(attacker, target)
    weapon = ready_weapon(battle, attacker, declared.weapon) if declared.weapon else fists(battle.options)
    try:
        _check_bystanders(declared)
        plan = _plan(known, declared, attacker, weapon, targets)
        if declared.second_weapon:
            plan = plan._replace(second=_plan_second(known, declared, attacker, weapon, targets))
    except Refused as refusal:
        refusal.unit = attacker.id
        raise
    _check_blast_rolls(known, plan, unseen=len(battle.units) - len(known.units))
    return plan


def marks_of(battle: Battle, declared: Declaration) -> list[Unit | Spot]:
    """What an attack is aimed at."""
    if declared.point is not None:
        return [Spot(declared.point, THE_POINT())]
    return [battle.units[name] for name in dict.fromkeys(declared.targets)]


def _plan(battle: Battle, declared: Declaration, attacker: Unit, weapon: Weapon, targets: list[Unit]) -> Plan:
    if declared.point is not None:
        return _plan_blast(battle, declared, attacker, weapon)
    plan_strikes = _plan_shots if declared.ranged else _plan_melee
    return plan_strikes(battle, declared, attacker, weapon, targets)


def _plan_second(battle: Battle, declared: Declaration, attacker: Unit, first: Weapon, targets: list[Unit]) -> Plan:
    second = ready_weapon(battle, attacker, declared.second_weapon or "", "second_weapon")
    if second.id == first.id or not (first.one_handed and second.one_handed):
        raise Refused(TWO_WEAPONS, "That takes two one-handed weapons.", "Il faut pour cela deux armes à une main.")
    if declared.mode is not Mode.SINGLE:
        raise Refused(ONE_TARGET, "Two weapons fire single shots.", "À deux armes, on tire au coup par coup.")
    # A weapon that can be swung or thrown is swung if it reaches.
    is_a_blow = second.is_melee and (not second.is_ranged or measures_of(battle).touches(attacker, targets[0]))
    # The first attack has used up a leadership DM.
    attacker = replace(attacker, leadership=attacker.leadership[1:])
    return _plan(battle, replace(declared, ranged=not is_a_blow), attacker, second, targets)


def _plan_blast(battle: Battle, declared: Declaration, attacker: Unit, weapon: Weapon) -> Plan:
    if not weapon.traits.blast:
        raise Refused(AT_A_POINT, "This weapon has no blast.", "Cette arme n’est pas à explosion.")
    rounds = rounds_fired(weapon, Mode.SINGLE)
    check_not_engaged(battle, attacker)
    (spot,) = marks_of(battle, declared)
    measured = measures_of(battle).look(attacker, spot)
    if not measured.sight:
        raise Refused(AT_A_POINT, "That point is out of sight.", "Ce point est hors de vue.")
    nobody = Mark(Character(), measured.distance)
    circumstances = _circumstances(battle, declared, attacker, spot)
    strike = ranged_strike(attacker.as_he_acts, weapon, Mode.SINGLE, nobody, circumstances)
    return Plan(weapon, [strike], rounds, ranged=True)


def _plan_melee(battle: Battle, declared: Declaration, attacker: Unit, weapon: Weapon, targets: list[Unit]) -> Plan:
    (target,) = targets
    check_in_reach(battle, attacker, target)
    strike = melee_strike(
        attacker.as_he_acts,
        weapon,
        target.character,
        _circumstances(battle, declared, attacker, target),
        declared.characteristic,
        declared.reactions.get(target.id, Reaction.NONE),
        shelter_of(battle, target),
    )
    return Plan(weapon, [strike])


def _plan_shots(battle: Battle, declared: Declaration, attacker: Unit, weapon: Weapon, targets: list[Unit]) -> Plan:
    rounds = rounds_fired(weapon, declared.mode)
    attacks = attacks_of(weapon, declared.mode)
    check_spread(battle, targets, attacks)
    check_close_combat(battle, attacker, weapon, targets)
    marks = {target.id: _mark(battle, declared, attacker, target) for target in targets}
    fired_on = itertools.islice(itertools.cycle(targets), attacks)
    strikes = [
        ranged_strike(
            attacker.as_he_acts,
            weapon,
            declared.mode,
            marks[target.id],
            _circumstances(battle, declared, attacker, target, index),
        )
        for index, target in enumerate(fired_on)
    ]
    return Plan(weapon, strikes, rounds, ranged=True)


def _mark(battle: Battle, declared: Declaration, attacker: Unit, target: Unit) -> Mark:
    measured = check_in_sight(battle, attacker, target)
    reaction = declared.reactions.get(target.id, Reaction.NONE)
    return Mark(
        target.character,
        measured.distance,
        aim=0 if declared.second_weapon else attacker.aim_at(target.id),
        cover=measured.cover,
        cover_at_hand=reaction is Reaction.DIVE and has_cover_at_hand(battle, target),
        prone=target.prone,
        moved=target.moved,
        reaction=reaction,
        shelter=shelter_of(battle, target),
    )


def _circumstances(
    battle: Battle, declared: Declaration, attacker: Unit, mark: Unit | Spot, earlier_checks: int = 0
) -> Circumstances:
    usual = circumstances_of(attacker, declared, mark.id if isinstance(mark, Unit) else None, earlier_checks)
    more = smoke_modifiers(battle, attacker, mark) if declared.ranged else ()
    if declared.second_weapon:
        more += (modifier(TWO_WEAPONS, TWO_WEAPONS_DM, BOTH_HANDS()),)
    return usual.with_modifiers(more)


def _check_bystanders(declared: Declaration) -> None:
    for name, reaction in declared.reactions.items():
        if name not in declared.targets and reaction not in (Reaction.NONE, Reaction.DIVE):
            raise Refused(DIVE, "Under a blast, one can only dive.", "Dans une explosion, on ne peut que plonger.")


def _check_blast_rolls(known: Battle, plan: Plan, unseen: int) -> None:
    """Every hidden unit counts as a victim, wherever it is, so that the limit is no way to find one."""
    radius = plan.weapon.traits.blast
    if not radius or len(plan.strikes) == 1:
        return
    if len(plan.strikes) * (len(known.units) + unseen) <= BLAST_ROLLS:  # Too few to need measuring.
        return
    targets = [known.units[strike.check.by.target_unit or ""] for strike in plan.strikes]
    rolls = sum(len(blast_victims(known, target, radius)) + unseen for target in targets)
    if rolls > BLAST_ROLLS:
        raise TooLarge(f"The blasts of one attack make at most {BLAST_ROLLS} damage rolls.")
