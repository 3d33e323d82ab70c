"""A Munchkin table for browsers: FastAPI, WebSockets and SQLite around the engine."""
