"""A stored game at one version."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from escarmouche.play.errors import Unauthorized
from escarmouche.play.records import Receipt, Record, Setup, from_json
from escarmouche.play.seats import Seat, digest
from escarmouche.rules.core.battle import Battle, Status
from escarmouche.rules.core.ruleset import Ruleset

KEYS_REMEMBERED = 256


@dataclass(frozen=True, slots=True)
class Game:
    ruleset: Ruleset[Any]
    setup: Setup
    battle: Battle[Any]
    version: int = 0
    receipts: Mapping[str, Receipt] = field(default_factory=dict)  # by the digest of their keys, oldest first

    @classmethod
    def from_setup(cls, ruleset: Ruleset[Any], setup: Setup) -> "Game":
        return cls(ruleset, setup, from_json(setup.state, ruleset.battle_type))

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def is_finished(self) -> bool:
        return self.battle.status is Status.FINISHED

    def seat_of(self, token: str) -> Seat:
        if (seat := self.setup.seats.get(digest(token))) is None:
            raise Unauthorized("That token is not one of this game's.")
        return seat

    def seen_from(self, seat: Seat) -> Battle[Any]:
        seen: Battle[Any] = self.ruleset.seen_by(self.battle, seat.eyes)
        return seen

    def after(self, records: Sequence[Record], battle: Battle[Any]) -> "Game":
        receipts = self.receipts
        if new := {each.key: Receipt(each.version, each.fingerprint or "") for each in records if each.key}:
            kept = [item for item in receipts.items() if item[0] not in new]
            receipts = dict([*kept, *new.items()][-KEYS_REMEMBERED:])
        return replace(self, battle=battle, version=records[-1].version, receipts=receipts)
