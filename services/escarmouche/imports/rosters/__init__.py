"""Army lists in CSV: one row a profile."""
