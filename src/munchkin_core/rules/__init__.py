"""The rules of the game, a file to a chapter. They know cards only by their traits."""
