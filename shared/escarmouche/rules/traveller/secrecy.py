"""Hidden characters: what the other sides are told, and how one keeps clear of a door that shuts."""

from msgspec.structs import replace

from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.table import Door
from escarmouche.rules.traveller.events import Moved
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle

BOOK.house(
    "hidden",
    "A hidden character is no target, pins nobody, and neither makes nor suffers free attacks. He is revealed when he "
    "attacks or is caught in a blast, when an enemy walks into him or tries his crew position, or when he keeps one "
    "from holding a goal. He steps out of a door that shuts; if he cannot, he is revealed and it stays open.",
    "Un personnage caché n’est pas une cible, ne fixe personne, et ne porte ni ne subit d’attaque gratuite. Il est "
    "découvert s’il attaque ou est pris dans une explosion, si un ennemi le heurte ou veut son poste d’équipage, ou "
    "s’il l’empêche de tenir un objectif. Il s’écarte d’une porte qui se ferme ; sinon, il est découvert et elle reste "
    "ouverte.",
)

STEPS_ASIDE = BOOK.phrase("steps_aside", "{name} steps out of the doorway.", "{name} s’écarte de l’embrasure.")


def without_traces(seen: Battle, whole: Battle) -> Battle:
    """`seen` lacks some of the units of `whole`. This takes their ids, and the strikes they called, out of the rest."""
    unseen = whole.units.keys() - seen.units.keys()
    if not unseen:
        return seen
    if question := seen.pending:
        question = replace(question, units=tuple([name for name in question.units if name not in unseen]))
        if question.leader in unseen:
            # The list of those who can hear a hidden leader would tell where he is.
            question = replace(question, leader=None, units=() if question.kind == "bonuses" else question.units)
    strikes = tuple([each for each in seen.strikes if each.unit not in unseen])
    delays = {name: awaited for name, awaited in seen.delays.items() if name not in unseen}
    return replace(seen, pending=question, strikes=strikes, delays=delays)


def clear_doorway(battle: Battle, door: Door, narrator: Narrator) -> Battle:
    """For a doorway in which only hidden characters are left. It stops at the first who cannot get out."""
    while unit := measures_of(battle).in_doorway(door):
        step = measures_of(battle).way_out(unit, door) if unit.is_active else None
        if step is None:
            return reveal(battle, unit.id, narrator)
        summary = STEPS_ASIDE(name=unit.name)
        narrator.tell(Moved(summary=summary, unit=unit.id, point=step.drawn_start, path=step.drawn_path))
        battle = measures_of(battle).move(unit, step).with_unit(unit.id, crewing=None)
    return battle
