import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import sameside as ss


def test_threads_change_no_answer(tiles, rng):
    points = rng.uniform(-1, 5, (200_000, 2))
    expected = tiles.find(points, threads=1)
    with ThreadPoolExecutor(3) as pool:
        for found in pool.map(lambda threads: tiles.find(points, threads=threads), [0, 2, 3]):
            assert_array_equal(found, expected)


@pytest.mark.parametrize("work", ["query", "build"])
def test_the_gil_is_released(brazil, work):
    zone = ss.Polygon(brazil, index="none")
    x = np.full(2000, -50.0)
    y = x + 40
    arguments = [zone._parts(), *zone._native_options()[:2], ss.IndexKind.fine, True]
    call = {
        "query": lambda: zone.locate(x, y, threads=1),
        # The constructor's NumPy calls would release the GIL too.
        "build": lambda: ss._native.Polygon.build(*arguments),
    }[work]

    # With so long an interval, the other thread runs only when this one lets go of the GIL.
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and ran.set())
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        assert any(call() is not None and ran.is_set() for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


FORKS = """
import os, numpy, sameside

zone = sameside.Polygon([(0, 0), (4, 0), (0, 4)])
points = numpy.ones((200_000, 2))

def query_then_fork(generations):
    assert zone.count(points, threads=4) == len(points)
    if generations > 0:
        if os.fork() == 0:
            query_then_fork(generations - 1)
            os._exit(0)
        assert os.wait()[1] == 0
    assert zone.count(points, threads=4) == len(points)

query_then_fork(2)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork")
def test_threads_work_on_both_sides_of_a_fork():
    with subprocess.Popen([sys.executable, "-c", FORKS], start_new_session=True) as process:
        try:
            assert process.wait(timeout=120) == 0
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
