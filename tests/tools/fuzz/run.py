"""Fuzz one of the readers with atheris (``pip install atheris``).

    python -m tests.tools.fuzz.run {saves,actions,toml,lists} [--seconds 600] [--folder DIR] [CRASH]

Only the library's own errors may come out, and what loads must play on. An input that breaks
this is written to the folder; give its path to run it again.
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path

import atheris


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("reader", choices=["saves", "actions", "toml", "lists"])
    parser.add_argument("crash", nargs="?", help="an input to run once")
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("--folder", type=Path, help="for inputs (default: a temporary one)")
    args = parser.parse_args()
    with atheris.instrument_imports(include=["munchkin_core"]):
        from tests.tools.fuzz.readers import READERS
    reader = READERS[args.reader]()
    if args.crash:
        reader.run(Path(args.crash).read_bytes())
        return
    folder = args.folder or Path(tempfile.mkdtemp(prefix="fuzz-"))
    corpus = folder / args.reader
    corpus.mkdir(parents=True, exist_ok=True)
    for at, seed in enumerate(reader.seeds):
        (corpus / f"seed-{at}").write_bytes(seed)

    def mutate(content, largest, seed):
        rng = random.Random(seed)
        if rng.random() < 0.1:
            return atheris.Mutate(content, largest)
        return reader.mutate(content, rng)[:largest]

    def run(content):
        reader.run(content)

    flags = [f"-max_total_time={args.seconds}", f"-artifact_prefix={folder}/{args.reader}-"]
    flags += ["-max_len=200000", "-len_control=0", "-timeout=60", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], *flags, str(corpus)], run, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
