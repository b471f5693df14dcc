"""Reading what a caller says of a character, over what a profile or the game already says."""

from typing import Any

from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.versions import changed
from escarmouche.rules.traveller.units.character import damage_kind


@changed
def reconcile(known: Fields, given: Fields) -> Fields:
    """`given`, in a form that can be laid over `known`."""
    return {**given, **_protection(known, given), **_hits(known, given)}


def _protection(known: Fields, given: Fields) -> dict[str, Any]:
    """`Laser` replaces `laser`, rather than standing beside it."""
    spellings = {damage_kind(name): name for name in known.get("protection_against", {})}
    against = given.get("protection_against", {})
    protection = {}
    for name, points in against.items():
        first_spelling = spellings.setdefault(damage_kind(name), name)
        protection[first_spelling] = points
    return {"protection_against": protection}


def _hits(known: Fields, given: Fields) -> dict[str, Any]:
    """A creature's hits left and hits lost add up to its whole, so a change to one alone moves the other."""
    if known.get("hits") is None:
        return {}
    damage = given.get("damage", {})
    lost_before = known.get("damage", {}).get("hits", 0)
    whole = known["hits"] + lost_before
    if "hits" in damage and "hits" not in given:
        lost = min(whole, damage["hits"])
        return {"hits": whole - lost, "damage": {**damage, "hits": lost}}
    if given.get("hits") is not None and "hits" not in damage:
        return {"damage": {**damage, "hits": min(lost_before, max(0, whole - given["hits"]))}}
    return {}
