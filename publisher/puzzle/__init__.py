"""The puzzle itself: rules, generation, techniques, grading and the counter."""
