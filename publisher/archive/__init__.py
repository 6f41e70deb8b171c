"""Which puzzle each slot of each publication holds, in one SQLite file."""
