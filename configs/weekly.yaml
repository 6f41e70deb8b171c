# A weekly booklet for an office or home printer:  publish build configs/weekly.yaml
# Only `title` and `sections` are required. docs/config.md lists every option.

title: Suguru Weekly
subtitle: 28 puzzles, from a gentle start to a long evening

# Next week, raise this or pass --edition 2. No puzzle is ever repeated, and
# building an edition again keeps its puzzles, so a typo can be mended safely.
edition: 1

language: en        # en, nl, de, fr or es
rules: suguru       # equal digits never touch; `orthogonal` lets them meet at a corner
page: {size: a4}    # or letter, a5, 6x9in, 148x210mm
printer: desktop    # a booklet with links; kdp, ingram and lulu make a paperback with a cover
theme: modern       # or classic, playful

# A booklet has a front page, the puzzles and the answers. Any part can be switched on or off.
parts: {contents: true}
# hints: true             # an appendix that says where to start and what the hardest step is
# booklet: true           # also a copy with two pages to a sheet, to fold and staple
# formats: [pdf, html]    # html is the same puzzles to play on a phone

# Any printed string can be reworded. `publish strings` lists them.
text:
  book.edition: "No. {edition}"
  book.contents: In this issue

# Puzzles are numbered right through, and get harder within each section.
# `size` is columns x rows. A page holds as many as fit with cells of 9 mm or more,
# unless `per_page` says 1, 2, 4 or 6.
sections:
  - {title: Warm-up, level: easy, size: 6x6, count: 8, per_page: 4}
  - {title: Coffee break, level: medium, size: 7x8, count: 8}
  - {title: Think twice, level: hard, size: 8x9, count: 8}
  - {title: Deep water, level: expert, size: 9x11, count: 2, per_page: 1}
  # `blocks` is the range of cells in a block: 2-5 unless you say otherwise.
  - {title: The summit, level: master, size: 9x11, count: 2, per_page: 1, blocks: 1-5}
