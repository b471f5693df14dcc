"""The adapters behind this game's released names."""

import pytest

from escarmouche.released.adapters import dbg as old
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.geometry import plane
from escarmouche.rules.core.table import Cover
from escarmouche.rules.dbg.morale.rally import RETREAT
from escarmouche.rules.dbg.movement.allowance import ALLOWANCE, Activity
from escarmouche.rules.dbg.movement.terrain import TERRAIN
from escarmouche.rules.dbg.shooting.targeting import CHARGE, SIGHT
from escarmouche.rules.dbg.state import PlannedShot
from escarmouche.rules.dbg.units.skills import PAIRED_MOVE
from tests.dbg.battles import ARCHER, RETREATING, skirmish


def eastwards(unit, distance):
    x, y = unit.position
    return [(x, y), (x + distance, y)]


def test_released_constants_and_schemas_come_from_the_data():
    assert old.JAVELINS[:2] == ("heavy_javelin", "light_javelin")
    assert old.COSTS["bow"] == (0.5, ALLOWANCE, 0)
    assert old.FOLLOWING == {"movement": "melee", "melee": "morale"}
    assert (old.THE_KNOLL["kind"], old.FORAGERS["last_turn"], old.LITANA["table"]["width"]) == ("hold", 8, 76)
    assert set(old.InSkirmish().validate({"status": "asleep", "melee": 3})) == {"status"}
    assert set(old.NewChestSchema().validate({"id": "gold", "position": [1]})) == {"position"}
    assert old.shooting_skill().deserialize("double_shot") == "double_shot"


def test_activating_and_spending_still_check():
    bout = skirmish("AB.....x", B=RETREATING)
    assert old.activating(bout.battle, bout["A"]).active == "A"
    assert old.spending(bout.battle, bout["A"], Activity.SPOT).units["A"].markers.actions == ("spot",)
    with pytest.raises(Refused):
        old.activating(bout.battle, bout["B"])


def test_stops_still_name_their_rule():
    bout = skirmish("A...x....")
    battle, unit = bout.battle, bout["A"]
    through, to_contact = eastwards(unit, 12), eastwards(unit, 6)
    blocked, wary = old.terrain_stop(battle, unit, through), old.wary_stop(battle, unit, through, RETREAT)
    assert (blocked.rule, wary.rule) == (TERRAIN, RETREAT)
    assert old.first_of(blocked, None, wary) is wary
    assert old.stop_on(battle, unit, to_contact) is None
    assert old.contact(battle, unit, to_contact, CHARGE).rule == CHARGE
    assert old.cost_of(battle, through) == 12
    assert plane.length(old.legal_part(through, 12, old.stopper_of(battle, unit))) == pytest.approx(6, abs=0.01)
    with pytest.raises(Refused, match="in the way"):
        old.check_path(unit, 12, 12, ALLOWANCE, blocked)


def test_a_pair_is_still_stopped_by_a_zone():
    bout = skirmish("AB...x...")
    assert old.pair_stop(bout.battle, [bout["A"], bout["B"]], eastwards(bout["A"], 5)).rule == PAIRED_MOVE


def test_recoils_and_retreats_are_still_points():
    bout = skirmish("..B..Ax...", B=RETREATING)
    x, y = bout["A"].position
    assert old.recoil_of(bout.battle, bout["A"], bout["x"]) == ((x - 3, y), None)
    assert old.way_home(bout.battle, bout["B"])[-1] == (0, y)


def test_bases_can_still_be_measured_and_aimed_at():
    bout = skirmish("A...xy", A=ARCHER)
    battle = bout.battle
    bases = {unit.id: base for unit, base in old.in_view.fget(battle)}
    assert old.touch(battle, bases["x"], bases["y"])
    assert not old.within_reach(battle, bases["A"], bases["x"], 5)
    assert not old.measure(battle, bout["A"], bout["y"]).sight
    assert old.Outlook(battle, bout["A"], ["x"]).at(bases["x"]) == (6, "none")
    assert old.Outlook(battle, bout["A"], ["y"]).at(bases["y"]) == SIGHT
    assert old.aim_of(battle, PlannedShot(at=0, unit="A", target="x", cover=Cover.LIGHT), bases["x"]) == (6, "light")
