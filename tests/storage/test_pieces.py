"""Storing a game by appending pieces, and reading the end of a log."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from munchkin_core import LoadError, SetInfo, default_action, dumps, waiting_on
from munchkin_core.records import Record, dumps_piece, dumps_record, loads_pieces, loads_record
from munchkin_core.storage import history
from munchkin_core.storage.patches import difference, patched
from tests.props import plain_set
from tests.storage.games import decisions, edited, fresh, recorded


def stored(start, seed, length):
    """Return the record after each action of a random game, and a piece for each."""
    records = [Record(start)]
    for _, action in decisions(start, seed, length):
        records += [records[-1].apply(action)] if action else []
    changes = [dumps_piece(new, since=old) for old, new in pairwise(records)]
    return records, [dumps_piece(records[0]), *changes]


def moved_on(record):
    return record.apply(default_action(record.state, waiting_on(record.state)[0]))


@pytest.fixture(scope="module")
def game():
    return stored(fresh(1, ["fantasy"]), 1, 400)


def test_the_pieces_so_far_hold_the_record_so_far(game):
    records, pieces = game
    for count in (0, 1, 2, 57, 400):
        assert loads_pieces(iter(pieces[: count + 1])) == records[count]


def test_an_action_takes_one_line_of_under_a_kilobyte_on_average(game):
    pieces = game[1]
    assert not any("\n" in piece for piece in pieces)
    for some in (pieces[1:200], pieces[200:]):
        assert sum(len(piece.encode()) for piece in some) / len(some) < 1000


def test_a_loaded_game_goes_on_with_a_small_piece_for_any_number_of_actions(game):
    pieces = game[1][:40]
    for count in (0, 1, 3):
        record = loaded = loads_pieces(pieces)
        for _ in range(count):
            record = moved_on(record)
        pieces = [*pieces, dumps_piece(record, since=loaded)]
        assert len(pieces[-1]) < 5000
        assert loads_pieces(pieces) == record


def test_a_save_can_be_the_first_piece_and_pieces_can_be_bytes_or_indented(game):
    text = dumps(game[0][30].state)
    loaded = loads_record(text)
    record = moved_on(loaded)
    pieces = [text, dumps_piece(record, since=loaded)]
    assert loads_pieces(piece.encode() for piece in pieces) == record
    assert loads_pieces(json.dumps(json.loads(piece), indent=2) for piece in pieces) == record


def test_the_lines_of_a_file_are_pieces_whatever_their_ends(game):
    text = "\ufeff" + "\r\n".join(game[1][:5]) + "\r\n\r\n"
    for lines in (text.split("\n"), text.encode().splitlines(keepends=True)):
        assert loads_pieces(lines) == game[0][4]


def test_after_an_undo_or_for_another_game_a_piece_holds_all(game):
    records, pieces = game
    undone = records[9].undo(force=True)
    for record in (undone, moved_on(undone), moved_on(moved_on(undone)), recorded(fresh(2), 12)):
        assert loads_pieces([*pieces[:10], dumps_piece(record, since=records[9])]) == record


def test_a_game_that_an_upgrade_has_converted_is_written_whole_once():
    house = plain_set()
    pieces = stored(fresh(0, [house]), 0, 5)[1]
    house = plain_set()
    house.info = SetInfo("plain", version=2)
    sizes = []
    for _ in range(2):
        loaded = loads_pieces(pieces, plugins=[house])
        pieces.append(dumps_piece(record := moved_on(loaded), since=loaded))
        sizes.append("rulebook" in json.loads(pieces[-1]))
        assert loads_pieces(pieces, plugins=[house]) == record
    assert sizes == [True, False]


def test_a_state_that_lacks_a_newer_field_is_written_whole(game):
    text = edited(dumps_record(game[0][9]), "state.course", {})
    loaded = loads_record(text)
    record = moved_on(loaded)
    assert loads_pieces([text, dumps_piece(record, since=loaded)]) == record


def test_opening_plays_nothing_again(game, monkeypatch):
    monkeypatch.setattr(history, "apply", None)
    assert loads_pieces(game[1]) == game[0][-1]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda p: [], "first piece is missing"),
        (lambda p: p[1:], "first piece is missing"),
        (lambda p: p[0], "a list of texts"),
        (lambda p: None, "a list of texts"),
        (lambda p: [*p[:3], *p[4:]], "Piece 4 follows revision 3.*missing"),
        (lambda p: [*p, p[-1]], "Piece 9 follows revision 6.*repeated"),
        (lambda p: [*p[:-1], p[-1][:-9]], "Piece 8: The file is cut short"),
        (lambda p: [*p[:-1], p[-1].replace('"since":6', '"since":5')], "Piece 8.*checksum"),
        (lambda p: [*p, '{"format":"munchkin-change","version":2}'], "Piece 9.*Upgrade"),
        (lambda p: [*p, "[]"], "Piece 9 is no piece"),
        (lambda p: [*p, (p[1],)], "Piece 9.*not tuple"),
        (lambda p: [dumps_piece(Record(fresh(2, ["fantasy"]))), *p[1:]], "same game|another game"),
    ],
)
def test_damage_is_refused_with_its_cause(game, spoil, words):
    with pytest.raises(LoadError, match=words):
        loads_pieces(spoil(game[1][:8]))


def test_a_change_alone_is_explained(game):
    with pytest.raises(LoadError, match="loads_pieces"):
        loads_record(game[1][1])


VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, "a"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("01"), inner),
)


@given(VALUES, VALUES)
def test_a_patch_turns_any_value_into_any_other(old, new):
    before = json.dumps(old)
    patch = json.loads(json.dumps(difference(old, new)))
    assert json.dumps(patched(old, patch), sort_keys=True) == json.dumps(new, sort_keys=True)
    assert json.dumps(old) == before


def test_the_log_since_a_revision_is_the_rest_of_the_log(game):
    records = game[0]
    for seat in (None, 2):
        whole = records[-1].log(seat)
        for at in (0, 1, 399, 400):
            assert records[at].log(seat) + records[-1].log(seat, since=at) == whole
        assert (records[-1].log(seat, since=-1), records[-1].log(seat, since=999)) == (whole, ())
    with pytest.raises(TypeError, match="whole number"):
        records[-1].log(0, since="3")


def test_the_end_of_a_log_does_not_read_its_beginning(game):
    record = game[0][-1]
    cut = record._at(record.state, record._last._replace(earlier="never read"))
    assert cut.log(0, since=399) == record.log(0, since=399)
