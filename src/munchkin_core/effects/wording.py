"""Refusals and pieces of text that several effects share."""

from typing import Final

from attrs import evolve, fields

from munchkin_core.extend import (
    Amount,
    Cards,
    Effect,
    Kind,
    Phrase,
    Scope,
    Text,
    Zone,
    counted,
    in_order,
    mark,
    noun,
    refuse,
    say,
)

NO_FIGHT: Final = refuse("no_fight", "That can only be done in an open fight.")
NOTHING_TO_DO: Final = refuse("no_effect", "There is nothing for that to act on now.")
NOTHING: Final = in_order([])
LOSE: Final = mark("{do:lose|loses|lose} {what}")
DISCARD: Final = mark("{do:discard|discards|discard} {what}")

CARD: Final = noun("card; cards")
LEVEL: Final = noun("level; levels")
TREASURE: Final = noun("treasure; treasures")
ITEM: Final = noun(keyword="item")
MONSTER: Final = noun(keyword="monster")


def more(thing: Text, count: int | Amount) -> Text:
    """Return "one treasure more" or "2 treasures fewer"."""
    if isinstance(count, Amount):
        if count.times < 0 and (count.divided_by, count.plus) == (1, 0):
            return Phrase("{noun} fewer", noun=counted(thing, evolve(count, times=-count.times)))
    elif count < 0:
        return Phrase("{noun} fewer", noun=counted(thing, "one" if count == -1 else -count))
    return Phrase("one more {noun:sg}", "{n} more {noun:pl}", n=count, noun=thing)


def narrowed(cards: Cards, among: Cards | None) -> Cards:
    """Return one filter that has the words of two."""
    if among is None:
        return cards
    given = {f.name: value for f in fields(Cards) if (value := getattr(among, f.name)) != f.default}
    if all(
        getattr(cards, name) in (getattr(Cards(), name), value) for name, value in given.items()
    ):
        return evolve(cards, **given)
    return evolve(cards, either=(among,))


def placed(cards: Cards) -> Cards:
    """Return a filter that narrows nothing else, with the place where it then looks."""
    return cards if cards.zone or cards.which or cards.in_use else evolve(cards, zone=Zone.TABLE)


def one_of(keyword: str, cards: Cards, among: Cards | None = None) -> Text:
    """Return the noun phrase for ``cards`` with a keyword, or just the keyword's own noun."""
    if keyword and among is None and cards in (Cards(item=True), Cards(kind=Kind.MONSTER)):
        general = ITEM if cards.item else MONSTER
        if keyword == ("item" if cards.item else "monster"):
            return general
        if keyword == "one_shot" or keyword not in (*Kind, "door", "treasure"):
            return noun(keyword=keyword, of=general)
    is_implied = keyword in ("", "item" if cards.item else cards.kind)
    return narrowed(cards if is_implied else evolve(cards, keyword=keyword), among).phrase()


def choosing_for(effect: Effect, scope: Scope) -> Text:
    """Return a prompt that repeats the rule which asks."""
    card, rule = scope.card, effect.text()
    to_you = say("Choose for {card}. {rule}", card=card, rule=rule)
    return say(
        "{seat} must choose for {card}. {rule}",
        seat=scope.seat, card=card, rule=rule, to_you=to_you,
    )  # fmt: skip


def choosing_a_monster(scope: Scope) -> Text:
    """Return the prompt of a choice among monsters."""
    to_you = say("Choose a monster for {card}.", card=scope.card)
    return say(
        "{seat} must choose a monster for {card}.", seat=scope.seat, card=scope.card, to_you=to_you
    )


def choosing_a_player(scope: Scope) -> Text:
    """Return the prompt of a choice among players."""
    to_you = say("Choose a player for {card}.", card=scope.card)
    return say(
        "{seat} must choose a player for {card}.", seat=scope.seat, card=scope.card, to_you=to_you
    )
