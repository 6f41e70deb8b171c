base: playful
display: quicksand
body_size: 12.5
heading_scale: 1.2
headings: beads
numbers: disc
accent: teal
