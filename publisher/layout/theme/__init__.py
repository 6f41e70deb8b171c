"""The looks, as data files, and the ornaments that they name."""
