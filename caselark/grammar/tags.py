"""The tags that the lexicons put on words, which are the grammars' terminals."""

from enum import IntEnum, auto
from typing import Any


class Tag(IntEnum):
    """What a word or phrase does in a sentence. Those from `NO` on are the roles of cues."""

    WORD = 0  # not in any lexicon
    STRETCH = auto()  # to a grammar: four or more unknown words in a row
    OTHER = auto()  # to a grammar: a tag that it does not name

    END = auto()
    COMMA = auto()
    SEMICOLON = auto()
    COLON = auto()
    DASH = auto()
    SLASH = auto()
    OPEN = auto()
    CLOSE = auto()
    QUESTION = auto()
    NEWLINE = auto()

    NUMBER = auto()
    RATIO = auto()
    DATE = auto()
    CLOCK = auto()

    FINDING = auto()
    SIGN = auto()  # a finding that takes a site
    TREATMENT = auto()  # a finding that may be prescribed without being given
    SITE = auto()
    TEST = auto()
    RESULT = auto()

    DRUG = auto()  # a product other than a vaccine; to a grammar that does not name it, a WORD

    HARM = auto()  # this and the next five are the roles of triggers alone
    CAUSES = auto()
    CAUSED_BY = auto()
    LINKED = auto()
    TREATS = auto()
    TREATED_BY = auto()

    SIGNPOST = auto()  # this and the next eight are read only by the grammars of a narrative
    LEADS = auto()  # a signpost that speaks of the list after it
    FOLLOWS = auto()
    EITHER = auto()
    ITEM = auto()  # a product or a finding, whichever is being asked about
    MODIFIER = auto()
    HEAD = auto()
    PLAIN = auto()  # a word that is no part of any name
    NO_NAME = auto()  # words that are no reaction, though a finding lists them

    NO = auto()
    NOT = auto()
    DENIES = auto()
    DENIED = auto()
    ABSENT = auto()
    ALL_ABSENT = auto()
    PRESENT = auto()
    PLUS = auto()
    UNTICKED = auto()
    UNTIL = auto()
    POSSIBLE = auto()
    UNSURE = auto()
    SUSPECTED = auto()
    ALL_SUSPECTED = auto()
    VERSUS = auto()
    FINAL = auto()
    WITHDRAWN = auto()
    REVISED = auto()
    PROVED = auto()
    MISTAKEN = auto()
    HISTORY = auto()
    PAST = auto()
    EARLIER = auto()
    NOW = auto()
    THIS_TIME = auto()
    AGAIN = auto()
    ALLERGIES = auto()
    ALLERGEN = auto()
    FORMERLY = auto()
    IF = auto()
    WARNING = auto()
    UNUSED = auto()
    MAY_OCCUR = auto()
    PREVENTED = auto()
    RULED = auto()
    OUT = auto()
    PERSISTS = auto()
    RELATIVE = auto()
    MY_RELATIVE = auto()
    NURSED = auto()
    FAMILY_HISTORY = auto()
    IN_RELATIVE = auto()
    ALSO = auto()
    PATIENT = auto()
    REPORTS = auto()
    HAS = auto()
    EVENT = auto()
    IS = auto()
    AND = auto()
    OR = auto()
    BUT = auto()
    THEN = auto()
    BECAUSE = auto()
    WHO = auto()
    SUCH_AS = auto()
    AT = auto()
    ON = auto()
    WITH = auto()
    FOR = auto()
    DOSE = auto()
    NTH_DOSE = auto()
    AFTER = auto()
    WITHIN = auto()
    MOMENT = auto()
    TIME_UNIT = auto()
    COUNT = auto()
    MONTH = auto()
    HALF_DAY = auto()
    OLD = auto()
    BEGAN = auto()
    RETOLD = auto()
    ENDED = auto()
    PAPERWORK = auto()
    LATER = auto()  # this and the next nine are the roles of `time_only` cues
    AGO = auto()
    BY = auto()
    HOUR = auto()
    DAY_PART = auto()
    WEEKDAY = auto()
    ORDINAL = auto()
    YEAR = auto()
    TAKES = auto()
    OTHER_CAUSE = auto()
    UNIT = auto()
    MULTIPLE = auto()  # of the upper limit of normal
    REFERENCE = auto()  # opens a laboratory's normal range
    FILLER = auto()
    IGNORE = auto()

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        """Act as a plain int. NumPy would otherwise widen a whole array of bytes to compare it."""
        plain = (int(one) if isinstance(one, Tag) else one for one in inputs)
        return getattr(ufunc, method)(*plain, **options)


#: The tags of phrases that name a finding or a test.
NAMING = (Tag.FINDING, Tag.SIGN, Tag.TREATMENT, Tag.TEST)
#: What a grammar that does not name a tag reads it as.
STANDS_FOR = {
    **dict.fromkeys((Tag.DRUG, Tag.ALLERGEN, Tag.PREVENTED, Tag.RULED, Tag.OUT), Tag.WORD),
    Tag.UNTICKED: Tag.NOT,
    Tag.UNTIL: Tag.BUT,
    Tag.THIS_TIME: Tag.NOW,
    Tag.AGAIN: Tag.PERSISTS,
    Tag.NURSED: Tag.MY_RELATIVE,
}
ROLES = {tag.name.lower(): tag for tag in Tag if tag >= Tag.NO}
