"""The conversational API, over HTTP, NDJSON and WebSocket."""

PREFIX = "/api/ct/v2"
