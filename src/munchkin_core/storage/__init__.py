"""Games as JSON: saves, records, and the messages between a host and its players."""
