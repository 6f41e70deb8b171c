"""Solves as the ladder says, always by the easiest step, and records the steps."""

from typing import Annotated

import numpy as np

from publisher.puzzle.kernels.bits import count_bits, lowest_bit
from publisher.puzzle.kernels.board import MOST_CELLS, Board, candidate_of
from publisher.puzzle.kernels.chains import LONG_LIMIT, NO_CANDIDATE, SHORT_LIMIT, refute
from publisher.puzzle.kernels.compiling import Array, kernel
from publisher.puzzle.kernels.patterns import find_pattern
from publisher.puzzle.kernels.state import (
    LAST_DIGIT,
    LAST_PLACE,
    SETTLED,
    SHADOW,
    SHORT_CHAIN,
    TRIPLE,
    State,
    give,
    place,
    remove,
    remove_found,
    reset,
)

MOST_STEPS = 9 * MOST_CELLS  # Every step settles a candidate.
MOST_LOGGED_LINKS = 32 * MOST_STEPS


class Log:
    """Steps count from 1; step 0 stands for the givens. A step rests on one or more links."""

    step_count: int
    technique: Annotated[Array, np.uint8, MOST_STEPS]
    span: Annotated[Array, np.uint8, MOST_STEPS]  # Places, cells or placements to keep in mind.
    ways: Annotated[Array, np.uint16, MOST_STEPS]  # Steps as easy as this one that were open.
    open_cells: Annotated[Array, np.uint16, MOST_STEPS]
    links_end: Annotated[Array, np.uint32, MOST_STEPS]
    link_count: int
    link_choice: Annotated[Array, np.uint16, MOST_LOGGED_LINKS]
    link_candidate: Annotated[Array, np.uint16, MOST_LOGGED_LINKS]  # What it places, if anything.
    counted_in: Annotated[Array, np.uint16, MOST_CELLS]  # By cell, so that each counts once.


@kernel
def walk_through(board: Board, state: State, chain: State, log: Log, hardest: int) -> bool:
    """Solve from the board's givens. False where every technique up to `hardest` stalls."""
    reset(board, state)
    # Backwards, so that the newest single, which is taken first, is near the top left.
    for index in range(board.cell_count - 1, -1, -1):
        cell = board.cells[index]
        log.counted_in[cell] = 0
        if board.given[cell]:
            give(board, state, cell)
    log.step_count = log.link_count = 0
    while state.open_cells:
        state.cause = step = log.step_count + 1
        log.open_cells[step] = state.open_cells
        technique = LAST_PLACE
        ways = _take_single(board, state, log)
        while not ways:
            technique += 1
            if technique > hardest:
                return False
            log.technique[step] = technique
            if technique < SHORT_CHAIN:
                ways = _take_pattern(board, state, log, technique)
            else:
                ways = _take_chain(board, state, chain, log, technique)
        log.ways[step], log.links_end[step], log.step_count = ways, log.link_count, step
    return True


@kernel
def _log_link(log: Log, choice: int, candidate: int) -> None:
    log.link_choice[log.link_count], log.link_candidate[log.link_count] = choice, candidate
    log.link_count += 1


@kernel
def _take_single(board: Board, state: State, log: Log) -> int:
    """Place the newest last digit or else the newest last place: the eye stays where it was."""
    step = state.cause
    taken = ways = kept = 0
    for index in range(state.forced_end):
        choice = state.forced[index]
        if state.options[choice] != SETTLED:
            state.forced[kept] = choice
            kept += 1
            cell = candidate_of(board, choice, lowest_bit(state.options[choice])) >> 4
            ways += log.counted_in[cell] != step
            log.counted_in[cell] = step
            if choice < board.length or not 0 < taken < board.length:
                taken = choice
    state.forced_end = kept
    if ways:
        candidate = candidate_of(board, taken, lowest_bit(state.options[taken]))
        log.technique[step] = LAST_DIGIT if taken < board.length else LAST_PLACE
        log.span[step] = 1
        _log_link(log, taken, candidate)
        place(board, state, candidate)
    return ways


@kernel
def _take_pattern(board: Board, state: State, log: Log, technique: int) -> int:
    """Use the pattern that rests on the fewest options."""
    taken = choice = find_pattern(board, state, technique, 0)
    ways = 0
    while choice:
        ways += 1
        if count_bits(state.options[choice]) < count_bits(state.options[taken]):
            taken = choice
        choice = find_pattern(board, state, technique, choice + 1)
    if ways:
        find_pattern(board, state, technique, taken)
        size = 1 if technique == SHADOW else 2 if technique < TRIPLE else 3
        for member in range(size):
            _log_link(log, state.basis[member], NO_CANDIDATE)
        log.span[state.cause] = count_bits(state.options[taken]) if technique == SHADOW else size
        remove_found(board, state)
    return ways


@kernel
def _take_chain(board: Board, state: State, chain: State, log: Log, technique: int) -> int:
    """Use the shortest chain, and of equals the first in reading order."""
    limit = SHORT_LIMIT if technique == SHORT_CHAIN else LONG_LIMIT
    taken = ways = shortest = 0
    for index in range(board.cell_count):
        cell = board.cells[index]
        digits = state.options[cell] & ~SETTLED
        while digits:
            candidate = cell << 4 | lowest_bit(digits)
            length = refute(board, state, chain, candidate, limit)
            if length:
                ways += 1
                if not taken or length < shortest:
                    taken, shortest = candidate, length
            digits &= digits - 1
    if ways:
        log.span[state.cause] = refute(board, state, chain, taken, limit)
        for link in range(chain.link_count):
            if chain.link_cause[link] & ~chain.clash_cause == 0:
                _log_link(log, chain.link_choice[link], chain.link_candidate[link])
        _log_link(log, chain.clash, NO_CANDIDATE)
        remove(board, state, taken)
    return ways
