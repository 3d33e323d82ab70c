"""The words for abilities and triggers: when one applies, what it costs, and how often."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Final

from attrs import evolve

from munchkin_core.model import events, steps
from munchkin_core.model.effect import Condition
from munchkin_core.model.filter_words import CAUSE, THAT_PLAYER
from munchkin_core.model.filters import Players
from munchkin_core.model.grammar import as_command, as_one, is_closed, opening, with_args
from munchkin_core.model.nouns import counted, noun
from munchkin_core.model.terms import Step, Timing, Who, Zone
from munchkin_core.model.words import Command, Phrase, Sentences, Statement, Text, mark, say

if TYPE_CHECKING:
    from munchkin_core.model.activated import Activated, Heard, Listening

PLACES: Final = {
    Zone.HAND: Statement("while this card is in {you:your|their} hand, {then}"),
    Zone.TABLE: Statement("while this card is on {you:your|their} table, equipped or not, {then}"),
    Zone.DISCARD: Statement("while this card is in the discards, {then}"),
}
TIMES: Final = {
    Timing.ANY: Phrase("at any time"),
    Timing.OWN_TURN: Phrase("on {you:your|their} turn outside a fight"),
    Timing.ANY_FIGHT: Phrase("in any fight"),
    Timing.OWN_FIGHT: Phrase("when {you:you|they} {on:are in a fight|fight this monster}"),
    Timing.BEFORE_RUN: Phrase("before {you:you|they} roll to run away"),
    Timing.AFTER_ROLL: Phrase("after {you:you|they} roll the die"),
    Timing.BEFORE_TRAP: Phrase("when {trap:a} is about to hit {you:you|them}"),
    Timing.BEFORE_DEATH: Phrase("when {you:you|they} are about to die"),
    Timing.BEFORE_LOOTING: Phrase("when {you:you|they} are about to loot the room"),
}
_NUMBERS: Final["dict[Heard, str]"] = {
    **dict["Heard", str](steps.NUMBERS.items()),
    events.LevelsGained: steps.NUMBERS[Step.GAIN_LEVELS],
    events.LevelsLost: steps.NUMBERS[Step.LOSE_LEVELS],
    events.Drew: steps.NUMBERS[Step.DRAW],
    events.Rolled: steps.NUMBERS[Step.ROLL],
    events.Sold: mark("the gold of the sale"),
    events.Discarded: mark("the number of cards discarded"),
    **dict.fromkeys(
        (events.Revealed, events.Took, events.Handed), mark("the number of those cards")
    ),
    events.Boosted: mark("the size of that bonus"),
    events.FightDecided: mark("the players' final strength minus the monsters'"),
}
_CANCEL: Final = "{do:cancel|cancels|cancel} that"
_PREVENTED: Final = {
    Step.TURN_START: mark("{do:cancel|cancels|cancel} that turn"),
    Step.PLAY: mark("{do:discard|discards|discard} that card with no effect"),
    Step.LOOT: mark("{do:skip|skips|skip} the usual draw"),
    Step.FIGHT: mark("{do:keep|keeps|keep} the fight open"),
    Step.TRAP: mark("{do:cancel|cancels|cancel} that {trap:sg}"),
    Step.BAD_STUFF: mark("{do:cancel|cancels|cancel} the Bad Stuff"),
    Step.LOSE_CARD: mark("{do:save|saves|save} that card"),
    Step.ESCAPE: mark("{do:force|forces|force} a new roll to run away"),
    Step.DEATH: mark("{do:cancel|cancels|cancel} that death"),
}
_OWN_CAUSE: Final = mark(
    "{turned:the player responsible|{depth:you|you|the first player}|the first player}"
)
_THEIR_CAUSE: Final = mark("{turned:that player|{depth:you|you|the first player}|the first player}")
_OWN_DEATH: Final = mark("{do:stay|stays|stay} alive")
_WITH_A_CARD: Final["dict[Heard, tuple[str, str]]"] = {
    events.Played: (mark("you play {what}"), mark("{player} plays {what}")),
    events.Discarded: (mark("you discard {what}"), mark("{player} discards {what}")),
    events.Equipped: (mark("you equip {what}"), mark("{player} equips {what}")),
    events.Sold: (mark("you sell {what}"), mark("{player} sells {what}")),
    events.DoorKicked: (
        mark("you find {what} behind the door"),
        mark("{player} finds {what} behind the door"),
    ),
    events.MonsterAppeared: (mark("{what} comes at you"), mark("{what} comes at {player}")),
    events.Killed: (
        mark("you kill {what} (not as the helper)"),
        mark("{player} kills {what} (not as the helper)"),
    ),
    events.HelpedKill: (mark("you help to kill {what}"), mark("{player} helps to kill {what}")),
    events.Escaped: (mark("you escape {what}"), mark("{player} escapes {what}")),
    events.Caught: (mark("{what} catches you"), mark("{what} catches {player}")),
    Step.PLAY: (mark("you are playing {what}"), mark("{player} is playing {what}")),
    Step.SELL: (mark("you would sell {what}"), mark("{player} would sell {what}")),
    Step.LOSE_CARD: (
        mark("you would lose {what} from the table"),
        mark("{player} would lose {what} from the table"),
    ),
}
_FOR_EACH_LEVEL: Final["dict[Heard, tuple[str, str]]"] = {
    events.LevelsGained: (
        mark("for each level that you gain"),
        mark("for each level that {player} gains"),
    ),
    events.LevelsLost: (
        mark("for each level that you lose"),
        mark("for each level that {player} loses"),
    ),
}
_OF_A_MONSTER: Final = (
    events.MonsterAppeared, events.Killed, events.HelpedKill, events.Escaped, events.Caught,
)  # fmt: skip


def _cues(heard: "Heard") -> Sequence[str]:
    cues: Sequence[str] = steps.CUES[heard] if isinstance(heard, Step) else heard.cues
    return cues or (mark("{event} happens to you"), mark("{event} happens to {player}"))


def _event(heard: "Heard") -> Text:
    return Phrase("{keyword}", keyword=heard.value if isinstance(heard, Step) else heard.tag)


def cue_of(heard: "Heard", seat: int | None) -> Text:
    """Return the clause for a step or an event of one seat, or with ``None``, of "you"."""
    if seat is None:
        return say(_cues(heard)[0], event=_event(heard))
    return say(_cues(heard)[-1], player=say("{other}", other=seat), event=_event(heard))


def _about(cues: Sequence[str], rule: "Listening", **args: object) -> Text:
    """Return the clause about a rule's players, from the ``cues`` for you and for a player."""
    who, only = rule.who, rule.only_players
    players = Players(who, unless_class=rule.unless_class)
    if only and not (only.unless_class and rule.unless_class):
        is_relative = only.rank in ("highest", "lowest")
        if only.who is who or (only.who is Who.EVERYONE and not is_relative):
            unless = only.unless_class or rule.unless_class
            players, only = evolve(only, who=who, unless_class=unless, order="play"), None
    takes_player = "{player}" in cues[-1]
    if who is Who.YOU and takes_player:
        theirs = Phrase(cues[-1], player=Phrase(THAT_PLAYER), **args)
        cue: Text = Phrase("{you:{own}|{theirs}}", own=Phrase(cues[0], **args), theirs=theirs)
    elif takes_player:
        player = counted(players.phrase(), 1 if who is Who.OTHERS else "any")
        cue, players = Phrase(cues[-1], player=player, **args), Players(who)
    else:
        cue = Text(cues[0 if who is Who.YOU else 1 if who is Who.OTHERS else -1], args)
    narrower = [evolve(players, who=Who.EVERYONE)] if players != Players(who) else []
    for what in (*narrower, *filter(None, [only])):
        identity = what.unless_class
        if who is Who.YOU and identity and what == Players(Who.EVERYONE, unless_class=identity):
            template = mark("{cue}, unless {you:you|they} are {who:a}")
            cue = Phrase(template, cue=cue, who=noun(card=identity))
        elif who is Who.YOU:
            cue = Phrase("{cue} as {who:a}", cue=cue, who=what.phrase())
        else:
            cue = Phrase("{cue} (only if that player is {who:a})", cue=cue, who=what.phrase())
    return cue


def moment_of(rule: "Listening") -> Text:
    """Return the phrase that says when a trigger applies."""
    heard, only = rule.heard, rule.only_cards
    if getattr(rule, "repeat", False) and heard in _FOR_EACH_LEVEL and not only:
        return _about(_FOR_EACH_LEVEL[heard], rule)
    if heard in _OF_A_MONSTER and not only:
        what = Phrase("{on:{noun:a}|this monster}", noun=noun(keyword="monster"))
        cue = _about(_WITH_A_CARD[heard], rule, what=what)
    elif only and heard in _WITH_A_CARD:
        cue = _about(_WITH_A_CARD[heard], rule, what=counted(only.phrase()))
    else:
        cue = _about(_cues(heard), rule, event=_event(heard))
        if only:
            cue = Phrase("{cue} (only for {what:a})", cue=cue, what=only.phrase())
    return Phrase("when {cue}", cue=cue)


def wordings(rule: "Activated") -> dict[str, str]:
    """Return a moment's own templates, by the general ones that they replace."""
    heard, is_own = rule.heard, getattr(rule, "who", Who.YOU) is Who.YOU
    number = (heard and _NUMBERS.get(heard)) or mark("its number")
    templates = {"that number": number, "the step's number": number}
    templates[CAUSE] = _OWN_CAUSE if is_own else _THEIR_CAUSE
    if isinstance(heard, Step):
        usual = _PREVENTED.get(heard, mark("{do:stop|stops|stop} that"))
        templates[_CANCEL] = _OWN_DEATH if is_own and heard is Step.DEATH else usual
    if heard is Step.RUN:
        templates["the roll to run away"] = mark("that roll")
    if heard in _OF_A_MONSTER:
        templates["{on:a monster|this monster}"] = mark("{on:that monster|this monster}")
        templates["{on:{what:a}|this monster (only {what:a})}"] = mark(
            "{on:that monster|this monster} (only {what:a})"
        )
    if rule.works_from:
        templates["the monster at hand"] = "this card"
    return templates


_CORE: Final = mark("{when}, {then}")


def rule_text(rule: "Activated") -> Sentences:
    """Return the text of an ability or a trigger, without its condition."""
    effect, cost = rule.effect.text(), rule.cost.text() if rule.cost else None
    per_turn, per_fight = (cap and max(0, cap) for cap in (rule.per_turn, rule.per_fight))
    text: Sentences
    if bargain := _bargain(rule, effect, cost):
        text, per_fight = (bargain,), None
    else:
        text = _offer(effect, cost) if rule.optional else effect
    when = rule.moment()
    if per_fight is not None and when == TIMES[Timing.ANY_FIGHT]:
        when = Phrase("once in any fight", "up to {n} times in any fight", n=per_fight)
        per_fight = None
    elif per_fight is not None and when == TIMES[Timing.OWN_FIGHT]:
        when = Phrase(
            "once in a fight of {you:yours|theirs}",
            "up to {n} times in a fight of {you:yours|theirs}",
            n=per_fight,
        )
        per_fight = None
    text = opening(Statement(_CORE, when=when), rule.worded(text))
    text += tuple(_notes(rule, effect))
    if per_fight is not None:
        cap = Statement("once a fight, {then}", "up to {n} times a fight, {then}", n=per_fight)
        text = opening(cap, text)
    if per_turn is not None:
        cap = Statement("once a turn, {then}", "up to {n} times a turn, {then}", n=per_turn)
        text = opening(cap, text)
    if rule.works_from:
        text = opening(PLACES[rule.works_from], text)
    frame = Statement("{then:anew,elsewhere}") if rule.works_from else Statement("{then:anew}")
    return tuple(with_args(frame, then=s) if isinstance(s, Statement) else s for s in text)


def _offer(effect: Sentences, cost: Sentences | None) -> Sentences:
    """Return the text of an effect that its player may choose, and may have to pay for."""
    first, *rest = [one] if (one := as_one(effect)) else effect
    price = None if cost is None else as_command(cost, is_last=False)
    if not isinstance(first, Command) or (cost and not is_closed(cost)):
        price = price or Command("{do:use|uses|use} this card")
        may = Statement("{you:you|they} may {then:to}", then=price)
        return may, *opening(Statement("if {you:you|they} do, {then}"), effect)
    if price:
        return Statement("{you:you|they} may {cost:to} to {then:to}", cost=price, then=first), *rest
    return Statement("{you:you|they} may {then:to}", then=first), *rest


def _bargain(rule: "Activated", effect: Sentences, cost: Sentences | None) -> Text | None:
    """Return "you may discard up to 2 cards for +3 each", if a rule is of that shape."""
    if not (cost and len(cost) == len(effect) == 1 and rule.per_turn is None):
        return None
    timing, gain = effect[0].args.get("gain", (None, None))
    what, cap = cost[0].args.get("what"), rule.per_fight
    if not isinstance(what, Phrase) or what.args.get("count") != 1 or "then" in cost[0].args:
        return None
    if gain is None or getattr(rule, "timing", None) is not timing:
        return None
    if cap is None:
        what = Phrase("any number of {noun:pl}", noun=what.args["noun"])
    elif cap > 1 and timing is Timing.OWN_FIGHT:
        what = Phrase("up to {n} {noun:sg}", "up to {n} {noun:pl}", n=cap, noun=what.args["noun"])
    else:
        return None
    paid = with_args(cost[0], what=what)
    return Statement("{you:you|they} may {then:to} for {gain} each", then=paid, gain=gain)


def _notes(rule: "Activated", effect: Sentences) -> Iterator[Text]:
    heard, is_capped = rule.heard, (rule.per_turn, rule.per_fight) != (None, None)
    is_told = heard in _FOR_EACH_LEVEL and not getattr(rule, "only_cards", None)
    if getattr(rule, "repeat", False) and not is_told:
        number = Phrase("that number")
        yield from rule.worded((Statement("this happens as many times as {what}", what=number),))
    if getattr(rule, "timing", None) is Timing.AFTER_ROLL and rule.cost and not is_capped:
        yield Statement("this can be done again for the same roll")
    if heard is Step.SELL and rule.per_turn:
        yield Statement("in one sale, the dearest item comes first")
    if is_capped and not rule.optional and effect and effect[0].args.get("is_optional"):
        yield Statement("to decline counts as a use")


def _answers_each_own_roll(rule: "Activated") -> bool:
    names = ("only_cards", "only_players", "unless_class")
    is_narrowed = any(getattr(rule, name, None) for name in names)
    return rule.heard is Step.ROLL and getattr(rule, "who", Who.YOU) is Who.YOU and not is_narrowed


def under_condition(rule: "Activated", condition: Condition, text: Sentences) -> Sentences:
    """Return the text of an ability or a trigger, with its condition beside its moment."""
    clause = condition.clause()

    def within(frame: Text) -> Text | None:
        inner = frame.args.get("then")
        if frame.template != _CORE:
            found = within(inner) if isinstance(inner, Statement) else None
            return found and with_args(frame, then=found)
        when = frame.args["when"]
        if when == TIMES[Timing.OWN_FIGHT] and "in_a_fight" in clause.args:
            return with_args(frame, when=clause.args["in_a_fight"])
        if "after_own_roll" in clause.args and _answers_each_own_roll(rule):
            return with_args(frame, when=clause.args["after_own_roll"])
        template = mark("{when}, if {condition}")
        if not hasattr(rule, "timing"):  # a trigger's effect may itself begin with "if"
            template = mark("{when}, as long as {condition}")
        both = Phrase(template, when=when, condition=clause)
        return with_args(frame, when=both)

    is_usual = type(condition).governs is Condition.governs
    first = within(text[0]) if text and is_usual and isinstance(text[0], Statement) else None
    return (first, *text[1:]) if first else (condition.governs(text),)
