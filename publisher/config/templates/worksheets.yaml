# Sheets that stand alone, for a class. The teacher's key is the file that ends in -answers.pdf.
# Lines that start with # are notes. Remove the # in front of an option to use it.
title: Suguru Worksheets

theme: junior
# ink: colour         # for a colour printer; black suits a photocopier
page: {size: a4}      # or letter
language: en          # en, nl, de, fr or es
blanks: [name, date]  # time adds a line under each puzzle
parts: {front_page: false, page_rules: true, answers: false}

# Each page is one sheet. level: easy, medium, hard, expert or master. size: columns x rows.
sections:
  - {title: First steps, level: easy, size: 4x4, givens: 55% to 40%, count: 12, per_page: 6}
  - {title: Bigger grids, level: easy, size: 6x6, count: 8, per_page: 4}
  - {title: A challenge, level: medium, size: 6x6, count: 4, per_page: 4}
