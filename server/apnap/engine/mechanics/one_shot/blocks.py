"""Effects that change what blocks what, once blockers have been declared (509.1h, 509.3)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.combat.banding import with_bands
from apnap.engine.combat.blocking import possible_blocks
from apnap.engine.combat.requirements import Pair
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.narrowed_events import Narrowed
from apnap.engine.rules.late_blocks import late_block
from apnap.engine.rules.pipeline import commit


def _block(game: Game, pairs: list[Pair], manner: Manner) -> None:
    events: list[Event] = []
    for blocker, attacker in with_bands(game, pairs):  # 702.22i
        if attacker not in game.combat.blockers.get(blocker, ()):
            events += late_block(game, game.objects[blocker], attacker, manner)
    commit(game, events)


@dataclass(frozen=True)
class BecomeUnblocked(Effect):
    """Rule 509.1h."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            game.combat.blocked.discard(obj.id)
        game.cache.invalidate()

    def text(self) -> str:
        return f"{self.what.text()} becomes unblocked"


@dataclass(frozen=True)
class StartBlocking(Effect):
    """It blocks an attacker of the actor's choice that its controller is defending against."""

    what: Selector

    def _attackers(self, game: Game, obj: Obj) -> list[int]:
        combat = game.combat
        refs = [ref for ref in combat.attackers if combat.defenders[ref] == obj.controller]
        return refs if obj.is_creature() else []

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return any(self._attackers(game, obj) for obj in game.lookup(self.what.live(game, ctx)))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            refs, prompt = self._attackers(game, obj), f"Choose what {game.name_of(obj.id)} blocks"
            refs = yield from ask.pick_refs(game, ctx.actor, prompt, refs, source=ctx.source)
            _block(game, [(obj.id, ref) for ref in refs], Manner.UNDECLARED)

    def text(self) -> str:
        return f"{self.what.text()} blocks an attacking creature of your choice"


@dataclass(frozen=True)
class ExchangeBlocks(Effect):
    """Two blockers exchange attackers, or two attackers blockers, if the blocks could be made.

    The two blockers leave combat and block anew. The blockers of two attackers stay in it.
    """

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        combat, refs = game.combat, [obj.id for obj in (yield from self.what.permanents(game, ctx))]
        if len(refs) != 2:
            return
        swap = {refs[0]: refs[1], refs[1]: refs[0]}
        old = [(one, r) for one, own in combat.blockers.items() for r in own]
        old = [(one, r) for one, r in old if r in combat.attackers]
        new = [(swap.get(one, one), swap.get(r, r)) for one, r in old]
        moved = [(one, r) for one, r in new if one in swap or r in swap]
        if not _could_be_made(game, moved, new):
            return
        if refs[0] in combat.blockers:
            combat.remove(refs[0])
            combat.remove(refs[1])
        else:
            for one, ref in old:
                if (one, ref) not in new:
                    combat.end_block(one, ref)
        game.cache.invalidate()
        _block(game, moved, Manner.FURTHER if refs[0] in combat.attackers else Manner.UNDECLARED)

    def text(self) -> str:
        return f"if the new blocks would be legal, exchange the blocks of {self.what.text()}"


def _could_be_made(game: Game, moved: list[Pair], every: list[Pair]) -> bool:
    """Restrictions count, but neither requirements nor costs do."""
    for seat in {game.controller_of(blocker) for blocker, _ in moved}:
        allowed = possible_blocks(game, seat)
        for blocker, attacker in [pair for pair in moved if game.controller_of(pair[0]) == seat]:
            least, most = allowed.bounds.get(attacker, (1, len(every)))
            if (
                attacker not in allowed.targets.get(blocker, [])
                or sum([one == blocker for one, _ in every]) > allowed.capacity.get(blocker, 1)
                or not least <= sum([ref == attacker for _, ref in every]) <= most
            ):
                return False
    return True


@dataclass(frozen=True)
class ManyAtOnce(Narrowed):
    """Rule 509.3e: the pattern's subject now blocks, or is blocked by, `least` or more."""

    least: int

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        combat, ref = game.combat, self.subject_of(event)
        foes = [one for one in combat.blockers.get(ref, ()) if one in combat.attackers]
        count = len(foes) + len(combat.blockers_of(ref))
        anew = event.manner is None or (event.manner is Manner.UNDECLARED and bool(foes))
        return count >= self.least if anew else count == self.least

    def text(self) -> str:
        return f"{self.pattern.text()} (making {self.least} or more)"
