"""Choosing and paying the parts of a cost other than mana (601.2h)."""

from __future__ import annotations

from functools import partial

from apnap.engine.casting.proposal import Proposal, satisfiable
from apnap.engine.model import ask
from apnap.engine.model.game import Game, Rewind
from apnap.engine.model.kinds import SHOWS, SPENDS, Cost, Need
from apnap.engine.model.limits import pause
from apnap.engine.model.node import Play
from apnap.engine.model.wording import wording
from apnap.engine.rules.layers import refresh
from apnap_protocol.decisions import Decision, Kind, Option


def reserve(game: Game, proposal: Proposal, parts: tuple[Cost, ...]) -> bool:
    """Note what the parts need, so that mana is made without it. False if they cannot be paid."""
    proposal.set_reserved([])
    proposal.life = 0
    if not parts:
        return True
    ctx = proposal.ctx
    for part in parts:
        if not part.payable(game, ctx):
            return False
        proposal.life += part.life(game, ctx)
        need = part.need(game, ctx)
        if need is not None:
            if proposal.is_spell():  # 601.2a: the card has left its zone by then
                serial = proposal.obj.serial
                need.candidates = [r for r in need.candidates if game.objects[r].serial != serial]
                if need.whole:
                    need.count = len(need.candidates)
            proposal.reserved.append(need)
    enough_life = not proposal.life or proposal.spare_life(game) >= 0
    return enough_life and satisfiable(proposal.reserved, [])


def choose_parts(game: Game, proposal: Proposal, parts: tuple[Cost, ...]) -> Play[list[list[int]]]:
    """The objects for each part."""
    if not reserve(game, proposal, parts):
        raise Rewind
    chosen: list[list[int]] = []
    uses: list[tuple[int, int]] = []
    later = proposal.reserved.copy()
    for part in parts:
        refs: list[int] = []
        if part.need(game, proposal.ctx) is not None:
            need = later.pop(0)
            refs = yield from _choose(game, proposal, part, need, later, uses)
            uses += [(ref, need.use) for ref in refs if need.use != SHOWS]
        chosen.append(refs)
    return chosen


def _leaves_enough(
    need: Need, later: list[Need], uses: list[tuple[int, int]], refs: list[int]
) -> bool:
    if not later:
        return True
    pause()
    taken = [(ref, need.use) for ref in refs]
    return all(
        satisfiable([other], [use for use in uses + taken if use[1] == other.use != SHOWS])
        for other in later
    )


def _is_choice(part: Cost) -> bool:
    """Whether it describes its objects, as "sacrifice a creature" does, and does not name them."""
    what = part.roles().patient
    return what is not None and what.is_group()


def _choose(
    game: Game,
    proposal: Proposal,
    part: Cost,
    need: Need,
    later: list[Need],
    uses: list[tuple[int, int]],
) -> Play[list[int]]:
    leaves_enough = partial(_leaves_enough, need, later, uses)
    refs = [r for r in need.candidates if (r, need.use) not in uses and leaves_enough([r])]
    weights, count = need.weights, need.count
    if need.at_random:
        return [refs[place] for place in game.permutation(len(refs))[:count]]
    asked = game.ask_forced and not need.whole and _is_choice(part)
    if weights is None and (not count or (len(refs) == count and not asked)):
        return refs[:count]

    def check(picks: list[int]) -> str | None:
        if weights is not None and sum([weights[refs[pick]] for pick in picks]) < count:
            return f"these must add up to at least {count}"
        return None if leaves_enough([refs[pick] for pick in picks]) else "the rest needs these"

    default: list[int] = []
    total = 0
    for place, ref in enumerate(refs):
        weight = 1 if weights is None else weights[ref]
        if total >= count:
            break
        if weight > 0 and (not later or leaves_enough([refs[n] for n in [*default, place]])):
            default.append(place)
            total += weight
    if total < count:
        raise Rewind
    options = [Option(game.name_of(r), r, amount=weights[r] if weights else 0) for r in refs]
    least, most = (count, count) if weights is None else (int(count > 0), len(refs))
    prompt, source = f"To pay: {wording(part)}", proposal.obj.id
    decision = Decision(Kind.CHOOSE, proposal.seat, prompt, options, default, least, most, source)
    decision.topic = "cost"
    picks = yield from ask.ask(game, decision, check)
    return [refs[pick] for pick in picks]


def pay_parts(
    game: Game, proposal: Proposal, parts: tuple[Cost, ...], chosen: list[list[int]]
) -> Play[None]:
    """Parts that take objects away are paid last, since the others may still need them."""
    ctx = proposal.ctx
    order = list(range(len(parts)))
    if len(parts) > 1:
        needs = [part.need(game, ctx) for part in parts]
        last = [need is not None and need.use == SPENDS for need in needs]
        order.sort(key=last.__getitem__)
    for place in order:
        yield from parts[place].pay(game, ctx, chosen[place])
        refresh(game)
