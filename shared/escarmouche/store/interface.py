"""What a store must do. It is what a key-value store does well: one partition a game, no scans, no transactions."""

from typing import NamedTuple, Protocol


class StoreUnavailable(Exception):
    """The store did not answer. A write may or may not have happened."""


class Item(NamedTuple):
    version: int
    data: bytes


class GameStore(Protocol):
    """Every write is durable before it returns, and every read sees all earlier writes."""

    def create(self, game_id: str, setup: bytes) -> bool:
        """False, changing nothing, if the game has a setup already."""

    def read_setup(self, game_id: str) -> bytes | None: ...

    def append(self, game_id: str, entry: Item) -> bool:
        """False, changing nothing, if that version is taken.

        A writer that has not yet seen a deletion may fill a place that `purge` has emptied. The tombstone lies beyond.
        """

    def read_entries(self, game_id: str, after: int, limit: int) -> list[Item]:
        """In order. Fewer than `limit` means that there are no more."""

    def save_snapshot(self, game_id: str, snapshot: Item) -> None: ...

    def read_snapshot(self, game_id: str, at_most: int | None = None) -> Item | None:
        """The newest, or the newest no later than a version."""

    def purge(self, game_id: str, tombstone: int) -> None:
        """Remove the setup, the snapshots and the entries before that version.

        A later entry stays: it is the first tombstone, when a second deletion has slipped into an emptied place.
        """
