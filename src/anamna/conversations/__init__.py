"""Stored conversations: the one turn function, and what can be read back. Transports only carry these."""
