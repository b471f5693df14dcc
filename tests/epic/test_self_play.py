"""Random bots play whole games. With `-s`, the results are printed."""

import copy
import itertools
import re
from collections import Counter

import msgspec
import pytest

from escarmouche.rules.core.geometry.bases import base_of
from escarmouche.rules.core.geometry.indexes import terrain_of
from escarmouche.rules.core.view import Viewer
from escarmouche.rules.epic.measures import measures_of
from escarmouche.rules.epic.movement.coherency import breaks_in
from escarmouche.rules.epic.ruleset import EPIC
from tests.support.self_play import play_out, seeds


def check_table(battle):
    standing = [unit for unit in battle.units.values() if unit.is_standing]
    for unit in standing:
        assert battle.table.holds(unit.position)
        assert not terrain_of(battle.table).in_the_way_of(base_of(battle, unit), battle.open_doors), unit.id
        assert not (unit.model.is_vehicle and measures_of(battle).is_indoors(unit)), unit.id
    for one, other in itertools.combinations(standing, 2):
        assert not base_of(battle, one).overlaps(base_of(battle, other)), (one.id, other.id)


def check_deeds(before, after, events):
    surprised = any(event.type == "revealed" for event in events)
    lost_on_the_way = any(getattr(event, "at", None) is not None and event.destroyed for event in events)
    for event in events:
        order = before.formation(getattr(event, "formation", None)).order
        if event.type == "moved" and not surprised and not lost_on_the_way:
            assert order != "first_fire"
            assert order == "charge" or not measures_of(after).contacts(after.units[event.unit])
            assert breaks_in(before, before.members(event.formation)) or not breaks_in(
                after, after.members(event.formation)
            )
        assert event.type != "dismounted" or order == "advance"
        assert event.type != "shot" or order in ("first_fire", "advance", "fall_back")
        assert event.type != "survived" or before.units[event.unit].model.open
    assert all(unit.is_standing or not after.units[unit.id].is_standing for unit in before.units.values())
    assert not any(each.demoralised and each.order == "first_fire" for each in after.formations.values())
    assert before.turn <= after.turn <= after.last_turn


def check_secrets(after, events):
    for side in after.sides:
        seen = EPIC.seen_by(after, Viewer(side))
        for name, formation in seen.formations.items():
            assert formation.order is None or formation.revealed or seen.side_of(name) == side
        if unseen := {*after.units, *after.rosters} - {*seen.units, *seen.rosters}:
            told = [event for event in events if event.audience is None or side in event.audience]
            shown = [EPIC.view_fields(seen, Viewer(side)), seen.formations, told]
            text = msgspec.json.encode(shown, enc_hook=lambda words: words.worded("en")).decode()
            assert not [name for name in unseen if re.search(f'"{name}"', text)]


def invariants(before, after, events):
    if before.units is not after.units:
        check_table(after)
    check_deeds(before, after, events)
    check_secrets(after, events)


def played(body, seed, happened):
    def check(before, after, events):
        happened.update(getattr(event, "result", None) or event.type for event in events)
        invariants(before, after, events)

    return play_out(EPIC, body, seed, check)


@pytest.mark.parametrize("scenario", EPIC.scenarios)
def test_games_end_and_every_kind_of_command_gets_played(scenario):
    winners, commands, happened = Counter(), Counter(), Counter()
    rare = {"dismounted", "survived", "holds", "falls_back", "rallies"}
    for number, seed in enumerate(seeds(48)):
        if number >= len(seeds(12)) and happened.keys() >= rare:
            break  # The rest are for when a change to the rules or the choices deals other games.
        version = 1 if number < 4 else 2
        battle, counts = played({"scenario": scenario, "rules_version": version}, seed, happened)
        assert battle.winner is None or battle.formations_of(battle.winner)
        winners[battle.winner or "draw"] += 1
        commands += counts
    print(f"\n{scenario}: {dict(winners)}\n{dict(commands)}\n{dict(happened)}")
    assert commands.keys() == {"start", *(command.operation for command in EPIC.own_commands)}
    assert happened.keys() >= rare


@pytest.mark.parametrize("scenario", EPIC.scenarios)
@pytest.mark.parametrize("every", [1, 2])
def test_games_end_with_all_or_half_of_the_models_hidden(scenario, every):
    body, happened = copy.deepcopy(EPIC.scenarios[scenario].game), Counter()
    for side in body["sides"]:
        for unit in side["units"][::every]:
            unit["visibility"] = "hidden"
    for number, seed in enumerate(seeds(12)[::6]):
        played(body | {"rules_version": 1 + number % 2}, seed, happened)
    assert happened["revealed"]
