"""Getting a store ready before the server listens, so that a wrong setting is told at once."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click

from escarmouche.store.dynamodb import DynamoStore
from escarmouche.store.interface import GameStore, StoreUnavailable
from escarmouche.store.sqlite import SqliteStore


class Storage(NamedTuple):
    name: str
    open: Callable[[], GameStore]  # in each worker, since a connection does not survive a fork


def sqlite(data: Path) -> Storage:
    database = data.resolve() / "games.sqlite3"
    try:
        data.mkdir(parents=True, exist_ok=True)
        SqliteStore(database).close()
    except (OSError, StoreUnavailable) as error:
        raise click.ClickException(f"Cannot keep games in {database}: {error}. Try another --data.") from error
    return Storage(str(database), partial(SqliteStore, database))


def dynamodb(create_table: bool) -> Storage:
    if not (table := os.environ.get("ESCARMOUCHE_TABLE")):
        raise click.ClickException("--store dynamodb needs the table's name in ESCARMOUCHE_TABLE.")
    name, store = f"the DynamoDB table {table}", DynamoStore(table)
    try:
        if create_table:
            store.create_table()
        store.read_setup("-")
    except (StoreUnavailable, ValueError) as error:  # boto3 refuses a malformed endpoint with a ValueError.
        hint = " --create-table makes it." if "ResourceNotFound" in str(error) else ""
        raise click.ClickException(f"Cannot keep games in {name}: {str(error).rstrip('.')}.{hint}") from error
    return Storage(name, partial(DynamoStore, table))
