"""Every string that a reader sees, in each language."""
