"""Games on equal tables share one, and with it its indexes and routes, which are most of a small game's memory."""

import hashlib
import threading
from weakref import WeakValueDictionary

from msgspec import Raw
from msgspec.structs import replace

from escarmouche.play.records import FixedParts, to_json
from escarmouche.rules.core.battle import BattleT
from escarmouche.rules.core.caching import once_a_state
from escarmouche.rules.core.table import Table

_in_use: WeakValueDictionary[bytes, Table] = WeakValueDictionary()
_lock = threading.Lock()


def on_shared_table(battle: BattleT) -> BattleT:
    key = hashlib.sha256(to_json(battle.table)).digest()
    with _lock:
        return replace(battle, table=_in_use.setdefault(key, battle.table))


@once_a_state
def fixed_parts_of(table: Table) -> FixedParts:
    """The walls and areas of an edited table as JSON, kept with it so that no view encodes them again."""
    return FixedParts(Raw(to_json(table.walls)), Raw(to_json(table.areas)))
