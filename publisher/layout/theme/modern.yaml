family: SourceSans3       # of the bundled fonts
body_size: 10.5           # points, on a 6x9 in page
heading_weight: bold      # regular, semibold or bold
align: left               # of headings: left or centre
headings: bar             # what sets them off: a heavy bar, a fine rule, or a band behind them
marks: dot                # for levels: dot, diamond or star
mark_size: 0.68           # of the small type

# Colours are cyan, magenta, yellow and black, from 0 to 1.
cover:
  colour: blue            # unless the config names one
  title_on_label: false   # or straight on the ground
  title_weight: bold
  label: square           # square, rounded or framed
  tilt: 0                 # of the grid, in degrees
  badge_tilt: 0
  pattern: 1              # how strongly the blocks show in the ground
  paper: [0, 0, 0, 0]     # of labels
  accent: [0, 0.16, 0.95, 0]
  # The grid's blocks, light enough for black digits. `ground` is a tint of the cover's colour.
  blocks: [[0, 0, 0, 0], [0, 0.12, 0.78, 0], [0.48, 0, 0.04, 0], [0, 0.52, 0.36, 0], [0.42, 0, 0.62, 0]]
