"""The one list of laws. Each name states a law, which raises ``AssertionError`` when broken."""

from typing import Final, NamedTuple

from munchkin_core.testing.laws import basics, exploits, purity, rulings, secrecy
from munchkin_core.testing.laws.step import Law


class Often(NamedTuple):
    """How often a law is checked in a generated game. A replay checks them all, every time."""

    share: float = 1
    """The share of actions after which it is checked."""
    suspects: bool = False
    """Whether it is also checked whenever a suspect card does something new."""
    repeats: bool = False
    """Whether it is also checked whenever a card in focus is used in a new way."""


_ALWAYS: Final = Often()

LAWS: Final[dict[Law, Often]] = {
    purity.own_values_can_be_saved: Often(0, suspects=True),
    basics.cards_and_limits_hold: _ALWAYS,
    purity.own_code_leaves_the_fields_alone: _ALWAYS,
    purity.nothing_is_kept_outside: Often(0.2, suspects=True),
    basics.a_win_is_earned: _ALWAYS,
    basics.someone_can_move: _ALWAYS,
    basics.no_cards_loop: _ALWAYS,
    basics.since_never_goes_back: _ALWAYS,
    basics.what_is_legal_is_listed: Often(0.5),
    exploits.no_trigger_feeds_itself: _ALWAYS,
    secrecy.face_down_cards_are_not_named: _ALWAYS,
    rulings.everyone_gets_a_say: _ALWAYS,
    rulings.only_the_stronger_players_kill: _ALWAYS,
    rulings.a_five_escapes: _ALWAYS,
    rulings.a_deal_names_each_card_once: _ALWAYS,
    rulings.a_level_costs_1000_gold: _ALWAYS,
    rulings.a_helper_gets_their_share: _ALWAYS,
    rulings.charity_goes_to_the_lowest: _ALWAYS,
    rulings.turns_go_round: _ALWAYS,
    purity.the_same_action_gives_the_same_game: Often(0.01, suspects=True),
    basics.own_questions_can_be_answered: Often(0, suspects=True),
    basics.everything_can_be_told: Often(0.03, suspects=True),
    basics.own_events_can_be_told: _ALWAYS,
    basics.own_code_refuses_what_it_does_not_list: Often(0, suspects=True),
    secrecy.own_code_shows_no_hidden_card: Often(0, suspects=True),
    secrecy.a_look_cannot_be_taken_back: _ALWAYS,
    secrecy.views_keep_secrets: Often(0.01, suspects=True),
    secrecy.what_follows_keeps_secrets: Often(0.02, suspects=True),
    exploits.no_repeat_gains_without_bound: Often(0.05, repeats=True),
    exploits.extra_turns_end: _ALWAYS,
    basics.moves_tell_where_cards_went: Often(0.05),
    basics.every_listed_action_applies: Often(0.03),
    basics.anyone_can_leave: Often(0.03),
    basics.the_cache_changes_nothing: Often(0.02),
    basics.defaults_move_the_game_on: Often(0.02),
    secrecy.a_sample_fits_its_view: Often(0.01),
    secrecy.screens_keep_secrets: Often(0.002),
    purity.a_save_loads_as_it_was: Often(0.002),
    purity.copies_are_alike: Often(0.002),
    purity.a_replay_agrees: Often(0.0005),
}
"""The laws, in the order in which they are checked: those with the clearest errors first."""
