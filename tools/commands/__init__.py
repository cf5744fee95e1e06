"""One module for each command of ./course, with `describe(parser)` and `main(arguments)`."""
