"""Differential, next question, triage and explanation: NumPy, no text, no I/O."""
