family: SourceSerif4
body_size: 10.5
heading_weight: regular
align: centre
headings: rule
marks: diamond
mark_size: 0.68

cover:
  colour: green
  title_on_label: true
  title_weight: semibold
  label: framed
  tilt: 0
  badge_tilt: 0
  pattern: 0.45
  paper: [0.01, 0.03, 0.12, 0]
  accent: [0.03, 0.18, 0.6, 0]
  blocks: [[0, 0, 0, 0], ground, [0.024, 0.135, 0.456, 0], [0.01, 0.03, 0.12, 0]]
