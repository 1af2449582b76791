"""Where the marks of each chart go. `charts.html` draws them as SVG, which prints sharply."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from caselark.render.analysis.page import month

Ticks = list[tuple[float, str]]
_STEPS = (1, 2, 3, 6, 12, 24, 60, 120)  # months between labels


@dataclass(frozen=True)
class Frame:
    """A chart's size, and the edges of its plot."""

    width: int = 680
    height: int = 170
    left: int = 40
    top: int = 20

    @property
    def right(self) -> int:
        return self.width - 18

    @property
    def bottom(self) -> int:
        return self.height - 24

    def x(self, share: float) -> float:
        return round(self.left + share * (self.right - self.left), 1)

    def y(self, share: float) -> float:
        return round(self.bottom - share * (self.bottom - self.top), 1)


class LogScale:
    """From ratios to shares of an axis that holds 1, and all that are over the `least`."""

    def __init__(self, values: Iterable[float | None], least: float = 0.26) -> None:
        powers = [0, *(math.log2(max(value, least)) for value in values if value is not None)]
        self.low, self.high = math.floor(min(powers) - 0.01), math.ceil(max(powers) + 0.01)

    def __call__(self, value: float) -> float:
        power = math.log2(max(value, 2.0**self.low))
        return (power - self.low) / (self.high - self.low)

    def ticks(self, most: int = 7) -> Ticks:
        step = math.ceil((self.high - self.low + 1) / most)
        powers = (power for power in range(self.low, self.high + 1) if power % step == 0)
        return [(self(2**p), f"{2**p:,}" if p >= 0 else f"1/{2**-p}") for p in powers]


@dataclass(frozen=True)
class Bars:
    """`labels` and `shaded` go by the bars' places."""

    frame: Frame
    values: Sequence[int]
    names: Sequence[str]  # shown on pointing at a bar
    labels: dict[int, str]
    shaded: range = range(0)

    @property
    def step(self) -> int:
        return grid_step(max(self.values, default=0))

    @property
    def top(self) -> int:
        return max(math.ceil(max(self.values, default=0) / self.step), 1) * self.step

    @property
    def ticks(self) -> Ticks:
        return [(value / self.top, f"{value:,}") for value in range(0, self.top + 1, self.step)]

    def x(self, place: float) -> float:
        return self.frame.x(place / len(self.values))

    @property
    def width(self) -> float:
        return round(min((self.frame.right - self.frame.left) / len(self.values) * 0.8, 44), 2)


def grid_step(highest: int) -> int:
    """A round count to put between the lines of a grid."""
    sizes = (size * 10**power for power in range(10) for size in (1, 2, 5))
    return int(next(size for size in sizes if size * 4 >= highest))


def month_labels(months: Sequence[str], most: int) -> dict[int, str]:
    """Labels at round months, by their places."""
    step = next((step for step in _STEPS if len(months) <= step * most), 1200)
    numbers = (int(spelt[:4]) * 12 + int(spelt[5:]) - 1 for spelt in months)
    return {
        at: months[at][:4] if step >= 12 else month(months[at], short=True)
        for at, number in enumerate(numbers)
        if number % step == 0
    }


def monthly(frame: Frame, months: Sequence[str], values: Sequence[int]) -> Bars:
    labels = month_labels(months, frame.width // 70)
    return Bars(frame, values, list(map(month, months)), labels)
