"""The base class of amounts: numbers that are read from the table when they are needed."""

from attrs import evolve, field, frozen
from attrs.validators import ge

from munchkin_core.model.pieces import Piece
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.words import Phrase, Quantity, Text

_LARGEST = 100_000


@frozen(kw_only=True)
class Amount(Piece, Quantity):
    """The base class of amounts, which are numbers that are read from the table.

    An amount can stand for any argument of the type ``int | Amount``. An effect reads it when it
    happens, and a rule each time that the rule is needed. Its value is
    ``measure * times // divided_by + plus``, kept from -100,000 to 100,000.

    In a subclass, write ``measure`` and ``phrase``. To read an amount in your own code, call
    ``value_of()``.

    Avoid giving a rule an amount that reads the stat which that rule changes, as in
    ``Bonus(StatOf(Stat.STRENGTH))``. The engine does not loop: the amount sees the stat without
    that rule. But several such rules give surprising numbers, as ``Adjustment`` explains. Never
    call ``value_of()`` on the amount itself in ``measure``, because nothing stops that recursion.

    Args:
        times: Multiplies the number first.
        divided_by: Then divides it, and rounds down.
        plus: Is added last. It may be negative.

    Raises:
        ValueError: If ``divided_by`` is below 1.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import card_face, strength
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.effects import Bonus
        >>> from munchkin_core.extend import Amount, Phrase
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class TopLevel(Amount):
        ...     def measure(self, table, scope):
        ...         return max(player.level for player in table.players)
        ...
        ...     def phrase(self):
        ...         return Phrase("the highest level")
        >>> mirror = Item("mirror", rules=[Bonus(TopLevel(divided_by=2))])
        >>> state = scenario(Seat(level=1, in_play=[mirror]), Seat(level=7))
        >>> strength(state, 0)
        4
        >>> print(card_face(state.rulebook, "mirror").text)
        Item.
        +X to your strength. X is the highest level, divided by 2 and rounded down.
        Worth no gold.
    """

    abstract = True
    times: int = 1
    divided_by: int = field(default=1, validator=ge(1))
    plus: int = 0

    def measure(self, table: Table, scope: Scope) -> int:
        """Read the number from the table. A subclass must write this.

        Use only facts that every player can see, and change nothing. To get an amount's value, call
        ``value_of()`` and not this method. The function ``measure()`` is another thing: it reads
        one card's bonus, price or level.

        Args:
            table: The game.
            scope: The player who is "you", and the card that has the amount.

        Returns:
            The number, before ``times``, ``divided_by`` and ``plus`` are applied.
        """
        raise NotImplementedError

    def phrase(self) -> Text:
        """Return the words for the number that ``measure`` reads. A subclass must write this.

        Returns:
            A noun phrase, such as "your level". The engine adds the words for ``times``,
                ``divided_by`` and ``plus``.
        """
        raise NotImplementedError

    def words(self) -> Text:
        """Return the words for the whole amount."""
        text = self.phrase()
        if self.times == -1:
            text = Phrase("minus {what}", what=text)
        elif self.times != 1:
            text = Phrase("{number} times {what}", what=text, number=self.times)
        if self.divided_by != 1:
            text = Phrase(
                "{what}, divided by {number} and rounded down", what=text, number=self.divided_by
            )
        if self.plus > 0:
            return Phrase("{what}, plus {number}", what=text, number=self.plus)
        return Phrase("{what}, minus {number}", what=text, number=-self.plus) if self.plus else text

    def _opposite(self) -> "Amount | None":
        if self.times < 0 and self.divided_by == 1 and self.plus <= 0:
            return evolve(self, times=-self.times, plus=-self.plus)
        return None


def value_of(number: int | Amount, table: Table, scope: Scope) -> int:
    """Return the present value of an amount, or a plain number as it is.

    Use it in your own effect or rule, for a field of the type ``int | Amount``. Unlike
    ``Amount.measure``, it applies ``times``, ``divided_by`` and ``plus``. For one card's bonus,
    price or level, use ``measure()``.

    Args:
        number: A whole number or an amount.
        table: The game.
        scope: The player who is "you", and the card that has the amount.

    Returns:
        The value. That of an amount is kept from -100,000 to 100,000.

    Example:
        >>> from munchkin_core.effects import Level
        >>> from munchkin_core.extend import Scope, value_of
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=7), Seat())
        >>> value_of(Level(divided_by=2, plus=1), state, Scope(0))
        4
        >>> value_of(3, state, Scope(0))
        3
    """
    if isinstance(number, int):
        return number
    value = number.measure(table, scope) * number.times // number.divided_by + number.plus
    return max(-_LARGEST, min(value, _LARGEST))
