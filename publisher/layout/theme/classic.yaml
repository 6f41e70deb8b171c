base: modern
family: source-serif
heading_weight: regular
align: centre
headings: rule
marks: diamond

cover:
  colour: green
  title_on_label: true
  title_weight: semibold
  label: framed
  pattern: 0.45
  paper: [1, 3, 12, 0]
  badge: [3, 18, 60, 0]
  blocks: [[0, 0, 0, 0], ground, [2.4, 13.5, 45.6, 0], [1, 3, 12, 0]]
