"""The morale service: whether a unit holds, and rallying it."""
