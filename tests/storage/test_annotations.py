"""Every way to write a type works in the checks, saves, schemas and actions, or is refused."""

import json
import linecache
import sys
import typing
from collections.abc import Sequence
from enum import Enum, Flag, IntEnum, StrEnum
from types import UnionType
from typing import Annotated, Any, ClassVar, Final, Generic, Literal, NewType, TypeVar

import attrs
import pytest
from attrs import evolve, field, frozen
from jsonschema import Draft202012Validator

from munchkin_core import IllegalAction, PluginError, apply, dumps, loads, parse_action, to_data
from munchkin_core.cards import Trap
from munchkin_core.extend import ALL, CustomAction, Data, Effect, say
from munchkin_core.model.annotations import annotations, hints
from munchkin_core.model.typecheck import mistyped
from munchkin_core.storage.codec import Codec, written_fields
from munchkin_core.storage.codec_errors import CodecError
from munchkin_core.storage.schemas import schema
from munchkin_core.testing import Seat, scenario
from tests.plugins.planting import plugin

T = TypeVar("T")
Count = NewType("Count", int)
Counts = NewType("Counts", tuple[Count, ...])
Mark = Enum("Mark", "SEAT CARD")
Color = StrEnum("Color", "RED BLUE")
Rank = IntEnum("Rank", "LOW HIGH")
Bits = Flag("Bits", "A B")
Odd = Enum("Odd", {"WORD": "word", "NOTHING": None, "YES": True, "PAIR": (1, 2), "HALF": 0.5})
SeatNumber, CardId = Annotated[int, Mark.SEAT], Annotated[str, Mark.CARD]
Optional, Union, Tuple = typing.Optional, typing.Union, typing.Tuple  # noqa: UP006

# Each form has the annotation, its plain type, a right value and a wrong value.
FORMS = {
    "NewType": (Count, int, 1, True),
    "NewType of a tuple": (Counts, tuple[int, ...], (1, 2), (1, "2")),
    "Final": (Final[int], int, 1, "1"),
    "Annotated": (SeatNumber, int, 1, True),
    "Annotated in a union": (CardId | None, str | None, "a", 1),
    "Annotated union": (Annotated[int | str | None, Mark.CARD], int | str | None, None, True),
    "Annotated in tuples": (
        tuple[tuple[SeatNumber, str], ...],
        tuple[tuple[int, str], ...],
        ((1, "a"),),
        ((True, "a"),),
    ),
    "unhashable metadata": (Annotated[int, []], int, 1, "1"),
    "Optional": (Optional[Count], int | None, None, "1"),
    "Union": (Union[Count, CardId, int], int | str, "a", None),
    "Tuple": (Tuple[Count, ...], tuple[int, ...], (1,), 1),
    "fixed Tuple": (Tuple[Count, bool], tuple[int, bool], (1, True), (1, 1)),
    "bare Tuple": (Tuple, tuple[Any, ...], (1, ("a",)), "a"),
    "Sequence": (typing.Sequence[Count], Sequence[int], (1,), ("1",)),
    "string": ("Final[Count | None]", int | None, 1, "1"),
    "inner string": (tuple["Count", Optional["Color"]], tuple[int, Color | None], (1, None), (1,)),
    "Literal of ints": (Literal[1, 2], Literal[1, 2], 1, True),
    "Literal of a bool": (Literal[True], Literal[True], True, 1),
    "mixed Literal": (Literal["a", 0, None], Literal["a", 0, None], None, False),
    "Literal of enums": (Final[Literal[Rank.LOW]], Literal[Rank.LOW], Rank.LOW, Rank.HIGH),
    "Literal in a union": (Literal[1] | CardId, Literal[1] | str, 1, 2),
    "IntEnum": (Annotated[Rank, ""], Rank, Rank.LOW, True),
    "all at once": (
        Final[Annotated[Optional[Tuple[Annotated["Counts", Mark.SEAT], ...]], ""]],
        tuple[tuple[int, ...], ...] | None,
        ((1,), ()),
        ((None,),),
    ),
}
ALIASES = """
type Number = Count
type Later = tuple[Number, "CardId"] | None
type Pair[A, B] = tuple[B, A]
type Same[A] = A
type Tree = int | tuple[Tree, ...]
FORMS["alias"] = (Number, int, 1, True)
FORMS["alias in an alias"] = (Final[Later], tuple[int, str] | None, (1, "a"), (1, 1))
FORMS["generic alias"] = (Pair[Same[Number], str], tuple[str, int], ("a", 1), (1, "a"))
"""
if sys.version_info >= (3, 12):
    exec(ALIASES)

each_form = pytest.mark.parametrize(("hint", "plain", "right", "wrong"), FORMS.values(), ids=FORMS)


def holder(base, hint, **body):
    """Return a subclass named ``Holder``, with one field named ``value``."""
    body = {"__annotations__": {"value": hint}, "__module__": __name__, "public": ALL, **body}
    return frozen(type("Holder", (base,), body))


def action_class(hint):
    return holder(CustomAction, hint, perform=lambda self, ctx: None, text=lambda self: say("Go"))


def game(*cards, types=()):
    bog = plugin(*cards, types=list(types))
    return scenario(Seat(), Seat(), sets=[bog]), bog


@each_form
def test_a_card_compiles_and_comes_back_from_a_save(hint, plain, right, wrong):
    cls = holder(Effect, hint, run=lambda self, ctx, scope: None, text=lambda self: (say("Go."),))
    assert hints(cls) == written_fields(cls) == {"value": plain}
    state, bog = game(Trap("pit", effect=cls(right)))
    again = loads(dumps(state), plugins=[bog])
    assert again == state
    assert repr(again.rulebook.cards["bog/pit"].effect.value) == repr(right)
    with pytest.raises(PluginError, match=r"Holder\.value must be"):
        game(Trap("pit", effect=cls(wrong)))


@each_form
def test_an_action_is_parsed_and_checked(hint, plain, right, wrong):
    cls = action_class(hint)
    state, _ = game(types=[cls])
    validator = Draft202012Validator(schema(state.rulebook, "action"))
    good = json.loads(json.dumps(to_data(cls(0, right), rulebook=state.rulebook)))
    bad = json.loads(json.dumps({**good, "value": wrong}))
    assert validator.is_valid(good) and not validator.is_valid(bad)
    assert parse_action(state, good, seat=0) == cls(0, right)
    apply(state, cls(0, right))
    with pytest.raises(IllegalAction, match="malformed: value"):
        parse_action(state, bad, seat=0)
    with pytest.raises(IllegalAction, match=r"Holder\.value must be"):
        apply(state, cls(0, wrong))


@each_form
def test_the_schema_and_the_errors_are_those_of_the_plain_type(hint, plain, right, wrong):
    def results(cls):
        state, _ = game(types=[cls])
        with pytest.raises(IllegalAction) as caught:
            parse_action(state, {"type": "holder", "value": json.loads(json.dumps(wrong))}, seat=0)
        return schema(state.rulebook, "action"), str(caught.value), mistyped(cls(0, wrong))

    assert results(action_class(hint)) == results(action_class(plain))


def test_annotations_keeps_the_metadata_and_hints_does_not():
    cls = holder(Data, Final[Optional[Tuple[Annotated["Count", Mark.SEAT], ...]]])
    assert annotations(cls) == {"value": tuple[SeatNumber, ...] | None}
    assert isinstance(hints(holder(Data, CardId | None))["value"], UnionType)


def test_a_string_is_evaluated_in_the_module_that_wrote_it():
    child = frozen(type("Child", (holder(Data, "Count"),), {"__module__": "json"}))
    assert hints(child) == {"value": int}


def test_a_class_may_name_itself_and_have_a_class_variable_of_an_unknown_type():
    @frozen
    class Chain:
        helper: ClassVar["NotImported"]  # noqa: F821
        rest: "Chain | None"

    assert hints(Chain) == {"rest": Chain | None}


@pytest.mark.parametrize("hint", ["Missing", *(["Tree"] if sys.version_info >= (3, 12) else [])])
def test_an_unknown_name_or_an_endless_alias_is_refused(hint):
    with pytest.raises(PluginError, match=r"annotation of Holder\.value cannot be used"):
        hints(holder(Data, hint))


@frozen
class Left:
    size: int


@frozen
class Right:
    size: int


@frozen
class Named:
    size: str


@frozen
class Private:
    _size: int = 0


@frozen(eq=False)
class Unequal:
    size: int


@frozen
class Box(Generic[T]):
    content: T


@frozen
class Derived:
    size: int
    double: int = field(init=False, default=attrs.Factory(lambda self: self.size * 2, True))


def changed_later():
    value = Derived(1)
    object.__setattr__(value, "double", 5)
    return value


KEPT = [
    (Any, (1, ("a", None))),
    (object, ((),)),
    (Final, 1),
    (tuple, ((1,), True)),
    (Sequence, ((1,),)),
    (Sequence[tuple[int, str]], ((1, "a"),)),
    (float | None, None),
    (Odd, Odd.NOTHING),
    (Odd, Odd.YES),
    (Bits, Bits.B),
    (str | Color, Color.RED),
    (str | Color, "green"),
    (int | Rank, Rank.HIGH),
    (str | Odd, "word"),
    (Left | Right, Left(1)),
    (Left | Named, Named("a")),
    (Private, Private()),
    (Unequal, Unequal(1)),
    (Box[int], Box(1)),
    (Derived, Derived(2)),
]
REFUSED = [
    (float, 0.5, "Holder.value"),
    (list[int], [1], "Holder.value"),
    (dict[str, int], {"a": 1}, "Holder.value"),
    (frozenset[int], frozenset({1}), "Holder.value"),
    (bytes, b"a", "Holder.value"),
    (Any, Left(1), "Holder.value"),
    (tuple, (Mark.SEAT,), "Holder.value"),
    (Sequence[int], [1], "Holder.value"),
    (Sequence[str], "ab", "Holder.value"),
    (Odd, Odd.PAIR, "Holder.value"),
    (Odd, Odd.HALF, "Holder.value"),
    (Bits, Bits.A | Bits.B, "Holder.value"),
    (str | Odd, Odd.WORD, "Holder.value"),
    (Left | Right, Right(1), "Holder.value"),
    (Left, Left("1"), "Holder.value.size"),
    (tuple[Private, ...], (Private(1),), "Private._size"),
    (Derived, changed_later(), "Derived.double"),
]


@pytest.mark.parametrize(("hint", "value"), KEPT, ids=repr)
def test_an_unusual_field_comes_back_the_same(hint, value):
    cls = holder(Data, hint)
    state, bog = game(types=[cls])
    again = loads(dumps(evolve(state, data=(cls(value),))), plugins=[bog])
    assert repr(again.data) == repr((cls(value),))


@pytest.mark.parametrize(("hint", "value", "named"), REFUSED, ids=repr)
def test_a_field_that_would_not_come_back_is_refused_by_name(hint, value, named):
    cls = holder(Data, hint)
    state, _ = game(types=[cls])
    with pytest.raises(PluginError, match=named):
        dumps(evolve(state, data=(cls(value),)))


@pytest.mark.parametrize("hint", [float, list[int], dict[str, int], complex], ids=str)
def test_bad_input_for_an_unusual_field_is_malformed(hint):
    state, _ = game(types=[action_class(hint)])
    with pytest.raises(IllegalAction, match="malformed: value"):
        parse_action(state, {"type": "holder", "value": None}, seat=0)


def test_reading_stops_at_the_first_bad_item():
    seen = []

    @frozen
    class Counted:
        size: int = field(converter=seen.append)

    with pytest.raises(CodecError, match=r"^\[1\]: expected an object"):
        Codec([]).structure([{"size": 1}, 0, *[{"size": 2}] * 1000], tuple[Counted, ...])
    assert seen == [1]


@frozen
class Oak:
    acorns: int
    inner: "Oak | Elm | None" = None


@frozen
class Elm:
    leaves: int = 0
    inner: "Oak | Elm | None" = None


def test_nested_unions_are_read_once():
    """Reading each level twice would take 2**60 steps."""
    tree, codec = None, Codec([])
    for _ in range(60):
        tree = Elm(1, tree)
    assert codec.structure(codec.unstructure(tree), Elm) == tree


def test_a_codec_leaves_no_source_code_behind():
    cls, codec = attrs.make_class("Fresh", {"size": field(type=int)}), Codec([])
    before = set(linecache.cache)
    assert codec.structure(codec.unstructure(cls(1)), cls) == cls(1)
    assert set(linecache.cache) == before
