"""What a narrative says of its products: the role of each, and the findings linked to it.

Review databases hold accounts as JSON, so a field may be added but none renamed.
"""

import re
from collections.abc import Callable, Iterator
from typing import Literal

from pydantic import BaseModel

from caselark.errors import CaselarkError
from caselark.render.html import story

Span = tuple[int, int]
Link = Literal["reactions", "given_for"]
LINKS: dict[Link, str] = {"reactions": "Reactions", "given_for": "Given for"}
NO_PRODUCT = ""  # the role of words that the rules took for one
ROLES = {**story.ROLES, NO_PRODUCT: "Not a product"}
CHALLENGES = {"": "Not told", "positive": "Positive", "negative": "Negative"}
LONGEST_NAME = 80


class Product(BaseModel):
    name: str  # what its synonyms share
    counted_as: str  # the input's type or name for it, or else `name`
    role: str
    dose: str = ""
    dechallenge: str = ""
    rechallenge: str = ""
    spans: list[Span] = []  # none if only the input's columns name it
    reactions: list[str] = []  # names of findings
    given_for: list[str] = []

    def set_role(self, role: str) -> None:
        """Only a suspect has reactions, or a challenge."""
        self.role = role
        if role != "suspect":
            self.reactions, self.dechallenge, self.rechallenge = [], "", ""

    def link(self, link: Link, finding: str) -> None:
        """In place of any other link to the finding."""
        self.unlink(finding)
        getattr(self, link).append(finding)

    def unlink(self, finding: str) -> None:
        for link in LINKS:
            setattr(self, link, [own for own in getattr(self, link) if own != finding])


class Account(BaseModel):
    products: list[Product] = []
    findings: dict[str, list[Span]] = {}

    @property
    def real(self) -> list[Product]:
        return [product for product in self.products if product.role != NO_PRODUCT]

    @property
    def suspects(self) -> list[str]:
        return list(dict.fromkeys(p.counted_as for p in self.products if p.role == "suspect"))

    def product(self, name: str) -> Product:
        if found := next((product for product in self.products if product.name == name), None):
            return found
        raise CaselarkError("this case has no such product")

    def wording(self, finding: str, text: str) -> str:
        """Each way that the text has of saying it, such as "confusion / delirium"."""
        said = (" ".join(text[start:end].split()) for start, end in self.findings[finding])
        return " / ".join({words.lower(): words for words in said}.values())

    def as_story(self, text: str) -> story.Story:
        def written(link: Link) -> set[str]:
            names = (name for product in self.real for name in getattr(product, link))
            return {text[start:end] for name in names for start, end in self.findings[name]}

        told = [story.Told(p.name, p.role, p.dose, p.dechallenge, p.rechallenge) for p in self.real]
        return story.Story(told, written("reactions"), written("given_for"), is_corrected=True)

    def toggle(self, name: str, link: Link, finding: str) -> None:
        product = self.product(name)
        if finding not in self.findings:
            raise CaselarkError("this case has no such finding")
        if finding in getattr(product, link):
            product.unlink(finding)
        else:
            product.link(link, finding)

    def mark(self, text: str, words: str, is_product: bool) -> None:
        """Mark words wherever they stand.

        They widen a mark of their kind that they overlap. If they are just one of its wordings,
        they part from the others.
        """
        name = " ".join(words.lower().split())
        if not (spans := list(_places(text, name))):
            raise CaselarkError("select whole words of the narrative")
        products = {product.name: product.spans for product in self.products}
        alike = products if is_product else self.findings
        if not is_product and any(_meets(mark, spans) for mark in alike.get(name, ())):
            name = f"{name} itself"  # in case the others go by these words
        name = next((n for n, own in alike.items() if _widens(spans, own)), name)
        for own in *products.values(), *self.findings.values():
            own[:] = [span for span in own if not _meets(span, spans)]
        if not is_product:
            self.findings.setdefault(name, []).extend(spans)
        elif name in products:
            product = self.product(name)
            product.spans, product.role = [*product.spans, *spans], product.role or "suspect"
        else:
            self.products.append(Product(name=name, counted_as=name, role="suspect", spans=spans))
        self._tidy()

    def take_over(self, earlier: "Account", text: str) -> None:
        """Carry to a narrative that has changed what was said of it before, as far as names go."""
        named = {product.name for product in self.products}
        lacking = [(p.name, True) for p in earlier.real if p.name not in named]
        lacking += [(name, False) for name in earlier.findings if name not in self.findings]
        for name, is_product in lacking:
            if any(_places(text, name)):
                self.mark(text, name, is_product)
        before = {product.name: product for product in earlier.products}
        for product in self.products:
            if old := before.get(product.name):
                product.set_role(old.role)
                product.dechallenge = old.dechallenge or product.dechallenge
                product.rechallenge = old.rechallenge or product.rechallenge
                for link in LINKS:
                    new = [name for name in getattr(product, link) if name not in earlier.findings]
                    setattr(product, link, getattr(old, link) + new)
        self._tidy()

    def _tidy(self) -> None:
        """Findings stand in reading order, and only those that are marked can be linked."""
        marked = ((name, sorted(spans)) for name, spans in self.findings.items() if spans)
        self.findings = dict(sorted(marked, key=lambda finding: finding[1]))
        for product in self.products:
            product.spans.sort()
            for link in LINKS:
                setattr(product, link, [n for n in getattr(product, link) if n in self.findings])

    def moved(self, move: Callable[[Span], Span]) -> "Account":
        """A copy whose spans are counted in another way."""
        products = [
            product.model_copy(update={"spans": list(map(move, product.spans))}, deep=True)
            for product in self.products
        ]
        findings = {name: list(map(move, spans)) for name, spans in self.findings.items()}
        return Account(products=products, findings=findings)


def _places(text: str, name: str) -> Iterator[Span]:
    words = r"\s+".join(map(re.escape, name.split()))
    found = re.finditer(rf"(?<!\w){words}(?!\w)", text, re.IGNORECASE) if words else ()
    return (match.span() for match in found)


def _widens(spans: list[Span], marks: list[Span]) -> bool:
    met = {mark for mark in marks if _meets(mark, spans)}
    return bool(met) and (len(met) == len(marks) or not met.issubset(spans))


def _meets(span: Span, others: list[Span]) -> bool:
    return any(span[0] < end and start < span[1] for start, end in others)
