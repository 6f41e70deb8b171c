# A paperback for IngramSpark in which equal digits may meet at a corner:
#   publish build configs/orthogonal.yaml
title: Corner to Corner
subtitle: 100 Tectonic puzzles with blocks of up to nine cells
author: Author Name
imprint: Your Imprint

rules: orthogonal
puzzle_name: Tectonic

printer: ingram
page: {size: 7x10in}

cover:
  colour: green
  blurb: >
    Equal digits may not share a side, but here they may meet at a corner. That one change
    makes room for blocks of up to nine cells, and for a different way of thinking.

sections:
  - {title: Small blocks, level: easy, size: 6x8, count: 28}
  - {title: Growing blocks, level: medium, size: 8x7, count: 26, per_page: 2}
  - {title: Big blocks, level: hard, size: 9x7, count: 26, per_page: 2}
  - {title: Chains, level: expert, size: 9x11, count: 20, per_page: 1}
