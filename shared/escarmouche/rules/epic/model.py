"""A model's line of statistics, and the orders that it may be under."""

from enum import StrEnum

from msgspec import Struct

from escarmouche.rules.core.text import Phrase, Text
from escarmouche.rules.epic.book import BOOK


class Kind(StrEnum):
    INFANTRY = "infantry"
    LIGHT_VEHICLE = "light_vehicle"
    HEAVY_VEHICLE = "heavy_vehicle"


class Order(StrEnum):
    FIRST_FIRE = "first_fire"
    ADVANCE = "advance"
    CHARGE = "charge"
    FALL_BACK = "fall_back"


ORDER_NAMES = {
    Order.FIRST_FIRE: BOOK.phrase("order.first_fire", "First Fire", "Tir Appuyé"),
    Order.ADVANCE: BOOK.phrase("order.advance", "Advance", "Avance"),
    Order.CHARGE: BOOK.phrase("order.charge", "Charge", "Charge"),
    Order.FALL_BACK: BOOK.phrase("order.fall_back", "Fall Back", "Repli"),
}


class Model(Struct, frozen=True, kw_only=True):
    name: str | None = None
    kind: Kind = Kind.INFANTRY
    open: bool = False
    crew: int = 0
    move: float = 5
    save: int | None = None
    assault: int = 0
    attacks: int = 1
    to_hit: int = 5
    range: float = 25
    save_modifier: int = 0
    morale: int = 4

    @property
    def is_vehicle(self) -> bool:
        return self.kind is not Kind.INFANTRY

    def called(self, otherwise: Phrase, unit: str | None = None) -> str | Text:
        return self.name or unit or otherwise()
