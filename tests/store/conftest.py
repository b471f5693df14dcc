from tests.store.stores import moto_url, open_store, store, table  # noqa: F401
