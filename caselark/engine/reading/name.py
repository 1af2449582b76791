"""What a mention is of."""

from typing import NamedTuple


class Name(NamedTuple):
    is_drug: bool
    name: str  # what its synonyms share
    entry: int = -1  # the lexicon's nearest product or concept
    code: str = ""
    by_code: bool = False  # its synonyms are those with its code, and not with its name
    by_ending: bool = False  # it is one product, and `entry` is only the class that it ends like
    term: str = ""  # what a vocabulary calls it, which is the name that is shown

    @property
    def key(self) -> str:
        return self.code if self.by_code else self.name
