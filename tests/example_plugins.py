"""The example plugins as objects for ``sets``, whether or not they are installed."""

import importlib
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
BAKERY = EXAMPLES / "toml_set" / "bakery.toml"


def _example(folder, module):
    if (path := str(EXAMPLES / folder)) not in sys.path:
        sys.path.insert(0, path)
    return importlib.import_module(module)


swamp = _example("small_set", "munchkin_swamp")
locations = _example("locations", "munchkin_locations")
house_rules = _example("house_rules", "munchkin_house_rules")
MECHANICS = [_example("mechanics", file.stem) for file in sorted(EXAMPLES.glob("mechanics/*.py"))]
