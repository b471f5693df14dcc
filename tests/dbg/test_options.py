"""Each house number, changed alone, changes what happens."""

import msgspec
import pytest

from escarmouche.rules.core.dice.odds import exact_odds
from escarmouche.rules.core.dice.sources import EnteredDice
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.dbg.actions.melee_roll import MeleeRequest
from escarmouche.rules.dbg.content.weapons import BUILT_IN_WEAPONS
from escarmouche.rules.dbg.morale.test_roll import MoraleRequest
from escarmouche.rules.dbg.options import Options
from escarmouche.rules.dbg.shooting.shot_roll import ShotRequest
from escarmouche.rules.dbg.units.weapons import MeleeWeapon, MissileWeapon
from escarmouche.schemas.derive import schema_of
from tests.dbg.battles import ARCHER, GAULS_FIRST, HIDDEN, JAVELINEER, KILL, MISS, OFFICER, SCORPIO, command, skirmish
from tests.support.api import ok, problem


def odds(kind, **body):
    def probe(options):
        return exact_odds(msgspec.convert(body | {"options": options}, kind).resolution().roll)

    return probe


def shot(shooter=None, distance=5, **more):
    return odds(ShotRequest, shooter={"missile_weapon": "bow", **(shooter or {})}, target={}, distance=distance, **more)


def melee(defender=None, **attacker):
    return odds(MeleeRequest, attacker=attacker, defender=defender or {})


def played(picture, play=lambda bout: None, **fighters):
    """What can be seen of the fighters afterwards."""

    def probe(options):
        bout = skirmish(picture, options=options, **fighters)
        play(bout)
        return [
            (each.position, each.status, each.move_left, each.visibility, each.may_shoot)
            for each in bout.view()["units"].values()
        ]

    return probe


def rolling(operation, *faces, **body):
    """With spare faces, since the number of rolls may be what changes."""

    def play(bout):
        bout.battle, _ = bout.ruleset.apply(bout.battle, command(operation, **body), EnteredDice(faces), 2)

    return play


def moving(*steps):
    return lambda bout: bout.move("A", *steps)


def shoot_and_wait(bout):
    bout.shoot("A", "x", *MISS)
    bout.pass_phase(*GAULS_FIRST)


AN_ARROW = rolling("shot", *KILL, *[1] * 8, unit="A", target="x")
A_BOLT = played("A...x..y..z", rolling("shot", *KILL, 4, 4, 6, 6, 6, 6, unit="A", target="x"), A=SCORPIO)
A_LOOK = played("A......x", rolling("spot", 3, 4, unit="A"), x=HIDDEN)
HERO = {"missile_weapon": "light_javelin", "people": "celt", "skills": ["gae_bolga"]}
CASES = {
    "foot_base": (3, played("A..|", moving(5))),
    "mounted_base": (4, played("A..|", moving(4.5), A={"troop": "cavalry"})),
    "chariot_base": (6, played("A..|", moving(3.5), A={"troop": "chariot"})),
    "touch_gap": (0.5, played("A..x.y", moving(3.6))),
    "zone_radius": (3, played("...x...\n.......\nA......", moving(12))),
    "difficult_cost": (3, played("A~..", moving(4))),
    "object_reach": (0.5, played("A!", rolling("interact", unit="A", action="open_door", door="door-1"))),
    "test_target": (11, shot()),
    "natural_failure": (3, shot({"shooting": 10})),
    "natural_success": (10, shot({"shooting": 0})),
    "out_total": (13, shot()),
    "wounded_penalty": (2, shot({"wounded": True})),
    "short_range_share": (0.25, shot(distance=20)),
    "long_range_penalty": (2, shot(distance=40)),
    "light_cover_penalty": (2, shot(cover="light")),
    "heavy_cover_penalty": (3, shot(cover="heavy")),
    **{f"{each}_range": (4, shot({"missile_weapon": each})) for each in MissileWeapon},
    **{f"{each}_impact": (3, shot({"missile_weapon": each})) for each in MissileWeapon},
    **{f"{each}_impact": (3, melee(melee_weapon=each)) for each in MeleeWeapon},
    "scorpio_reload_turns": (0, played("A...x", shoot_and_wait, A=SCORPIO)),
    "bolt_reach": (3, A_BOLT),
    "bolt_penalty": (3, A_BOLT),
    "bolt_victims": (2, A_BOLT),
    "ball_bonus": (2, shot(SCORPIO, ball=True)),
    "engine_move": (3, played("A...x", A=SCORPIO, game={"rules_version": 2})),
    **{
        f"{each}_supply": (0, played("A...x", A={"missile_weapon": each}, game={"rules_version": 2}))
        for each in BUILT_IN_WEAPONS
        if BUILT_IN_WEAPONS[each].supply
    },
    "gae_bolga_bonus": (1, shot(HERO, skill="gae_bolga")),
    "double_shot_cost": (2, played("A", A={"skills": ["double_shot"]})),
    "paired_move_cost": (2, played("A", A={"skills": ["paired_move"]})),
    "trooper_skill_points": (0, played("A", A=JAVELINEER | {"skills": ["gae_bolga"]})),
    "officer_skill_points": (1, played("A", A=OFFICER | {"skills": ["double_shot", "paired_move"]})),
    "spot_value": (4, A_LOOK),
    "spot_range": (10, A_LOOK),
    "charge_bonus": (2, melee(charged=True)),
    "extra_friend_bonus": (2, melee(extra_friends=1)),
    "extra_friends_limit": (3, melee(extra_friends=3)),
    "mounted_bonus": (2, melee(troop="cavalry")),
    "has_shot_penalty": (2, melee(has_shot=True)),
    "retreating_penalty": (1, melee(retreating=True)),
    "recoil_distance": (4, played("Ax....", rolling("melee", 6, 6, 1, 1, 1, 1, *GAULS_FIRST, unit="A", target="x"))),
    "blocked_recoil_bonus": (2, melee(blocked=True)),
    "officer_bonus": (2, odds(MoraleRequest, fighter={}, officer_near=True)),
    "officer_range": (
        5,
        played("A..x....o", rolling("shot", 6, 6, 4, 4, 3, 3, unit="A", target="x"), A=ARCHER, o=OFFICER),
    ),
    "fallen_officer_range": (5, played("A..x....y", AN_ARROW, A=ARCHER, x=OFFICER)),
    "heavy_losses_share": (0.3, played("A..x.y.z", AN_ARROW, A=ARCHER)),
}


def test_every_option_has_a_case_and_a_field():
    assert set(CASES) == set(Options.__struct_fields__) == set(schema_of(Options)().fields)


@pytest.mark.parametrize("name", CASES)
def test_changing_a_house_number_changes_the_result(name):
    value, probe = CASES[name]
    usual = probe({name: getattr(Options(), name)})
    try:
        changed = probe(schema_of(Options)().load({name: value}))
    except Refused as refusal:
        changed = refusal.rule
    assert changed != usual


@pytest.mark.parametrize("value", [-1, 10**6])
def test_every_option_is_bounded(value):
    schema = schema_of(Options)()
    assert [name for name in CASES if name not in schema.validate({name: value})] == []


def test_options_reach_stateless_calls_and_games(api):
    body = {"shooter": {"missile_weapon": "bow"}, "target": {}, "distance": 60}
    assert problem(api.post("/v1/dbg/shooting/shot", json=body), 422, "refused")["rule"] == "dbg.range"
    ok(api.post("/v1/dbg/shooting/shot", json=body | {"options": {"bow_range": 60}}))
    game = api.game("dbg", {"scenario": "scouts", "options": {"bow_range": 60}})
    assert game.view()["units"]["archer"]["range"] == 60
