"""Draws the parts of the table. Most parts have a short form and a longer one."""

from collections.abc import Iterable
from typing import Final

from rich.cells import cell_len
from rich.text import Text as Styled

from munchkin_core.apps.terminal.terminal import Rows, Terminal
from munchkin_core.effects import Deck, Sex, Stat
from munchkin_core.extend import Kind, say, say_n

_COLORS: Final[dict[Kind | None, str]] = {
    Kind.MONSTER: "red",
    Kind.TRAP: "magenta",
    Kind.ITEM: "yellow",
    Kind.ONE_SHOT: "yellow",
}
_DECK_COLORS: Final[dict[str, str]] = {Deck.DOORS: "bright_blue", Deck.TREASURES: "green"}


def _color(term: Terminal, card: str) -> str:
    traits = term.view.rulebook.traits[card]
    if traits.sort or traits.kind is Kind.CLASS:
        return "cyan"
    return _COLORS.get(traits.kind) or _DECK_COLORS.get(traits.deck, "bright_magenta")


def cards(term: Terminal, ids: Iterable[str], *, cut: bool = False) -> Rows:
    """Draw each card's name and rules as a paragraph, or as one row if ``cut`` is true."""
    rows = Rows()
    for card in ids:
        face = term.face(card)
        text = Styled.assemble((face.name, _color(term, card)), ": ", face.text.replace("\n", " "))
        rows += [term.cut(text)] if cut else term.wrap(text)
    return rows


def _list(term: Terminal, heading: str, pieces: list[Styled]) -> Rows:
    with_commas = [*(piece + "," for piece in pieces[:-1]), *pieces[-1:]]
    return term.pack([Styled(f"{heading}:", "bold"), *with_commas], gap=1, indent=True)


def _loadout(term: Terminal, seat: int) -> list[Styled]:
    """List a player's stats, character cards, equipped items, and other items in brackets."""
    screen, player, traits = term.screen, term.view.players[seat], term.view.rulebook.traits

    def label(card: str, bonus: int = 0) -> str:
        names = " & ".join(term.face(c).name for c in (card, *screen.attachments.get(card, ())))
        note = screen.card_notes.get(card)
        return names + (f" {bonus:+}" if bonus else "") + (f" [{note}]" if note else "")

    spare = {card for card in player.in_play if traits[card].gear and card not in player.equipped}
    shown = [Styled(stat, "bold") for stat in screen.stats[seat]]
    for card in sorted(player.in_play, key=lambda c: (c in spare, c in player.equipped)):
        text = label(card, bonus_of(term, card))
        shown.append(
            Styled(f"({text})", "dim") if card in spare else Styled(text, _color(term, card))
        )
    for card in dict.fromkeys(str(lasting.card) for lasting in player.lasting):
        if card in traits and card not in player.in_play:
            shown.append(Styled(label(card), "italic magenta"))
    return shown


def bonus_of(term: Terminal, card: str) -> int:
    """Return the printed bonus of a card together with its attachments."""
    return sum(term.face(part).bonus for part in (card, *term.screen.attachments.get(card, ())))


def _name(term: Terminal, seat: int) -> Styled:
    view = term.view
    return Styled.assemble(
        ("▶ " * (seat == view.turn), "yellow"),
        (view.players[seat].name, "bold" if seat == view.seat else ""),
    )


def _status(term: Terminal, seat: int) -> str:
    player = term.view.players[seat]
    if not player.alive:
        return term.words(say("left the game") if player.left else say("dead"))
    return term.words(say("male") if player.sex is Sex.MALE else say("female"))


def levels(term: Terminal, *, with_own_table: bool = False) -> Rows:
    """Draw only each player's level and strength."""
    pieces = [
        _name(term, seat) + f" {p.level} ({p.strength if p.alive else _status(term, seat)})"
        for seat, p in enumerate(term.view.players)
    ]
    rows = _list(term, term.words(say("Level (strength)")), pieces)
    if with_own_table and term.view.seat is not None and (own := _loadout(term, term.view.seat)):
        rows += _list(term, term.words(say("Your table")), own)
    return rows


def players(term: Terminal, *, cut: bool = False) -> Rows:
    """Draw a table of the players. If ``cut`` is true, each other player gets only one row."""
    view = term.view
    headings = (say("Player"), say("Level"), say("Strength"), say("Cards"))
    table = [[Styled(term.words(heading), "dim") for heading in headings]]
    tails = [Styled(term.words(say("In play (not equipped)")), "dim")]
    for seat, player in enumerate(view.players):
        name = Styled.assemble(_name(term, seat), (f" {_status(term, seat)}", "dim"))
        numbers = (f"{player.level}/{player.winning_level}", player.strength, len(player.hand))
        table.append([name, *(Styled(str(number)) for number in numbers)])
        ranks = _limits(term, seat, Stat.POWERS) if seat != view.seat else []
        tails.append(Styled(", ").join([*_loadout(term, seat), *ranks]))
    for column in zip(*table, strict=True):
        width = max(cell_len(cell.plain) for cell in column)
        for cell in column:
            cell.align("left", width)
    rows = Rows()
    for seat, (cells, tail) in enumerate(zip(table, tails, strict=True), -1):
        row = Styled("  ").join([*cells, tail])
        rows += [term.cut(row)] if seat < 0 or (cut and seat != view.seat) else term.wrap(row)
    return rows


def _limits(term: Terminal, seat: int | None, *stats: str) -> list[Styled]:
    return [
        Styled(f"{one.name} {one.used}/{one.allowed}", "red" if one.used > one.allowed else "")
        for one in term.screen.limits
        if one.seat == seat and one.stat in stats and one.allowed is not None
        if one.used or seat == term.view.seat
    ]


def limits(term: Terminal, *, only_ranks: bool = False) -> Rows:
    """Draw how many Power ranks, hands and the like the seat has used, and how many it may use."""
    stats = [Stat.POWERS] if only_ranks else {*Stat, *term.screen.names} - {Stat.HAND_LIMIT}
    pieces = _limits(term, term.view.seat, *stats)
    return _list(term, term.words(say("In use")), pieces) if pieces else []


def notes(term: Terminal) -> Rows:
    """Draw the changes to the order of play, and the further piles."""
    return [row for note in term.screen.notes for row in term.wrap(note, "cyan")]


def shared(term: Terminal, *, cut: bool = False) -> Rows:
    """Draw the cards whose rules apply to every player."""
    if not term.view.shared:
        return []
    heading = [] if cut else term.wrap(say("For the whole table"), "bold")
    return heading + cards(term, term.view.shared, cut=cut)


def _hand_title(term: Terminal) -> str:
    view = term.view
    assert view.seat is not None
    limit = view.players[view.seat].hand_limit
    return term.words(say("Your hand ({count}, limit {limit})", count=len(view.hand), limit=limit))


def hand(term: Terminal, *, cut: bool = False) -> Rows:
    """Draw the seat's hand, with each card's rules."""
    if not term.view.hand:
        return hand_in_names(term)
    return [term.rule(_hand_title(term), "bold"), *cards(term, term.view.hand, cut=cut)]


def hand_in_names(term: Terminal) -> Rows:
    """Draw the hand as names, each with its bonus or level. Cards that cannot be used are dim."""
    if term.view.seat is None:
        return []
    names = []
    for card in term.view.hand:
        face, dim = term.face(card), "dim " * (card in term.screen.why_not)
        number = f" {face.bonus:+}" if face.bonus else f" ({face.level})" if face.level else ""
        names.append(Styled.assemble((face.name + number, dim + _color(term, card))))
    return _list(term, _hand_title(term), names or [Styled("—")])


def score(term: Terminal, *, with_stakes: bool = False) -> Rows:
    """Draw who fights whom and the score, and then perhaps what a kill would give."""
    fight, standing = term.view.combat, term.view.standing
    if not (fight and standing) or fight.outcome in ("won", "empty"):
        return []
    lead = standing.players - standing.monsters
    style = "bold green" if lead > 0 and not fight.outcome else "bold red"
    pieces = [Styled(f"{line}.", style) for line in term.screen.summary[len(term.view.players) :]]
    more = [say("Killed outright: {cards}.", cards=fight.slain)] if fight.slain else []
    if not fight.outcome:
        more += [
            say("The players lead by {lead}.", lead=lead)
            if lead > 0
            else say("The players need {more} more to win.", more=1 - lead),
            say_n("A kill gives {n} level.", "A kill gives {n} levels.", standing.levels),
            say_n("{n} treasure is at stake.", "{n} treasures are at stake.", standing.treasures),
        ]
    if share := fight.share:
        more.append(say_n("The helper gets {n} treasure.", "The helper gets {n} treasures.", share))
    if with_stakes:
        pieces += [Styled(term.words(sentence)) for sentence in more]
    return term.pack(pieces, gap=1)


def monsters(term: Terminal) -> Rows:
    """Draw the rules of the monsters in the fight."""
    fight = term.view.combat
    shown = fight.monsters if fight and fight.outcome in (None, "lost") else ()
    return cards(term, [card for card in shown if card not in term.explained])


def sides(term: Terminal) -> Rows:
    """Draw what the strength of each side of the fight is made of."""
    screen, fight, standing = term.screen, term.view.combat, term.view.standing
    if not (fight and standing) or fight.outcome:
        return []
    rows = Rows()
    for heading, style, lines in (
        (say("Players: {total}", total=standing.players), "green", screen.player_lines),
        (say("Monsters: {total}", total=standing.monsters), "red", screen.monster_lines),
    ):
        rows += term.wrap(Styled.assemble((term.words(heading), style), " = ", "; ".join(lines)))
    return rows


def escapes(term: Terminal, *, only_own: bool = False) -> Rows:
    """Draw the rolls that the players in the fight need to escape."""
    runs = [run for run in term.screen.escapes if run.seat == term.view.seat or not only_own]
    return term.pack((Styled(run.text) for run in runs), gap=1)


def in_question(term: Terminal, *, cut: bool = False) -> Rows:
    """Draw the cards that the prompt is about, unless another part has their text."""
    view, prompt = term.view, term.view.prompt
    if prompt is None:
        return []
    offered = [c for part in ("items", "give", "take") for c in getattr(prompt.offer, part, ())]
    named = dict.fromkeys((prompt.card, *prompt.options, *offered, *view.peek))
    drawn = (*view.hand, *view.shared, *term.explained, *getattr(view.combat, "monsters", ()))
    ids = [str(card) for card in named if card in view.rulebook.cards and card not in drawn]
    return cards(term, ids, cut=cut)
