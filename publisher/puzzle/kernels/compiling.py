"""How kernels are compiled and cached, and the records that they work on."""

import logging
import os
from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_type_hints

import numba
import numpy as np
from numba import types
from numba.core import event

from publisher.disk import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")
Array = Any  # numba's arrays index like numpy's, but give plain integers.

# No kernel allocates or divides by zero, so neither reference counts nor checks are wanted.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """A function that only other kernels call, and that takes every integer as 64 bits.

    Left to itself, numba compiles a copy for each width of integer and for each constant.
    """
    compiled = numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function)
    template_for = compiled.get_call_template
    compiled.get_call_template = lambda kinds, keywords: template_for(_widen(kinds), keywords)
    return cast(Function, compiled)


def _widen(kinds: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(
        types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind) for kind in kinds
    )


def entry_point(function: Function) -> Function:
    """A kernel that Python calls. Its machine code is kept for later runs."""
    folder = _cache_folder()
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        jit = numba.njit(cache=_can_write(folder), nogil=True, **_OPTIONS)
        return cast(Function, jit(function))
    finally:
        numba.config.CACHE_DIR = usual


def load(calls: dict[Any, tuple[object, ...]]) -> None:
    """Load entry points for these arguments, saying so once if they have to be compiled."""
    with event.install_listener("numba:compile", _CompileNotice()):
        for function, arguments in calls.items():
            function.compile(tuple(map(numba.typeof, arguments)))


def allocate(record: type[Record], count: int = 1) -> list[Record]:
    """Zeroed records, laid out as the class's annotations say.

    A record reaches a kernel as one pointer, and its fields lie at fixed offsets. That compiles
    and runs faster than a tuple of arrays.
    """
    return cast(list[Record], np.zeros(count, _dtype_of(record)).view(np.recarray))


def _dtype_of(record: type) -> np.dtype[np.void]:
    fields = [
        (name, np.int64) if hint is int else (name, *get_args(hint)[1:])
        for name, hint in get_type_hints(record, include_extras=True).items()
    ]
    return np.dtype(fields, align=True)


@cache
def _cache_folder() -> Path:
    """numba notices changes to an entry point's own file only, so name the folder after all."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    digest = blake2b(b"".join(path.read_bytes() for path in sources), digest_size=8).hexdigest()
    return cache_folder() / digest


def _can_write(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(folder, os.W_OK)


class _CompileNotice(event.Listener):  # type: ignore[misc]
    said = False

    def on_start(self, _: object) -> None:
        if not self.said:
            self.said = True
            folder = _cache_folder()
            outlook = (
                "This happens once."
                if _can_write(folder)
                else f"To keep it, make {folder} writable or set SUGURU_PRESS_CACHE to a folder."
            )
            logging.getLogger(__name__).warning(
                "Compiling the puzzle engine, which takes up to half a minute. %s", outlook
            )

    def on_end(self, _: object) -> None:
        """There is nothing more to say."""
