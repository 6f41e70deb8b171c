"""A book's pages of puzzles, hints and answers."""
