"""The values that a game is made of, and the base classes that cards are built on."""
