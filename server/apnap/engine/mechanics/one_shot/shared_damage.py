"""Damage that is shared out as an ability resolves, rather than as it is cast (608.2d)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_subject, does, measured, together
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.rules.damage import Damage
from apnap.engine.rules.pipeline import commit, happen
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class DivideDamage(Effect):
    """The actor divides the damage among any number of `among`."""

    source: Selector
    among: Selector
    amount: Amount

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        total, seat, refs = self.amount.count(game, ctx), ctx.actor, self.among.live(game, ctx)
        for source in self.source.known(game, ctx) if total and refs else []:
            prompt = f"Choose what {game.name_of(source.id)} deals {total} damage to"
            refs = yield from ask.pick_refs(game, seat, prompt, refs, 1, total, ctx.source)
            shares = yield from ask.divide(
                game, seat, f"Divide {total} damage", refs, total, ctx.source
            )
            blows: list[Event] = [
                Damage(game, source.id, ref, shares[place], combat=False, cause=ctx)
                for place, ref in enumerate(refs)
            ]
            yield from happen(game, blows)

    def roles(self) -> Roles:
        return Roles(source=self.source, patient=self.among)

    def gist_verb(self) -> GistVerb:
        return GistVerb.DAMAGE

    def text(self) -> str:
        damage, among = measured(self.amount.text(), "damage"), together(self.among.text())
        return does(self.source.text(), f"deal {damage} divided as they choose among {among}")


@dataclass(frozen=True)
class FightInPairs(Effect):
    """Each of `ones` fights a different one of `others`, as the actor chooses, all at once."""

    ones: Selector
    others: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        ones = [o for o in (yield from self.ones.permanents(game, ctx)) if o.is_creature()]
        others = [o for o in (yield from self.others.permanents(game, ctx)) if o.is_creature()]
        few, many = (ones, others) if len(ones) < len(others) else (others, ones)
        fighters, blows = list[int](), list[Event]()
        for obj in few:
            free = [other for other in many if other.id not in fighters]
            refs, prompt = [other.id for other in free], f"Choose what fights {obj.chars.name}"
            refs = yield from ask.pick_refs(game, ctx.actor, prompt, refs, source=ctx.source)
            pair = [obj, game.objects[refs[0]]]
            fighters += [obj.id, refs[0]]
            for one, foe in (pair, pair[::-1]):
                if one.chars.power > 0:
                    blows.append(
                        Damage(game, one.id, foe.id, one.chars.power, combat=False, cause=ctx)
                    )
        yield from happen(game, blows)
        commit(game, [Event(EventKind.FIGHT, ref, game.controller_of(ref)) for ref in fighters])

    def roles(self) -> Roles:
        return Roles(patient=self.ones)

    def gist_verb(self) -> GistVerb:
        return GistVerb.FIGHT

    def text(self) -> str:
        return f"{as_subject(self.ones.text())} fights a different one of {self.others.text()}"
