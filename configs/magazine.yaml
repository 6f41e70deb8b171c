# A Dutch pocket magazine in colour, to fold and staple:  publish build configs/magazine.yaml
title: Tectonic Pocket
subtitle: Van 1 tot 9 sterren
edition: 12
language: nl
puzzle_name: Tectonic

theme: newsstand
ink: colour
accent: "#E4007C"
level_marks: {shape: star, of: 9}
page: {size: a6, margins: 7mm}
min_cell: 7.5mm
booklet: true

sections:
  - {title: Opwarmen, level: easy, size: [5x4, 5x5], blocks: 1-5, count: 10}
  - {title: Op stoom, level: medium, size: [5x5, 10x5], blocks: 1-5, count: 12, accent: teal, new_page: false}
  - {title: Doorzetten, level: hard, size: [10x5, 9x11], blocks: 1-5, count: 8, accent: blue, new_page: false}
  - {title: Topklasse, level: expert to master, size: 9x11, blocks: 1-5, count: 4, accent: purple}
