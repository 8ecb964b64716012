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
    arguments = [
        [tuple(zone.vertices.T), (np.array([0, zone.vertex_count]),)],
        0,
        0,
        ss.IndexKind.fine,
        True,
        1,
    ]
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


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and masks")


def output_of(program, **variables):
    inherited = {key: value for key, value in os.environ.items() if not key.startswith("OMP_")}
    command = [sys.executable, "-c", program]
    return subprocess.check_output(command, env=inherited | variables, text=True, timeout=120)


SHORT_OF_MEMORY = """
import pathlib, resource, numpy, sameside

zone = sameside.Polygon([(0, 0), (4, 0), (0, 4)])
points = numpy.ones((5_000_000, 2), numpy.float32)
pages = int(pathlib.Path("/proc/self/statm").read_text().split()[0])
resource.setrlimit(resource.RLIMIT_AS, [pages * resource.getpagesize() + 100 * 2**20] * 2)
print(zone.count(points, threads=128))
"""


@linux_only
def test_a_call_goes_on_with_the_threads_that_can_start():
    assert output_of(SHORT_OF_MEMORY) == "5000000\n"


@linux_only
def test_the_default_follows_the_affinity_mask_unless_a_count_is_set():
    program = (
        "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]); "
        "import sameside; print(sameside.available_threads())"
    )
    assert output_of(program) == "1\n"
    assert output_of(program, OMP_NUM_THREADS="3") == "3\n"


@pytest.fixture
def on_tick():
    """Calls a signal handler with 1, 2 and so on, for each 10 ms of CPU time that Python sees.

    Ticks during a native call merge into one, unless that call runs the handlers itself.
    """

    def start(handler):
        ticks = iter(range(1, sys.maxsize))
        signal.signal(signal.SIGVTALRM, lambda *_: handler(next(ticks)))
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.01, 0.01)

    yield start
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, signal.SIG_IGN)


def interrupt_at_the_second(tick):
    if tick == 2:
        raise KeyboardInterrupt


def circle(size):
    angles = np.linspace(0, 2 * np.pi, size, endpoint=False)
    return np.column_stack([np.cos(angles), np.sin(angles)])


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("query", ["locate", "select", "signed_distance", "find_all"])
def test_ctrl_c_ends_a_slow_query(on_tick, query, threads):
    ring = circle(100_000)
    options = {"index": "none", "edge_tree": False}
    shape = ss.PolygonSet([ring], **options) if query == "find_all" else ss.Polygon(ring, **options)
    points = np.zeros((1_000_000, 2))
    on_tick(interrupt_at_the_second)
    with pytest.raises(KeyboardInterrupt):
        getattr(shape, query)(points, threads=threads)
    assert shape.signed_distance([(0, 0), (3, 0)], threads=threads) == pytest.approx([-1, 2])


@pytest.mark.parametrize("threads", [1, 3])
def test_a_handler_that_returns_may_query_and_changes_no_answer(on_tick, square, rng, threads):
    ring = circle(100_000)
    bare, indexed = ss.Polygon(ring, index="none", edge_tree=False), ss.Polygon(ring)
    inside = np.ones((100_000, 2))
    counts = []

    def query(tick):
        if tick <= 2:
            counts.append(square.count(inside, threads=2))

    # The batch doubles until one call has lasted for two ticks.
    size = 500
    while len(counts) < 2:
        size *= 2
        assert size < 10**6
        points = rng.uniform(-1, 1, (size, 2))
        counts.clear()
        on_tick(query)
        selected = bare.select(points, threads=threads)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        assert_array_equal(selected, indexed.select(points))
    assert counts == [len(inside)] * 2


def test_ctrl_c_ends_the_reading_of_many_geometries(on_tick):
    items = ("POLYGON ((" + "0" * 100_000 + " 0, 1 0, 0 1, 0 0))",) * 100_000
    on_tick(interrupt_at_the_second)
    with pytest.raises(KeyboardInterrupt):
        ss._native.read_outlines(items, "polygons", 0)


INTERRUPTED_BUILD = """
import os, signal, numpy, sameside

def interrupt(*_):
    print(len(os.listdir("/proc/self/task")) - threads)
    raise KeyboardInterrupt

size = 4_000_000
axes = tuple(numpy.random.default_rng(7).random((2, size)))
parts = [axes, (numpy.array([0, size]),), (numpy.array([0, 1]),)]
threads = len(os.listdir("/proc/self/task"))
signal.signal(signal.SIGVTALRM, interrupt)
signal.setitimer(signal.ITIMER_VIRTUAL, 0.01)
try:
    sameside._native.PolygonSet.build(parts, 0, size, sameside.IndexKind.fine, True, 0)
except KeyboardInterrupt:
    del axes, parts
    print(sameside.Polygon([(0, 0), (4, 0), (0, 4)]).contains(1, 1))
"""


@linux_only
def test_ctrl_c_leaves_a_large_build_behind():
    builds_running, answer = output_of(INTERRUPTED_BUILD).split()
    assert int(builds_running) >= 1
    assert answer == "True"
