# A booklet to print at home or in the office.
# Lines that start with # are notes. Remove the # in front of an option to use it.
title: Suguru Weekly
# subtitle: Puzzles for the week ahead

# Each edition has its own puzzles. Building an edition again keeps them.
edition: 1

language: en          # en, nl, de, fr or es
page: {size: a4}      # or letter, a5, 148x210mm
# hints: true         # an appendix of hints before the answers
# booklet: true       # also a copy with two pages to a sheet, to fold and staple
# formats: [pdf, html]  # html is the same puzzles to play on a phone

# level: easy, medium, hard, expert or master. size: columns x rows.
sections:
  - {title: Warm-up, level: easy, size: 6x6, count: 6}
  - {title: Getting going, level: medium, size: 7x7, count: 4}
  - {title: Think twice, level: hard, size: 8x8, count: 4}
  - {title: The big one, level: expert, size: 9x11, count: 2}
