"""Imports run one way, and the built-in rules keep their own examples."""

import ast
from pathlib import Path

import pytest

import caselark
from caselark.workbench.examples import lacking_examples

PACKAGE = Path(caselark.__file__).parent
#: A folder may import only those on the lines below its own.
LAYERS = [
    ["cli"],
    ["review"],
    ["api"],
    ["workbench", "render"],
    ["analysis"],
    ["runs"],
    ["learners"],
    ["engine"],
    ["grammar", "formats"],
]
DEPTH = {folder: depth for depth, folders in enumerate(LAYERS) for folder in folders}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", DEPTH)
def test_imports_run_one_way(folder):
    allowed = {folder, "arrays", "cache", "errors", "startup", "__version__"} | {
        f for f in DEPTH if DEPTH[f] > DEPTH[folder]
    }
    allowed |= {"workbench"} if folder == "render" else set()
    wrong = {
        f"{path.relative_to(PACKAGE)} imports {name}"
        for path in (PACKAGE / folder).rglob("*.py")
        for name in imported(path)
        if name.startswith("caselark.") and name.split(".")[1] not in allowed
    }
    assert not wrong


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_built_in_rule_has_examples_that_match_and_that_do_not(language):
    assert list(map(str, lacking_examples(caselark.load_rules(language=language)))) == []
