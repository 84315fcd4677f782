"""Measures speed and endurance. docs/performance.md gives the method."""
