# A key that is left out keeps the value of the base.
family: source-sans        # source-sans or source-serif
display: none              # for titles and numbers: none, league-spartan or quicksand
# fonts: {regular: Body.otf, bold: Body-Bold.otf, display: Titles.ttf}
body_size: 10.5            # points, on a 6x9 in page
heading_scale: 1           # 0.6 to 2
number_scale: 1            # of the puzzles' numbers
heading_weight: bold       # without a display face: regular, semibold or bold
align: left                # of headings: left or centre
headings: bar              # what sets them off: bar, rule, band, beads or plain
numbers: plain             # plain, badge or disc
corners: square            # of bands and badges: square or round
captions: word-and-marks   # for the level: word-and-marks, word or marks
marks: dot                 # dot, diamond, star or square
mark_count: 5              # 5 shows the level, any other number the score
mark_size: 0.68            # of the small type
accent:                    # unless the config has one

# A colour is a name, "#E4007C", or cyan, magenta, yellow and black in percent.
cover:
  colour: blue             # unless there is an accent
  title_on_label: false    # or straight on the ground
  title_weight: bold
  label: square            # square, rounded or framed
  tilt: 0                  # of the grid, in degrees
  badge_tilt: 0
  pattern: 1               # how strongly the blocks show in the ground, 0 to 1
  paper: [0, 0, 0, 0]      # of labels
  badge: [0, 16, 95, 0]
  # The grid's blocks, light enough for black digits. `ground` is a tint of the cover's colour.
  blocks: [[0, 0, 0, 0], [0, 12, 78, 0], [48, 0, 4, 0], [0, 52, 36, 0], [42, 0, 62, 0]]
