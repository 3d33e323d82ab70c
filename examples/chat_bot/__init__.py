"""A Munchkin chat bot, with a console transport."""
