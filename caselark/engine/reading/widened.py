"""A reading with what a model or a vocabulary adds: names that the rules lack, and suspects."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from caselark.arrays import Floats, Index, Mask
from caselark.engine.reading.entities import Entities, span_statuses
from caselark.engine.reading.name import Name
from caselark.engine.reading.narrative.signposts import Signposts
from caselark.engine.reading.report import Reading


@dataclass(frozen=True, eq=False, kw_only=True)
class Widened(Reading):
    """It reads the rules' entities and the proposed ones together."""

    plain: Reading  # by the rules alone
    wider: Entities
    origin: Index  # each entity's row in the plain reading, or -1
    sureness: Floats  # the model's log odds that each is a name of its kind

    @classmethod
    def by_words(cls, plain: Reading, start: Index, end: Index, is_drug: Mask) -> "Widened":
        """With these spans of `tokens.text`, each named by its own words."""
        own = plain.entities
        written = (" ".join(text.lower().split()) for text in own.tags.quotes(start, end))
        return cls.by(plain, start, end, list(map(Name, is_drug.tolist(), written)), own)

    @classmethod
    def by(
        cls, plain: Reading, start: Index, end: Index, new: list[Name], own: Entities
    ) -> "Widened":
        """With these spans, none of which overlaps one of `own`: the rules' entities."""
        numbers = {name: len(own.names) + at for at, name in enumerate(dict.fromkeys(new))}
        report = own.tags.tokens.bounds.searchsorted(start, "right") - 1
        offset = own.tags.tokens.bounds[report]
        added = {
            "report": report,
            "start": start - offset,
            "end": end - offset,
            "status": span_statuses(own.tags, start, end),
            "named": np.array([numbers[name] for name in new], np.intp),
        }
        order = np.argsort(np.append(own.spans[0], start), kind="stable")
        columns = {key: np.append(getattr(own, key), more)[order] for key, more in added.items()}
        return cls(
            plain.batch,
            plain.lexicon,
            plain.found,
            plain=plain,
            wider=Entities(own.lexicon, own.tags, names=[*own.names, *numbers], **columns),
            origin=np.where(order < len(own), order, -1),
            sureness=np.zeros(len(order)),
        )

    @cached_property
    def entities(self) -> Entities:
        return self.wider

    @cached_property
    def _signposts(self) -> Signposts:
        return self.plain._signposts

    def only(self, kept: Mask) -> "Widened":
        """Without some of the proposed names. `kept` is of the entities, and has all the rules'."""
        start, end = (edge[kept & (self.origin < 0)] for edge in self.wider.spans)
        is_drug = self.wider.is_drug[kept & (self.origin < 0)]
        reading = Widened.by_words(self.plain, start, end, is_drug)
        return replace(reading, sureness=self.sureness[kept])

    def voted(self, suspects: Mask) -> "Widened":
        """With these products as the suspects. The other roles and the course follow from them."""
        reading, roles = replace(self), replace(self.roles, voted=suspects)
        vars(reading).update(roles=roles, remarks=self.remarks, joints=self.joints)
        return reading
