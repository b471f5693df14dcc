"""Weapon traits. Each is one field of `Traits`, from which the schemas, the imports and the rules all read."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, get_args

from msgspec import Struct

from escarmouche.rules.core.dice.rolls import Modifier, modifier
from escarmouche.rules.core.errors import Refused
from escarmouche.rules.core.limits import ATTACKS_A_MODEL
from escarmouche.rules.core.rulebook import Rule
from escarmouche.rules.core.shapes import Between, Distance, Limit
from escarmouche.rules.core.text import Words
from escarmouche.rules.traveller.rulebook import BOOK
from escarmouche.rules.traveller.shapes import Count, Score

TRAITS = BOOK.reported(
    "traits",
    "AP X ignores up to X protection. Auto X fires a burst (+X damage, X rounds) or full auto (X attacks, 3X rounds, "
    "targets within 6 m of each other), without aim or scope. Blast X rolls a hit's damage against all within X m, "
    "and cannot be dodged. Bulky and very bulky weapons give STR DM − 1 below STR 9 and STR DM − 2 below STR 12. Stun "
    "harms only END; the excess is rounds of helplessness. A weapon needs the rounds that it fires.",
    "PA X ignore jusqu’à X points de protection. Auto X tire en rafale (+X dégâts, X munitions) ou en automatique "
    "(X attaques, 3X munitions, cibles à 6 m au plus les unes des autres), sans visée ni lunette. Explosion X inflige "
    "les dégâts à tous dans un rayon de X m, sans esquive. Une arme encombrante donne MD de FOR − 1 sous FOR 9, très "
    "encombrante MD de FOR − 2 sous FOR 12. Étourdissant ne touche que l’END ; l’excédent compte en rounds "
    "d’incapacité. Une arme doit contenir les munitions qu’elle tire.",
)
LASER_SIGHT = BOOK.reported(
    "traits.laser_sight",
    "A laser sight gives +1 to an aimed shot.",
    "Un viseur laser donne +1 à un tir visé.",
)
ONE_USE = BOOK.reported(
    "traits.one_use",
    "Each shot or throw uses up one of a one-use weapon's `quantity`. It cannot be reloaded.",
    "Chaque tir ou lancer consomme un exemplaire (`quantity`) d’une arme à usage unique. Elle ne se recharge pas.",
)
LO_PEN = BOOK.reported(
    "traits.lo_pen",
    "Against a weapon with Lo-Pen X, protection counts X times.",
    "Contre une arme à faible pénétration X, la protection compte X fois.",
)
SMASHER = BOOK.reported("traits.smasher", "A smasher cannot be parried.", "Une arme fracassante ne se pare pas.")
DANGEROUS = BOOK.reported(
    "traits.dangerous",
    "A dangerous weapon deals its damage to its wielder at an Effect of −5 or worse, and a very dangerous one at −3.",
    "Une arme dangereuse inflige ses dégâts à son porteur avec un Effet de −5 ou pire ; très dangereuse, dès −3.",
)
SMART = BOOK.reported(
    "traits.smart",
    "A smart weapon adds its `tech_level` less the target's: at least +1, and at most +6.",
    "Une arme intelligente ajoute son `tech_level` moins celui de la cible : au moins +1, au plus +6.",
)
BOOK.reading(
    "traits.smart.unknown",
    "If either tech level is not given, a smart weapon adds +1.",
    "S’il manque l’un des deux niveaux technologiques, une arme intelligente ajoute +1.",
)
ZERO_G = BOOK.reported(
    "traits.zero_g",
    "In `zero_gravity`, an attack with a weapon that is not Zero-G needs a check of Athletics (dexterity).",
    "En apesanteur (`zero_gravity`), attaquer avec une arme qui n’est pas Zéro-G exige un test d’Athlétisme "
    "(dextérité).",
)
BOOK.reading(
    "traits.zero_g.failure",
    "That check is made with DEX against 8, before each attack, melee included. If it fails, the attack misses.",
    "Ce test se fait avec la DEX contre 8, avant chaque attaque, mêlée comprise. S’il échoue, l’attaque manque.",
)
SMOKE = BOOK.house(
    "smoke",
    "A weapon with Smoke harms nobody: its blast leaves a cloud, as the referee also may, for `smoke_rounds` rounds "
    "after this one. A shot into, out of or through smoke takes `smoke_penalty`, once.",
    "Une arme fumigène ne blesse personne : son explosion laisse un nuage, comme l’arbitre peut en poser, pendant "
    "`smoke_rounds` rounds après celui-ci. Un tir qui entre dans la fumée, en sort ou la traverse subit "
    "`smoke_penalty`, une seule fois.",
)

PIERCING = BOOK.phrase("label.ap", "Armour piercing", "Perforant")
BULK = BOOK.phrase("label.bulky", "Bulky weapon", "Arme encombrante")
RED_DOT = BOOK.phrase("label.laser_sight", "Laser sight", "Viseur laser")
BLUNTED = BOOK.phrase("label.lo_pen", "Low penetration", "Faible pénétration")
GUIDED = BOOK.phrase("label.smart", "Smart weapon", "Arme intelligente")

ATTACK_LIMIT = Limit(ATTACKS_A_MODEL, "attacks a model")


class Handling(NamedTuple):
    """How a weapon is used in one attack."""

    strength_dm: int
    aimed: bool
    tech_lead: int = 0  # the weapon's tech level less the target's


@dataclass(frozen=True, eq=False)
class Trait:
    """What a field of `Traits` is called and what it does. Any of its effects may be left out."""

    name: str  # as sheets write it; imports ignore case, spaces and signs
    rule: Rule
    aliases: tuple[str, ...] = ()
    example: int | None = None  # a rating to show in messages, if it takes one
    on_attack: Callable[["Traits", Handling], list[Modifier]] | None = None  # DMs to the attack
    on_protection: Callable[["Traits", int], list[Modifier]] | None = None  # DMs to damage, given the protection
    forbids: Mapping[str, Words] | None = None  # reactions, each with the reason
    backfires_at: int | None = None  # an Effect this low deals the weapon's damage to its wielder
    aimed_sight: float = 0  # metres at which an aimed shot still sees its target clearly
    in_place_of_wounds: Callable[[Any, int], Any] | None = None  # the target's `Health` after so much damage


def _pierce(traits: "Traits", protection: int) -> list[Modifier]:
    return [modifier(TRAITS, min(traits.ap, protection), PIERCING())]


def _bulky(traits: "Traits", handling: Handling) -> list[Modifier]:
    return [] if traits.very_bulky else _short_of_strength(handling, needed=1)


def _very_bulky(traits: "Traits", handling: Handling) -> list[Modifier]:
    return _short_of_strength(handling, needed=2)


def _short_of_strength(handling: Handling, needed: int) -> list[Modifier]:
    if handling.strength_dm >= needed:
        return []
    return [modifier(TRAITS, handling.strength_dm - needed, BULK())]


def _laser_sight(traits: "Traits", handling: Handling) -> list[Modifier]:
    return [modifier(LASER_SIGHT, 1, RED_DOT())] if handling.aimed else []


def _lo_pen(traits: "Traits", protection: int) -> list[Modifier]:
    return [modifier(LO_PEN, -protection * (traits.lo_pen - 1), BLUNTED())]


def _smart(traits: "Traits", handling: Handling) -> list[Modifier]:
    return [modifier(SMART, min(6, max(1, handling.tech_lead)), GUIDED())]


def _stun(health: Any, damage: int) -> Any:
    return health.stunned(damage)


NO_PARRY = {"parry": Words("This weapon cannot be parried.", "Cette arme ne se pare pas.")}
NO_DODGE = {"dodge": Words("A blast cannot be dodged.", "Une explosion ne s’esquive pas.")}


# Some traits also switch on a whole rule, which reads their field: `auto` in `shooting/attack_roll.py`, `blast` and
# `smoke` in `combat/blasts.py`, `one_use` in `units/weapons.py` and `zero_g` in `combat/strikes.py`.
class Traits(Struct, frozen=True, kw_only=True, cache_hash=True):
    ap: Annotated[Count, "Protection ignored.", Trait("AP", TRAITS, example=2, on_protection=_pierce)] = 0
    auto: Annotated[int, ATTACK_LIMIT, "Allows `burst` and `full_auto`.", Trait("Auto", TRAITS, example=3)] = 0
    blast: Annotated[Distance, "Radius in metres.", Trait("Blast", TRAITS, example=6, forbids=NO_DODGE)] = 0
    bulky: Annotated[bool, Trait("Bulky", TRAITS, on_attack=_bulky)] = False
    very_bulky: Annotated[bool, Trait("Very Bulky", TRAITS, on_attack=_very_bulky)] = False
    scope: Annotated[bool, Trait("Scope", TRAITS, aimed_sight=math.inf)] = False
    stun: Annotated[bool, Trait("Stun", TRAITS, in_place_of_wounds=_stun)] = False
    laser_sight: Annotated[bool, Trait("Laser Sight", LASER_SIGHT, on_attack=_laser_sight)] = False
    one_use: Annotated[bool, Trait("One Use", ONE_USE, aliases=("One Shot",))] = False
    lo_pen: Annotated[Score, "Multiplies protection.", Trait("Lo-Pen", LO_PEN, example=2, on_protection=_lo_pen)] = 0
    smasher: Annotated[bool, Trait("Smasher", SMASHER, forbids=NO_PARRY)] = False
    dangerous: Annotated[bool, Trait("Dangerous", DANGEROUS, backfires_at=-5)] = False
    very_dangerous: Annotated[bool, Trait("Very Dangerous", DANGEROUS, backfires_at=-3)] = False
    smart: Annotated[bool, Trait("Smart", SMART, on_attack=_smart)] = False
    zero_g: Annotated[bool, Trait("Zero-G", ZERO_G)] = False
    smoke: Annotated[bool, "Its `blast` is a cloud of smoke, and harms nobody.", Trait("Smoke", SMOKE)] = False

    def attack_modifiers(self, handling: Handling) -> list[Modifier]:
        return [dm for trait in _traits_in(self) if trait.on_attack for dm in trait.on_attack(self, handling)]

    def protection_modifiers(self, protection: int) -> list[Modifier]:
        """Each trait meets the protection that the earlier ones left."""
        modifiers: list[Modifier] = []
        for trait in _traits_in(self):
            if trait.on_protection:
                modifiers += trait.on_protection(self, protection - sum([each.value for each in modifiers]))
        return modifiers

    @property
    def aimed_sight(self) -> float:
        return max([trait.aimed_sight for trait in _traits_in(self)], default=0)

    @property
    def in_place_of_wounds(self) -> Callable[[Any, int], Any] | None:
        for trait in _traits_in(self):
            if trait.in_place_of_wounds:
                return trait.in_place_of_wounds
        return None

    @property
    def may_backfire(self) -> bool:
        return any(trait.backfires_at is not None for trait in _traits_in(self))

    def objection(self, reaction: str) -> Refused | None:
        for trait in _traits_in(self):
            if trait.forbids and reaction in trait.forbids:
                reason = trait.forbids[reaction]
                return Refused(trait.rule, reason.en, reason.fr)
        return None

    def backfires(self, effect: int) -> bool:
        return any(trait.backfires_at is not None and effect <= trait.backfires_at for trait in _traits_in(self))


class TraitField(NamedTuple):
    name: str
    trait: Trait
    type: type
    most: float | None  # None if it takes no rating


def _trait_field(name: str, annotation: Any) -> TraitField:
    kind, *marks = get_args(annotation)
    (trait,) = [mark for mark in marks if isinstance(mark, Trait)]
    most = next((mark.most for mark in marks if isinstance(mark, Between | Limit)), None)
    return TraitField(name, trait, kind, most)


TRAIT_FIELDS = [_trait_field(name, annotation) for name, annotation in Traits.__annotations__.items()]


@lru_cache(maxsize=256)
def _traits_in(traits: Traits) -> tuple[Trait, ...]:
    return tuple([field.trait for field in TRAIT_FIELDS if getattr(traits, field.name)])
