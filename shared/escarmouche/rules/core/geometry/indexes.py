"""A table's indexes, built when they are first needed and kept as long as the table."""

from typing import TYPE_CHECKING

from escarmouche.rules.core.caching import once_a_state
from escarmouche.rules.core.table import Table

if TYPE_CHECKING:
    from escarmouche.rules.core.geometry.terrain import Terrain


@once_a_state
def terrain_of(table: Table) -> "Terrain":
    # Imported here because a call without a game never needs it.
    from escarmouche.rules.core.geometry.terrain import Terrain

    return Terrain(table)
