"""However a file is damaged, the answer is a clear refusal or something that a game accepts."""

import copy
import json
import math
import random

import pytest

from tests.imports.files import FULL_MAP, FULL_MGT2E, FULL_SCENE, FULL_TWODSIX, ROSTERS, accepted, csv_of, send

ROUNDS = 150
ODD_VALUES = [
    None, True, False, [], {}, [None], [[]], [1, 2], {"value": {}},
    0, -1, 0.5, 2, 4, 21, 1e-9, 1e-320, 99_999, 1e9, -1e9, 1e308, 10**400, math.nan, math.inf,
    "", " ", "7", "-0", "1e999", "٣", "²", "@a.b", "\ud800", "\0", "é" * 5_000, "9" * 5_000, "9999d6", "30DD+999",
    "creature", "animal", "npc", "weapon", "skills", "mi", "mm", "0.0001/1", "blast 0, auto 0, ap 99999", "a.b.c", ".",
]  # fmt: skip
ODD_CELLS = [
    "", "-", "/", "0", "-1", "1", "21", "400", "9" * 30, "1e9", "1e999", "0,5", "nan", "٣", "²", "+", "3+", "99km",
    '"', ",", ";", "\t", "\n", "=", "é" * 101, "x" * 3_000, "😀", "name", "id", "count", "profile", "oui", "hidden",
    "Total", "char", "lourd", "crew", "open", "hits", "formation", "infantry", "Gae Bolga", "31D", "Ворон 1", "a.b.c 1",
]  # fmt: skip


def slots(value):
    """Every place in a document, as a container and a key."""
    if not isinstance(value, dict | list):
        return
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        yield from slots(inner)


def mutated(document, chance, odd):
    document = copy.deepcopy(document)
    for _ in range(chance.randint(1, 3)):
        holder, key = chance.choice(list(slots(document)))
        if chance.random() < 0.2:
            del holder[key]
        elif odd is ODD_VALUES or holder is not document:
            holder[key] = copy.deepcopy(chance.choice(odd))
        if not document:
            break
    return document


def scrambled(data, chance):
    data = bytearray(data)
    at = chance.randrange(len(data) + 1)
    data[at : at + chance.choice([0, 1, 5, len(data)])] = chance.randbytes(chance.randint(0, 3))
    return bytes(data)


def check(api, ruleset, kind, write, rounds=ROUNDS):
    chance, statuses, seen = random.Random(f"{ruleset} {kind}"), set(), set()
    for _ in range(rounds):
        data = write(chance).encode()
        data = scrambled(data, chance) if chance.random() < 0.15 else data
        reply = send(api, kind, data, ruleset)
        assert reply.status_code in (200, 413, 422), (reply.text, data)
        statuses.add(reply.status_code)
        if reply.status_code == 200 and reply.text not in seen:
            seen.add(reply.text)
            accepted(api, reply.json(), ruleset)
    assert {200, 422} <= statuses


@pytest.mark.parametrize(
    ("ruleset", "kind", "file"),
    [
        ("traveller", "map", FULL_MAP),
        *[(ruleset, "scene", FULL_SCENE) for ruleset in ROSTERS],
        ("traveller", "actor", FULL_MGT2E),
        ("traveller", "actor", FULL_TWODSIX),
    ],
)
def test_a_damaged_document_is_refused_or_makes_a_game(api, ruleset, kind, file):
    check(api, ruleset, kind, lambda chance: json.dumps(mutated(file, chance, ODD_VALUES)))


@pytest.mark.parametrize("ruleset", ROSTERS)
def test_a_damaged_roster_is_refused_or_makes_a_game(api, ruleset):
    check(api, ruleset, "roster", lambda chance: csv_of(mutated(ROSTERS[ruleset], chance, ODD_CELLS)))
