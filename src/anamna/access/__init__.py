"""Who is asking: instances, clients, tokens and rate limits."""
