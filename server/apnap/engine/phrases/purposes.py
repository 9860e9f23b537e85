"""Telling a player what a choice is for, from the instruction that it is part of."""

from __future__ import annotations

import re
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_you, sentence
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Aim, Effect, Selector
from apnap.engine.model.node import Node, changed, children, walk
from apnap.engine.model.wording import wording
from apnap.engine.phrases.selectors import YOU

LONGEST_ASIDE: Final = 160
"""Characters. What would take more to tell is better read on the card."""
_MOST_KEPT: Final = 8192
_KEPT: Final[dict[tuple[int, int], tuple[Node, Node, str]]] = {}  # the nodes keep their ids taken
_OWN_ZONE: Final = re.compile(r"\byour (hand|graveyard|library)\b")
_OWNERS: Final = re.compile(r"\b(its|their) owner's\b")


def choice_prompt(game: Game, ctx: Ctx, choice: Selector) -> str:
    """For the acting player, who is to choose the members of `choice`."""
    return _told(game, ctx, choice) or f"Choose {as_you(choice.text())}".replace(
        "~", game.name_of(ctx.source)
    )


def purpose(game: Game, ctx: Ctx, node: Effect | Aim) -> str:
    """What to add to a prompt, if anything: the instruction that comes after a bare choice, or
    the one that a target is for, where an ability has several."""
    return _told(game, ctx, node)


def _told(game: Game, ctx: Ctx, choice: Node) -> str:
    for ability in _abilities_at_work(game, ctx):
        if prompt := _prompt_within(ability, choice):
            return prompt.replace("~", game.name_of(ctx.source))
    return ""


def _abilities_at_work(game: Game, ctx: Ctx) -> list[Node]:
    obj = game.objects.get(ctx.stack_id) or game.objects.get(ctx.source)
    if obj is None:
        return []
    return [obj.ability] if obj.ability is not None else list(obj.chars.abilities)


def _prompt_within(ability: Node, choice: Node) -> str:
    """Empty if the choice is not there, or if one node serves there for different things."""
    key = (id(ability), id(choice))
    kept = _KEPT.get(key)
    if kept is None:
        if len(_KEPT) >= _MOST_KEPT:
            _KEPT.clear()
        prompts = {
            _wording(ability, choice, effects) for effects in _ways_down(ability, choice, [])
        }
        kept = _KEPT[key] = ability, choice, prompts.pop() if len(prompts) == 1 else ""
    return kept[2]


def _ways_down(node: Node, choice: Node, above: list[Effect]) -> list[list[Effect]]:
    """For each place where the choice stands, the instructions around it, innermost first."""
    if node is choice:
        return [above] if above else []
    around = [node] + above if isinstance(node, Effect) else above
    return [way for child in children(node) for way in _ways_down(child, choice, around)]


def _wording(ability: Node, choice: Node, effects: list[Effect]) -> str:
    if isinstance(choice, Effect):
        return _sequel([choice, *effects])
    if isinstance(choice, Aim):
        several = any(isinstance(n, Aim) and n.place() != choice.place() for n in walk(ability))
        alone = sum([isinstance(node, Aim) for node in walk(effects[0])]) == 1
        deed = wording(effects[0])
        told = several and alone and not effects[0].only_chooses() and len(deed) <= LONGEST_ASIDE
        return f", for “{deed}”" if told else ""
    assert isinstance(choice, Selector)
    return _worded(choice, effects)


def _sequel(effects: list[Effect]) -> str:
    sequel = as_you(_next_instruction(effects))
    return f". {sentence('then ' + sequel)}" if 0 < len(sequel) <= LONGEST_ASIDE else ""


def _worded(choice: Selector, effects: list[Effect]) -> str:
    effect, what = effects[0], as_you(choice.text())
    who = getattr(effect, "who", None)
    deed = as_you((changed(effect, who=YOU) if isinstance(who, Selector) else effect).text())
    if effect.only_chooses() or deed.startswith("choose "):
        return f"Choose {what}{_sequel(effects)}"
    if _OWN_ZONE.search(what):
        deed = _OWNERS.sub("your", deed)
    verb, found, rest = deed.partition(f" {what}")
    if found and " " not in verb and not rest.startswith((" and ", " or ")):
        return f"Choose {what} to {verb}{rest}"
    verb, _, rest = deed.partition(" ")
    if what.startswith(rest):  # "discard a card", of "a card in your hand"
        return f"Choose {what} to {verb}"
    if len(deed) > LONGEST_ASIDE:
        return f"Choose {what}"
    return deed[:1].upper() + deed[1:] if deed.endswith(what) else f"Choose {what}: {deed}"


def _next_instruction(effects: list[Effect]) -> str:
    for place in range(1, len(effects)):
        parts = getattr(effects[place], "parts", ())
        for index in range(len(parts) - 1):
            if parts[index] is effects[place - 1]:
                texts = [str(part.text()) for part in parts[index + 1 : index + 3]]
                return " and ".join(texts) if texts[0].startswith("reveal ") else texts[0]
    return ""
