"""The server, held to `openapi.yaml` and to the API's guide. Every test is derived from the declared routes."""
