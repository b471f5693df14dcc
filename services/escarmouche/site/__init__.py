"""The pages: the table, and the API reference."""
