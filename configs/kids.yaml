# A children's paperback for Lulu, with shaped boards:  publish build configs/kids.yaml
title: Suguru for Bright Sparks
subtitle: Hearts, stars and rockets to fill with numbers
author: Author Name

printer: lulu
page: {size: 8.5x11in}
theme: playful
min_cell: 12mm   # room for big handwriting
parts: {techniques: false}

text:
  book.introduction: "{name} is a number puzzle without any sums."
  common.level.easy: Starter
  common.level.medium: Thinker

cover:
  blurb: >
    No sums, just thinking! Start with tiny grids, then fill hearts, stars, trees and rockets
    with numbers. Every answer is at the back.

sections:
  # More givens make a gentler puzzle.
  - {title: Tiny grids, level: easy, size: 4x4, count: 12, givens: 60% to 45%, per_page: 4}
  - {title: Growing up, level: easy, size: 5x6, count: 12, per_page: 4}
  - {title: Hearts, level: easy, shape: heart, count: 3, per_page: 1}
  - {title: Trees, level: easy, shape: tree, count: 3, per_page: 1}
  - {title: Stars, level: medium, shape: star, count: 3, per_page: 1}
  # Draw your own board: # is a cell and . is a hole.
  - title: Rockets
    level: medium
    count: 3
    per_page: 1
    shape: |
      ...##...
      ..####..
      ..####..
      ..####..
      ..####..
      ..####..
      .######.
      ########
      ##.##.##
