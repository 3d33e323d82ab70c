"""The noun phrases for filters: a head noun, and after it a phrase for each further argument."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Final

from attrs import evolve

from munchkin_core.model.grammar import bends, listed, with_args
from munchkin_core.model.nouns import CARD, PLAYER, labelled, noun
from munchkin_core.model.terms import Deck, Kind, Sex, Slot, Who, Zone
from munchkin_core.model.words import Phrase, Text, mark

if TYPE_CHECKING:
    from munchkin_core.model.filters import Cards, Players

_RIVAL: Final = noun("rival; rivals")
_OTHER_PLAYER: Final = noun("other player; other players")
THAT_PLAYER: Final = mark("that player")
CAUSE: Final = mark(
    "{turned:the player who caused it|{depth:you|you|the first player}|the first player}"
)
_WHO: Final = {
    Who.YOU: Phrase("{you:you|that same player}", definite=True),
    Who.OTHERS: Phrase(
        "{noun}", noun=_OTHER_PLAYER, each=Phrase("{you:each other player|each of their rivals}")
    ),
    Who.EVERYONE: PLAYER,
    Who.NEXT: Phrase("{you:the next player|the player after them}", definite=True),
    Who.PREVIOUS: Phrase("{you:the previous player|the player before them}", definite=True),
    Who.LEADERS: Phrase(
        "highest-level {noun}{you:| of theirs}",
        noun=_RIVAL,
        each=Phrase("each of {you:your|their} highest-level rivals"),
    ),
    Who.LOWEST: Phrase(
        "lowest-level {noun}{you:| of theirs}",
        noun=_RIVAL,
        each=Phrase("each of {you:your|their} lowest-level rivals"),
    ),
    Who.FIGHTERS: Phrase("{noun} in the fight", noun=PLAYER),
    Who.CAUSE: Phrase(CAUSE, definite=True),
}
SEXES: Final = {Sex.MALE: noun("man; men"), Sex.FEMALE: noun("woman; women")}
_RANKS: Final = {
    "higher": (
        mark("{noun} of a higher level than {you:you|them}"),
        mark("{noun} stronger than {you:you|them}"),
    ),
    "lower": (
        mark("{noun} of a lower level than {you:you|them}"),
        mark("{noun} weaker than {you:you|them}"),
    ),
    "highest": (mark("{noun} with the highest level"), mark("{noun} with the highest strength")),
    "lowest": (mark("{noun} with the lowest level"), mark("{noun} with the lowest strength")),
}
_ONCE: Final = {
    "fight": mark("{noun} not yet picked for this card in this fight"),
    "turn": mark("{noun} not yet picked for this card in this turn"),
}
_ORDERS: Final = {
    "reverse": mark("{noun} (against the order of play)"),
    "highest": mark("{noun} (from the highest level down)"),
    "lowest": mark("{noun} (from the lowest level up)"),
}
_THAT_IS: Final = mark("{noun} that {number:is {what:a}|are {what}}")
_ONE_CARD: Final = {
    "this": mark("this card"),
    "that": mark("that card"),
    "host": mark("the card that this is attached to"),
    "found": mark("the card found behind the door"),
}
_AMONG: Final = {
    "those": mark("{noun} among those cards"),
    "attached": mark("{noun} attached to this card"),
    "paid": mark("{noun} just paid"),
    "played": mark("{noun} played in this fight"),
}
_ZONES: Final = {
    Zone.HAND: (mark("in {you:your|their} hand"), mark("from {you:your|their} hand")),
    Zone.TABLE: (mark("on {you:your|their} table"), mark("from {you:your|their} table")),
    Zone.PEEK: (mark("under {you:your|their} eye"),) * 2,
    Zone.FIGHT: (mark("in the fight"), mark("from the fight")),
    Zone.SHARED: (mark("in play for everyone"),) * 2,
    Zone.ASIDE: (mark("lying face up"),) * 2,
    Zone.DISCARD: (mark("in the discards"), mark("from the discards")),
    Zone.DECK: (mark("in the deck"), mark("from the deck")),
    Zone.OUT: (mark("outside the game"), mark("from outside the game")),
}
_OWNED: Final = {
    Zone.HAND: (
        mark("in the {number:hand of {who:a}|hands of {who}}"),
        mark("from the {number:hand of {who:a}|hands of {who}}"),
    ),
    Zone.TABLE: (
        mark("on the {number:table of {who:a}|tables of {who}}"),
        mark("from the {number:table of {who:a}|tables of {who}}"),
    ),
    Zone.PEEK: (mark("under the eye of {number:{who:a}|{who}}"),) * 2,
}
_FLAGS: Final = {
    "in_use": (mark("{noun} not in use"), mark("{noun} in use")),
    "attached": (mark("{noun} attached to nothing"), mark("{noun} attached to another card")),
}
_ENDS: Final = {"highest": mark("the highest {noun:sg}"), "lowest": mark("the lowest {noun:sg}")}
_MEASURES: Final = {
    "bonus": noun("bonus; bonuses"),
    "gold": noun("price; prices"),
    "level": noun("level or rank; levels or ranks"),
}


def _described(head: Text, details: Iterable[Text]) -> Text:
    """Put details after a head, each with the phrase so far as its ``noun``.

    A filter within a detail is put in brackets if more follows.
    """
    given = [*details]
    for detail in (*map(_closed, given[:-1]), *given[-1:]):
        head = with_args(detail, noun=head, is_open=True, definite=detail.args.get("definite"))
    return head


def _closed(detail: Text) -> Text:
    args = {
        name: _bracketed(arg) if name in ("what", "who") else _closed(arg)
        for name, arg in detail.args.items()
        if isinstance(arg, Phrase) and (name in ("what", "who") or name.endswith("noun"))
    }
    return with_args(detail, **args)


def _bracketed(part: Text) -> Text:
    if not (part.args.get("is_open") or part.args.get("is_filter")):
        return part
    return Phrase("({noun})", noun=part, definite=part.args.get("definite"))


def _inner(picked: "Cards") -> Text:
    return with_args(picked.phrase(), is_filter=True)


def _if_it_is(head: Text, rest: Text) -> Text:
    template = mark("{noun}, if that is {what:a},")
    return Phrase(template, noun=head, what=rest, definite=True, is_open=True)


def players_phrase(picked: "Players") -> Text:
    """Return the noun phrase for some players."""
    head = _WHO[picked.who]
    if head.args.get("definite"):
        rest = players_phrase(evolve(picked, who=Who.EVERYONE, order="play"))
        if picked.rank in ("highest", "lowest"):  # the one player is both
            rest = players_phrase(evolve(picked, who=Who.EVERYONE, order="play", rank=None))
        return head if rest is PLAYER else _if_it_is(head, rest)
    if picked.who is Who.EVERYONE and picked.of_class:
        head, picked = noun(card=picked.of_class), evolve(picked, of_class=None)
    elif picked.who is Who.EVERYONE and picked.sex:
        head, picked = SEXES[picked.sex], evolve(picked, sex=None)
    return _described(head, _player_details(picked))


def _player_details(picked: "Players") -> Iterator[Text]:
    if picked.fighting is not None:
        yield (
            Phrase("{noun} in the fight") if picked.fighting else Phrase("{noun} not in the fight")
        )
    for what in (picked.of_class and noun(card=picked.of_class), picked.sex and SEXES[picked.sex]):
        if what:
            yield Phrase("{noun} who {number:is {what:a}|are {what}}", what=what)
    if picked.unless_class:
        what = noun(card=picked.unless_class)
        yield Phrase("{noun} who {number:is not {what:a}|are not {what}}", what=what)
    if picked.once_a:
        yield Phrase(_ONCE[picked.once_a])
    if picked.having:
        what = _inner(picked.having) if picked.rank else picked.having.phrase()
        yield Phrase("{noun} who {number:has|have} {what:they,a}", what=what)
    if picked.when and bends(clause := picked.when.clause()):
        yield Phrase("{noun} (if {condition:they})", condition=clause)
    elif picked.when:
        yield Phrase("{noun} who can be told “{condition:you}”", condition=picked.when.clause())
    if picked.rank:
        yield Phrase(_RANKS[picked.rank][picked.by == "strength"])
    if picked.order in _ORDERS:
        yield Phrase(_ORDERS[picked.order])


def cards_phrase(picked: "Cards", *, taken: bool = False) -> Text:
    """Return the noun phrase for some cards."""
    if picked.which in _ONE_CARD:
        one = Phrase(_ONE_CARD[picked.which], definite=True)
        rest = cards_phrase(evolve(picked, which=None, top=None, rank=None))
        return one if rest is CARD else _if_it_is(one, rest)
    head, *also = [*_kinds(picked)] or [CARD]
    if keyword := picked.keyword:
        if head in (noun(keyword="item"), noun(keyword="monster")):
            head = labelled(head, keyword)
        elif head is CARD:
            head = noun(keyword=keyword)
        else:
            also.append(noun(keyword=keyword))
    details = [*(Phrase(_THAT_IS, what=what) for what in also), *_card_details(picked, taken)]
    return _described(head, details)


def _kinds(picked: "Cards") -> Iterator[Text]:
    """Yield each noun that the cards are, the most exact one first."""
    if picked.card:
        yield Phrase("{noun} of {card}", noun=noun("copy; copies"), card=picked.card)
    if picked.undead:
        yield noun(keyword="undead")
    if picked.kind is Kind.ITEM:
        yield noun("lasting item; lasting items")
    elif picked.kind and not (picked.undead and picked.kind is Kind.MONSTER):
        yield noun(keyword=picked.kind)
    if picked.slot in tuple(Slot):
        yield noun(keyword=str(picked.slot))
    elif picked.slot:
        yield Phrase(
            "{noun} for the {keyword} slot", noun=noun(keyword="item"), keyword=picked.slot
        )
    if picked.big is not None:
        yield noun(keyword="big" if picked.big else "small")
    elif picked.item and not (picked.slot or picked.kind in (Kind.ITEM, Kind.ONE_SHOT)):
        yield noun(keyword="item")
    if picked.pile in tuple(Deck):
        yield noun(keyword="door" if picked.pile == Deck.DOORS else "treasure")


def _card_details(picked: "Cards", taken: bool) -> Iterator[Text]:
    if picked.pile and picked.pile not in tuple(Deck):
        yield Phrase("{noun} of the {keyword} pile", keyword=picked.pile)
    for name, forms in _FLAGS.items():
        if (wanted := getattr(picked, name)) is not None:
            yield Phrase(forms[wanted])
    if picked.which:
        yield Phrase(_AMONG[picked.which])
    measure = _MEASURES[picked.by]
    if (picked.by, picked.kind, picked.owner) == ("level", Kind.MONSTER, None):
        measure = noun("level; levels")
    if picked.at_least is not None:
        yield Phrase("{noun} with {measure:a} of {n} or more", measure=measure, n=picked.at_least)
    if picked.at_most is not None:
        yield Phrase("{noun} with {measure:a} of {n} or less", measure=measure, n=picked.at_most)
    if places := [*_places(picked, taken)]:
        where = listed([*map(_closed, places[:-1]), places[-1]], "or")
        yield Phrase("{noun} {place_noun}", place_noun=where)
    if picked.either:
        *first, last = (part.phrase() for part in picked.either)
        what = listed([*map(_bracketed, first), _bracketed(last) if first else last], "or")
        yield Phrase(_THAT_IS, what=with_args(what, is_filter=True))
    left_out = [noun(keyword=word) for word in ("item", "undead") if getattr(picked, word) is False]
    for what in (*left_out, *([_inner(picked.unless)] if picked.unless else [])):
        yield Phrase("{noun} other than {what}", what=what)
    if picked.rank:
        yield Phrase("{noun} with {measure}", measure=Phrase(_ENDS[picked.rank], noun=measure))
    if picked.top == 1:
        yield Phrase("the top {noun:sg}", definite=True)
    elif picked.top:
        yield Phrase("{noun} (of the top {n})", n=picked.top)


def _places(picked: "Cards", taken: bool) -> Iterator[Text]:
    owner = picked.owner
    for zone in picked.zones or ((Zone.TABLE,) if owner else ()):
        if owner is None or owner is Who.YOU or zone not in _OWNED:
            yield Phrase(_ZONES[zone][taken])
        else:
            who = _WHO[owner] if isinstance(owner, Who) else owner.phrase()
            yield Phrase(_OWNED[zone][taken], who=who)
