"""Actors of the `twodsix` system, which serves Traveller and the Cepheus games."""

import re
from typing import Any

from escarmouche.imports.actors.arms import Arm, is_handgun
from escarmouche.imports.actors.items import Item
from escarmouche.imports.actors.sheet import HIGHEST_LEVEL, Sheet
from escarmouche.imports.actors.skills import family_of, skill_key
from escarmouche.imports.document import Node, number_in
from escarmouche.imports.lengths import metres_in
from escarmouche.imports.text import key_of, quoted, words_of
from escarmouche.rules.core import limits
from escarmouche.rules.core.plane import DECIMALS
from escarmouche.rules.traveller.character import UNSKILLED_DM
from escarmouche.schemas.fields import FARTHEST
from escarmouche.web.problems import UnreadableFile

PEOPLE = ("traveller", "animal", "robot")
CHARACTERISTICS = {
    "strength": "strength",
    "dexterity": "dexterity",
    "endurance": "endurance",
    "intelligence": "intellect",
    "education": "education",
    "socialStanding": "social",
    "psionicStrength": "psi",
}
DISTANCE = re.compile(r"([0-9]{1,6}(?:\.[0-9]+)?) ?(m|km|ft)?(?: ?/.*)?")  # the first of `200/400` is the effective one
SHOOTING_SKILLS = ("gun_combat", "heavy_weapons", "archery", "gunner")
MELEE_WORDS = {"melee", "reach", "closequarters", "extendedreach"}
RANGED_WORDS = {"ranged", "thrown", "pistol", "rifle", "shotgun", "assaultweapon", "rocket", "long", "verylong"}
# Ours, for a weapon whose range is a band's name or a formula.
GUESSED_SHORT_RANGE, GUESSED_LONG_RANGE = 10, 50


def wrote(system: Node) -> bool:
    return "strength" in system["characteristics"]


def fill(sheet: Sheet, kind: str, system: Node, items: list[Item]) -> None:
    if kind in ("animal", "robot"):
        _count_hits(sheet, system["hits"])
        sheet.more["comms"] = kind == "robot"
    given = system["characteristics"]
    for long, name in CHARACTERISTICS.items():
        sheet.set_characteristic(name, given[long]["value"], given[long]["damage"])
    if any(number_in(given[name]["damage"].value) for name in ("stamina", "lifeblood")):
        sheet.warn("wounds to stamina and lifeblood were dropped, since these rules have neither.")
    sheet.set_move(system["movement"]["walk"], metres_in(system["movement"]["units"].text()) or 1)
    skills = _learn_skills(sheet, [item for item in items if item.kind == "skills"], system["untrainedSkill"].text())
    _wear(sheet, system, [item.details for item in items if item.kind == "armor"])
    magazines = {item.id: item.details for item in items if item.kind == "consumable" and item.id}
    for _, kind_of_item, name, details in items:
        if kind_of_item == "weapon":
            skill = skills.get(details["skill"].text()) or skill_key(details["associatedSkillName"].text())
            _arm(sheet, name, details, skill, magazines.get(details["useConsumableForAttack"].text()))


def _count_hits(sheet: Sheet, hits: Node) -> None:
    unhurt = sheet.whole(hits["max"] or hits["value"])
    if unhurt is None:
        raise UnreadableFile(f"An animal needs its hits, and `{hits['max'].path}` is {hits['max'].shown}.")
    left = sheet.whole(hits["value"], unhurt)
    sheet.set_hits(unhurt, 0 if left is None else unhurt - left)
    sheet.warn(f"its {unhurt} hits are the saved total, which may be stale: the world's settings say what counts.")


def _learn_skills(sheet: Sheet, skills: list[Item], untrained_id: str) -> dict[str, str]:
    """Returns their keys by item id, which is how a weapon names its skill."""
    keys = {}
    for skill in skills:
        level = sheet.whole(skill.details["value"], HIGHEST_LEVEL, -HIGHEST_LEVEL)
        if key_of(skill.name) == "untrained" or (skill.id and skill.id == untrained_id):
            if level is not None and level > UNSKILLED_DM:
                sheet.learn("jack_of_all_trades", min(0, level) - UNSKILLED_DM)
            continue
        if skill.id:
            keys[skill.id] = skill_key(skill.name)
        if (level or 0) >= 0:
            sheet.learn(skill.name, level or 0)
    return keys


def _place(details: Node) -> str:
    return details["equipped"].keyword() or "equipped"


def _wear(sheet: Sheet, system: Node, armours: list[Node]) -> None:
    """The actor's own figure can be stale, and counts only when it has no armour items, as with an animal's hide."""
    if not armours:
        sheet.wear(system["primaryArmor"]["value"], Node(None), [])
    for armour in armours:
        if _place(armour) == "equipped":
            secondary = armour["secondaryArmor"]
            types = secondary["protectionTypes"]
            against = [each.text() for each in types.each()] if types.is_list else types.text().split(",")
            sheet.wear(armour["armor"], secondary["value"], against)


def _arm(sheet: Sheet, name: str, details: Node, skill: str, loaded: Node | None) -> None:
    if _place(details) not in ("equipped", "backpack"):
        sheet.warn(f"{quoted(name)} is not carried, and was dropped.")
        return
    if number_in(details["skillModifier"].value):
        sheet.warn(f"{quoted(name)} lost its skill modifier. Give it as a `dm` with each attack.")
    reach = _range(sheet, name, details, skill)
    traits = _traits(sheet, name, details)
    magazine = sheet.whole(details["magazineSize"]) or sheet.whole(details["ammo"])
    ammo = sheet.whole(loaded["currentCount"]) if loaded else None
    if reach and "blast" in traits and not magazine and ammo is None:
        ammo = sheet.whole(details["quantity"])  # grenades
    Arm(
        name=name,
        damage=details["damage"].text(),
        damage_bonus=sheet.whole(details["damageBonus"], 100, -100) or 0,
        damage_type=details["damageType"].text(),
        skill=skill,
        range=reach,
        magazine=magazine if reach else None,
        ammo=ammo if reach else None,
        stowed=_place(details) == "backpack",
        written_traits=details["features"].text(),
        traits=traits,
    ).give_to(sheet)


def _range(sheet: Sheet, name: str, details: Node, skill: str) -> float:
    """0 for a melee weapon."""
    kind, written = details["weaponType"].text(), [details["range"].text(), details["rangeBand"].text()]
    if key_of(kind) == "melee":
        return 0
    for each in written:
        if (distance := DISTANCE.fullmatch(each.lower())) and float(distance[1]):
            return min(FARTHEST, round(float(distance[1]) * (metres_in(distance[2] or "m") or 1), DECIMALS))
    description = " ".join([kind, *written])
    words = set(words_of(description))
    if words & MELEE_WORDS or family_of(skill) == "melee":
        return 0
    if not words & RANGED_WORDS and family_of(skill) not in SHOOTING_SKILLS:
        return 0
    guess = GUESSED_SHORT_RANGE if "thrown" in words or is_handgun(f"{name} {description}") else GUESSED_LONG_RANGE
    sheet.warn(f"{quoted(name)} has no range in metres, and was given {guess}.")
    return guess


def _traits(sheet: Sheet, name: str, details: Node) -> dict[str, Any]:
    area, rate = details["target"], details["rateOfFire"]
    is_round = area["type"].keyword() in ("radius", "sphere")
    metres = metres_in(area["units"].text()) or 1
    traits: dict[str, Any] = {
        "ap": sheet.whole(details["armorPiercing"]),
        "blast": is_round and round((sheet.real(area["value"], FARTHEST // metres) or 0) * metres, DECIMALS),
        "stun": key_of(details["damageType"].text()) == "stun",
    }
    if "/" in rate.text():
        sheet.warn(f"{quoted(name)} lost its rates of fire, {rate.shown}. Give it an `auto` trait.")
    elif "doubletap" not in key_of(details["features"].text()):
        rounds = sheet.whole(rate, limits.ATTACKS_A_MODEL) or 0
        traits["auto"] = rounds if rounds > 1 else 0
    return {trait: value for trait, value in traits.items() if value}
