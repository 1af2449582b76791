"""Whether a report is serious and why, and how it ended."""

import re
from collections.abc import Mapping
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.formats.batch import SERIOUS_BECAUSE, Role
from caselark.formats.tables import cells
from caselark.formats.tables.rows import Rows

ROLES = ("serious", "serious_because", "outcome")
#: VAERS's columns of ticks.
MARKS = {
    "died": "died",
    "l_threat": "life_threatening",
    "hospital": "hospital",
    "x_stay": "hospital",
    "disable": "disability",
    "birth_defect": "birth_defect",
}
_SAID = {
    "died": r"death|died|fatal|deceased|muerte|mortal|fallec",
    "life_threatening": r"life threat|amenaza|peligro",
    "hospital": r"hospital|ingreso",
    "disability": r"disab|incapaci|discapaci",
    "birth_defect": r"birth defect|cong[eé]nit",
    "other": r"other|medically|important|intervention|significativ",
}
_DENIED = re.compile(r"^(?:n|0|2|f|false|none)?$|^(?:non?|not)(?:\b|serious|fatal)")
_ENDINGS = {
    "not recovered": r"^(?:n|no|0|false)$|^(?:not?|un) ?(?:yet )?re[cs]|recovering|resolving"
    r"|ongoing|continuing|en recuperaci",
    "recovered": r"^(?:y|yes|true)$|^(?:fully )?(?:recovered|resolved|recuperad|resuelt)",
    "died": rf"^(?:{_SAID['died']})",
}
_REASONS = tuple(
    "|".join(name for bit, name in enumerate(SERIOUS_BECAUSE) if bits >> bit & 1)
    for bits in range(1 << len(SERIOUS_BECAUSE))
)


def read(rows: Rows, roles: Mapping[Role, str], free: Mapping[str, str]) -> dict[Role, pa.Array]:
    """Those of `ROLES` that the table gives. `free` spells its columns by folded name."""
    reasons = [
        np.asarray(cells.convert(rows, roles[role], _reason_bits).cast(pa.int8()))
        for role in ("serious", "serious_because")
        if role in roles
    ]
    # Elsewhere a column called "hospital" is more likely to name one.
    if "died" in free or "l_threat" in free:
        for name in MARKS.keys() & free.keys():
            marked = np.asarray(pc.equal(cells.convert(rows, free[name], cells.yes), "1"))
            reasons.append(marked << np.int8(SERIOUS_BECAUSE.index(MARKS[name])))
    found: dict[Role, pa.Array] = {}
    if "outcome" in roles:
        found["outcome"] = cells.convert(rows, roles["outcome"], _ending)
    if reasons:
        bits = np.bitwise_or.reduce(reasons)
        found["serious_because"] = pa.array(_REASONS).take(bits)
        found["serious"] = (
            cells.convert(rows, roles["serious"], _serious)
            if "serious" in roles
            else pc.if_else(bits > 0, "1", "0")
        )
        found["outcome"] = pc.if_else(bits & 1 == 1, "died", found.get("outcome", ""))
    return found


@lru_cache(maxsize=1024)
def _reason_bits(cell: str) -> str:
    parts = map(cells.words, re.split(r"[|;,]", cell[:1000]))
    said = [words for words in parts if not _DENIED.search(words)]
    found = (any(re.search(_SAID[name], words) for words in said) for name in SERIOUS_BECAUSE)
    return str(sum(is_said << bit for bit, is_said in enumerate(found)))


def _serious(cell: str) -> str:
    """A blank is a box that is not ticked. A word that says neither is unknown."""
    words = cells.words(cell)
    if _DENIED.search(words):
        return "" if re.match(r"not? (?:known|stated|reported|assessed|consta)", words) else "0"
    says_so = words.partition(" ")[0] in (*cells.YES, "serious", "s", "grave")
    return "1" if says_so or _reason_bits(cell) != "0" else ""


def _ending(cell: str) -> str:
    words = cells.words(cell)
    return next((name for name, said in _ENDINGS.items() if re.search(said, words)), "")
