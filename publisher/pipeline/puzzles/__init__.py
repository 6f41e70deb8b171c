"""Generated, supplied and archived puzzles for a request."""
