"""A model that is destroyed, and the crew who survive its wreck."""

from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.versions import changed
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.morale.test_roll import morale_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.on_foot import first_free_id, make_crewman
from escarmouche.rules.epic.units.unit import Unit, UnitStatus

BOOK.reading(
    "survival.placing",
    "A survivor is put at the nearest free place beside the wreck, out of contact with the enemy, and acts from the "
    "next turn. One for whom there is no room is lost.",
    "Un survivant est posé au plus près de l’épave, hors de contact de l’ennemi, et agit à partir du tour suivant. "
    "Faute de place, il est perdu.",
)
BOOK.published(
    "survival.formation",
    "Survivors leave their squadron, and are a formation of their own.",
    "Les survivants quittent leur escadron et forment une formation à part entière.",
)
BOOK.reading(
    "survival.formation.per_wreck",
    "Each wreck makes its own formation, and the vehicle still counts as its squadron's casualty.",
    "Chaque épave donne sa propre formation, et le véhicule reste une perte de son escadron.",
)

DESTROYED = BOOK.phrase("destroyed", "{name} leaves play.", "{name} quitte le jeu.")
SURVIVORS_FORM = BOOK.phrase(
    "survivors_form",
    "The survivors of {name} fight on as {formation}.",
    "Les survivants de {name} poursuivent le combat : {formation}.",
)


class Destroyed(Event, frozen=True, kw_only=True):
    type: Literal["destroyed"] = always("destroyed")
    unit: str


class Survived(Event, frozen=True, kw_only=True):
    type: Literal["survived"] = always("survived")
    unit: str
    formation: str
    units: tuple[str, ...]


@changed
def survivors_formation(battle: Battle, wreck: Unit) -> str:
    return first_free_id("survivors", battle.rosters)


def destroy(battle: Battle, unit: Unit, survivors: int, narrator: Narrator) -> Battle:
    morale = morale_of(battle.members(unit.formation))
    battle = battle.with_unit(unit.id, status=UnitStatus.DESTROYED)
    narrator.tell(Destroyed(summary=DESTROYED(name=unit.name), unit=unit.id))
    formation = survivors_formation(battle, unit)
    for number in range(1, survivors + 1):
        man = make_crewman(battle, unit, number)
        man = replace(man, formation=formation, model=replace(man.model, morale=morale), share=1.0)
        battle = _place_survivor(battle, man, unit, narrator)
    placed = tuple([man.id for man in battle.members(formation)])
    if not placed:
        return battle
    summary = SURVIVORS_FORM(name=unit.name, formation=formation)
    narrator.tell(Survived(summary=summary, unit=unit.id, formation=formation, units=placed))
    return battle.with_formation(formation, demoralised=True)


def _place_survivor(battle: Battle, man: Unit, wreck: Unit, narrator: Narrator) -> Battle:
    """The place is chosen on what everybody sees. A hidden model that he would land on or touch is revealed."""
    for placed in measures_of(battle.known_to(None)).beside_wreck(man, wreck):
        measures = measures_of(battle)
        standing = [unit for unit in battle.units.values() if unit.is_standing]
        met = [*measures.overlapping(placed, standing), *measures.contacts(placed)]
        if not met:
            return battle.with_units(placed)
        for other in met:
            battle = reveal(battle, other.id, narrator)
    return battle
