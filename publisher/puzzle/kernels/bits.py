"""Sets of small numbers as bit masks."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from publisher.puzzle.kernels.compiling import kernel


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    """One processor instruction that numba has no name for."""

    def typed(context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, values: emit(builder, values[0])

    return cast(Callable[[int], int], intrinsic(typed))


count_bits = _instruction(lambda builder, mask: builder.ctpop(mask))
lowest_bit = _instruction(lambda builder, mask: builder.cttz(mask, cgutils.true_bit))

# For an index in a hot loop: it spares numba's check for one that counts from the end.
unsigned = cast(Callable[[int], int], np.uint32)


@kernel
def at_most_one(mask: int) -> bool:
    return mask & (mask - 1) == 0
