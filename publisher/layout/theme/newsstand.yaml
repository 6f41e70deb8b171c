base: modern
display: league-spartan
body_size: 10
heading_scale: 1.1
headings: band
numbers: badge
marks: star
mark_size: 0.9
accent: red

cover:
  tilt: -4
  badge_tilt: 10
  pattern: 0.7
