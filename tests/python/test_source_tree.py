"""What the manual says of the tree itself."""

import re

import pytest


def test_includes_point_down_the_architecture_table(root):
    table = (root / "docs/architecture.md").read_text().split("Folder around it")[0]
    order = re.findall(r"^\| `(\w+)/`", table, re.MULTILINE)
    assert sorted(order) == sorted(path.name for path in (root / "kernels").glob("*/"))
    for path in (root / "kernels").glob("*/**/*pp"):
        allowed = [*order[order.index(path.relative_to(root / "kernels").parts[0]) :], "sameside"]
        for folder in re.findall(r'#include "([^/"]+)/', path.read_text()):
            assert folder in allowed, path


def includes_of(path):
    return re.findall(r'#include "([^"]+)"', path.read_text())


def test_references_share_only_mathematics_with_the_fast_code(root):
    for path in (root / "kernels/reference").iterdir():
        for name in includes_of(path):
            assert not name.startswith(("layout/", "base/block", "base/kernel")), path
    # A search may call these element-wise kernels, which have oracles of their own.
    elementwise = {"reference/rays.hpp", "reference/transform.hpp"}
    for path in (root / "kernels/search").iterdir():
        references = {name for name in includes_of(path) if name.startswith("reference/")}
        assert references <= elementwise, path


def without_detail(header):
    return re.sub(r"namespace detail {.*?// namespace detail", "", header.read_text(), flags=re.S)


def test_the_reference_names_every_public_function_and_type(root):
    pages = [
        "api",
        "points",
        "shapes",
        "kernels",
        "saved-shapes",
        "moving-things",
        "solids",
        "longitude-latitude",
    ]
    reference = "".join((root / f"docs/{page}.md").read_text() for page in pages)
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", reference))))
    declaration = (
        r"^(?:(?:struct|class|enum class|using) (?:SAMESIDE_API )?(\w+) [{:=]|\w[^(\n=]* (\w+)\()"
    )
    declared = {
        kind or function
        for header in (root / "include/sameside").glob("*.hpp")
        if header.name != "io.hpp"
        for kind, function in re.findall(declaration, without_detail(header), re.MULTILINE)
    }
    assert {"locate", "Polygon", "points", "FillRule"} <= declared
    assert declared - named == set()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("folder", [".", "docs"])
def test_links_lead_somewhere(root, folder):
    for page in (root / folder).glob("*.md"):
        prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\(([^):#]*)(?:#([^)]*))?\)", prose):
            target = page.parent / file if file else page
            assert target.exists(), (page, file)
            assert not anchor or anchor in anchors(target), (page, file, anchor)
