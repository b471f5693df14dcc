"""A point that something is aimed at, and where it lands after a miss."""

from escarmouche.rules.core.dice.rolls import Roller, Throw
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Spot
from escarmouche.rules.core.measures.interface import THE_POINT
from escarmouche.rules.core.tape import NEEDED_ON_A_MAP, NOWHERE
from escarmouche.rules.traveller.measures import measures_of
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.state import Battle

OFF_THE_MARK = BOOK.phrase(
    "off_the_mark",
    "the spot {distance} m from {mark}, on a bearing of {bearing}°",
    "{mark}, décalé de {distance} m au cap {bearing}°",
)
A_SCATTER = BOOK.phrase("roll.scatter", "Scatter in metres", "Déviation en mètres")
A_BEARING = BOOK.phrase("roll.bearing", "Bearing of the scatter", "Cap de la déviation")


def roll_bearing(narrator: Narrator, by: Roller) -> int:
    return narrator.dice.roll(Throw("bearing", A_BEARING(), 1, multiplier=60, by=by))


def check_point(battle: Battle, point: Point | None) -> Spot:
    """The spot that a command names. On a real table the players know where it is, and no `point` is needed."""
    if battle.tape is not None:
        return Spot(NOWHERE, THE_POINT())
    if point is None:
        raise Invalid("point", NEEDED_ON_A_MAP)
    measures_of(battle).check_on_table(point, "point")
    return Spot(point, THE_POINT())


def scatter_from(battle: Battle, mark: Spot, bearing: int, distance: int, along_the_ground: bool = False) -> Spot:
    """Where a miss lands. The spot's name tells players with a tape how to find it."""
    measures = measures_of(battle)
    find_spot = measures.bounce if along_the_ground else measures.scatter
    landed = find_spot(mark, bearing, distance)
    return landed._replace(name=OFF_THE_MARK(mark=mark.name, distance=distance, bearing=bearing))
