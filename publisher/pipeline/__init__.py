"""From a config to puzzles, pages, files and their proof."""
