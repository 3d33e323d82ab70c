"""What a card does, in a form that is equal for cards that only spell it differently.

Each function here takes a piece's class name and its fields, and drops or respells what cannot
change the game. Two cards may share a text only if these make them equal.
"""

import attrs

from munchkin_core.effects import Timing, Who

ONE_PLAYER = (Who.YOU, Who.NEXT, Who.PREVIOUS, Who.CAUSE)
ONE_CARD = ("this", "that", "host", "found")
AS_KEYWORD = {"door": "doors", "treasure": "treasures"}
NO_FILTER = {"type": "Cards"}
SLOTS = ("headgear", "armor", "footgear", "one_hand", "two_hands")
ALWAYS_SO = {
    moment: [NO_FILTER | {"words": [word]}] if word else [NO_FILTER]
    for word, moments in {
        "monster": ("MonsterAppeared", "Killed", "HelpedKill", "Escaped", "Caught"),
        "item": ("sell", "Equipped"),
        "": ("play", "lose_card", "Played"),
    }.items()
    for moment in moments
}
"""For some steps and events, the filters that all their cards fit."""


def meaning(value):
    """Return a value as plain data, with each of its parts in its plainest spelling."""
    if isinstance(value, tuple):
        return [meaning(part) for part in value]
    if not attrs.has(cls := type(value)):
        return value
    piece = {f.name: meaning(getattr(value, f.name)) for f in attrs.fields(cls)}
    piece["type"] = cls.__name__
    for base in cls.__mro__:
        piece = RESPELLINGS.get(base.__name__, lambda piece: piece)(piece)
        if piece["type"] != cls.__name__:
            break
    return piece


def _without(piece, *names):
    return {name: part for name, part in piece.items() if name not in names}


def _cards(piece):
    """A kind, a slot, a size and a deck are keywords too. An empty argument picks every card."""
    words = {str(piece[name]) for name in ("kind", "slot", "keyword") if piece[name]}
    words = words - {"item"} | ({"lasting"} if piece["kind"] == "item" else set())
    words |= {"item"} if piece["item"] or piece["keyword"] == "item" else set()
    words |= {"undead"} if piece["undead"] else set()
    words |= {("small", "big")[piece["big"]]} if piece["big"] is not None else set()
    words = {AS_KEYWORD.get(word, word) for word in (*words, piece["pile"]) if word}
    piece = _without(piece, "kind", "slot", "keyword", "big", "pile")
    piece = _without(piece, *(name for name in ("item", "undead") if piece[name]))
    if piece["which"] in ONE_CARD:
        piece = _without(piece, "top", "rank")
    if not any(piece.get(name) is not None for name in ("at_least", "at_most", "rank")):
        piece = _without(piece, "by")
    zones = piece["zone"] if isinstance(piece["zone"], list) else [piece["zone"]]
    piece["zone"] = zones or (["table"] if piece["owner"] else [])
    if piece["owner"] is Who.YOU or not {"hand", "table", "peek"} & {*piece["zone"]}:
        piece["owner"] = None
    elif isinstance(piece["owner"], Who):
        piece["owner"] = {"type": "Players", "who": piece["owner"]}
    piece = _with_words({k: v for k, v in piece.items() if v is not None and v != []}, words)
    return _merged(piece, *piece["either"]) if len(piece.get("either", ())) == 1 else piece


def _merged(cards, only):
    """A single alternative is only more arguments, if they do not clash or compare cards."""
    rest = _without(cards, "either")
    if rest.keys() & only.keys() - {"type", "words"} or {"rank", "top"} & only.keys():
        return cards
    return _with_words(_without(only, "words") | rest, only.get("words", ()))


def _with_words(cards, words):
    words = {*cards.get("words", ()), *words}
    if words & {"big", "small", "lasting", "one_shot", *SLOTS}:
        words -= {"item"}
    words -= {"monster"} if "undead" in words else set()
    return {**cards, "words": sorted(words)} if words else cards


def _players(piece):
    if piece["who"] in ONE_PLAYER:
        piece = _without(piece, "order", *(["rank"] if str(piece["rank"]).endswith("est") else []))
    if piece["fighting"] and piece["who"] is Who.EVERYONE:
        piece |= {"who": Who.FIGHTERS, "fighting": None}
    piece["having"] = piece["having"] and _on_the_table(piece["having"])
    piece = piece if piece.get("rank") else _without(piece, "by")
    return {name: part for name, part in piece.items() if part not in (None, "play")}


def _on_the_table(cards):
    """A filter that narrows no other cards looks at the table."""
    return cards if cards["type"] != "Cards" or "which" in cards else {"zone": ["table"], **cards}


def _looking(*names):
    return lambda piece: piece | {name: _on_the_table(piece[name]) for name in names}


def _narrowing(*implied, names=("keyword",), among="among"):
    """A keyword, a slot and a size are short for a filter."""

    def respelled(piece):
        words = [piece[name] for name in names if isinstance(piece[name], str)]
        words += [("small", "big")[piece["big"]]] if piece.get("big") is not None else []
        cards = piece[among] if isinstance(piece[among], dict) else NO_FILTER
        words = [AS_KEYWORD.get(word, word) for word in (*words, *implied)]
        return _without(piece, *names, "big") | {among: _with_words(cards, words)}

    return respelled


def _do(piece):
    steps = [
        step
        for part in piece["effects"]
        for step in (part["effects"] if part["type"] == "Do" else [part])
    ]
    return steps[0] if len(steps) == 1 else {"type": "Do", "effects": steps}


def _if(piece):
    """To lose a kind of card if you have one is to lose it."""
    fact, then = piece["condition"], piece["then"]
    cards = then.get("keyword") if then["type"] == "LoseAll" else then.get("among")
    is_loss = then["type"] == "LoseAll" or then.get("source") == "table"
    is_implied = fact["type"] == "Has" and cards == NO_FILTER | {"words": [fact["keyword"]]}
    return then if is_loss and is_implied and not piece["otherwise"] else piece


def _only_option(piece):
    return piece["effects"][0] if len(piece["effects"]) == 1 else piece


def _roll(piece):
    """A roll that has no outcomes is only followed by its ``then``."""
    if piece["low"] or piece["high"]:
        return piece
    return _do({"effects": [{"type": "Roll"}, *filter(None, [piece["then"]])]})


def _not(piece):
    inner = piece["condition"]
    if inner["type"] == "Not":
        return inner["condition"]
    if inner["type"] == "IsSex":
        return inner | {"sex": "female" if inner["sex"] == "male" else "male"}
    if inner["type"] in ("Both", "Either"):
        other = "Both" if inner["type"] == "Either" else "Either"
        return _list(other, [_not({"type": "Not", "condition": part}) for part in inner["parts"]])
    return piece


def _list(kind, parts):
    flat = [p for part in parts for p in (part["parts"] if part["type"] == kind else [part])]
    return {"type": kind, "parts": flat}


def _pair(piece):
    return _list(piece["type"], [piece["first"], piece["second"]])


def _activated(piece):
    piece = _without(piece, "name")
    return piece | {cap: piece[cap] and max(0, piece[cap]) for cap in ("per_turn", "per_fight")}


def _listening(piece):
    """A cost makes a rule optional, and so does ``May``, if no cap counts its uses."""
    has_cap = (piece["per_turn"], piece["per_fight"]) != (None, None)
    piece["may"] |= piece["cost"] is not None
    if piece["effect"]["type"] == "May" and not (piece["may"] or has_cap):
        piece |= {"may": True, "effect": piece["effect"]["effect"]}
    only = piece["only_players"] or {"type": "Players", "who": piece["who"]}
    if only["who"] is Who.EVERYONE and not str(only.get("rank")).endswith("est"):
        only = only | {"who": piece["who"]}
    if (only["who"], piece["who"]) == (Who.FIGHTERS, Who.YOU):
        only = only | {"who": Who.YOU, "fighting": True}
    if piece["only_cards"] in ALWAYS_SO.get(piece.get("step") or piece["event"].__name__, ()):
        piece["only_cards"] = None
    if piece["unless_class"] and "unless_class" not in only and only["who"] is piece["who"]:
        only, piece["unless_class"] = only | {"unless_class": piece["unless_class"]}, None
    return piece | {"only_players": _without(only, "order")}


def _instant(piece):
    timings = piece["timing"] if isinstance(piece["timing"], list) else [piece["timing"]]
    if piece["aim"] in ("monster", "side"):  # these are played only in a fight
        timings = [Timing.ANY_FIGHT if timing is Timing.ANY else timing for timing in timings]
    if piece["aim"] in ("player", "rival"):
        among = piece["among"] or {"type": "Players", "who": Who.EVERYONE}
        if piece["aim"] == "rival" and among["who"] is Who.EVERYONE and "rank" not in among:
            among = among | {"who": Who.OTHERS}
        is_never_you = among["who"] not in (Who.EVERYONE, Who.FIGHTERS, Who.YOU, Who.CAUSE)
        piece |= {"among": among, "aim": "player" if is_never_you else piece["aim"]}
    elif piece["aim"] == "monster":
        piece = _narrowing("monster", names=())(piece)
    elif piece["among"]:
        piece = _looking("among")(piece)
    is_answer = piece["before"] or piece["after"]
    return (piece if is_answer else _without(piece, "who", "only_cards")) | {"timing": timings}


def _move(piece):
    piece = _looking("cards")(piece)
    if piece["every"] or piece["cards"].get("which") in ONE_CARD or piece["cards"].get("top") == 1:
        piece = _without(piece, "every", "count", "pick_by")
    piece = piece if piece["to"] == "deck" else _without(piece, "place")
    return piece if piece["to"] in ("hand", "table") else _without(piece, "receiver")


def _each(piece):
    who = piece["who"]
    who = who if isinstance(who, dict) else {"type": "Players", "who": who}
    if piece["unless_class"] and not {"unless_class", "rank"} & who.keys():
        who, piece["unless_class"] = who | {"unless_class": piece["unless_class"]}, None
    return piece | {"who": who}


def _among_others(piece):
    return piece | {"among": piece["among"] or {"type": "Players", "who": Who.OTHERS}}


RESPELLINGS = {
    "Cards": _cards,
    "Players": _players,
    "Do": _do,
    "If": _if,
    "VictimChooses": _only_option,
    "RollDie": _roll,
    "Not": _not,
    "_Pair": _pair,
    "Activated": _activated,
    "Listening": _listening,
    "Instant": _instant,
    "MoveCards": _move,
    "Each": _each,
    "PickRival": _among_others,
    "CompelHelp": _among_others,
    "Count": _looking("of"),
    "Exists": _looking("of"),
    "Attach": _looking("cards", "to"),
    "Attachment": _looking("on"),
    "Draw": lambda piece: _without(piece, "pile") | {"deck": piece["pile"] or piece["deck"]},
    "Ignores": _narrowing(among="keyword"),
    "LoseAll": _narrowing(among="keyword"),
    "Forbid": _narrowing(),
    "DiscardCards": _narrowing(),
    "LoseItem": _narrowing("item"),
    "Steal": _narrowing("item"),
    "Carry": _narrowing("item", names=()),
    "Summon": _narrowing("monster", names=()),
    "Escape": _narrowing("monster", names=()),
}
