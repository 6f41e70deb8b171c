"""Compiled code: arrays and integers only."""
