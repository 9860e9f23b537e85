"""The stock bots, and finding a bot by name."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Final

from apnap_sdk.bot import Bot, BotError

STOCK: Final = {
    "random": "apnap_sdk.bots.chance:RandomBot",
    "fuzz": "apnap_sdk.bots.chance:FuzzBot",
    "heuristic": "apnap_sdk.bots.heuristic:HeuristicBot",
}


def bot_class(name: str, stock: Mapping[str, str] = STOCK) -> type[Bot]:
    """A stock bot's name, or MODULE:CLASS. The module may be in the current folder."""
    module, colon, attribute = stock.get(name, name).rpartition(":")
    if not (module and colon):
        raise BotError(f"there is no bot {name!r}: give {', '.join(stock)} or MODULE:CLASS")
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = Path(module).resolve().parent, Path(module).stem
    if name not in stock and str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        found = getattr(import_module(module), attribute)
    except Exception as error:
        raise BotError(f"cannot load the bot {name}: {type(error).__name__}: {error}") from error
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise BotError(f"{name} is not a subclass of apnap_sdk.Bot")
    return found


def make_bot(bot: str | type[Bot], seed: int | str | None = None) -> Bot:
    """A new bot for one game, whose `rng` starts from `seed`."""
    kind = bot_class(bot) if isinstance(bot, str) else bot
    try:
        made = kind()
    except Exception as error:
        raise BotError(f"{kind.__name__}() raised {type(error).__name__}: {error}") from error
    made.rng = Random(seed)
    return made
