from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from publisher.puzzle.fingerprint import fingerprint
from publisher.puzzle.model import HOLE, Level, Puzzle, connected_areas
from publisher.puzzle.request import Request, Symmetry
from publisher.puzzle.seeds import seed_for
from publisher.puzzle.steps import Technique
from tests.puzzle.slow import picture
from tests.puzzle.strategies import puzzles


@given(puzzles([Level.EASY]), st.integers(0, 3), st.sampled_from([1, -1]))
def test_turned_and_mirrored_copies_are_the_same(puzzle, turns, mirror):
    blocks, givens = (
        np.rot90(puzzle.rows(grid), turns)[::mirror] for grid in (puzzle.blocks, puzzle.givens)
    )
    height, width = blocks.shape
    labels = [None if block == HOLE else block for block in blocks.ravel().tolist()]
    copy = Puzzle(width, height, connected_areas(labels, width), tuple(givens.ravel().tolist()))
    assert fingerprint(copy) == fingerprint(puzzle)


def test_a_border_a_given_or_a_hole_makes_another_puzzle():
    first = picture("aab aab", "1.. ...")
    others = [
        picture("aab abb", "1.. ..."),
        picture("aab aac", "1.. ..."),
        picture("aab aa#", "1.. ..."),
        replace(first, givens=(2, 0, 0, 0, 0, 0)),
    ]
    assert len(set(map(fingerprint, [first, *others]))) == 5


def test_what_archives_store_keeps_its_form():
    request = Request(
        6, 7, Level.HARD, blocks=(1, 5), holes=frozenset({41, 0}), symmetry=Symmetry.HALF_TURN,
        givens=20.0, needs=Technique.PAIR, score=(5.0, 5.5),
    )  # fmt: skip
    assert Request(6, 7, Level.EASY).key() == "suguru 6x7 easy"
    assert request.key() == (
        "suguru 6x7 hard blocks=1-5 holes=0,41 symmetry=half-turn givens=20% needs=pair score=5-5.5"
    )
    assert fingerprint(picture("aab aa#", "1.. ...")).hex() == "fe066680e2eb3662bf8a4a738da7ee1f"
    assert seed_for(2027, "wéékly") == 4597418277918670631
