"""Anamna: a self-hosted symptom-triage server."""
