"""Each level's band of scores."""

from publisher.puzzle.model import Level

BANDS = {
    Level.EASY: (1.0, 2.7),
    Level.MEDIUM: (2.8, 4.5),
    Level.HARD: (4.6, 6.3),
    Level.EXPERT: (6.4, 8.1),
    Level.MASTER: (8.2, 9.8),
    Level.BEYOND: (9.9, 9.9),
}


def score_of(level: Level, strain: float) -> float:
    """Spread a strain from 0 to 1 over the level's band."""
    lowest, highest = BANDS[level]
    return round(lowest + (highest - lowest) * strain, 1)
