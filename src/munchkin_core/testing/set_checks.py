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
    """Try a set, given as an installed name, a ``.toml`` or ``.py`` file, or a plugin.

    Its ids and references must resolve, and each card must have text and survive a save. Then each
    card is tried at the hard tables and at random ones, cards and pairs of cards are repeated in
    search of a loop, and whole ``games`` follow, all under the engine's laws. The set is tried
    among :data:`FILLER`, the installed sets that it requires or whose cards it names, and the sets
    in ``blend``. The same ``seed`` gives the same result.

    A ``quick`` check leaves out the hard tables and most pairs, and so finds less.
    ``progress`` is called with the stage ("cards", "loops" or "games"), the number done and the
    total.

    Raises :class:`SetCheckError` if the set has a fault, its base ``PluginError`` if the set cannot
    be read, and ``SetupError`` if there is no such set.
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
