"""Graded, proven Suguru puzzles, laid out for print."""
