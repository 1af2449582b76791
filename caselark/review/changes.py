"""What a case said when it was decided, and what has changed since.

Databases hold these hashes, so no recipe here may change.
"""

import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

from caselark.render.html.details import Detail, details, facts
from caselark.review.reports import Report, content, hashed


@dataclass(frozen=True)
class Changes:
    """How a case differs from what was decided."""

    new: frozenset[Detail]
    shortened: bool  # more was taken out than put in


class Fingerprint:
    """Hashes that know what a case's reports say again, and from which none can be read."""

    def __init__(self, key: str, reports: Collection[Report]) -> None:
        self._key, self._reports = key, reports

    @cached_property
    def digest(self) -> str:
        """Changes when a case's text does or a follow-up comes."""
        return hashed(json.dumps(sorted(set(map(content, self._reports)))))

    @cached_property
    def facts(self) -> str:
        """A decision does not stand on a case that has gained one of these, such as a death."""
        return " ".join(self._hashes(fact for each in self._reports for fact in facts(each)))

    @property
    def details(self) -> str:
        """Of each sentence and cell, so that the new ones can be marked."""
        return " ".join(self._hashes(self._details()))

    def since(self, earlier_details: str) -> Changes:
        now, before = self._hashes(self._details()), set(earlier_details.split())
        new = frozenset(detail for name, detail in now.items() if name not in before)
        return Changes(new, len(now) < len(before))

    def before_follow_ups(self, digest: str) -> "Fingerprint | None":
        """That of as many of the first reports as had this digest, if any had."""
        reports = list(self._reports)
        earlier = (Fingerprint(self._key, reports[:n]) for n in range(len(reports), 0, -1))
        return next((each for each in earlier if each.digest == digest), None)

    def _details(self) -> Iterator[Detail]:
        return (detail for report in self._reports for detail in details(report))

    def _hashes(self, said: Iterable[Detail]) -> dict[str, Detail]:
        return {
            blake2b("\0".join([self._key, *detail]).encode(), digest_size=4).hexdigest(): detail
            for detail in sorted(set(said))
        }
