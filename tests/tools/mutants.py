"""Mutation testing of the queries, rules, effects and engine, with Cosmic Ray's operators.

    pip install cosmic-ray
    python tests/tools/mutants.py [--sample 500] [--seed 0] [--only N ...]

The sample is drawn evenly from all mutants but those in annotations, which say nothing of the
tests. Each is tried in a copy of the project, against those of the ``TESTS`` that run its line.
One that hangs counts as killed. It needs ``fork``.
"""

import argparse
import ast
import difflib
import os
import random
import shutil
import signal
import sys
import tempfile
from collections import Counter
from pathlib import Path

import cattrs  # noqa: F401  (imported once, before the forks)
import coverage
import pytest
from cosmic_ray.ast import ast_nodes, get_ast_from_path
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

ROOT = Path(__file__).resolve().parents[2]
MUTATED = ("queries", "rules", "effects", "engine")
TESTS = (
    "tests/vocabulary/test_*.py",
    "tests/rules/test_*.py",
    "tests/engine/test_*.py",
    "tests/views/test_views.py",
    "tests/storage/test_wire.py",
    "tests/storage/test_loadable.py",
    "tests/plugins/test_plugin_errors.py",
    "tests/laws/test_found_by_the_kit.py",
    "examples/[hl]*/tests/test_*.py",
    "tests/super_munchkin/test_*.py",
    "tests/wild_west/test_*.py",
    "tests/fantasy/test_*.py",
    "tests/compatibility/test_api.py",
)
PATIENCE = {}
"""For each test file, the seconds of CPU after which it has hung: far more than it needs."""


def annotations(path):
    """Yield where each annotation in a file starts and ends."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if hint := getattr(node, "annotation", None) or getattr(node, "returns", None):
            yield (hint.lineno, hint.col_offset), (hint.end_lineno, hint.end_col_offset)


def mutants(path):
    """Yield each mutant of a file: its line, its operator, and which occurrence of that it is."""
    nodes, hints = list(ast_nodes(get_ast_from_path(path))), list(annotations(path))
    for name in sorted(operator_names()):
        if not get_operator(name).arguments():
            operator = get_operator(name)()
            starts = [start for node in nodes for start, _ in operator.mutation_positions(node)]
            for occurrence, start in enumerate(starts):
                if not any(first <= start < last for first, last in hints):
                    yield path, start[0], operator, occurrence


class Recording:
    """A pytest plugin that notes which test runs each line."""

    def __init__(self, recorder):
        self.recorder = recorder

    def pytest_runtest_logstart(self, nodeid):
        self.recorder.switch_context(nodeid)


class Selecting:
    """A pytest plugin that keeps only some tests. With none, or the import's "", it keeps all."""

    def __init__(self, tests):
        self.tests = tests

    def pytest_collection_modifyitems(self, items):
        if self.tests and "" not in self.tests:
            items[:] = [item for item in items if item.nodeid in self.tests] or items


def first_failure(tests, data_file=None):
    """Return the first file whose given tests fail, in a process of its own.

    With a ``data_file``, record the lines that each test runs.
    """
    if child := os.fork():
        passed = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        return next(iter(list(tests)[max(passed, 0) :]), None)
    passed = 0
    try:
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        if data_file:
            recorder = coverage.Coverage(data_file, include="src/*", config_file=False)
            recorder.start()
        for file, wanted in tests.items():
            signal.setitimer(signal.ITIMER_PROF, 0 if data_file else PATIENCE[file])
            plugin = Recording(recorder) if data_file else Selecting(wanted)
            if pytest.main(["-x", "--tb=no", "--assert=plain", "--noconftest", file], [plugin]):
                break
            passed += 1
        if data_file:
            recorder.stop()
            recorder.save()
    finally:
        os._exit(passed)


def lines_run():
    """Return, for each test file, the tests that run each line of each source file."""
    found = {}
    for file in [str(path) for pattern in TESTS for path in sorted(Path().glob(pattern))]:
        before = os.times().children_user
        if first_failure({file: ()}, "lines"):
            sys.exit(f"{file} fails with no mutant")
        PATIENCE[file] = 5 + 2 * (os.times().children_user - before)
        data = coverage.CoverageData("lines")
        data.read()
        found[file] = {source: data.contexts_by_lineno(source) for source in data.measured_files()}
    return found


def outcome(path, line, operator, occurrence, lines, kills):
    """Return the test file that kills a mutant, if one does, and the changed lines."""
    code, stat = path.read_text(encoding="utf-8"), path.stat()
    mutant = mutate_code(code, operator, occurrence)
    change = [row for row in difflib.ndiff(code.split("\n"), mutant.split("\n")) if row[0] in "+-"]
    files = [file for file in lines if line in lines[file].get(str(path), ())] or list(lines)
    files.sort(key=lambda file: (file == TESTS[-1], -kills[path, file]))
    path.write_text(mutant, encoding="utf-8")
    try:
        tests = {file: lines[file].get(str(path), {}).get(line) for file in files}
        return first_failure(tests), change
    finally:
        path.write_text(code, encoding="utf-8")
        os.utime(path, (stat.st_atime, stat.st_mtime))  # its bytecode is good again


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--sample", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", type=int, nargs="+", help="numbers of survivors to try again")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project").resolve()
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        os.chdir(copy)
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        sys.path.insert(0, str(copy / "src"))
        lines = lines_run()
        sys.dont_write_bytecode = True
        paths = [p for name in MUTATED for p in sorted(copy.glob(f"src/munchkin_core/{name}/*.py"))]
        every = [mutant for path in paths for mutant in mutants(path)]
        sample = random.Random(args.seed).sample(every, args.sample)
        numbers, kills = args.only or range(args.sample), Counter()
        for number in numbers:
            path, line, *_ = mutant = sample[number]
            killer, change = outcome(*mutant, lines, kills)
            if killer:
                kills[path, killer] += 1
            else:
                print(f"#{number} {path.relative_to(copy)}:{line}", *change, sep="\n", flush=True)
    killed, tried = kills.total(), len(numbers)
    by_snapshot = sum(count for (_, file), count in kills.items() if file == TESTS[-1])
    print(f"{by_snapshot} were killed only by the snapshot of the API.")
    print(f"Killed {killed} of {tried} ({killed / tried:.1%}); there are {len(every)} mutants.")


if __name__ == "__main__":
    main()
