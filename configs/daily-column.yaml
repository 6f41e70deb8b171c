# A daily newspaper column, two text columns wide.
#   publish build configs/daily-column.yaml                                    the coming week
#   publish build configs/daily-column.yaml --from 2027-03-01 --to 2027-03-31  a month
kind: column
title: Suguru
language: en          # of the date, the level and the rules: en, nl, de, fr or es

# Every file is exactly this wide (mm, cm, in, pt, or picas as 21p6). Add `height:` for a fixed slot.
width: 90mm
solution: below       # where the previous issue's solution stands: below or beside

# The week grows harder. Sunday is left out, so Monday prints Saturday's solution.
days:
  mon: {level: easy, size: 6x6}
  tue: {level: easy, size: 7x7}
  wed: {level: medium, size: 7x7}
  thu: {level: medium, size: 8x8}
  fri: {level: hard, size: 8x8}
  sat: {level: expert, size: 9x9}

# No paper on these days.
skip: [2027-12-25, 2028-01-01]

# A date can have a puzzle of its own: another kind, or a setter's with `from:` and `credit:`.
dates:
  2027-12-24: {level: medium, shape: tree}

# Add pdf-art, svg, eps, png or tiff for the puzzle and the solution as separate artwork.
formats: [pdf]
