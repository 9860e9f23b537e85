"""What an instruction says about how an object arrives in its new zone."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.combat.attacking import attackable
from apnap.engine.model import ask
from apnap.engine.model.card import DOUBLE_FACED
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, listed, possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Mod, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.terms import BEGIN_COMBAT, END_COMBAT
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.attachments import can_attach
from apnap.engine.rules.zones import Arrival, Move


@dataclass(frozen=True)
class ArrivesWithCounters(Arrival):
    kind: str
    amount: Amount = ONE

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        move.add_counters(self.kind, self.amount.count(game, ctx))
        return True

    def text(self) -> str:
        return f"with {counted(self.amount.text(), f'{self.kind} counter')} on it"


@dataclass(frozen=True)
class ArrivesAttacking(Arrival):
    """Rule 508.4: its controller chooses what it attacks, unless the instruction says."""

    whom: Selector | None = None

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        seat = move.entering().controller
        if seat == game.turn.active and BEGIN_COMBAT <= game.turn.step <= END_COMBAT:  # 506.3b
            refs = attackable(game, seat)
            if self.whom is not None:
                refs = [ref for ref in refs if self.whom.includes(game, ctx, ref)]
            prompt = f"Choose what {move.entering().chars.name} attacks"
            if len(refs) > 1:
                refs = yield from ask.pick_refs(game, seat, prompt, refs, source=ctx.source)
            for ref in refs:
                move.attacking = ref
        return True

    def locked(self, game: Game, ctx: Ctx) -> Arrival:
        if self.whom is None:
            return self
        refs = attackable(game, ctx.actor)
        return ArrivesAttacking(Fixed(tuple([r for r in refs if self.whom.includes(game, ctx, r)])))

    def text(self) -> str:
        return "attacking" + (f" {self.whom.text()}" if self.whom is not None else "")


@dataclass(frozen=True)
class ArrivesAttached(Arrival):
    """An Aura that cannot be attached stays (303.4i); Equipment enters unattached (301.5e)."""

    host: Selector

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        obj, hosts = move.entering(), (yield from self.host.choose(game, ctx))
        if hosts and can_attach(game, obj, hosts[0]):
            obj.attached_to = hosts[0]
            return True
        return "Aura" not in obj.chars.subtypes

    def locked(self, game: Game, ctx: Ctx) -> Arrival:
        if not isinstance(self.host, Recall):
            return self
        return ArrivesAttached(Fixed(tuple(self.host.live(game, ctx))))

    def text(self) -> str:
        return f"attached to {self.host.text()}"


@dataclass(frozen=True)
class ArrivesTransformed(Arrival):
    """Rule 712.14a: a card that is not double-faced stays where it is."""

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        if move.entering().card.layout not in DOUBLE_FACED:
            return False
        move.as_side(1)
        return True

    def text(self) -> str:
        return "transformed"


@dataclass(frozen=True)
class ArrivesUnder(Arrival):
    player: Selector

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        seats = yield from self.player.choose(game, ctx)
        for seat in seats[:1]:
            move.under(seat)
        return bool(seats)  # 800.4b

    def text(self) -> str:
        return f"under {possessive(self.player.text())} control"


@dataclass(frozen=True)
class ExiledFaceDown(Arrival):
    """Rule 406.3. With `owner_looks`, its owner may go on looking at it (702.143a)."""

    owner_looks: bool = field(default=False, kw_only=True)

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        move.face_down = True
        if self.owner_looks:
            move.seen_by = 1 << game.objects[move.subject].owner
        return True

    def text(self) -> str:
        return "face down"


@dataclass(frozen=True)
class ArrivesAs(Arrival):
    """Rule 611.2e: a continuous effect that already applies as it enters."""

    mods: tuple[Mod, ...]

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        mods = tuple([mod.locked(game, ctx) for mod in self.mods])
        game.add_effect(ctx, mods, None, (move.new,))
        move.reshaped = True
        return True

    def text(self) -> str:
        return f"(it {listed([mod.text() for mod in self.mods])})"


@dataclass(frozen=True)
class ArrivesBlocking(Arrival):
    """Rule 509.4."""

    attacker: Selector

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        combat = game.combat
        for ref in self.attacker.live(game, ctx):
            if ref in combat.attackers and combat.defenders[ref] == move.entering().controller:
                move.blocking = ref
        return True

    def locked(self, game: Game, ctx: Ctx) -> Arrival:
        return ArrivesBlocking(Fixed(tuple(self.attacker.live(game, ctx))))

    def text(self) -> str:
        return f"blocking {self.attacker.text()}"
