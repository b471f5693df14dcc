"""An attack under way: each target's reaction, then the dice."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core import work
from escarmouche.rules.core.battle import StandingOrder
from escarmouche.rules.core.errors import RulesError
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.lengths import at_most
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.versions import changed
from escarmouche.rules.traveller.combat.blasts import is_aimed_at_the_ground, resolve_blast_attack
from escarmouche.rules.traveller.combat.casualties import blast_victims, resolve_strike
from escarmouche.rules.traveller.combat.plan import Plan, check_attack, marks_of
from escarmouche.rules.traveller.combat.reactions import Reaction, Threat, penalty_of
from escarmouche.rules.traveller.combat.strikes import CLOSE_RANGE
from escarmouche.rules.traveller.events import Event
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle, Declaration, Question
from escarmouche.rules.traveller.turns import SIGNIFICANT, check_has_actions, spend_actions, use_leadership
from escarmouche.rules.traveller.units.arms import spend_rounds
from escarmouche.rules.traveller.units.unit import Unit

BOOK.house(
    "reaction.ambush",
    "Nobody reacts to an attacker who was hidden. Before version 2, his targets do.",
    "Personne ne réagit à un attaquant qui était caché. Avant la version 2, ses cibles réagissent.",
)

THREATENS = BOOK.phrase(
    "threatens", "{attacker} attacks {target}, who may react.", "{attacker} attaque {target}, qui peut réagir."
)
ENDANGERS = BOOK.phrase(
    "endangers",
    "{attacker} aims a blast near {target}, who may dive.",
    "{attacker} vise une zone où se trouve {target}, qui peut plonger.",
)
CALLED_OFF = BOOK.phrase("called_off", "The attack can no longer be made.", "L’attaque n’est plus possible.")
REACTS = {
    Reaction.NONE: BOOK.phrase("does_not_react", "{name} does not react.", "{name} ne réagit pas."),
    Reaction.DODGE: BOOK.phrase("dodges", "{name} dodges.", "{name} esquive."),
    Reaction.PARRY: BOOK.phrase("parries", "{name} parries.", "{name} pare."),
    Reaction.DIVE: BOOK.phrase("dives", "{name} dives for cover.", "{name} plonge à couvert."),
}


class AttackDeclared(Event, frozen=True, kw_only=True):
    type: Literal["attack_declared"] = always("attack_declared")
    unit: str
    target_unit: str
    weapon: str | None = None


class AttackCalledOff(Event, frozen=True, kw_only=True):
    type: Literal["attack_called_off"] = always("attack_called_off")
    unit: str


class Reacted(Event, frozen=True, kw_only=True):
    type: Literal["reaction"] = always("reaction")
    unit: str
    reaction: Reaction


def carry_out_attack(battle: Battle, declared: Declaration, plan: Plan, narrator: Narrator) -> Battle:
    """Ask the next target for his reaction, or roll if none is left to ask."""
    work.stop_refusing()  # The attack is legal, however much measuring is still to come.
    is_unforeseen = is_a_surprise(battle.units[declared.unit])
    battle = reveal(battle, declared.unit, narrator)
    if is_unforeseen:
        return _roll_attack(battle, declared, plan, narrator)
    plan_is_stale = False
    for target in _units_in_danger(battle, declared, plan):
        if target.id in declared.reactions or not _may_react(battle, target):
            continue
        offered = _reactions_allowed(battle, declared, plan, target)
        order = battle.standing_order_of(target)
        if order is StandingOrder.ASK:
            return _ask(replace(battle, declared=declared), declared, target, offered, narrator)
        reaction = usual_reaction(offered, target) if order is StandingOrder.AUTO else Reaction.NONE
        if reaction is not Reaction.NONE:
            tell_reaction(target, reaction, narrator)
            plan_is_stale = True
        declared = declared.with_reaction(target.id, reaction)
    if plan_is_stale:
        plan = check_attack(battle, declared)
    return _roll_attack(battle, declared, plan, narrator)


def review_attack(battle: Battle, narrator: Narrator) -> Battle:
    """Check a waiting attack afresh: an edit may have made it illegal, or a standing order answered its question."""
    declared = battle.declared
    if declared is None:
        return battle
    try:
        plan = check_attack(battle, declared)
        check_has_actions(battle.units[declared.unit], SIGNIFICANT)
    except RulesError:
        narrator.tell(AttackCalledOff(summary=CALLED_OFF(), unit=declared.unit))
        return replace(battle, declared=None, pending=None)
    return carry_out_attack(battle, declared, plan, narrator)


def _reactions_allowed(battle: Battle, declared: Declaration, plan: Plan, target: Unit) -> tuple[Reaction, ...]:
    if target.id not in declared.targets:
        return (Reaction.NONE, Reaction.DIVE)
    attacker = battle.units[declared.unit]
    close = not declared.ranged or at_most(measures_of(battle).distance(attacker, target), CLOSE_RANGE)
    threats = [Threat(part.ranged, close, part.weapon.traits) for part in plan.parts]
    return tuple([reaction for reaction in Reaction if not any(threat.objection(reaction) for threat in threats)])


@changed
def is_a_surprise(attacker: Unit) -> bool:
    return attacker.is_hidden


def _may_react(battle: Battle, unit: Unit) -> bool:
    return unit.is_active and not battle.grappling_with(unit.id)


def _units_in_danger(battle: Battle, declared: Declaration, plan: Plan) -> Iterator[Unit]:
    """The targets, then those under a blast who are to be asked whether they dive."""
    marks = marks_of(battle, declared)
    yield from (mark for mark in marks if isinstance(mark, Unit))
    explosive = [part.weapon for part in plan.parts if part.launches_a_blast and not part.weapon.traits.smoke]
    if not explosive:
        return
    radius = max([weapon.traits.blast for weapon in explosive])
    others = [unit for unit in battle.units.values() if unit.id not in (declared.unit, *declared.targets)]
    # To ask a hidden unit would betray it, and a standing order never dives.
    in_the_open = [unit for unit in others if _may_react(battle, unit) and not unit.is_hidden]
    to_ask = {unit.id for unit in in_the_open if battle.standing_order_of(unit) is StandingOrder.ASK}
    for mark in marks:
        if to_ask and is_aimed_at_the_ground(mark):
            under_it = blast_victims(battle, mark, radius, spared=mark if isinstance(mark, Unit) else None)
            yield from (unit for unit in under_it if unit.id in to_ask)


def usual_reaction(offered: tuple[Reaction, ...], target: Unit) -> Reaction:
    """The best one, for a standing order. It is never a dive, which costs a turn, and none if none would help."""
    without_diving = [reaction for reaction in offered if reaction is not Reaction.DIVE]
    return max(without_diving, key=lambda reaction: penalty_of(reaction, target.character))


def _ask(
    battle: Battle, declared: Declaration, target: Unit, offered: tuple[Reaction, ...], narrator: Narrator
) -> Battle:
    if battle.pending and battle.pending.unit == target.id:
        question_id = battle.pending.id
    else:
        question_id = narrator.question_id()
        phrase = THREATENS if target.id in declared.targets else ENDANGERS
        summary = phrase(attacker=battle.units[declared.unit].name, target=target.name)
        narrator.tell(
            AttackDeclared(summary=summary, unit=declared.unit, target_unit=target.id, weapon=declared.weapon)
        )
    question = Question(
        id=question_id,
        kind="reaction",
        side=target.side,
        unit=target.id,
        attacker=declared.unit,
        weapon=declared.weapon,
        reactions=offered,
    )
    return replace(battle, pending=question)


def tell_reaction(target: Unit, reaction: Reaction, narrator: Narrator) -> None:
    narrator.tell(Reacted(summary=REACTS[reaction](name=target.name), unit=target.id, reaction=reaction))


def pay_for_reaction(battle: Battle, unit_id: str, reaction: Reaction) -> Battle:
    if reaction is Reaction.NONE:
        return battle
    battle = battle.with_unit(unit_id, reactions_made=battle.units[unit_id].reactions_made + 1, aim=None)
    return battle.with_unit(unit_id, prone=True, loses_actions=True) if reaction is Reaction.DIVE else battle


def _roll_attack(battle: Battle, declared: Declaration, plan: Plan, narrator: Narrator) -> Battle:
    """The attacker and those who reacted pay, and then each strike is rolled."""
    battle = replace(battle, declared=None, pending=None)
    battle = spend_actions(battle, declared.unit, SIGNIFICANT)
    battle = use_leadership(battle, declared.unit, sum([len(part.strikes) for part in plan.parts]))
    for part in plan.parts:
        battle = spend_rounds(battle, declared.unit, part.weapon, part.rounds)
    reactions = {name: reaction for name, reaction in declared.reactions.items() if name in battle.units}
    for name, reaction in reactions.items():
        battle = pay_for_reaction(battle, name, reaction)
    divers = [name for name, reaction in reactions.items() if reaction is Reaction.DIVE]
    for part in plan.parts:
        for strike in part.strikes:
            if part.launches_a_blast:
                target = battle.units.get(strike.check.by.target_unit or "")
                mark = target or marks_of(battle, declared)[0]
                battle = resolve_blast_attack(battle, strike, mark, divers, narrator)
            else:
                battle = resolve_strike(battle, strike, narrator)
    return battle
