"""Exercises and mutants: small differences from a lesson. docs/exercises.md describes them."""
