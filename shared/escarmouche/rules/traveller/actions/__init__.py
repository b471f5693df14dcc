"""The routes under `actions/`, a file each. Those that only the referee may use are in `rulings/`."""
