"""Checking a whole set."""

from collections.abc import Callable, Sequence

from munchkin_core.engine.setup import checked_sets
from munchkin_core.model.errors import SetupError
from munchkin_core.model.words import quote
from munchkin_core.plugins.compiling import gather
from munchkin_core.plugins.files.naming import resolve
from munchkin_core.plugins.one_set import with_required
from munchkin_core.testing.checking.battery import Battery
from munchkin_core.testing.checking.findings import SetReport
from munchkin_core.testing.checking.reporting import Reporter


def check_set(
    plugin: object,
    *,
    blend: Sequence[object] = (),
    seed: int = 0,
    games: int = 2,
    quick: bool = False,
    progress: Callable[[str, int, int], object] | None = None,
) -> SetReport:
    """Try every card of a set in generated games, and report any fault.

    First, the set's ids and references must resolve, and each card must have text and survive a
    save. Then each card is tried at the hard tables, such as one with no cards left to draw, and
    at random ones. Cards and pairs of cards are repeated in search of a loop, and whole games
    follow. All of this is played under the engine's laws. It does not need Hypothesis.

    The set is tried among the cards of ``FILLER``, of the installed sets that it requires or whose
    cards it names, and of the sets in ``blend``.

    Args:
        plugin: The set, as an installed name, the path of a ``.toml`` or ``.py`` file, or a plugin.
        blend: More sets to mix in, each given in the same way.
        seed: The seed of the check. The same seed gives the same result.
        games: The number of whole games to play.
        quick: Whether to leave out the hard tables and most pairs. A quick check finds less.
        progress: A function to call as the check goes on. It gets the stage (``"cards"``,
            ``"loops"`` or ``"games"``), the number done and the total.

    Returns:
        The report of a set that passes. Read its ``notes``, which may point to mistakes.

    Raises:
        SetCheckError: If the set has a fault.
        PluginError: If the set or its file cannot be read. It is the base of ``SetCheckError``.
        SetupError: If no set has that name, ``seed`` or ``games`` is not a whole number, or
            ``games`` is negative.

    Example:
        >>> from pathlib import Path
        >>> from munchkin_core.testing import check_set
        >>> _ = Path("hats.toml").write_text('''
        ... set = { name = "hats" }
        ... cards = [{ kind = "item", id = "top_hat", bonus = 2 }]
        ... ''')
        >>> print(check_set("hats.toml", games=0, quick=True))
        Set 'hats' passes. Cards played or met: 1; tables: ...
    """
    if type(seed) is not int or type(games) is not int or games < 0:
        raise SetupError(
            f"seed and games are whole numbers, and games 0 or more, not {quote((seed, games))}."
        )
    plugins = [*checked_sets([resolve(plugin)]), *map(resolve, checked_sets(blend))]
    definition, *others = with_required(plugins[0], plugins[1:])
    given = {gather([one])[0].info.name: one for one in plugins}
    check = Battery(definition, others, Reporter(definition.info.name, seed, given), quick)
    return check.run(games, plugins, progress or (lambda *_: None))
