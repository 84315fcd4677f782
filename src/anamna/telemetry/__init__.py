"""Logs, metrics and traces. Each holds only ids, counts and names from the code: nothing a caller wrote."""
