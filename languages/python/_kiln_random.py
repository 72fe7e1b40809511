"""Gives each threaded call random numbers of its own, so that the order of threads changes no draw."""

from __future__ import annotations

import random
import threading
from collections.abc import Callable
from typing import Any

import _kiln


class Streams(threading.local):
    seed = 0
    game_thread = 0
    game = 0
    """Counts the games of this process, each of which numbers its calls from 1."""
    call: tuple[int, int] | None = None
    stream = random.Random()


streams = Streams()


def current() -> random.Random:
    if threading.get_ident() != Streams.game_thread and _kiln.is_running():
        if (call := (Streams.game, _kiln.invoke("given"))) != streams.call:
            streams.call = call
            streams.stream = random.Random(f"{Streams.seed} {call[1]}")
    return streams.stream


def seed(number: int) -> None:
    """From the thread that ticks the game."""
    Streams.seed = number
    Streams.game += 1
    Streams.game_thread = threading.get_ident()
    Streams.stream.seed(number)


def dispatcher(name: str) -> Callable[..., Any]:
    return lambda *values, **options: getattr(current(), name)(*values, **options)


for each in random.__all__:
    if each.islower():
        setattr(random, each, dispatcher(each))
