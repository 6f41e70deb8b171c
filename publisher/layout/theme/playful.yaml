base: modern
body_size: 13
align: centre
headings: band
numbers: badge
corners: round
marks: star
mark_size: 0.85

cover:
  colour: orange
  title_on_label: true
  label: rounded
  tilt: 5
  badge_tilt: -8
