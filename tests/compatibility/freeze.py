"""Writes a new folder of frozen files.

    PYTHONPATH=docs/_ext python -m tests.compatibility.freeze NAME

Run it for each release, with the release's version as the name. It never changes an older folder.
"""

import io
import json
import shutil
import subprocess
import sys
import tarfile
from contextlib import closing
from itertools import pairwise

from examples.web_table.passing import PASSING
from examples.web_table.store import Person, Store
from munchkin_core import dumps
from munchkin_core.plugins.files.toml_files import FORMAT
from munchkin_core.records import Record, dumps_piece, dumps_record
from munchkin_core.storage.game_codecs import codec_for
from tests.compatibility import api, archive, samples
from tests.compatibility.test_released_plugins import MODULES
from tests.example_plugins import BAKERY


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
    codec, (stats, cards) = codec_for(api.rulebook()), samples.vocabulary()
    info = {"name": "vocabulary", "version": 1, "stats": codec.unstructure(tuple(stats))}
    tables = [f"format = {FORMAT}\n", _table("[set]", info)]
    for data in codec.unstructure(tuple(cards)):
        tables.append(_table("[[cards]]", {"kind": data.pop("type"), **data}))
    tables.append(_table("[[rules]]", codec.unstructure(samples.CHOICE_BEFORE_THE_DEAL)))
    return "\n".join(tables)


def _growing(record):
    """Yield a record as it was after each action, from the deal on."""
    yield (so_far := Record(record.first))
    for action in record.actions:
        yield (so_far := so_far.apply(action))


def pieces(record):
    """Return a game as lines, with a piece for each action."""
    stages = list(_growing(record))
    pairs = zip([None, *stages], stages, strict=False)
    return "".join(f"{dumps_piece(new, since=old)}\n" for old, new in pairs)


def web_table(record):
    """Return the SQL of a web table's database that holds one game."""
    store = Store(":memory:", [])
    with closing(store.db):
        stages = list(_growing(record))
        store.create(stages[0], (0, 1), 600, [info.name for info in record.state.rulebook.sets])
        for at, (old, new) in enumerate(pairwise(stages)):
            people = {1: Person(PASSING["mostly"], joined=True)} if at == 0 else {}
            store.append(1, new, old, people, new.actions[-1].seat if at == 3 else None)
        return "\n".join(store.db.iterdump()), archive.table_facts(store)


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
    saves, records = samples.collect(folder)
    files = {}
    for name, state in saves.items():
        files[f"saves/{name}.json"] = dumps(state).encode()
        facts.append(_table(f'[saves."{name}"]', archive.state_facts(state)))
    for name, record in records.items():
        files[f"records/{name}.json"] = dumps_record(record).encode()
        noted = {"replays": len(record.actions), **archive.record_facts(record)}
        facts.append(_table(f'[records."{name}"]', noted))
    game = records["over"]
    files["pieces/over.jsonl"] = pieces(game).encode()
    facts.append(_table("[pieces.over]", archive.record_facts(game)))
    sql, noted = web_table(game)
    files["tables/over.sql"] = sql.encode()
    facts.append(_table("[tables.over]", noted))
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
