"""Views, which hold all that one seat may know, and whole games that fit a view."""
