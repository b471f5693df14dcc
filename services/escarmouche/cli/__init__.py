"""The `escarmouche` command: the only place that sees every service."""
