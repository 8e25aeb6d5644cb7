"""Fetches the course list from an LMS, read-only."""

LMS_NAMES = ["canvas", "moodle"]
