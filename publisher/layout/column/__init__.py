"""A newspaper column."""
