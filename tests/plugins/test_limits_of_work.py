"""A stranger's set is played or refused within stated limits, and an honest one is never cut."""

import pytest

from munchkin_core import (
    PluginError,
    apply,
    default_action,
    dumps,
    legal_actions,
    load_set,
    loads,
    strength,
    view,
    waiting_on,
)
from munchkin_core.actions import KickDoor, Play
from munchkin_core.events import LoopStopped
from munchkin_core.testing import Seat, check_set, scenario
from munchkin_core.testing.checking.slicing import slices
from tests.plugins import hostile
from tests.plugins.hostile import DRAW, EVERYONE, HOSTILE, MAY, card, listed, nested, often, trap


@pytest.fixture
def load(tmp_path):
    def load(body):
        (path := tmp_path / "x.toml").write_text(hostile.HEAD + body, encoding="utf-8")
        return load_set(path)

    return load


def kicked(plugin, seats=2):
    return apply(scenario(*[Seat()] * seats, sets=[plugin], doors=["x/a"]), KickDoor(0))


def answered(state, choose=lambda state, seat: default_action(state, seat)):
    """Answer until no question is left. Return the state and the number of answers."""
    count = 0
    while state.question:
        state, count = apply(state, choose(state, waiting_on(state)[0])), count + 1
    return state, count


def stopped(state):
    return [event.cards for event in state.events if isinstance(event, LoopStopped)]


def last_answer(state, seat):
    return legal_actions(state, seat)[-1]


@pytest.mark.parametrize("name", ["nested questions", "repeated questions"])
def test_a_card_is_stopped_after_a_thousand_questions_in_a_row(load, name):
    state, count = answered(kicked(load(HOSTILE[name](1000))))
    assert (count, stopped(state), view(state, 0).prompt.kind) == (1000, [("x/a",)], "room")


def test_questions_that_trigger_each_other_stop_whatever_is_answered(load):
    endless = hostile.table(hostile.on("used", MAY), hostile.on("door_kicked", MAY))
    state, count = answered(kicked(load(trap(DRAW) + endless)), last_answer)
    assert (count, len(stopped(state))) == (1000, 1)


def test_the_count_of_questions_survives_a_save(load):
    plugin = load(trap(often(MAY)))
    state = kicked(plugin)
    for _ in range(990):
        state = apply(state, default_action(state, 0))
    assert answered(loads(dumps(state), plugins=[plugin]))[1] == 10


def test_the_count_starts_again_at_an_open_moment(load):
    plugin = load(trap(f'{{type="repeat",count=6,effect={often(MAY, 1)}}}', copies=2))
    state = scenario(Seat(hand=["x/a", "x/a#2"]), Seat(), sets=[plugin])
    for played in ("x/a", "x/a#2"):
        state, count = answered(apply(state, Play(0, played, 1)))
        assert (count, stopped(state)) == (1 + 600, [])  # the first is the chance to stop a Trap


def test_many_questions_below_the_limit_are_all_asked(load):
    state, count = answered(kicked(load(trap(nested(EVERYONE, MAY, 3))), seats=6))
    assert (count, stopped(state)) == (1 + 216, [])


COSTLY = {
    "steps": trap(often('{type="gain_levels"}')),
    "waiting effects": HOSTILE["large repeated questions"](250),
    "lasting rules": HOSTILE["lasting rules"](250),
}


@pytest.mark.parametrize("body", COSTLY.values(), ids=COSTLY)
def test_a_costly_trap_behind_the_door_has_no_effect_and_the_game_goes_on(load, body):
    state, _ = answered(kicked(load(body)))
    assert (stopped(state), state.question) == ([("x/a",)], None)
    assert (state.players[0].level, state.players[0].lasting) == (1, ())


def test_playing_a_costly_card_is_an_error_that_names_it(load):
    body = COSTLY["lasting rules"].replace("trap", "instant")
    state = scenario(Seat(hand=["x/a"]), Seat(), sets=[load(body)])
    with pytest.raises(PluginError, match=r"Set 'x': these need more work .*: x/a$"):
        apply(state, Play(0, "x/a"))


@pytest.mark.parametrize("name", ["rules that read each other", "nested filters"])
def test_a_view_that_would_take_too_long_is_an_error_that_names_the_set(load, name):
    state = scenario(*[Seat()] * 6, sets=[load(HOSTILE[name](1000))])
    with pytest.raises(PluginError, match="Set 'x': these need more work"):
        view(state, 0)


def test_a_card_with_two_thousand_rules_counts_them_all(load):
    plugin = load(card("item", rules=listed('{type="bonus",bonus=1}', 2000)))
    state = scenario(Seat(in_play=["x/a"]), Seat(), sets=[plugin])
    assert view(state, 0).players[0].strength == 2001


def test_multiplying_stops_at_a_billion(load):
    plugin = load(card("item", rules=listed('{type="multiply",times=1000}', 9)))
    assert strength(scenario(Seat(in_play=["x/a"]), Seat(), sets=[plugin]), 0) == 1_000_000_000


def test_a_long_condition_has_text(load):
    condition = '{type="leading"}'
    for _ in range(11):
        condition = f'{{type="both",first={condition},second={condition}}}'
    state = kicked(load(trap(f'{{type="if",condition={condition},then={DRAW}}}')))
    assert dumps(state).count('"leading"') == 2 * 2048  # on the card, and pending; saving reads it


def test_a_game_can_be_saved_while_a_rule_answers_a_table_rule(load):
    plugin = load(HOSTILE["questions that trigger each other"](0))
    state = kicked(plugin)
    assert loads(dumps(state), plugins=[plugin]) == state


SLIPS = {
    "RollDie's high can never apply, because no die shows more than 9": trap(
        f'{{type="roll_die",up_to=9,low={DRAW},high={DRAW}}}'
    ),
    "RollDie's low can never apply": trap(f'{{type="roll_die",low={DRAW},high={DRAW}}}'),
    "it can ask 1,296 questions in a row at a table of six": trap(nested(EVERYONE, MAY, 4)),
    "it can take 1,010,101 steps at a table of six": trap(often(DRAW)),
}


@pytest.mark.parametrize(("said", "body"), SLIPS.items())
def test_the_checker_refuses_a_card_that_cannot_do_what_it_says(load, said, body):
    with pytest.raises(PluginError, match=f"card 'x/a': {said}"):
        check_set(load(body), games=0, quick=True)


def test_the_checker_remarks_on_what_may_be_a_slip(load):
    body = card("trap") + card("item", "Hat") + card("item", "hat") + card("item", "cap ")
    assert check_set(load(body), games=0, quick=True).notes == (
        "the ids 'Hat' and 'hat' differ only in spaces, case or punctuation",
        "the id 'cap ' ends with a space",
        "card 'x/a': it has no effect and no rules, so it does nothing",
    )


def test_a_large_set_is_checked_in_small_rulebooks_that_keep_what_a_card_names(load):
    items = "".join(card("item", f"c{at}", for_class='"a"', copies=5) for at in range(150))
    plugin = load(items + card("character_class", copies=9))
    book = scenario(Seat(), Seat(), sets=[plugin]).rulebook
    found = list(slices(book, "x", [known.id for known in book.contents.cards]))
    assert [(len(part.cards), len(tried), "x/a" in part.cards) for part, tried in found] == [
        (404, 100, True),
        (204, 51, True),
    ]
    report = check_set(
        load(card("item", "b", copies=600) + card("item", copies=600)), games=0, quick=True
    )
    assert (report.cards, report.notes) == (2, ())
