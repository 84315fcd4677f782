"""Anamna: a self-hosted symptom-triage server."""

__version__ = "0.1.0"
