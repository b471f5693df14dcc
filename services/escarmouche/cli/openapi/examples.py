"""Examples of what the GET routes answer, got by asking them about each ruleset's example game."""

import tempfile
import uuid
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from werkzeug.test import Client

from escarmouche.cli.gateway import OFFERS, ROUTES, Gateway
from escarmouche.play.archive import Archive
from escarmouche.store.sqlite import SqliteStore
from escarmouche.web.settings import Settings

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
LONGEST_TEXT = 200


def replies() -> dict[str, Any]:
    """By operation id. Key, seed and clock are fixed, so they are the same every time."""
    with tempfile.TemporaryDirectory() as folder:
        store = SqliteStore(Path(folder) / "examples.sqlite3")
        client = Client(Gateway(Settings(Archive(store, lambda: NOON))))
        games = {offer.ruleset.id: _started(client, offer.ruleset.id, offer.example_game) for offer in OFFERS}
        found = {}
        for _, route in ROUTES:
            if route.method == "GET" and route.media_type != "application/yaml":
                game_id, headers = games.get(route.path.split("/")[2], ("", {}))
                reply = client.get(route.path.format(game_id=game_id), headers=headers)
                found[route.operation_id] = _abridged(reply.json if reply.is_json else reply.text)
        store.close()
    return found | {"getOpenapi": "openapi: 3.0.3\n…"}


def _started(client: Client, ruleset: str, body: Any) -> tuple[str, dict[str, str]]:
    key = {"Idempotency-Key": str(uuid.uuid5(uuid.NAMESPACE_OID, ruleset))}
    made: Any = client.post(f"/v1/{ruleset}/games", json={**body, "seed": "example"}, headers=key).json
    headers = {"Authorization": f"Bearer {made['tokens']['referee']}"}
    client.post(f"/v1/{ruleset}/games/{made['game']['id']}/start", headers=headers)
    return made["game"]["id"], headers


def _abridged(value: Any, name: str = "") -> Any:
    if isinstance(value, dict):
        items = list(value.items())
        return {key: _abridged(inner, key) for key, inner in (items[:1] if name == "units" else items)}
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return [_abridged(inner) for inner in value[: 2 if name == "sides" else 1]]
    return value[:LONGEST_TEXT] + "…" if isinstance(value, str) and len(value) > LONGEST_TEXT else value
