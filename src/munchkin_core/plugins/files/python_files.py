"""A set in a Python file that is not installed. Importing it runs its code."""

import importlib.util
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType

from munchkin_core.model.errors import PluginError
from munchkin_core.plugins.blame import describe_error


class _SetModule(ModuleType):
    """A module that pickles as its path, so that a worker process can import it too."""

    def __reduce__(self) -> tuple[object, ...]:
        return import_set, (self.__file__,)


class _SetLoader(SourceFileLoader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _SetModule(spec.name)


_neighbours: dict[str, ModuleType] = {}
"""The modules that set files have imported from their own folders, by name."""


@contextmanager
def _beside(folder: Path) -> Iterator[None]:
    """Let imports find the modules in a folder, even if another set has one of the same name."""

    def is_here(module: object) -> bool:
        return Path(getattr(module, "__file__", None) or "/").is_relative_to(folder)

    hidden = {
        name: sys.modules.pop(name)
        for name, module in _neighbours.items()
        if sys.modules.get(name) is module and not is_here(module)
    }
    before = set(sys.modules)
    sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        for name in sys.modules.keys() - before:
            top = folder / name.partition(".")[0]
            if is_here(sys.modules[name]) and (top.is_dir() or top.with_suffix(".py").is_file()):
                _neighbours[name] = sys.modules[name]
        for name, module in hidden.items():
            sys.modules.setdefault(name, module)


def import_set(path: str) -> object:
    """Import a file, or the package of an ``__init__.py``, once. Raises ``PluginError``.

    While it is imported, it can import the modules that lie beside it.
    """
    file = Path(path).absolute()
    stem = file.parent.name if file.stem == "__init__" else file.stem
    digest = blake2b(bytes(file), digest_size=4).hexdigest()
    name = f"{stem.replace('.', '_')}_{digest}"  # it must not hide an installed module
    if name in sys.modules:
        return sys.modules[name]
    loader = _SetLoader(name, str(file))
    spec = importlib.util.spec_from_file_location(name, file, loader=loader)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        with _beside(file.parent):
            loader.exec_module(module)
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        raise PluginError(f"Set {path!r} cannot be imported: {describe_error(error)}") from error
    return module
