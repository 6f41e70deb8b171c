"""The two private parts of numba that kernels rely on still do what they are there for."""

import numba
import numpy as np
import pytest

from publisher.puzzle.kernels.compiling import kernel


def test_a_kernel_is_compiled_once_for_every_kind_of_integer():
    @kernel
    def doubled(number):
        return 2 * number

    @numba.njit
    def caller(small):
        return doubled(small[0]) + doubled(3) + doubled(4)

    assert caller(np.ones(1, np.int16)) == 16
    assert doubled.signatures == [(numba.int64,)]


def test_a_kernel_has_no_reference_counts_and_so_cannot_allocate():
    @kernel
    def allocating(length):
        return np.zeros(length).sum()

    with pytest.raises(Exception, match="NRT"):
        numba.njit(lambda: allocating(3))()
