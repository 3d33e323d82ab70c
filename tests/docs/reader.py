"""A reader who does what a page says, in an empty folder. CONTRIBUTING.md has the convention."""

import doctest
import json
import os
import re
import shlex
import site
import subprocess
import sys
import sysconfig
import tomllib
import venv
from functools import cached_property
from types import ModuleType

from munchkin_core import load_set
from tests.docs.pages import blocks, toml_set

_FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
_PYTHON_ALIASES = ("py", "python3", "ipython")


def run_doctest(text, names, path, line=0):
    """Run the examples in a text, and return them. They read and change the dict ``names``."""
    test = doctest.DocTestParser().get_doctest(text, {}, "", str(path), line)
    test.globs, report = names, []
    runner = doctest.DocTestRunner(verbose=False, optionflags=_FLAGS)
    result = runner.run(test, out=report.append, clear_globs=False)
    assert result.attempted, "a pycon block has no >>> line"
    assert not result.failed, "".join(report)
    return test.examples


def follow(page, scratch, monkeypatch):
    reader = Reader(page, scratch)
    monkeypatch.chdir(reader.folder)
    monkeypatch.syspath_prepend(reader.folder)
    monkeypatch.setitem(sys.modules, reader.module.__name__, reader.module)
    for block in blocks(page):
        if block.notes.get("not run"):
            continue
        try:
            reader.do(block)
        except Exception as error:
            error.add_note(f"In the block at {page}:{block.line}")
            raise


class Reader:
    def __init__(self, page, scratch):
        self.page, self.scratch = page, scratch
        self.folder = scratch / "work"
        self.folder.mkdir()
        self.module = ModuleType("manual_page")

    def do(self, block):
        assert block.language not in _PYTHON_ALIASES, "write 'python', or the block is not run"
        if named := re.fullmatch(r"(Add to )?([\w./-]+\.\w+)", block.caption):
            self.write(block, self.folder / named[2], append=bool(named[1]))
        elif block.language == "diff":
            self.edit(block)
        elif block.language == "python":
            self.python(block)
        elif block.language == "pycon":
            self.pycon(block)
        elif block.language == "console":
            self.console(block)
        elif block.language == "json":
            json.loads(block.text)
        elif block.language == "toml":
            self.toml(block.text)

    def write(self, block, path, append):
        before = path.read_text(encoding="utf-8") + "\n\n" if append else ""
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(before + block.text, encoding="utf-8")
        if path.suffix == ".py":
            compile(before + block.text, path, "exec")
        elif path.suffix == ".toml":
            self.toml(before + block.text)

    def edit(self, block):
        path = self.folder / block.caption.removeprefix("Change ")
        lines, text = block.text.splitlines(), path.read_text(encoding="utf-8")
        old, new = ("".join(f"{x[1:]}\n" for x in lines if x[:1] != sign) for sign in "+-")
        assert text.count(old) == 1, f"{path.name} does not have these lines once:\n{old}"
        path.write_text(text.replace(old, new), encoding="utf-8")

    def toml(self, text):
        if not {"project", "tool", "build-system"} & tomllib.loads(text).keys():
            path = self.scratch / "block.toml"
            path.write_text(toml_set(text), encoding="utf-8")
            load_set(path)

    def python(self, block):
        names = vars(self.module)
        exec(compile("\n" * block.line + block.text, self.page, "exec"), names)
        for test in re.findall(r"^def (test_\w+)", block.text, re.MULTILINE):
            names[test]()

    def pycon(self, block):
        run_doctest(block.text, vars(self.module), self.page, block.line)

    def console(self, block):
        before, *steps = re.split(r"^\$ ((?:.*\\\n)*.*)\n", block.text, flags=re.MULTILINE)
        assert not before, "a console block begins with '$ '"
        for command, claimed in zip(steps[::2], steps[1::2], strict=True):
            done = subprocess.run(
                ["bash", "-c", command],
                cwd=self.folder,
                env=self.environment,
                input="".join(f"{line}\n" for line in block.notes.get("input", "").split()),
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                timeout=300,
            )
            said = f"$ {command}\n{done.stdout}"
            assert done.returncode == int(block.notes.get("status", 0)), said
            same = doctest.OutputChecker().check_output(claimed, done.stdout, _FLAGS)
            assert same or not claimed.strip(), f"The page claims:\n{claimed}\nIt was:\n{said}"

    @cached_property
    def environment(self):
        """A new virtual environment that sees our packages, and takes what the page installs."""
        home = self.scratch / "venv"
        venv.create(home, symlinks=True)
        packages = home / sysconfig.get_path("purelib", "venv", {"base": str(home)})
        (packages / "outer.pth").write_text(
            "".join(f"import site; site.addsitedir({p!r})\n" for p in site.getsitepackages())
        )
        python = shlex.quote(str(home / "bin" / "python"))
        for name, module in {"munchkin": "munchkin_core", "pip": "pip", "pytest": "pytest"}.items():
            script = home / "bin" / name
            script.write_text(f'#!/bin/sh\nexec {python} -P -m {module} "$@"\n')
            script.chmod(0o755)
        return {
            **{key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")},
            "PATH": f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "PIP_NO_INDEX": "1",
            "PIP_NO_BUILD_ISOLATION": "0",  # pip reads 0 as "do not isolate"
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",  # a reader has none of ours, and they are slow
            "PYTHONUTF8": "1",
            "PYTHONUNBUFFERED": "1",
            "COLUMNS": "80",
        }
