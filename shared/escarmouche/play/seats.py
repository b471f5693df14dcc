"""Who is at the table, and what each may do."""

import hashlib
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from escarmouche.play.errors import Forbidden
from escarmouche.rules.core.view import Eyes


class Role(StrEnum):
    REFEREE = "referee"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Seat(Struct, frozen=True):
    name: str
    role: Role
    side: str | None = None

    @property
    def is_referee(self) -> bool:
        return self.role is Role.REFEREE

    @property
    def eyes(self) -> Eyes:
        return Eyes(self.side, sees_all=self.is_referee)

    def check_plays(self) -> None:
        if self.role is Role.SPECTATOR:
            raise Forbidden("A spectator only watches.")

    def check_commands(self, side: str | None) -> None:
        """None stands for what is the referee's alone."""
        if not self.is_referee and (side is None or side != self.side):
            raise Forbidden(f"That is for the side {side}." if side else "That is for the referee.")


def first_seats(sides: Iterable[str]) -> list[Seat]:
    players = [Seat(side, Role.PLAYER, side) for side in sides]
    return [Seat("referee", Role.REFEREE), Seat("spectator", Role.SPECTATOR), *players]


def digest(secret: str) -> str:
    """What is stored in place of a token or a key."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]
