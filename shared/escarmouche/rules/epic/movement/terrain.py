"""The rules of terrain, and what stops a model on its way."""

from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.measures import Route
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle
from escarmouche.rules.epic.units.orders import ORDERS, Order
from escarmouche.rules.epic.units.unit import Unit

TERRAIN = BOOK.house(
    "terrain",
    "Difficult ground costs `difficult_cost` times its length, and vehicles cannot enter buildings; both are judged at "
    "a base's centre. Walls, shut doors, impassable ground, enemies and the table's edge stop everybody. A base passes "
    "through friends, and ends on nobody. Bases are `infantry_base`, `light_vehicle_base` and `heavy_vehicle_base` "
    "across.",
    "Le terrain difficile coûte `difficult_cost` fois sa longueur, et les véhicules n’entrent pas dans les bâtiments ; "
    "on en juge au centre du socle. Murs, portes fermées, terrain infranchissable, ennemis et bord de table arrêtent "
    "tout le monde. Un socle traverse les amis et ne s’arrête sur personne. Les socles mesurent `infantry_base`, "
    "`light_vehicle_base` et `heavy_vehicle_base`.",
)
BOOK.borrowed(
    "terrain.skimmer",
    "From version 2, a `skimmer` pays nothing more for difficult ground. Its crew on foot does.",
    "Depuis la version 2, un antigrav (`skimmer`) ne paie rien de plus en terrain difficile. Son équipage à pied, si.",
)


def check_way_is_clear(after: Battle, unit: Unit, route: Route, order: Order, blamed: str) -> None:
    if not route.length:
        return
    measures = measures_of(after)
    if obstacle := measures.obstacle_on(unit, route):
        raise Refused(TERRAIN, obstacle.en, obstacle.fr, blamed)
    if order is not Order.CHARGE and measures.ends_in_contact(unit, route):
        raise Refused(ORDERS, "Only a Charge makes contact.", "Seule une Charge mène au contact.", blamed)
