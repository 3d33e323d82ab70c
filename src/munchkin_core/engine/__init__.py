"""The reducer: check an action, apply it to a draft until a player must decide, and freeze."""
