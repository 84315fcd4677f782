"""The server: wire models and thin adapters over `services`."""
