"""A character as it is filled in. What the rules cannot hold is brought within bounds or dropped, with a warning."""

from collections.abc import Mapping
from typing import Any

from escarmouche.imports.actors.items import Item
from escarmouche.imports.actors.skills import skill_key
from escarmouche.imports.document import Node, number_in
from escarmouche.imports.names import Ids, label
from escarmouche.imports.notes import Notes
from escarmouche.imports.text import key_of, quoted
from escarmouche.imports.words import t
from escarmouche.rules.core.lengths import DECIMALS
from escarmouche.rules.traveller.shapes import MOST
from escarmouche.rules.traveller.units.character import Character, Characteristic, Characteristics

PHYSICAL = ("strength", "dexterity", "endurance")
PHYSICAL_IN_FRENCH = {"strength": "sa force", "dexterity": "sa dextérité", "endurance": "son endurance"}
HIGHEST_LEVEL = 100
FASTEST = 1_000
MOST_SKILLS = 200
MOST_WEAPONS = 20
MOST_DAMAGE_TYPES = 50
UNSET_WORDS = ("", "false", "none", "normal")
NO_DAMAGE_TYPE = ("", "none", "standard")


def damage_type_of(name: str) -> str | None:
    key = key_of(name)[:40]
    return None if key in NO_DAMAGE_TYPE else key


def is_set(node: Node) -> bool:
    """Both systems save every member, and leave those that are not in use blank, 0 or false."""
    if isinstance(node.value, str):
        return node.text().lower() not in UNSET_WORDS and number_in(node.text()) != 0
    return bool(node.value)


class Sheet:
    def __init__(self, name: str, notes: Notes) -> None:
        self._notes = notes
        self._weapon_ids = Ids("weapon")
        self.name = label(name, notes)
        self.characteristics: dict[str, int] = {}
        self.damage: dict[str, int] = {}
        self.skills: dict[str, int] = {}
        self.protection = 0
        self.protection_against: dict[str, int] = {}
        self.weapons: list[dict[str, Any]] = []
        self.more: dict[str, Any] = {}

    def warn(self, message: str) -> None:
        self._notes.warn(t(f"{self.name or 'The actor'}: {message}", f"{self.name or 'L’acteur'} : {message}"))

    def warn_of_unused(self, holder: Node, meanings: Mapping[str, tuple[str, str]], owner: str = "") -> None:
        """Names those of these members that are set. `owner` is the item or skill that has them, if not the actor."""
        lost = []
        for member, meaning in meanings.items():
            if member in holder and is_set(node := holder[member]):
                is_flag = node.text().lower() in ("", "true")
                lost.append(t(*meaning) if is_flag else f"{t(*meaning)} ({node.shown})")
        if lost:
            self.warn(
                t(
                    f"{f'{quoted(owner)} ' if owner else ''}lost what no rule here uses: {', '.join(lost)}.",
                    f"{f'{quoted(owner)} ' if owner else ''}perd ce qu’aucune règle n’emploie ici : {', '.join(lost)}.",
                )
            )

    def warn_of_items(self, items: list[Item], kinds: tuple[str, ...]) -> None:
        for item in items:
            if item.kind in kinds:
                self.warn(
                    t(
                        f"{quoted(item.name)} was dropped: no rule here uses an item of the type `{item.kind}`.",
                        f"L’objet {quoted(item.name)} est écarté : aucune règle n’emploie ici le type `{item.kind}`.",
                    )
                )

    def real(self, node: Node, most: float = MOST, least: float = 0) -> float | None:
        """None for a blank, and for a formula, which is never evaluated."""
        found = number_in(node.value)
        if found is None:
            if node:
                self.warn(
                    t(
                        f"`{node.path}` is {node.shown}, which is no usable number, and was ignored.",
                        f"`{node.path}` est {node.shown}, ce qui n’est pas un nombre utilisable, et est ignoré.",
                    )
                )
            return None
        kept = min(most, max(least, found))
        if kept != found:
            self.warn(
                t(
                    f"`{node.path}` is {node.shown}, and was taken as {kept:g}.",
                    f"`{node.path}` est {node.shown}, et est ramené à {kept:g}.",
                )
            )
        return kept

    def whole(self, node: Node, most: int = MOST, least: int = 0) -> int | None:
        found = self.real(node, most, least)
        if found is not None and found != int(found):
            self.warn(
                t(
                    f"`{node.path}` is {node.shown}, and was taken as {int(found)}.",
                    f"`{node.path}` est {node.shown}, et est ramené à {int(found)}.",
                )
            )
        return None if found is None else int(found)

    def set_characteristic(self, name: str, value: Node, damage: Node) -> None:
        found = self.whole(value, HIGHEST_LEVEL)
        if found == 0 and name in PHYSICAL:
            self.warn(
                t(
                    f"{name} is 0 when unhurt, so it was taken as unused and left at 7.",
                    f"{PHYSICAL_IN_FRENCH[name]} vaut 0 sans blessure : elle est tenue pour inutilisée, et reste à 7.",
                )
            )
        elif found is not None:
            self.characteristics[name] = found
        elif name in PHYSICAL and "hits" not in self.more:
            self.warn(
                t(
                    f"{name} is not given, and was left at 7.",
                    f"{PHYSICAL_IN_FRENCH[name]} n’est pas donnée, et reste à 7.",
                )
            )
        is_counted = name == "psi" or (name in PHYSICAL and "hits" not in self.more)
        if is_counted and (lost := self.whole(damage)):
            self.damage[name] = lost

    def unhurt_dm(self, name: str) -> int:
        return Character(characteristics=Characteristics(**self.characteristics)).dm(Characteristic(name))

    def set_hits(self, unhurt: int, lost: int) -> None:
        """Before the characteristics, since hits stand in for the physical ones."""
        self.more["hits"] = max(0, unhurt - lost)
        self.damage = {"hits": min(lost, unhurt)} if lost > 0 else {}

    def set_move(self, distance: Node, metres: float = 1) -> None:
        """Both systems leave it at 0 when nobody has filled it in."""
        if move := self.real(distance, FASTEST / metres):
            self.more["move"] = round(move * metres, DECIMALS)

    def learn(self, name: str, level: int) -> None:
        key = skill_key(name)
        if not key:
            self.warn(
                t(
                    f"the skill {quoted(name)} was dropped, since a skill is named in Latin letters.",
                    f"la compétence {quoted(name)} est écartée, car son nom doit être en lettres latines.",
                )
            )
        elif key not in self.skills and len(self.skills) == MOST_SKILLS:
            self.warn(
                t(
                    f"a skill past the first {MOST_SKILLS} was dropped.",
                    f"une compétence au-delà des {MOST_SKILLS} premières est écartée.",
                )
            )
        else:
            self.skills[key] = max(level, self.skills.get(key, 0))

    def wear(self, protection: Node, more: Node, against: list[str]) -> None:
        self.protection = min(MOST, self.protection + (self.whole(protection) or 0))
        extra = self.whole(more)
        if not extra:
            return
        # One past the limit is enough to be warned of.
        for kind in dict.fromkeys(filter(None, map(damage_type_of, against[: MOST_DAMAGE_TYPES + 1]))):
            if kind in self.protection_against or len(self.protection_against) < MOST_DAMAGE_TYPES:
                self.protection_against[kind] = min(MOST, self.protection_against.get(kind, 0) + extra)
            else:
                self.warn(
                    t(
                        f"protection against a damage type past the first {MOST_DAMAGE_TYPES} was dropped.",
                        f"la protection contre un type de dégâts au-delà des {MOST_DAMAGE_TYPES} premiers est écartée.",
                    )
                )

    def arm(self, name: str, weapon: dict[str, Any]) -> None:
        if len(self.weapons) == MOST_WEAPONS:
            self.warn(
                t(
                    f"a weapon past the first {MOST_WEAPONS} was dropped.",
                    f"une arme au-delà des {MOST_WEAPONS} premières est écartée.",
                )
            )
            return
        named = {"name": label(name, self._notes)} if name else {}
        self.weapons.append({"id": self._weapon_ids.after(name), **named, **weapon})

    def fields(self) -> dict[str, Any]:
        filled = {
            "name": self.name,
            "characteristics": self.characteristics,
            "damage": self.damage,
            "skills": self.skills,
            "protection_against": self.protection_against,
            "weapons": self.weapons,
        }
        return {name: value for name, value in filled.items() if value} | {"protection": self.protection} | self.more
