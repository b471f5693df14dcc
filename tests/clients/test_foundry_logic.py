"""The Foundry module's logic, in Node, against the real server."""

import html
import json
import re

import pytest

from tests.clients.actors import mgt2e_carbine, mgt2e_npc, mgt2e_traveller, sample, twodsix_actor
from tests.clients.node import javascript, run
from tests.support.api import ok

OPEN = """
    const logic = await import(bundle);
    const say = (phrase, values) => words[`ESCARMOUCHE.${phrase}`].replace(/{(\\w+)}/g, (_, name) => values[name]);
    const speaker = { language, say };
    const traveller = new Client({ url, language }).ruleset("traveller");
    const referee = new logic.Referee(traveller, logic.systemOf(system, (setting) => settings.includes(setting)));
"""
ATTACK = """
    const [from, to, rules] = await Promise.all([referee.read(attacker), referee.read(target), referee.rules()]);
    const chosen = { ...plan, weapon: from.weapons.find(({ name }) => name === plan.weapon) };
    try {
        const chances = await referee.chances(from, to, chosen);
        const result = await referee.attack(from, to, chosen, dice);
        const card = logic.attackCard(result, rules, speaker);
        return { ...result, chances, card, ...(await referee.suffer(target, result.wound)) };
    } catch (error) {
        return logic.explain(error, speaker);
    }
"""


@pytest.fixture(scope="module")
def logic(foundry, server, tmp_path_factory):
    bundle = tmp_path_factory.mktemp("logic") / "logic.mjs"
    run(
        "npx",
        "--no",
        "--",
        "esbuild",
        "src/logic/index.ts",
        "--bundle",
        "--format=esm",
        f"--outfile={bundle}",
        cwd=foundry,
    )

    def call(script, system="mgt2e", language="en", settings=(), **constants):
        words = json.loads((foundry / "static" / "lang" / f"{language}.json").read_text(encoding="utf-8"))
        world = {"system": system, "language": language, "settings": settings, "words": words}
        return javascript(OPEN + script, url=server.url, bundle=bundle.as_uri(), **world, **constants)

    return call


@pytest.fixture
def attack(logic):
    def call(attacker, target, dice, system="mgt2e", language="en", **plan):
        return logic(ATTACK, system, language, attacker=attacker, target=target, dice=dice, plan=plan)

    return call


def text_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def pools(**lost):
    return {f"system.characteristics.{name}.damage": points for name, points in lost.items()}


def rows(card):
    return [text_of(row) for row in re.findall("<tr.*?</tr>", card)]


def test_the_sample_mercenary_shoots_the_sample_thug(attack):
    mercenary, thug = sample("twodsix_mercenary"), sample("twodsix_thug")
    done = attack(mercenary, thug, [3, 3, 2, 2, 2], "twodsix", weapon="Pulse Rifle", distance=30, cover="light")
    assert done["chances"]["hit"] == pytest.approx(26 / 36)  # +2 skill, +1 DEX, +1 range and −2 cover need a 6.
    assert "Target in cover −2" in rows(done["card"])
    assert "Total, against 8 8" in rows(done["card"])
    assert "Protection −2" in rows(done["card"])
    assert done["changes"] == pools(endurance=4)


def test_the_sample_thug_stuns_the_sample_mercenary(attack):
    done = attack(
        sample("twodsix_thug"), sample("twodsix_mercenary"), [6] * 4, "twodsix", weapon="Stun Prod", distance=0.5
    )
    assert done["wound"] == {"blows": [12 + 6 + 1 - 9], "stun": True}  # dice, Effect, STR and armour
    assert done["changes"] == pools(endurance=10)


def test_the_sample_wolf_bites_its_twin(attack):
    wolf = sample("mgt2e_wolf")
    done = attack(wolf, wolf, [4, 4, 3], weapon="Tooth and Claw", distance=0.5)
    assert rows(done["card"])[-4:] == ["Dice: 3 3", "Effect +2", "Weapon +2", "Total 7"]
    assert done["changes"] == {"system.hits.damage": 7, "system.hits.value": 14}


def test_the_card_has_every_modifier_and_the_sheets_get_the_wound_and_the_spent_rounds(attack):
    plan = {"weapon": "Carbine", "distance": 50, "mode": "burst", "target_prone": True, "dm": 1, "boon": True}
    done = attack(mgt2e_traveller(), mgt2e_traveller("Rook"), [1, 4, 5, 3, 3, 3], **plan)
    assert rows(done["card"]) == [
        *("Dice: 1, 4, 5, keeping 4, 5 9", "Skill (gun combat, slug) +2", "Dexterity +1", "Long range −2"),
        *("Target prone −1", "Referee’s DM +1", "Total, against 8 10"),
        *("Dice: 3, 3, 3 9", "Effect +2", "Burst +2", "Protection −3", "Total 10"),
    ]
    assert done["changes"] == {"system.damage.END.value": 8, "system.damage.DEX.value": 3}
    assert done["ammunition"] == [{"_id": "carbine", "system.weapon.ammo": 18}]


def test_each_hit_of_full_auto_is_a_wound_of_its_own(attack):
    dice = [2, 2, 4, 4, 3, 2, 2, 2, 2, 3]
    done = attack(mgt2e_traveller(), mgt2e_traveller("Rook"), dice, weapon="Carbine", distance=5, mode="full_auto")
    assert done["wound"]["blows"] == [8, 4]
    assert done["changes"] == {"system.damage.END.value": 8, "system.damage.DEX.value": 5}
    assert done["ammunition"] == [{"_id": "carbine", "system.weapon.ammo": 14}]


def test_of_two_weapons_with_one_name_the_one_that_fired_loses_the_round(attack):
    ava = mgt2e_traveller(items=[mgt2e_carbine("left"), mgt2e_carbine("right", ammo="7")])
    done = attack(ava, mgt2e_npc(), [1, 1], weapon="Carbine (2)", distance=20)
    assert (done["ammunition"], done["wound"]["blows"]) == ([{"_id": "right", "system.weapon.ammo": 6}], [])


def test_in_twodsix_the_round_comes_out_of_the_loaded_magazine(attack):
    done = attack(twodsix_actor(), twodsix_actor(), [1, 1], "twodsix", weapon="Pistol", distance=5)
    assert done["ammunition"] == [{"_id": "clip", "system.currentCount": 4}]


@pytest.mark.parametrize(
    ("system", "settings", "actor", "stun", "changes"),
    [
        ("mgt2e", [], mgt2e_npc(), False, {"system.hits.damage": 11, "system.hits.value": 12}),
        (
            "mgt2e",
            [],
            mgt2e_npc(),
            True,
            {"system.hits.damage": 8, "system.hits.value": 15, "system.hits.tmpDamage": 6},
        ),
        ("mgt2e", [], mgt2e_traveller(), True, {"system.damage.END.value": 8}),
        ("twodsix", [], twodsix_actor(), False, pools(endurance=7, strength=2)),
        ("twodsix", [], twodsix_actor("animal"), False, pools(endurance=7, strength=2)),
        ("twodsix", ["animalsUseHits"], twodsix_actor("animal", hits=15), False, pools(lifeblood=9)),
        ("twodsix", ["robotsUseHits"], twodsix_actor("robot", hits=15), False, pools(lifeblood=9)),
        ("twodsix", ["showLifebloodStamina"], twodsix_actor(), False, "trouble.lifeblood"),
    ],
)
def test_nine_points_go_where_the_system_keeps_them(logic, system, settings, actor, stun, changes):
    script = "return referee.suffer(actor, { blows: [9], stun }).then((done) => done.changes, (error) => error.phrase);"
    assert logic(script, system, settings=settings, actor=actor, stun=stun) == changes


def test_an_unarmed_attack_is_marked_as_a_house_rule_in_french_too(attack):
    card = attack(mgt2e_npc(), mgt2e_traveller(), [6, 6, 4], language="fr", distance=0.5)["card"]
    assert "Mains nues règle maison" in text_of(card)
    assert "Rook touche Ava" in text_of(card)
    assert "Total, contre 8 10" in rows(card)


def test_a_modifier_is_marked_by_the_source_of_its_rule(logic, direct):
    cited = {rule["source"]: rule["id"] for rule in ok(direct.get("/v1/traveller"))["rules"]}
    modifiers = [{"rule": cited[source], "label": "A", "value": 1} for source in ("published", "reading", "house")]
    reply = {
        "outcome": {"target": {}},
        "rolls": [{"faces": [2], "multiplier": 10, "total": 23, "modifiers": modifiers}],
    }
    card = logic("return logic.attackCard({ reply }, await referee.rules(), speaker);", reply=reply)
    assert rows(card) == ["Dice: 2 (×10) 20", "A +1", "A our reading +1", "A house rule +1", "Total 23"]


@pytest.mark.parametrize(
    ("attacker", "plan", "told"),
    [
        (mgt2e_traveller(), {"distance": 3.5}, "The target is 3.5 m away, and melee reaches 2 m."),
        (mgt2e_traveller(), {"weapon": "Carbine", "distance": 161}, "the weapon reaches 160 m"),
        (mgt2e_traveller(items=[mgt2e_carbine(ammo=0)]), {"weapon": "Carbine", "distance": 9}, "the weapon holds 0"),
    ],
)
def test_an_impossible_attack_says_why(attack, attacker, plan, told):
    assert told in attack(attacker, mgt2e_npc(), [6] * 5, **plan)


def test_distance_is_in_metres_between_the_edges_of_bases(logic):
    metric, imperial = {"size": 100, "distance": 1.5, "units": "m"}, {"size": 50, "distance": 5, "units": "Ft."}
    cases = [
        ({"x": 100, "y": 0}, metric, 0.5),
        ({"x": 100, "y": 100}, metric, 1.12),
        ({"x": 0, "y": 0}, metric, 0),
        ({"x": 200, "y": 0, "elevation": 4}, metric, 4),
        ({"x": 100, "y": -100, "width": 3, "height": 3}, metric, 0.5),
        ({"x": 500, "y": 0}, imperial, 14.24),
    ]
    script = "return cases.map(([token, grid]) => logic.metresBetween({ x: 0, y: 0 }, token, grid));"
    assert logic(script, cases=cases) == [metres for *_, metres in cases]
