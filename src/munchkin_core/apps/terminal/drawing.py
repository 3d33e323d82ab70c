"""Draws a view in the terminal: the players, the hand, the events and the fight."""

from collections.abc import Iterable, Sequence
from typing import Final

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text as Styled

from munchkin_core import card_face, describe, events, narrate
from munchkin_core.apps.terminal.screen import Screen
from munchkin_core.effects import Deck, Sex
from munchkin_core.extend import Kind, Text, say, say_n
from munchkin_core.host import _deals, _facts

_COLORS: Final[dict[Kind | None, str]] = {
    Kind.MONSTER: "red",
    Kind.TRAP: "magenta",
    Kind.ITEM: "yellow",
    Kind.ONE_SHOT: "yellow",
}
_DECK_COLORS: Final[dict[str, str]] = {Deck.DOORS: "bright_blue", Deck.TREASURES: "green"}
_EVENT_STYLES: Final[dict[type[events.Event], str]] = {
    events.TurnStarted: "bold underline",
    events.LevelsGained: "green",
    events.LevelsLost: "red",
    events.Caught: "red",
    events.TrapHit: "magenta",
    events.Died: "bold red",
    events.Won: "bold green",
}
_HIDDEN_EVENTS: Final = (events.Passed, events.FightEnded)


def _color(screen: Screen, card: str) -> str:
    traits = screen.view.rulebook.traits[card]
    if traits.sort or traits.kind is Kind.CLASS:
        return "cyan"
    return _COLORS.get(traits.kind) or _DECK_COLORS.get(traits.deck, "bright_magenta")


def _panel(screen: Screen, title: Text, body: RenderableType, color: str = "dim") -> Panel:
    heading = Styled(screen.words(title), "bold not dim")
    return Panel(body, title=heading, title_align="left", border_style=color)


def card_line(screen: Screen, card: str) -> Styled:
    """Draw a card's name and rules as one paragraph."""
    face = card_face(screen.view.rulebook, card, screen.lang)
    return Styled.assemble((face.name, _color(screen, card)), ": ", face.text.replace("\n", " "))


def _card_rows(screen: Screen, cards: Iterable[str], *, brief: bool = False) -> RenderableType:
    if brief:
        return Group(*(card_line(screen, card) for card in cards))
    grid = Table.grid(padding=(0, 2))
    grid.add_column(max_width=28, overflow="fold")
    grid.add_column(overflow="fold")
    for card in cards:
        face = card_face(screen.view.rulebook, card, screen.lang)
        grid.add_row(Styled(face.name, _color(screen, card)), Styled(face.text))
    return grid


def _note(screen: Screen, card: str, seat: int) -> str:
    note = _facts.card_notes(screen.view).get(card)
    return f" [{screen.words(note)}]" if note else ""


def _loadout(screen: Screen, seat: int) -> Styled:
    """List a player's stats, character cards, equipped items, and other items in brackets."""
    player, traits = screen.view.players[seat], screen.view.rulebook.traits
    unequipped = {
        card for card in player.in_play if traits[card].gear and card not in player.equipped
    }
    shown = [Styled(screen.words(stat), "bold") for stat in _facts.stats(screen.view, seat)]
    for card in sorted(player.in_play, key=lambda c: (c in unequipped, c in player.equipped)):
        pile = _deals.with_attachments(player.attached, card)
        bonus = sum(traits[part].bonus for part in pile)
        label = " & ".join(map(screen.name, pile)) + (f" {bonus:+}" if bonus else "")
        label += _note(screen, card, seat)
        if card in unequipped:
            shown.append(Styled(f"({label})", "dim"))
        else:
            shown.append(Styled(label, _color(screen, card)))
    for lasting in player.lasting:
        if (card := str(lasting.card)) in traits and card not in player.in_play:
            shown.append(Styled(screen.name(card) + _note(screen, card, seat), "italic magenta"))
    return Styled(", ").join(shown)


def _player_label(screen: Screen, seat: int) -> Styled:
    view, player = screen.view, screen.view.players[seat]
    if player.left:
        status = say("left the game")
    elif not player.alive:
        status = say("dead")
    else:
        status = say("male") if player.sex is Sex.MALE else say("female")
    return Styled.assemble(
        ("▶ " if seat == view.turn else "  ", "yellow"),
        (player.name, "bold" if seat == view.seat else ""),
        (f" {screen.words(status)}", "dim"),
    )


def _one_line(text: Styled) -> Styled:
    text.no_wrap, text.overflow = True, "ellipsis"
    return text


def players_in_lines(screen: Screen) -> Table:
    """Draw each player in one line, with as much of their loadout as fits."""
    grid = Table.grid(padding=(0, 2), expand=True)
    grid.add_column(max_width=24)
    grid.add_column()
    grid.add_column()
    grid.add_column(ratio=1)
    level, strength = screen.words(say("Level")), screen.words(say("Strength"))
    for seat, player in enumerate(screen.view.players):
        grid.add_row(
            _one_line(_player_label(screen, seat)),
            Styled.assemble((level, "dim"), f" {player.level}"),
            Styled.assemble((strength, "dim"), f" {player.strength}"),
            _one_line(_loadout(screen, seat)),
        )
    return grid


def players(screen: Screen) -> Table:
    """Draw every player's level, strength, hand size and loadout."""
    view = screen.view
    table = Table(box=box.ROUNDED, expand=True, border_style="dim")
    table.add_column(Styled(screen.words(say("Player"))), max_width=24, overflow="fold")
    for heading in (say("Level"), say("Strength"), say("Cards")):
        table.add_column(Styled(screen.words(heading)), justify="right")
    heading = say("In play (not equipped)")
    table.add_column(Styled(screen.words(heading)), ratio=1, overflow="fold")
    for seat, player in enumerate(view.players):
        numbers = (f"{player.level}/{player.winning_level}", player.strength, len(player.hand))
        table.add_row(_player_label(screen, seat), *map(str, numbers), _loadout(screen, seat))
    return table


def table_notes(screen: Screen, *, brief: bool = False) -> Group | None:
    """Draw the order of play and the further piles. If ``brief`` is true, each gets one line."""
    lines = [Styled(note, "cyan") for note in _facts.notes(screen.view, screen.lang)]
    return Group(*(map(_one_line, lines) if brief else lines)) if lines else None


def shared_cards(screen: Screen, *, brief: bool = False) -> Panel | None:
    """Draw the cards whose rules apply to every player."""
    return listing(screen, say("For the whole table"), screen.view.shared, brief=brief)


def _hand(screen: Screen, body: RenderableType, *, cut: bool = False) -> Panel | None:
    view = screen.view
    if view.seat is None or not view.hand:
        return None
    limit = view.players[view.seat].hand_limit
    title = say("Your hand: {count}, with a limit of {limit}", count=len(view.hand), limit=limit)
    panel = _panel(screen, title, body)
    if cut:
        panel.subtitle = Styled(screen.words(say("Type ? to see it all")), "cyan not dim")
        panel.subtitle_align = "right"
    return panel


def hand(screen: Screen) -> Panel | None:
    """Draw the hand of the view's seat, with each card's rules."""
    return _hand(screen, _card_rows(screen, screen.view.hand))


def hand_in_lines(screen: Screen) -> Panel | None:
    """Draw the hand with one line for each card."""
    lines = (_one_line(card_line(screen, card)) for card in screen.view.hand)
    return _hand(screen, Group(*lines), cut=True)


def hand_in_names(screen: Screen) -> Panel | None:
    """Draw the hand as a list of names, each with its bonus or its level."""
    names = []
    for card in screen.view.hand:
        traits = screen.view.rulebook.traits[card]
        number = f" {traits.bonus:+}" if traits.bonus else ""
        if traits.foe and traits.kind is Kind.MONSTER:
            number = f" ({traits.foe.level})"
        names.append(Styled(screen.name(card) + number, _color(screen, card)))
    return _hand(screen, Styled(", ").join(names), cut=True)


def event_log(
    screen: Screen, new_events: Iterable[events.Event], *, brief: bool = False
) -> Styled | None:
    """Describe events as the view's seat saw them.

    Each happening gets a line. If ``brief`` is true, each turn gets a paragraph instead.
    """
    text = Styled()
    shown = [event for event in new_events if not isinstance(event, _HIDDEN_EVENTS)]
    for event, line in narrate(screen.view, shown, screen.lang):
        if text:
            text.append(" " if brief and not isinstance(event, events.TurnStarted) else "\n")
        text.append(line, _EVENT_STYLES.get(type(event)))
    return text or None


def _sides(sides: Iterable[tuple[Styled, list[str]]], *, brief: bool) -> Table:
    if brief:
        table = Table.grid(padding=(0, 2))
        table.add_column(no_wrap=True)
        for heading, lines in sides:
            table.add_row(heading, Styled("; ".join(lines), overflow="fold"))
        return table
    table, cells = Table(box=None, expand=True, padding=(0, 2, 0, 0)), []
    for heading, lines in sides:
        table.add_column(heading, ratio=1, overflow="fold")
        cells.append(Styled("\n".join(lines)))
    table.add_row(*cells)
    return table


def fight(screen: Screen, *, brief: bool = False) -> Panel | None:
    """Draw the monsters, and both sides' strength line by line."""
    view = screen.view
    current_fight, standing = view.combat, view.standing
    if current_fight is None or standing is None or current_fight.outcome in ("won", "empty"):
        return None
    sides = [
        (Styled(screen.words(heading), style), [describe(view, x, screen.lang) for x in lines])
        for heading, style, lines in (
            (say("Players: {total}", total=standing.players), "green", standing.player_lines),
            (say("Monsters: {total}", total=standing.monsters), "red", standing.monster_lines),
        )
    ]
    lead = standing.players - standing.monsters
    if lead > 0:
        verdict = [say("The players lead by {lead}.", lead=lead)]
    else:
        verdict = [say("The players need {more} more to win.", more=1 - lead)]
    verdict += [
        say_n("A kill gives {n} level.", "A kill gives {n} levels.", standing.levels),
        say_n("{n} treasure is at stake.", "{n} treasures are at stake.", standing.treasures),
    ]
    if share := current_fight.share:
        verdict.append(
            say_n("The helper gets {n} treasure.", "The helper gets {n} treasures.", share)
        )
    parts = [_card_rows(screen, current_fight.monsters, brief=brief), _sides(sides, brief=brief)]
    if slain := current_fight.slain:
        parts.append(Styled(screen.words(say("Killed outright: {cards}.", cards=slain))))
    if current_fight.outcome is None:
        parts.append(Styled(" ".join(map(screen.words, verdict)), "bold"))
    color = "green" if lead > 0 and current_fight.outcome is None else "red"
    return _panel(screen, say("Fight: {seats}", seats=current_fight.seats), Group(*parts), color)


def in_question(screen: Screen, *, brief: bool = False) -> Panel | None:
    """Draw the cards that the prompt is about, unless they are on the screen already."""
    view, prompt = screen.view, screen.view.prompt
    if prompt is None:
        return None
    offered = [c for part in ("items", "give", "take") for c in getattr(prompt.offer, part, ())]
    named = dict.fromkeys((prompt.card, *prompt.options, *offered, *view.peek))
    drawn = (*view.hand, *view.shared, *(view.combat.monsters if view.combat else ()))
    cards = [str(card) for card in named if card in view.rulebook.cards and card not in drawn]
    return listing(screen, say("Cards in question"), cards, brief=brief)


def listing(
    screen: Screen, title: Text, cards: Sequence[str], *, brief: bool = False
) -> Panel | None:
    """Draw some cards with their rules, if there are any."""
    return _panel(screen, title, _card_rows(screen, cards, brief=brief)) if cards else None
