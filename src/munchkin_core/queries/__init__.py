"""Read-only questions about a game. Nothing here changes it, or refuses an action."""
