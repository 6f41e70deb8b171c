from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def published():
    """Other publishers' puzzles, which are kept outside the project."""
    folder = Path(__file__).parents[2] / "shared" / "published"
    if not folder.is_dir():
        pytest.skip("other publishers' puzzles are not beside this checkout")
    return folder
