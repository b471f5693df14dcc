"""Files as other programs write them, and the calls that import them."""

import csv
import io
import json

from tests.support.api import ok, problem


def send(api, kind, file, ruleset="traveller", **query):
    data = file if isinstance(file, bytes | str) else json.dumps(file)
    return api.post(f"/v1/{ruleset}/imports/{kind}", content=data, params=query)


def imported(api, kind, file, ruleset="traveller", **query):
    return ok(send(api, kind, file, ruleset, **query))


def cause(api, kind, file, ruleset="traveller", **query):
    return problem(send(api, kind, file, ruleset, **query), 422, "unreadable_file")["detail"]


def warned(result, *words):
    return any(all(word in warning for word in words) for warning in result["warnings"])


def game_body(result):
    """What a caller adds: a table if there is none, sides, and positions. A unit with no room is left out."""
    units = result.get("units", [])
    if "table" in result:
        units = [unit for unit in units if "position" in unit]
    else:
        units = [{**unit, "position": [5 + at % 20 * 6, 5 + at // 20 * 6]} for at, unit in enumerate(units)]
    table = result.get("table", {"width": 130, "height": 130})
    return {"table": table, "sides": [{"id": "red", "units": units}, {"id": "blue"}]}


def accepted(api, result, ruleset="traveller"):
    return ok(api.post(f"/v1/{ruleset}/games", json=game_body(result)), 201)["game"]


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def uvtt(walls=(), portals=(), origin=(0, 0), size=(10, 8), **more):
    return {
        "format": 0.3,
        "resolution": {"map_origin": points(origin)[0], "map_size": points(size)[0], "pixels_per_grid": 100},
        "line_of_sight": [points(*wall) for wall in walls],
        "portals": [{"bounds": points(start, end), "closed": closed} for start, end, closed in portals],
        **more,
    }


def scene(walls=(), tokens=(), **more):
    """Ten cells by eight, of 1.5 m. The padding puts the map's corner at (300, 200)."""
    grid = {"type": 1, "size": 100, "distance": 1.5, "units": "m"}
    return {"width": 1000, "height": 800, "padding": 0.25, "grid": grid, "walls": [*walls], "tokens": [*tokens], **more}


def wall(*ends, **more):
    return {"c": list(ends or (800, 200, 800, 500)), "move": 20, "sight": 20, "door": 0, "ds": 0, "dir": 0, **more}


def token(name, x, y, **more):
    return {"_id": name.lower(), "name": name, "x": x, "y": y, "width": 1, "height": 1, "hidden": False, **more}


def item(kind, name, **details):
    return {"_id": name.replace(" ", ""), "name": name, "type": kind, "system": details, "effects": []}


def mgt2e(*items, kind="traveller", name="Zoé", **system):
    values = {"STR": 8, "DEX": "10", "END": 6, "INT": 9, "EDU": 5, "SOC": 4, "PSI": 0}
    skills = {
        "guncombat": {"trained": True, "value": 0, "specialities": {"slug": {"value": "2"}, "energy": {"value": 0}}},
        "heavyweapons": {"trained": False, "value": 0, "specialities": {"portable": {"value": 0}}},
        "electronics": {"trained": True, "value": 0, "specialities": {"remoteOps": {"value": 1}}},
        "jackofalltrades": {"trained": True, "value": 1},
        "untrained": {"trained": True, "value": 0},
    }
    sheet = {
        "characteristics": {short: {"value": value} for short, value in values.items()},
        "damage": {"STR": {"value": 0}, "DEX": {"value": None}, "END": {"value": 2}},
        "speed": {"base": 6, "value": 6},
        "skills": skills,
    }
    return {"name": name, "type": kind, "system": sheet | system, "items": [*items], "effects": []}


def mgt2e_weapon(name="Carbine", status="equipped", **weapon):
    usual = {"scale": "traveller", "skill": "guncombat.slug", "damage": "3D6", "range": 40, "damageType": "standard"}
    return item("weapon", name, status=status, weapon=usual | {"magazine": 20, "ammo": 12, "traits": ""} | weapon)


def mgt2e_armour(protection, status="equipped", **armour):
    return item("armour", "Suit", status=status, armour={"protection": protection, **armour})


def twodsix(*items, kind="traveller", name="Renée", **system):
    values = {"strength": 9, "dexterity": 8, "endurance": 7, "intelligence": 6, "education": 5, "socialStanding": 4}
    characteristics = {long: {"value": value, "damage": 0} for long, value in values.items()}
    sheet = {"characteristics": characteristics, "primaryArmor": {"value": "0"}, "movement": {"walk": 0, "units": "ft"}}
    skills = [item("skills", "Untrained", value=-3), item("skills", "Gun Combat", value=2)]
    return {"name": name, "type": kind, "system": sheet | system, "items": [*skills, *items], "effects": []}


def twodsix_weapon(name="Rifle", **details):
    usual = {"skill": "GunCombat", "equipped": "equipped", "damage": "3d6", "range": "0", "rangeBand": "200/400"}
    return item("weapon", name, **usual | details)


FULL_MAP = uvtt(
    walls=[[(0, 3), (7, 3), (7, 5.5)], [(7, 6.5), (7, 12)]],
    portals=[((7, 5.5), (7, 6.5), True), ((3, 4), (4, 4), False)],
    origin=(2, 1),
    objects_line_of_sight=[points((4, 6), (5, 6), (5, 7), (4, 6))],
    image="AAAA",
)
FULL_SCENE = scene(
    [wall(), wall(800, 500, 800, 600, _id="hatch", door=1, ds=2), wall(800, 600, 800, 1100, sight=0)],
    [token("Zoé", 400, 300, disposition=1, actorId="a1"), token("Rook", 900, 500, hidden=True)],
    background={"offsetX": 0, "offsetY": 0},
)
FULL_MGT2E = mgt2e(
    mgt2e_weapon(traits="ap 2, auto 3, blast 1.5"),
    mgt2e_armour("5", otherProtection=3, otherTypes="laser"),
    hits={"max": 24, "damage": 2},
)
FULL_TWODSIX = twodsix(
    twodsix_weapon(ammo="20", rateOfFire="3", damageBonus=1, armorPiercing=2, useConsumableForAttack="Clip"),
    twodsix_weapon("Grenade", rangeBand="Thrown", quantity=2, target={"type": "radius", "value": 5, "units": "m"}),
    item("armor", "Mesh", equipped="equipped", armor=4, secondaryArmor={"value": 2, "protectionTypes": ["laser"]}),
    item("consumable", "Clip", currentCount=7),
    hits={"value": 24, "max": 24},
)

# Rows of cells, the first being the header.
ROSTERS = {
    "traveller": [
        ["name", "count", "STR", "DEX", "END", "skills", "protection", "weapon", "skill", "damage", "Portée", "traits"],
        [
            "Garde",
            "2",
            "8",
            "9",
            "7",
            "Gun Combat (slug) 1, Medic-0",
            "4",
            "Fusil",
            "Gun Combat",
            "3D-1",
            "35m",
            "AP 2",
        ],
        ["Zoé", "1", "6", "10", "7", "-", "/", "Épée", "melee.blade", "2d6", "-", "-"],
    ],
    "dbg": [
        ["Nom", "Nombre", "Type", "Mvt", "Tir", "Mêlée", "Moral", "Protection", "Arme de tir", "Compétences"],
        ["Légionnaire", "2", "Infanterie", "12cm", "4", "5", "7", "lourde", "Javelot lourd", "Tir en charge"],
        ["Éclaireur éduen", "1", "Cavalerie", "17,5cm", "-", "+5", "6", "1", "/", "/"],
    ],
    "epic": [
        ["Unité", "count", "Type", "Mvt", "Sauv.", "VA", "Attaques", "Touche", "Portée", "Modif. Sauv.", "Notes"],
        ["Vétéran", "2", "Infanterie", "5cm", "3+", "+2", "1", "5+", "25cm", "0", "/"],
        ["Moto d’éclaireur", "1", "Véhicule léger", "15cm", "-", "+3", "2", "6+", "7,5cm", "-1", "rapide; fragile"],
    ],
}


def csv_of(rows, delimiter=";", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()
