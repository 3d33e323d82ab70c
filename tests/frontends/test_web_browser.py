"""The web example in Chromium, against the server as its command starts it."""

import os
import shutil
import socket
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from examples.web_table.app import create_app
from examples.web_table.store import Store
from munchkin_core.actions import AskHelp, KickDoor, Leave, OfferTrade, Pass, Play, Sell
from munchkin_core.cards import Item, Monster, OneShot
from munchkin_core.records import Record
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import EXAMPLES, locations
from tests.frontends import fair
from tests.frontends.serving import serving

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE = 60_000  # milliseconds, for a busy machine
OGRE = Monster("ogre", level=10, treasures=3)
AXE, HAT, RING = (Item(name, bonus=1, gold=600) for name in ("axe", "hat", "ring"))


class Server:
    """The example's process, with the locations plugin installed for it alone."""

    def __init__(self, folder):
        self.database = folder / "tables.sqlite"
        info = folder / "example-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: munchkin-locations\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[munchkin.sets]\nlocations = munchkin_locations\n")
        paths = os.pathsep.join([str(folder), str(EXAMPLES / "locations"), *sys.path])
        self.env = os.environ | {"PYTHONPATH": paths}
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.store = Store(self.database, [locations])

    def start(self):
        flags = ["--port", str(self.port), "--db", self.database, "--pause", "0"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "examples.web_table", *flags],
            cwd=EXAMPLES.parent,
            env=self.env,
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self.url in self.process.stdout.readline()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def lay(self, state, people):
        tokens = self.store.create(Record(state), people, 0)
        self.game = self.store.find(tokens[None]).game
        return {seat: f"/t/{token}" for seat, token in tokens.items()}

    def actions(self):
        return self.store.load(self.game)[0].actions


@pytest.fixture(scope="module")
def browser():
    if (path := shutil.which("chromium")) is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("web"))
    server.start()
    yield server
    server.kill()
    server.store.db.close()


@pytest.fixture
def visit(browser, server):
    errors = []

    def visit(link, locale="en-US", width=900):
        size = {"width": width, "height": 600}
        page = browser.new_context(base_url=server.url, locale=locale, viewport=size).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(link)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert not errors


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def submit(page):
    page.locator("dialog .primary").click()
    expect(page.locator("dialog")).to_be_hidden()


# Presses the first move on the bar, or else the first move of a card in the hand.
PLAY_ON = """() => setInterval(() => {
    if (!document.body.classList.contains("asked")) return;
    const find = (selector) => document.querySelector(selector);
    (find("dialog[open] [data-action]") ?? find("#actions [data-action]") ?? find("#hand .glow"))
        ?.click();
}, 20)"""


def test_two_browsers_and_a_bot_finish_a_game(visit):
    lobby = visit("/")
    lobby.get_by_label("bot").nth(1).uncheck()
    lobby.get_by_label("Winning level").fill("3")
    lobby.get_by_label("Seconds to answer").fill("0")
    expect(lobby.get_by_label("wild west")).to_be_checked()
    press(lobby, "Deal the cards")
    links = [lobby.get_by_label(name, exact=True).input_value() for name in ("Ann", "Bo")]
    ann, bo = visit(links[0]), visit(links[1], "ru-RU", width=360)
    for page in (ann, bo):
        expect(page.locator("#hand .card")).to_have_count(8)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for page in (ann, bo):
        page.evaluate(PLAY_ON)
    expect(ann.locator(".victory")).to_contain_text("Victory")
    winners = ann.locator(".victory").inner_text().removeprefix("Victory")
    expect(bo.locator(".victory")).to_have_text(f"Победа{winners}")


def test_a_server_killed_in_mid_fight_has_lost_no_acknowledged_action(server, visit):
    hands = [OneShot("dart", bonus=1)], [OneShot("flask", bonus=3), OneShot("brick", bonus=1)]
    state = scenario(Seat(level=9, hand=hands[0]), Seat(hand=hands[1]), doors=[OGRE])
    links = server.lay(state, people=(0, 1))
    ann, bo = visit(links[0]), visit(links[1])
    press(ann, "Kick the door")
    press(bo, "Flask")
    press(bo, "Play Flask for the players")
    expect(bo.locator("dialog")).to_be_hidden()  # which it is on the acknowledgement
    server.kill()
    expect(ann.get_by_text("No connection")).to_be_visible()
    server.start()
    assert server.actions() == (KickDoor(0), Play(1, "flask", "players"))
    for page in (ann, bo):
        expect(page.get_by_text("No connection")).to_be_hidden()
        expect(page.locator(".heroes > b")).to_have_text("12")
    press(bo, "Pass for the rest of this fight")
    expect(bo.locator("#prompt")).to_contain_text("Waiting for: Ann.")
    press(ann, "Dart")
    press(ann, "Play Dart for the players")
    expect(ann.locator("body")).to_have_attribute("data-revision", "5")
    assert server.actions()[-1] == Pass(1)
    press(ann, "Win the fight")
    expect(bo.locator(".victory")).to_have_text("Victory: Ann!")


def test_any_sale_trade_and_offer_for_help_can_be_made(server, visit):
    cup, gem = Item("cup", gold=500), Item("gem", gold=500)
    seats = Seat(in_play=[AXE, HAT], hand=[cup, gem]), Seat(), Seat(in_play=[RING])
    links = server.lay(scenario(*seats, doors=[OGRE]), people=(0, 1, 2))
    ann, cy = visit(links[0]), visit(links[2])
    press(ann, "Sell items")
    ann.get_by_label("Gem").uncheck()
    ann.locator("dialog .primary").click()
    expect(ann.locator("#dialog-problem")).to_contain_text("that is only 500")
    ann.get_by_label("Axe").check()
    submit(ann)
    press(ann, "Menu")
    press(ann, "Offer a trade")
    ann.get_by_label("Player").select_option("2")
    ann.get_by_label("Hat").check()
    ann.get_by_label("Ring").check()
    submit(ann)
    press(cy, "Accept")
    press(ann, "Kick the door")
    press(ann, "Ask for help")
    ann.get_by_label("Player").select_option("2")
    ann.get_by_label("Treasures for the helper").fill("2")
    ann.get_by_label("The helper picks first").check()
    ann.get_by_label("Gem").check()
    submit(ann)
    press(cy, "Menu")
    press(cy, "Leave the game")
    submit(cy)
    assert set(server.actions()) > {
        Sell(0, ["axe", "cup"]),
        OfferTrade(0, 2, ["hat"], ["ring"]),
        AskHelp(0, 2, treasures=2, items=["gem"], picks_first=True),
        Leave(2),
    }


def test_the_news_and_the_playable_cards_are_in_sight_on_a_small_screen(server, visit):
    hand = [Item(f"thing_{n}") for n in range(8)]
    state = scenario(Seat(level=5, hand=hand), Seat(), doors=[Monster("rat", treasures=0)])
    ann = visit(server.lay(state, people=(0,))[0], width=360)
    for move in ("Kick the door", "Win the fight"):
        press(ann, move)
    expect(ann.locator("#actions")).to_contain_text("Your hand is too big")
    expect(ann.locator("#actions").get_by_text("Thing 0")).to_be_in_viewport(ratio=1)
    for width in (360, 1000):
        ann.set_viewport_size({"width": width, "height": 600})
        expect(ann.locator("#log li").last).to_be_in_viewport(ratio=0.9)
        news, bar = (ann.locator(part).last.bounding_box() for part in ("#log li", "footer"))
        assert news["y"] + news["height"] <= bar["y"]


def test_markup_in_names_and_cards_stays_text(server, visit):
    name, text = "<img src=x><u>Ann</u>", "<u>Ogre</u> &amp; son"
    ogre = Monster("ogre", level=10, name=text, flavor="<img src=y>")
    ann = visit(server.lay(scenario(Seat(name=name), Seat(), doors=[ogre]), people=(0,))[0])
    press(ann, "Kick the door")
    ann.locator(".fight .card").click()
    expect(ann.locator("#log")).to_contain_text(f"{name} kicks the door and must fight {text}.")
    expect(ann.locator("#players")).to_contain_text(name)
    expect(ann.locator("dialog")).to_contain_text("<img src=y>")
    assert ann.locator("img, u").count() == 0
    ann.goto("/")
    ann.get_by_label("Name").first.fill(name)
    expect(ann.get_by_label("wild west")).to_be_checked()
    press(ann, "Deal the cards")
    expect(ann.locator("#links")).to_contain_text(name)
    assert ann.locator("img, u").count() == 0


def test_a_plugins_new_mechanic_is_played(server, visit):
    state = scenario(Seat(), Seat(), sets=[locations], doors=["locations/tar_pits"])
    links = server.lay(state, people=(0, 1))
    ann, bo = visit(links[0]), visit(links[1])
    for move in ("Kick the door", "Loot the room", "End the turn"):
        press(ann, move)
    expect(bo.locator("#stage")).to_contain_text("Location: its rules hold for everyone")
    press(bo, "Travel on")
    expect(ann.locator("#log")).to_contain_text("Bo travels on, and Tar Pits is left behind.")


def test_a_sets_own_pile_and_stat_are_shown_and_two_people_answer_a_poll_at_once(visit, tmp_path):
    store = Store(database := tmp_path / "fair.sqlite", [fair])
    tokens = store.create(Record(fair.busy_table()), (0, 1), 0)
    store.db.close()
    with serving(create_app(database, {"fair": fair}, pause=0)) as client:
        ann, bo = (visit(str(client.base_url.join(f"/t/{tokens[seat]}"))) for seat in (0, 1))
        for fact in ("Good luck 3", "Taller +2", "carried by Mule", "Cards 1"):
            expect(ann.locator("#players")).to_contain_text(fact)
        for fact in ("Attached to Swing", "Ann: Miss your next turn.", "Rides, face up:Wheel"):
            expect(bo.locator("#stage")).to_contain_text(fact)
        press(ann, "Lunch")
        press(ann, "Play Lunch")
        expect(ann.locator("#actions button")).to_have_text(["soup", "jelly"])
        expect(bo.locator("#actions button")).to_have_text(["soup", "pie"])
        press(bo, "pie")
        expect(bo.locator("#prompt")).to_contain_text("Waiting for: Ann.")
        for move in ("jelly", "Kick the door", "Zap", "Play Zap"):
            press(ann, move)
        expect(bo.locator(".fight")).to_contain_text("Killed outright:Rat")
        for page in (ann, bo):
            page.close()
