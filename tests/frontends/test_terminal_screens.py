"""What ``munchkin play`` shows, what fits in a small terminal, and what stays secret."""

import re

import pytest
from rich.cells import cell_len

from munchkin_core import apply, card_face, new_game, records, view
from munchkin_core.actions import (
    Accept,
    AskHelp,
    KickDoor,
    Play,
)
from munchkin_core.apps.terminal.saving import SaveFile
from munchkin_core.cards import Enhancer, Instant, Item, Monster, Power, Trap
from munchkin_core.effects import Do, Draw, Each, LoseItem, LoseLevels, NextFight, Timing, Who
from munchkin_core.extend import Kind
from munchkin_core.host import present
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import EXAMPLES
from tests.frontends import fair
from tests.frontends.test_terminal_support import (
    AXE,
    FLASK,
    HAT,
    OGRE,
    RING,
    WIPE,
    against_a_bot,
    plain,
    saved,
    wordy,
)


def squeezed(text):
    return "".join(text.split())


def in_sight(screen, lines=24):
    """Return the text that an 80-column terminal shows above the input, without spaces."""
    rows = screen.splitlines()
    assert max(map(cell_len, rows)) <= 80
    return squeezed("".join(rows[1 - lines :]))


def test_a_fight_is_shown_line_by_line(play):
    shown = play("", state=against_a_bot({"level": 3, "in_play": [AXE]}, doors=[OGRE]))
    for line in ("Ann, level 3", "+1 from Axe", "Ogre, level 10", "need 7 more to win"):
        assert line in shown
    assert "Ann needs 5 or more to escape from Ogre." in shown


def test_the_helpers_share_is_shown(play):
    state = scenario(Seat(hand=[FLASK]), Seat(), doors=[OGRE])
    for action in (KickDoor(0), AskHelp(0, 1, treasures=2), Accept(1)):
        state = apply(state, action)
    assert "The helper gets 2 treasures." in play(state=state)


def test_a_lasting_trap_and_the_history_are_shown(play):
    state = against_a_bot(doors=[Trap("hex", effect=NextFight(bonus=-5))])
    play("", "<More", "<Show what has happened", state=state)
    assert re.search("Ann .*Hex", play.screens[1].partition("In play")[2])
    assert "Ann kicks the door and is hit by Hex." in play.screens[-1]


def test_names_and_card_text_stay_text(play):
    card = Item("odd", name="[red]Odd[/x] :smile:", flavor="\x1b[2J[link=x]boo")
    state = scenario(Seat(name="[/b]Ann:smile:", hand=[card]), Seat(name="[i]-bot", in_play=[AXE]))
    shown = play("<More", "<Read the cards", "<Put", "?odd", state=state)
    for text in ("[/b]Ann:smile:", "In play: [i]-bot", "[red]Odd[/x] :smile:", "[link=x]boo"):
        assert text in shown
    assert "\x1b" not in shown


def test_the_interface_speaks_russian(play):
    shown = play("", state=against_a_bot(doors=[OGRE]), args=("--lang", "ru"))
    names = {"Ann", "Max", "bot", "Ogre", "Enter", "h", "q"}
    command = {"munchkin", "play", "resume", "game", "json", "lang", "ru"}
    assert set(re.findall("[A-Za-z]+", shown)) <= names | command


def test_piles_stats_attachments_and_the_order_of_play_are_shown(play):
    keys = ("", "<Kick", "<Play Zap")
    shown = plain(play(*keys, state=fair.busy_table(), args=("--sets", fair.__file__)))
    for fact in (
        "Good luck 3, Elf & Tall & Taller +3, Mule, Anvil +3 [carried by Mule]",
        "Chaos [for this turn]",
        "Play goes in reverse order.\nNext to play: Ann.\nAnn: Miss your next turn.",
        "Rust is attached to Swing.",
        "Rides: 1 to draw, 0 discarded. Face up: Wheel.\nOut of the game: Slide.",
        "Killed outright: Rat.",
    ):
        assert fact in shown


def test_no_screen_holds_two_peoples_cards(play):
    play.resize(160, 60)
    state = scenario(Seat(hand=[AXE]), Seat(hand=[HAT]), doors=[Enhancer("huge", bonus=5), OGRE])
    screens = play(*[""] * 7, state=state).split(WIPE)
    assert any("Ogre" in screen for screen in screens)
    assert any("Hat" in screen for screen in screens)
    for screen in screens:
        anns, bos = "Axe" in screen or "Ogre" in screen, "Hat" in screen
        assert anns + bos + ("take the keyboard" in screen) <= 1
    assert "Hat" not in screens[-1]


def test_cards_drawn_just_before_the_keyboard_moves_are_shown_first(play):
    play.resize(160, 60)
    gifts = (Draw(), Each(Who.OTHERS, LoseItem()))
    state = scenario(
        Seat(), Seat(in_play=[AXE, RING]), doors=[Trap("gift", effect=Do(*gifts))], treasures=[HAT]
    )
    screens = play("", "<Kick", "", "", state=state).split(WIPE)
    (private,) = [screen for screen in screens if "Hat" in screen]
    assert re.search("(?s)Ann draws Hat.*Press Enter to hide your cards", private)
    assert any("Discard Axe" in screen for screen in screens)


def test_each_person_answers_a_poll_behind_a_cleared_screen(play):
    play.resize(160, 60)
    keys = ("", "<Play Lunch", "<jelly", "", "<pie")
    shown = play(*keys, state=fair.busy_table(), args=("--sets", fair.__file__))
    assert not any("jelly" in part and "pie" in part for part in shown.split(WIPE))
    assert "jelly" not in "".join(play.screens[3:])
    assert records.load("game.json", plugins=[fair]).state.question is None


def test_the_bots_turns_come_a_line_for_each_event_and_are_set_apart(play):
    play.resize(80, 24)
    bots = [Seat(name=f"{name}-bot", level=5) for name in ("Max", "Zoe")]
    rats = [Monster(name, level=1, treasures=0) for name in ("rat", "bat")]
    play(state=scenario(*bots, Seat(name="Ann", hand=wordy(5)), doors=rats))
    lines = play.screens[0].splitlines()
    at = lines.index("Zoe-bot kicks the door and must fight Bat.")
    assert re.fullmatch("── Zoe-bot begins a turn. ─+", lines[at - 1])
    assert {"Max-bot goes up to level 6.", "Zoe-bot goes up to level 6."} <= set(lines)


@pytest.mark.parametrize(
    ("card", "target"),
    [
        (Trap("pit", effect=LoseLevels(2)), 0),
        (Enhancer("huge", bonus=5), "ogre"),
        (Instant("tax", effect=Each(Who.OTHERS, LoseLevels(1)), timing=Timing.ANY_FIGHT), None),
    ],
)
def test_a_card_played_against_you_comes_with_its_text(play, card, target):
    play.resize(80, 24)
    state = against_a_bot({"level": 5, "hand": wordy(12)}, {"hand": [card]}, doors=[OGRE])
    record = records.Record(state).apply(KickDoor(0)).apply(Play(1, card.id, target))
    play(state=record)
    assert squeezed(card_face(state.rulebook, card.id).text) in in_sight(play.screens[0])


def test_a_card_played_on_another_player_is_only_named(play):
    bots = Seat(name="Max-bot", hand=[Trap("pit", effect=LoseLevels(2))]), Seat(name="Zoe-bot")
    record = records.Record(scenario(Seat(), *bots)).apply(Play(1, "pit", 2))
    shown = play(state=record)
    assert "Pit" in shown
    assert "Pit:" not in shown


def late_fight():
    """Return Ann's fight at a table of six, with 13 cards in her hand and 7 on each table."""
    book = new_game(["Ann", "Bo"], sets=["fantasy"], seed=0).rulebook

    def longest(kind, count):
        cards = [card.id for card in book.contents.cards if book.traits[card.id].kind is kind]
        return sorted(cards, key=lambda card: -len(card_face(book, card, "ru").name))[:count]

    monster, *monsters = longest(Kind.MONSTER, 3)
    hand = [*monsters, *longest(Kind.ONE_SHOT, 5), *longest(Kind.TRAP, 4), *longest(Kind.ITEM, 2)]
    seats = [
        Seat(
            name=f"{name}-bot" if seat else name,
            level=9 - seat,
            hand=[] if seat else hand,
            in_play=[Item(f"old_relic_{seat}{n}", bonus=1, gold=300) for n in range(7)],
        )
        for seat, name in enumerate(("Ann", "Ada", "Max", "Zoe", "Rex", "Eva"))
    ]
    return apply(scenario(*seats, sets=["fantasy"], doors=[monster]), KickDoor(0))


def assert_in_sight(screen, seen, lang):
    """Assert that the hand, the levels and the score are in the last 24 rows."""
    text = in_sight(screen)
    for card in seen.hand:
        assert squeezed(card_face(seen.rulebook, card, lang).name) in text
    for player in seen.players:
        assert re.search(rf"{player.name}\D*{player.level}[(/]", text)
    if seen.combat and seen.combat.monsters and not seen.combat.outcome:
        assert re.search(f"{seen.standing.players}(to|:){seen.standing.monsters}", text)


@pytest.mark.parametrize(("lang", "more"), [("en", "More…"), ("ru", "Ещё…")])
def test_a_late_fight_fits_in_80_by_24_with_the_whole_hand(play, lang, more):
    play.resize(80, 24)
    play("3", state=late_fight(), args=("--lang", lang))
    seen = view(saved().state, 0)
    assert len(seen.hand) == 13
    for screen in play.screens:
        assert_in_sight(screen, seen, lang)
    for part in (present(seen, lang).prompt, "[Enter]", more):
        assert squeezed(part) in in_sight(play.screens[0])


def test_a_menu_that_cannot_fit_is_shown_in_pieces(play):
    play.resize(80, 24)
    items = [Item(f"a_very_long_name_for_an_item_{n}", gold=1000) for n in range(30)]
    state = against_a_bot({"in_play": items, "hand": [AXE]})
    play("<Sell items", "<Sell other", "+", "31 1", "1", state=state)
    first, second = map(in_sight, play.screens[2:4])
    assert all("Yourhand" in piece and "Type+" in piece for piece in (first, second))
    assert "31Axe" not in first
    assert "31Axe" in second
    assert set(saved().actions[0].cards) == {"axe", items[0].id}


def test_more_room_gives_more_detail_and_a_question_mark_gives_all(play):
    state = against_a_bot({"hand": wordy(9)}, doors=[OGRE])
    play.resize(80, 24)
    play("", "?", "", state=state)
    _, fight, in_full, again = play.screens
    assert "Worth 104 gold" not in fight
    assert "Worth104gold" in squeezed(in_full)
    assert "Give up and run" in again
    play.resize(80, 70)
    play("", state=state)
    assert "Worth104gold" in squeezed(play.screens[1])


def test_an_answered_page_is_erased_and_the_events_above_it_stay(play):
    play.resize(80, 24)
    play.stdin.isatty = lambda: True
    shown = plain(play("", "q", state=against_a_bot(doors=[OGRE])))
    rows = []
    for text, count in re.findall(r"(?s)(.*?)\n\x1b\[A\x1b7\x1b8\x1b\[(\d+)A\x1b\[J", shown):
        rows = [*rows, *text.splitlines()][: -int(count)]
    assert rows[-1] == "Ann kicks the door and must fight Ogre."
    assert not any("Kick the door" in row or "═" in row for row in rows)


def test_power_ranks_are_shown_even_with_little_room(play):
    play.resize(80, 10)
    power = Power("flight", rank=2)
    play(state=against_a_bot({"level": 3, "in_play": [power], "hand": wordy(9)}))
    assert "Powerranks2/3" in in_sight(play.screens[0], 10)


@pytest.mark.parametrize(
    ("sets", "lang", "sign"),
    [
        (["fantasy"], "ru", "Бой"),
        (["fantasy", str(EXAMPLES / "mechanics" / "dungeons.py")], "en", "to draw"),
    ],
)
def test_a_whole_game_keeps_the_table_in_sight_and_leaves_no_file(
    play, monkeypatch, tmp_path, sets, lang, sign
):
    views = []
    monkeypatch.setattr(SaveFile, "write", lambda _, record: views.append(view(record.state, 0)))

    def first_entry():
        assert_in_sight(play.screens[-1], views[-1], lang)
        return "1"

    play.resize(80, 24)
    args = ("--bots", "3", "--seed", "1", "--winning-level", "4", "--lang", lang, "--sets", *sets)
    assert sign in play(*[first_entry] * 200, args=args)
    assert views[-1].winners
    assert not list(tmp_path.iterdir())
