"""Load for a server of your own: locust -f clients/locust/locustfile.py --host http://127.0.0.1:8000

Name `Roller` or `Player` after the flags for one kind of user. Making games uses ESCARMOUCHE_API_KEY if it is set.
"""

import os
import random
import uuid
from typing import Any

from locust import FastHttpUser, task

ATTACK = {
    "attacker": {"characteristics": {"dexterity": 9}, "skills": {"gun_combat.slug": 1}},
    "weapon": {"skill": "gun_combat.slug", "damage": "3D", "range": 40},
    "target": {"protection": 5},
    "distance": 20,
}


class Roller(FastHttpUser):
    """A plugin that keeps its own state."""

    @task(10)
    def attack(self) -> None:
        self.client.post("/v1/traveller/shooting/attack", json=ATTACK)

    @task(3)
    def odds(self) -> None:
        self.client.post("/v1/traveller/shooting/attack/odds", json=ATTACK | {"distance": random.randint(3, 100)})

    @task(1)
    def batch(self) -> None:
        self.client.post("/v1/traveller/shooting/attack/batch", json={"requests": [ATTACK] * 100})


class Player(FastHttpUser):
    """Plays every side of one game after another, at random."""

    game: str | None = None

    def on_start(self) -> None:
        rulesets = [each["id"] for each in self.client.get("/v1/rulesets").json()["rulesets"]]
        catalogues = {ruleset: self.client.get(f"/v1/{ruleset}").json() for ruleset in rulesets}
        self.scenarios = [(name, each["id"]) for name, listed in catalogues.items() for each in listed["scenarios"]]

    def on_stop(self) -> None:
        if self.game:
            self.client.request("DELETE", self.game, name="delete", headers=dict(self.token))
        self.game = None

    @task
    def play(self) -> None:
        if self.game is None:
            self.make_game()
        elif (offered := self.read("GET", f"{self.game}/choices", "choices", self.token)) is None:
            return
        elif not offered["choices"]:
            self.on_stop()
        else:
            choice, key = random.choice(offered["choices"]), {"Idempotency-Key": str(uuid.uuid4())}
            self.read("POST", f"{self.game}/{choice['operation']}", "command", self.token | key, choice["body"])

    def make_game(self) -> None:
        ruleset, scenario = random.choice(self.scenarios)
        key = {"X-Api-Key": os.environ.get("ESCARMOUCHE_API_KEY", "")}
        if made := self.read("POST", f"/v1/{ruleset}/games", "create", key, {"scenario": scenario}):
            self.token = {"Authorization": f"Bearer {made['tokens']['referee']}"}
            self.game = f"/v1/{ruleset}/games/{made['game']['id']}"

    def read(self, method: str, path: str, name: str, headers: dict[str, str], body: Any = None) -> Any:
        reply = self.client.request(method, path, name=name, headers=dict(headers), json=body)
        return reply.json() if reply.status_code in (200, 201) else None
