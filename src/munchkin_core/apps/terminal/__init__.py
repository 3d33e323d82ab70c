"""The terminal frontend behind ``munchkin play``. It uses public names only, and knows no set."""
