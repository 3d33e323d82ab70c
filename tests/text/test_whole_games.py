"""All that is met in seeded games has words, and its Russian has no English in it."""

import re
from random import Random

import pytest

from munchkin_core import Options, Refusal, actions, apply, check, describe, events, new_game, view
from munchkin_core.model.state import Line
from munchkin_core.model.terms import Deck, Sex, Step, Zone
from munchkin_core.testing.moves import near_legal, random_action
from munchkin_core.views.seat_view import Prompt
from tests.example_plugins import locations

SETS = ("wild_west", "super_munchkin", "fantasy", locations)
NAMES = ("Аня", "Боря", "Вера", "Гоша")
OPTIONS = Options(sexes=("female", "male") * 2)
GAMES, DECISIONS = 6, 600
IDENTIFIERS = ("value", "detail", "names")
"""The placeholders of refusals that show a programmer their bad input, or the ids to use."""

DUDE, SKUNK = "wild_west/dude", "wild_west/quick_draw_skunk"
RARE = [
    (events.Died(0), "Аня has died.", "Аня погибает."),
    (events.Revived(0), "Аня is back from the dead.", "Аня возвращается с того света."),
    (events.HelperReleased(1), "Боря is no longer helping.", "Боря больше не помогает."),
    (events.SexChanged(1, Sex.FEMALE), "Боря is now female.", "Боря теперь женщина."),
    (events.DieTurned(0, 6), "Аня turns the die to 6.", "Аня поворачивает кубик: теперь на нём 6."),
    (
        events.Prevented(0, "wild_west/dude"),
        "Аня is saved by Dude.",
        "Аня спасается благодаря карте «Пижон».",
    ),
    (events.Won(0, 10), "Аня wins at level 10!", "Аня побеждает на 10-м уровне!"),
    (
        events.Reshuffled(0, Deck.DOORS),
        "The discarded Doors are shuffled into a new deck.",
        "Сброс дверей перетасован в новую колоду.",
    ),
    (
        events.Moved(0, Zone.OUT, 1, (DUDE,)),
        "Аня removes Dude from the game.",
        "Аня убирает из игры: Пижон.",
    ),
    (
        events.Attached(0, DUDE, SKUNK),
        "Аня puts Dude on Quick-Draw Skunk.",
        "Аня прикрепляет карту «Пижон» к карте «Скунс-дуэлянт».",
    ),
    (
        events.Cancelled(0, Step.KICK, DUDE),
        "Dude cancels this: Аня would kick the door.",
        "Карта «Пижон» отменяет шаг, на котором Аня собирается вышибить дверь.",
    ),
    (
        events.HelpRefused(0, 1),
        "Аня refuses to help Боря.",
        "Аня отказывается, и Боря остаётся без помощи.",
    ),
    (
        events.FighterChanged(0, 1),
        "Аня takes over the fight from Боря.",
        "Аня перехватывает бой, а Боря выходит из него.",
    ),
    (
        events.Slain(0, SKUNK),
        "Quick-Draw Skunk is killed outright.",
        "Монстр «Скунс-дуэлянт» убит на месте.",
    ),
    (events.Granted(0, "this", -2), "Аня gets -2 in this fight.", "Аня получает -2 в этом бою."),
    (events.OrderChanged(0, False), "Аня will take the next turn.", "Следующий ход сделает Аня."),
    (
        events.StatChanged(0, "fame", 1, 3),
        "Аня now has Fame 3.",
        "Аня: Fame теперь 3.",
    ),
    (
        events.LoopStopped(0, (DUDE,)),
        "Dude would trigger without end, so no card takes effect.",
        "Эти карты срабатывали бы без конца: Пижон. Поэтому не срабатывает ни одна карта.",
    ),
]
"""Events that a few short games may not meet, or that no shipped card causes."""


def moments(seed):
    """Yield each view of a game, a refusal met there if any, and the action taken."""
    state, luck = new_game(NAMES, sets=SETS, seed=seed, options=OPTIONS), Random(seed)
    for step in range(DECISIONS):
        if state.is_over:
            break
        action = actions.Leave(3) if step == DECISIONS - 50 else random_action(state, luck)
        yield view(state, action.seat), check(state, near_legal(state, luck)), action
        state = apply(state, action)
    yield view(state, None), None, None


@pytest.fixture(scope="module")
def games():
    return [list(moments(seed)) for seed in range(GAMES)]


@pytest.fixture(scope="module")
def met(games):
    """Each thing met, with its English and its Russian."""
    found = []
    for game in games:
        for seen, refusal, action in game:
            lines = (
                seen.standing.player_lines + seen.standing.monster_lines if seen.standing else ()
            )
            things = (seen.prompt, refusal, action, *seen.legal_actions[:3], *seen.events, *lines)
            found += [(t, describe(seen, t), describe(seen, t, "ru")) for t in things if t]
    return found


def faults(thing, english, russian):
    if isinstance(thing, Refusal):
        for name in IDENTIFIERS:
            if shown := thing.text.args.get(name):
                english, russian = english.replace(shown, "0"), russian.replace(shown, "0")
    russian = re.sub(r"\bX\b", "0", russian)  # an amount is X in both languages
    if not re.search("[A-Za-z]", english) or re.search("[{}]|None|  | [.,]", english):
        yield english
    if not re.search("[а-яё]", russian) or re.search("[A-Za-z{}]|«»|  | [.,]", russian):
        yield russian


def test_every_card_has_both_languages(games):
    seen = games[0][0][0]
    told = [(c, describe(seen, c), describe(seen, c, "ru")) for c in seen.rulebook.cards]
    assert [fault for words in told for fault in faults(*words)] == []
    assert not [english for _, english, _ in told if re.search("[а-яё]", english)]


@pytest.mark.parametrize("family", [actions.Action, events.Event, Prompt, Refusal, Line])
def test_all_that_is_met_has_both_languages(met, family):
    told = [words for words in met if isinstance(words[0], family)]
    assert told
    assert {fault for words in told for fault in faults(*words)} == set()


def kinds(module):
    return {kind for name in module.__all__ if not (kind := getattr(module, name)).abstract}


def test_the_games_meet_every_action_and_event_and_many_questions(met):
    things = [thing for thing, _, _ in met] + [event for event, _, _ in RARE]
    assert (kinds(actions) | kinds(events)) - set(map(type, things)) == set()
    assert len({thing.kind for thing in things if isinstance(thing, Prompt)}) >= 15
    assert len({thing.code for thing in things if isinstance(thing, Refusal)}) >= 30


@pytest.mark.parametrize(("event", "english", "russian"), RARE)
def test_a_rare_event(games, event, english, russian):
    seen = games[0][0][0]
    assert (describe(seen, event), describe(seen, event, "ru")) == (english, russian)


def test_an_old_event_reads_the_same_with_the_last_view(games):
    for game in games:
        last = {seen.seat: seen for seen, _, _ in game}
        for seen, _, _ in game:
            for event in seen.events:
                assert describe(last[seen.seat], event, "ru") == describe(seen, event, "ru")
