"""Adding one spell's text to another's: splice (702.47) and fuse (702.102)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.additional import obstacle_with
from apnap.engine.casting.extras import Splicing
from apnap.engine.casting.mana.supply import supply_of
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.targets import aims_on
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.model import ask
from apnap.engine.model.abilities import Costs, Spell
from apnap.engine.model.card import Face
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Effect, Filter
from apnap.engine.model.node import Node, Play, changed, map_children, walk
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.references import Target, Targeted
from apnap.engine.rules import actions
from apnap.engine.rules.layers import refresh


@dataclass(frozen=True)
class Splice(Splicing):
    onto: Filter
    cost: Costs

    def offer(self, game: Game, proposal: Proposal, card: Obj, costs: Costs) -> Play[Costs]:
        """Rule 702.47b: only what can be paid for, and has its targets, is offered."""
        spell, seat = proposal.obj, proposal.seat
        if not self.onto.test(game, proposal.ctx, spell):
            return costs
        printed, face = spell.printed, _spliced(spell.printed.face, card)
        if face is None:
            return costs
        spell.set_printed(face.chars())
        game.cache.invalidate()
        refresh(game)
        total, extras = costs.plus(self.cost), spell.chars.kit.extra_costs
        found = obstacle_with(game, supply_of(game, seat), proposal, total, extras, aims_on(spell))
        prompt = f"Splice {card.chars.name} for {self.cost.text()}?"
        if found is None and (yield from ask.confirm(game, seat, prompt, card.id, "pay")):
            actions.reveal(game, [card])
            spell.note((Note.SPLICED, card.chars.name))
            return total
        spell.set_printed(printed)
        game.cache.invalidate()
        refresh(game)
        return costs

    def text(self) -> str:
        return f"Splice onto {self.onto.text()} {self.cost.text()}"


def _shifted(node: Node, shift: int) -> Node:
    if isinstance(node, (Target, Targeted)):
        return changed(map_children(node, lambda n: _shifted(n, shift)), slot=node.slot + shift)
    if isinstance(node, (Delay, Reflexive)):  # these share their maker's slots
        return changed(node, ability=map_children(node.ability, lambda n: _shifted(n, shift)))
    return node if isinstance(node, Ability) else map_children(node, lambda n: _shifted(n, shift))


def joined_spells(first: Spell, second: Spell) -> Spell:
    """The instructions of one and then of the other, each with its own targets."""
    slots = [node.slot + 1 for node in walk(first.effect) if isinstance(node, Target)]
    later = _shifted(second.effect, max(slots, default=0))
    assert isinstance(later, Effect)
    return Spell(sequence(first.effect, later), f"{first.line()}\n{second.line()}")


def _spliced(face: Face, card: Obj) -> Face | None:
    own, added = face.chars().kit.spell, card.chars.kit.spell
    if own is None or added is None:
        return None
    whole = joined_spells(own, added)
    abilities = tuple([whole if ability is own else ability for ability in face.abilities])
    return changed(face, abilities=abilities, oracle="")
