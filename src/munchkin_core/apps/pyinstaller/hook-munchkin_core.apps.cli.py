"""Bundle the subcommands, which are imported by name."""

from PyInstaller.utils.hooks import collect_submodules

hiddenimports = collect_submodules("munchkin_core.apps.cli")
