"""Limits on a set of chosen objects as a whole: "from a single graveyard"."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Aim, Amount, Filter, Selector
from apnap.engine.model.limits import spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play, walk
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import PERMANENT, bits_in
from apnap.engine.phrases.characteristics import Aspect, aspects
from apnap.engine.phrases.stats import Stat, stat_of
from apnap_protocol.decisions import Decision, Kind, Option

MAX_TRIES: Final = 100_000


class Jointly(Filter):
    """Part of the description of several targets or choices. Any part of a legal set is legal."""

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        raise NotImplementedError

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.allows(game, ctx, [obj])

    def fills(self) -> bool:
        """Whether as many as possible must be chosen."""
        return False

    def note_choice(self, ctx: Ctx, objects: list[Obj]) -> None:
        """Keep what `test` will need when the targets are checked again."""


def limits_of(group: Selector) -> list[Jointly]:
    """The parts of a description that limit the chosen set as a whole."""
    return [node for node in walk(group, Aim) if isinstance(node, Jointly)]


def is_limited(group: Selector) -> bool:
    return not isinstance(group, Aim) and bool(limits_of(group))


def broken(game: Game, ctx: Ctx, limits: list[Jointly], refs: list[int]) -> str | None:
    """What is wrong with a set, if anything is."""
    for limit in limits:
        if not limit.allows(game, ctx, game.lookup(refs)):
            return f"Choose them {limit.text()}"
    return None


def _grown(
    game: Game, ctx: Ctx, limits: list[Jointly], chosen: list[int], rest: list[int], least: int
) -> list[int] | None:
    """The first legal set of `least` that starts with `chosen`, if `MAX_TRIES` find one."""
    taken: list[int] = []
    place = 0
    for _ in range(MAX_TRIES):
        refs = chosen + [rest[n] for n in taken]
        if len(refs) >= least:
            return refs
        spend_work(game, 1)
        if place < len(rest):
            if broken(game, ctx, limits, [*refs, rest[place]]) is None:
                taken.append(place)
            place += 1
        elif taken:
            place = taken.pop() + 1
        else:
            break
    return None


def first_legal_set(
    game: Game, ctx: Ctx, limits: list[Jointly], refs: list[int], size: int
) -> list[int] | None:
    return _grown(game, ctx, limits, [], refs, size)


def enough(game: Game, ctx: Ctx, group: Selector, refs: list[int], least: int) -> bool:
    """Whether `least` of `refs` can be chosen together."""
    if least < 2 or len(refs) < least or not is_limited(group):
        return len(refs) >= least
    return _grown(game, ctx, limits_of(group), [], refs, least) is not None


def can_include(
    game: Game, ctx: Ctx, group: Selector, wanted: list[int], refs: list[int], least: int
) -> bool:
    """Whether some legal set of `least` or more of `refs` has one of `wanted` in it."""
    limits = limits_of(group)
    return any(
        _grown(game, ctx, limits, [one], [ref for ref in refs if ref != one], least) is not None
        for one in wanted
    )


def pick(
    game: Game,
    ctx: Ctx,
    group: Selector,
    seat: int,
    prompt: str,
    refs: list[int],
    least: int,
    most: int,
    source: int,
    topic: str,
    kind: Kind = Kind.CHOOSE,
) -> Play[list[int]]:
    """Like `ask.pick_refs`, within the limits in the group's description."""
    limits = limits_of(group) if is_limited(group) else []
    if not limits:
        return (
            yield from ask.pick_refs(game, seat, prompt, refs, least, most, source, topic, kind)
        )
    most = min(most, len(refs))
    least = min(least, most)
    while (default := _grown(game, ctx, limits, [], refs, least)) is None:
        least -= 1
    for ref in refs:
        more = [*default, ref]
        if ref not in default and len(more) <= most and broken(game, ctx, limits, more) is None:
            default = more
    if any(limit.fills() for limit in limits):
        least = most = len(default)

    def check(picks: list[int]) -> str | None:
        return broken(game, ctx, limits, [refs[place] for place in picks])

    if most < 2 or broken(game, ctx, limits, refs) is None:
        found = yield from ask.pick_refs(game, seat, prompt, refs, least, most, source, topic, kind)
    else:
        options = [Option(game.name_of(ref), ref) for ref in refs]
        places = [refs.index(ref) for ref in default]
        decision = Decision(kind, seat, prompt, options, places, least, most, source, topic)
        found = [refs[place] for place in (yield from ask.ask(game, decision, check))]
    for limit in limits:
        limit.note_choice(ctx, game.lookup(found))
    return found


def _values(obj: Obj, aspect: Aspect) -> set[str]:
    if aspect is Aspect.OWNER or aspect is Aspect.CONTROLLER:
        return {str(obj.owner if aspect is Aspect.OWNER else obj.controller)}
    return {str(value) for value in aspects(obj, aspect)}


@dataclass(frozen=True)
class Alike(Jointly):
    """They all share an aspect or, with `differ`, no two do."""

    aspect: Aspect
    differ: bool = field(default=False, kw_only=True)

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        values = [_values(obj, self.aspect) for obj in objects]
        if len(values) < 2:
            return True
        if self.differ:
            return len(set[str]().union(*values)) == sum([len(each) for each in values])
        return bool(values[0].intersection(*values))

    def text(self) -> str:
        if self.aspect is Aspect.OWNER:
            return "from a single graveyard"
        return f"with different {self.aspect}s" if self.differ else f"that share a {self.aspect}"


@dataclass(frozen=True)
class Totalling(Jointly):
    """Their `stat` adds up to no more than `most`."""

    stat: Stat
    most: Amount

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        return sum([stat_of(obj, self.stat) for obj in objects]) <= self.most.value(game, ctx)

    def text(self) -> str:
        return f"with total {self.stat} at most {self.most.text()}"


@dataclass(frozen=True)
class OnePerPlayer(Jointly):
    """ "For each opponent, ... target ... that player controls". A card counts as its owner's."""

    required: bool = field(default=False, kw_only=True)

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        return len({obj.controller for obj in objects}) == len(objects)

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return ctx.numbers.get((Memory.CHOSEN_FOR, obj.id), obj.controller) == obj.controller

    def fills(self) -> bool:
        return self.required

    def note_choice(self, ctx: Ctx, objects: list[Obj]) -> None:
        for obj in objects:
            ctx.set_number((Memory.CHOSEN_FOR, obj.id), obj.controller)

    def text(self) -> str:
        return f"({'exactly' if self.required else 'at most'} one for each player)"


@dataclass(frozen=True)
class OnePerType(Jointly):
    """ "For each card type, a card of that type": each stands for a type of its own."""

    types: int = -1  # those that count

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        filled = {0}
        for obj in objects:
            types = bits_in(obj.chars.types & self.types)
            filled = {mask | bit for mask in filled for bit in types if not mask & bit}
        return bool(filled)

    def text(self) -> str:
        return f"(one for each {'permanent' if self.types == PERMANENT else 'card'} type)"
