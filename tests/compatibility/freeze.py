"""Writes a new folder of frozen files: ``python -m tests.compatibility.freeze NAME``.

Run it for each release, with the release's version as the name. It never changes an older folder.
Seeded random games are played, and a state is kept whenever it shows something new.
"""

import io
import json
import shutil
import subprocess
import sys
import tarfile
from functools import reduce
from random import Random

from munchkin_core import (
    Options,
    apply,
    default_action,
    dumps,
    legal_actions,
    new_game,
    view,
    waiting_on,
)
from munchkin_core import effects as fx
from munchkin_core.actions import KickDoor, Leave, Play, Sell
from munchkin_core.cards import Instant, Item, Monster, Trap
from munchkin_core.model.pieces import walk
from munchkin_core.plugins.files.toml_files import FORMAT
from munchkin_core.plugins.tags import core_types
from munchkin_core.records import Record, dumps_record
from munchkin_core.storage.game_codecs import codec_for
from munchkin_core.testing import Seat, scenario
from tests.compatibility import api, archive
from tests.compatibility.test_released_plugins import MODULES
from tests.example_plugins import BAKERY

GAMES, MOST_ACTIONS = 40, 2500

UNUSUAL = [
    Instant("long_shot", effect=fx.If(fx.Either(fx.LevelAtLeast(9), fx.Has("big", 9)), fx.Win())),
    Trap("hot_potato", effect=fx.May(fx.PickRival(fx.LoseLevels()))),
    Trap("lost_receipt", rules=[fx.Forbid(Sell), fx.WinningLevel(11)]),
    Trap("stage_fright", rules=[fx.CannotWin(when=fx.Both(fx.Leading(), fx.HandAtLeast(5)))]),
    Trap("souvenir", effect=fx.TakeThis()),
    Trap("bluff", effect=fx.FightThis()),
    Instant("stand_in", effect=fx.ThisFight(rules=[fx.FightAtLevel(5)])),
]
"""Cards for the words of the vocabulary that our sets' plain cards leave out."""


def toml(value):
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value))} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml, value))}]"
    return json.dumps(value, ensure_ascii=False)


def _pairs(table):
    return [
        f"{key if key.isidentifier() else toml(key)} = {toml(part)}"
        for key, part in table.items()
        if part is not None
    ]


def _table(heading, table):
    return "\n".join([heading, *_pairs(table), ""])


def vocabulary():
    """Return a set file with every kind of card, effect, condition and modifier in it."""
    book = api.rulebook()
    codec, used = codec_for(book), set()
    tables = [f"format = {FORMAT}\n", _table("[set]", {"name": "vocabulary", "version": 1})]
    for card in (*UNUSUAL, *book.contents.cards):
        classes = {type(piece) for piece in walk(card)}
        if classes - used and classes <= core_types().keys():
            used |= classes
            data = codec.unstructure(card) | {"id": card.id.rpartition("/")[2]}
            tables.append(_table("[[cards]]", {"kind": data.pop("type"), **data}))
    tables += [_table("[[rules]]", codec.unstructure(rule)) for _, rule in book.contents.rules]
    return "\n".join(tables)


def sights(state):
    """Yield the names of what a state shows."""
    if state.is_over:
        yield "over"
        return
    pending, fight = archive.pending(state), state.combat
    kind = view(state, None).prompt.kind if pending else state.phase.value
    yield "-".join(dict.fromkeys([kind, *pending[-1:]]))
    yield from (f"pending-{tag}" for tag in pending[:-1] if tag in ("do", "die_rolled"))
    shown = {
        "helped-fight": fight and fight.helper is not None and fight.share and fight.boosts,
        "twins": fight and fight.twins,
        "enhanced-monster": fight and fight.enhancers and state.passed,
        "lasting-rules": any(player.lasting for player in state.players),
        "attachment": any(player.attached for player in state.players),
        "location": state.shared and state.data and fight,
        "empty-seat": any(player.left for player in state.players),
    }
    yield from (name for name in shown if shown[name])


def random_games(folder):
    """Yield the record of each game at each of its decisions."""
    mixes = [["wild_west"], ["super_munchkin"], [*api.SETS, *archive.plugins(folder)]]
    for seed in range(GAMES):
        luck, names = Random(seed), ["Ann", "Bo", "Цезарь", "Di"][: 3 + seed % 2]
        options = Options(listen_at_door=seed % 5 == 4, shared_victory=seed % 4 == 3)
        record = Record(new_game(names, sets=mixes[seed % 3], seed=seed, options=options))
        while not (state := record.state).is_over and state.revision < MOST_ACTIONS:
            seat = luck.choice(waiting_on(state))
            leaves = seed == 3 and state.revision == 200
            record = record.apply(
                Leave(seat) if leaves else luck.choice(legal_actions(state, seat))
            )
            yield record


def laid_tables():
    """Yield questions that random play is slow to reach."""
    load = ["wild_west/opinionated_mule", Item("anvil", big=True), Item("piano", big=True)]
    victim = Seat(level=3, in_play=[*load, "super_munchkin/mystic"])
    dilemma = fx.RivalChooses(fx.LoseLevels(), fx.Draw())
    for effect in (fx.LoseItem(keyword="steed"), fx.Do(dilemma, fx.Death())):
        state = scenario(victim, Seat(), Seat(), sets=api.SETS, doors=[Trap("snag", effect=effect)])
        state = apply(state, KickDoor(0))
        while state.pending:
            yield state
            state = apply(state, default_action(state, waiting_on(state)[0]))
    mummy, ghoul = Monster("mummy", level=9, undead=True), Monster("ghoul", undead=True)
    for effect in (fx.Dismiss(), fx.Summon(), fx.CompelHelp()):
        fighter = Seat(hand=[Instant("trick", effect=effect), ghoul, Monster("rat")])
        state = scenario(fighter, Seat(), Seat(), sets=["wild_west"], doors=[mummy])
        yield reduce(apply, (KickDoor(0), Play(0, "ghoul"), Play(0, "trick")), state)


def collect(folder):
    """Return the saves and the records to keep, by name."""
    saves, records = {}, {}
    for record in random_games(folder):
        for sight in sights(record.state):
            saves.setdefault(sight.replace("/", "."), record.state)
            if sight in ("over", "location", "loot_body", "share"):
                records.setdefault(sight, record)
    for state in laid_tables():
        for sight in sights(state):
            saves.setdefault(sight, state)
    return dict(sorted(saves.items())), dict(sorted(records.items()))


def example_plugins():
    """Return the files of the example plugins that are packages, by name."""
    examples = archive.FROZEN.parents[2] / "examples"
    listed = subprocess.check_output(["git", "ls-files", *MODULES], cwd=examples, text=True)
    return {name: (examples / name).read_bytes() for name in listed.splitlines()}


def pack(path, files):
    with tarfile.open(path, "w:xz") as tar:
        for name, data in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            tar.addfile(info, io.BytesIO(data))


def write(folder):
    shutil.copy(BAKERY, folder)
    (folder / "vocabulary.toml").write_text(vocabulary(), encoding="utf-8")
    facts = [
        _table(f'[sets."{path.name}"]', archive.set_facts(path))
        for path in sorted(folder.glob("*.toml"))
    ]
    saves, records = collect(folder)
    files = {}
    for name, state in saves.items():
        files[f"saves/{name}.json"] = dumps(state).encode()
        facts.append(_table(f'[saves."{name}"]', archive.state_facts(state)))
    for name, record in records.items():
        files[f"records/{name}.json"] = dumps_record(record).encode()
        noted = {"replays": len(record.actions), **archive.record_facts(record)}
        facts.append(_table(f'[records."{name}"]', noted))
    pack(folder / "games.tar.xz", files)
    pack(folder / "plugins.tar.xz", example_plugins())
    (folder / "facts.toml").write_text("\n".join(facts), encoding="utf-8")
    print(f"Froze {len(saves)} saves and {len(records)} records in {folder}.")


def main(names):
    if len(names) != 1:
        sys.exit("Give one name for the new folder, such as 0.2.0.")
    if (folder := archive.FROZEN / names[0]).exists():
        sys.exit(f"{folder} exists, and what is frozen is never rewritten.")
    folder.mkdir(parents=True)
    try:
        write(folder)
    except BaseException:
        shutil.rmtree(folder)
        raise


if __name__ == "__main__":
    main(sys.argv[1:])
