"""Continuous effects that a resolving spell or ability makes (611.2)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.continuous.abilities import Grant, GrantChosen
from apnap.engine.mechanics.continuous.control import SetController, can_change_control
from apnap.engine.mechanics.instructions.choices import calls_for_choice, make_choices
from apnap.engine.model import ask
from apnap.engine.model.abilities import Keyword, describe_mods
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does, listed, possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import RULES_LAYER, Ability, Duration, Effect, Mod, Rule, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Node, Play, changed, walk
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.durations import TurnAfter, UntilNext
from apnap.engine.phrases.references import RECIPIENT, Remember
from apnap.engine.phrases.selectors import ACTOR, Fixed
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.rule_changes import Ruling
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class DuringNextTurn(Effect):
    """Rules that hold only during the next turn of `whose`."""

    whose: Selector
    affects: Selector
    rules: tuple[Ruling, ...]

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for seat in (yield from self.whose.choose(game, ctx)):
            turn, lasts = TurnAfter(seat, game.turn.number), UntilNext(Fixed((seat,)), through=True)
            rules = tuple([changed(rule, condition=turn) for rule in self.rules])
            if self.affects.is_group():
                game.add_effect(ctx, rules, lasts, group=self.affects)
            else:
                refs = yield from self.affects.choose(game, ctx)
                game.add_effect(ctx, rules, lasts, tuple(refs))

    def roles(self) -> Roles:
        return Roles(patient=self.whose)

    def gist_verb(self) -> GistVerb:
        return GistVerb.DURING_NEXT_TURN

    def text(self) -> str:
        rules = describe_mods(self.affects, self.rules)
        return f"during {possessive(self.whose.text())} next turn, {rules}"


class Undecided(Mod):
    """A mod that calls for a choice as its effect begins. Only `Apply` can hold one."""

    def layer(self) -> int:
        return RULES_LAYER

    def decide(self, game: Game, ctx: Ctx) -> Play[tuple[Mod, ...]]:
        raise NotImplementedError


@dataclass(frozen=True)
class Apply(Effect):
    """A continuous effect made by a resolving spell or ability (611.2)."""

    affects: Selector
    mods: tuple[Mod, ...]
    duration: Duration | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs = yield from self.affects.choose(game, ctx)
        group = self.affects.what if isinstance(self.affects, Remember) else self.affects
        if not refs and not group.is_group():
            return
        yield from make_choices(game, ctx, [node for mod in self.mods for node in _parts(mod)])
        mods: list[Mod] = []
        for mod in self.mods:
            mods.extend((yield from mod.decide(game, ctx)) if isinstance(mod, Undecided) else [mod])
        if group.is_group():  # 611.2c: changes to the rules reach later arrivals too
            rules = _locked(game, ctx, [mod for mod in mods if _changes_rules(mod)])
            mods = [mod for mod in mods if not _changes_rules(mod)]
            if rules:
                game.add_effect(ctx, rules, self.duration, group=group)
        if RuleKey.CANT_CHANGE_CONTROL in game.index.rules:
            kept = [ref for ref in refs if not can_change_control(game, ref)]
            rest = [mod for mod in mods if not isinstance(mod, SetController)]
            if kept and len(rest) < len(mods):
                refs = [ref for ref in refs if ref not in kept]
                if rest:
                    yield from Apply(Fixed(tuple(kept)), tuple(rest), self.duration).run(game, ctx)
        each = any(RECIPIENT in walk(mod, Ability) for mod in mods)
        for batch in [[ref] for ref in refs] if each else [refs]:
            if each:
                ctx.remember(Memory.RECIPIENT, batch)
            if batch and mods:
                game.add_effect(ctx, _locked(game, ctx, mods), self.duration, tuple(batch))
        refresh(game)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.affects.is_group() or self.affects.available(game, ctx)

    def roles(self) -> Roles:
        decided = not any(isinstance(mod, Undecided) for mod in self.mods)
        return Roles(patient=self.affects, needs_permanent=True, each_in_turn=decided)

    def text(self) -> str:
        lasts = f" {self.duration.text()}" if self.duration is not None else ""
        first = self.mods[0]
        if isinstance(first, SetController) and len(self.mods) == 1:
            verb = f"gain control of {self.affects.text()}{lasts}"
            return verb if first.who == ACTOR else does(first.who.text(), verb)
        text = describe_mods(self.affects, self.mods)
        if lasts and first.text()[:1].isupper():
            return f"{lasts.strip()}, {text}"
        for mod in self.mods:
            if isinstance(mod, Grant):
                text = text.replace(mod.text(), "gains" + mod.text().removeprefix("has"))
        return text + lasts


def _changes_rules(mod: Mod) -> bool:
    """Being goaded is a designation, which only those present get (701.15b)."""
    return mod.layer() == RULES_LAYER and not (
        isinstance(mod, Rule) and mod.key() is RuleKey.GOADED
    )


def _parts(mod: Mod) -> list[Node]:
    """With the insides of the keywords that it grants, but not of other abilities."""
    parts = walk(mod, Ability)
    if isinstance(mod, GrantChosen):
        parts += [node for one in mod.abilities if isinstance(one, Keyword) for node in walk(one)]
    return parts


def needs_resolving(mod: Mod) -> bool:
    """Whether it calls for a choice, which a static ability could not make."""
    return isinstance(mod, Undecided) or any(map(calls_for_choice, _parts(mod)))


def _locked(game: Game, ctx: Ctx, mods: list[Mod]) -> tuple[Mod, ...]:
    return tuple([mod.locked(game, ctx) for mod in mods])


@dataclass(frozen=True)
class OneOfMods(Undecided):
    """ "Gains your choice of flying or haste"."""

    options: tuple[Mod, ...]
    at_random: bool = field(default=False, kw_only=True)

    def decide(self, game: Game, ctx: Ctx) -> Play[tuple[Mod, ...]]:
        words = [mod.text().partition(" ")[2] for mod in self.options]
        if self.at_random:
            place = game.random(len(words))
            game.log("chance", f"${ctx.actor} chooses {words[place]} at random")
            return (self.options[place],)
        place = yield from ask.pick_word(game, ctx.actor, "Choose one", words, ctx.source)
        return (self.options[place],)

    def gist_verb(self) -> GistVerb:
        return GistVerb.ONE_OF_MODS

    def text(self) -> str:
        chance = " at random" if self.at_random else ""
        return listed([mod.text() for mod in self.options], "or") + chance
