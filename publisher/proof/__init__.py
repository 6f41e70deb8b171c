"""Reads finished files back, knowing nothing of how they were laid out."""
