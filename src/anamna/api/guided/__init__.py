"""The guided question-and-answer API."""

PREFIX = "/api/v1"
