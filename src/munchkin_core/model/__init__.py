"""The values that a game is made of, and the bases that cards are built on."""
