"""The plain move that is offered to a new game."""

import pytest
from msgspec.structs import replace

from escarmouche.rules.core.battle import Visibility
from escarmouche.rules.core.dice.sources import EnteredDice
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.events import Narrator
from escarmouche.rules.core.measures import measures_of
from escarmouche.rules.core.measures.walking import check_way_is_clear, legal_part, walk
from escarmouche.rules.core.rulebook import Rulebook
from tests.core.tables import RADIUS, battle_of

MOVE = Rulebook("walking").house("move", "A move.", "Un mouvement.")


def heading_for_z(picture, **changes_to_b):
    battle = battle_of(picture)
    battle = battle.with_units(replace(battle.units["B"], **changes_to_b))
    goal = battle.units["Z"].position
    battle = replace(battle, units={name: battle.units[name] for name in "AB"})
    mover = battle.units["A"]
    return battle, mover, measures_of(battle).route(mover, [goal])


def test_a_unit_walks_through_a_friend_as_far_as_its_allowance():
    battle, mover, route = heading_for_z("A.B...Z")
    check_way_is_clear(MOVE, battle, mover, route)
    assert legal_part(battle, mover, route, 4)[-1][0] == pytest.approx(mover.position[0] + 4, abs=0.01)
    assert walk(battle, mover, route, Narrator(EnteredDice(()), 1)).units["A"].position == route.path[-1]


def test_an_enemy_bars_the_way():
    battle, mover, route = heading_for_z("A.B...Z", side="two")
    with pytest.raises(Refused, match="B is in the way"):
        check_way_is_clear(MOVE, battle, mover, route)
    touching = battle.units["B"].position[0] - 2 * RADIUS
    assert legal_part(battle, mover, route, 10)[-1][0] == pytest.approx(touching, abs=0.01)


def test_a_hidden_enemy_is_found_only_by_walking_into_him():
    battle, mover, route = heading_for_z("A.B...Z", side="two", visibility=Visibility.HIDDEN)
    check_way_is_clear(MOVE, battle, mover, route)
    assert legal_part(battle, mover, route, 10) == list(route.line)
    after = walk(battle, mover, route, Narrator(EnteredDice(()), 1))
    assert not after.units["B"].is_hidden
    assert after.units["A"].position[0] == pytest.approx(battle.units["B"].position[0] - 2 * RADIUS, abs=0.01)
