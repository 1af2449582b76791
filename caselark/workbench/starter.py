"""Start a rule folder, and copy built-in files into it for editing."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from caselark.engine.rules import RulesError, read_folder, schema
from caselark.engine.rules.faults import did_you_mean
from caselark.engine.rules.folder import MANIFEST
from caselark.engine.rules.policy import Policy
from caselark.engine.rules.yaml_text import read_yaml
from caselark.errors import CaselarkError
from caselark.workbench.check import compiled
from caselark.workbench.folders import is_unused, save, stack_to_edit, with_texts
from caselark.workbench.yaml_edits import with_additions

TEMPLATE = Path(__file__).parent / "template"
SCHEMAS = "schemas"


class _AsEditorsRead(GenerateJsonSchema):
    """An editor reads `1` as a number and `yes` as text; caselark takes either for either."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": ["yes", "no", True, False]}


def json_schemas() -> Iterator[tuple[str, JsonSchemaValue]]:
    """A JSON Schema for each kind of file."""
    files: dict[str, Any] = {"definition": schema.Definition, "language": schema.Language}
    files["policy"] = Policy
    files |= {kind: dict[str, model] for kind, model in schema.KINDS.items()}  # type: ignore[valid-type]
    for kind, shape in files.items():
        described = TypeAdapter(shape).json_schema(schema_generator=_AsEditorsRead)
        parts = described.get("$defs", {})
        # A file may be all comments, and may leave to the built-in entry what that has.
        for part in (described, *(parts[n] for n in parts if n not in ("Example", "Scale"))):
            part.pop("required", None)
        draft = {"$schema": GenerateJsonSchema.schema_dialect}
        yield kind, draft | described | {"type": ["object", "null"]}


def init(folder: Path) -> list[Path]:
    """Make a folder that changes nothing yet. In one that is there, only renew the schemas."""
    texts = [
        (f"{SCHEMAS}/{kind}.json", json.dumps(described, indent=1) + "\n")
        for kind, described in json_schemas()
    ]
    if is_unused(folder):
        return save(folder, [*read_folder(TEMPLATE).texts, *texts])
    if not (folder / MANIFEST).is_file():
        raise CaselarkError(f"{folder}: this already holds something else; name a new folder")
    stack_to_edit(folder)  # refuses the built-in folder
    return save(folder, texts)


def copy(name: str, folder: Path) -> Path:
    """Copy a built-in file, marked so that it stands in the place of the original."""
    built_in, own = stack_to_edit(folder)
    path = _built_in_path(name, [path for path, _ in built_in.texts if path != MANIFEST])
    if path in dict(own.texts):
        raise CaselarkError(f"{folder / path}: this file is already there; edit or delete it")
    text, parts = dict(built_in.texts)[path], Path(path).with_suffix("").parts
    kind = "definition" if parts[0] == "definitions" else parts[:2][-1]
    if kind == "definition":
        text = f"replace: yes  # this file stands in place of the built-in one\n{text}"
    elif kind in schema.KINDS:
        names = read_yaml(text, path, 0, []) or {}
        text = with_additions(text, {name: {"replace": "yes"} for name in names})
    if (folder / SCHEMAS / f"{kind}.json").is_file():
        to_schema = f"{'../' * (len(parts) - 1)}{SCHEMAS}/{kind}.json"
        text = f"# yaml-language-server: $schema={to_schema}\n{text}"
    edited = with_texts(own, {path: text})
    if errors := compiled((built_in, edited))[1]:
        raise RulesError(errors)
    save(folder, edited.texts)
    return folder / path


def _built_in_path(name: str, paths: list[str]) -> str:
    """The one path that ends in `name`, with or without .yaml; English, if there is a choice."""
    wanted = name.replace("\\", "/").removesuffix(".yaml")
    matching = [path for path in paths if f"/{path}".endswith(f"/{wanted}.yaml")]
    matching = [path for path in matching if path.startswith("en/")] or matching
    if len(matching) > 1:
        raise CaselarkError(f"several files are called {name!r}; name {' or '.join(matching)}")
    if not matching:
        depth = wanted.count("/") + 1
        ends = {"/".join(Path(path).with_suffix("").parts[-depth:]) for path in paths}
        raise CaselarkError(f"no built-in file is called {name!r}; {did_you_mean(wanted, ends)}")
    return matching[0]
