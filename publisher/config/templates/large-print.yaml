# A large-print paperback: all type is 16 pt or more, answers included.
# Lines that start with # are notes. Remove the # in front of an option to use it.
title: Large Print Suguru
subtitle: 50 puzzles that are easy on the eye
author: Your Name

large_print: true
printer: kdp          # kdp, ingram or lulu; desktop to print it yourself
page: {size: 8.5x11in}
language: en          # en, nl, de, fr or es
min_cell: 15mm        # the build says so if a grid would be smaller
# hints: true         # an appendix of hints before the answers

cover:
  colour: teal        # blue, teal, green, red, orange, purple, yellow or black
  blurb: One big, clear grid on every page, with room to write, and answers that you can read.

# level: easy, medium, hard, expert or master. size: columns x rows.
sections:
  - {title: Gentle, level: easy, size: 7x7, givens: 50% to 33%, count: 20, per_page: 1}
  - {title: Steady, level: medium, size: 8x8, count: 20, per_page: 1}
  - {title: Testing, level: hard, size: 8x9, count: 10, per_page: 1}
