"""Marks the work that students hand in."""
