# A large-print paperback, with nothing under 16 pt:  publish build configs/large-print.yaml
title: Large Print Suguru
subtitle: 60 relaxing puzzles, one to a page
author: Author Name

printer: kdp
page: {size: 8.5x11in}
large_print: true
min_cell: 15mm
lines: {cell: 1pt, block: 4pt}

cover:
  colour: teal
  blurb: >
    Big grids, bold digits and plenty of room to write. Everything in this book is in
    large print, and that includes the answers.

sections:
  - {title: Gentle, level: easy, size: 7x8, givens: 50% to 33%, count: 21, per_page: 1}
  - {title: Steady, level: medium, size: 8x10, count: 21, per_page: 1}
  - {title: Testing, level: hard, size: 9x11, count: 18, per_page: 1}
