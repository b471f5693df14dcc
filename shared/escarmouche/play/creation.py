"""Making a game."""

import base64
import hmac
import secrets
from typing import Any

from msgspec import Raw, Struct

from escarmouche.play.archive import Archive
from escarmouche.play.errors import IdempotencyMismatch
from escarmouche.play.game import Game
from escarmouche.play.records import FORMAT, Setup, to_json
from escarmouche.play.seats import digest, first_seats
from escarmouche.rules.core.battle import Fields
from escarmouche.rules.core.ruleset import Ruleset
from escarmouche.rules.core.view import DiceMode


class Tokens(Struct, frozen=True):
    """Bearer tokens. They are not stored, so keep them."""

    referee: str
    spectator: str
    sides: dict[str, str]


def _derived(key: str, purpose: str, size: int) -> str:
    return base64.b32encode(hmac.digest(key.encode(), purpose.encode(), "sha256")[:size]).decode().lower()


def create(
    archive: Archive, ruleset: Ruleset[Any], body: Fields, key: str | None, fingerprint: str
) -> tuple[Game, Tokens]:
    """The id and the tokens come from the idempotency key, so a retry finds them again though none is stored."""
    origin, battle = key or secrets.token_hex(32), ruleset.set_up(body)
    seats = {_derived(origin, f"token:{seat.name}", 25): seat for seat in first_seats(battle.sides)}
    setup = Setup(
        format=FORMAT,
        id=_derived(origin, "id", 15),
        ruleset=ruleset.id,
        secret=body.get("seed") or secrets.token_hex(32),
        seeded="seed" in body,
        dice_mode=DiceMode(body.get("dice_mode", DiceMode.SERVER)),
        fingerprint=fingerprint,
        seats={digest(token): seat for token, seat in seats.items()},
        state=Raw(to_json(battle)),
    )
    game = Game(ruleset, setup, battle)
    if not archive.create(game) and archive.fingerprint_of(game.id) != fingerprint:
        raise IdempotencyMismatch
    if key:
        game = archive.load(ruleset, game.id)  # It may have been played, or deleted, since the first try.
    tokens = {seat.name: token for token, seat in seats.items()}
    return game, Tokens(tokens.pop("referee"), tokens.pop("spectator"), tokens)
