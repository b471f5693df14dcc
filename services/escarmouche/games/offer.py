"""What this service needs to know of a ruleset."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.schemas.base import Strict


@dataclass(frozen=True, kw_only=True)
class Offer:
    ruleset: Ruleset[Any]
    new_game: type[Strict]
    edit: type[Strict]
    profile: type[Strict]
    example_game: Mapping[str, Any]  # every example of every service is played on this
    example_edit: Mapping[str, Any]

    @property
    def example_side(self) -> str:
        side: str = self.example_game["sides"][0]["id"]
        return side

    @property
    def example_unit(self) -> str:
        unit: str = self.example_game["sides"][0]["units"][0]["id"]
        return unit
