"""Small skirmishes between `red` and `blue`, on the rules alone or over HTTP."""

from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.core.commands.lifecycle import Start
from escarmouche.rules.core.dice.sources import DiceNeeded
from escarmouche.rules.core.view import Viewer
from escarmouche.rules.epic.actions.close_combat import CloseCombat
from escarmouche.rules.epic.actions.orders import FormationOrder, GiveOrders
from escarmouche.rules.epic.content import PROFILES
from escarmouche.rules.epic.morale.test import MoraleTest
from escarmouche.rules.epic.movement.legality import ModelMove
from escarmouche.rules.epic.movement.move import Move
from escarmouche.rules.epic.ruleset import EPIC
from escarmouche.rules.epic.shooting.fire import Fire, Shot
from escarmouche.rules.epic.shooting.overwatch import Overwatch
from escarmouche.rules.epic.units.orders import Order
from tests.support.api import ok, problem
from tests.support.bout import Bout

MARINE, BOY = PROFILES["tactical_marine"], PROFILES["ork_boy"]
RED_CHIT = 1
IDLE_KINDS = (Move, Overwatch, Fire, CloseCombat, MoraleTest)  # The last choice of each kind does the least.
COLUMNS = ("move", "save", "assault", "attacks", "to_hit", "range", "save_modifier")


def line_of(profile):
    """A catalogue profile as a request without a game takes it."""
    return {name: value for name, value in PROFILES[profile].items() if name != "infantry"}


BIKE = line_of("marine_bike")


def at(name, profile, x, y, formation=None, **fields):
    return {"id": name, "profile": profile, "position": [x, y], "formation": formation or name, **fields}


def marine(name, x, y, formation=None, **fields):
    return at(name, "tactical_marine", x, y, formation, **fields)


def bike(name, x, y, formation=None, **fields):
    return at(name, "marine_bike", x, y, formation, **fields)


def boy(name, x, y, formation=None, **fields):
    return at(name, "ork_boy", x, y, formation, **fields)


def body_of(red, blue=None, *, areas=(), walls=(), strategies=(0, 0), **more):
    armies = {"red": red, "blue": [boy("far", 95, 55)] if blue is None else blue}
    sides = [
        {"id": side, "strategy": strategy, "units": units}
        for (side, units), strategy in zip(armies.items(), strategies, strict=True)
    ]
    return {"table": {"width": 100, "height": 60, "areas": list(areas), "walls": list(walls)}, "sides": sides, **more}


def orders(**given):
    return GiveOrders(orders=tuple(FormationOrder(name, Order(order)) for name, order in given.items()))


def step(unit, *path, crew=None):
    """`crew` dismounts, and holds a path for as many crewmen as have one."""
    return ModelMove(unit, path, crew is not None, tuple(map(tuple, crew or ())))


def move(formation, *steps):
    return Move(formation=formation, moves=steps)


def fire(formation, **targets):
    return Fire(formation=formation, shots=tuple(Shot(*each) for each in targets.items()))


class Skirmish(Bout):
    """Started, with red's chit drawn for movement."""

    def __init__(self, red, blue=None, **more):
        super().__init__(EPIC, body_of(red, blue, **more))
        self.play(Start(), RED_CHIT)

    def order(self, **given):
        """Those that are not named advance."""
        for side, _ in self.waiting:
            due = GiveOrders.formations_due(self.battle, side)
            self.play(orders(**{name: given.get(name, "advance") for name in due}))
        return self

    def go(self, command, *faces):
        """Plays a command with those faces, and draws the first chit if it leads to a draw."""
        try:
            return self.play(command, *faces)
        except DiceNeeded as needed:
            if needed.throw.purpose != "initiative":
                raise
        return self.go(command, *faces, RED_CHIT)

    def idle(self):
        """The side that is waited for does as little as it can, ties its fight or passes its test."""
        battle, (side, _) = self.battle, self.waiting[0]
        if battle.phase == "orders":
            return self.order()
        commands = [choice.body for choice in EPIC.choices(battle, Viewer(side))]
        command = [each for each in commands if isinstance(each, IDLE_KINDS)][-1]
        if isinstance(command, CloseCombat):
            lead = self[command.unit].model.assault - self[command.target].model.assault
            return self.go(command, 3, 3, 3, 3 + lead)
        return self.go(command, *([6] if isinstance(command, MoraleTest) else []))

    def until(self, phase, side=None):
        for _ in range(100):
            if self.battle.phase == phase and side in (None, *self.battle.to_play):
                return self
            self.idle()
        raise AssertionError(f"{phase} never comes")

    def is_legal(self, command):
        return EPIC.objection(self.battle, command) is None

    def choices(self, side="red", unit=None):
        return {each.label.worded("en"): each.body for each in EPIC.choices(self.battle, Viewer(side), unit)}

    def told(self, kind):
        return [event for event in self.events if event.type == kind]

    def seen(self, side=None):
        viewer = Viewer(side, sees_all=side is None)
        return EPIC.view_fields(EPIC.seen_by(self.battle, viewer), viewer)


def broken(**more):
    """The end phase of the first turn, for a formation `f` of which only `a` is left. The enemy is 10 cm away."""
    game = Skirmish([marine("a", 20, 5, "f"), marine("b", 20, 7, "f")], [boy("x", 30, 5)], **more)
    game.play(Edit(update=({"id": "b", "status": "destroyed"},)))
    return game.until("end")


def falling_back(**more):
    """`f` is to move, in the turn after it failed its test."""
    game = broken(**more)
    game.go(MoraleTest(formation="f"), 1)
    return game.order()


class Referee:
    """The operations that need no game."""

    def __init__(self, api):
        self.api = api

    def reply(self, operation, *dice, **body):
        """It must roll exactly those dice."""
        reply = ok(self.api.post(f"/v1/epic/{operation}", json={**body, "dice": dice}))
        assert not reply.get("unused_dice")
        return reply

    def outcome(self, operation, *dice, **body):
        """Without the models afterwards, which `tests/rulings` checks for every call."""
        outcome = self.reply(operation, *dice, **body)["outcome"]
        return {name: value for name, value in outcome.items() if name not in ("attacker", "defender", "target")}

    def refusal(self, operation, **body):
        return problem(self.api.post(f"/v1/epic/{operation}", json=body), 422, "refused")["rule"]

    def odds(self, operation, **body):
        return ok(self.api.post(f"/v1/epic/{operation}/odds", json=body))["odds"]
