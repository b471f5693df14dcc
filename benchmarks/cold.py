"""A new Python process, from its first line to a function's first reply."""

import json
import logging
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from moto.server import ThreadedMotoServer
from werkzeug.test import Client
from werkzeug.wrappers import Request

from benchmarks.baselines import ATTACK
from benchmarks.crowds import crowd
from benchmarks.function import Game
from benchmarks.results import Line, side_by_side
from escarmouche.cli.gateway import Gateway
from escarmouche.play.archive import Archive
from escarmouche.store.dynamodb import DynamoStore
from escarmouche.web.settings import Settings
from infra.bundles import ENTRY_POINT
from infra.local.gateway import event_of

TABLE = "benchmark"
AWS = {
    "AWS_ACCESS_KEY_ID": "testing",
    "AWS_SECRET_ACCESS_KEY": "testing",
    "AWS_DEFAULT_REGION": "eu-west-3",
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "AWS_EC2_METADATA_DISABLED": "true",
    "ESCARMOUCHE_TABLE": TABLE,
}
FRAMEWORKS = "import flask, marshmallow"
CLIENT = f"{FRAMEWORKS}, boto3; boto3.client('dynamodb')"


def _timed(program: str) -> float:
    whole = f"import time; start = time.perf_counter()\n{program}\nprint(time.perf_counter() - start)"
    with_bytecode = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # as a bundle has it
    ran = subprocess.run(
        [sys.executable, "-c", whole], env=with_bytecode, stdout=subprocess.PIPE, text=True, check=True
    )
    return 1000 * float(ran.stdout.splitlines()[-1])


def _first_reply(path: str, body: object, headers: Mapping[str, str]) -> float:
    event = event_of(Request.from_values(path, method="POST", data=json.dumps(body), headers=headers), "$default", {})
    return _timed(f"{ENTRY_POINT.format(service='shooting')}\nassert handler({event!r}, None)['statusCode'] == 200")


def cold(_: Path) -> Iterator[Line]:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    moto = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    moto.start()
    try:
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            del os.environ[name]
        os.environ.update(AWS, AWS_ENDPOINT_URL=f"http://127.0.0.1:{moto.get_host_and_port()[1]}")
        store = DynamoStore(TABLE)
        store.create_table()
        client = Client(Gateway(Settings(Archive(store))))

        def shot() -> float:
            body = crowd("traveller", 10, 10)
            body["sides"][0]["units"][0]["initiative"] = 99
            game = Game.of(client.post("/v1/traveller/games", json=body).json)
            client.post(f"{game.path}/start", headers=game.headers)
            return _first_reply(f"{game.path}/shooting/attack", {"unit": "a0", "target": "b0"}, game.headers)

        stateless = partial(_first_reply, ATTACK.path, ATTACK.example, {})
        times = side_by_side(stateless, partial(_timed, FRAMEWORKS), shot, partial(_timed, CLIENT), rounds=21)
    finally:
        moto.stop()
    yield Line(
        "Cold start to a stateless attack, against importing Flask and marshmallow", times[0], times[1], "ms", 1.3
    )
    yield Line("Cold start to a stored shot, against those and a boto3 client", times[2], times[3], "ms", 1.3)
