"""The games service: the catalogue, and all of a game's life that is not a unit's command."""
