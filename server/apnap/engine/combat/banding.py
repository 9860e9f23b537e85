"""Banding, and "bands with other" (702.22)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, plural
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Filter, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, TurnKey, TurnNote
from apnap.engine.model.objects import Obj
from apnap_protocol.decisions import Decision, Kind, Option


@dataclass(frozen=True)
class BandsWith(Ability):
    """Rule 702.22b."""

    others: Filter

    def text(self) -> str:
        return f"Bands with other {plural(self.others.text())}."


def _qualities(obj: Obj) -> list[Filter]:
    return [one.others for one in obj.chars.kit.others if isinstance(one, BandsWith)]


def _most_alike(game: Game, creatures: list[Obj]) -> int:
    """The most of them that have a quality which one of those bands with."""
    return max(
        [
            sum([quality.test(game, obj.context(), other) for other in creatures])
            for obj in creatures
            for quality in _qualities(obj)
            if quality.test(game, obj.context(), obj)
        ],
        default=0,
    )


def bands_together(game: Game, creatures: list[Obj]) -> bool:
    """Whether their controller divides the damage that is dealt to them (702.22j, 702.22k)."""
    return any(obj.has("banding") for obj in creatures) or _most_alike(game, creatures) > 1


def _is_band(game: Game, creatures: list[Obj]) -> bool:
    """Rule 702.22c."""
    without_it = [obj for obj in creatures if not obj.has("banding")]
    return len(without_it) < 2 or _most_alike(game, creatures) == len(creatures)


def _key(game: Game, attacker: int) -> TurnKey:
    return TurnNote.BAND, game.uses.get(TurnNote.COMBATS, 0), attacker


def _problem(game: Game, first: Obj, others: list[Obj], picks: list[int]) -> str | None:
    band = [first, *[others[pick] for pick in picks]]
    return None if _is_band(game, band) else "those cannot all be in one band (rule 702.22c)"


def form_bands(game: Game, seat: int) -> Play[None]:
    """Each attacker that can band may gather others that attack the same defender (702.22d)."""
    attacked = game.combat.attackers
    attackers = game.lookup(list(attacked))
    for first in attackers:
        if not (first.has("banding") or _qualities(first)) or _key(game, first.id) in game.uses:
            continue
        others = [
            obj
            for obj in attackers
            if obj is not first
            and attacked[obj.id] == attacked[first.id]
            and _key(game, obj.id) not in game.uses
            and _is_band(game, [first, obj])
        ]
        prompt = f"Attack with {game.name_of(first.id)} in a band?"
        if not others or not (yield from ask.confirm(game, seat, prompt, first.id, "band")):
            continue
        options = [Option(game.name_of(obj.id), obj.id) for obj in others]
        prompt = "Choose the rest of the band"
        decision = Decision(Kind.CHOOSE, seat, prompt, options, [0], 1, len(others), first.id)
        picks = yield from ask.ask(game, decision, partial(_problem, game, first, others))
        band = [first.id, *[others[pick].id for pick in picks]]
        for ref in band:
            game.use(_key(game, ref), first.id)
        game.log("attack", f"{listed([game.name_of(ref) for ref in band])} band", "702.22c")


@dataclass(frozen=True)
class BandedWith(Filter):
    """Another attacking creature in the same band (702.22e, 702.22f)."""

    other: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        band = game.uses.get(_key(game, obj.id)) if obj.id in game.combat.attackers else None
        return band is not None and any(
            one.id != obj.id
            and (one.id in game.combat.attackers or Note.ATTACKING in one.notes)
            and game.uses.get(_key(game, one.id)) == band
            for one in self.other.known(game, ctx)
        )

    def text(self) -> str:
        return f"banded with {self.other.text()}"


def with_bands(game: Game, blocks: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Rule 702.22h: a creature that blocks one of a band blocks them all."""
    found: list[tuple[int, int]] = []
    for blocker, attacker in blocks:
        found.append((blocker, attacker))
        band = game.uses.get(_key(game, attacker))
        if band is not None:
            mates = [ref for ref in game.combat.attackers if game.uses.get(_key(game, ref)) == band]
            found += [(blocker, ref) for ref in mates]
    return list(dict.fromkeys(found))
