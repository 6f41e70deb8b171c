"""Suppose one of two options, follow what it forces, and reach a contradiction.

Each placement in a chain owns one bit. Every removal is blamed on the set of placements that it
depends on, so a contradiction's length is the size of its set. `chain` is a spare state, in which
the supposition is played out.
"""

from publisher.puzzle.kernels.bits import at_most_one, count_bits, lowest_bit
from publisher.puzzle.kernels.board import Board, candidate_of
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.patterns import find_pattern
from publisher.puzzle.kernels.state import (
    MOST_LINKS,
    SETTLED,
    SHADOW,
    State,
    copy_state,
    place,
    remove_found,
)

SHORT_LIMIT = 5
LONG_LIMIT = 15
LONGEST_IN_MIND = 9  # People lose track of more, so new puzzles avoid such overlong chains.
MOST_PLACEMENTS = 63
NO_CANDIDATE = 0


@kernel
def two_way_choice(board: Board, state: State, candidate: int) -> int:
    """The choice that makes this candidate one of two options, or 0. Answers need no refuting."""
    cell, digit = candidate >> 4, candidate & 15
    if board.answer[cell] == digit:
        return 0
    if count_bits(state.options[cell]) == 2:
        return cell
    places = board.block[cell] + digit
    return places if count_bits(state.options[places]) == 2 else 0


@kernel
def refute(board: Board, state: State, chain: State, candidate: int, limit: int) -> int:
    """The length of a chain that refutes the candidate, or 0. Only long ones use shadows."""
    choice = two_way_choice(board, state, candidate)
    if not choice:
        return 0
    copy_state(board, state, chain)
    chain.link_count = placements = 0
    cause = 0
    while placements < MOST_PLACEMENTS and chain.link_count < MOST_LINKS:
        queued = chain.forced_end
        if candidate != NO_CANDIDATE:
            _link(chain, choice, candidate, cause | 1 << placements)
            place(board, chain, candidate)
            placements += 1
        elif limit <= SHORT_LIMIT or not _cast_shadow(board, state, chain, limit):
            break
        length = _shortest_clash(board, state, chain, queued)
        if length <= limit:
            return length
        _sort_forced(board, chain, queued)
        candidate = NO_CANDIDATE
        while candidate == NO_CANDIDATE and chain.forced_start < chain.forced_end:
            choice = chain.forced[chain.forced_start]
            chain.forced_start += 1
            options = chain.options[choice]
            if options and options != SETTLED:
                cause = _blame(board, state, chain, choice)
                # Whatever followed from a longer placement would be past the limit too.
                if count_bits(cause) < limit:
                    candidate = candidate_of(board, choice, lowest_bit(options))
    return 0


@kernel
def _link(chain: State, choice: int, candidate: int, cause: int) -> None:
    chain.link_choice[chain.link_count] = choice
    chain.link_candidate[chain.link_count] = candidate
    chain.link_cause[chain.link_count] = chain.cause = cause
    chain.link_count += 1


@kernel
def _blame(board: Board, state: State, chain: State, choice: int) -> int:
    """The placements that took options from this choice."""
    lost = state.options[choice] & ~chain.options[choice]
    cause = 0
    while lost:
        cause |= chain.removed_by[candidate_of(board, choice, lowest_bit(lost))]
        lost &= lost - 1
    return cause


@kernel
def _cast_shadow(board: Board, state: State, chain: State, limit: int) -> bool:
    choice = find_pattern(board, chain, SHADOW, 0)
    while choice:
        cause = _blame(board, state, chain, choice)
        if count_bits(cause) <= limit:
            _link(chain, choice, NO_CANDIDATE, cause)
            remove_found(board, chain)
            return True
        choice = find_pattern(board, chain, SHADOW, choice + 1)
    return False


@kernel
def _shortest_clash(board: Board, state: State, chain: State, queued: int) -> int:
    shortest = MOST_PLACEMENTS + 1
    for index in range(queued, chain.forced_end):
        choice = chain.forced[index]
        if chain.options[choice] == 0:
            cause = _blame(board, state, chain, choice)
            if count_bits(cause) < shortest:
                shortest, chain.clash, chain.clash_cause = count_bits(cause), choice, cause
    return shortest


@kernel
def _sort_forced(board: Board, chain: State, queued: int) -> None:
    """Put the newly forced choices in reading order, and drop those that are past forcing."""
    end = queued
    for index in range(queued, chain.forced_end):
        choice = chain.forced[index]
        options = chain.options[choice]
        if options and at_most_one(options):
            key = candidate_of(board, choice, lowest_bit(options)) << 16 | choice
            slot = end - queued
            while slot and chain.found[slot - 1] > key:
                chain.found[slot] = chain.found[slot - 1]
                slot -= 1
            chain.found[slot] = key
            end += 1
    for index in range(queued, end):
        chain.forced[index] = chain.found[index - queued] & 0xFFFF
    chain.forced_end = end
