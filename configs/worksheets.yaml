# Classroom sheets with a teacher's key:  publish build configs/worksheets.yaml
title: Logic Club

theme: junior
page: {size: letter}
blanks: [name, date]
# The key is a file of its own, and no sheet refers to it.
parts: {front_page: false, page_rules: true, answers: false}

sections:
  - {title: Tiny grids, level: easy, size: 4x4, givens: 55% to 40%, count: 12, per_page: 3x2}
  - {title: Bigger grids, level: easy, size: 6x6, count: 8, per_page: 4}
  - {title: Shadow hunt, level: medium, size: 6x6, count: 4, per_page: 4}
  - title: Star puzzle
    intro: {markdown: "Only for the **brave**. Use a pencil!"}
    level: medium
    shape: star
    count: 1
