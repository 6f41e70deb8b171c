"""Which puzzle each date of a column holds, and which documents a batch has."""
