"""Bundle the engine's data and stored classes, and every installed set with its entry point."""

from importlib.metadata import entry_points

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from munchkin_core.plugins.discovery import GROUP
from munchkin_core.plugins.tags import core_types

datas = copy_metadata("munchkin-engine") + collect_data_files("munchkin_core")
hiddenimports = sorted({cls.__module__ for cls in core_types()})
for point in entry_points(group=GROUP):
    package = point.module.partition(".")[0]
    hiddenimports += [point.module, *collect_submodules(package)]
    datas += collect_data_files(package) + (copy_metadata(point.dist.name) if point.dist else [])
