import subprocess
import sys
from concurrent.futures import wait
from pathlib import Path

import pytest
from hypothesis import settings

from publisher import workers
from publisher.cli import app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def published():
    """Other publishers' puzzles, which are kept outside the project."""
    folder = Path(__file__).parents[2] / "shared" / "published"
    if not folder.is_dir():
        pytest.skip("other publishers' puzzles are not beside this checkout")
    return folder


@pytest.fixture
def eager_workers(monkeypatch):
    """Workers take their share however short the job is."""
    start = workers.Workers.start

    def start_and_wait(self):
        start(self)
        wait(self._warm_ups)

    monkeypatch.setattr(workers, "SECONDS_WORTH_SHARING", -1)
    monkeypatch.setattr(workers.Workers, "start", start_and_wait)


@pytest.fixture
def publish(monkeypatch, capsys):
    """Runs a command in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["publish", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            app.run()
        return subprocess.CompletedProcess(arguments, exit.value.code, *capsys.readouterr())

    return run
