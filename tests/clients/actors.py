"""Actors with only what matters here, in the shapes of the two Foundry systems."""

import json

from tests.support.needs import shared


def sample(name):
    return json.loads(shared(f"samples/actors/{name}.json").read_text(encoding="utf-8"))


def mgt2e_carbine(item_id="carbine", ammo=20, name="Carbine", **weapon):
    details = {
        "range": 40,
        "damage": "3D6",
        "magazine": 20,
        "ammo": ammo,
        "skill": "guncombat.slug",
        "traits": "Auto 2",
    }
    return {
        "_id": item_id,
        "name": name,
        "type": "weapon",
        "system": {"status": "equipped", "weapon": details | weapon},
    }


def mgt2e_traveller(name="Ava", items=None):
    return {
        "name": name,
        "type": "traveller",
        "system": {
            "characteristics": {"STR": {"value": 6}, "DEX": {"value": 9}, "END": {"value": "8"}},
            "damage": {"STR": {"value": 0}, "DEX": {"value": 0}, "END": {"value": "1", "tmp": 0}},
            "hits": {"value": 22, "max": 23},
            "skills": {"guncombat": {"trained": True, "value": 0, "specialities": {"slug": {"value": 2}}}},
            "armour": {"protection": 3},
        },
        "items": [mgt2e_carbine()] if items is None else items,
    }


def mgt2e_npc(name="Rook"):
    """He has no `damage` of his own: his wounds are lost hits."""
    actor = mgt2e_traveller(name, items=[])
    del actor["system"]["damage"]
    actor["system"]["hits"] = {"value": 21, "max": 23, "damage": 2, "tmpDamage": 0}
    return actor | {"type": "npc"}


def twodsix_actor(kind="traveller", hits=21):
    pistol = {"damage": "3d6", "range": "10", "ammo": 12, "equipped": "equipped", "useConsumableForAttack": "clip"}
    values = {"strength": 7, "dexterity": 7, "endurance": 7, "lifeblood": 15}
    return {
        "name": "Vex",
        "type": kind,
        "system": {
            "characteristics": {name: {"value": value, "damage": 0} for name, value in values.items()},
            "hits": {"value": hits, "max": hits},
        },
        "items": [
            {"_id": "pistol", "name": "Pistol", "type": "weapon", "system": pistol},
            {"_id": "clip", "name": "Clip", "type": "consumable", "system": {"currentCount": 5, "max": 12}},
        ],
    }
