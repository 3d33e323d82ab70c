"""Cards, actions, events, prompts and refusals in words, in any language with a catalog."""
