"""What a publication asks for, read from YAML and validated."""
