# A 200-puzzle paperback for KDP, with its cover:  publish build configs/paperback.yaml
title: The Suguru Companion
subtitle: 200 puzzles in five levels, with hints
author: Author Name
imprint: Your Imprint
# isbn: 978-...     # checked, then printed on the copyright page and as the barcode

printer: kdp
paper: cream
page: {size: 6x9in}
theme: classic
hints: true

text_pages:
  - title: Before you begin
    text: >
      The puzzles in this book get harder as you go, and so does each of its five parts.
      If you are new to Suguru, read the next few pages and start at the beginning.
      If you are not, try the first puzzle of each part until one of them slows you down.


      Every puzzle has one solution, and can be solved by the techniques in this book without
      a guess. Use a pencil: from the third part on, it pays to note in the corner of a cell
      which digits it could still hold.


      When you are stuck, turn to the hints before the answers. A hint gives away one digit
      and the reasoning that leads to it, and leaves the rest to you.

cover:
  blurb: >
    Fill each block with the digits from 1 up, and never let equal digits touch.
    That is all there is to Suguru, and it is enough for two hundred quiet evenings.


    Five levels take you from your first grid to long chains of reasoning, with a guide to
    every technique, a hint for every puzzle, and all the answers.

sections:
  - title: First steps
    intro: Look for a cell with one digit left, or a digit with one place left.
    level: easy
    size: 7x7
    givens: 50% to 28%      # a ramp: each puzzle has a little less to go on
    count: 40
  - title: Finding your stride
    intro: From here on you will need shadows.
    level: medium
    size: 8x7
    givens: 35% to 18%
    count: 48
  - title: The long way round
    intro: Pencil marks will show you the pairs and triples.
    level: hard
    size: 9x7
    count: 48
  - title: Above the tree line
    intro: When nothing else moves, try a short chain.
    level: expert
    size: 8x10
    count: 35
  - title: The summit
    intro: Long chains. Take your time.
    level: master
    size: 9x11
    count: 29
