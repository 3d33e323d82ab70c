"""The balance report: one HTML page that needs no other file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import accumulate
from typing import Final

from munchkin_core import card_face
from munchkin_core.extend import Kind
from munchkin_core.simulation import _charts
from munchkin_core.simulation._effects import FALSE_POSITIVE_RATE, CardEffect, card_effects
from munchkin_core.simulation._summary import Summary

_LONG_GAME: Final = 200
_STYLE: Final = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1c1917; background: white;
       max-width: 56rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #d6d3d1; }
img { max-width: 100%; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .6rem; text-align: right; border-bottom: 1px solid #e7e5e4; }
td + td { white-space: nowrap; }
tr > :first-child { text-align: left; }
tr.finding { background: #ffedd5; }
small { color: #57534e; }
"""


def _row(cells: Iterable[str], tag: str = "td", finding: bool = False) -> str:
    opening = '<tr class="finding">' if finding else "<tr>"
    return opening + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"


def _table(heads: Sequence[str], rows: Iterable[str]) -> str:
    return "\n".join(['<div class="scroll"><table>', _row(heads, "th"), *rows, "</table></div>"])


def _card(summary: Summary, card: str) -> str:
    face = card_face(summary.rulebook, card)
    name = f'<span title="{escape(face.text)}">{escape(face.name)}</span>'
    return f"{name} <small>{escape(card)}</small>"


def _effects_table(summary: Summary, effects: Iterable[CardEffect]) -> str:
    rows = [
        _row(
            (
                _card(summary, each.card),
                f"{each.wins.tries:,}",
                f"{each.wins.share:.1%}",
                f"{100 * each.effect:+.1f}",
                f"{100 * each.low:+.1f} to {100 * each.high:+.1f}",
                "yes" if each.finding else "",
            ),
            finding=each.finding,
        )
        for each in effects
    ]
    return _table(("Card", "Dealt", "Won", "Effect", "95% interval", "Finding"), rows)


def _overview(summary: Summary) -> Iterator[str]:
    bots = " and ".join(f"{count} {escape(name)}" for name, count in Counter(summary.bots).items())
    yield (
        f"<p>{summary.games:,} games from seed {summary.seed}, between {bots} bots, with the seats "
        f"rotated: {summary.won:,} won, {summary.capped:,} capped and {summary.crashed:,} crashed. "
        "The figures describe these bots' play; people may find other uses for a card.</p>"
    )
    if len(rates := summary.wins_by_bot()) > 1:
        yield _table(("Bot", "Games won"), (_row((escape(b), str(r))) for b, r in rates.items()))


def _findings(summary: Summary, effects: Sequence[CardEffect]) -> Iterator[str]:
    yield (
        "<p>A card's effect is the win rate of seats that were dealt it in their opening hand, "
        "less that of the other seats, in percentage points. The deal is random, so this is cause "
        "and not coincidence. One 95% interval in twenty misses by chance, so a card is a finding "
        f"only if it passes Holm's correction over all {len(effects)} cards: if no card mattered, "
        f"at most {FALSE_POSITIVE_RATE:.0%} of reports would have any finding. A card that is no "
        "finding may still matter as much as its interval allows; more games narrow it.</p>"
    )
    found = [each for each in effects if each.finding]
    yield (
        _effects_table(summary, found) if found else "<p><b>No card stands out from chance.</b></p>"
    )


def _length(summary: Summary) -> Iterator[str]:
    lengths = sorted(summary.lengths)
    so_far = accumulate(summary.lengths[length] for length in lengths)
    median = next(n for n, games in zip(lengths, so_far, strict=True) if 2 * games >= summary.won)
    yield (
        f"<p>The won games took from {lengths[0]} to {lengths[-1]} turns, with a median of "
        f"{median}. Won within {_LONG_GAME} turns: {summary.ended_within(_LONG_GAME)}.</p>"
    )
    yield _charts.lengths_chart(summary.lengths)


def _seats(summary: Summary) -> Iterator[str]:
    by_seat, by_order = summary.wins_by_seat(), summary.wins_by_order()
    yield _charts.rates_chart({str(seat): rate for seat, rate in enumerate(by_seat)}, "Seat")
    places = {str(place): rate for place, rate in enumerate(by_order, 1)}
    yield _charts.rates_chart(places, "Place in the order of turns")
    rows = [_row((f"Seat {seat}", str(rate))) for seat, rate in enumerate(by_seat)]
    rows += [_row((f"Place {place} in the order", str(rate))) for place, rate in places.items()]
    yield _table(("Who", "Games won"), rows)


def _classes(summary: Summary, effects: Sequence[CardEffect]) -> Iterator[str]:
    book = summary.rulebook
    classes = [each for each in effects if book.traits[each.card].kind is Kind.CLASS]
    if not classes:
        yield "<p>No class was dealt.</p>"
        return
    names = {each.card: card_face(book, each.card).name for each in classes}
    yield _charts.named_effects_chart(classes, names, "Each class's effect on winning")
    yield _effects_table(summary, classes)


def _never_played(summary: Summary) -> Iterator[str]:
    if cards := summary.never_played():
        yield "<p>Nobody played, used, equipped, fought or was hit by these:</p>"
        yield "<ul>" + "".join(f"<li>{_card(summary, card)}</li>" for card in cards) + "</ul>"
    else:
        yield "<p>None: every card was played, used, equipped, fought or sprung.</p>"


def _cards(summary: Summary, effects: Sequence[CardEffect]) -> Iterator[str]:
    yield _charts.all_effects_chart(effects)
    yield _effects_table(summary, effects)
    measured = {each.card for each in effects}
    if rest := sorted({card.id for card in summary.rulebook.cards.values()} - measured):
        yield f"<p>Dealt to no seat or to all, and so not measured: {escape(', '.join(rest))}.</p>"


def report_html(summary: Summary) -> str:
    """Return the report's HTML. Raises ``SetupError`` if the ``report`` extra is not installed."""
    title = escape(f"Balance report: {' + '.join(info.name for info in summary.rulebook.sets)}")
    sections: dict[str, Iterable[str]] = {"Never played": _never_played(summary)}
    if summary.won:
        effects = card_effects(summary)
        sections = {
            "Findings": _findings(summary, effects),
            "Game length": _length(summary),
            "Wins by seat": _seats(summary),
            "Classes": _classes(summary, effects),
            **sections,
            "All cards": _cards(summary, effects),
        }
    lines = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>",
        *_overview(summary),
    ]
    for heading, parts in sections.items():
        anchor = heading.lower().replace(" ", "-")
        lines += [f'<section id="{anchor}"><h2>{heading}</h2>', *parts, "</section>"]
    return "\n".join([*lines, "</html>\n"])
