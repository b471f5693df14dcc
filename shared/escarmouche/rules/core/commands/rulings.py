"""What every game's rulings share. The referee gives them out of turn, and they cost no unit an action."""

from typing import Annotated, ClassVar, Literal

from escarmouche.rules.core.battle import Battle, BattleT, Fields, UnitT
from escarmouche.rules.core.command import Command
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.events import Event, Narrator
from escarmouche.rules.core.measures import measures_of
from escarmouche.rules.core.measures.interface import ShotCover, ShotDistance
from escarmouche.rules.core.secrecy import reveal
from escarmouche.rules.core.shapes import Between, Id
from escarmouche.rules.core.text import Phrase

DAMAGE, CALL_CHECK = "actions/damage", "actions/call-check"  # Their fields are each game's own.

MAY_ACT_MORE = Phrase("actions_given", "The referee lets {name} act more.", "L’arbitre laisse {name} agir davantage.")
MAY_ACT_LESS = Phrase("actions_taken", "The referee holds {name} back.", "L’arbitre retient {name}.")


class ActionsGranted(Event, frozen=True, kw_only=True):
    type: Literal["actions_given", "actions_taken"]
    unit: str


def standing_unit(battle: Battle[UnitT], unit_id: str, field: str = "unit") -> UnitT:
    unit = battle.unit(unit_id, field)
    if not unit.is_standing:
        raise Invalid(field, f"{unit_id} is out of the fight. An edit can change its `status`.")
    return unit


class ForceAttack(Command[BattleT], frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/force-attack"
    unit: Id
    target: Annotated[Id, "Friend or enemy. Range is checked; sight and contact are the referee's to judge."]
    melee: Annotated[bool, "Hand to hand, in place of a shot."] = False
    distance: ShotDistance = None
    cover: ShotCover = None

    def with_measures(self, battle: BattleT) -> BattleT:
        attacker, target = standing_unit(battle, self.unit), battle.unit(self.target, "target")
        if attacker is target:
            raise Invalid("target", f"A unit cannot attack itself. Use `{DAMAGE}`.")
        if not self.melee:
            return measures_of(battle).with_shot(battle, attacker, target, self)
        if self.distance is not None or self.cover is not None:
            raise Invalid("melee", "Only a shot has a `distance` and a `cover`.")
        return battle

    def reveal_both(self, battle: BattleT, narrator: Narrator) -> BattleT:
        """If the target stayed hidden, the attacker's side would be told nothing of its own unit's fight."""
        return reveal(reveal(battle, self.unit, narrator), self.target, narrator)


class GrantActions(Command[BattleT], frozen=True, kw_only=True):
    operation: ClassVar[str] = "actions/grant"
    unit: Id
    actions: Annotated[int, Between(-1, 1), "1 gives the unit its go again, and -1 takes it away."]

    @staticmethod
    def check_given(given: Fields) -> None:
        if given["actions"] == 0:
            raise Invalid("actions", "Must be above 0 to give, or below 0 to take.")

    def tell(self, battle: BattleT, narrator: Narrator) -> None:
        name = battle.units[self.unit].name
        if self.actions > 0:
            narrator.tell(ActionsGranted(type="actions_given", summary=MAY_ACT_MORE(name=name), unit=self.unit))
        else:
            narrator.tell(ActionsGranted(type="actions_taken", summary=MAY_ACT_LESS(name=name), unit=self.unit))
