"""The questions that only Traveller's rules ask of the ground."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from escarmouche.rules.core import measures as core
from escarmouche.rules.core.battle import Measurement
from escarmouche.rules.core.measures import Place, Route, Spot
from escarmouche.rules.core.table import Cover, Door
from escarmouche.rules.core.text import Words
from escarmouche.rules.traveller.state import Battle
from escarmouche.rules.traveller.units.unit import Unit


class Measures(core.Measures[Unit]):
    battle: Battle

    @abstractmethod
    def with_blow(self, attacker: Unit, target: Unit) -> Battle:
        """The battle with what a melee attack claims: that its target is within reach."""

    @abstractmethod
    def with_throw(self, thrower: Unit, mark: Spot, distance: float | None) -> Battle:
        """The battle with how far a command says that a point is."""

    @abstractmethod
    def with_smoke(self, shooter: Unit, target: Place, is_through_smoke: bool) -> Battle:
        """The battle with what a command says of smoke, for `is_through_smoke` to give back."""

    @abstractmethod
    def is_through_smoke(self, shooter: Unit, target: Place) -> bool: ...

    @abstractmethod
    def under_blast(self, centre: Place, radius: float, among: Iterable[Unit]) -> list[Unit]:
        """Those within `radius` of the very centre of a place, whom no wall or shut door shields."""

    @abstractmethod
    def has_cover_within(self, unit: Unit, distance: float) -> bool: ...

    @abstractmethod
    def scatter(self, mark: Spot, bearing: float, distance: float) -> Spot:
        """Where something lands that misses its mark."""

    @abstractmethod
    def bounce(self, mark: Spot, bearing: float, distance: float) -> Spot:
        """The same for something that goes along the ground, which a wall or a shut door stops."""

    @abstractmethod
    def shove(self, units: Sequence[Unit], start: Place, towards: Place, distance: float) -> list[Route]:
        """Their moves when they are forced together on one heading, as far as `distance` or the first obstacle."""

    @abstractmethod
    def obstacle(self, unit: Unit, route: Route) -> Words | None:
        """What stops a move, if anything does."""

    @abstractmethod
    def legal_part(self, unit: Unit, route: Route, allowance: float) -> Route:
        """As much of a move as the unit can pay for and stop at the end of. For previews."""

    @abstractmethod
    def with_passes(self, unit: Unit, route: Route, enemies: Sequence[str]) -> Route:
        """The move with the enemies that a command says it `passes`. A map finds them itself, and raises `Invalid`."""

    @abstractmethod
    def stop_at_hidden(self, unit: Unit, route: Route) -> tuple[Route, list[str]]:
        """A move as far as the first hidden enemy, and the ids of those whom it runs into."""

    @abstractmethod
    def breaks_from(self, unit: Unit, route: Route, among: Iterable[Unit]) -> list[tuple[str, Route]]:
        """The ids of those in whose reach a move starts, or whose reach it leaves, in the order that it does so.

        With each is the move up to there, ending where the unit could lie if he fell.
        """

    @abstractmethod
    def measure_fall(self, unit: Unit, so_far: Route) -> Route:
        """A move from `breaks_from`, measured exactly now that he has fallen at its end."""

    @abstractmethod
    def way_out(self, unit: Unit, door: Door) -> Route | None:
        """The shortest step out of a doorway, if there is room for one."""

    @abstractmethod
    def move(self, unit: Unit, route: Route) -> Battle:
        """The battle with the unit at the route's end."""

    @abstractmethod
    def swing(self, door: Door, to_open: bool) -> Battle:
        """The battle with a door opened or shut."""


def with_crews_cover(measured: Measurement, target: Place) -> Measurement:
    """Whoever holds a crew position has heavy cover, however he is measured."""
    return replace(measured, cover=Cover.HEAVY) if isinstance(target, Unit) and target.crewing else measured
