"""Recognises a puzzle again, however it is turned, mirrored or labelled."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from publisher.puzzle.batch import PuzzleStack, map_batches
from publisher.puzzle.model import HOLE, Puzzle


def fingerprint(puzzle: Puzzle) -> bytes:
    """Sixteen bytes from the borders and givens. Archives store them, so they must not change."""
    return fingerprints([puzzle])[0]


def fingerprints(puzzles: Sequence[Puzzle]) -> list[bytes]:
    """The same, much faster for many."""
    return map_batches(batch_fingerprints, puzzles)


def answer_prints(puzzles: Sequence[Puzzle]) -> list[bytes]:
    """Equal for puzzles with the same blocks and solution, whatever their givens."""
    return fingerprints([replace(each, givens=each.solution or each.givens) for each in puzzles])


def batch_fingerprints(batch: PuzzleStack) -> list[bytes]:
    picture = _picture(batch)
    views = [
        view[:, ::down, ::across]
        for view in (picture, picture.transpose(0, 2, 1))
        for down in (1, -1)
        for across in (1, -1)
        if view.shape[1] >= view.shape[2]
    ]
    length = picture[0].size
    texts = [view.tobytes() for view in views]
    width = str(views[0].shape[2]).encode()
    return [
        blake2b(
            min([text[start : start + length] for text in texts]), digest_size=16, salt=width
        ).digest()
        for start in range(0, picture.size, length)
    ]


def _picture(batch: PuzzleStack) -> NDArray[np.uint8]:
    """Cells with the borders between them, so that no block's label matters."""
    blocks = batch.blocks
    count, height, width = blocks.shape
    picture = np.zeros((count, 2 * height - 1, 2 * width - 1), np.uint8)
    picture[:, ::2, ::2] = np.where(blocks == HOLE, 255, batch.givens)
    picture[:, ::2, 1::2] = blocks[:, :, 1:] != blocks[:, :, :-1]
    picture[:, 1::2, ::2] = blocks[:, 1:] != blocks[:, :-1]
    return picture
