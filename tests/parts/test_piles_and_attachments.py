"""A set's own piles, stats and slots; moving cards anywhere; attaching any card to any other."""

import pytest

from munchkin_core import PileInfo, StatInfo, card_face, dumps, loads, new_game, sample_state, view
from munchkin_core import effects as e
from munchkin_core import events as ev
from munchkin_core.actions import Accept, Discard, Equip, OfferTrade, Pass, Play, Unequip, Use
from munchkin_core.cards import (
    Attachment,
    HalfBreed,
    Identity,
    Instant,
    Item,
    ItemEnhancer,
    Monster,
    SharedCard,
    Sidekick,
)
from munchkin_core.effects import Cards, Kind, MoveCards, Who, Zone
from munchkin_core.testing import Seat, check_invariants
from tests.table import DOOM, MONK, NUGGET, RAT, SUPER, WITCH, House, blanks, fight, game, loot

OMENS = [SharedCard(f"omen{n}", pile="omens", rules=[e.Bonus(n)]) for n in (1, 2, 3)]


def omens(**pile):
    return House(cards=OMENS, piles=[PileInfo("omens", words="Dark Omens", **pile)])


def cast(effect, *seats, hand=(), in_play=(), **layout):
    ann = Seat(hand=[Instant("spell", effect=effect), *hand], in_play=in_play)
    return game(ann, *seats, **layout).do(Play(0, "spell"))


@pytest.mark.parametrize("face_up", [False, True])
def test_a_pile_is_in_views_samples_and_saves(face_up):
    house = omens(face_up=face_up)
    g = cast(e.Draw(pile="omens"), sets=[house], piles={"omens": ["house/omen2"]})
    assert (g[0].hand, g.told[-1]) == (
        ("house/omen2",),
        "Ann draws a card from the Dark Omens pile.",
    )
    seen = view(g.state, 1)
    ((name, pile),) = seen.piles
    assert (name, pile.draw, len(pile.face_up)) == ("omens", 2, 2 * face_up)
    assert (seen.players[0].hand.others, len(seen.players[0].hand)) == ((("omens", 1),), 1)
    samples = [sample_state(seen, seed) for seed in range(20)]
    for sample in samples:
        check_invariants(sample)
        assert view(sample, 1) == seen
    assert len({sample.players[0].hand for sample in samples}) == (1 if face_up else 3)
    assert loads(dumps(g.state), plugins=[house]) == g.state


def test_a_pile_is_shuffled_by_the_seed_and_is_not_dealt():
    games = [new_game(["Ann", "Bo"], sets=["wild_west", omens()], seed=seed) for seed in range(9)]
    assert all(len(dict(state.piles)["omens"].draw) == 3 for state in games)
    assert len({state.piles for state in games}) > 1


@pytest.mark.parametrize(("reshuffles", "drawn"), [(True, 3), (False, 2)])
def test_a_pile_says_whether_it_is_refilled(reshuffles, drawn):
    g = cast(
        e.Draw(pile="omens", count=3), sets=[omens(reshuffles=reshuffles)], discards=["house/omen1"]
    )
    assert len(g[0].hand) == drawn


def test_a_search_shows_the_deck_only_to_the_searcher_and_puts_it_back():
    search = MoveCards(Cards(zone=Zone.DECK, pile="doors", kind=Kind.MONSTER))
    g = cast(search, doors=[*blanks(2), RAT, Monster("bat")])
    assert (g.choices, view(g.state, 1).prompt.options) == (["rat", "bat"], ())
    assert view(sample_state(view(g.state, 1), 0), 1) == view(g.state, 1)
    assert (g.choose("bat")[0].hand, sorted(g.doors.draw), g[0].peek) == (
        ("bat",),
        ["d1", "d2", "rat"],
        (),
    )


def test_a_search_that_finds_nothing_is_still_asked():
    g = cast(MoveCards(Cards(zone=Zone.DECK, pile="doors", kind=Kind.MONSTER)), doors=blanks(2))
    assert (g.legal(0), len(g.do(Pass(0)).doors.draw)) == ([Pass(0)], 2)


def test_a_look_at_the_top_cards_leaves_the_rest_in_order():
    g = cast(MoveCards(Cards(zone=Zone.DECK, pile="treasures", top=3)), treasures=loot(5))
    assert (g.choices, g.choose("t2").treasures.draw) == (
        ["t1", "t2", "t3"],
        ("t1", "t3", "t4", "t5"),
    )


@pytest.mark.parametrize(("place", "at"), [("top", 0), ("bottom", -1)])
def test_a_card_goes_from_a_hand_to_a_deck_face_down(place, at):
    g = cast(
        MoveCards(Cards(zone=Zone.HAND), Zone.DECK, place=place), hand=[NUGGET], treasures=loot(2)
    )
    assert (g.treasures.draw[at], g.told[-1]) == ("nugget", "Ann puts a card back into the deck.")


def test_a_card_leaves_the_game():
    g = cast(MoveCards(Cards(zone=Zone.DISCARD), Zone.OUT, every=True), discards=[RAT, NUGGET])
    assert (g.out, view(g.state, None).out, g.discards) == (("rat", "nugget"),) * 2 + ({"spell"},)


def test_a_rival_chooses_from_a_hand_that_only_they_see():
    take = MoveCards(Cards(zone=Zone.HAND, owner=Who.CAUSE))
    g = cast(e.Each(Who.NEXT, take), hand=loot(2))
    assert (g.asked, view(g.state, 2).prompt.options) == (("take", 1, ("t1", "t2")), ())
    assert g.choose("t2")[1].hand == ("t2",)


HOSTS = {"class": WITCH, "sidekick": Sidekick("witch"), "item": Item("witch")}


@pytest.mark.parametrize("host", HOSTS.values(), ids=HOSTS)
def test_an_attachment_counts_with_any_host_and_is_lost_with_it(host):
    badge = Attachment("badge", on=Cards(), bonus=2, adds=["shiny"])
    g = game(Seat(in_play=[host], hand=[badge, Instant("oops", effect=e.LoseAll("shiny"))]))
    assert (g.do(Play(0, "badge", "witch")).strength(), g[0].attached) == (3, (("badge", "witch"),))
    assert (g.do(Play(0, "oops")).strength(), g.discards) == (1, {"badge", "witch", "oops"})


def test_an_attachment_stays_with_a_card_that_survives_death():
    ann = Seat(in_play=[WITCH, Attachment("badge", on=Cards()), Item("hat"), ItemEnhancer("pin")])
    g = game(ann, doors=[DOOM], dice=[6, 1]).kick().settle()
    assert (g[0].attached, g.aside[-2:]) == ((("badge", "witch"),), ("pin", "hat"))


def test_an_attachment_goes_on_a_monster_or_a_shared_card():
    wig = Attachment(
        "wig", on=Cards(zone=[Zone.FIGHT, Zone.SHARED]), bonus=2, rules=[e.RunBonus(1)]
    )
    assert fight(Seat(), Seat(hand=[wig])).do(Play(1, "wig", "ogre")).sides == (1, 12)
    clear = Instant(
        "clear", effect=MoveCards(Cards(zone=Zone.SHARED, attached=False), Zone.DISCARD)
    )
    g = game(Seat(hand=[wig, clear]), shared=[SharedCard("fog")]).do(Play(0, "wig", "fog"))
    assert (g.shared, view(g.state, 1).attached) == (("fog", "wig"), (("wig", "fog"),))
    assert (g.do(Play(0, "clear")).shared, g.attached, g.discards) == (
        (),
        (),
        {"fog", "wig", "clear"},
    )


def test_an_item_is_attached_with_its_own_attachment_and_detached_with_it():
    rules = [
        e.Ability(e.Attach(Cards(which="this"), cards=Cards(card="blade")), name="join"),
        e.Ability(MoveCards(Cards(which="attached"), Zone.TABLE), name="split"),
    ]
    g = game(
        Seat(
            in_play=[
                Item("pole", rules=rules),
                Item("blade", bonus=2),
                ItemEnhancer("pin", bonus=1),
            ]
        )
    )
    g.do(Use(0, "pole", "join"))
    assert (g[0].in_play, g.strength(), g.seen(ev.Attached)) == (
        ("pole",),
        4,
        [ev.Attached(0, "blade", "pole")],
    )
    g.do(Use(0, "pole", "split"))
    assert (g[0].equipped, g[0].attached, g.strength()) == (
        ("pole", "blade"),
        (("pin", "blade"),),
        4,
    )


@pytest.mark.parametrize(("size", "is_big"), [("small", False), ("big", True)])
def test_an_attachment_changes_the_size_of_an_item(size, is_big):
    table = [Item("box", big=not is_big), Attachment("spell2", on=Cards(item=True), adds=[size])]
    piano = Item("piano", big=True)
    g = game(Seat(in_play=table, hand=[piano])).do(Unequip(0, "box"))
    assert g.refusal(Play(0, "piano")) == ("over_limit" if is_big else None)
    g = game(Seat(in_play=table), Seat(in_play=[piano])).do(OfferTrade(0, 1, ["box"]))
    assert g.refusal(Accept(1)) == ("over_limit" if is_big else None)
    for loss in (e.LoseItem(big=True), e.LoseAll("big")):
        assert ("box" in cast(loss, in_play=table).discards) == is_big


def test_no_card_is_attached_to_its_own_attachment():
    loop = Item("loop", rules=[e.Ability(e.Attach(Cards()))])
    game(Seat(in_play=[loop, ItemEnhancer("pin")])).refuses(Use(0, "loop"), "no_effect")


OWN = House(stats=[StatInfo("nerve", 3, words="Steel Nerve")], slots=[StatInfo("ring", 2)])


def test_a_set_declares_a_slot():
    rings = [Item(f"r{n}", slot="ring", bonus=1) for n in range(3)]
    g = game(Seat(in_play=rings, hand=[Item("glove", rules=[e.Adjust("ring")])]), sets=[OWN])
    assert g.refuses(Equip(0, "r2"), "slot_taken").strength() == 3
    assert g.do(Play(0, "glove"), Equip(0, "r2")).strength() == 4
    assert card_face(g.rulebook, "r1").text.startswith("Item: Ring.")


def test_a_set_declares_a_stat_that_rules_add_to_and_effects_spend():
    dare = e.Ability(e.GainLevels(), cost=e.ChangeStat("nerve", -2))
    mask = Item("mask", rules=[e.Adjust("nerve", 2), e.Bonus(e.StatOf("nerve")), dare])
    g = game(Seat(in_play=[mask]), sets=[OWN])
    assert [player.stats for player in view(g.state, 1).players[:2]] == [
        (("nerve", 5),),
        (("nerve", 3),),
    ]
    assert g.do(Use(0, "mask")).told[1] == "Ann now has Steel Nerve 3."
    assert g.do(Use(0, "mask")).refuses(Use(0, "mask"), "cannot_pay").strength() == 4
    assert loads(dumps(g.state), plugins=[OWN]) == g.state


CRANE, TIGER = (
    Identity(name, sort="style", rules=[e.Bonus(-1, drawback=True)]) for name in ("crane", "tiger")
)


def test_a_player_has_one_identity_of_each_sort():
    g = game(Seat(in_play=[WITCH, CRANE], hand=[TIGER])).do(Play(0, "tiger"))
    assert (g[0].in_play, g.discards) == (("witch", "tiger"), {"crane"})


def test_a_card_that_allows_two_spares_only_its_own_sort():
    both = HalfBreed("both", sort="style")
    assert game(Seat(in_play=[MONK, SUPER, CRANE])).strength() == 0
    g = game(Seat(in_play=[CRANE, both], hand=[TIGER]))
    assert (g.strength(), g.do(Play(0, "tiger")).strength()) == (1, -1)
    assert g.do(Discard(0, "crane"), Discard(0, "tiger"))[0].in_play == ()


def test_text_names_the_sort_of_an_identity():
    cat = Monster("cat", level=2, rules=[e.Against("crane", bonus=4)])
    g = fight(Seat(in_play=[CRANE]), monster=cat)
    assert (g.sides, card_face(g.rulebook, "cat").text.splitlines()[1]) == (
        (0, 6),
        "+4 against Cranes.",
    )
