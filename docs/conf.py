"""Sphinx settings. The build needs no network: ``sphinx-build -n -W docs docs/_build``."""

import sys
from importlib.metadata import version as installed_version
from pathlib import Path

project = "munchkin-engine"
release = version = installed_version(project)

extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.viewcode", "munchkin_core.sphinxext"]
exclude_patterns = ["_build"]
myst_enable_extensions = ["colon_fence", "deflist"]
myst_heading_anchors = 3

html_theme = "furo"
html_title = project
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_show_copyright = False

# There is no intersphinx, so other libraries' names cannot be linked. Ours all have to be.
_OTHERS = sorted({*sys.stdlib_module_names, "attr", "attrs", "cattrs", "hypothesis", "pluggy"})
nitpick_ignore_regex = [("py:.*", rf"({'|'.join(_OTHERS)})\..+")]

# The reference: docs/_ext gives autodoc the public members, and their signatures in short names.
sys.path.insert(0, str(Path(__file__).parent / "_ext"))
extensions += ["reference", "example_cards", "example_events"]
add_module_names = False
autodoc_inherit_docstrings = False
python_maximum_signature_line_length = 76
toc_object_entries_show_parents = "hide"
napoleon_numpy_docstring = False
napoleon_use_rtype = False
