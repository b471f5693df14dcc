"""The book in which this game's modules declare their rules, and its house numbers."""

from msgspec import Struct

from escarmouche.rules.core.rulebook import Rulebook

BOOK = Rulebook("traveller")


class Options(Struct, frozen=True, kw_only=True):
    """Every number that is ours and not the book's."""

    base_diameter: float = 1.0
    door_reach: float = 1.5
    vehicle_reach: float = 2.0
    unarmed_dice: int = 1
    voice_range: float = 30.0
    leadership_rounds: int = 1
    first_aid_reach: float = 2.0
    first_aid_rounds: int = 10
    first_aid_difficulty: int = 8
    first_aid_minimum: int = 1
    ortillery_difficulty: int = 8
    ortillery_delay: int = 1
    ortillery_scatter_dice: int = 1
