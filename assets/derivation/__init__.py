"""Turns packaged public data into the course's assets, one module for each subject."""
