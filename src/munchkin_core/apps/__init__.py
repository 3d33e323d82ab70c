"""The programs on top of the library: the command line, the terminal game, and HTML."""
