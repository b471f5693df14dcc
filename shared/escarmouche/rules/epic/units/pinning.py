"""Who is held in close combat."""

from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.core.versions import changed
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.model import Kind
from escarmouche.rules.epic.units.unit import Unit

PINNING = BOOK.borrowed(
    "pinning",
    "From version 2, a model is pinned only by an enemy in contact of its own class or a higher one. In version 1, any "
    "enemy in contact pins it. A pinned model neither moves nor shoots.",
    "Depuis la version 2, une figurine n’est bloquée que par un ennemi au contact de sa classe ou d’une classe "
    "supérieure. En version 1, tout ennemi au contact la bloque. Bloquée, elle ne bouge ni ne tire.",
)
BOOK.house(
    "pinning.classes",
    "The classes are infantry, light vehicles and heavy vehicles, in that order. A model that is not pinned leaves "
    "contact unharmed, but no crew dismounts in contact.",
    "Les classes sont, dans l’ordre, l’infanterie, les véhicules légers et les véhicules lourds. Une figurine non "
    "bloquée rompt le contact sans dommage, mais aucun équipage ne met pied à terre au contact.",
)
CLASS_OF = {Kind.INFANTRY: 1, Kind.LIGHT_VEHICLE: 2, Kind.HEAVY_VEHICLE: 3}


@changed
def pins(enemy: Unit, unit: Unit) -> bool:
    return CLASS_OF[enemy.model.kind] >= CLASS_OF[unit.model.kind]


@changed
def pinning_rule() -> Rule:
    return PINNING


def is_pinned(battle: Battle, unit: Unit) -> bool:
    touching = measures_of(battle).contacts(unit)
    return bool(touching) and any(pins(enemy, unit) for enemy in touching)


def refusal_for_contact(unit: Unit) -> Refused:
    return Refused(pinning_rule(), f"{unit.name} touches an enemy.", f"{unit.name} est au contact.", unit.id)
