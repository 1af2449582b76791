"""Parse every sentence of a batch in one pass over its tags.

Lark turns a grammar into an LALR table. The grammars here recurse only to the left, so the
parser can hold only a few thousand different stacks, and what it does with one stack and one
tag is worked out once and remembered. A tag then costs one look-up.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from threading import Lock
from typing import cast

import lark
import numpy as np
from lark import Token, Tree
from numpy.typing import NDArray

from caselark.arrays import Index, marking, ranges
from caselark.cache import cached
from caselark.grammar import grammar_text
from caselark.grammar.table import Reduction, Table
from caselark.grammar.tags import STANDS_FOR, Tag

STRETCH_WORDS = 4
FRESH = 1  # the number of the stack that a parser starts with
_WIDTH = len(Tag)  # a step's number is its stack's number times this, plus its tag
_MOST_STACKS = 16384
_NOTES = 8  # bytes about each step, which is room for it to close three nodes


@dataclass(frozen=True)
class Nodes:
    """The named nodes of many parse trees, ordered by where they end, inner ones first."""

    names: Sequence[str]
    name: NDArray[np.int8]
    first: Index  # positions of the first and last tags
    last: Index

    def named(self, *names: str) -> NDArray[np.bool_]:
        return np.array([name in names for name in self.names])[self.name]

    def only(self, *names: str) -> "Nodes":
        return self.take(self.named(*names))

    def take(self, chosen: Index | NDArray[np.bool_]) -> "Nodes":
        return Nodes(self.names, self.name[chosen], self.first[chosen], self.last[chosen])

    def cover(self, size: int) -> NDArray[np.bool_]:
        """Which of so many positions a node holds."""
        return marking(ranges(self.first, self.last + 1), size)

    def around(self, positions: Index) -> Index:
        """For each position the node that holds it, or -1. Nodes may nest only from one start."""
        if not len(self.first):
            return np.full(len(positions), -1)
        nearest = np.searchsorted(self.first, positions, side="right") - 1
        return np.where((nearest >= 0) & (self.last[nearest] >= positions), nearest, -1)


class Parser:
    """A grammar over tags.

    Rules whose names start with `_` make no node. A tag that the grammar does not name is
    read as OTHER if it names that, or else as WORD; a run of either counts as one.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        table = cached((text, lark.__version__), lambda: Table.of(self._lark))
        self._actions, self._certain = table.actions, table.certain
        self.terminals, self.names = table.terminals, table.names
        #: Which tags make a sentence worth parsing: those of the grammar's `trigger` rule.
        self.triggers = np.zeros(_WIDTH, np.bool_)
        self.triggers[table.triggers] = True

        other = Tag.OTHER if Tag.OTHER in self.terminals else Tag.WORD
        self._terminal = np.full(_WIDTH, other, np.uint8)
        self._terminal[[*self.terminals, Tag.END]] = [*self.terminals, Tag.END]
        for tag in STANDS_FOR.keys() - set(self.terminals):
            read_as = STANDS_FOR[tag]
            self._terminal[tag] = self._terminal[read_as]
            self.triggers[tag] = self.triggers[read_as]
        self._alike = bytes.maketrans(bytes(self.terminals), bytes(table.alike))
        #: The tags at which it starts afresh.
        self.breaks = (self._terminal == Tag.OTHER) | (self._terminal == Tag.END)
        self._stacks: list[tuple[int, ...]] = [(), (table.start,)]
        self._numbers = {self._stacks[FRESH]: FRESH}
        # For each stack and tag: the stack that follows, or 0 until that has been worked out.
        self._next = [[0] * _WIDTH for _ in self._stacks]
        # For each step: the depth that its tag goes to, then each closed node's name and depth.
        self._notes = np.zeros((_MOST_STACKS * _WIDTH, _NOTES), np.int8)
        self._note_bytes = self._notes.reshape(-1).data.cast("B")
        self._lock = Lock()

    @cached_property
    def _lark(self) -> lark.Lark:
        declared = f"{self._text}\n%declare {' '.join(tag.name for tag in Tag)}\n"
        return lark.Lark(declared, parser="lalr", start=["start", "trigger"], lexer="basic")

    def step(self, before: int, tag: int) -> int:
        """The number of the stack that follows this one on a tag.

        Follows Lark's table: reduce until it can shift, noting the nodes closed.
        """
        stack, step, notes = self._stacks[before], before * _WIDTH + tag, bytearray(1)
        action = self._actions[stack[-1]][tag]
        while isinstance(action, Reduction) and action.origin != "start":
            stack = self._reduce(stack, action)
            if action.name:
                notes += bytes((action.name, len(stack)))
            action = self._actions[stack[-1]][tag]
        stack = (*stack, action) if isinstance(action, int) else self._stacks[FRESH]
        notes[0] = len(stack)
        self._note_bytes[step * _NOTES : (step + 1) * _NOTES] = notes.ljust(_NOTES, b"\0")
        while rule := self._certain.get(stack[-1]):
            stack = self._reduce(stack, rule)
        with self._lock:
            if (number := self._numbers.setdefault(stack, len(self._stacks))) == len(self._stacks):
                self._stacks.append(stack)
                self._next.append([0] * _WIDTH)
        self._next[before][tag] = number
        return number

    def _reduce(self, stack: tuple[int, ...], rule: Reduction) -> tuple[int, ...]:
        stack = stack[: len(stack) - rule.size]
        return (*stack, cast(int, self._actions[stack[-1]][rule.origin]))

    def parse(self, tags: NDArray[np.uint8], positions: Index) -> Nodes:
        """Parse the tags at these positions, which must be whole stretches, each up to a break."""
        if not len(positions):
            return Nodes(self.names, np.zeros(0, np.int8), positions, positions)
        terminals, kept = self.read(tags[positions])
        stack, known, step = FRESH, self._next, self.step
        alike = terminals.tobytes().translate(self._alike)
        after = [stack := known[stack][tag] or step(stack, tag) for tag in alike]
        before = np.frombuffer(struct.pack(f"h{len(after)}h", FRESH, *after), np.int16)[:-1]
        steps = before.astype(np.intp) * _WIDTH + np.frombuffer(alike, np.uint8)

        notes = self._notes.take(steps, axis=0)
        closing = np.flatnonzero(notes[:, 1])
        if not len(closing):
            return self.parse(tags, closing)
        row, slot = np.nonzero(notes[closing, 1:-1:2])
        closer = closing[row]
        name, depth = notes[closer, 2 * slot + 1], notes[closer, 2 * slot + 2]
        # A node began at the last tag that was pushed to the depth where the node now stands.
        pushed = np.ascontiguousarray(notes[:, 0])
        by_depth = np.argsort(pushed, kind="stable")
        order = pushed[by_depth].astype(np.intp) * len(steps) + by_depth
        opener = by_depth[np.searchsorted(order, depth.astype(np.intp) * len(steps) + closer) - 1]
        return Nodes(self.names, name, positions[kept[opener]], positions[kept[closer] - 1])

    def tree(self, tags: NDArray[np.uint8], words: Sequence[str]) -> Tree[Token]:
        """One sentence, END included, as Lark's own tree, for people to look at."""
        terminals, kept = self.read(tags)
        parser = self._lark.parse_interactive("", "start")
        for terminal, start, stop in zip(terminals[:-1], kept[:-1], kept[1:], strict=True):
            parser.feed_token(Token(Tag(terminal).name, " ".join(words[start:stop])))
        tree: Tree[Token] = parser.feed_token(Token("$END", ""))
        return tree

    def read(self, tags: NDArray[np.uint8]) -> tuple[NDArray[np.uint8], Index]:
        """The terminals that this grammar sees in some sentences, and where each begins."""
        terminals = self._terminal.take(tags)
        new = np.ones(len(tags), np.bool_)
        new[1:] = (terminals[1:] != terminals[:-1]) | (terminals[1:] > int(Tag.OTHER))
        kept = np.flatnonzero(new)
        terminals = terminals[kept]
        if Tag.STRETCH in self.terminals:
            long = (terminals[:-1] == int(Tag.WORD)) & (kept[1:] - kept[:-1] >= STRETCH_WORDS)
            terminals[:-1][long] = Tag.STRETCH
        return terminals, kept


@cache
def parser(name: str) -> Parser:
    """The parser for one of this folder's grammars, built on first use."""
    return Parser(grammar_text(name))
