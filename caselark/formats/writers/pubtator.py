"""Write notes with their entities and reactions as a PubTator file."""

import re
from collections.abc import Iterable
from typing import BinaryIO

from caselark.formats.corpora.annotated import Document

_BREAK = re.compile(r"[^\S ]")


def write_pubtator(file: BinaryIO, documents: Iterable[Document]) -> None:
    """From documents labelled by concept. A note is one title, so its line breaks become spaces."""
    for document in documents:
        name, text = re.sub(r"[|\s]", "_", document.id), _BREAK.sub(" ", document.text)
        lines = [f"{name}|t|{text}", f"{name}|a|"]
        for start, end, is_drug, code in document.entities:
            kind = "Chemical" if is_drug else "Disease"
            lines.append(f"{name}\t{start}\t{end}\t{text[start:end]}\t{kind}\t{code}")
        lines += [f"{name}\tCID\t{a}\t{b}" for a, b in sorted(document.relations or ())]
        file.write("\n".join([*lines, "", ""]).encode())
