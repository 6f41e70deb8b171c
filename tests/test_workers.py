import os
import time

import pytest

from publisher.errors import InputError, PublishError
from publisher.workers import Workers, tasks_of

pytestmark = pytest.mark.skipif(os.cpu_count() < 2, reason="needs two cores")


def with_process(task):
    if task == "bad":
        raise InputError("first", "second")
    if task == "die":
        os._exit(1)
    time.sleep(0.002)
    return task, os.getpid()


def test_a_short_job_stays_in_this_process():
    with Workers(2) as two:
        assert list(two.map(with_process, [1, 2, 3])) == [(n, os.getpid()) for n in (1, 2, 3)]


def test_a_long_job_is_shared_in_order_and_a_workers_error_comes_back_whole(eager_workers):
    with Workers(2) as two:
        tasks, processes = zip(*two.map(with_process, range(50)), strict=True)
        with pytest.raises(InputError) as caught:
            list(two.map(with_process, ["bad", 1]))
    assert tasks == tuple(range(50))
    assert len(set(processes)) == 2
    assert caught.value.problems == ("first", "second")


def test_a_worker_that_dies_is_reported_plainly(eager_workers):
    with Workers(2) as two, pytest.raises(PublishError, match="--jobs 1"):
        list(two.map(with_process, [1, "die", 2]))


def test_tasks_keep_everything_in_order_and_end_at_their_size():
    assert tasks_of([2, 2, 9, 1, 2, 1, 3], int, 4) == [[2, 2], [9], [1, 2, 1], [3]]
