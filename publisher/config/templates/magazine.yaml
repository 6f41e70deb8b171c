# A booklet in colour, with mixed pages and star levels.
# Lines that start with # are notes. Remove the # in front of an option to use it.
title: Suguru Magazine
subtitle: From one star to nine
edition: 1            # each edition has its own puzzles

theme: newsstand
ink: colour
accent: red           # a name, "#E4007C" or cmyk(0, 100, 20, 0)
level_marks: {shape: star, of: 9}
page: {size: a4}      # or letter, a5
language: en          # en, nl, de, fr or es
# tints: true         # shades the blocks in the accent
# booklet: true       # also a copy with two pages to a sheet, to fold and staple

# A list of sizes shares its pages. With `new_page: false` a section runs on below the last.
sections:
  - {title: Warm-up, level: easy, size: [5x5, 6x6, 8x6], count: 9}
  - {title: Coffee break, level: medium, size: [6x6, 9x7], count: 8, accent: teal, new_page: false}
  - {title: Think twice, level: hard, size: [8x8, 9x9], count: 6, accent: blue, new_page: false}
  - {title: Top form, level: expert to master, size: 9x11, count: 2, accent: purple, new_page: false}
