"""Faults in the policy's formulas: unknown words, and words that rest on what they decide."""

from collections.abc import Collection, Iterator

from caselark.engine.rules import facts
from caselark.engine.rules.faults import Fault, Text, did_you_mean
from caselark.engine.rules.lexicon import STATUSES
from caselark.engine.rules.policy import Policy
from caselark.grammar.formula import Comparison, FormulaError, Name, atoms, parse_formula, variables

_OF_MENTIONS = (*facts.SAID, *facts.OF_MENTION, *STATUSES)
_QUANTITIES = ("points", "behind", "place")
_DEEPEST = 20


def formula_faults(policy: Policy) -> Iterator[Fault]:
    """Suspects are decided first, then the reactions (`harmed`), then the other roles."""
    of_products, both = facts.OF_WHOLE_PRODUCT, ("suspect", "harmed")
    asked = [
        *((text, both, (), ()) for text in policy.mentions.values()),
        *((text, (), of_products, ()) for text in policy.suspicion),
        *((text, both[:1], (), ()) for text in policy.reactions),
        *(
            (text, (), of_products, _QUANTITIES)
            if role == "suspect"
            else (text, both, (*of_products, "like_suspect"), _QUANTITIES)
            for role, text in policy.roles.items()
        ),
    ]
    for text, decided, outright, quantities in asked:
        try:
            problem = _Checker(policy, decided).formula(text, outright, quantities)
        except FormulaError as error:
            problem = str(error)
        if problem:
            yield Fault(text.place, f"the formula {text[:80]!r} {problem}")


class _Checker:
    def __init__(self, policy: Policy, decided: Collection[str]) -> None:
        self._mentions, self._decided = policy.mentions, decided
        self._open: list[str] = []
        self._sound: set[str] = set()

    def formula(
        self, text: str, outright: Collection[str] = (), quantities: Collection[str] = ()
    ) -> str:
        """The first problem, if there is one. `outright` are words that take no scope."""
        for atom in atoms(parse_formula(text)):
            if isinstance(atom, Comparison):
                unknown = [name for name in variables(atom) if name not in quantities]
                problem = f"cannot compare {unknown[0]!r} here" if unknown else ""
            elif not isinstance(atom, Name):
                problem = "cannot ask of a product or a column"
            else:
                problem = "" if atom.name in outright else self._word(atom.name, outright)
                problem = problem or ("takes no [ ]" if atom.where else "")
            if problem:
                return problem
        return ""

    def _word(self, word: str, outright: Collection[str] = ()) -> str:
        if word in self._open or len(self._open) > _DEEPEST:
            return f"rests on itself, or on over {_DEEPEST} others, through {word!r}"
        if word in self._sound or word in self._decided:
            return ""
        scope, rest = facts.scoped(word)
        self._open.append(word)
        if word in self._mentions:
            problem = self.formula(self._mentions[Text(word)])
        elif word in _OF_MENTIONS or (scope in facts.SCOPES_OF_FACTS and rest in facts.SAID):
            problem = ""
        elif scope in facts.SCOPES and rest:
            problem = self._word(rest)
        elif word in ("suspect", "harmed", "like_suspect"):
            problem = f"needs {word!r}, which is decided only after it"
        else:
            known = [*_OF_MENTIONS, *self._mentions, *outright]
            remedy = did_you_mean(word, known, "see the policy's words in the manual")
            problem = f"has the unknown word {word[:60]!r}; {remedy}"
        self._sound.add(self._open.pop())
        return problem
