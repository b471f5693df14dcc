"""Actors of the `mgt2e` system."""

import re

from escarmouche.imports.actors.arms import Arm
from escarmouche.imports.actors.items import Item
from escarmouche.imports.actors.sheet import HIGHEST_LEVEL, Sheet
from escarmouche.imports.actors.skills import skill_key
from escarmouche.imports.document import Node, number_in
from escarmouche.imports.text import quoted
from escarmouche.rules.traveller.character import Characteristics
from escarmouche.schemas.fields import FARTHEST
from escarmouche.web.problems import UnreadableFile

PEOPLE = ("traveller", "npc", "creature", "robot")
CHARACTERISTICS = {
    "STR": "strength",
    "DEX": "dexterity",
    "END": "endurance",
    "INT": "intellect",
    "EDU": "education",
    "SOC": "social",
    "PSI": "psi",
}


def wrote(system: Node) -> bool:
    return "STR" in system["characteristics"] or ("skills" in system and "speed" in system)


def fill(sheet: Sheet, kind: str, system: Node, items: list[Item]) -> None:
    if kind in ("creature", "robot"):
        _count_hits(sheet, system["hits"])
        sheet.more["comms"] = kind == "robot"
    for short, name in CHARACTERISTICS.items():
        sheet.set_characteristic(name, system["characteristics"][short]["value"], system["damage"][short]["value"])
    if "hits" not in sheet.more and not system["damage"]:
        _spread_lost_hits(sheet, sheet.whole(system["hits"]["damage"]) or 0)
    sheet.set_move(system["speed"]["base"] or system["speed"]["value"])
    _learn_skills(sheet, system["skills"])
    armours = [item.details for item in items if item.kind == "armour"]
    worn = [each["armour"] for each in armours if _status(each) == "equipped" or _is_natural(each)]
    # The actor's own `armour` is a sum that its sheet works out, and is all there is when it has no items.
    for armour in worn if armours else [system["armour"]]:
        sheet.wear(armour["protection"], armour["otherProtection"], re.split("[ ,]", armour["otherTypes"].text()))
    for item in items:
        if item.kind == "weapon":
            _arm(sheet, item.name, item.details)


def _status(details: Node) -> str:
    return details["status"].keyword()


def _is_natural(details: Node) -> bool:
    return details["armour"]["form"].keyword() == "natural"


def _count_hits(sheet: Sheet, hits: Node) -> None:
    """A saved `value` can be stale: the system works it out from `max` on loading."""
    unhurt = sheet.whole(hits["max"] or hits["value"])
    if unhurt is None:
        raise UnreadableFile(f"A creature needs its hits, and `{hits['max'].path}` is {hits['max'].shown}.")
    sheet.set_hits(unhurt, sheet.whole(hits["damage"]) or 0)


def _spread_lost_hits(sheet: Sheet, lost: int) -> None:
    """An `npc` has characteristics, but counts his wounds in hits."""
    if lost:
        sheet.warn(f"{lost} lost hits were taken off END, then the higher of STR and DEX, then the other.")
    unhurt = Characteristics(**sheet.characteristics)
    for name in ("endurance", *sorted(("strength", "dexterity"), key=lambda each: -getattr(unhurt, each))):
        if taken := min(lost, getattr(unhurt, name)):
            sheet.damage[name] = taken
            lost -= taken


def _learn_skills(sheet: Sheet, skills: Node) -> None:
    """Every skill and speciality is listed, whether it is known or not."""
    for name, skill in skills.members():
        if name.lower() == "untrained" or not skill["trained"].flag(False):
            continue
        sheet.learn(name, sheet.whole(skill["value"], HIGHEST_LEVEL) or 0)
        for speciality, held in skill["specialities"].members():
            if (level := sheet.whole(held["value"], HIGHEST_LEVEL)) and held["trained"].flag(True):
                sheet.learn(f"{name}.{speciality}", level)


def _arm(sheet: Sheet, name: str, details: Node) -> None:
    weapon = details["weapon"]
    if _status(details) == "owned":
        sheet.warn(f"{quoted(name)} is not carried, and was dropped.")
        return
    if weapon["scale"].keyword() not in ("", "traveller"):
        sheet.warn(f"{quoted(name)} is not a personal weapon, and was dropped.")
        return
    if number_in(weapon["attackBonus"].value):
        sheet.warn(f"{quoted(name)} lost its attack bonus. Give it as a `dm` with each attack.")
    magazine = sheet.whole(weapon["magazine"])
    Arm(
        name=name,
        damage=weapon["damage"].text(),
        damage_type=weapon["damageType"].text(),
        skill=skill_key(weapon["skill"].text()),
        range=sheet.real(weapon["range"], FARTHEST) or 0,
        magazine=magazine,
        ammo=sheet.whole(weapon["ammo"], magazine) if magazine else None,
        stowed=_status(details) == "carried",
        written_traits=weapon["traits"].text(),
    ).give_to(sheet)
