"""Makes graded puzzles for a request, and has the counter prove each one."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from publisher.errors import InputError, ProofError
from publisher.puzzle.batch import PuzzleStack
from publisher.puzzle.counter import count_batch
from publisher.puzzle.fingerprint import batch_fingerprints
from publisher.puzzle.kernels.entry import (
    BLOCKS,
    GIVENS,
    STRAIN_SCALE,
    make_puzzles,
)
from publisher.puzzle.kernels.quest import ANY_PITCH, FULL_PITCH, Quest
from publisher.puzzle.model import HOLE, LARGEST_BLOCK, Level, Puzzle
from publisher.puzzle.recipe import (
    block_mix,
    least_givens,
    most_misses,
    most_monotony,
    spreading,
    wanted_stalls,
)
from publisher.puzzle.request import Request
from publisher.puzzle.scores import score_of
from publisher.puzzle.seeds import seed_for
from publisher.puzzle.steps import TECHNIQUES
from publisher.puzzle.workbench import Workbench, grade_from, rimmed_cells, shape_board, workbench

# The search is counted in attempts, not seconds, so that it ends the same way on every machine.
# A round is short, because Ctrl-C has to wait for it.
CELLS_PER_ROUND = (30_000, 30_000, 20_000, 10_000, 8_000)  # By rung.
ROUNDS = 80
CELLS_IN_FAILED_LAYOUTS = 200_000
MOST_FAILED_LAYOUTS = 1_000


def generate(request: Request, seeds: Sequence[int]) -> list[tuple[Puzzle, bytes]]:
    """One puzzle and its fingerprint for each seed. A puzzle depends only on request and seed."""
    grids, grades = _make(request, seeds)
    shape = (len(seeds), request.height, request.width)
    batch = PuzzleStack(
        request.rules, grids[:, BLOCKS].reshape(shape), grids[:, GIVENS].reshape(shape)
    )
    puzzles = [
        Puzzle(request.width, request.height, tuple(blocks), tuple(givens), request.rules,
               tuple(solution), grade_from(*grade))
        for (blocks, givens, solution), grade in zip(grids.tolist(), grades.tolist(), strict=True)
    ]  # fmt: skip
    for puzzle, count, seed in zip(puzzles, count_batch(batch), seeds, strict=True):
        if not count.unique or count.solutions[0] != puzzle.solution:
            raise ProofError(
                f"The counter did not confirm a new puzzle ({request.key()}, seed {seed}), so it "
                "was not used. This is a fault in the program; another seed will get past it."
            )
    return list(zip(puzzles, batch_fingerprints(batch), strict=True))


def _make(request: Request, seeds: Sequence[int]) -> tuple[NDArray[np.int16], NDArray[np.int64]]:
    bench = workbench()
    cells = [cell for cell in range(request.width * request.height) if cell not in request.holes]
    _prepare(bench, request, cells)
    pending = np.array(seeds, np.int64)
    packed = np.zeros((len(seeds), 3, len(cells)), np.int16)
    grades = np.zeros((len(seeds), 3), np.int64)
    done = rounds = 0
    while done < len(seeds):
        made = make_puzzles(*bench, pending[done:], packed[done:], grades[done:])
        done, rounds = done + made, 1 if made else rounds + 1
        if done < len(seeds):
            _give_up_if_hopeless(request, bench.quests[0], rounds)
            pending[done] = seed_for(seeds[done], "round", rounds)
    grids = np.zeros((len(seeds), 3, request.width * request.height), np.int16)
    grids[:, BLOCKS] = HOLE
    grids[:, :, cells] = packed
    return grids, grades


def _prepare(bench: Workbench, request: Request, cells: list[int]) -> None:
    rimmed = rimmed_cells(request.width, request.height)
    shape_board(bench.boards[0], request.width, request.height, request.rules, rimmed[cells])

    growth, mix = bench.growths[0], block_mix(request)
    growth.smallest, growth.largest = min(mix.weights), mix.largest
    weights = [round(1000 * mix.weights.get(size, 0)) for size in range(LARGEST_BLOCK + 1)]
    growth.size_weights = list(accumulate(weights))
    growth.thinness = mix.thinness
    growth.big_count, growth.big_smallest, growth.big_largest = mix.big_count, *mix.big_sizes

    dig, needs = bench.digs[0], request.needs
    rung = [technique.rank for technique in TECHNIQUES if technique.level is request.level]
    if needs and needs.rank in rung:
        rung = [needs.rank]  # A teaching section shows nothing harder than what it teaches.
    dig.hardest, dig.too_easy = rung[-1], rung[0] - 1
    dig.twin[rimmed] = rimmed[[request.twin_of(cell) for cell in range(len(rimmed))]]

    quest = bench.quests[0]
    quest.attempts = _attempts_per_round(request)
    quest.least_givens = least_givens(request)
    quest.patience = min(100, quest.attempts // 2) if request.score else quest.attempts
    # A share that is asked for is a floor, and a default one a habit.
    is_floor = isinstance(request.givens, int | float)
    quest.fewest_givens = quest.least_givens * is_floor
    quest.most_givens = max(quest.least_givens, request.cell_count // 2 * is_floor)
    quest.technique = needs.rank if needs else -1
    quest.least_strain, quest.most_strain = _strain_range(request)
    quest.pitch = ANY_PITCH if request.pitch is None else request.pitch * FULL_PITCH // 100
    gentlest, hardest, quest.least_stalls = wanted_stalls(request)
    quest.gentlest_stalls, quest.hardest_stalls = round(1000 * gentlest), round(1000 * hardest)
    quest.most_bare, quest.middle_bias, quest.spreading_rounds = spreading(request)
    quest.most_misses = most_misses(request)
    quest.most_fives, quest.most_repeats = most_monotony(request)
    quest.layouts_failed = 0
    quest.least_strain_seen, quest.most_strain_seen = STRAIN_SCALE, -1


def _attempts_per_round(request: Request) -> int:
    cost = float(request.cell_count)
    if request.level.rung >= Level.HARD.rung:
        cost *= max(1, request.cell_count / 120)  # Each search for a step sweeps more board.
    return max(1, int(CELLS_PER_ROUND[request.level.rung] / cost))


def _strain_range(request: Request) -> tuple[int, int]:
    if not request.score:
        return 0, STRAIN_SCALE
    lowest, highest = request.score
    fitting = [
        strain
        for strain in range(STRAIN_SCALE + 1)
        if lowest <= score_of(request.level, strain / STRAIN_SCALE) <= highest
    ]
    return min(fitting, default=1), max(fitting, default=0)


def _give_up_if_hopeless(request: Request, quest: Quest, rounds: int) -> None:
    """Name the demand that the search never got past."""
    wanted = f"No {request.width}x{request.height} {request.level} puzzle was found"
    failed = quest.layouts_failed
    if failed * request.cell_count > CELLS_IN_FAILED_LAYOUTS or failed > MOST_FAILED_LAYOUTS:
        other = ", or a roomier shape" if request.holes else ""
        raise InputError(
            f"{wanted}: these block sizes did not fill the board. Try a wider range that "
            f"includes 5, such as blocks 1-5 or 2-6{other}."
        )
    if rounds < ROUNDS:
        return
    if request.score and quest.most_strain_seen >= 0:
        seen = quest.least_strain_seen, quest.most_strain_seen
        lowest, highest = (score_of(request.level, strain / STRAIN_SCALE) for strain in seen)
        if lowest <= request.score[1] and request.score[0] <= highest:
            raise InputError(f"{wanted} with that score, which is too rare. Ask for a wider range.")
        raise InputError(
            f"{wanted} with that score. Those seen scored {lowest}-{highest}: ask for more of "
            "that range."
        )
    remedies = {
        "leave out needs": request.needs,
        "ask for fewer givens": least_givens(request),
        "leave out blocks": request.blocks,
        "use a larger size": True,
        "choose an easier level": request.level.rung,
    }
    options = ", or ".join(remedy for remedy, applies in remedies.items() if applies)
    raise InputError(f"{wanted} after a long search. To get one, {options}.")
