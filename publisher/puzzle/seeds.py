"""Seeds that are the same on every machine and in every process."""

import os
from hashlib import blake2b


def seed_for(*parts: object) -> int:
    """A 63-bit seed that depends on the text of each part, and on nothing else."""
    text = ascii([str(part) for part in parts])
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) >> 1


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) >> 1
