"""``python -m munchkin_core`` is the ``munchkin`` command."""

from munchkin_core.apps.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
