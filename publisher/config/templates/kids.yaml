# A children's booklet with small grids and shaped boards.
# Lines that start with # are notes. Remove the # in front of an option to use it.
title: My First Suguru
subtitle: Number puzzles for young thinkers

theme: playful
tints: true           # shades the blocks, so that they are easy to tell apart
min_cell: 12mm        # room for big handwriting
page: {size: a4}      # or letter
language: en          # en, nl, de, fr or es
parts: {example: true}  # a worked example after the rules
# printer: kdp        # a paperback with a cover; it needs 24 pages or more

sections:
  # More givens make a gentler puzzle.
  - {title: Tiny grids, level: easy, size: 4x4, count: 6, givens: 60% to 45%}
  - {title: Growing up, level: easy, size: 5x5, count: 4}
  # shape: heart, diamond, star, tree or ring.
  - {title: Hearts, level: easy, shape: heart, count: 2}
  # Or draw your own: # is a cell and . is a hole.
  - title: Houses
    level: easy
    count: 2
    shape: |
      ...##...
      ..####..
      .######.
      ########
      .######.
      .##..##.
      .##..##.
