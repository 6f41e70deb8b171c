from hypothesis import strategies as st

from publisher.puzzle.feasibility import problems_with
from publisher.puzzle.generation import generate
from publisher.puzzle.model import LADDER, Rules
from publisher.puzzle.request import Request

seeds = st.integers(0, 2**63 - 1)


def one(request, seed=0):
    return generate(request, [seed])[0][0]


def some(request, count):
    return [puzzle for puzzle, _ in generate(request, range(count))]


def requests(levels=LADDER, most_side=8):
    sides = st.integers(4, most_side)
    anything = st.builds(
        Request,
        sides,
        sides,
        st.sampled_from(levels),
        st.sampled_from(Rules),
        blocks=st.none(),
        holes=st.sampled_from([frozenset(), frozenset(), frozenset({0, 10})]),
    )
    return anything.filter(lambda request: not problems_with(request))


def puzzles(levels=LADDER, most_side=8):
    return st.builds(one, requests(levels, most_side), seeds)
