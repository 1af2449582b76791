"""Merged cases keep their own verdicts. Where they count once, one of them speaks for all."""

import numpy as np

from caselark.arrays import Mask
from caselark.review.desk import WAITING, Desk


def speaking_for(desk: Desk, definition: str) -> dict[int, int]:
    """For each merged item, that of its patient's items which is nearest to being a case."""
    ranking, ranks, place = desk.ranking, desk.levels(definition), desk.place_of(definition)

    def distance(item: int) -> tuple[bool, bool, bool, bool, str, float]:
        state, flagged = desk.state_of(item), bool(ranking.flagged[item] or ranking.together[item])
        is_open = state == "unsure" or (flagged and state in WAITING)
        verdict = state != "case", not is_open, state != "not_case"
        return *verdict, not flagged, ranks.get(desk.level(item), "none"), -ranking.score[item]

    found: dict[int, int] = {}
    for case, cases in desk.patients.merged.items():
        if case == cases[0]:
            items = [each * desk.width + place for each in cases]
            found |= dict.fromkeys(items, min(items, key=distance))
    return found


def repeats(desk: Desk, definition: str) -> Mask:
    """The items that another speaks for."""
    found = np.zeros(desk.size, np.bool_)
    found[[item for item, other in speaking_for(desk, definition).items() if other != item]] = True
    return found


def merged_with(desk: Desk, case: int) -> str:
    """The other ids of its patient, joined by "|"."""
    others = (other for other in desk.patients.merged.get(case, ()) if other != case)
    return "|".join(map(desk.reports.id_of, others))
