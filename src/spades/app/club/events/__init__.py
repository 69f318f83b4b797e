"""Duplicate events: every table plays the same boards."""
