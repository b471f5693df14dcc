"""Example characters and gear. All are invented here: none is from the book."""

from escarmouche.rules.core.battle import Fields

CARBINE = {
    "id": "carbine", "name": "Deck carbine", "skill": "gun_combat.slug", "damage": "3D-1", "range": 35,
    "magazine": 18, "traits": {"auto": 2},
}  # fmt: skip
SIDEARM = {
    "id": "sidearm", "name": "Dockside pistol", "skill": "gun_combat.slug", "damage": "2D+1", "range": 12,
    "magazine": 7, "one_handed": True,
}  # fmt: skip
LONG_LASER = {
    "id": "laser", "name": "Survey laser", "skill": "gun_combat.energy", "damage": "3D+2", "damage_type": "laser",
    "range": 120, "magazine": 5, "traits": {"scope": True, "ap": 1},
}  # fmt: skip
JOLTER = {
    "id": "jolter", "name": "Jolter", "skill": "gun_combat.energy", "damage": "3D-1", "range": 8, "magazine": 9,
    "one_handed": True, "traits": {"stun": True},
}  # fmt: skip
CHARGES = {
    "id": "charge", "name": "Throwing charge", "skill": "athletics.dexterity", "damage": "3D+1", "range": 14,
    "ammo": 2, "stowed": True, "traits": {"blast": 2.5},
}  # fmt: skip
HATCH_AXE = {"id": "axe", "name": "Hatch axe", "skill": "melee.blade", "damage": "2D+3", "traits": {"bulky": True}}
RIGGING_KNIFE = {"id": "knife", "name": "Rigging knife", "skill": "melee.blade", "damage": "1D+1", "one_handed": True}

PROFILES: dict[str, Fields] = {
    "officer": {
        "name": "Officer",
        "characteristics": {"dexterity": 8, "intellect": 9, "education": 9, "social": 10},
        "skills": {"leadership": 2, "tactics.military": 1, "gun_combat.slug": 1, "melee.blade": 0},
        "protection": 4,
        "weapons": [SIDEARM, RIGGING_KNIFE],
    },
    "trooper": {
        "name": "Trooper",
        "characteristics": {"strength": 8, "dexterity": 9, "endurance": 8},
        "skills": {"gun_combat.slug": 1, "heavy_weapons.vehicle": 0, "athletics.dexterity": 1, "melee.unarmed": 0},
        "protection": 4,
        "protection_against": {"laser": 3},
        "weapons": [CARBINE, CHARGES],
    },
    "breacher": {
        "name": "Breacher",
        "characteristics": {"strength": 10, "endurance": 10, "intellect": 6},
        "skills": {"melee.blade": 2, "gun_combat.slug": 0},
        "protection": 6,
        "weapons": [HATCH_AXE, SIDEARM],
    },
    "marksman": {
        "name": "Marksman",
        "characteristics": {"dexterity": 10, "endurance": 6},
        "skills": {"gun_combat.energy": 2, "recon": 1},
        "protection": 2,
        "weapons": [LONG_LASER, SIDEARM | {"stowed": True}],
    },
    "medic": {
        "name": "Medic",
        "characteristics": {"strength": 6, "intellect": 8, "education": 10},
        "skills": {"medic": 2, "gun_combat.energy": 1},
        "protection": 3,
        "weapons": [JOLTER],
    },
    "technician": {
        "name": "Technician",
        "characteristics": {"intellect": 10, "education": 8},
        "skills": {"electronics.comms": 2, "gun_combat.slug": 0, "jack_of_all_trades": 1},
        "protection": 3,
        "weapons": [SIDEARM],
    },
    "psion": {
        "name": "Psion",
        "characteristics": {"strength": 5, "intellect": 9, "psi": 9},
        "skills": {"telepathy": 1, "clairvoyance": 0, "gun_combat.energy": 0},
        "protection": 1,
        "weapons": [JOLTER],
    },
    "hull_stalker": {
        "name": "Hull stalker",
        "characteristics": {"strength": 9, "dexterity": 9, "intellect": 2},
        "skills": {"melee.natural": 1},
        "protection": 2,
        "hits": 16,
        "move": 9,
        "comms": False,
        "weapons": [{"id": "claws", "name": "Claws", "skill": "melee.natural", "damage": "2D"}],
    },
}
