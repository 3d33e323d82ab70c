"""The reducer: check an action, draft its effects until a decision is needed, and freeze."""
