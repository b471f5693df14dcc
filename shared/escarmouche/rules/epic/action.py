"""Taking a go: whose it is, and what every command of a formation shares."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from escarmouche.rules.core.command import Command
from escarmouche.rules.core.errors import Invalid, NotYourTurn, Refused
from escarmouche.rules.core.shapes import Id
from escarmouche.rules.core.text import Words
from escarmouche.rules.core.turns import not_waited_for, side_after
from escarmouche.rules.epic.rulebook import BOOK
from escarmouche.rules.epic.state import Battle, Phase
from escarmouche.rules.epic.units.unit import Unit

TURN = BOOK.borrowed(
    "turn",
    "A turn is orders, movement, combat (First Fire, close combat, Advance fire) and the end phase. Sides alternate, "
    "one formation at a time.",
    "Un tour enchaîne les ordres, le mouvement, le combat (Tir Appuyé, corps à corps, tir en Avance) et la phase "
    "finale. Les camps alternent, une formation à la fois.",
)
BOOK.house(
    "turn.goes",
    "Every formation with an order takes a go in the movement phase, if only to stand still, and that shows its order. "
    "One that is wholly hidden and stands still shows nothing, and has a go in both steps of fire.",
    "Toute formation ayant un ordre est activée en phase de mouvement, même pour rester sur place, ce qui révèle son "
    "ordre. Entièrement cachée et immobile, elle ne révèle rien, et est activée aux deux étapes de tir.",
)
FORMATIONS_OFFERED = 6  # so that the choices of a great army stay quick; asking for a unit gets any other's

PHASE_NAMES = {
    Phase.ORDERS: BOOK.phrase("phase.orders", "Orders", "Ordres"),
    Phase.MOVEMENT: BOOK.phrase("phase.movement", "Movement", "Mouvement"),
    Phase.FIRST_FIRE: BOOK.phrase("phase.first_fire", "First Fire", "Tir Appuyé"),
    Phase.CLOSE_COMBAT: BOOK.phrase("phase.close_combat", "Close combat", "Corps à corps"),
    Phase.ADVANCE_FIRE: BOOK.phrase("phase.advance_fire", "Advance fire", "Tir en Avance"),
    Phase.END: BOOK.phrase("phase.end", "End phase", "Phase finale"),
}


class Action(Command[Battle], frozen=True, kw_only=True):
    """A command that belongs to some phases, and to a side that is waited for."""

    phases: ClassVar[tuple[Phase, ...]]

    def side_in(self, battle: Battle) -> str:
        raise NotImplementedError

    def check_timing(self, battle: Battle) -> None:
        super().check_timing(battle)
        side = battle.sides[self.side_in(battle)]
        if battle.phase not in self.phases:
            now = PHASE_NAMES[Phase(battle.phase)]()
            raise NotYourTurn(
                f"That is not for this phase: {now.worded('en')}.", f"Pas dans cette phase : {now.worded('fr')}."
            )
        if side.id not in battle.to_play:
            raise not_waited_for(side)

    @classmethod
    def sides_due(cls, battle: Battle) -> set[str]:
        """Those with a command of this kind still to give in this phase."""
        return {members[0].side for name, members in battle.in_play.items() if cls.is_due(battle, name)}

    @classmethod
    def is_due(cls, battle: Battle, formation: str) -> bool:
        raise NotImplementedError

    @classmethod
    def formations_due(cls, battle: Battle, side: str, unit: str | None = None) -> list[str]:
        """The side's formations that have this command still to give. With `unit`, only that unit's."""
        if battle.phase not in cls.phases or battle.pending:
            return []
        names = battle.formations_of(side)
        if unit:
            asked = battle.units.get(unit)
            names = [name for name in names if asked and asked.formation == name]
        return [name for name in names if cls.is_due(battle, name)]


def with_next_side(battle: Battle, side: str) -> Battle:
    return replace(battle, next_side=side_after(battle.sides, side))


class Activation(Action, frozen=True, kw_only=True):
    """One formation's go. Its `check` starts with `check_due`, and its `execute` ends with `end_activation`."""

    formation: Id

    nothing_to_do: ClassVar[Words]  # the refusal of a formation that is not due, after its name
    most_actors: ClassVar[int] = FORMATIONS_OFFERED

    def side_in(self, battle: Battle) -> str:
        return battle.side_of(self.formation)

    def units_in(self, battle: Battle) -> Iterable[str]:
        return [unit.id for unit in battle.members(self.formation)]

    def check_due(self, battle: Battle) -> None:
        if not battle.members(self.formation) or not self.is_due(battle, self.formation):
            reason = self.nothing_to_do
            raise Refused(TURN, f"{self.formation} {reason.en}", f"{self.formation} {reason.fr}")

    def end_activation(self, battle: Battle) -> Battle:
        return with_next_side(battle.with_formation(self.formation, done=True), self.side_in(battle))

    def member_named(self, battle: Battle, name: str, field: str) -> Unit:
        unit = battle.unit(name, field)
        if unit.formation != self.formation:
            raise Invalid(field, f"{name} is not in the formation {self.formation}.")
        return unit

    def members_named(self, battle: Battle, units: Iterable[str], field: str) -> list[Unit]:
        """The members that a list in the command names, each once."""
        found: dict[str, Unit] = {}
        for index, name in enumerate(units):
            unit = self.member_named(battle, name, f"{field}.{index}.unit")
            if name in found:
                raise Invalid(f"{field}.{index}.unit", f"{name} is listed twice.")
            found[name] = unit
        return list(found.values())

    @classmethod
    def actors(cls, battle: Battle, side: str, unit: str | None) -> Iterable[Unit]:
        """One model stands for each formation."""
        due = cls.formations_due(battle, side, unit)
        return [battle.units[unit] if unit else battle.members(name)[0] for name in due]


def check_in_play(unit: Unit) -> None:
    if not unit.is_standing:
        raise Refused(TURN, f"{unit.name} is out of play.", f"{unit.name} est hors jeu.", unit.id)
