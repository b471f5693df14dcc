"""The catalogue's models. Their names belong to their owners."""

from typing import Any

from escarmouche.rules.epic.book import BOOK

BOOK.published(
    "profiles",
    "The Tactical Marine, the Marine bike and the Ork Boy have their printed statistics. Where the two texts differ on "
    "the Marine's save, the crew rules' 3+ is kept.",
    "Le Space Marine Tactique, la moto Space Marine et le Boy Ork ont leurs statistiques publiées. Les deux textes "
    "diffèrent sur la sauvegarde du Marine : le 3+ des règles d’équipage est retenu.",
)
BOOK.house(
    "profiles.derived",
    "Every other profile is derived from NetEpic by the pattern of the printed ones: distances halved, saves two "
    "better.",
    "Les autres profils sont tirés de NetEpic sur le modèle des profils publiés : distances divisées par deux, "
    "sauvegardes améliorées de deux.",
)
BOOK.borrowed(
    "profiles.morale",
    "Morale is 2 for Marines, 3 for Eldar, and 4 for Orks and the Guard.",
    "Le moral est de 2 pour les Marines, 3 pour les Eldars, 4 pour les Orks et la Garde.",
)

COLUMNS = ("move", "save", "assault", "attacks", "to_hit", "range", "save_modifier")


def _line(name: str, kind: str, morale: int, *columns: float) -> dict[str, Any]:
    return {"name": name, "kind": kind, **dict(zip(COLUMNS, columns, strict=True)), "morale": morale}


def _light(name: str, infantry: str, crew: int, *columns: float, open: bool = True) -> dict[str, Any]:
    line = _line(name, "light_vehicle", INFANTRY[infantry]["morale"], *columns)
    return {**line, "open": open, "crew": crew, "infantry": {"profile": infantry}}


MARINE, BOY, GUARDIAN, GUARDSMAN = "tactical_marine", "ork_boy", "guardian", "guardsman"
INFANTRY = {
    MARINE: _line("Tactical Marine", "infantry", 2, 5, 3, 2, 1, 5, 25, 0),
    BOY: _line("Ork Boy", "infantry", 4, 5, 5, 1, 1, 5, 25, 0),
    GUARDIAN: _line("Guardian", "infantry", 3, 5, 5, 0, 1, 5, 25, 0),
    GUARDSMAN: _line("Guardsman", "infantry", 4, 5, 5, 0, 1, 5, 25, 0),
}
PROFILES: dict[str, dict[str, Any]] = {
    **INFANTRY,
    "marine_bike": _light("Marine bike", MARINE, 1, 15, 4, 3, 1, 6, 7.5, 0),
    "attack_bike": _light("Attack bike", MARINE, 2, 15, 4, 3, 2, 5, 12.5, 0),
    "land_speeder": _light("Land Speeder", MARINE, 2, 15, 4, 3, 1, 3, 12.5, -2),
    "dreadnought": _light("Dreadnought", MARINE, 0, 7.5, 3, 2, 1, 5, 37.5, -1, open=False),
    "land_raider": _line("Land Raider", "heavy_vehicle", 2, 10, 2, 3, 2, 5, 37.5, -2),
    "ork_bike": _light("Ork bike", BOY, 1, 15, 5, 3, 1, 6, 7.5, 0),
    "ork_buggy": _light("Ork buggy", BOY, 2, 15, 5, 2, 1, 5, 12.5, 0),
    "jetbike": _light("Jetbike", GUARDIAN, 1, 17.5, 5, 3, 1, 5, 7.5, 0),
    "vyper": _light("Vyper", GUARDIAN, 2, 17.5, 4, 1, 2, 5, 12.5, 0),
    "war_walker": _light("War Walker", GUARDIAN, 1, 12.5, 4, 1, 1, 5, 37.5, -2),
    "sentinel": _light("Sentinel", GUARDSMAN, 1, 12.5, 4, 2, 1, 4, 25, 0, open=False),
}
