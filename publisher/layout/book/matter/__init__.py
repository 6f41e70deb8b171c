"""A book's other pages: titles, contents, rules and lessons."""
