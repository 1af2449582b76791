"""A case in the order that it happened: doses, episodes, treatment, challenges and outcome.

Narratives seldom date everything, so the steps are in order but not to scale.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from math import inf
from typing import Any, NamedTuple

from caselark.engine.judging.explanation import Episode, Explanation, Mention, spoken
from caselark.engine.rules import Rules, Text
from caselark.grammar.formula import MINUTES
from caselark.render.html.story import Story

Report = Mapping[str, Any]
MOST_EPISODES = 4  # after one dose; later ones share the last step
UNNAMED = "product unknown"
_CHALLENGES = {
    ("dechallenge", "positive"): ("Stopped or reduced", "the harm eased"),
    ("dechallenge", "negative"): ("Stopped or reduced", "the harm went on"),
    ("rechallenge", "positive"): ("Given again", "the harm returned"),
    ("rechallenge", "negative"): ("Given again", "the harm did not return"),
}


class Step(NamedTuple):
    kind: str  # dose, episode, treatment, challenge, outcome or death
    title: str
    lines: Sequence[str] = ()
    mentions: Sequence[Mention] = ()


def timeline(
    shown: Explanation, rules: Rules, story: Story, reports: Sequence[Report]
) -> list[Step]:
    """`shown` is of one of a case's reports, and any of them may tell of its end."""
    episodes, suspects = _placed(shown, rules, story), " + ".join(_suspects(story, reports))
    groups, loose = _by_exposure(episodes), [e for e in episodes if not e.exposure]
    outcome = _outcome([*loose, *chain(*groups.values())], reports)
    steps: list[Step] = []
    for exposure, own in (groups or ({suspects: []} if suspects else {})).items():
        steps += [
            _dose(exposure, story, reports, is_only=len(groups) < 2),
            *_episodes(own, outcome),
        ]
    said = [mention for episode in loose for mention in episode.findings]
    known = [mention for episode in episodes for mention in episode.findings]
    added = [w for w in sorted(story.reactions) if not any(_is_among(m, [w]) for m in known)]
    if said or (story.is_corrected and added):
        steps.append(Step("episode", _when(None), [", ".join(added) * story.is_corrected], said))
    if remedies := story.named("treatment"):
        steps.append(Step("treatment", "Treated with", [", ".join(remedies)]))
    steps += _challenges(story)
    end = Step("death" if outcome == "died" else "outcome", outcome or "outcome unknown")
    return [*steps, end] if steps else []


def _suspects(story: Story, reports: Sequence[Report]) -> Iterable[str]:
    """Under the input's names, by which it dates them, unless a reviewer has had a say."""
    filed = (
        p for report in reports for p in report.get("products") or () if not story.is_corrected
    )
    return dict.fromkeys(p["name"] for p in filed if p["role"] == "suspect") or story.named(
        "suspect"
    )


def _placed(shown: Explanation, rules: Rules, story: Story) -> list[Episode]:
    """The episodes with the findings to show, and with an exposure if they have a place by it."""
    suspects, placed = set(story.named("suspect")), []
    # The rules may have timed them from products that a reviewer has since changed.
    is_changed = suspects != set(Story.of(shown).named("suspect"))
    unnamed = "" if suspects else next((e.exposure for e in shown.episodes if e.exposure), UNNAMED)
    says_more = any(not _is_vague(m, rules) for e in shown.episodes for m in _signs(e, rules))
    for episode in shown.episodes:
        is_timed = episode.onset_minutes is not None
        exposure = "" if is_changed else episode.exposure or unnamed * is_timed
        signs = _signs(episode, rules)
        first = [
            m for m in signs if (m.evidence and shown.flagged) or _is_among(m, story.reactions)
        ]
        if not first and not story.is_corrected:
            first = [m for m in signs if not _is_among(m, story.indications)]
            first = [m for m in first if not (says_more and _is_vague(m, rules))]
        placed.append(replace(episode, exposure=exposure, findings=tuple(first)))
    return placed


def _by_exposure(episodes: Iterable[Episode]) -> dict[str, list[Episode]]:
    """Earlier doses first, and after each its episodes by their onsets."""

    def onset(episode: Episode) -> float:
        minutes = episode.onset_minutes
        return inf if minutes is None else minutes or MINUTES["day"] - 1

    groups: defaultdict[str, list[Episode]] = defaultdict(list)
    for episode in sorted(
        episodes, key=lambda e: ((_parts(e.exposure)[1] or "last").zfill(3), onset(e))
    ):
        if episode.exposure:
            groups[episode.exposure].append(episode)
    return groups


def _parts(exposure: str) -> tuple[str, str]:
    """The names in an exposure, and its dose number."""
    names, number = [*re.split(r"(?:^|, )dose (?=\S+$)", exposure), ""][:2]
    return names or UNNAMED, number


def _dose(exposure: str, story: Story, reports: Sequence[Report], is_only: bool) -> Step:
    names, number = _parts(exposure)

    def is_named(name: str) -> bool:
        return f" + {name} + " in f" + {names} + "  # one name may hold a plus of its own

    amounts = [told.dose for told in story.products if is_named(told.name)]
    days = []
    for report in reports:
        for product in report.get("products") or ():
            # The columns date the dose that they number, which a narrative may not be about.
            if is_named(product["name"]) and (is_only or number == product["dose_number"]):
                amounts.append(product["amount"])
                days.append(" to ".join(filter(None, (product["started"], product["stopped"]))))
                days.append(report.get("vaccinated", "") * bool(product["is_vaccine"]))
        days.append(report.get("vaccinated", "") * (is_only and not report.get("products")))
    details = [number and f"dose {number}", *amounts, next(filter(None, days), "")]
    return Step("dose", names, [", ".join(filter(None, dict.fromkeys(details)))])


def _episodes(episodes: Iterable[Episode], outcome: str) -> Iterator[Step]:
    telling = [episode for episode in episodes if episode.findings]
    for place, episode in enumerate(telling[:MOST_EPISODES], 1):
        title, said = _when(episode.onset_minutes), list(episode.findings)
        if place == MOST_EPISODES < len(telling):
            title += ", and on"
            said += [mention for later in telling[place:] for mention in later.findings]
        ended = [episode.outcome] if episode.outcome != outcome else []
        yield Step("episode", title, ended, said)


def _when(minutes: float | None) -> str:
    if minutes is None:
        return "Time unknown"
    return "The same day" if minutes == 0 else f"After {spoken(minutes)}"


def _signs(episode: Episode, rules: Rules) -> list[Mention]:
    """Its mentions but for the remedies, and those that lie within another."""
    reached, signs = ("", 0), []
    for mention in sorted(episode.findings, key=lambda m: (m.field, m.start, -m.end)):
        finding = rules.lexicon.findings.get(Text(mention.concept))
        is_sign = not finding or (finding.reaction and not finding.treatment)
        if is_sign and (mention.field, mention.end) > reached:
            reached = mention.field, mention.end
            signs.append(mention)
    return signs


def _is_vague(mention: Mention, rules: Rules) -> bool:
    finding = rules.lexicon.findings.get(Text(mention.concept))
    return bool(finding and finding.vague)


def _is_among(mention: Mention, phrases: Collection[str]) -> bool:
    words = mention.text.lower()
    return any(words in phrase.lower() or phrase.lower() in words for phrase in phrases if phrase)


def _challenges(story: Story) -> Iterator[Step]:
    """The products are named unless they are all the suspects."""
    for (field, result), (title, meaning) in _CHALLENGES.items():
        names = [*dict.fromkeys(t.name for t in story.products if getattr(t, field) == result)]
        if names:
            named = [] if names == story.named("suspect") else [", ".join(names)]
            yield Step("challenge", title, [*named, meaning])


def _outcome(episodes: Sequence[Episode], reports: Sequence[Report]) -> str:
    """A death, or else the latest report's column, or else the last episode that tells."""
    said = [episode.outcome for episode in episodes] + [r.get("outcome", "") for r in reports]
    return "died" if "died" in said else next(filter(None, reversed(said)), "")
