"""The most that a config may ask for. Each is far above real use."""

CONFIG_BYTES = 1_000_000
NESTING = 20
VALUES = 50_000  # With every alias written out.
PUZZLES_PER_BUILD = 20_000
DATES_PER_BATCH = 3_660
LINE_LETTERS = 300
PROSE_LETTERS = 200_000
STRINGS = 600  # Under `text`: more than there are to override.
IMAGE_PIXELS = 80_000_000
FILE_BYTES = 50_000_000  # Of an image or a font.
MARKDOWN_NESTING = 16
PICTURES = 50  # In one text.
PLACED_PAGES = 200  # From one PDF.
ADDRESS_LETTERS = 200
