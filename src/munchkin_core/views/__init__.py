"""What one seat may know, and whole games that fit such a view."""
