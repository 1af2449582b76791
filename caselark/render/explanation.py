"""An explanation on a terminal. Status shows in words as well as in colour."""

from collections.abc import Iterable, Iterator

from lark import Token, Tree
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text
from rich.tree import Tree as Branch

from caselark.engine.judging.explanation import Check, Episode, Explanation, Mention, spoken
from caselark.engine.reading.parse_trees import Sentence
from caselark.render import products
from caselark.render.terminal import grid, harmless

MOST_LISTED, MOST_CHARACTERS = 300, 50_000
_STYLES = {
    "present": "bold red",
    "uncertain": "bold yellow",
    "negated": "green",
    "historical": "blue",
    "hypothetical": "cyan",
    "other_person": "magenta",
}
_MARKS = {
    "met": ("✓", "bold"),
    "assumed": ("≈", ""),
    "denied": ("✗", "green"),
    "not met": ("·", ""),
    "not mentioned": ("·", "dim"),
}


def explanation(shown: Explanation, *, named: bool = True) -> RenderableType:
    """Everything about one report. `named` adds its id."""
    return Group(*_parts(shown, named))


def _parts(shown: Explanation, named: bool) -> Iterator[RenderableType]:
    report = f"Report {shown.id}{f' ({shown.order})' if shown.order else ''} · " if named else ""
    yield Text(harmless(f"{report}{shown.label}"))
    yield Text(
        f"{shown.verdict} (score {shown.score:.2f})", "bold red" if shown.flagged else "bold"
    )
    for grade in shown.grades:
        said, items = harmless(str(grade)), f" ({'; '.join(grade.items)})" * bool(grade.items)
        yield Text.assemble(said[:1].upper() + said[1:], (harmless(items), "dim"))
    if shown.timing:
        yield Text(harmless(shown.timing))
    if shown.exposure:
        yield Text(harmless(f"Follows {shown.exposure}"))
    for field, text in shown.texts.items():
        own = [mention for mention in shown.findings if mention.field == field]
        yield from section(field, highlighted(text[:MOST_CHARACTERS], own))
        if (unshown := len(text) - MOST_CHARACTERS) > 0:
            yield Text(f"  and {unshown:,} more characters, which were read but are not shown")
    if shown.findings:
        yield from section("Findings", _findings(shown.findings[:MOST_LISTED]))
    if (unlisted := len(shown.findings) - MOST_LISTED) > 0:
        yield Text(f"  and {unlisted:,} more; `caselark findings` lists them all")
    if shown.episodes:
        yield from section("Episodes", _episodes(shown.episodes[:MOST_LISTED]))
    if shown.products:
        yield from section("Products", products.products(shown.products[:MOST_LISTED]))
    if shown.pairs:
        yield from section("Pairs", products.pairs(shown.pairs))
    yield from section("Criteria", checks(shown.criteria))
    patterns = [c for c in shown.patterns if c.state == "met" or c.held_back_by is not None]
    lines = [_pattern(check) for check in patterns]
    held_back = filter(None, [*shown.cleared_by_columns, shown.withheld_level])
    lines += [Text(harmless(f"✗ held back: {part}")) for part in held_back]
    lines += [Text(harmless(f"✓ coded as {shown.coded}"))] if shown.coded else []
    yield from section("Patterns", Group(*lines) if lines else Text("None fired."))
    if shown.missing:
        yield from section("Missing", Text(harmless("\n".join(shown.questions) or shown.missing)))
    doubts = [f"{c.label}: {c.unconfirmed}" for c in shown.criteria + shown.levels if c.unconfirmed]
    if doubts := [*filter(None, [shown.unconfirmed]), *doubts]:
        yield from section("Unconfirmed against the source", Text(harmless("\n".join(doubts))))
    yield Text(harmless(f"\n{shown.source} · rules {shown.rules_version}".lstrip(" ·")), "dim")


def why_not(shown: Explanation, name: str) -> RenderableType:
    """One criterion: what it asks for, and each mention that came close."""
    check = shown.check(name)
    parts: list[RenderableType] = [Text(harmless(f"{check.label}: {check.state}"), "bold")]
    parts += section(f"Asks for ({check.rule})", Text(harmless(check.formula)))
    if check.needs:
        parts += section("Criteria", checks(map(shown.check, check.needs)))
    if check.evidence:
        parts += section("Found", Text(harmless(_quotes(check.evidence))))
    if check.held_back_by is not None:
        parts += section("Held back by", Text(harmless(_quotes(check.held_back_by))))
    misses = grid("words", "finding", "why it does not count", "rule")
    for miss in check.near_misses:
        mention = miss.mention
        cells = mention.text[:200], mention.concept, miss.reason, mention.cue_rule or mention.rule
        misses.add_row(*(Text(harmless(cell)) for cell in cells))
    nothing = Text("None. If the report does speak of it, the lexicon lacks its words.")
    return Group(*parts, *section("Near misses", misses if check.near_misses else nothing))


def section(title: str, body: RenderableType) -> Iterator[RenderableType]:
    yield Text(f"\n{harmless(title)}", "bold underline")
    yield Padding(body, (0, 0, 0, 2), expand=False)


def highlighted(text: str, mentions: Iterable[Mention]) -> Text:
    """The text with each finding in [brackets] and in the colour of its status."""
    marked, at = Text(), 0
    text = harmless(text)
    for mention in sorted(mentions, key=lambda m: (m.start, -m.end, not m.evidence)):
        if at < mention.end <= len(text):
            start = max(mention.start, at)
            marked.append(text[at:start])
            marked.append(f"[{text[start : mention.end]}]", _STYLES[mention.status])
            at = mention.end
    return marked.append(text[at:])


def _episodes(episodes: Iterable[Episode]) -> RenderableType:
    table = grid("", "follows", "onset", "findings", "outcome")
    for episode in episodes:
        minutes = episode.onset_minutes
        onset = "" if minutes is None else spoken(minutes) if minutes else "that day"
        found = ", ".join(dict.fromkeys(mention.concept for mention in episode.findings))
        cells = str(episode.number), episode.exposure, onset, found, episode.outcome
        table.add_row(*(Text(harmless(cell)) for cell in cells))
    return table


def _findings(mentions: Iterable[Mention]) -> RenderableType:
    table = grid("words", "finding", "status", "rule")
    table.columns[-1].no_wrap = True
    for mention in mentions:
        details = [
            mention.concept,
            "" if mention.value is None else f"{mention.value:.4g}",
            mention.extent.replace("_", " "),
            f"at {spoken(mention.onset_minutes)}" if mention.onset_minutes else "",
        ]
        cue = f" by {mention.cue!r}" if mention.cue else ""
        cue += f", withdrawn by {mention.withdrawn!r}" if mention.withdrawn else ""
        table.add_row(
            Text(harmless(mention.text[:200])),
            Text(", ".join(filter(None, details))),
            Text.assemble((mention.status, _STYLES[mention.status]), harmless(cue)),
            Text(harmless("\n".join(filter(None, (mention.rule, mention.cue_rule)))), "dim"),
        )
    return table


def checks(criteria: Iterable[Check]) -> RenderableType:
    table = grid("", "", "")
    for check in criteria:
        mark, style = _MARKS[check.state]
        notes = [_quotes(check.evidence)] if check.evidence else []
        if check.held_back_by is not None:
            notes.append(f"overruled by {_quotes(check.held_back_by) or 'its `unless`'}")
        if check.state != "met":
            misses = (f"{miss.mention.text[:60]!r}: {miss.reason}" for miss in check.near_misses)
            notes += list(dict.fromkeys(misses))[:6]
        label = check.label[:1].upper() + check.label[1:]
        cells = harmless(f"{mark} {label}"), check.state, harmless("; ".join(notes))
        table.add_row(*map(Text, cells), style=style)
    return table


def _pattern(check: Check) -> Text:
    if check.held_back_by is None:
        line = f"✓ {check.name}: {_quotes(check.evidence)}"
    else:
        line = f"✗ {check.name}: held back by {_quotes(check.held_back_by) or 'its `unless`'}"
    return Text.assemble(harmless(line), (harmless(f"  {check.rule}"), "dim"))


def _quotes(mentions: Iterable[Mention]) -> str:
    quotes = list(dict.fromkeys(repr(mention.text[:60]) for mention in mentions))
    return ", ".join(quotes[:12]) + ", …" * (len(quotes) > 12)


def parses(sentences: Iterable[Sentence]) -> RenderableType:
    """Each sentence's tags, and the tree of each grammar that found something in it."""
    branches = []
    for sentence in sentences:
        branch = Branch(Text(" ").join(_tagged(word, tag.name) for word, tag in sentence.tagged))
        for grammar, tree in sentence.trees.items():
            _grow(branch.add(Text(f"{grammar}.lark", "bold")), tree)
        branches.append(branch)
    return Group(*section("Parse", Group(*branches)))


def _grow(branch: Branch, tree: Tree[Token]) -> None:
    for child in tree.children:
        if isinstance(child, Tree):
            _grow(branch.add(Text(str(child.data))), child)
        elif tree.data != "start":
            branch.add(_tagged(child, child.type))


def _tagged(word: str, tag: str) -> Text:
    return Text.assemble(harmless(" ".join(word.split())), (f"/{tag}", "dim"))
