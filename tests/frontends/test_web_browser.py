"""The web table in Chromium, as its players use it."""

import re
import shutil
import ssl
import subprocess
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from examples.web_table import lobby
from examples.web_table.app import create_app
from examples.web_table.store import Store
from munchkin_core import Options, apply, bots, new_game
from munchkin_core.actions import AskHelp, KickDoor, Leave, OfferTrade, Pass, Play, Sell
from munchkin_core.cards import Enhancer, Item, Monster, OneShot, Power, Trap, WanderingMonster
from munchkin_core.effects import Against, DiscardHand, LoseLevels, Sex, VictimChooses
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import MECHANICS
from tests.frontends import fair, serving
from tests.frontends.browsing import (
    LAPTOP,
    PHONE,
    PLAY_ON,
    SMALL_PHONE,
    chromium,
    move,
    new_window,
    press,
    resize,
    set_guard,
)
from tests.frontends.proxy import Proxy

DUNGEONS = next(plugin for plugin in MECHANICS if plugin.__name__ == "dungeons")
SETS = {"fantasy": "fantasy", "wild_west": "wild_west", "dungeons": DUNGEONS, "fair": fair}
OGRE = Monster("ogre", level=10, treasures=3)
AXE, HAT, RING = (Item(name, bonus=1, gold=600) for name in ("axe", "hat", "ring"))
DART, PIN, FLASK = OneShot("dart", bonus=1), OneShot("pin", bonus=1), OneShot("flask", bonus=3)

# Wakes the page, and runs out the timer that this sets. Returns whether there was one.
WAKE = """() => {
    const [real, timers] = [setTimeout, []];
    window.setTimeout = (ring) => timers.push(real(ring, 0));
    document.dispatchEvent(new Event("visibilitychange"));
    window.setTimeout = real;
    return timers.length === 1;
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("web") / "tables.sqlite"


@pytest.fixture(scope="module")
def client(browser, database):
    with serving.serving(create_app(database, SETS, pause=0)) as client:
        yield client


@pytest.fixture
def lay(database):
    return partial(serving.lay, database)


@pytest.fixture
def actions(database):
    return lambda: serving.stored(database, [DUNGEONS, fair]).actions


@pytest.fixture
def visit(browser, client):
    """Open a link in a free window. Its buttons work at once, unless it is ``guarded``."""
    errors, used = [], []

    def visit(link, lang="en", size=SMALL_PHONE, guarded=False):
        free = (page for one in browser.contexts for page in one.pages if page not in used)
        used.append(page := next(free, None) or new_window(browser))  # a new one is costly
        resize(page, size)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda note: "Security Policy" in note.text and errors.append(note))
        if lang != "en":
            page.goto(str(client.base_url.join("/static/icons.svg")))
            page.evaluate(f"localStorage.lang = '{lang}'")
        page.goto(str(client.base_url.join(link)))
        if not guarded:
            set_guard(page, 0)
        return page

    yield visit
    for page in used:
        page.evaluate("localStorage.clear()")
    assert not errors


def expect_in_view(page, *selectors):
    """Expect every match to be whole in the window, on a page that cannot be scrolled."""
    hidden = page.evaluate(
        """(selector) => new Promise((resolve) => {
            const observer = new IntersectionObserver((entries) => resolve(entries
                .filter((one) => one.intersectionRatio < 0.98 || !one.boundingClientRect.height)
                .map((one) => one.target.textContent)));
            document.querySelectorAll(selector).forEach((node) => observer.observe(node));
        })""",
        ", ".join(selectors),
    )
    assert hidden == []
    assert page.evaluate(
        "document.documentElement.scrollHeight <= innerHeight"
        " && document.documentElement.scrollWidth <= innerWidth"
    )


def test_a_click_on_a_button_that_has_just_changed_is_ignored(visit, lay, actions):
    bad_stuff = VictimChooses(DiscardHand(), LoseLevels(1))
    troll = Monster("troll", level=10, bad_stuff=bad_stuff)
    state = scenario(Seat(level=3, hand=[AXE]), Seat(), doors=[troll], dice=[1])
    state = apply(apply(state, KickDoor(0)), Pass(0))
    ann = visit(lay(state)[0], guarded=True)
    run = ann.locator("#actions .move")
    expect(run).to_have_text(re.compile("Run"))
    assert ann.evaluate("parseFloat(getComputedStyle(document.body).getPropertyValue('--guard'))")
    set_guard(ann, 10**9)
    run.click()
    expect(ann.locator("#actions .move")).to_have_count(2)
    before = actions()
    ann.locator("#actions").get_by_text("whole hand").click(force=True)
    ann.locator("#actions").get_by_text("level").press("Enter")
    assert not ann.locator("dialog").is_visible()
    press(ann, "Hint")  # its reply comes after the reply to any move
    expect(ann.locator("dialog")).to_contain_text("What a bot would do")
    assert actions() == before


def test_a_pass_is_guarded_again_after_a_rivals_card_but_not_after_a_pass(visit, lay, client):
    state = scenario(*(Seat(hand=[card]) for card in (DART, FLASK, PIN)), doors=[OGRE])
    links = lay(apply(state, KickDoor(0)), people=(0, 1, 2))
    with client.sit(links[1]) as bo, client.sit(links[2]) as cy:
        ann = visit(links[0])
        button = ann.locator("#actions .primary")
        expect(button).to_be_enabled()
        set_guard(ann, 10**9)
        serving.act(cy, {"type": "pass"}, 1)
        expect(ann.locator("body")).to_have_attribute("data-revision", "2")
        assert button.is_enabled()
        serving.act(bo, {"type": "play", "card": "flask", "target": "monsters"}, 2)
        expect(button).to_be_disabled()


def crowded_fight():
    """Return six seats with 13 cards on each table, 12 in a hand, and two enhanced monsters."""
    rules = [Against(sex=Sex.FEMALE, bonus=2), Against(sex=Sex.MALE, bonus=3)]
    monsters = [Monster(f"very_long_named_beast_{n}", level=18, rules=rules) for n in "ab"]
    enhancers = [Enhancer(f"quite_enormous_{n}", bonus=10) for n in "abc"]
    hand = [OneShot(f"bottle_of_fizzy_soda_{n}", bonus=1) for n in range(12)]
    hands = [hand, [WanderingMonster("wanderer"), monsters[1], *enhancers], [], [], [], []]
    tables = [[Item(f"heirloom_number_{at}_{n}", bonus=1) for n in range(13)] for at in range(6)]
    seats = [Seat(name=f"Александра {at}", in_play=tables[at], hand=hands[at]) for at in range(6)]
    state = apply(scenario(*seats, doors=monsters[:1]), KickDoor(0))
    state = apply(state, Play(1, "wanderer", monsters[1].id))
    for at, enhancer in enumerate(enhancers):
        state = apply(state, Play(1, enhancer.id, monsters[at % 2].id))
    return state


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_hand_the_fight_and_the_levels_are_in_view_together(visit, lay, lang):
    ann = visit(lay(crowded_fight(), people=range(6))[0], lang)
    for selector, count in {
        "#hand .card": 12,
        ".level": 6,
        ".side b": 2,
        ".fight .card": 2,
    }.items():
        expect(ann.locator(selector)).to_have_count(count)
    for size in (LAPTOP, PHONE, SMALL_PHONE):
        resize(ann, size)
        expect_in_view(ann, "#hand .card", ".level", ".side b", ".fight .name", "#actions button")


def test_a_trap_asks_for_a_target_and_harming_yourself_is_confirmed(visit, lay, actions):
    traps = [Trap(name, effect=LoseLevels(1)) for name in ("pit", "snare")]
    ann = visit(lay(scenario(Seat(level=3, hand=traps), Seat(level=3)))[0])
    press(ann, "Pit")
    expect(ann.locator("dialog")).to_contain_text("Choose a target")
    expect(ann.locator("dialog .move")).to_have_text(["Play Pit on Bo", "Play Pit on yourself"])
    move(ann, "Play Pit on Bo")
    press(ann, "Snare")
    press(ann, "on yourself")
    expect(ann.locator("dialog")).to_contain_text("This move harms you.")
    assert [action for action in actions() if isinstance(action, Play)] == [Play(0, "pit", 1)]
    move(ann, "Yes: Play Snare on yourself")
    expect(ann.locator(".you .level b")).to_have_text("2")


def test_an_unusable_card_says_why_a_better_hat_swaps_and_ranks_are_shown(visit, lay):
    cap, crown = Item("cap", bonus=1, slot="headgear"), Item("crown", bonus=4, slot="headgear")
    hand = [crown, Enhancer("huge", bonus=5)]
    seat = Seat(level=3, in_play=[cap, Power("flight", rank=2)], hand=hand)
    ann = visit(lay(scenario(seat, Seat()))[0])
    expect(ann.locator("#own")).to_contain_text("Power ranks 2/3")
    press(ann, "Huge")
    expect(ann.locator("dialog .reason")).to_contain_text("fight")
    press(ann, "Close")
    press(ann, "Crown")
    move(ann, "Equip Crown in place of Cap")
    expect(ann.locator("#own .spare")).to_have_text("Cap +1")
    expect(ann.locator("#own .chip:not(.spare)")).to_contain_text(["Crown +4"])


def test_logged_and_discarded_cards_open_and_rolls_and_new_cards_are_seen(visit, lay):
    doors = [Item("gift", pile="doors"), Monster("ogre", level=10, flavor="Big and cross.")]
    state = scenario(Seat(hand=[AXE]), Seat(), doors=doors, discards=[HAT, RING], dice=[6])
    links = lay(state)
    ann = visit(links[0], size=PHONE)
    move(ann, "Kick the door")
    expect(ann.locator("#hand .new .name")).to_have_text(["Gift"])
    expect(ann.locator("#stage .shown")).to_contain_text("Gift")
    press(ann, "discards: 2")
    press(ann, "Hat")  # it is not the top card
    expect(ann.locator("dialog .card")).to_contain_text("Worth 600 gold.")
    state = scenario(Seat(hand=[AXE]), Seat(), doors=doors[1:], dice=[6])
    ann.goto(ann.url.replace(links[0], lay(apply(apply(state, KickDoor(0)), Pass(0)))[0]))
    move(ann, "Run")
    expect(ann.locator("#news").get_by_role("img", name="A die shows 6")).to_be_in_viewport()
    expect(ann.locator("#news .good")).to_contain_text("escapes from Ogre")
    ann.locator("#open-log").click()
    ann.locator("dialog").get_by_role("link", name="Ogre").first.click()
    expect(ann.locator("dialog .card")).to_contain_text("Big and cross.")


def test_the_lobby_speaks_russian(visit):
    page = visit("/", "ru")
    expect(page.get_by_label("Дикий Запад")).to_be_checked()
    page.get_by_label("Победный уровень").fill("1")
    press(page, "Раздать карты")
    expect(page.get_by_role("alert")).to_have_text("Победный уровень — целое число от 2 до 100.")
    page.get_by_label("Победный уровень").fill("10")
    for box in page.locator("#sets input").all():
        box.uncheck()
    press(page, "Раздать карты")
    expect(page.get_by_role("alert")).to_have_text("Выбери хотя бы один набор карт.")


def test_the_clock_waits_for_a_newcomer_and_its_moves_are_marked(visit, lay, client, actions):
    links = lay(scenario(Seat(), Seat(), Seat(), doors=[OGRE]), people=(0, 1, 2), timeout=0.01)
    bo = visit(links[1])
    expect(bo.locator("#prompt")).to_contain_text("Not here yet: Ann.")
    expect(bo.locator("#clock")).to_be_empty()
    assert actions() == ()
    with client.sit(links[0]):
        expect(bo.locator("#prompt")).to_have_text(re.compile("^Cy may get ready.*Not here yet"))
    bo.reload()
    expect(bo.locator("#log .automatic").first).to_contain_text("Ann ran out of time")
    expect(bo.locator("#log .automatic").nth(1)).to_contain_text("Ann kicks the door")


def test_a_double_click_lays_one_table_and_its_links_are_kept(visit, database):
    def games():
        with closing(Store(database, []).db) as db:
            return db.execute("SELECT count(*) FROM games").fetchone()[0]

    page, before = visit("/"), games()
    expect(page.get_by_label("Wild West")).to_be_checked()
    page.locator("#deal").evaluate("(button) => { button.click(); button.click(); }")
    first = page.get_by_label("Ann", exact=True).input_value()
    press(page, "Lay another table")
    press(page, "Deal the cards")
    expect(page.locator("#links details")).to_have_count(2)
    assert games() == before + 2
    page.evaluate("sessionStorage.clear()")  # as closing the tab does
    page.reload()
    page.locator("#links summary").last.click()
    expect(page.get_by_label("Ann", exact=True).last).to_have_value(first)


@pytest.mark.parametrize("sets", [["fantasy"], ["fantasy", "dungeons"]], ids="+".join)
def test_a_whole_game_ends_with_the_winner_in_view_and_a_rematch(visit, client, monkeypatch, sets):
    heuristic = bots.heuristic
    monkeypatch.setattr(lobby, "new_game", partial(new_game, seed=3))
    monkeypatch.setattr(bots, "heuristic", lambda seed: heuristic(0))
    seats = [{"name": "Ann"}, {"name": "Bo", "bot": True}, {"name": "Cy", "bot": True}]
    made = client.post("/tables", json={"seats": seats, "sets": sets, "winning_level": 3}).json()
    ann = visit(made["seats"][0]["link"], size=SMALL_PHONE)
    expect(ann.locator(".back")).to_have_count(len(sets) + 1)
    ann.evaluate(PLAY_ON)
    expect(ann.locator(".victory")).to_contain_text(re.compile("Victory: (Ann|Bo|Cy)"))
    expect_in_view(ann, ".victory h2", ".winner", "#actions button")
    finished = ann.url
    ann.keyboard.press("Escape")
    press(ann, "Play again")
    expect(ann).not_to_have_url(finished)
    expect(ann.locator(".level")).to_have_text(["Level1/3"] * 3)
    expect(ann.locator(".back")).to_have_count(len(sets) + 1)


def test_the_forms_keep_to_the_terms_and_say_what_a_deal_brings(visit, lay, actions):
    cup, gem = Item("cup", gold=500), Item("gem", gold=1400)
    ogre = Monster("ogre", level=10, treasures=2, rules=[Against(sex=Sex.FEMALE, bonus=3)])
    helper = Seat(level=4, in_play=[RING], sex="female")
    seats = Seat(in_play=[AXE, HAT], hand=[cup, gem]), Seat(), helper
    links = lay(scenario(*seats, doors=[ogre]), people=(0, 1, 2))
    ann, cy = visit(links[0]), visit(links[2])
    result = ann.locator("dialog output")
    press(ann, "Sell items")
    for name, wanted in {"Axe": False, "Hat": False, "Gem": False, "Cup": True}.items():
        ann.locator("dialog").get_by_label(name).set_checked(wanted)
    expect(result).to_contain_text("that is only 500")
    expect(ann.locator("dialog .primary")).to_be_disabled()
    ann.get_by_label("Cup").uncheck()
    ann.get_by_label("Gem").check()
    ann.get_by_label("Axe").check()
    expect(result).to_contain_text("That is 2000 gold, which buys 2 levels.")
    move(ann, "Sell items")
    ann.locator(".player").last.click()
    press(ann, "Offer a trade")
    ann.get_by_role("checkbox", name="Hat").check()
    ann.get_by_label("Ring").check()
    move(ann, "Offer a trade")
    move(cy, "Accept")
    move(ann, "Kick the door")
    press(ann, "Ask for help")
    share = ann.get_by_label("Treasures for the helper")
    expect(share.locator("option")).to_have_text(["0 of 2", "1 of 2", "2 of 2"])
    expect(ann.locator("dialog option").first).to_have_text("Cy: brings +2")  # her strength is 5
    expect(result).to_contain_text("With Cy, the fight would stand at 9 to 13.")
    share.select_option("2")
    ann.get_by_label("The helper picks first").check()
    ann.get_by_label("Cup").check()
    move(ann, "Ask for help")
    press(cy, "Menu")
    press(cy, "Leave the game")
    move(cy, "Leave the game")
    assert set(actions()) > {
        Sell(0, ["axe", "gem"]),
        OfferTrade(0, 2, ["hat"], ["ring"]),
        AskHelp(0, 2, treasures=2, items=["cup"], picks_first=True),
        Leave(2),
    }


def test_an_open_form_follows_the_fight_and_keeps_its_entries(visit, lay, client):
    baby = Enhancer("baby", bonus=-5, treasures=-1)
    state = scenario(Seat(in_play=[AXE]), Seat(hand=[baby]), doors=[OGRE])
    links = lay(apply(state, KickDoor(0)))
    ann = visit(links[0])
    press(ann, "Ask for help")
    ann.get_by_label("Axe").check()
    with client.sit(links[1]) as bo:
        serving.act(bo, {"type": "play", "card": "baby", "target": "ogre"}, 1)
    expect(ann.locator("[name=share] option").last).to_have_text("2 of 2")
    expect(ann.locator("dialog output")).to_contain_text(
        re.compile("Paid at once: Axe.* to 5", re.S)
    )


def test_sitting_out_is_seen_can_be_withdrawn_and_ends_with_the_lead(visit, lay, client):
    hand = [DART, PIN, OneShot("bomb", bonus=9), OneShot("mud", bonus=9), AXE]
    state = scenario(Seat(level=3, hand=hand), Seat(hand=[FLASK]), doors=[OGRE])
    links = lay(apply(state, KickDoor(0)))
    bo = visit(links[1])
    note, question = bo.locator(".sitting-out"), bo.locator("#actions .primary")

    def play(card, side="players"):
        revision = int(bo.locator("body").get_attribute("data-revision"))
        action = {"type": "play", "card": card, "target": side}
        assert serving.act(ann, action, revision)["type"] == "ack"
        expect(bo.locator("#log")).to_contain_text(card.title())

    with client.sit(links[0]) as ann:
        move(bo, "Pass until the lead changes")
        play("dart")
        expect(note).to_have_text("You pass until the lead changes.")
        expect(question).to_be_hidden()
        press(bo, "Ask me again")
        expect(note).to_be_hidden()
        play("pin")
        move(bo, "Pass until the lead changes")
        play("bomb")
        expect(note).to_be_hidden()
        expect(question).to_be_visible()
        play("mud", "monsters")  # the old lead is back, but the order is not
        expect(question).to_be_visible()


def test_a_page_whose_connection_hangs_connects_again_when_it_wakes(visit, lay, client):
    links = lay(scenario(Seat(hand=[DART]), Seat(), doors=[OGRE]))
    with Proxy(client.base_url.port) as proxy, client.sit(links[0]) as ann:
        bo = visit(f"http://127.0.0.1:{proxy.port}{links[1]}")
        expect(bo.locator(".player")).to_have_count(2)
        proxy.hang()
        assert serving.act(ann, {"type": "kick_door"}, 0)["type"] == "ack"
        assert bo.evaluate(WAKE)
        expect(bo.locator(".fight")).to_contain_text("Ogre")
        expect(bo.locator("#connection")).to_be_hidden()


@pytest.mark.skipif(not shutil.which("openssl"), reason="there is no openssl on PATH")
def test_a_table_is_played_behind_a_proxy_with_tls_and_a_path_prefix(visit, client, tmp_path):
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-keyout", tmp_path / "key", "-out", tmp_path / "certificate"]
    subprocess.run([*command.split(), *files], check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(tmp_path / "certificate", tmp_path / "key")
    with Proxy(client.base_url.port, "/games", tls) as proxy:
        page = visit(root := f"https://127.0.0.1:{proxy.port}/games/")
        expect(page.get_by_label("Wild West")).to_be_checked()
        press(page, "Deal the cards")
        link = page.get_by_label("Ann", exact=True).input_value()
        assert link.startswith(f"{root}t/")
        page.goto(link)
        move(page, "Ready")
        press(page, "Menu")
        expect(page.locator("dialog a")).to_have_attribute("href", re.compile(f"^{root}t/"))


def test_a_turn_is_played_with_the_keyboard(visit, lay):
    options = Options(winning_level=2)
    state = scenario(Seat(hand=[FLASK]), Seat(), doors=[Monster("rat")], options=options)
    ann = visit(lay(state)[0])
    kick = ann.get_by_role("button", name="Kick the door")
    expect(kick).to_be_enabled()
    kick.press("Enter")
    expect(ann.locator("#bar")).to_be_focused()
    ann.locator("#hand .card").press("Enter")
    ann.keyboard.press("Tab")
    expect(ann.locator(":focus")).to_have_text("Play Flask for the players")
    ann.keyboard.press("Enter")
    expect(ann.locator("#log")).to_contain_text("Ann plays Flask")


def test_markup_in_names_and_cards_stays_text(visit, lay):
    name, text = "<img src=x><u>Ann</u>", "<u>Ogre</u> &amp; son"
    ogre = Monster("ogre", level=10, name=text, flavor="<img src=y>")
    ann = visit(lay(scenario(Seat(name=name), Seat(), doors=[ogre]))[0])
    press(ann, "Kick the door")
    ann.locator(".fight .card").click()
    expect(ann.locator("#log")).to_contain_text(f"{name} kicks the door and must fight {text}.")
    expect(ann.locator("#players")).to_contain_text(name)
    expect(ann.locator("dialog")).to_contain_text("<img src=y>")
    assert ann.locator("img, u").count() == 0
    ann.goto(ann.url.partition("/t/")[0])
    ann.get_by_label("Name").first.fill(name)
    expect(ann.get_by_label("Wild West")).to_be_checked()
    press(ann, "Deal the cards")
    expect(ann.locator("#links")).to_contain_text(name)
    assert ann.locator("img, u").count() == 0


def test_a_sets_own_pile_and_stat_are_shown_and_two_people_answer_a_poll_at_once(visit, lay):
    links = lay(fair.busy_table())
    ann, bo = visit(links[0]), visit(links[1])
    for fact in ("Good luck 3", "Taller +2", "carried by Mule"):
        expect(ann.locator("#own")).to_contain_text(fact)
    for fact in ("Rust is attached to Swing", "Rides, face up:Wheel", "For the whole table:Swing"):
        expect(bo.locator("#stage")).to_contain_text(fact)
    press(ann, "Lunch")
    move(ann, "Play Lunch")
    expect(ann.locator("#actions button")).to_have_text(["soup", "jelly"])
    expect(bo.locator("#actions button")).to_have_text(["soup", "pie"])
    move(bo, "pie")
    expect(bo.locator("#prompt")).to_contain_text("Ann")
    for name in ("jelly", "Kick the door"):
        move(ann, name)
    press(ann, "Zap")
    move(ann, "Play Zap")
    expect(bo.locator("#log")).to_contain_text("Rat")
