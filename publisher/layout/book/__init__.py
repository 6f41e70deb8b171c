"""A book, from its title page to its answer key."""
