"""pip installs from a git URL, an sdist and a wheel, each into a clean environment.

These builds are scalar and unoptimised, which is quick. SAMESIDE_FULL_BUILDS=1 builds as users do.
The preset `test` sets that, since it has left the library in ccache.
"""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest

import sameside

QUICK_BUILD = "-DSAMESIDE_INSTRUCTION_SETS=none -DCMAKE_CXX_FLAGS_NONE=-O0"

USE = """
import importlib.metadata, importlib.resources, sys
import sameside

assert sameside.__file__.startswith(sys.prefix)
assert importlib.metadata.version("sameside") == sameside.__version__ == sys.argv[1]
assert {each.name for each in importlib.metadata.distributions()} == {"numpy", "sameside"}
for name in "py.typed", "_native.pyi":
    assert (importlib.resources.files("sameside") / name).is_file()

zone = sameside.Polygon("POLYGON ((0 0, 4 0, 0 4, 0 0))")
assert zone.locate([1, 2, 3], [1, 2, 3]).tolist() == [1, 0, -1]
try:
    import sameside.dask
except ImportError as error:
    assert "[dask]" in str(error)
else:
    sys.exit("sameside.dask imported without Dask")
"""


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("install")


@pytest.fixture(scope="module")
def run(scratch):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    environment["PIP_CACHE_DIR"] = str(scratch / "cache")
    environment.pop("PIP_NO_CACHE_DIR", None)
    if os.environ.get("SAMESIDE_FULL_BUILDS") != "1":
        environment |= {"CMAKE_ARGS": QUICK_BUILD, "SKBUILD_CMAKE_BUILD_TYPE": "None"}
    if shutil.which("ccache"):
        # Relative paths are then those of the preset `test`, so all builds share their objects.
        environment |= {
            "CMAKE_CXX_COMPILER_LAUNCHER": "ccache",
            "CCACHE_BASEDIR": str(scratch),
            "CCACHE_DEPEND": "1",
            "SKBUILD_BUILD_DIR": "build/test",
            "TMPDIR": str(scratch),
        }

    def run(*command, cwd=scratch):
        return subprocess.check_output(list(map(str, command)), cwd=cwd, env=environment, text=True)

    return run


@pytest.fixture(scope="module")
def repository(root, scratch, run):
    """The working tree, committed elsewhere."""
    copy = scratch / "repository"

    def ignore(folder, names):
        outputs = ["build", "dist"] if root.samefile(folder) else []
        return shutil.ignore_patterns(".*", "__pycache__", *outputs)(folder, names)

    shutil.copytree(root, copy, ignore=ignore)
    run("git", "init", "--quiet", "--initial-branch=main", cwd=copy)
    run("git", "add", ".", cwd=copy)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run("git", *identity, "commit", "--quiet", "--no-gpg-sign", "--message=test", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def sdist(repository, scratch, run):
    for litter in "build/CMakeCache.txt", "bindings/python/sameside/__pycache__/old.pyc":
        (repository / litter).parent.mkdir()
        (repository / litter).touch()
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "-o", scratch, repository)
    return scratch / f"sameside-{sameside.__version__}.tar.gz"


def install(run, folder, source):
    python = folder / "bin/python"
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-compile", source)
    return python


@pytest.fixture(scope="module")
def installed_sdist(sdist, scratch, run):
    return install(run, scratch / "from-sdist", sdist)


def test_git_url(repository, run, tmp_path):
    run(install(run, tmp_path, f"git+{repository.as_uri()}"), "-c", USE, sameside.__version__)


def test_sdist(sdist, installed_sdist, run):
    with tarfile.open(sdist) as archive:
        paths = [name.split("/")[1:] for name in archive.getnames()]
    assert not any(path[:1] in (["build"], ["tests"], ["bench"], ["data"]) for path in paths)
    assert not any("__pycache__" in path for path in paths)
    run(installed_sdist, "-c", USE, sameside.__version__)


@pytest.mark.usefixtures("installed_sdist")
def test_wheel(scratch, run, tmp_path):
    # pip has kept the wheel that it built from the sdist.
    (wheel,) = (path for path in scratch.glob("cache/wheels/**/*.whl") if is_from_sdist(path))
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.split("/")[0] for name in archive.namelist()}
    assert tops == {"sameside", f"sameside-{sameside.__version__}.dist-info"}
    run(install(run, tmp_path, wheel), "-c", USE, sameside.__version__)

    if sys.platform == "linux":
        (module,) = tmp_path.glob("lib/*/site-packages/sameside/_native*.so")
        assert run("nm", "-D", "--defined-only", "-j", module).split() == ["PyInit__native"]


def is_from_sdist(wheel):
    return "archive_info" in wheel.with_name("origin.json").read_text()
