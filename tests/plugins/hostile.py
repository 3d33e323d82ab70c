"""Set files that are built to cost a host as much as they can. Each takes a size ``n``.

At ``n = 1000`` most of them are close to a stated limit. The card to meet has the id "a".
"""

HEAD = '[set]\nname = "x"\n'
DEATH, DRAW = '{type="death"}', '{type="draw"}'
MAY = '{type="may",effect={type="draw",count=1}}'
BONUS, SKIP = '{type="bonus",bonus=#}', '{type="skip",step="loot"}'
BIG = 1 << 53


def card(kind, id="a", **keys):
    return f'[[cards]]\nkind="{kind}"\nid="{id}"\n' + "".join(f"{k}={v}\n" for k, v in keys.items())


def listed(part, count):
    return "[" + ",".join(part.replace("#", str(at + 1)) for at in range(count)) + "]"


def nested(outer, inner, depth):
    for _ in range(depth):
        inner = outer.replace("@", inner)
    return inner


def trap(effect, **keys):
    return card("trap", effect=effect, **keys)


def table(*rules):
    return "".join("[[rules]]\n" + rule.replace(";", "\n") + "\n" for rule in rules)


def often(effect, depth=3):
    return nested('{type="repeat",count=100,effect=@}', effect, depth)


def on(event, effect, more=""):
    return f'type="on";event="{event}";effect={effect};{more}'


def at_start(effect):
    return table(on("game_started", effect))


EVERYONE = '{type="each",who="everyone",effect=@}'
STRONG = '{type="compare",amount={type="stat_of",stat="strength"},at_least=1}'
LONG = "ab" * 44

HOSTILE = {
    # Loading
    "many rules": lambda n: card("item", rules=listed(BONUS, 20 * n)),
    "many cards": lambda n: "".join(card("item", f"c{at}", bonus=1) for at in range(5 * n)),
    "bad references": lambda n: "".join(
        card("item", f"{LONG}{at}", for_class=f'"b{LONG}{at}"') for at in range(3 * n)
    ),
    "a chain of bad references": lambda n: "".join(
        card("character_class", f"c{at}", rules=f'[{{type="against",card="c{at + 1}",bonus=1}}]')
        for at in range(5 * n)
    ),
    "unknown keys": lambda n: card("item", **{f"key{at}": 1 for at in range(80 * n)}),
    "unknown stats": lambda n: card("item", rules=listed('{type="adjust",stat="s#",by=1}', 20 * n)),
    "unknown keywords": lambda n: "".join(
        card(
            "trap",
            f"c{at}",
            keywords=f'["{LONG[:40]}{at}"]',
            effect=f'{{type="lose_all",keyword="b{LONG[:40]}{at}"}}',
        )
        for at in range(4 * n)
    ),
    "many keywords": lambda n: card("item", copies=1000, keywords=listed('"k#"', 80 * n)),
    "many piles": lambda n: "piles=" + listed('{name="p#"}', n // 10) + "\n" + trap(often(DRAW)),
    "many stats": lambda n: "stats=" + listed('{name="s#"}', n // 10) + "\n" + card("item"),
    "many slots": lambda n: "slots=" + listed('{name="s#"}', n // 10) + "\n" + card("item"),
    "many wordings": lambda n: (
        "wordings=" + listed('{card="a",lang="en",name="n#"}', 25 * n) + "\n" + card("item")
    ),
    "many languages": lambda n: (
        "wordings="
        + listed('{card="a",lang="en-x#",name="n"}', n // 10)
        + "\n"
        + "".join(card("item", f"c{at}") for at in range(n // 10))
        + card("item")
    ),
    "many required sets": lambda n: "requires=" + listed('"s#"', 80 * n) + "\n",
    "many amendments": lambda n: (
        'requires=["wild_west"]\n'
        + '[[amendments]]\ncard="wild_west/boot_scorpion"\nadd_rules=[{type="bonus",bonus=1}]\n'
        * 5
        * n
    ),
    "many timings": lambda n: card(
        "instant",
        timing=listed('"any"', 100 * n),
        effect=f'{{type="do",effects={listed(DRAW, 4 * n)}}}',
    ),
    "a long name": lambda n: card("item", copies=1000, name='"' + "a " * 450 * n + '"'),
    "copies of many rules": lambda n: card(
        "character_class", copies=1000, rules=listed(BONUS, 20 * n)
    ),
    "copies of many abilities": lambda n: card(
        "character_class",
        copies=1000,
        rules=listed(f'{{type="ability",name="n#",effect={DRAW}}}', 15 * n),
    ),
    "copies of rules in a hand": lambda n: card(
        "item",
        copies=1000,
        rules=listed(
            f'{{type="on",event="used",who="everyone",works_from="hand",name="n#",effect={DRAW}}}',
            n // 50,
        ),
    ),
    # Questions
    "a long menu": lambda n: trap(f'{{type="victim_chooses",effects={listed(DEATH, 4 * n)}}}'),
    "a long list": lambda n: trap(f'{{type="do",effects={listed(MAY, 2 * n)}}}'),
    "nested questions": lambda n: trap(nested(EVERYONE, MAY, 28 * n // 1000)),
    "repeated questions": lambda n: trap(often(MAY)),
    "large repeated questions": lambda n: trap(
        often(f'{{type="victim_chooses",effects={listed(DRAW, 4 * n)}}}')
    ),
    "questions that trigger each other": lambda n: (
        trap(DRAW)
        + table(
            on("drew", f'{{type="victim_chooses",effects=[{DRAW},{DRAW}]}}'),
            on("used", MAY, 'who="everyone"'),
        )
    ),
    "any number": lambda n: trap(f'{{type="draw",count={{type="any_number",up_to={BIG}}}}}'),
    # Steps
    "nested steps": lambda n: trap(nested(EVERYONE, DRAW, 28 * n // 1000)),
    "a deep stack": lambda n: trap(often(DRAW, 28 * n // 1000)),
    "a repeated trigger": lambda n: table(
        f'type="winning_level";level={BIG}',
        on("game_started", '{type="gain_levels",count=1000000000}'),
        *[on("levels_gained", '{type="gain_levels",count=100}', 'repeat=true;who="everyone"')]
        * (n // 3),
    ),
    "many triggers": lambda n: card(
        "monster",
        rules=listed(f'{{type="on",event="used",who="everyone",name="n#",effect={DRAW}}}', 10 * n)[
            :-1
        ]
        + f',{{type="on",event="passed",effect={DRAW}}}]',
    ),
    "many interceptions": lambda n: (
        trap(DRAW)
        + table(
            *[
                f'type="before";step="draw";who="everyone";name="n{at}";effect={DRAW}'
                for at in range(n // 2)
            ]
        )
    ),
    "endless doors": lambda n: trap('{type="kick_again"}', copies=1000),
    "lasting rules": lambda n: trap(often(f'{{type="next_fight",rules={listed(BONUS, 4 * n)}}}')),
    "skipped steps": lambda n: trap(often(f'{{type="do",effects=[{MAY},{often(SKIP, 1)}]}}', 2)),
    "a huge deal": lambda n: (
        f"deal={BIG}\n"
        + "".join(
            card(kind, f"c{at}", copies=n)
            for at, kind in enumerate(("item", "item_enhancer", "trap", "monster", "enhancer"))
        )
    ),
    "a huge table": lambda n: (
        "".join(
            card(kind, f"c{at}", copies=n)
            for at, kind in enumerate(("item", "item", "item_enhancer", "cheat"))
        )
        + trap(
            '{type="do",effects=[{type="move_cards",cards={zone="deck",item=true},to="table",count=5000,pick_by="first"},'
            '{type="draw",count=5000}]}'
        )
    ),
    "moving every card": lambda n: (
        "".join(card("item", f"c{at}", copies=n) for at in range(4))
        + trap(often('{type="do",effects=[{type="draw",count=5000},{type="discard_hand"}]}'))
    ),
    "a huge reward": lambda n: (
        card("monster", level=1, treasures=BIG, levels=BIG)
        + table('type="bonus";bonus=5', f'type="winning_level";level={BIG}')
        + "".join(card("item", f"c{at}", copies=n) for at in range(4))
    ),
    # Reading the table
    "rules that read each other": lambda n: table(
        *[f'type="bonus";bonus={at + 1};when={STRONG}' for at in range(n // 2)]
    ),
    "nested filters": lambda n: table(
        'type="bonus";bonus=1;when='
        + nested('{type="exists",of={type="players",who="everyone",when=@}}', STRONG, 6 * n // 1000)
    ),
    "huge multiples": lambda n: card(
        "monster", rules=listed(f'{{type="multiply",times={BIG}}}', 20 * n)
    ),
    "many monster bonuses": lambda n: card(
        "monster", rules=listed('{type="monster_bonus",bonus=1}', 25 * n)
    ),
    "many vetoes": lambda n: (
        "deal=100\n" + card("monster", rules=listed('{type="forbid",action="sell"}', 25 * n))
    ),
}
