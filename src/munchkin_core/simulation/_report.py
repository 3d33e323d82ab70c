"""The balance report: one HTML page that needs no other file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import accumulate
from typing import Final

from munchkin_core import card_face
from munchkin_core.extend import Kind
from munchkin_core.simulation import _charts
from munchkin_core.simulation._advice import only_sold, rates_by_card
from munchkin_core.simulation._effects import CardEffect, card_effects
from munchkin_core.simulation._rates import FALSE_POSITIVE_RATE, Rate
from munchkin_core.simulation._summary import Summary
from munchkin_core.simulation._tally import CLOSE, WIDEST, Of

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


def _advice(summary: Summary, effects: Sequence[CardEffect]) -> Iterator[str]:
    points = [escape(point) for point in summary.advice()]
    points += [
        f"{_card(summary, each.card)} in an opening hand changes the chance of winning by "
        f"{100 * each.effect:+.0f} points ({100 * each.low:+.0f} to {100 * each.high:+.0f})."
        for each in effects
        if each.finding
    ]
    if points:
        yield "<ol>" + "".join(f"<li>{point}</li>" for point in points) + "</ol>"
    else:
        yield "<p><b>Nothing stands out from chance in these games.</b></p>"
    yield (
        "<p>Before you change a card, try the change: <code>munchkin compare SET --card ID "
        "--change bonus=2</code>. The tables below are in the order of levels or names. They are "
        "no rankings, as most gaps between neighbours would be chance.</p>"
    )


def _share(rate: Rate) -> tuple[str, str]:
    low, high = rate.interval
    return f"{rate.share:.0%}", f"{low:.0%} to {high:.0%}"


def _by_name(summary: Summary, cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=lambda card: (summary.rulebook.cards[card].name, card))


def _fights(summary: Summary) -> Iterator[str]:
    counts, fights = summary._counts, summary._counts[Of.FIGHTS, None]
    rates = {
        "Fights won": Rate(counts[Of.WON, None], fights),
        "Fights won alone": Rate(counts[Of.WON_ALONE, None], fights),
        f"Close fights, which {CLOSE} points would have turned": Rate(
            counts[Of.CLOSE, None], fights
        ),
        "Kills for the game that were stopped": Rate(
            counts[Of.STOPPED, None], counts[Of.LAST_FIGHTS, None]
        ),
        "Games with a death": Rate(summary._games_with[Of.DEATHS, None], summary.games),
    }
    yield (
        f"<p>A game has {fights / summary.games:.1f} fights and "
        f"{counts[Of.DEATHS, None] / summary.games:.2f} deaths on average. The intervals here and "
        "in the next two tables treat each fight as a new try, so they are a little narrow.</p>"
    )
    rows = (_row((name, f"{rate.tries:,}", *_share(rate))) for name, rate in rates.items())
    yield _table(("What", "Of", "Share", "95% interval"), rows)
    yield _charts.margins_chart({n: counts[Of.MARGIN, n] for n in range(-WIDEST, WIDEST + 1)})


def _monsters(summary: Summary) -> Iterator[str]:
    rates, traits = rates_by_card(summary, Of.BEATEN, Of.MET), summary.rulebook.traits
    levels = {card: foe.level for card in _by_name(summary, rates) if (foe := traits[card].foe)}
    rows = []
    for card in sorted(levels, key=levels.__getitem__):
        numbers = (f"{n:,}" for n in (levels[card], rates[card].tries))
        deaths = f"{summary._counts[Of.DEATHS, card]:,}"
        rows.append(_row((_card(summary, card), *numbers, *_share(rates[card]), deaths)))
    yield _table(("Monster", "Level", "Fights", "Beaten", "95% interval", "Deaths"), rows)


def _turning(summary: Summary) -> Iterator[str]:
    rates, counts = rates_by_card(summary, Of.TURNED, Of.FIGHTS), summary._counts
    yield (
        "<p>A card decides a fight if the other side would have won without its number. Bots play "
        "a one-shot only when it matters, so compare a card with others of its kind.</p>"
    )
    rows = []
    traits = summary.rulebook.traits
    kinds = {card: (traits[card].kind or "other").replace("_", " ") for card in rates}
    for card in sorted(_by_name(summary, rates), key=kinds.__getitem__):
        fights, sold = f"{rates[card].tries:,}", f"{counts[Of.SOLD, card]:,}"
        rows.append(_row((_card(summary, card), kinds[card], fights, *_share(rates[card]), sold)))
    yield _table(("Card", "Kind", "Fights", "Decided", "95% interval", "Sold"), rows)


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
    classes = [each for each in effects if book.traits[each.card].kind in (Kind.CLASS, Kind.RACE)]
    if not classes:
        yield "<p>No class was dealt.</p>"
        return
    names = {each.card: card_face(book, each.card).name for each in classes}
    yield _charts.named_effects_chart(classes, names, "Each class's effect on winning")
    yield _effects_table(summary, classes)


def _list(summary: Summary, cards: Iterable[str]) -> str:
    return "<ul>" + "".join(f"<li>{_card(summary, card)}</li>" for card in cards) + "</ul>"


def _never_played(summary: Summary) -> Iterator[str]:
    if cards := summary.never_played():
        yield "<p>Nobody played, used, equipped, fought or was hit by these:</p>"
        yield _list(summary, cards)
    else:
        yield "<p>None: every card was played, used, equipped, fought or sprung.</p>"


def _only_sold(summary: Summary) -> Iterator[str]:
    if cards := only_sold(summary):
        yield "<p>These were sold, and never equipped or used:</p>" + _list(summary, cards)
    else:
        yield "<p>None: every card that was sold was also used.</p>"


def _cards(summary: Summary, effects: Sequence[CardEffect]) -> Iterator[str]:
    yield _effects_table(summary, effects)
    measured = {each.card for each in effects}
    if rest := sorted({card.id for card in summary.rulebook.cards.values()} - measured):
        yield f"<p>Dealt to no seat or to all, and so not measured: {escape(', '.join(rest))}.</p>"


def report_html(summary: Summary) -> str:
    """Return the report's HTML. Raises ``SetupError`` if the ``report`` extra is not installed."""
    title = escape(f"Balance report: {' + '.join(info.name for info in summary.rulebook.sets)}")
    effects = card_effects(summary) if summary.won else []
    effects.sort(key=lambda each: (summary.rulebook.cards[each.card].name, each.card))
    sections: dict[str, Iterable[str]] = {
        "What to change": _advice(summary, effects),
        "Fights": _fights(summary),
        "Monsters": _monsters(summary),
        "Cards in fights": _turning(summary),
        "Only sold": _only_sold(summary),
        "Never played": _never_played(summary),
    }
    if summary.won:
        sections |= {
            "Game length": _length(summary),
            "Wins by seat": _seats(summary),
            "Findings": _findings(summary, effects),
            "Classes": _classes(summary, effects),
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
