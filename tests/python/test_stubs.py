"""The package is annotated in place, so only the native module has a stub to keep true."""

import ast
from pathlib import Path

from nanobind.stubgen import StubGen

from sameside import _native


def signatures(body, prefix=""):
    """Each function's parameters, how many of them have defaults, and whether it is static."""
    found = {}
    for node in body:
        if isinstance(node, ast.ClassDef):
            found |= signatures(node.body, f"{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            names = [argument.arg for argument in node.args.posonlyargs + node.args.args]
            found[prefix + node.name] = (names, len(node.args.defaults), len(node.decorator_list))
    return found


def test_the_stub_matches_the_module():
    generator = StubGen(_native)
    generator.put(_native)
    actual = signatures(ast.parse(generator.get()).body)
    assert "run" in actual
    stub = Path(_native.__file__).with_name("_native.pyi")
    assert signatures(ast.parse(stub.read_text()).body) == actual
