"""The sets that ship with the engine. Each is a plugin like any other."""
