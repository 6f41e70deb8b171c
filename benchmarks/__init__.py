"""Measurements of the installed command. Run `python -m benchmarks`."""
