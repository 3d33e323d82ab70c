"""``present``, ``preview`` and ``hints``."""

import json
import re
from itertools import groupby

import pytest

from munchkin_core import (
    IllegalAction,
    SetupError,
    apply,
    bots,
    card_face,
    combat_strength,
    to_data,
    view,
    waiting_on,
)
from munchkin_core.actions import (
    Accept,
    AskHelp,
    Choose,
    Discard,
    OfferTrade,
    Pass,
    Play,
    Sell,
    Unequip,
)
from munchkin_core.cards import (
    CharacterClass,
    Enhancer,
    Item,
    ItemEnhancer,
    Monster,
    OneShot,
    Power,
)
from munchkin_core.effects import (
    Ability,
    Adjust,
    Against,
    Boost,
    LoseItem,
    NoEscape,
    RunBonus,
    Stat,
    Timing,
)
from munchkin_core.host import Helper, Partner, hints, present, preview
from munchkin_core.testing import Seat
from tests.frontends.fair import busy_table
from tests.storage.games import decisions, fresh
from tests.table import (
    FLASK,
    NUGGET,
    OGRE,
    PIT,
    RAT,
    SUPER,
    WITCH,
    fight,
    game,
    helped,
    lowest_escape,
)

CAP, CROWN = Item("cap", bonus=1, slot="headgear"), Item("crown", bonus=4, slot="headgear")


def screen(g, seat=0, lang="en"):
    return present(view(g.state, seat), lang)


def harmful(g, seat=0):
    return {choice.action for choice in screen(g, seat).choices if choice.harmful}


@pytest.mark.parametrize(("sets", "lang"), [(["fantasy"], "ru"), (["super_munchkin"], "en")])
def test_every_screen_of_a_game_is_whole(sets, lang):
    for state, _ in decisions(fresh(2, sets, winning_level=5), 2, 400):
        if state.revision % 5 and not state.is_over:
            continue
        seat = (
            (*waiting_on(state), None)[0] if state.revision % 3 else (None, 1)[state.revision % 2]
        )
        shown = present(seen := view(state, seat), lang)
        assert sorted(map(repr, seen.legal_actions)) == sorted(
            repr(c.action) for c in shown.choices
        )
        cards = [card for card, _ in groupby(c.card for c in shown.choices) if card]
        assert len(cards) == len(set(cards))
        own = {*seen.hand, *(seen.players[seat].in_play if seat is not None else ())}
        assert shown.why_not.keys() == own - set(cards)
        assert own | {*seen.doors.discard, *seen.aside} <= shown.faces.keys()
        texts = [shown.prompt, *shown.why_not.values(), *(c.label for c in shown.choices)]
        assert all(re.search("[а-я]" if lang == "ru" else "[a-z]", text) for text in texts)
        data = to_data(shown)
        assert json.loads(json.dumps(data)) == data and data["view"] == to_data(seen)


def test_the_prompt_speaks_to_the_seat_that_is_asked_and_names_the_winner():
    g = game(Seat(level=9), doors=[RAT])
    assert (screen(g).prompt, screen(g).is_asked) == (
        "Play, trade or sell, and then kick the door.",
        True,
    )
    assert (screen(g, 1).prompt[:3], screen(g, 1).is_asked) == ("Ann", False)
    assert screen(g.kick().settle(), None).prompt == "Ann wins at level 10!"


def test_a_face_has_the_printed_numbers():
    anvil = Item("anvil", bonus=3, gold=400, slot="two_hands", big=True)
    book = game(Seat(hand=[anvil, OGRE])).rulebook
    data = [to_data(card_face(book, card)) for card in ("anvil", "ogre")]
    names = ("kind", "deck", "level", "bonus", "gold", "slot", "big")
    assert [[face[name] for name in names] for face in data] == [
        ["item", "treasures", None, 3, 400, "two_hands", True],
        ["monster", "doors", 10, 0, 0, None, False],
    ]


def test_what_harms_the_chooser_is_marked():
    hand = [PIT, FLASK, Enhancer("huge", bonus=5)]
    assert harmful(fight(Seat(hand=hand))) == {
        Play(0, "pit"), Play(0, "flask", "monsters"), Play(0, "huge", "ogre")
    }  # fmt: skip
    assert harmful(fight(Seat(), Seat(hand=hand, in_play=[CAP, WITCH])), 1) == {
        Play(1, "pit"), Unequip(1, "cap"), Discard(1, "witch")
    }  # fmt: skip


def test_a_trap_on_the_fighter_harms_the_helper():
    g = helped(Seat(level=3), Seat(hand=[PIT]), Seat(level=3))
    assert harmful(g, 1) == {Play(1, "pit", 0), Play(1, "pit", 1)}


def test_giving_up_a_class_that_a_monster_hates_is_not_harmful():
    hunter = Monster("hunter", level=5, rules=[Against("witch", bonus=4)])
    assert harmful(fight(Seat(in_play=[WITCH]), monster=hunter)) == set()


def test_an_answer_that_loses_a_card_is_harmful_and_a_pass_is_not():
    thief = Monster("thief", level=20, bad_stuff=LoseItem())
    g = fight(Seat(in_play=[CAP, NUGGET]), monster=thief, dice=[1])
    assert harmful(g) == set()
    assert harmful(g.run()) == {Choose(0, "cap"), Choose(0, "nugget")}


def test_each_idle_card_has_its_reason():
    brave = CharacterClass("brave", rules=[Ability(Boost(1), timing=Timing.OWN_FIGHT)])
    g = game(Seat(in_play=[CAP, CROWN, brave], hand=[OGRE, Enhancer("huge", bonus=5)]))
    assert screen(g).why_not == {
        "ogre": "That cannot be done now; the door is still to be kicked.",
        "huge": "That can only be done in an open fight.",
        "crown": "There is no room for Crown; first unequip Cap.",
    }
    assert screen(g).why_no_ability == {"brave": "That can only be done by a player in the fight."}


@pytest.mark.parametrize("where", ["hand", "in_play"])
def test_a_swap_equips_an_item_in_place_of_those_in_its_slot(where):
    fork, knife = (Item(name, bonus=1, slot="one_hand") for name in ("fork", "knife"))
    new = [CROWN, Item("pike", bonus=5, slot="two_hands")]
    old = [CAP, fork, knife]
    g = game(Seat(in_play=old, hand=new) if where == "hand" else Seat(in_play=old + new))
    swaps = screen(g).swaps
    assert {card: swap.label for card, swap in swaps.items()} == {
        "crown": "Equip Crown in place of Cap",
        "pike": "Equip Pike in place of Fork, Knife",
    }
    assert g.do(*swaps["crown"].actions, *swaps["pike"].actions)[0].equipped == ("crown", "pike")


def test_there_is_no_swap_in_ones_own_fight_or_for_an_item_that_one_cannot_use():
    assert screen(fight(Seat(in_play=[CAP, CROWN]))).swaps == {}
    veil = Item("veil", slot="headgear", for_class="witch")
    assert screen(game(Seat(in_play=[CAP, veil]), Seat(hand=[WITCH]))).swaps == {}


def test_limits_tell_what_is_used_and_allowed():
    g = game(
        Seat(level=4, in_play=[Power("flight", rank=3), CAP], hand=[PIT]),
        Seat(level=2, in_play=[WITCH, SUPER]),
    )
    found = {(u.seat, u.name): (u.used, u.allowed) for u in screen(g).limits if u.seat < 2}
    assert found == {
        (0, "Cards in hand"): (1, 5), (0, "Power ranks"): (3, 4), (0, "Headgear"): (1, 1),
        (1, "Cards in hand"): (0, 5), (1, "Power ranks"): (0, 2), (1, "Classes"): (1, 2),
    }  # fmt: skip


@pytest.mark.parametrize(
    "rules",
    [
        [],
        [NoEscape()],
        *([RunBonus(n)] for n in (2, -1, -2)),
        *([Adjust(Stat.ROLL, n)] for n in (1, -1)),
    ],
)
def test_the_roll_to_escape_is_the_lowest_that_does(rules):
    def lay(dice):
        boots = Item("boots", rules=rules)
        return fight(Seat(in_play=[boots]), dice=dice)

    assert [run.roll for run in screen(lay([])).escapes] == [lowest_escape(lay)]


def test_a_sale_has_its_prices_and_the_levels_that_it_buys():
    gem = ItemEnhancer("gem", bonus=1, gold=700)
    g = game(Seat(in_play=[Item("ring", gold=400), gem], hand=[NUGGET, PIT]), Seat(in_play=[CAP]))
    assert screen(g).sale.prices == {"ring": 1100, "nugget": 1000}
    assert screen(g, 1).sale is None
    seen = view(g.state, 0)
    assert preview(seen, Sell(0, ["ring", "nugget"])).splitlines() == [
        "Sell Ring, Nugget", "That is 2100 gold, which buys 2 levels."
    ]  # fmt: skip
    for action, code in ((Sell(0, ["pit"]), "not_an_item"), (Sell(1, ["cap"]), "wrong_seat")):
        with pytest.raises(IllegalAction) as raised:
            preview(seen, action)
        assert raised.value.code == code


def test_a_trade_has_the_partners_who_are_not_fighting():
    g = fight(Seat(in_play=[NUGGET]), Seat(in_play=[CAP]), Seat(in_play=[CROWN, WITCH]))
    assert screen(g).trade is None
    terms = screen(g, 1).trade
    assert (terms.items, terms.partners) == (("cap",), (Partner(2, ("crown",)),))
    assert preview(view(g.state, 1), OfferTrade(1, 2, ["cap"])) == "Offer Cy a gift: Cap"


def test_a_preview_of_help_leaves_out_the_item_that_pays_for_it():
    fighter = Seat(in_play=[Item("sword", bonus=4)])
    g = fight(fighter, Seat(level=3), monster=Monster("hunter", level=7))
    ask = AskHelp(0, 1, items=["sword"])
    assert preview(view(g.state, 0), ask).endswith("the fight would stand at 4 to 7.")
    assert g.do(ask, Accept(1)).sides == (4, 7)


def test_help_shows_the_score_that_each_helper_would_really_bring():
    hunter = Monster("hunter", level=9, treasures=2, rules=[Against("witch", bonus=4)])
    g = fight(Seat(hand=[NUGGET]), Seat(level=5, in_play=[WITCH]), Seat(level=3), monster=hunter)
    terms = screen(g).help
    assert (terms.most_treasures, terms.items) == (2, ("nugget",))
    assert terms.helpers == (Helper(1, 6, 13, brings=1), Helper(2, 4, 9, brings=3))
    assert combat_strength(apply(apply(g.state, AskHelp(0, 1)), Accept(1))) == (6, 13)
    assert screen(g, 1).help is None


def test_a_screen_has_a_sets_piles_stats_and_attachments():
    shown = present(view(busy_table(), 0))
    assert shown.names == {"rides": "Rides", "luck": "Good luck", "pocket": "Pocket"}
    assert shown.summary[1] == "Bo: level 1, strength 1, Good luck 3"
    assert shown.attachments["fair/elf"] == ("tall", "taller")
    assert shown.card_notes == {"anvil": "carried by Mule", "chaos": "for this turn"}
    assert shown.notes[0] == "Play goes in reverse order."


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="a View is needed"):
        present(game().state)
    with pytest.raises(SetupError, match="language code"):
        present(view(game().state, 0), "not a language")


def test_hints_put_the_winning_card_first_and_the_harmful_one_last():
    g = fight(Seat(level=8, hand=[OneShot("bomb", bonus=5)]))
    found = [(hint.choice.action, hint.reason) for hint in hints(view(g.state, 0))]
    assert found[0] == (Play(0, "bomb", "players"), "It puts the players ahead, 13 to 10.")
    assert found[-1] == (
        Play(0, "bomb", "monsters"), "The score becomes 8 to 15, and the same side leads."
    )  # fmt: skip
    assert (Pass(0), "It spends none of your cards.") in found


def test_hints_rank_every_choice_of_any_seat_and_begin_with_the_bots():
    for state, _ in decisions(fresh(6, ["fantasy"]), 6, 150):
        if state.revision % 5 == 0:
            seen = view(state, waiting_on(state)[0] if state.revision % 3 else state.revision % 4)
            found = hints(seen)
            assert {hint.choice for hint in found} == set(present(seen).choices)
            assert all(hint.reason for hint in found)
            if found and (pick := bots.heuristic(0)(seen)) in seen.legal_actions:
                assert found[0].choice.action == pick
    assert hints(view(state, None)) == ()
