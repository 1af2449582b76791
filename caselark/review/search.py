"""What was typed into the search box, as a query of the index.

The one-file report has no server, so its script reads a search in the same way.
"""

import re
import unicodedata
from collections.abc import Iterator

from caselark.errors import CaselarkError
from caselark.render.html import inflections

LONGEST_SEARCH = 300
_TERM = re.compile(r'"([^"]*)"|([^\s"]+)')
_WORD = re.compile(r"[^\W_]+")
_QUOTES = str.maketrans("“”", '""')


def query(typed: str, language: str) -> str:
    """An FTS5 query. Of what is typed, only "a phrase" and a closing * have a meaning."""
    if len(typed) > LONGEST_SEARCH:
        raise CaselarkError(f"a search can have at most {LONGEST_SEARCH} characters")
    terms = []
    for phrase, bare in _TERM.findall(_plain(typed)):
        if words := _WORD.findall(phrase or bare):
            beginning = (phrase or bare).endswith("*")
            inflected = bare and len(words) == 1 and not beginning
            forms = _forms(words[0], language) if inflected else [" ".join(words)]
            terms.append(" OR ".join(f'"{form}"{"*" * beginning}' for form in dict.fromkeys(forms)))
    return " AND ".join(f"({term})" for term in terms) or '""'


def _plain(typed: str) -> str:
    """Without capitals, or accents on Latin letters, as the index is."""
    apart = unicodedata.normalize("NFD", typed.lower().translate(_QUOTES))
    return unicodedata.normalize("NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+", "", apart))


def _forms(word: str, language: str) -> Iterator[str]:
    """A stemmer would also join "hospitalized" to "hospital", and has no whole words for a *."""
    yield word
    for pattern, forms in inflections(language).items():
        if match := re.fullmatch(pattern, word):
            yield from forms.format(*match.groups()).split()
