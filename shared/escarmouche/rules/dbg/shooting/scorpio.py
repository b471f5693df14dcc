"""The scorpio's two traits: it is slow to load, and its bolt pierces."""

from typing import Literal

from escarmouche.rules.core.dice.rolls import modifier, modifiers_from
from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.text import JOINED
from escarmouche.rules.core.versions import changed
from escarmouche.rules.dbg.events import Event
from escarmouche.rules.dbg.measures import measures_of
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.shooting.shot_roll import THROWS_BALLS, weapon_of
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.casualties import apply_damage
from escarmouche.rules.dbg.units.fighter import Fighter
from escarmouche.rules.dbg.units.unit import Unit
from escarmouche.rules.dbg.units.weapons import impact_of
from escarmouche.rules.dbg.units.wounds import SUFFERS, Harm, blow

BOOK.published(
    "scorpio",
    "A scorpio is slow to load, and can cut through several ranks.",
    "Le scorpion se recharge lentement, mais son trait peut traverser plusieurs rangs.",
)
RELOAD = BOOK.house(
    "scorpio.reload",
    "After a turn in which it has shot, a scorpio cannot shoot for `scorpio_reload_turns`.",
    "Après un tour où il a tiré, un scorpion ne tire plus pendant `scorpio_reload_turns`.",
)

BOLT = BOOK.house(
    "scorpio.bolt",
    "A bolt that puts a man out goes on to the next fighter on its line within `bolt_reach`, friend or enemy, who "
    "takes a wound test with `bolt_penalty` less impact each time. It strikes `bolt_victims` men at most.",
    "Un trait qui met un homme hors de combat atteint le suivant sur sa ligne à `bolt_reach` ou moins, ami ou ennemi, "
    "qui subit un jet de blessure avec chaque fois `bolt_penalty` d’impact en moins. Il frappe au plus `bolt_victims` "
    "hommes.",
)

SPENT = BOOK.phrase("label.spent_bolt", "Slowed bolt", "Trait ralenti")
GOES_ON = BOOK.phrase("bolt_goes_on", "The bolt goes on to {target}.", "Le trait atteint ensuite {target}.")

SLOW_TO_LOAD = "slow_to_load"
PIERCING = "piercing"


class BoltWentOn(Event, frozen=True, kw_only=True):
    type: Literal["bolt"] = always("bolt")
    unit: str
    target_unit: str
    result: Harm


@changed
def is_offered_balls(fighter: Fighter) -> bool:
    return fighter.shoots_with(THROWS_BALLS)


def is_reloading(battle: Battle, unit: Unit) -> bool:
    if unit.last_shot_in is None or not unit.fighter.shoots_with(SLOW_TO_LOAD):
        return False
    return 0 < battle.turn - unit.last_shot_in <= battle.options.scorpio_reload_turns


def resolve_bolt(battle: Battle, shooter: Unit, target: Unit, narrator: Narrator) -> Battle:
    """What follows when a piercing shot has put its target out."""
    options = battle.options
    impact = impact_of(weapon_of(shooter.fighter), options)
    conditions = modifiers_from(shooter.fighter.missile_weapon_conditions, "wound")
    last = target
    for already_struck in range(1, options.bolt_victims):
        victim = measures_of(battle).next_in_line(shooter, target, last, options.bolt_reach)
        if victim is None:
            break
        slowed = modifier(BOLT, -options.bolt_penalty * already_struck, SPENT())
        to_wound = blow(impact, [slowed, *conditions], victim.fighter, options, shooter.roller(victim))
        harm = to_wound.roll(narrator.dice)
        summary = JOINED(first=GOES_ON(target=victim.name), second=SUFFERS[harm](name=victim.name))
        narrator.tell(BoltWentOn(summary=summary, unit=shooter.id, target_unit=victim.id, result=harm))
        battle = apply_damage(battle, victim.id, harm, narrator)
        if harm is not Harm.OUT:
            break
        last = victim
    return battle
