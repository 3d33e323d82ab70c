"""The server's own few sentences, in English and Russian. The engine has those of the game."""

from typing import Literal

Lang = Literal["en", "ru"]

WORDS = {
    "name": (
        "Give each player a name of 1 to 30 characters, with no control characters.",
        "Дай каждому игроку имя длиной от 1 до 30 знаков, без управляющих символов.",
    ),
    "winning_level": (
        "The winning level is a whole number from 2 to 100.",
        "Победный уровень — целое число от 2 до 100.",
    ),
    "timeout": (
        "The time to answer is from 0 to 604800 seconds, which is a week.",
        "Время на ответ — от 0 до 604800 секунд, то есть до недели.",
    ),
    "bad_request": (
        "The server did not understand the request. Reload the page.",
        "Сервер не понял запрос. Обнови страницу.",
    ),
    "unknown_set": ("The sets on offer are: {}.", "На сервере есть только эти наборы: {}."),
    "bad_sets": (
        "No game can be dealt from these sets. Choose others, or add one.",
        "С этими наборами игру не начать. Выбери другие или добавь ещё один.",
    ),
    "too_many_tables": (
        "You have laid many tables in a short time. Try again in a minute.",
        "Слишком много столов за короткое время. Попробуй через минуту.",
    ),
    "not_stored": (
        "The server could not store the table. Try again.",
        "Сервер не смог сохранить стол. Попробуй ещё раз.",
    ),
    "timed_out": (
        "{} ran out of time, so the move was made automatically.",
        "{}: время вышло, ход сделан автоматически.",
    ),
}


def word(key: str, lang: Lang, *values: object) -> str:
    """Return a sentence in a language, with its values filled in."""
    english, russian = WORDS[key]
    return (russian if lang == "ru" else english).format(*values)
