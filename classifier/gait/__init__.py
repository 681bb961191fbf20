"""Gait measures and grades from phone recordings."""
