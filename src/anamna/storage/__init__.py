"""SQLite and PostgreSQL behind one interface. It keeps text and knows nothing of triage."""
