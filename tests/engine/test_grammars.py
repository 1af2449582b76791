"""The grammars over tags accept everything, and the batch parser agrees with Lark's own."""

import random
from pathlib import Path

import numpy as np
import pytest
from lark import Tree

from caselark import grammar
from caselark.grammar.parser import FRESH, parser
from caselark.grammar.tags import Tag

FOLDER = Path(grammar.__file__).parent
GRAMMARS = sorted(
    path.relative_to(FOLDER).with_suffix("").as_posix()
    for path in FOLDER.rglob("*.lark")
    if path.stem != "criteria"
)


@pytest.mark.parametrize("name", GRAMMARS)
def test_every_sequence_of_tags_is_accepted(name):
    """Exhaustive: every stack that can be reached takes every tag, and there is an end to them."""
    machine = parser(name)
    paths = {FRESH: ()}
    waiting = [FRESH]
    for stack in waiting:
        for tag in (*machine.terminals, Tag.END):
            try:
                following = machine.step(stack, tag)
            except KeyError:
                pytest.fail(f"{name} refuses {[t.name for t in (*paths[stack], tag)]}")
            if following not in paths:
                paths[following] = (*paths[stack], tag)
                waiting.append(following)
        assert machine.step(stack, Tag.END) == FRESH


def spans_in(tree):
    for node in tree.iter_subtrees():
        places = " ".join(node.scan_values(lambda value: not isinstance(value, Tree))).split()
        if node.data != "start":
            yield str(node.data), int(places[0]), int(places[-1])


@pytest.mark.parametrize("name", GRAMMARS)
def test_nodes_are_those_of_larks_parser(name):
    machine, rng = parser(name), random.Random(name)
    alphabet = [tag for tag in machine.terminals if tag not in (Tag.STRETCH, Tag.OTHER)]
    alphabet += [Tag.FINDING, Tag.SIGN, Tag.SITE, Tag.WORD] * 2
    alphabet += [Tag(tag) for tag in np.flatnonzero(machine.triggers)]
    sentences = [[*rng.choices(alphabet, k=rng.randrange(14)), Tag.END] for _ in range(1000)]
    expected, start = [], 0
    for sentence in sentences:
        places = [str(start + place) for place in range(len(sentence))]
        expected += spans_in(machine.tree(np.array(sentence, np.uint8), places))
        start += len(sentence)

    tags = np.concatenate(sentences).astype(np.uint8)
    nodes = machine.parse(tags, np.arange(len(tags)))
    found = zip([nodes.names[n] for n in nodes.name], nodes.first, nodes.last, strict=True)
    assert expected
    assert sorted(found) == sorted(expected)
