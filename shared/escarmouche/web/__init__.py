"""HTTP: declaring an operation, reading a request, and answering it."""
