"""Long lists of drug or disease names: tables, OBO ontologies, or one name to a line."""

import csv
import itertools
import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from caselark.errors import CaselarkError
from caselark.formats import limits
from caselark.formats.files import archives, locate
from caselark.formats.files.source import Source
from caselark.formats.tables.delimited import DELIMITERS

_NAMES = ("translation_text", "name", "common_name", "label", "term", "phrase", "drug", "disease")
_CODES = ("code", "id", "drugbank_id", "mesh_id", "source_id")
_KINDS = {"drug": True, "chemical": True, "disease": False, "reaction": False, "symptom": False}
#: Columns, and starts of codes, that only one kind of public list has.
_TELLING_COLUMNS = {"drugbank_id": True, "drug": True, "disease": False, "tree": False}
_TELLING_CODES = {"CHEBI": True, "DOID": False, "SYMP": False, "HP": False, "MONDO": False}
_NAMING_PREDICATES = ("", "rdfs:label", "oboInOwl:hasExactSynonym")
_OBO_SYNONYM = re.compile(r'synonym: "((?:[^"\\]|\\.)*)" EXACT')
_OBO_BRACE = re.compile(r"(?<!\\)\{(?!\s*[\w:/.#-]+=)")  # a chemical's, which opens no qualifier


class Term(NamedTuple):
    phrase: str
    is_drug: bool
    code: str
    name: str  # the preferred one, which its synonyms share


class _Row(NamedTuple):
    line: int
    code: str
    names: list[str]
    is_drug: bool | None = None


def read_vocabulary(given: str | Path) -> list[Term]:
    """The terms of `FILE`, `drug=FILE` or `disease=FILE`.

    Without that prefix, the kind is told by columns, codes, or a word of the file's name.
    """
    prefix, _, rest = str(given).partition("=")
    stated = _KINDS.get(prefix) if rest else None
    path = str(given) if stated is None else rest
    locate.check_exists(path)
    named = {is_drug for word, is_drug in _KINDS.items() if word in Path(path).name.lower()}
    by_name = named.pop() if len(named) == 1 else None
    terms: list[Term] = []
    with ExitStack() as stack:
        for source in map(archives.gunzipped, locate.find(path, None, stack)):
            for row in _rows(source):
                hints = (stated, row.is_drug, _TELLING_CODES.get(row.code.split(":")[0]), by_name)
                is_drug = next((hint for hint in hints if hint is not None), None)
                if is_drug is None:
                    raise CaselarkError(
                        f"{source.name}, line {row.line}: is this a drug or a disease? Write"
                        " --vocabulary drug=FILE or disease=FILE, or add a column `kind`"
                    )
                terms += (Term(name, is_drug, row.code, row.names[0]) for name in row.names)
    if not terms:
        raise CaselarkError(f"{path}: there are no names in this vocabulary")
    return terms


def _rows(source: Source) -> Iterator[_Row]:
    suffix = source.path.suffix.lower()
    if suffix == ".obo":
        return _ontology(source)
    if suffix in (".csv", ".tsv", ".tab"):
        return _table(source)
    if suffix not in (".txt", ""):
        raise CaselarkError(f"{source.name}: save a vocabulary as .csv, .tsv, .txt or .obo")
    return (_Row(number, "", [line.strip()]) for number, line in source.lines() if line.strip())


def _ontology(source: Source) -> Iterator[_Row]:
    """Only the clauses that name a term are parsed, so that a slip in another stops nothing."""
    start = 0
    clauses: list[str] = []
    for number, line in itertools.chain(source.lines(), [(0, "[")]):
        clause = line.strip()
        if clause.startswith("["):
            if start and clauses and (row := _term(source, start, clauses)):
                yield row
            start, clauses = number * (clause == "[Term]"), []
        elif synonym := _OBO_SYNONYM.match(clause):
            clauses.append(f"{synonym[0]} []")
        elif clause.startswith(("id:", "name:", "is_obsolete:")):
            clauses.append(_OBO_BRACE.sub(r"\\\g<0>", clause))


def _term(source: Source, line: int, clauses: list[str]) -> _Row | None:
    import fastobo

    clauses = sorted(clauses, key=lambda clause: not clause.startswith("id:"))
    try:
        (frame,) = fastobo.loads("\n".join(["[Term]", *clauses, ""]), threads=1)
    except SyntaxError:
        raise CaselarkError(f"{source.name}, line {line}: this term is not valid OBO") from None
    names: list[str] = []
    for clause in frame:
        if clause.raw_tag() == "name":
            names.insert(0, clause.name.strip())
        elif clause.raw_tag() == "synonym":
            names.append(clause.synonym.desc.strip())
        elif clause.obsolete:
            return None
    return _Row(line, str(frame.id), names) if names else None


def _header(source: Source, lines: Iterator[tuple[int, str]]) -> tuple[int, str, list[str]]:
    """The header's line, delimiter and columns. Title rows may stand above it."""
    for number, line in itertools.islice(lines, limits.TITLE_ROWS + 1):
        delimiter = max(DELIMITERS, key=line.count)
        header = ["_".join(cell.replace('"', "").lower().split()) for cell in line.split(delimiter)]
        if set(header) & set(_NAMES):
            return number, delimiter, header
        if sum(map(bool, header)) > 2 and delimiter + " " not in line:  # a row, and no title
            break
    raise CaselarkError(f"{source.name}: a vocabulary needs a header with a column `name`")


def _table(source: Source) -> Iterator[_Row]:
    lines = source.lines()
    above, delimiter, header = _header(source, lines)
    # In tab-separated files a quotation mark is often just a character.
    quoting: Any = csv.QUOTE_NONE if delimiter == "\t" else csv.QUOTE_MINIMAL
    rest = (line for _, line in lines)
    reader = csv.reader(rest, delimiter=delimiter, quoting=quoting, strict=True)
    try:
        for cells in reader:
            row = dict(zip(header, (cell.strip().strip('"') for cell in cells), strict=False))
            found = _table_row(above + reader.line_num, row)
            if found.names and row.get("predicate", "") in _NAMING_PREDICATES:
                yield found
    except csv.Error:
        place = f"{source.name}, line {above + reader.line_num}"
        raise CaselarkError(f"{place}: a quoted cell is not closed properly") from None


def _table_row(line: int, row: dict[str, str]) -> _Row:
    name, code = (next((row[key] for key in keys if key in row), "") for keys in (_NAMES, _CODES))
    names = dict.fromkeys(filter(None, map(str.strip, [name, *row.get("synonyms", "").split("|")])))
    told = next((is_drug for key, is_drug in _TELLING_COLUMNS.items() if key in row), None)
    kind = row.get("kind", row.get("type", "")).lower()
    return _Row(line, code, list(names), _KINDS.get(kind, told))
