"""The referee puts smoke on the table."""

from typing import Annotated, ClassVar

from escarmouche.rules.core.command import Command
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.lengths import Point
from escarmouche.rules.core.measures import Spot
from escarmouche.rules.core.shapes import NOT_NULL, Between
from escarmouche.rules.traveller.combat.scatter import check_point
from escarmouche.rules.traveller.combat.smoke import raise_smoke
from escarmouche.rules.traveller.shapes import Score
from escarmouche.rules.traveller.state import Battle


class LaySmoke(Command[Battle], frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/smoke"
    point: Annotated[Point | None, NOT_NULL, "Its centre. With entered measures, leave it out."] = None
    radius: Annotated[float, Between(0.1, 1_000), "In metres."]
    rounds: Annotated[Score | None, NOT_NULL, "How many it lasts after this one. `smoke_rounds` unless given."] = None

    def check_timing(self, battle: Battle) -> None:
        """At any time."""

    def check(self, battle: Battle) -> Spot:
        return check_point(battle, self.point)

    def execute(self, battle: Battle, centre: Spot, narrator: Narrator) -> Battle:
        rounds = battle.options.smoke_rounds if self.rounds is None else self.rounds
        return raise_smoke(battle, centre, self.radius, rounds, narrator)
