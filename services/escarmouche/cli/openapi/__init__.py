"""Generating `openapi.yaml` from the services' routes."""
