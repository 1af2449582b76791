"""One reading of a batch of reports: its mentions, links, exposures and episodes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

from caselark.arrays import Index
from caselark.engine.reading.entities import Entities, entities_in
from caselark.engine.reading.episodes import Episodes, Followed, episodes_of, followed
from caselark.engine.reading.exposures import Exposures, roster_of
from caselark.engine.reading.findings import Findings, find, names
from caselark.engine.reading.joints import Joints, joints_of
from caselark.engine.reading.links import Links, links_in
from caselark.engine.reading.marked import marked_entities, renamed
from caselark.engine.reading.narrative.outcomes import OUTCOMES, outcomes_of
from caselark.engine.reading.narrative.remarks import Remarks, remarks_in
from caselark.engine.reading.narrative.roles import Roles
from caselark.engine.reading.narrative.signposts import Signposts, signposts_in
from caselark.engine.reading.narrative.ties import across_narrative
from caselark.engine.reading.narrative.trends import recoveries
from caselark.engine.rules.lexicon import Lexicon
from caselark.formats import Batch
from caselark.formats.corpora.annotated import Level


@dataclass(frozen=True, eq=False)
class Reading:
    """Each table is made when it is first asked for, from those before it."""

    batch: Batch
    lexicon: Lexicon
    found: Findings | None = None  # all its findings, if they are at hand
    named: Entities | None = None  # its entities, if they are another lexicon's

    @staticmethod
    def untimed(batch: Batch, lexicon: Lexicon) -> "Reading":
        """For products and pairs, which need no onsets. It has no episodes to give."""
        return Reading(batch, lexicon, None if batch.marked else find(batch, lexicon, timed=False))

    @staticmethod
    def of(findings: Findings) -> "Reading":
        return Reading(findings.batch, findings.lexicon, found=findings)

    @property
    def level(self) -> Level:
        """Whether a pair is of two mentions, or of two concepts."""
        return self.batch.marked[0].level if self.batch.marked else "mention"

    @cached_property
    def findings(self) -> Findings:
        return find(self.batch, self.lexicon) if self.found is None else self.found

    @cached_property
    def entities(self) -> Entities:
        if self.batch.marked:
            return marked_entities(self.batch, self.lexicon)
        if self.named is not None:
            return renamed(self.named, self.batch, self.lexicon)
        return entities_in(self.findings, self._signposts)

    @property
    def _is_placed(self) -> bool:
        """Whether its entities were given, and not found."""
        return bool(self.batch.marked) or self.named is not None

    @cached_property
    def _signposts(self) -> Signposts:
        return signposts_in(
            (self.entities if self._is_placed else self.findings).tags, self.lexicon
        )

    @cached_property
    def remarks(self) -> Remarks:
        eased = np.zeros(0, np.intp) if self._is_placed else recoveries(self.findings)
        return remarks_in(self._signposts, self.entities, eased)

    @cached_property
    def joints(self) -> Joints:
        return joints_of(self.entities)

    @cached_property
    def worded(self) -> Links:
        """The links that the triggers make by themselves."""
        return links_in(self.joints, self.level)

    @cached_property
    def given(self) -> pa.RecordBatch:
        """The input's products."""
        return self.batch.products()

    @cached_property
    def roles(self) -> Roles:
        return Roles(roster_of(self.given, self.remarks), self.given, self.remarks, self.worded)

    @property
    def exposures(self) -> Exposures:
        return self.roles.exposures

    @property
    def by_roles(self) -> bool:
        """Whether the roles decide its links. Marked pairs of mentions are left to the triggers."""
        return not self.batch.marked or self.level == "concept"

    @cached_property
    def links(self) -> Links:
        return across_narrative(self.roles) if self.by_roles else self.worded

    @cached_property
    def episodes(self) -> Episodes:
        return episodes_of(self.findings)

    @cached_property
    def outcomes(self) -> Index:
        """Of each episode, as a place in OUTCOMES."""
        return outcomes_of(self.episodes, self.findings, self.roles)

    def followed(self, report: Index, dose: Index, drug: Index) -> list[Followed]:
        """The exposure that is meant by each of these doses or drugs of a report."""
        asked = list(zip(report.tolist(), dose.tolist(), drug.tolist(), strict=True))
        return followed(self.exposures, self.given, self.findings, asked)

    def table(self) -> pa.Table:
        """The `findings` output."""
        episodes, own = self.episodes, self.episodes.of_mention
        shown = self.followed(episodes.report, episodes.dose, episodes.drug)
        exposure = names(["", *(one.exposure for one in shown)], own + 1)
        number = pa.array(np.append(episodes.number, 0)[own], mask=own < 0)
        table = self.findings.table()
        table = table.append_column("exposure", exposure).append_column("episode", number)
        table = table.append_column("withdrawn", self.findings.withdrawals())
        table = table.append_column("final", pa.array(self.findings.final.astype(np.int8)))
        return table.append_column("outcome", names(OUTCOMES, np.append(self.outcomes, 0)[own]))
