"""The order of mentions in time, and whether some of them are together."""

import numpy as np

from caselark.arrays import Floats, Index, Mask

_EPOCHS = 2.0**30  # more minutes than any onset, to keep episodes apart on one axis


def in_time(episode: Index, onset: Floats, past: Mask) -> Index:
    """The mentions by episode and onset, and otherwise as they are told. The history comes first.

    One without an onset stays behind the mention that is told before it.
    """
    told = np.argsort(episode, kind="stable")
    opens = np.diff(episode[told], prepend=-1) != 0
    latest = np.maximum.accumulate(
        np.where(opens | ~np.isnan(onset[told]), np.arange(len(told)), 0)
    )
    time = np.nan_to_num(onset[told][latest], nan=-_EPOCHS)
    return told[np.lexsort((time, ~past[told], episode[told]))]


def one_after_another(
    parts: list[Mask], order: Index, episode: Index, onset: Floats, span: float
) -> Index:
    """The episodes with a mention of each part in turn, all within `span` as far as is known."""
    episode, onset = episode[order], onset[order]
    reached, began = parts[0][order], onset
    for part in parts[1:]:
        before = np.maximum.accumulate(np.where(reached, np.arange(len(order)), -1))
        before = np.append(-1, before)[:-1]
        began = np.fmin(began[before], onset)
        reached = (
            part[order] & (before >= 0) & (episode[before] == episode) & ~(onset - began > span)
        )
    return episode[reached]


def together(count: int, parts: list[Mask], episode: Index, onset: Floats, span: float) -> Index:
    """The episodes in which `count` parts have a mention within one `span`.

    A span may start at any mention. One without an onset is in all of its episode's.
    """
    starts = np.flatnonzero(np.any(parts, axis=0))
    time = episode * 2 * _EPOCHS + onset
    inside = np.zeros(len(starts), np.intp)
    for part in parts:
        timed = np.append(np.sort(time[part & ~np.isnan(onset)]), np.inf)
        following = timed[np.minimum(timed.searchsorted(time[starts]), len(timed) - 1)]
        untimed = np.isin(episode[starts], episode[part & np.isnan(onset)])
        inside += untimed | (following - time[starts] <= span)
    return episode[starts[inside >= count]]
