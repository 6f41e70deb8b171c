# A Dutch A5 booklet to fold and staple:  publish build configs/tectonic-nl.yaml
title: Tectonic voor onderweg
subtitle: 24 puzzels voor in de trein

language: nl
# Dutch magazines sell the `suguru` rules under this name.
puzzle_name: Tectonic
rules: suguru

page: {size: a5}
booklet: true   # also writes a copy with two pages on each side of an A4 sheet

sections:
  - {title: Opwarmen, level: easy, size: 5x6, count: 8, blocks: 1-5}
  - {title: Op stoom, level: medium, size: 9x5, count: 8, blocks: 1-5}
  - {title: Doorzetten, level: hard, size: 9x6, count: 6, blocks: 1-5}
  - {title: Eindstation, level: expert, size: 9x11, count: 2, blocks: 1-5}
