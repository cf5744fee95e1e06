"""What brings a workspace of format 1 up to date. It holds whole lessons, as they then were, and no CMakeLists.txt."""
