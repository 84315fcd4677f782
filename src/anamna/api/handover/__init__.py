"""A finished interview for a clinician: the summary PDF and the FHIR bundle."""
