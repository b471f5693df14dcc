"""`escarmouche simulate`: bots play a scenario many times."""
