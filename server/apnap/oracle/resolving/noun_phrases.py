"""Resolving the noun phrases of an ability, and noting each for the pronouns after it."""

from __future__ import annotations

from typing import Any

from apnap.engine.mechanics.instructions.choices import ChosenPlayer
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.model.kinds import Selector
from apnap.engine.model.node import changed, map_children
from apnap.engine.model.terms import HAND, NOWHERE
from apnap.engine.phrases.filters import Other
from apnap.engine.phrases.piles import Pile
from apnap.engine.phrases.players import OtherPlayers
from apnap.engine.phrases.references import Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    Actor,
    Attached,
    ControllerOf,
    DefendingPlayer,
    OwnerOf,
    This,
    Those,
    Union,
    Within,
)
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.antecedents import Antecedents, Setting
from apnap.oracle.resolving.mentions import Mention, describe, is_players, without_other
from apnap.oracle.resolving.pronouns import It, ThatPlayer, ThisWay
from apnap.oracle.trees import contains, rewrite


class NounPhrases(Antecedents):
    def __init__(self, setting: Setting, words: list[str]) -> None:
        super().__init__(setting, words)
        self.names: list[str] = []  # under which things are remembered
        self.spare: list[str] = []  # those that the other branch gave
        self.actor: Selector = YOU
        self.has_pile = False

    def visit(self, node: Any) -> Any:
        raise NotImplementedError

    def _name(self, stem: str) -> str:
        for name in self.spare:
            if name.rpartition(" ")[0] == stem:
                self.spare = [other for other in self.spare if other != name]
                return name
        self.names.append(f"{stem} {len(self.names) + 1}")
        return self.names[-1]

    def _mention_again(self, selector: Selector) -> None:
        self.mentions += [mention for mention in self.mentions if mention.selector == selector][-1:]

    def _argument(self, selector: Selector) -> Selector:
        """A selector that an instruction acts on, and that later text can therefore mention."""
        self.direct = selector
        whose = selector.what if isinstance(selector, (ControllerOf, OwnerOf)) else None
        anew = isinstance(whose, It) and whose not in self.meant
        result = self._selector(selector)
        if result in (YOU, ACTOR) or isinstance(result, Pile):
            return result
        if isinstance(result, (ControllerOf, OwnerOf)) and isinstance(
            result.what, (Attached, Target)
        ):
            what = result.what
            self.mentions.append(
                describe(what, Targeted(what.slot) if isinstance(what, Target) else what)
            )
        elif anew and isinstance(result, (ControllerOf, OwnerOf)):
            self._mention_again(result.what)  # "that creature's controller sacrifices it"
        if isinstance(selector, (It, ThatPlayer)):
            known = [m for m in self._candidates(selector.at) if m.selector == result]
            mention = known[-1] if known else describe(result, result)
        elif isinstance(selector, Target):
            phrase = result if isinstance(result, Target) else selector
            mention = describe(phrase, Targeted(self.slots[selector.slot]))
        elif isinstance(selector, ThisWay) and isinstance(result, Recall):
            zones = HAND if selector.verb == "drawn" else NOWHERE
            mention = Mention(result, thing=True, plural=None, zones=zones)
        elif isinstance(result, (This, Within, Recall, ControllerOf, OwnerOf)) or is_players(
            result
        ):
            mention = describe(result, result.what if isinstance(result, Within) else result)
        else:
            name = self._name("those")
            plural = None if isinstance(result, Those) else False
            mention, result = describe(result, Recall(name), plural), Remember(name, result)
        self.mentions.append(mention)
        self.clause.append(mention)
        return result

    def _selector(self, selector: Selector) -> Selector:
        if isinstance(selector, Target):
            return self._target(selector)
        if isinstance(selector, It):
            return self._once(selector, False)
        if isinstance(selector, ThatPlayer):
            return self._that_player(selector)
        if selector == OtherPlayers(YOU):
            players = [m for m in self.mentions if m.player and not (m.each or m.thing)]
            return OtherPlayers(self._use(players[-1])) if players else OPPONENTS
        if isinstance(selector, Pile) and not self.has_pile:
            raise Refusal('"the rest" has nothing to refer to')
        if isinstance(selector, ThisWay):
            if selector.linked and all(verb != "exiled" for verb, _ in self.outcomes):
                return ExiledWith()  # 607.2a
            return Recall(self._outcome(selector.verb))
        if isinstance(selector, (ControllerOf, OwnerOf)) and isinstance(selector.what, It):
            return changed(selector, what=self._once(selector.what, True))
        if isinstance(selector, Union) and _names_its_players(selector.parts[0]):
            everyone = selector.parts[0]  # "each opponent and each creature they control"
            selector = rewrite(selector, ThatPlayer, lambda _: everyone)
        if isinstance(selector, Union) and isinstance(selector.parts[0], (Attached, This)):
            first = selector.parts[0]  # "enchanted creature and creatures that ... with it"
            selector = rewrite(
                selector, It, lambda it: it if it.plural or (it.noun and first == THIS) else first
            )
        return map_children(selector, self.visit)

    def _target(self, target: Target) -> Selector:
        slot = self.slots[target.slot]
        if target.slot in self.read:
            lone_player = is_players(target.group) and len(self.slots) < 2
            return Targeted(slot, "that player" * lone_player)
        self.read.add(target.slot)
        earlier = [t for t in self.targets if t.slot < target.slot]
        earlier = [t for t in earlier if is_players(t.group) == is_players(target.group)]
        if target.distinct and not earlier:
            raise Refusal('"another target" has no earlier target')
        if earlier and contains(target.group, Other):
            target = changed(target, group=without_other(target.group), distinct=True)
        self.reading.append(target.slot)
        result = changed(map_children(target, self.visit), slot=slot)
        self.reading.pop()
        if self.actor != YOU and contains(result.group, Actor):  # nobody acts yet at 601.2c
            actor = Targeted(self.actor.slot) if isinstance(self.actor, Target) else self.actor
            if actor.is_group():
                raise Refusal("a target depends on who carries out the instruction")
            result = rewrite(result, Actor, lambda _: actor)
        return result


def _names_its_players(selector: Selector) -> bool:
    return selector in (OPPONENTS, EVERYONE, ChosenPlayer(), DefendingPlayer())
