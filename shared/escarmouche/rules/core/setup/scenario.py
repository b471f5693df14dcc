"""A scenario, read from a file whose texts may be in both languages."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.setup.units import overlay
from escarmouche.rules.core.text import LANGUAGES, Language, Words

TEXTS = ("name", "briefing", "label")  # the members that a file may write in both languages


class Scenario(NamedTuple):
    name: Words
    game: Fields  # the creation body that it stands for

    @classmethod
    def from_file(cls, file: Fields) -> "Scenario":
        scenario = _ScenarioFile(words_of(file["name"]), in_language(file["game"], "en"))
        scenario.file = file
        return scenario

    @property
    def briefing(self) -> Words | None:
        return None

    def game_in(self, language: Language) -> Fields:
        return self.game


class _ScenarioFile(Scenario):
    """One that keeps its file. That is no third field of `Scenario`, since released callers unpack it as a pair."""

    file: Fields

    @property
    def briefing(self) -> Words | None:
        return words_of(self.file["briefing"]) if "briefing" in self.file else None

    def game_in(self, language: Language) -> Fields:
        game: Fields = self.game if language == "en" else in_language(self.file["game"], language)
        return game


def words_of(text: str | Mapping[str, str]) -> Words:
    """A text in one language serves for both."""
    if isinstance(text, str):
        return Words(text, text)
    return Words(text.get("en", text.get("fr", "")), text.get("fr", text.get("en", "")))


def in_language(value: Any, language: Language) -> Any:
    """A copy of a file's content, where each of `TEXTS` written `{en: …, fr: …}` is one text."""
    if isinstance(value, list):
        return [in_language(item, language) for item in value]
    if not isinstance(value, Mapping):
        return value
    return {key: _member_in(key, member, language) for key, member in value.items()}


def _member_in(key: str, member: Any, language: Language) -> Any:
    if key in TEXTS and isinstance(member, Mapping) and member and member.keys() <= set(LANGUAGES):
        return words_of(member).worded(language)
    if key == "meta":  # It is the writer's own JSON, and stays untouched.
        return member
    return in_language(member, language)


def with_changes(game: Fields, changes: Fields) -> Fields:
    """A scenario's game under a later version's changes. Each of their `sides` changes the side that has its id."""
    changed = {side["id"]: side for side in changes.get("sides", ())}
    sides = [overlay(side, changed.get(side["id"], {})) for side in game["sides"]]
    return overlay(game, {**changes, "sides": sides})
