"""The report's charts, as images embedded in the page."""

import base64
import io
from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, Final

from munchkin_core.simulation._effects import CardEffect
from munchkin_core.simulation._extras import import_extra
from munchkin_core.simulation._rates import Rate
from munchkin_core.simulation._tally import WIDEST

_PLAIN: Final = "#3b6ea5"
_FINDING: Final = "#c2410c"
_GUIDE: Final = "#555555"


def _axes(width: float, height: float) -> Any:
    figure = import_extra("matplotlib.figure", "report").Figure(
        (width, height), layout="constrained"
    )
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _image(axes: Any, alt: str) -> str:
    drawing = io.BytesIO()
    settings = {"svg.hashsalt": "munchkin", "svg.fonttype": "none"}
    with import_extra("matplotlib", "report").rc_context(settings):
        axes.figure.savefig(drawing, format="svg", metadata={"Date": None})
    data = base64.b64encode(drawing.getvalue()).decode()
    return f'<img alt="{escape(alt)}" src="data:image/svg+xml;base64,{data}">'


def lengths_chart(lengths: Counter[int]) -> str:
    """Return a histogram of game lengths, in turns."""
    axes, first, last = _axes(9, 2.8), min(lengths), max(lengths)
    step = 1 + (last - first) // 50
    edges = [edge - 0.5 for edge in range(first, last + step + 1, step)]
    axes.hist(list(lengths), edges, weights=list(lengths.values()), color=_PLAIN, rwidth=0.9)
    axes.set(xlabel="Turns", ylabel="Games")
    return _image(axes, "Histogram of game lengths")


def rates_chart(rates: Mapping[str, Rate], label: str) -> str:
    """Return a bar chart of win rates, with their intervals and their mean."""
    axes, shares = _axes(4.4, 2.8), [100 * rate.share for rate in rates.values()]
    axes.bar(list(rates), shares, color=_PLAIN)
    lows, highs = zip(*(rate.interval for rate in rates.values()), strict=True)
    axes.vlines(list(rates), [100 * x for x in lows], [100 * x for x in highs], color="black")
    axes.axhline(sum(shares) / len(shares), color=_GUIDE, linestyle=":")
    axes.set(xlabel=label, ylabel="Games won, %")
    return _image(axes, f"Wins by {label.lower()}")


def named_effects_chart(effects: Sequence[CardEffect], names: Mapping[str, str], alt: str) -> str:
    """Return a chart with one row for each card, showing its effect and interval."""
    axes = _axes(9, 0.8 + 0.27 * len(effects))
    for row, each in enumerate(effects):
        color = _FINDING if each.finding else _PLAIN
        axes.hlines(row, 100 * each.low, 100 * each.high, color=color)
        axes.plot(100 * each.effect, row, "D" if each.finding else "o", color=color)
    labels = [names[each.card][:40] for each in effects]
    axes.set_yticks(range(len(effects)), labels, parse_math=False)
    axes.axvline(0, color=_GUIDE, linestyle=":")
    axes.set(xlabel="Effect on the chance of winning, points", ylim=(len(effects) - 0.5, -0.5))
    return _image(axes, alt)


def margins_chart(margins: Mapping[int, int]) -> str:
    """Return a histogram of the margins of the fights."""
    axes, colors = _axes(9, 2.8), [_PLAIN if margin > 0 else _FINDING for margin in margins]
    axes.bar(list(margins), list(margins.values()), color=colors)
    label = f"The players' strength minus the monsters' (the ends hold all beyond {WIDEST})"
    axes.set(xlabel=label, ylabel="Fights")
    return _image(axes, "Histogram of the margins of fights")
