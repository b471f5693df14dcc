"""The measures of a game on a real table: what the players have said, and questions for the rest."""

from collections.abc import Iterable, Sequence
from typing import Any

from escarmouche.rules.core.battle import Battle, BattleT, Measurement, TableObject, Unit, UnitT
from escarmouche.rules.core.errors import Invalid
from escarmouche.rules.core.lengths import Point, at_most
from escarmouche.rules.core.measures.facts import FOR_ONE_COMMAND, tape_of, with_facts
from escarmouche.rules.core.measures.interface import Measures, Place, Route, Sighting, Way
from escarmouche.rules.core.table import Cover, Door
from escarmouche.rules.core.tape import NOWHERE, Asks, Fact, Tape
from escarmouche.rules.core.text import Phrase, Text

WHO_IS_NEAR = Phrase(
    "question.near",
    "Who is within {distance} {unit} of {place}?",
    "Qui est à {distance} {unit} ou moins de ceci : {place} ?",
)
WHO_IS_IN_REACH = Phrase(
    "question.in_reach",
    "Who is within {distance} {unit} of {place}, with no wall or shut door between?",
    "Qui est à {distance} {unit} ou moins, sans mur ni porte fermée, de ceci : {place} ?",
)
IS_ANYBODY_NEAR = Phrase(
    "question.any_near",
    "Is any of these within {distance} {unit} of {place}: {names}?",
    "Y a-t-il à {distance} {unit} ou moins de {place} quelqu’un parmi : {names} ?",
)
WHO_IS_IN_DOORWAY = Phrase(
    "question.doorway", "Who is in the doorway of {door}?", "Qui est dans l’embrasure de {door} ?"
)
HOW_FAR = Phrase(
    "question.distance",
    "How far is it from {one} to {other}, in {unit}?",
    "Quelle distance y a-t-il entre {one} et {other}, en {unit} ?",
)


class MustAsk(Exception):
    """The rules need something that nobody has measured. Not a `RulesError`, which a rule might take for a refusal."""

    def __init__(self, asks: Asks, prompt: Text, facts: Sequence[str], among: Sequence[str], is_secret: bool) -> None:
        self.asks = asks
        self.prompt = prompt
        self.facts = facts  # the keys under which the answer will be kept
        self.among = among
        self.is_secret = is_secret


class EnteredMeasures(Measures[UnitT]):
    """A command's claims are taken on the player's word. Only what the rules must find out is asked."""

    def distance(self, one: Place, other: Place) -> float:
        prompt = HOW_FAR(one=name_of(one), other=name_of(other), unit=self.tape.unit_of_length)
        return self.ask_distance(self._distance_key(one, other), prompt)

    def look(self, looker: Place, target: Place) -> Measurement:
        cover = self.tape.facts.get(self.key("cover", looker, target), Cover.NONE)
        return Measurement(self.distance(looker, target), sight=True, cover=Cover(str(cover)))

    def with_shot(self, battle: BattleT, shooter: Unit, target: Unit, sighting: Sighting) -> BattleT:
        if sighting.distance is None:
            raise Invalid("distance", "Needed, since this game has no map: measure it.")
        facts: dict[str, Fact] = {
            self._distance_key(shooter, target): sighting.distance,
            self.key("cover", shooter, target): (sighting.cover or Cover.NONE).value,
        }
        return with_facts(battle, facts)

    def sees(self, looker: Place, target: Place) -> bool:
        return True

    def near(self, place: Place, distance: float, among: Iterable[UnitT]) -> list[UnitT]:
        return self._within("near", WHO_IS_NEAR, place, distance, among)

    def in_reach(self, place: Place, distance: float, among: Iterable[UnitT]) -> list[UnitT]:
        return self._within("in_reach", WHO_IS_IN_REACH, place, distance, among)

    def any_near(self, place: Place, distance: float, among: Iterable[UnitT]) -> bool:
        known = [(unit, self._is_known_within("near", unit, place, distance)) for unit in among]
        if any(is_near for _, is_near in known):
            return True
        unsure = [unit for unit, is_near in known if is_near is None]
        if not unsure:
            return False
        names = ", ".join(unit.name for unit in unsure)
        prompt = IS_ANYBODY_NEAR(distance=distance, unit=self.tape.unit_of_length, place=name_of(place), names=names)
        return self.ask_yes_no(self.key(f"any_near:{distance}", place, *unsure), prompt)

    def is_near(self, unit: UnitT, place: Place, distance: float) -> bool:
        return True

    def reaches(self, unit: UnitT, place: Place, distance: float) -> bool:
        return True

    def reaches_door(self, unit: UnitT, door: Door, distance: float) -> bool:
        return True

    def overlapping(self, unit: UnitT, among: Iterable[UnitT]) -> list[UnitT]:
        return []

    def contacts(self, unit: UnitT) -> list[UnitT]:
        touching = self.tape.touching(unit.id) if unit.is_standing else set()
        if not touching:
            return []
        others = (other for other in self.battle.units.values() if other.id in touching)
        return [other for other in others if other.side != unit.side and other.is_standing]

    def nearest_first(self, place: Place, among: Iterable[UnitT]) -> list[UnitT]:
        return list(among)

    def in_doorway(self, door: Door) -> UnitT | None:
        """The players would not shut a door on somebody whom they can see."""
        topic = f"doorway:{door.id}"
        units = self.battle.units.values()
        # One who was found there is still there once he has been revealed.
        suspects = [unit for unit in units if unit.is_hidden or self.tape.facts.get(self.key(topic, unit))]
        found = self.ask_units(topic, WHO_IS_IN_DOORWAY(door=door.title), suspects)
        return found[0] if found else None

    def route(self, unit: UnitT, path: Sequence[Point]) -> Route:
        _check_no_path(path)
        return Route(NOWHERE, (), 0.0, 0.0, in_contact=())

    def route_of(self, unit: UnitT, way: Way) -> Route:
        _check_no_path(way.path)
        length = way.distance or 0.0
        difficult = way.difficult_distance or 0.0
        if not at_most(difficult, length):
            raise Invalid("difficult_distance", "It is part of `distance`, and cannot be longer.")
        check_are_enemies(self.battle, unit, way.in_contact)
        cost = length + difficult * (self.battle.difficult_cost - 1)
        return Route(NOWHERE, (), length, cost, way.in_contact)

    def position_of(self, place: Place) -> None:
        return None

    def check_place(self, unit: UnitT) -> None:
        return

    def check_on_table(self, point: Point, field: str) -> None:
        return

    # What follows is for a game's own entered measures. Rules do not see it.

    @property
    def tape(self) -> Tape:
        return tape_of(self.battle)

    def key(self, topic: str, *places: Place) -> str:
        """Names a fact. It holds until one of the units in it moves."""
        return " ".join([topic, *[self._word_for(place) for place in places]])

    def ask_units(self, key: str, prompt: Text, among: Iterable[UnitT], about: Iterable[Place] = ()) -> list[UnitT]:
        """Asks only about those of `among` for whom it is not yet known."""
        keyed = [(self.key(key, unit), unit) for unit in among]
        unknown = {fact: unit for fact, unit in keyed if fact not in self.tape.facts}
        if unknown and self.tape.may_ask:
            names = [unit.id for unit in unknown.values()]
            raise MustAsk(Asks.UNITS, prompt, list(unknown), names, self._is_secret(unknown, about))
        return [unit for fact, unit in keyed if self.tape.facts.get(fact)]

    def ask_yes_no(self, key: str, prompt: Text, about: Iterable[Place] = ()) -> bool:
        return bool(self._ask(Asks.YES_NO, key, prompt, about))

    def ask_distance(self, key: str, prompt: Text, about: Iterable[Place] = ()) -> float:
        return float(self._ask(Asks.DISTANCE, key, prompt, about))

    def _ask(self, asks: Asks, key: str, prompt: Text, about: Iterable[Place]) -> Fact:
        if key not in self.tape.facts and self.tape.may_ask:
            raise MustAsk(asks, prompt, [key], (), self._is_secret([key], about))
        return self.tape.facts.get(key, 0.0)

    def _is_secret(self, keys: Iterable[str], about: Iterable[Place]) -> bool:
        """Whether a question would betray a hidden unit: one in its keys, or one of the others that it is `about`."""
        words = {word for key in keys for word in key.split()}
        in_keys = [unit for unit in self.battle.units.values() if self.tape.whereabouts(unit.id) in words]
        return any(isinstance(place, Unit) and place.is_hidden for place in [*in_keys, *about])

    def _within(self, topic: str, phrase: Phrase, place: Place, distance: float, among: Iterable[UnitT]) -> list[UnitT]:
        known = [(unit, self._is_known_within(topic, unit, place, distance)) for unit in among]
        unsure = [unit for unit, is_within in known if is_within is None]
        prompt = phrase(distance=distance, unit=self.tape.unit_of_length, place=name_of(place))
        said = {unit.id for unit in self.ask_units(self.key(f"{topic}:{distance}", place), prompt, unsure)}
        return [unit for unit, is_within in known if is_within or unit.id in said]

    def _is_known_within(self, topic: str, unit: UnitT, place: Place, distance: float) -> bool | None:
        """None when it does not follow from what has been said."""
        if isinstance(place, Unit):
            is_touching = unit.id in self.tape.touching(place.id)
            if unit.id == place.id or (is_touching and at_most(self.battle.contact_gap, distance)):
                return True
        apart = self.tape.facts.get(self._distance_key(place, unit))
        if apart is None:
            return None
        if not at_most(float(apart), distance):
            return False
        return True if topic == "near" else None  # There may still be a wall between them.

    def _distance_key(self, one: Place, other: Place) -> str:
        return " ".join(["distance", *sorted([self._word_for(one), self._word_for(other)])])

    def _word_for(self, place: Place) -> str:
        if isinstance(place, Unit):
            return self.tape.whereabouts(place.id)
        if isinstance(place, TableObject):
            return place.id
        # A spot goes by its position if it has one, so that two goals at one spot take one question.
        known_by = place.name.worded("en") if place.position == NOWHERE else str(place.position)
        return FOR_ONE_COMMAND + known_by.replace(" ", "_")


def _check_no_path(path: Sequence[Point]) -> None:
    if path:
        raise Invalid("path", "This game has no map. Give the `distance` that you have measured.")


def name_of(place: Place) -> str | Text:
    return place.title if isinstance(place, TableObject) else place.name


def check_are_enemies(battle: Battle[Any], unit: Unit, in_contact: Iterable[str]) -> None:
    for index, name in enumerate(in_contact):
        if battle.unit(name, f"in_contact.{index}").side == unit.side:
            raise Invalid(f"in_contact.{index}", f"{name} is not an enemy.")


def contacts_in(battle: Battle[Any]) -> dict[str, tuple[str, ...]]:
    """For a view: the enemies that each unit touches."""
    measures = EnteredMeasures(battle)
    touching = {name for pair in measures.tape.contacts for name in pair}
    found = {unit.id: measures.contacts(unit) for unit in battle.units.values() if unit.id in touching}
    return {name: tuple([enemy.id for enemy in enemies]) for name, enemies in found.items() if enemies}
