"""The record of a finished build: its files, its puzzles, and where each is printed."""
