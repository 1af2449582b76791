"""The rules that a model carries with it."""

import json
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

import yaml

from caselark.engine.rules import Rules, schema
from caselark.engine.rules.folder import MANIFEST, POLICY, Files
from caselark.engine.rules.yaml_text import read_yaml


def carried(rules: Rules, definition: str) -> tuple[Files, ...]:
    """Only what one definition needs in one language; or with no definition, what pairs need.

    Examples and comments are left out, since people paste real narratives into them.
    """
    languages = {rules.language, rules.lexicon.language.based_on}
    kinds = {*schema.KINDS, "pairs"}

    def needed(folder: Files) -> Iterator[tuple[str, str]]:
        for path, text in folder.texts:
            top, kind, *_ = *PurePosixPath(path).with_suffix("").parts, ""
            wanted = (
                kind == definition if top == "definitions" else top in languages and kind in kinds
            )
            if path in (MANIFEST, POLICY) or kind == "language":
                yield path, _bare(text)
            elif wanted and (bare := _bare(text)) != _bare(""):
                yield path, bare

    folders = (Files("", tuple(needed(folder))) for folder in rules.folders)
    return tuple(folder for folder in folders if dict(folder.texts).keys() != {MANIFEST})


def _bare(text: str) -> str:
    document = json.loads(json.dumps(read_yaml(text, "", 0, [])))  # as plain strings
    return yaml.dump(_without_examples(document), Dumper=yaml.CSafeDumper, sort_keys=False)


def _without_examples(part: Any) -> Any:
    if not isinstance(part, dict):
        return part
    return {key: _without_examples(value) for key, value in part.items() if key != "examples"}
