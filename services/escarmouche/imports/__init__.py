"""The imports service: maps, characters and rosters from other programs."""
