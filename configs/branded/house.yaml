# An imprint's look. `publish theme classic` prints every key.
base: classic
accent: "#B0245A"
display: quicksand
headings: beads
numbers: badge
corners: round
marks: diamond
cover: {label: rounded}
