"""Tests the knowledge on vignettes, with a simulated patient."""
