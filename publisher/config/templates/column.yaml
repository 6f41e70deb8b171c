# A newspaper column: one press-ready file for each date, with the previous issue's solution.
# Lines that start with # are notes. Remove the # in front of an option to use it.
kind: column
title: Suguru
language: en          # en, nl, de, fr or es

width: 90mm           # exact; mm, cm, in, pt, or picas as 21p6
# height: 150mm       # exact, where the slot is fixed
solution: below       # or beside
# credit: Puzzles by Your Name

# level: easy, medium, hard, expert or master. size: columns x rows.
# A day that is left out has no issue.
days:
  mon: {level: easy, size: 6x6}
  tue: {level: easy, size: 7x7}
  wed: {level: medium, size: 7x7}
  thu: {level: medium, size: 8x8}
  fri: {level: hard, size: 8x8}
  sat: {level: expert, size: 9x9}

# Holidays, as year-month-day.
# skip: [2027-12-25, 2028-01-01]

# Each part can be switched off: title, date, level, rules, grid, solution, credit.
# parts: {rules: false}

# Separate artwork of each grid and of the whole block: pdf-art, svg, eps, png, tiff.
# formats: [pdf, eps]
