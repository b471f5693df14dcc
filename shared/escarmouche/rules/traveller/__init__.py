"""Personal combat in Mongoose Traveller, second edition. Distances are metres."""
