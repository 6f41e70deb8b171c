"""Puzzle file formats, one module each."""
