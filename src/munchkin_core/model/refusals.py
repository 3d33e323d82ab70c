"""Refusals that several rules share. Any other is written in the rule that gives it."""

from collections.abc import Sequence
from typing import Final

from munchkin_core.model.table import Table
from munchkin_core.model.words import Refusal, Text, quote, refuse, say

NOT_YOUR_TURN: Final = refuse("not_your_turn", "Wait for your own turn to do that.")
IN_FIGHT: Final = refuse("in_fight", "You cannot do that while you are in a fight.")
NO_FIGHT: Final = refuse("no_fight", "That can only be done in an open fight.")
NOT_IN_FIGHT: Final = refuse("not_in_fight", "That can only be done by a player in the fight.")
NOT_YET: Final = refuse("wrong_phase", "That has to wait until the game has begun.")


ALREADY_PASSED: Final = refuse("already_passed", "You have already passed; wait for the others.")
CANNOT_PAY: Final = refuse("cannot_pay", "You cannot pay for that now.")
NOT_YOURSELF: Final = refuse("bad_target", "Pick another player for that.")


def second_person(prompt: Text) -> Text:
    """Return a question as the player who is asked reads it: its ``to_you``, if it has one."""
    if not isinstance(prompt, Text):  # a set may give several sentences
        return prompt
    if prompt.template == "{seat} has a choice to make.":
        return say("Make your choice.")
    to_you = prompt.args.get("to_you")
    return to_you if isinstance(to_you, Text) else prompt


def unknown_card(card: object) -> Refusal:
    """Refuse a value that is not the id of a card in the game."""
    return refuse("unknown_card", "There is no card {value} in this game.", value=quote(card))


def not_held(card: str) -> Refusal:
    """Refuse a card that is not where the action needs it, without saying where it is."""
    return refuse("not_your_card", "You do not have {card} to use in that way.", card=card)


def repeated(cards: Sequence[str]) -> Refusal | None:
    """Refuse a list that names a card twice."""
    if len(set(cards)) == len(cards):
        return None
    twice = next(card for index, card in enumerate(cards) if card in cards[:index])
    return refuse("repeated_card", "Name {card} only once.", card=twice)


def absent(table: Table, seat: int) -> Refusal | None:
    """Refuse to aim at a player who is dead or has left."""
    if table.players[seat].alive:
        return None
    return refuse("bad_target", "{other} is not among the living; pick someone else.", other=seat)
