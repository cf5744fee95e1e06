"""The Python behind ./course, the tests and the book."""
