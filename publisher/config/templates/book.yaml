# A paperback: an interior and a cover, ready to upload.
# Lines that start with # are notes. Remove the # in front of an option to use it.
title: The Suguru Collection
subtitle: 100 puzzles from easy to master
author: Your Name
# imprint: Your Press
# isbn: 978-0-306-40615-7   # put your own here; it is checked, and becomes the barcode

printer: kdp          # kdp, ingram or lulu: it sets margins, page limits and the spine
paper: white          # or cream
page: {size: 6x9in}
language: en          # en, nl, de, fr or es
theme: modern         # modern, classic or playful
hints: true           # an appendix of hints before the answers

cover:
  colour: blue        # blue, teal, green, red, orange, purple, yellow or black
  # image: front.jpg  # your own picture, at 300 dpi or more
  blurb: |
    One simple rule, and no arithmetic. Fill each block with its digits so that equal digits never touch.

    Every puzzle has exactly one solution, and logic alone will find it.

# Every part of the book can be switched off.
# parts: {contents: false, section_openers: false}

# text_pages:
#   - {title: Foreword, text: A few words of your own.}

# level: easy, medium, hard, expert or master. size: columns x rows.
# Each section rises from its gentlest puzzle to its hardest. A ramp makes the climb steeper.
sections:
  - {title: First steps, level: easy, size: 6x6, givens: 50% to 30%, count: 28}
  - {title: Finding your feet, level: medium, size: 7x7, givens: 35% to 20%, count: 28}
  - {title: A real challenge, level: hard, size: 8x8, count: 24}
  - {title: For experts, level: expert to master, size: 9x11, count: 20}
