"""The costliest rosters and files of actors that fit in a body, each in a process of its own."""

import json
import multiprocessing
import resource
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.function import Function
from benchmarks.results import Line
from escarmouche.imports.actors.limits import ENTRIES_AN_ITEM, MOST_ENTRIES
from escarmouche.imports.document import MOST_VALUES
from escarmouche.imports.rosters.grid import MOST_CHARACTERS, MOST_LINES, MOST_ROWS
from escarmouche.rules.core import limits
from escarmouche.web import limits as web_limits

SECONDS, SECONDS_PAST_A_LIMIT, MEGABYTES = 3, 1, 256
ROOM = web_limits.BODY_BYTES - 1_000
PILED_ACCENTS = "\u0301" * 490 + "\u0316" * 490  # in the order that normalising must reverse
LIGATURE = "\ufdfa"  # eighteen letters once normalised


def _roster(header: str, row: str, rows: int = MOST_ROWS - 2) -> str:
    return f"{header}\n" + f"{row}\n" * min(rows, (MOST_CHARACTERS - 1_000) // (len(row) + 1))


def _tables() -> str:
    known = "name;count;STR;DEX;END;INT;EDU;SOC;psi;skills;armour;move;hits;comms;weapon;skill;damage;range;ammo"
    headers = [
        ";".join([known, *(f"characteristics {table} {column}" for column in range(18))])
        for table in range(MOST_ROWS // 2)
    ]
    return "".join(f"{header}\nAva;0;7\n" for header in headers)


def _pack(items: list[Any], actors: int = limits.UNITS, more: Any = (), system: str = "STR") -> str:
    actor = {"type": "traveller", "system": {"characteristics": {system: {"value": 7}}, **dict(more)}, "items": items}
    return json.dumps([actor] * actors, ensure_ascii=False, separators=(",", ":"))


def _item(kind: str, name: str = "Pistol", **details: Any) -> dict[str, Any]:
    return {"type": kind, "name": name, "system": details}


def _fullest_pack(item: dict[str, Any], system: str = "STR") -> str:
    return _pack([item] * (MOST_ENTRIES // ENTRIES_AN_ITEM // limits.UNITS), system=system)


def _most_skills() -> dict[str, Any]:
    return {f"é{index}": {"trained": 1, "value": -1, "bonus": 1} for index in range(MOST_ENTRIES // limits.UNITS)}


def _widest() -> dict[str, Any]:
    return {f"{index:x}": 0 for index in range(MOST_VALUES - 100)}


# By the status that each must get.
FILES: dict[tuple[str, int], dict[str, Callable[[], str]]] = {
    ("roster", 200): {
        "4 million empty lines under a list": lambda: "profile\nofficer" + "\n" * ROOM,
        "comments of 100 cells": lambda: _roster("profile\nofficer", "# é" + ";é" * 99, MOST_LINES),
        "rows of skills": lambda: _roster("name;count;skills\nAva;1;a1", "Bo;0;" + "é1," * 166),
        "rows of accents": lambda: _roster("name;count;notes\nAva;1", f"Bo;0;{PILED_ACCENTS}"),
        "rows of ligatures": lambda: _roster("name;count;STR\nAva;1;7", f"{LIGATURE * 4};0;7" + ";" * 97),
        "500 tables": lambda: _tables().replace("Ava;0", "Ava;1", 1),
    },
    ("roster", 422): {
        "4 million empty lines": lambda: "\n" * ROOM + " ",
        "500 tables with no unit": lambda: _tables(),
    },
    ("roster", 413): {
        "100 cells of ligatures a row": lambda: _roster("name", ";".join([LIGATURE * 4] * 100)),
        "4 million empty lines in a list": lambda: "profile" + "\n" * ROOM + "officer",
        "2 million Windows line ends": lambda: "profile" + "\r\n" * (ROOM // 2) + "officer",
        "too many units in the last row": lambda: _roster("name;count;skills", "Bo;0;" + "é1," * 166) + "Ava;401;a1",
        "a row of 4 million cells": lambda: "profile\n" + ";" * ROOM + "officer",
    },
    ("actor", 200): {
        "mgt2e skills": lambda: _pack([], more={"skills": _most_skills()}),
        "mgt2e weapons": lambda: _fullest_pack(
            _item("weapon", weapon={"damage": "1d3", "skill": "guncombat", "traits": "é;" * 13})
        ),
        "twodsix weapons": lambda: _fullest_pack(
            _item("weapon", damage="1d3", rangeBand="rifle", features="é;" * 13), "strength"
        ),
        "armour against every damage type": lambda: _fullest_pack(
            _item("armour", status="equipped", armour={"otherProtection": 1, "otherTypes": "é " * 60})
        ),
        "names of accents": lambda: _pack([_item("weapon", PILED_ACCENTS, weapon={"damage": 1})] * 5),
        "names of ligatures": lambda: _fullest_pack(_item("skills", LIGATURE * 200, value=1), "strength"),
        "the widest item": lambda: _pack([_item("weapon") | _widest()], 1),
        "the most members": lambda: _pack([], 1, {"characteristics": _widest() | {"STR": {}}}),
    },
    ("actor", 413): {
        "the most items": lambda: _pack([{}] * (MOST_VALUES - 100), 1),
        "the most skills": lambda: _pack([], 1, {"skills": _widest()}),
        "the most documents": lambda: "{}" * MOST_VALUES,
        "nested lists": lambda: ("[" * 100 + "]" * 100) * (ROOM // 200),
    },
}


def _measure(kind: str, status: int, name: str, folder: Path) -> tuple[float, float]:
    """Seconds of CPU, and the process's peak in megabytes."""
    file = FILES[kind, status][name]().encode()
    request = Function(folder).prepared(f"/v1/traveller/imports/{kind}", file, also=status)
    start = time.process_time()
    reply = request()
    seconds = time.process_time() - start
    if json.loads(reply).get("status", 200) != status:
        raise RuntimeError(f"{name}: expected {status}")
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def files(folder: Path) -> Iterator[Line]:
    peaks = []
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver"), max_tasks_per_child=1) as pool:
        for (kind, status), named in FILES.items():
            for name in named:
                seconds, megabytes = pool.submit(_measure, kind, status, name, folder).result()
                peaks.append((megabytes, name))
                most = SECONDS_PAST_A_LIMIT if status == 413 else SECONDS
                yield Line(f"Files ({kind}, {status}): CPU for {name}", seconds, most, "s", 1)
    megabytes, name = max(peaks)
    yield Line(f"Files: the highest peak of memory is for {name}", megabytes, MEGABYTES, "MB", 1)
