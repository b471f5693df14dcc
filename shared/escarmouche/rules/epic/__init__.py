"""Epic Escarmouches: Epic Space Marine at skirmish scale."""
