"""One field of a valid request is changed at a time. `api` fails on a 500, and on an error that stores anything."""

import json
import random
from contextlib import suppress

import msgspec

from escarmouche.rules.core.errors import TooLarge
from tests.contract.effort import EFFORT
from tests.contract.mutations import changed, found_in, mutations, untyped_mutations
from tests.contract.routes import ALL, WITH_BODY, each
from tests.contract.stages import play_on, stage
from tests.support.api import Game

TRIES = 8 * EFFORT  # for each route: so many that its schema refuses, and so many that reach the rules
MOST_NAMES = 16


def names_and_points(scene, luck):
    known = scene.game.view(next(iter(scene.game.tokens))) if scene.game else json.loads(json.dumps(scene.body))
    names = sorted(set(found_in(known, lambda key, value: key == "id" and isinstance(value, str))))
    points = list(found_in(known, lambda key, value: key in ("position", "from") and isinstance(value, list)))
    return [luck.sample(found, min(len(found), MOST_NAMES)) for found in (names, points)]


def passes(schema, body):
    with suppress(TooLarge, msgspec.DecodeError):
        return not schema.validate(msgspec.json.decode(json.dumps(body)))
    return False


def play_what_came_of(scene, reply):
    if reply.status_code == 201 and "referee" in reply.json().get("tokens", ()):
        play_on(Game(scene.api, reply.headers["Location"], reply.json()["tokens"]), commands=min(3 * EFFORT, 20))
    elif "entry" in reply.json():
        play_on(scene.game, commands=1)


@each(WITH_BODY)
def test_no_change_of_one_field_breaks_the_server(api, route):
    luck, scene, schema = random.Random(route.operation_id), stage(api, route), route.body()
    every = list(mutations(schema, scene.body, *names_and_points(scene, luck)))
    luck.shuffle(every)
    # Making and editing a game have most of the fields.
    left = dict.fromkeys((True, False), TRIES * (5 if route.path.endswith(("/games", "/edit")) else 1))
    for path, start, value in every:
        body = changed(start | {"invite": scene.body["invite"]} if route.tokenless else start, path, value)
        if not left[kind := passes(schema, body)]:
            continue
        left[kind] -= 1
        print(path, ascii(value)[:100])  # The last line names the culprit.
        reply = scene.send_json(body)
        if not kind and not route.path.endswith("/batch"):
            assert reply.status_code in (400, 413), reply.text
        if reply.is_success:
            play_what_came_of(scene, reply)
            scene.restore()
        if not any(left.values()):
            break
    assert scene.send_example().status_code != 400


def damaged(file, luck):
    with suppress(ValueError):
        every = list(untyped_mutations(json.loads(file)))
        for path, start, value in luck.sample(every, min(len(every), 5 * TRIES)):
            yield json.dumps(changed(start, path, value)).encode()
    data = file.encode()
    for _ in range(2 * TRIES):
        at = luck.randrange(len(data))
        yield data[:at] + luck.choice([b"", b"\x00", b"\xff", b'"', b"\n", b",", b"-", b"9" * 400]) + data[at + 1 :]


@each([route for route in ALL if route.file_example])
def test_a_damaged_file_is_read_or_refused(api, route):
    for file in damaged(route.file_example, random.Random(route.operation_id)):
        print(file)
        assert api.post(route.path, content=file).status_code in (200, 413, 422)
