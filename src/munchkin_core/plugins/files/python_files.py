"""A set in a Python file that is not installed. Importing it runs its code."""

import importlib.util
import sys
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


def import_set(path: str) -> object:
    """Import a file, or the package of an ``__init__.py``, once. Raises ``PluginError``."""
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
        loader.exec_module(module)
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        raise PluginError(f"Set {path!r} cannot be imported: {describe_error(error)}") from error
    return module
