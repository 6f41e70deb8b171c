family: SourceSans3
body_size: 13
heading_weight: bold
align: centre
headings: band
marks: star
mark_size: 0.85

cover:
  colour: orange
  title_on_label: true
  title_weight: bold
  label: rounded
  tilt: 5
  badge_tilt: -8
  pattern: 1
  paper: [0, 0, 0, 0]
  accent: [0, 0.16, 0.95, 0]
  blocks: [[0, 0, 0, 0], [0, 0.12, 0.78, 0], [0.48, 0, 0.04, 0], [0, 0.52, 0.36, 0], [0.42, 0, 0.62, 0]]
