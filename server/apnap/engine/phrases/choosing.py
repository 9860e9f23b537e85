"""Noun phrases whose members a player chooses on resolution (608.2d)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, every, listed, plural, spelt
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.node import Play, alike
from apnap.engine.model.notes import Chosen
from apnap.engine.phrases.amounts import ONE, ZERO
from apnap.engine.phrases.purposes import choice_prompt
from apnap.engine.phrases.selectors import Steady, noun
from apnap.engine.phrases.set_limits import enough, pick


@dataclass(frozen=True)
class Some(Steady):
    """Members of a group, chosen on resolution by the acting player. No `most` means any number."""

    group: Selector
    least: Amount = ONE
    most: Amount | None = ONE
    at_random: bool = field(default=False, kw_only=True)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        raise TypeError(f'"{self.text()}" needs a choice')

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        return self.choose_besides(game, ctx, [])

    def choose_besides(self, game: Game, ctx: Ctx, taken: list[int]) -> Play[list[int]]:
        refs = [ref for ref in self.group.live(game, ctx) if ref not in taken]
        most = len(refs) if self.most is None else self.most.count(game, ctx)
        if self.at_random:
            return [refs[place] for place in game.permutation(len(refs))[:most]]
        prompt, least = choice_prompt(game, ctx, self), self.least.count(game, ctx)
        topic = ctx.words.get(Chosen.TOPIC, "")
        return (
            yield from pick(
                game, ctx, self.group, ctx.actor, prompt, refs, least, most, ctx.source, topic
            )
        )

    def available(self, game: Game, ctx: Ctx) -> bool:
        refs, least = self.group.live(game, ctx), self.least.count(game, ctx)
        return enough(game, ctx, self.group, refs, least)

    def text(self) -> str:
        chance = " at random" if self.at_random else ""
        if self.group.text().startswith("each "):
            return how_many(self.least, self.most, noun(self.group)) + chance
        if self.group.text().startswith("any number of ") and self.most is None:
            return f"those that they choose of {self.group.text()}"
        one = self.least == ONE and self.most == ONE
        count = "one" if one else how_many(self.least, self.most, "")
        return f"{count.strip().removesuffix(' of')} of {self.group.text()}{chance}"


def how_many(least: Amount, most: Amount | None, thing: str) -> str:
    """A range of a noun: "up to two creatures". No `most` is any number."""
    if most is None:
        count = "any number of" if least == ZERO else f"{spelt(least.text())} or more"
        return f"{count} {plural(thing)}"
    if alike(least, most):
        return counted(most.text(), thing)
    thing = thing if most == ONE else plural(thing)
    return f"{'up' if least == ZERO else spelt(least.text())} to {spelt(most.text())} {thing}"


@dataclass(frozen=True)
class AllBut(Selector):
    """The members of a group that the actor does not choose as any of `kept`."""

    group: Selector
    kept: tuple[Selector, ...]

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        raise TypeError(f'"{self.text()}" needs a choice')

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        kept, words = list[int](), ctx.words
        ctx.set_word(Chosen.TOPIC, "keep")
        for some in self.kept:
            kept.extend((yield from some.choose(game, ctx)))
        ctx.words = words
        return [ref for ref in self.group.live(game, ctx) if ref not in kept]

    def available(self, game: Game, ctx: Ctx) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        kept = listed([some.text() for some in self.kept])
        return f"{every(self.group.text())} except {kept} of their choice"
