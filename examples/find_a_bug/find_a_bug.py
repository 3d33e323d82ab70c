"""A law finds the bug in a home-made card. Run it: ``python find_a_bug.py``.

Level Leech is meant to move a level from its victim to the player who played it. The test fails,
and prints the shortest game that shows why. Replace ``THEFT`` with ``MENDED``, and it passes.
"""

from munchkin_core import GameState, SetInfo, hookimpl
from munchkin_core.cards import Card, Trap
from munchkin_core.effects import Compare, Do, Each, GainLevels, If, Level, LoseLevels, Who
from munchkin_core.events import TrapHit
from munchkin_core.testing import GameMachine, law

THEFT = Do(LoseLevels(1), Each(Who.CAUSE, GainLevels(1)))
MENDED = If(Compare(Level(), at_least=2), THEFT)


class HomeMade:
    @hookimpl
    def munchkin_set(self) -> SetInfo:
        return SetInfo("home_made")

    @hookimpl
    def munchkin_cards(self) -> list[Card]:
        return [Trap("level_leech", effect=THEFT)]


def levels(state: GameState) -> int:
    return sum(player.level for player in state.players)


class LeechLaws(GameMachine):
    sets = ("wild_west", HomeMade())
    focus = "home_made/level_leech"

    @law(TrapHit, card="home_made/level_leech")
    def the_leech_makes_no_levels(self, hit: TrapHit) -> None:
        assert levels(self.state) <= levels(self.previous)


TestLeechLaws = LeechLaws.TestCase  # pytest collects this

if __name__ == "__main__":
    TestLeechLaws().runTest()
