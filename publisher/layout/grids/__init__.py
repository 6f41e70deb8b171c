"""A puzzle's grid: its edges, digits, level marks and step figures."""
