"""Every page's examples run, and print what the page says."""

import pytest

from tests.docs.pages import PAGES, ROOT, blocks
from tests.docs.reader import follow

WITH_CODE = [page for page in PAGES if blocks(page)]


@pytest.mark.parametrize("page", WITH_CODE, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_page_can_be_followed(page, tmp_path, monkeypatch):
    follow(page, tmp_path, monkeypatch)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("```python\nx = 1\n```\n```python\nassert x == 2, 'not two'\n```", "not two"),
        ("```python\ndef test_it():\n    assert False, 'a ruling'\n```", "a ruling"),
        ("````{note}\n```python\n1 / 0\n```\n````", "division by zero"),
        ("<!-- not run: a server -->\n```python\n[][0]\n```\n```python\n1 / 0\n```", "division"),
        ("```py\npass\n```", "write 'python'"),
        ("```pycon\n>>> 1 + 1\n3\n```", "Expected"),
        ("```toml\n[[cards]]\nkind = 'monstre'\nid = 'a'\n```", "unknown kind"),
        ("```json\n{'a': 1}\n```", "double quotes"),
        ("```console\n$ echo yes\nno\n```", "The page claims"),
        ("```console\n$ false\n```", r"\$ false"),
        ("<!-- status: 1 -->\n```console\n$ true\n```", r"\$ true"),
        (
            "```{code-block} python\n:caption: a.py\nx = 1\n```\n"
            "```{code-block} diff\n:caption: Change a.py\n-x = 2\n+x = 3\n```",
            "does not have these lines",
        ),
    ],
)
def test_a_wrong_example_is_caught(text, said, tmp_path, monkeypatch):
    page = tmp_path / "page.md"
    page.write_text(text + "\n")
    with pytest.raises(Exception, match=said):
        follow(page, tmp_path, monkeypatch)
