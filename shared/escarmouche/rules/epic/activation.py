"""Taking a go: whose it is, and what every command of a formation shares."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from escarmouche.rules.core.command import Candidate, Command
from escarmouche.rules.core.errors import Invalid, NotYourTurn, Refused
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.text import Text, Words
from escarmouche.rules.epic.book import BOOK
from escarmouche.rules.epic.model import ORDER_NAMES
from escarmouche.rules.epic.state import Figure, Phase, Skirmish, SkirmishEvent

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
FORMATIONS_ADVISED = 6  # so that the choices of a great army stay quick; asking for a unit gets any other's

PHASE_NAMES = {
    Phase.ORDERS: BOOK.phrase("phase.orders", "Orders", "Ordres"),
    Phase.MOVEMENT: BOOK.phrase("phase.movement", "Movement", "Mouvement"),
    Phase.FIRST_FIRE: BOOK.phrase("phase.first_fire", "First Fire", "Tir Appuyé"),
    Phase.CLOSE_COMBAT: BOOK.phrase("phase.close_combat", "Close combat", "Corps à corps"),
    Phase.ADVANCE_FIRE: BOOK.phrase("phase.advance_fire", "Advance fire", "Tir en Avance"),
    Phase.END: BOOK.phrase("phase.end", "End phase", "Phase finale"),
}
SHOWS_ORDER = BOOK.phrase("shows_order", "{formation}: the order is {order}.", "{formation} : l’ordre est {order}.")


class Go(Command[Skirmish], frozen=True, kw_only=True):
    """A command that belongs to some phases, and to a side that is waited for."""

    phases: ClassVar[tuple[Phase, ...]]

    def side_in(self, battle: Skirmish) -> str:
        raise NotImplementedError

    def check_timing(self, battle: Skirmish) -> None:
        super().check_timing(battle)
        side = battle.sides[self.side_in(battle)]
        if battle.phase not in self.phases:
            now = PHASE_NAMES[Phase(battle.phase)]()
            raise NotYourTurn(
                f"That is not for this phase: {now.worded('en')}.", f"Pas dans cette phase : {now.worded('fr')}."
            )
        if side.id not in battle.to_play:
            raise NotYourTurn(f"The game is not waiting for {side.name}.", f"La partie n’attend pas {side.name}.")

    @classmethod
    def sides_due(cls, battle: Skirmish) -> set[str]:
        """Those with a command of this kind still to give in this phase."""
        return {members[0].side for name, members in battle.in_play.items() if cls.is_due(battle, name)}

    @classmethod
    def is_due(cls, battle: Skirmish, formation: str) -> bool:
        raise NotImplementedError

    @classmethod
    def formations_due(cls, battle: Skirmish, side: str, unit: str | None = None) -> list[str]:
        names = battle.formations_of(side) if battle.phase in cls.phases else []
        asked = battle.units.get(unit or "")
        return [
            name for name in names if (not unit or (asked and asked.formation == name)) and cls.is_due(battle, name)
        ]


def next_go(battle: Skirmish, side: str) -> Skirmish:
    sides = list(battle.sides)
    return replace(battle, next_side=sides[(sides.index(side) + 1) % len(sides)])


def audience_of(battle: Skirmish, formation: str) -> tuple[str, ...] | None:
    return None if battle.is_in_sight(formation) else (battle.side_of(formation),)


def order_shown(battle: Skirmish, name: str, narrator: Narrator) -> Skirmish:
    formation = battle.formation(name)
    if formation.revealed or formation.order is None or not battle.is_in_sight(name):
        return battle
    summary = SHOWS_ORDER(formation=name, order=ORDER_NAMES[formation.order]())
    side = battle.side_of(name)
    narrator.tell(
        SkirmishEvent(type="order_revealed", summary=summary, side=side, formation=name, order=formation.order)
    )
    return battle.with_formation(name, revealed=True)


class Activation(Go, frozen=True, kw_only=True):
    """One formation's go."""

    formation: str

    nothing_to_do: ClassVar[Words]

    def side_in(self, battle: Skirmish) -> str:
        return battle.side_of(self.formation)

    def units_in(self, battle: Skirmish) -> Iterable[str]:
        return [unit.id for unit in battle.members(self.formation)]

    def play(self, battle: Skirmish, narrator: Narrator) -> Skirmish:
        self.check_due(battle)
        side = self.side_in(battle)
        return next_go(self.act(battle, narrator).with_formation(self.formation, done=True), side)

    def check_due(self, battle: Skirmish) -> None:
        if not battle.members(self.formation) or not self.is_due(battle, self.formation):
            reason = self.nothing_to_do
            raise Refused(TURN, f"{self.formation} {reason.en}", f"{self.formation} {reason.fr}")

    def act(self, battle: Skirmish, narrator: Narrator) -> Skirmish:
        raise NotImplementedError

    def named(self, battle: Skirmish, units: Iterable[str], field: str) -> list[Figure]:
        """The members that a list in the command names, each once."""
        found: dict[str, Figure] = {}
        for index, name in enumerate(units):
            unit = battle.unit(name, f"{field}.{index}.unit")
            if unit.formation != self.formation:
                raise Invalid(f"{field}.{index}.unit", f"{name} is not in the formation {self.formation}.")
            if name in found:
                raise Invalid(f"{field}.{index}.unit", f"{name} is listed twice.")
            found[name] = unit
        return list(found.values())

    @classmethod
    def candidates(cls, battle: Skirmish, side: str, unit: str | None) -> Iterable[Candidate]:
        for name in cls.formations_due(battle, side, unit)[:FORMATIONS_ADVISED]:
            for command, label in cls.ideas(battle, name):
                yield Candidate(command, label, unit or battle.members(name)[0].id)

    @classmethod
    def ideas(cls, battle: Skirmish, formation: str) -> Iterable[tuple["Activation", Text]]:
        raise NotImplementedError


def check_in_play(unit: Figure) -> None:
    if not unit.is_standing:
        raise Refused(TURN, f"{unit.name} is out of play.", f"{unit.name} est hors jeu.", unit.id)
