"""The movement service: how far a unit may go, and moving it."""
