"""The interview for other software agents. Their SDKs are slow to import, so each loads on first use."""
