"""The two kernels that Python calls: make puzzles, and grade puzzles."""

from publisher.puzzle.kernels.board import Board, index_blocks
from publisher.puzzle.kernels.chains import LONGEST_IN_MIND
from publisher.puzzle.kernels.chance import Chance, below
from publisher.puzzle.kernels.compiling import Array, entry_point, kernel
from publisher.puzzle.kernels.givens import Dig
from publisher.puzzle.kernels.growing import Growth
from publisher.puzzle.kernels.quest import (
    ANY_PITCH,
    DUG,
    FAILED,
    FULL_PITCH,
    MISSED,
    TOO_BARE,
    Quest,
    aim,
    dig_givens,
    is_monotonous,
)
from publisher.puzzle.kernels.reshaping import reshape
from publisher.puzzle.kernels.scoring import effort, hardest_technique, longest_span, strain
from publisher.puzzle.kernels.state import LONG_CHAIN, State
from publisher.puzzle.kernels.tiling import tile
from publisher.puzzle.kernels.walkthrough import Log, walk_through

BLOCKS, GIVENS, SOLUTION = range(3)
STALLED = -1
NEVER = -1
STRAIN_SCALE = 1000
MOST_BOLDNESS = 4
FAILED_LAYOUTS_PER_CALL = 16
DIGS_PER_LAYOUT = 6  # That are too bare. One that is off level counts twice.


@entry_point
def make_puzzles(
    boards: list[Board],
    growths: list[Growth],
    digs: list[Dig],
    states: list[State],
    chains: list[State],
    logs: list[Log],
    chances: list[Chance],
    quests: list[Quest],
    seeds: Array,
    grids: Array,
    grades: Array,
) -> int:
    """One puzzle for each seed. Returns how many were made before attempts ran out."""
    board, growth, dig, chain, log = boards[0], growths[0], digs[0], chains[0], logs[0]
    chance, quest = chances[0], quests[0]
    for index in range(len(seeds)):
        chance.counter = seeds[index]
        digs_left = quest.misses = quest.too_bare_count = 0
        pitch = below(chance, FULL_PITCH) if quest.pitch == ANY_PITCH else quest.pitch
        for attempt in range(quest.attempts):
            if digs_left <= 0:
                if not tile(board, growth, chance, quest.layouts_failed % MOST_BOLDNESS):
                    quest.layouts_failed += 1
                    if quest.layouts_failed % FAILED_LAYOUTS_PER_CALL == 0:
                        return index
                    continue
                if is_monotonous(board, quest) and below(chance, 6):
                    continue
                reshape(board, growth, chance)
                index_blocks(board)
                digs_left = DIGS_PER_LAYOUT
            dig.least_givens = quest.least_givens
            if attempt >= quest.patience:
                dig.least_givens = quest.fewest_givens + below(
                    chance, quest.most_givens - quest.fewest_givens
                )
            aim(quest, dig, pitch)
            outcome = dig_givens(board, quest, dig, states, chain, chance)
            if outcome == DUG and walk_through(board, states[0], chain, log, dig.hardest):
                _write_grade(board, log, quest.grade)
                if quest.misses < quest.most_misses and longest_span(log) > LONGEST_IN_MIND:
                    outcome = MISSED
                elif quest.grade[0] > dig.too_easy and _fits(quest, log):
                    break
                elif quest.pitch == ANY_PITCH:
                    pitch = below(chance, FULL_PITCH)
            quest.misses += outcome == MISSED
            quest.too_bare_count += outcome == TOO_BARE
            digs_left -= 2 * (outcome in (DUG, FAILED)) + (outcome == TOO_BARE)
        else:
            return index
        quest.layouts_failed = 0
        for part in range(3):
            grades[index, part] = quest.grade[part]
        _write_grids(board, growth, grids[index])
    return len(seeds)


@kernel
def _fits(quest: Quest, log: Log) -> bool:
    used = quest.technique < 0
    for step in range(1, log.step_count + 1):
        used |= log.technique[step] == quest.technique
    if used:
        quest.least_strain_seen = min(quest.least_strain_seen, quest.grade[1])
        quest.most_strain_seen = max(quest.most_strain_seen, quest.grade[1])
    return bool(used and quest.least_strain <= quest.grade[1] <= quest.most_strain)


@kernel
def _write_grade(board: Board, log: Log, grade: Array) -> None:
    grade[0] = hardest_technique(log)
    grade[1] = int(STRAIN_SCALE * strain(board, log))
    grade[2] = effort(log)


@kernel
def _write_grids(board: Board, growth: Growth, grids: Array) -> None:
    """Indexed like `board.cells`."""
    block_count = 0
    for index in range(board.cell_count):
        cell = board.cells[index]
        if board.seat[cell] == 0:
            growth.reached[board.label[cell]] = block_count
            block_count += 1
        grids[BLOCKS, index] = growth.reached[board.label[cell]]
        grids[SOLUTION, index] = board.answer[cell] + 1
        grids[GIVENS, index] = (board.answer[cell] + 1) * board.given[cell]


@entry_point
def grade_puzzle(
    boards: list[Board], states: list[State], chains: list[State], logs: list[Log], grade: Array
) -> None:
    """Walk through the puzzle on the board, leaving its steps in the log."""
    index_blocks(boards[0])
    for candidate in range(boards[0].length << 4):
        states[0].removed_by[candidate] = NEVER
    solved = walk_through(boards[0], states[0], chains[0], logs[0], LONG_CHAIN)
    _write_grade(boards[0], logs[0], grade)
    if not solved:
        grade[0] = STALLED
