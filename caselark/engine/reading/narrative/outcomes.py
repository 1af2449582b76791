"""How each episode ended."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from caselark.arrays import Index
from caselark.engine.reading.episodes import Episodes
from caselark.engine.reading.findings import Findings
from caselark.engine.reading.narrative.roles import Roles
from caselark.engine.rules.facts import bits

OUTCOMES = ("", "died", "recovered", "recovering", "not recovered")
_FACTS = ("died", "resolved", "eased", "persisted")


def filed_outcomes(findings: Findings) -> Index:
    """Each report's outcome by the input's column, as a place in OUTCOMES."""
    if (column := findings.batch.column("outcome")) is None:
        return np.zeros(len(findings.batch), np.intp)
    return np.asarray(pc.index_in(column, pa.array(OUTCOMES)).fill_null(0), np.intp)


def outcomes_of(episodes: Episodes, findings: Findings, roles: Roles) -> Index:
    """The last that is told of each episode or else, of a report's last, the input's outcome.

    What is said of a finding is said of the episode that first told of it. What is said of
    nothing, as in "she recovered", is said of the last that had been told of.
    """
    remarks, entities = roles.remarks, roles.remarks.entities
    apart = np.append(roles.of_mention["elsewhere"], False)[remarks.entity]
    told = np.flatnonzero((remarks.facts & bits(*_FACTS) > 0) & ~apart)
    first = np.append(entities.spans[1][entities.first_mention[entities.concept]] - 1, 0)
    entity = remarks.entity[told]
    place = np.where(entity >= 0, first[entity], remarks.tags.start(remarks.position[told]))

    rows = np.flatnonzero(episodes.of_mention >= 0)
    starts = findings.spans(rows)[0]
    order = np.argsort(starts, kind="stable")
    episode = np.append(episodes.of_mention[rows[order]], -1)
    episode = episode[starts[order].searchsorted(place, "right") - 1]
    own = np.append(episodes.report, -1)[episode] == remarks.report[told]
    episode, facts = episode[own], remarks.facts[told[own]]

    is_last = np.diff(episodes.report, append=-1) != 0
    outcome = filed_outcomes(findings)[episodes.report] * is_last
    outcome[episode] = np.select([facts & bits(f) > 0 for f in _FACTS], range(1, len(OUTCOMES)))
    outcome[episode[facts & bits("died") > 0]] = OUTCOMES.index("died")
    return np.asarray(outcome)
