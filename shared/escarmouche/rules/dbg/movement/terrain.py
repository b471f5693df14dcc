"""The rules of terrain and of zones of control."""

from escarmouche.rules.core.versions import changed
from escarmouche.rules.dbg.rulebook import BOOK
from escarmouche.rules.dbg.state import Battle
from escarmouche.rules.dbg.units.fighter import Fighter
from escarmouche.rules.dbg.units.unit import Unit

TERRAIN = BOOK.house(
    "terrain",
    "Difficult ground costs `difficult_cost` times its length. Nobody crosses a wall, a shut door, impassable ground, "
    "an enemy's base or the table's edge, or ends on any base. Bases are `foot_base`, `mounted_base` or `chariot_base` "
    "across.",
    "Le terrain difficile coûte `difficult_cost` fois sa longueur. Nul ne franchit un mur, une porte fermée, un "
    "terrain "
    "infranchissable, un socle ennemi ou le bord de table, ni ne finit sur un socle. Les socles mesurent `foot_base`, "
    "`mounted_base` ou `chariot_base`.",
)
ZONE = BOOK.house(
    "zone",
    "A fighter who is neither fixed nor retreating controls `zone_radius` round his base, though not through a wall. "
    "An enemy who enters that zone stops there, or goes on towards him, as far as contact. One who starts inside it "
    "may move straight out.",
    "Un combattant ni fixé ni en retraite contrôle `zone_radius` autour de son socle, mais pas à travers un mur. "
    "L’ennemi qui entre dans cette zone s’y arrête, ou continue vers lui, jusqu’au contact. Qui commence dedans peut "
    "en sortir tout droit.",
)
MOUNTS = BOOK.house(
    "mounts",
    "A rider or a chariot neither opens nor shuts a door, and his centre never enters a building, though he may leave "
    "one. In version 1 he does both.",
    "Un cavalier ou un char n’ouvre ni ne ferme de porte, et son centre n’entre jamais dans un bâtiment, mais peut en "
    "sortir. En version 1, tout cela lui est permis.",
)


@changed
def keeps_outdoors(fighter: Fighter) -> bool:
    return fighter.is_mounted


def has_zone(battle: Battle, unit: Unit) -> bool:
    return unit.is_steady and not unit.is_hidden and battle.options.zone_radius > 0 and not battle.is_fixed(unit)
