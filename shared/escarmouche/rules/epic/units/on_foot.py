"""A vehicle's crew as models on the table."""

import itertools
from collections.abc import Container

from msgspec.structs import replace

from escarmouche.rules.core.tape import NOWHERE
from escarmouche.rules.core.versions import changed
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.crews import crew_profile
from escarmouche.rules.epic.units.unit import Unit

BOOK.published(
    "dismount.attached",
    "A crew that dismounts stays in its squadron, and must keep formation with it.",
    "Un équipage à pied reste attaché à son escadron, et doit garder la formation.",
)
BOOK.reading(
    "dismount.attached.no_casualty",
    "It shares the squadron's order. Dismounting is no casualty: when losses are counted, the whole crew stands for "
    "its vehicle.",
    "Il partage l’ordre de l’escadron. Mettre pied à terre n’est pas une perte : au décompte des pertes, l’équipage "
    "entier vaut son véhicule.",
)
FINAL = BOOK.published(
    "dismount.final", "A crew can never remount.", "Un équipage ne remonte jamais dans son véhicule."
)
BOOK.reading(
    "dismount.final.abandoned",
    "The abandoned vehicle leaves play: it takes no room, and is no target.",
    "Le véhicule abandonné sort du jeu : il n’occupe plus de place et n’est plus une cible.",
)


@changed
def crewman_id_and_name(battle: Battle, vehicle: Unit, number: int) -> tuple[str, str | None]:
    """Neither tells of the vehicle, which the referee may hide later."""
    return first_free_id("crew", battle.units), vehicle.infantryman.name


def first_free_id(stem: str, taken: Container[str]) -> str:
    names = (f"{stem}-{number}" for number in itertools.count(1))
    return next(name for name in names if name not in taken)


def make_crewman(battle: Battle, vehicle: Unit, number: int) -> Unit:
    """One of a vehicle's crew, at its centre and still in its formation."""
    profile = crew_profile(vehicle.model, vehicle.infantryman, battle.options)
    unit_id, name = crewman_id_and_name(battle, vehicle, number)
    return Unit(
        id=unit_id,
        side=vehicle.side,
        position=measures_of(battle).position_of(vehicle) or NOWHERE,
        visibility=vehicle.visibility,
        model=replace(profile, name=name),
        formation=vehicle.formation,
        from_vehicle=vehicle.id,
        share=vehicle.share / vehicle.model.crew,
    )
