"""The rules and the ladder again, slow and obvious, to hold the compiled code to."""

from collections import deque
from itertools import combinations

from publisher.puzzle.model import HOLE, Level, Puzzle, Rules, connected_areas


def picture(blocks, givens, rules=Rules.SUGURU):
    """A puzzle from two space-separated lists of rows; # is a hole and . an empty cell."""
    rows = blocks.split()
    labels = [None if label == "#" else label for label in "".join(rows)]
    digits = tuple(int(mark) if mark.isdigit() else 0 for mark in "".join(givens.split()))
    return Puzzle(len(rows[0]), len(rows), connected_areas(labels, len(rows[0])), digits, rules)


class Pencil:
    """Pencil marks as a set of (cell, digit), with the placed ones apart."""

    def __init__(self, puzzle):
        self.cells = [cell for cell, block in enumerate(puzzle.blocks) if block != HOLE]
        self.blocks = puzzle.block_cells()
        self.block_of = {cell: self.blocks[puzzle.blocks[cell]] for cell in self.cells}
        self.seen = {cell: {o for o in self.cells if _sees(puzzle, cell, o)} for cell in self.cells}
        self.marks = {(cell, digit) for cell in self.cells for digit in self.range_of(cell)}
        self.placed = {}
        for cell in self.cells:
            if puzzle.givens[cell]:
                self.place(cell, puzzle.givens[cell])

    def copy(self):
        twin = object.__new__(Pencil)
        twin.__dict__ = {**self.__dict__, "marks": set(self.marks), "placed": dict(self.placed)}
        return twin

    def range_of(self, cell):
        return range(1, len(self.block_of[cell]) + 1)

    def digits(self, cell):
        return {digit for digit in self.range_of(cell) if (cell, digit) in self.marks}

    def places(self, block, digit):
        return {cell for cell in block if (cell, digit) in self.marks}

    def rivals(self, cell, digit):
        same_cell = {(cell, other) for other in self.digits(cell) - {digit}}
        return same_cell | {(other, digit) for other in self.seen[cell]} & self.marks

    def place(self, cell, digit):
        self.marks -= self.rivals(cell, digit) | {(cell, digit)}
        self.placed[cell] = digit

    def choices(self):
        """The marks that could settle each open cell, and each digit missing from a block."""
        for cell in self.cells:
            if cell not in self.placed:
                yield [(cell, digit) for digit in self.range_of(cell)]
        for block in self.blocks:
            for digit in set(self.range_of(block[0])) - {self.placed.get(cell) for cell in block}:
                yield [(cell, digit) for cell in block]

    def left(self, choice):
        return [mark for mark in choice if mark in self.marks]

    def singles(self):
        return {left[0] for left in map(self.left, self.choices()) if len(left) == 1}

    def watchers(self, cells, digit):
        """The marks of this digit that see all of these cells."""
        common = set.intersection(*(self.seen[cell] for cell in cells)) if cells else set()
        return {(cell, digit) for cell in common} & self.marks

    def shadows(self):
        return {
            mark
            for block in self.blocks
            for digit in self.range_of(block[0])
            for mark in self.watchers(self.places(block, digit), digit)
        }

    def naked_subset(self, cells):
        digits = set().union(*map(self.digits, cells))
        if len(digits) != len(cells) or any(
            b not in self.seen[a] for a, b in combinations(cells, 2)
        ):
            return set()
        return {mark for d in digits for mark in self.watchers(self.places(cells, d), d)}

    def hidden_subset(self, block, digits):
        places = [self.places(block, digit) for digit in digits]
        cells = set().union(*places)
        if len(cells) != len(digits) or not all(places):
            return set()
        return {(cell, other) for cell in cells for other in self.digits(cell) - set(digits)}

    def subsets(self):
        found = set()
        small = {cell for cell in self.cells if 0 < len(self.digits(cell)) <= 3}
        for size in (2, 3):
            for cell in small:
                for others in combinations(self.seen[cell] & small, size - 1):
                    found |= self.naked_subset((cell, *others))
            for block in self.blocks:
                for digits in combinations(self.range_of(block[0]), size):
                    found |= self.hidden_subset(block, digits)
        return found

    def two_way_marks(self):
        return {mark for left in map(self.left, self.choices()) if len(left) == 2 for mark in left}

    def short_chain_refutes(self, supposed):
        """Breadth first, ties in reading order, counting what the contradiction depends on."""
        trial, blame, queue = self.copy(), {}, deque([(supposed, set())])
        while queue:
            mark, cause = queue.popleft()
            if mark not in trial.marks or len(cause) >= 5:
                continue
            blame |= dict.fromkeys(trial.rivals(*mark), cause | {mark})
            changed = trial.rivals(*mark)
            trial.place(*mark)
            forced = []
            for choice in trial.choices():
                if not changed.isdisjoint(choice):
                    cause = set().union(*(blame.get(lost, ()) for lost in choice))
                    left = trial.left(choice)
                    if not left and len(cause) <= 5:
                        return True
                    if len(left) == 1:
                        forced.append((left[0], cause))
            queue.extend(sorted(forced, key=lambda entry: entry[0]))
        return False

    def short_chains(self):
        return {mark for mark in self.two_way_marks() if self.short_chain_refutes(mark)}

    def solves(self, level):
        """Whether the techniques up to a level, short of master, fill the grid."""
        assert level is not Level.MASTER
        removers = [self.shadows, self.subsets, self.short_chains][: level.rung]
        while len(self.placed) < len(self.cells):
            if singles := self.singles():
                for mark in singles:
                    self.place(*mark)
            elif removed := next(filter(None, (remover() for remover in removers)), None):
                self.marks -= removed
            else:
                return False
        return True


def _sees(puzzle, cell, other):
    (row, column), (other_row, other_column) = (
        divmod(cell, puzzle.width),
        divmod(other, puzzle.width),
    )
    down, across = abs(row - other_row), abs(column - other_column)
    touch = max(down, across) == 1 if puzzle.rules is Rules.SUGURU else down + across == 1
    return cell != other and (touch or puzzle.blocks[cell] == puzzle.blocks[other])


def solutions(puzzle):
    """Every solution, by plain backtracking in reading order."""
    pencil = Pencil(puzzle)

    def extend(grid):
        cell = len(grid)
        if cell == len(puzzle.blocks):
            yield grid
        elif puzzle.blocks[cell] == HOLE:
            yield from extend((*grid, 0))
        else:
            known = grid + puzzle.givens[cell:]
            for digit in pencil.range_of(cell):
                free = all(known[other] != digit for other in pencil.seen[cell])
                if free and puzzle.givens[cell] in (0, digit):
                    yield from extend((*grid, digit))

    return extend(())
