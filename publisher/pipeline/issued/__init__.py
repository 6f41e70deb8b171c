"""What was issued before: finished builds, and whether the archive agrees with them."""
