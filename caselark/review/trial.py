"""Judge a text that was pasted into the page, in whichever language it is."""

from caselark.engine.rules import Rules
from caselark.errors import CaselarkError
from caselark.render.html.sheet import Sheet
from caselark.review.desk import Desk
from caselark.review.reports import as_batch
from caselark.runs.tasks import Classify


def languages(desk: Desk) -> dict[str, str]:
    """The name of each language by its code, that of the review first."""
    rules = desk.task.rules
    known = rules.lexicon.languages
    return {code: known[code].label or code for code in (rules.language, *known)}


def judged(desk: Desk, text: str, definition: str, language: str) -> Sheet:
    """With no language, it is the one whose rules know most of the words."""
    if language:
        return _judged(desk, text, definition, language)
    own, *others = languages(desk)
    sheets = [_judged(desk, text, definition, own)]
    for other in others:
        try:
            sheets.append(_judged(desk, text, definition, other))
        except CaselarkError:  # it has too few words for this definition
            continue
    return max(sheets, key=_understood)


def _judged(desk: Desk, text: str, definition: str, language: str) -> Sheet:
    if language == desk.task.rules.language:
        task = desk.task.only(definition)
    else:
        task = Classify.of(Rules.of(desk.task.rules.folders, known(desk, language)), definition)
    (shown,) = task.explain(as_batch([{"text": text}]))
    return Sheet(shown, task.rules, {})


def known(desk: Desk, language: str) -> str:
    if language not in languages(desk):
        raise CaselarkError("the rules have no such language")
    return language


def _understood(sheet: Sheet) -> int:
    """Cues count too: "urticaria" is a word of two languages, and "denies" of one."""
    mentions = sheet.shown.findings
    spans = {span for m in mentions for span in ((m.start, m.end), m.cue_span) if span}
    return sheet.shown.assessable * sum(end - start for start, end in spans)
