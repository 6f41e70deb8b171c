import pytest

from publisher.errors import InputError, ProofError
from publisher.pipeline.puzzles.supplied import sound_entries
from publisher.puzzle.model import Level, Rules
from tests.specimens import AMBIGUOUS, BLOCKS, IMPOSSIBLE, SMALL, TYPED, bare


@pytest.fixture
def entries(tmp_path):
    def read(text, rules=Rules.SUGURU):
        path = tmp_path / "readers.txt"
        path.write_text(text, encoding="cp1252")
        return sound_entries(path, rules)

    return read


def test_entries_are_solved_graded_and_credited(entries):
    (entry,) = entries(f"id: 41\nauthor: Zoë\n{TYPED}")
    assert (entry.id, entry.credit, bare(entry.puzzle)) == ("41", "Zoë", SMALL)
    assert entry.puzzle.grade.level is Level.MEDIUM and all(entry.puzzle.solution)


def test_every_unsound_or_repeated_puzzle_is_named(entries):
    with pytest.raises(ProofError) as error:
        entries("\n".join([TYPED, AMBIGUOUS, IMPOSSIBLE, TYPED]))
    ambiguous, impossible, repeated = error.value.problems
    assert "readers.txt, line 11, puzzle 2: It has more than one solution" in ambiguous
    assert "line 21, puzzle 3: It has no solution" in impossible
    assert "line 31, puzzle 4: It is the same as puzzle 1" in repeated


def test_a_typed_puzzle_takes_the_sections_rules(entries):
    with pytest.raises(ProofError, match="sound under the suguru rules"):
        entries(TYPED, Rules.ORTHOGONAL)


def test_an_unreadable_puzzle_is_bad_input(entries):
    with pytest.raises(InputError, match=r"readers\.txt, line 11"):
        entries(f"{TYPED}\n{BLOCKS}")
