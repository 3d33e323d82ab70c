"""The terminal frontend of ``munchkin play``. It uses only public names, and works with any set."""
