"""What the other sides may not know: hidden models, and orders that are not yet revealed."""

from typing import Literal

from msgspec.structs import replace

from escarmouche.rules.core.events import Narrator, always
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.view import Viewer
from escarmouche.rules.epic.events import Event
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.orders import ORDER_NAMES, Order

BOOK.house(
    "hidden",
    "A hidden model is revealed when it moves, shoots or touches an enemy. A model that runs into one stops there, "
    "whatever its order and its formation, and does not dismount.",
    "Une figurine cachée se révèle en bougeant, en tirant ou au contact d’un ennemi. Celle qui la heurte s’arrête là, "
    "quels que soient son ordre et sa formation, et ne met pas pied à terre.",
)
BOOK.house(
    "hidden.vehicle",
    "A vehicle cannot stay hidden while a crewman who bears its name, or whose formation does, is in view.",
    "Un véhicule ne peut rester caché tant qu’on voit un membre d’équipage qui porte son nom, ou dont la formation le "
    "porte.",
)


SHOWS_ORDER = BOOK.phrase("shows_order", "{formation}: the order is {order}.", "{formation} : l’ordre est {order}.")


class OrderRevealed(Event, frozen=True, kw_only=True):
    type: Literal["order_revealed"] = always("order_revealed")
    side: str
    formation: str
    order: Order


def reveal_order(battle: Battle, name: str, narrator: Narrator) -> Battle:
    formation = battle.formation(name)
    if formation.revealed or formation.order is None or not battle.is_in_sight(name):
        return battle
    summary = SHOWS_ORDER(formation=name, order=ORDER_NAMES[formation.order]())
    side = battle.side_of(name)
    narrator.tell(OrderRevealed(summary=summary, side=side, formation=name, order=formation.order))
    return battle.with_formation(name, revealed=True)


def without_secrets(known: Battle, viewer: Viewer) -> Battle:
    """`known` already lacks the hidden units. This removes their formations, and others' orders and overwatch."""
    if known.march:
        is_asked = known.pending is not None and viewer.may_see(known.pending.side)
        windows = known.march.windows if is_asked else ()
        known = replace(known, march=replace(known.march, shots=(), windows=windows))
    formations = {}
    for name, formation in known.formations.items():
        if name in known.rosters and viewer.may_see(known.side_of(name)):
            formations[name] = formation
        elif name in known.in_play:
            formations[name] = formation if formation.revealed else replace(formation, order=None)
    return known if formations == known.formations else replace(known, formations=formations)


def reveal_found(battle: Battle, narrator: Narrator) -> Battle:
    """Reveals the hidden models that touch an enemy, and then the vehicles that their crews give away."""
    hidden = battle.hidden_units
    in_contact = [unit for unit in hidden if measures_of(battle).contacts(unit)]
    for unit in in_contact:
        battle = reveal(battle, unit.id, narrator)
    given_away = [unit for unit in hidden if unit.id in battle.betrayers]
    for unit in given_away:
        battle = reveal(battle, unit.id, narrator)
    return battle
