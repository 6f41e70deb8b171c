import pytest

from publisher.puzzle.feasibility import problems_with
from publisher.puzzle.model import Level, Rules
from publisher.puzzle.request import Request, Symmetry
from publisher.puzzle.shapes import board_of
from publisher.puzzle.steps import Technique


@pytest.mark.parametrize(
    ("request_", "option", "advice"),
    [
        (Request(3, 9, Level.EASY), "size", "4x4 to 30x30"),
        (Request(9, 31, Level.EASY), "size", "4x4 to 30x30"),
        (Request(4, 4, Level.MASTER), "size", "or larger"),
        (Request(6, 6, Level.BEYOND), "level", "master"),
        (Request(6, 6, Level.EASY, blocks=(2, 3)), "blocks", "four different digits"),
        (Request(6, 6, Level.EASY, Rules.ORTHOGONAL, (1, 1)), "blocks", "larger ones"),
        (Request(6, 6, Level.EASY, blocks=(5, 5)), "blocks", "36 cells cannot be cut"),
        (Request(6, 6, Level.EASY, blocks=(2, 10)), "blocks", "1 to 9"),
        (Request(6, 6, Level.EASY, holes=frozenset({1, 6})), "shape", "cannot be cut"),
        (
            Request(6, 6, Level.EASY, holes=frozenset({0}), symmetry=Symmetry.MIRROR),
            "symmetry",
            "no",
        ),
        (Request(6, 6, Level.EASY, givens=95), "givens", "the most is"),
        (Request(6, 6, Level.EASY, needs=Technique.PAIR), "needs", "hard or harder"),
        (Request(6, 6, Level.EASY, score=(5, 6)), "score", "1.0-2.7"),
    ],
)
def test_a_hopeless_request_is_refused_with_the_reason(request_, option, advice):
    [(faulty, problem)] = problems_with(request_)
    assert faulty == option
    assert advice in problem


@pytest.mark.parametrize(
    "drawing", [".##.\n####\n#..#", "\n  XX \n XXXX\n X  X\n\n", ". # # .\n# # # #\n# . . #"]
)
def test_a_picture_can_be_drawn_in_several_ways(drawing):
    assert board_of(drawing, None) == (4, 3, {0, 3, 9, 10})


@pytest.mark.parametrize(
    ("shape", "size", "cause"),
    [("hart", None, "heart"), ("..\n..", None, "no cells"), ("##\n##", (4, 4), "leave out size")],
)
def test_a_bad_shape_names_the_cause(shape, size, cause):
    with pytest.raises(ValueError, match=cause):
        board_of(shape, size)
