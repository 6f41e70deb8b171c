"""The project's own random numbers (SplitMix64), so that a seed means the same everywhere."""

from typing import Annotated

import numpy as np

from publisher.puzzle.kernels.compiling import Array, kernel


class Chance:
    counter: Annotated[Array, np.uint64, ()]


_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


@kernel
def random_bits(chance: Chance) -> int:
    """63 of them."""
    chance.counter += _STEP
    mixed = (chance.counter ^ chance.counter >> np.uint64(30)) * _FIRST_MIX
    mixed = (mixed ^ mixed >> np.uint64(27)) * _SECOND_MIX
    return int(np.int64((mixed ^ mixed >> np.uint64(31)) >> np.uint64(1)))


@kernel
def below(chance: Chance, limit: int) -> int:
    return (random_bits(chance) >> 32) * limit >> 31


@kernel
def shuffle(chance: Chance, values: Array, count: int) -> None:
    for last in range(count - 1, 0, -1):
        other = below(chance, last + 1)
        values[last], values[other] = values[other], values[last]
