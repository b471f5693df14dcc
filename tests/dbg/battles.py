"""Skirmishes drawn as text, and shorthand for their commands."""

from typing import NamedTuple

import msgspec

from escarmouche.rules.core.commands.edit import Edit
from escarmouche.rules.core.commands.lifecycle import Start
from escarmouche.rules.core.dice.sources import EnteredDice
from escarmouche.rules.core.view import Viewer
from escarmouche.rules.dbg.actions.end_activation import EndActivation
from escarmouche.rules.dbg.ruleset import DBG
from tests.support.bout import Bout
from tests.support.drawing import drawn

CELL = 2  # a base on foot, so that neighbours touch
GAULS_FIRST, ROMANS_FIRST = (6, 6, 1, 1), (1, 1, 6, 6)
MISS, HIT, PASS, FAIL = (1, 1), (6, 6), (6, 6), (1, 1)
KILL = (*HIT, 6, 6)

SWORDSMAN = {"melee": 5, "morale": 6, "melee_weapon": "sword"}
ARCHER = {"profile": "archer"}
SLINGER = {"profile": "slinger"}
JAVELINEER = {"profile": "skirmisher", "people": "celt"}
OFFICER = {**SWORDSMAN, "command": 5}
RIDER = {"profile": "horseman"}
SCORPIO = {"shooting": 5, "missile_weapon": "scorpio"}
HIDDEN = {"visibility": "hidden"}
RETREATING = {"status": "retreating"}


def body_of(picture, gauls=None, romans=None, options=None, game=None, **fighters):
    """Capitals are Gauls and small letters Romans, each a swordsman unless described. A square is 2 cm.

    Unless told otherwise, nobody fires defensively, heavy losses cause no test, and only the referee ends the game.
    """
    table, places = drawn(picture, CELL)
    units = [{"id": name, "position": at, **fighters.get(name, SWORDSMAN)} for name, at in places.items()]

    def side(name, edge, belongs, more):
        own = [unit for unit in units if belongs(unit["id"])]
        return {"id": name, "home_edge": edge, "reactions": "never", "units": own, **(more or {})}

    return {
        "table": table,
        "sides": [side("gauls", "west", str.isupper, gauls), side("romans", "east", str.islower, romans)],
        "options": {"heavy_losses_share": 1, **(options or {})},
        "ending": "referee",
        **(game or {}),
    }


class Skirmishing(Bout):
    def do(self, operation, *faces, **body):
        return self.play(command(operation, **body), *faces)

    def refuses(self, operation, **body):
        return self.refusal(command(operation, **body))

    def way(self, unit, *steps):
        """A path from steps in centimetres: a number goes east, a pair east and south."""
        (x, y), path = self[unit].position, []
        for step in steps:
            east, south = step if isinstance(step, tuple) else (step, 0)
            x, y = round(x + east, 3), round(y + south, 3)
            path.append((x, y))
        return path

    def move(self, unit, *steps, dice=()):
        return self.do("move", *dice, unit=unit, path=self.way(unit, *steps))

    def move_refusal(self, unit, *steps):
        return self.refuses("move", unit=unit, path=self.way(unit, *steps))

    def shoot(self, unit, target, *faces, **more):
        return self.do("shot", *faces, unit=unit, target=target, **more)

    def shot_refusal(self, unit, target, **more):
        return self.refuses("shot", unit=unit, target=target, **more)

    def answer(self, *faces, **points):
        return self.do("defensive-fire", *faces, shots=[{"unit": unit, "at": at} for unit, at in points.items()])

    def end(self, unit, *faces):
        return self.do("end-activation", *faces, unit=unit)

    def edit(self, *faces, **changes):
        return self.play(Edit(**changes), *faces)

    def pass_phase(self, *faces):
        """Everybody left does nothing. The faces are for what follows the last of them."""
        while True:
            left = [each.body for each in self.choices() if isinstance(each.body, EndActivation)]
            if sum(each.may_activate for each in self.view()["units"].values()) == 1:
                return self.play(left[0], *faces)
            self.play(left[0])

    def choices(self, unit=None):
        return DBG.choices(self.battle, Viewer(sees_all=True), unit)

    def view(self, side=None):
        viewer = Viewer(side, sees_all=side is None)
        with self.battle.under_its_rules():
            return DBG.view_fields(DBG.seen_by(self.battle, viewer), viewer)

    def shown(self, unit):
        return self.view()["units"][unit]

    @property
    def windows(self):
        return [(each.unit, each.start, each.end, each.cover) for each in self.battle.pending.windows]

    @property
    def told(self):
        return [event.type for event in self.events]

    @property
    def modifiers(self):
        """Of each roll of the latest command."""
        return [{each.label.worded("en"): each.value for each in roll.modifiers} for roll in self.rolls]


def command(operation, **body):
    (kind,) = [each for each in DBG.own_commands if each.operation.endswith(f"/{operation}")]
    return msgspec.convert(body, kind)


def skirmish(picture, first=GAULS_FIRST, **described):
    bout = Skirmishing(DBG, body_of(picture, **described))
    bout.play(Start(), *first)
    return bout


class Resolved(NamedTuple):
    outcome: object
    rolls: list


def resolved(kind, *faces, **body):
    dice = EnteredDice(faces)
    outcome = msgspec.convert(body, kind).resolution().roll(dice)
    assert not dice.unused
    return Resolved(outcome, dice.rolls)


def known_to_gauls(bout):
    return set(bout.view("gauls")["units"])
