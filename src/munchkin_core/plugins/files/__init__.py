"""Sets that are given as files: TOML, which is only read, and Python, which is imported."""
