# A paperback in an imprint's own look:  publish build configs/branded.yaml
title: Suguru Evenings
subtitle: 120 puzzles to end the day with
author: Author Name
imprint: Your Imprint

printer: kdp
page: {size: 6x9in}
ink: premium-colour
theme: branded/house.yaml
tints: true
blanks: [time]

text_pages:
  - {file: branded/foreword.md}
  - title: Halfway
    markdown: |
      Sixty down, sixty to go. From here on, **pencil marks** earn their keep.
    place: before 61
  - title: Before you go
    markdown: If these evenings were well spent, *a short review* helps other solvers find the book.
    qr: https://example.com/review
    place: back

cover:
  blurb:
    markdown: |
      **One rule. No sums.** Fill each block with its digits, and never let equal digits touch.

      A puzzle for every evening from now until spring, each a *little* harder than the last.

sections:
  - title: Dusk
    intro: {markdown: "Look for a cell with *one digit left*."}
    level: easy
    size: 7x6
    givens: 50% to 30%
    count: 30
  - {title: Lamplight, level: medium, size: 8x6, count: 30, accent: teal}
  - {title: Midnight, level: hard to expert, size: 9x6, count: 60, accent: navy}
