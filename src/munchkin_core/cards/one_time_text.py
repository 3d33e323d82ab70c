"""The words for a card that acts once: when it is played, on what, and for what."""

from collections.abc import Iterator, Sequence
from typing import Final

from attrs import evolve

from munchkin_core.cards.aims import Aim
from munchkin_core.effects.amounts import phrase_of
from munchkin_core.effects.wording import one_of
from munchkin_core.extend import (
    Ability,
    Before,
    Cards,
    Command,
    Condition,
    Kind,
    On,
    Phrase,
    Players,
    Sentences,
    Statement,
    Text,
    Timing,
    Who,
    as_command,
    counted,
    done_by,
    listed,
    mark,
    opening,
    reword,
)

_THE_TARGET: Final = {
    "{on:a monster|this monster}": mark("it"),
    "{on:{what:a}|this monster (only {what:a})}": mark("it (only {what:a})"),
}


def drawn_text(
    uses: Sequence[Ability | Before | On], effect: Sentences, when: Condition | None
) -> Sentences:
    """Return the text of a card that acts as soon as it is drawn."""
    frame = Statement("as soon as you draw this card, face up or down, {then}")
    text = opening(frame, (when.governs(effect),) if when else effect)
    if not uses:
        return text
    moments = listed([use.moment() for use in uses], "or")
    return *text, Statement("if you get it in another way, you may play it {when}", when=moments)


def playing_text(
    uses: Sequence[Ability | Before | On],
    aim: Aim,
    among: Cards | Players | None,
    effect: Sentences,
) -> Sentences:
    """Return the text of a card that is played at the moment of any of its ``uses``."""
    needs_fight = aim in (Aim.MONSTER, Aim.SIDE)
    moments = [
        evolve(use, timing=Timing.ANY_FIGHT).moment()
        if needs_fight and isinstance(use, Ability) and use.timing is Timing.ANY
        else use.moment()
        for use in uses
    ]
    when, target = listed(moments, "or"), _target(aim, among)
    play = Phrase("play this on {what}", what=target) if target else Phrase("play this")
    if aim is Aim.SIDE and not (effect and "for_a_side" in _first_step(effect).args):
        play = Phrase("play this for either side")
    if aim is Aim.MONSTER:
        effect = reword(effect, _THE_TARGET)
    effect = uses[-1].worded(effect)
    if aim in (Aim.PLAYER, Aim.RIVAL) and effect:
        effect = _of_them(effect)
    elif effect and isinstance(effect[0], Command):
        aimed = Statement("{when}, {play} to {then:to}", when=when, play=play, then=effect[0])
        return aimed, *effect[1:], *_terms(uses[-1])
    template = mark("{when}, {play}") if target else mark("{play} {when}")
    return Statement(template, when=when, play=play), *effect, *_terms(uses[-1])


def _first_step(effect: Sentences) -> Text:
    first: Text = effect[0].args.get("steps", effect)[0]
    return first


def _target(aim: Aim, among: Cards | Players | None) -> Text | None:
    if aim is Aim.MONSTER and not isinstance(among, Players):
        return counted(one_of("", Cards(kind=Kind.MONSTER), among))
    if aim is Aim.CARD and among:
        return counted(phrase_of(among))
    if aim not in (Aim.PLAYER, Aim.RIVAL) or isinstance(among, Cards):
        return None
    players = among or Players(Who.EVERYONE)
    if aim is Aim.RIVAL and players.who is Who.EVERYONE and players.rank is None:
        players = evolve(players, who=Who.OTHERS)
    elif aim is Aim.RIVAL and players.who in (Who.EVERYONE, Who.FIGHTERS, Who.YOU, Who.CAUSE):
        return Phrase("{noun} (not yourself)", noun=counted(players.phrase()))
    return counted(players.phrase(), "any" if players.who is Who.EVERYONE else 1)


def _of_them(effect: Sentences) -> Sentences:
    """Return a text as told of the player whom the card is played on."""
    if (whole := done_by(Phrase("that player"), effect)).args.get("is_quoted"):
        return (whole,)
    return tuple(Statement("{then:they}", then=sentence) for sentence in effect)


def _terms(use: Ability | Before | On) -> Iterator[Text]:
    if use.cost:
        yield from use.worded(
            (Statement("to play it, you must {then:to}", then=as_command(use.cost.text())),)
        )
    if use.when:
        yield from use.worded((Statement("play it only if {what}", what=use.when.clause()),))
