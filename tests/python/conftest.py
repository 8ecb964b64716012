import os
from pathlib import Path

import numpy as np
import pytest
import shapely

import sameside

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def command():
    return os.environ.get("SAMESIDE_COMMAND") or pytest.skip("the command was not built")


@pytest.fixture(scope="session")
def brazil():
    return shapely.from_wkt((ROOT / "data/brazil.wkt").read_text())


@pytest.fixture
def rng():
    return np.random.default_rng(7)


@pytest.fixture
def square():
    return sameside.Polygon([(0, 0), (4, 0), (4, 4), (0, 4)])


@pytest.fixture
def tiles():
    """Sixteen unit squares; the one at (x, y) has the index 4 * y + x."""
    return sameside.PolygonSet(
        [shapely.box(x, y, x + 1, y + 1) for y in range(4) for x in range(4)]
    )
