"""Views of what names and sentences mean, from a sentence encoder that runs on this machine."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from caselark.arrays import Index
from caselark.errors import CaselarkError
from caselark.learners.features.pairs.first_layer import View
from caselark.learners.features.pairs.units import Units
from caselark.learners.features.pairs.views import Features
from caselark.learners.features.pairs.words import joined

_AROUND = 30  # characters read on each side of a pair
_MOST_CHARACTERS = 300


def embedding_views(encoder: str) -> dict[str, View]:
    """`encoder` is a sentence-transformers model: a folder, or a name on the Hub."""

    def passages(units: Units, pairs: Index) -> Features:
        return _signs(encoder, [_passage(units, pair) for pair in pairs.tolist()])

    def names(units: Units, concepts: Index) -> Features:
        known = units.concepts.name
        return _signs(encoder, [known[concept] for concept in concepts.tolist()])

    def concept(units: Units, entities: Index) -> Index:
        return units.candidates.reading.entities.concept[entities]

    _encoder(encoder)
    return {
        "passage meaning": View(_closest_in_one_sentence, passages, 0.02),
        "drug meaning": View(lambda units: concept(units, units.candidates.drug), names, 0.01),
        "disease meaning": View(
            lambda units: concept(units, units.candidates.disease), names, 0.01
        ),
    }


def _closest_in_one_sentence(units: Units) -> Index:
    rows = np.full(len(units.candidates), -1)
    chosen = units.nearest[units.sentence_gap[units.nearest] == 0]
    rows[chosen] = chosen
    return rows


def _passage(units: Units, pair: int) -> str:
    reading, (left, right) = units.candidates.reading, (end[pair] for end in units.ends)
    entities = reading.entities
    start, end = entities.start[left], max(entities.end[left], entities.end[right])
    text: str = reading.batch.texts[entities.report[left]].as_py()
    return text[max(start - _AROUND, 0) : end + _AROUND][:_MOST_CHARACTERS]


def _signs(encoder: str, texts: Sequence[str]) -> Features:
    """A feature for each dimension that is above 0, which keeps most of what a vector says."""
    distinct = {text: number for number, text in enumerate(dict.fromkeys(texts))}
    vectors = _encoder(encoder).encode(list(distinct), batch_size=64, show_progress_bar=False)
    row, dimension = np.nonzero((vectors > 0)[[distinct[text] for text in texts]])
    yield row, joined("dimension", dimension)


@cache
def _encoder(name: str) -> Any:
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError:
        raise CaselarkError(
            'embeddings need an extra; in caselark\'s folder, run pip install ".[embeddings]"'
        ) from None
    try:
        return SentenceTransformer(name, model_kwargs={"use_safetensors": True})
    except (OSError, ValueError) as error:
        raise CaselarkError(
            f"the encoder {name!r} cannot be loaded; give a folder that holds a"
            " sentence-transformers model, or its name on the Hugging Face Hub"
        ) from error
