"""The table."""

from escarmouche.rules.core.table import Table
from escarmouche.schemas.derive import schema_of

TableSchema = schema_of(Table)
