"""The shooting service: ranged attacks."""
