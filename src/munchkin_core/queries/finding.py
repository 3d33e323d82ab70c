"""Applying a filter: the cards or the players that it picks now."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, overload

from munchkin_core.model.amount import value_of
from munchkin_core.model.card import Traits, is_big
from munchkin_core.model.filters import Cards, Players
from munchkin_core.model.marks import Deed, target_key
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Kind, Stat, Who, Zone
from munchkin_core.model.work import spend
from munchkin_core.queries.loadout import has_identity, loadout_of, with_attachments
from munchkin_core.queries.monsters import enhancers_of, original
from munchkin_core.queries.places import all_links, attachments, pile_of, table_holder
from munchkin_core.queries.rules_in_force import amounts, rules_of_cards
from munchkin_core.queries.seats import fighting, select

_SIZES: Final = ("big", "small")
_USUAL_TABLE: Final = 20


@overload
def find(
    picked: Cards, table: Table, scope: Scope, among: Iterable[str] | None = None
) -> list[str]: ...
@overload
def find(picked: Players | Who, table: Table, scope: Scope, among: None = None) -> list[int]: ...


def find(
    picked: Cards | Players | Who, table: Table, scope: Scope, among: Iterable[str] | None = None
) -> list[str] | list[int]:
    """Return the cards or the players that a filter picks at this moment.

    It reads hands and decks too if the filter names them, so do not show its result to players
    who may not see those cards.

    Args:
        picked: A ``Cards`` filter, a ``Players`` filter or a ``Who``.
        table: The game.
        scope: The scope that the filter is read in. Its ``seat`` is "you", and its ``card`` is
            "this card".
        among: For a ``Cards`` filter, the only card ids to consider. Their order is kept. With
            ``None``, the filter looks in its own zones, by default on your table.

    Returns:
        Card ids for a ``Cards`` filter, and otherwise the seats of living players. Seats are in
        turn order from ``scope.seat``, unless the filter has another ``order``.

    Raises:
        KeyError: If ``among`` has an id that is not in the game.

    Example:
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import Cards, Scope, Who, find
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat(in_play=[Item("hat"), Item("anvil", big=True)]), Seat())
        >>> find(Cards(big=True), state, Scope(1))
        ['anvil']
        >>> find(Who.OTHERS, state, Scope(1))
        [2, 0]
    """
    if isinstance(picked, Cards):
        return _cards(picked, table, scope, among)
    if isinstance(picked, Players):
        return _players(picked, table, scope)
    return select(table, scope, picked)


def _players(picked: Players, table: Table, scope: Scope) -> list[int]:
    spend(2 * len(table.players), scope.card)
    seats = [seat for seat in select(table, scope, picked.who) if _fits(picked, table, scope, seat)]
    if picked.rank and seats:
        from munchkin_core.queries.strength import strength_of  # it uses filters in turn

        score = {
            seat: strength_of(table, seat) if picked.by == "strength" else table.players[seat].level
            for seat in (scope.seat, *seats)
        }
        sign = 1 if picked.rank.startswith("high") else -1
        if picked.rank.endswith("est"):
            least = max(sign * score[seat] for seat in seats)
        else:
            least = sign * score[scope.seat] + 1
        seats = [seat for seat in seats if sign * score[seat] >= least]
    if picked.order == "reverse":
        you = [seat for seat in seats if seat == scope.seat]
        return you + [seat for seat in reversed(seats) if seat != scope.seat]
    if picked.order != "play":
        sign = -1 if picked.order == "highest" else 1
        seats.sort(key=lambda seat: sign * table.players[seat].level)
    return seats


def _fits(picked: Players, table: Table, scope: Scope, seat: int) -> bool:
    theirs = scope.for_player(seat)
    if picked.once_a:
        marks = table.marks if picked.once_a == "turn" else table.combat and table.combat.marks
        if marks and (seat, target_key(scope)) in marks:
            return False
    return (
        (not picked.of_class or has_identity(table, seat, picked.of_class))
        and not (picked.unless_class and has_identity(table, seat, picked.unless_class))
        and picked.sex in (None, table.players[seat].sex)
        and picked.fighting in (None, fighting(table, seat))
        and (picked.having is None or bool(_cards(picked.having, table, theirs)))
        and (picked.when is None or picked.when.holds(table, theirs))
    )


def _cards(
    picked: Cards, table: Table, scope: Scope, among: Iterable[str] | None = None
) -> list[str]:
    if picked.keyword and picked == _by_keyword(picked.keyword, picked.in_use and among is None):
        return _with_keyword(table, scope, picked, among)
    cards = None if among is None else list(among)
    if picked.which:
        cards = _kept(cards, _named(picked.which, table, scope))
    if picked.zone or picked.owner or cards is None:
        zones = picked.zones or (Zone.TABLE,)
        lying = [c for zone in zones for c in _lying_in(zone, picked, table, scope)]
        spend(len(lying) // 20, scope.card)
        cards = _kept(cards, lying)
    spend(2 + len(cards), scope.card)
    cards = [card for card in cards if _matches(picked, table, card)]
    if picked.either:
        fitting = {card for part in picked.either for card in _cards(part, table, scope, cards)}
        cards = [card for card in cards if card in fitting]
    if picked.unless:
        left_out = set(_cards(picked.unless, table, scope, cards))
        cards = [card for card in cards if card not in left_out]
    if picked.rank or picked.at_least is not None or picked.at_most is not None:
        cards = _within_bounds(picked, table, scope, cards)
    return cards[: picked.top]


@lru_cache(maxsize=256)
def _by_keyword(keyword: str, in_use: bool | None) -> Cards:
    return Cards(keyword=keyword, in_use=in_use or None)


def _with_keyword(
    table: Table, scope: Scope, picked: Cards, among: Iterable[str] | None
) -> list[str]:
    """Apply the filter that a bare keyword is short for. On a usual table it costs no work."""
    if among is None:
        among = with_attachments(table, scope.seat, table.players[scope.seat].in_play)
    if len(cards := list(among)) > _USUAL_TABLE:
        spend(len(cards), scope.card)
    found = [card for card in cards if has_keyword(table, card, str(picked.keyword))]
    if found and picked.in_use:
        return [card for card in found if card in loadout_of(table, scope.seat).active]
    return found


def _kept(cards: list[str] | None, found: Sequence[str]) -> list[str]:
    once = dict.fromkeys(found)
    return list(once) if cards is None else [card for card in cards if card in once]


def _named(which: str, table: Table, scope: Scope) -> Sequence[str]:
    match which:
        case "this" | "that":
            card = scope.card if which == "this" else scope.target
            return [card] if card and card in table.rulebook.cards else []
        case "those":
            return [
                card for card in scope.those or [str(scope.target)] if card in table.rulebook.cards
            ]
        case "host":
            return [host for card, host in all_links(table) if card == scope.card]
        case "attached":
            return [card for card, host in all_links(table) if host == scope.card]
        case "paid":
            return scope.paid
        case "played":
            return table.combat.played if table.combat else ()
    marks = (deed for _, deed in table.marks if deed.startswith(Deed.FOUND))
    return [deed.removeprefix(Deed.FOUND) for deed in marks]


def _lying_in(zone: Zone, picked: Cards, table: Table, scope: Scope) -> Sequence[str]:
    if zone in (Zone.TABLE, Zone.HAND, Zone.PEEK):
        owner = picked.owner
        seats = [scope.seat] if owner in (None, Who.YOU) else find(owner, table, scope)
        if zone is Zone.TABLE:
            return [c for s in seats for c in with_attachments(table, s, table.players[s].in_play)]
        return [card for seat in seats for card in getattr(table.players[seat], zone)]
    if zone in (Zone.DISCARD, Zone.DECK):
        piles = [pile_of(table, d) for d in table.rulebook.decks if picked.pile in (None, d)]
        return [c for p in piles for c in (p.draw if zone is Zone.DECK else reversed(p.discard))]
    if zone is Zone.FIGHT:
        if (fight := table.combat) is None:
            return ()
        others = (c for c in fight.cards if not table.rulebook.traits[original(fight, c)].foe)
        return (*fight.monsters, *others)
    cards: tuple[str, ...] = getattr(table, zone)
    return cards


def _traits(table: Table, card: str) -> Traits:
    """Return a card's traits. A twin has those of the monster that it copies."""
    fight = table.combat
    return table.rulebook.traits[original(fight, card) if fight and fight.twins else card]


def _is_fought(table: Table, card: str) -> bool:
    return table.combat is not None and card in table.combat.monsters


def _gained_keywords(table: Table, card: str) -> set[str]:
    """Return the keywords that a card has only while it lies where it does."""
    traits = table.rulebook.traits
    if table.combat and _is_fought(table, card):
        return {Kind.MONSTER.value}.union(
            *(traits[added].grants for added in enhancers_of(table.combat, card))
        )
    if not table.rulebook.has_grants:
        return set()
    return set().union(*(traits[added].grants for added, host in all_links(table) if host == card))


def has_keyword(table: Table, card: str, keyword: str) -> bool:
    """Return whether a card has a keyword now."""
    known = _traits(table, card)
    if keyword in known.keywords and keyword not in _SIZES:
        return True
    if not (table.rulebook.has_grants or keyword == "monster"):
        return keyword in known.keywords
    gained = _gained_keywords(table, card)
    if keyword in _SIZES and known.gear and not gained.isdisjoint(_SIZES):
        return is_big(known.gear, gained) == (keyword == "big")
    return keyword in known.keywords or keyword in gained


def _matches(picked: Cards, table: Table, card: str) -> bool:
    """Return whether a card fits the arguments that need no other card to compare with."""
    if picked.keyword and not has_keyword(table, card, picked.keyword):
        return False
    known = _traits(table, card)
    gear = known.gear
    if picked.kind and picked.kind is not (Kind.MONSTER if _is_fought(table, card) else known.kind):
        return False
    if picked.undead is not None:
        undead = bool(known.foe and known.foe.undead) or "undead" in _gained_keywords(table, card)
        if undead != picked.undead:
            return False
    if picked.in_use is not None:
        seat = table_holder(table, card)
        if picked.in_use != (seat is not None and card in loadout_of(table, seat).active):
            return False
    if picked.attached is not None and picked.attached != (card in dict(attachments(table))):
        return False
    if picked.big is not None and (
        gear is None or picked.big != is_big(gear, _gained_keywords(table, card))
    ):
        return False
    return (
        (picked.pile is None or picked.pile == known.deck)
        and (picked.card is None or picked.card == table.rulebook.cards[card].id)
        and (picked.item is None or picked.item == (gear is not None))
        and (picked.slot is None or (gear is not None and picked.slot == gear.slot))
    )


def measure(table: Table, scope: Scope, card: str, by: str) -> int:
    """Return a card's bonus, gold or level, as a ``Cards`` filter compares them.

    It measures a card. To get the number that an ``Amount`` stands for, use ``value_of()``, which
    calls ``Amount.measure``.

    Args:
        table: The game.
        scope: If the card is on no player's table, ``scope.seat`` counts as its holder.
        card: The card's id.
        by: ``"bonus"``, ``"gold"`` or ``"level"``.

    Returns:
        For ``"bonus"``, the printed bonus of the card and its attachments, plus the strength that
        their rules give the holder. It counts even if the item is not equipped. For ``"gold"``,
        the printed value of the card and its attachments. For ``"level"``, a monster's printed
        level, a Power's rank, or 0 for any other card.

    Raises:
        KeyError: If the game has no such card.
        ValueError: If ``by`` is another word.

    Example:
        >>> from munchkin_core.cards import Item, ItemEnhancer
        >>> from munchkin_core.extend import Scope, measure
        >>> from munchkin_core.testing import Seat, scenario
        >>> cards = [Item("cane", bonus=2, gold=300), ItemEnhancer("spike", bonus=1, gold=100)]
        >>> state = scenario(Seat(in_play=cards), Seat())
        >>> measure(state, Scope(0), "cane", "bonus"), measure(state, Scope(0), "cane", "gold")
        (3, 400)
    """
    traits = table.rulebook.traits
    if by == "level":
        known = _traits(table, card)
        return known.foe.level if known.foe else known.weight * (known.kind is Kind.POWER)
    holder = table_holder(table, card)
    seat = scope.seat if holder is None else holder
    cards = with_attachments(table, seat, [card])
    if by == "gold":
        return sum(traits[part].gold for part in cards)
    if by != "bonus":
        raise ValueError(f"a card is measured by 'bonus', 'gold' or 'level', not by {by!r}")
    rules = rules_of_cards(table, cards, Stat.STRENGTH)
    from_rules = sum(amount for _, amount in amounts(table, seat, rules))
    return sum(traits[part].bonus for part in cards) + from_rules


def _within_bounds(picked: Cards, table: Table, scope: Scope, cards: list[str]) -> list[str]:
    score = {card: measure(table, scope, card, picked.by) for card in cards}
    if picked.at_least is not None:
        least = value_of(picked.at_least, table, scope)
        cards = [card for card in cards if score[card] >= least]
    if picked.at_most is not None:
        most = value_of(picked.at_most, table, scope)
        cards = [card for card in cards if score[card] <= most]
    if picked.rank and cards:
        end = (max if picked.rank == "highest" else min)(score[card] for card in cards)
        cards = [card for card in cards if score[card] == end]
    return cards
