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
    """A number that is read from the table. It can stand where an effect or a rule takes a number.

    Every amount takes these arguments, which are applied in this order. Division rounds down.
    """

    abstract = True
    times: int = 1
    divided_by: int = field(default=1, validator=ge(1))
    plus: int = 0

    def measure(self, table: Table, scope: Scope) -> int:
        """Return the number, before ``times`` and the rest. Use only public facts."""
        raise NotImplementedError

    def phrase(self) -> Text:
        """Return the words for what ``measure`` returns, such as "your level"."""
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
    """Return a number as it is, or the present value of an amount."""
    if isinstance(number, int):
        return number
    value = number.measure(table, scope) * number.times // number.divided_by + number.plus
    return max(-_LARGEST, min(value, _LARGEST))
