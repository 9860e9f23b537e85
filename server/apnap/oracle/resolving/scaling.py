"""Where "for each" multiplies an instruction's number, so that it is one event (608.2f)."""

from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.remembering import Noting
from apnap.engine.mechanics.instructions.sequences import Sequence, sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.model.kinds import Amount, Effect
from apnap.engine.model.node import changed
from apnap.engine.phrases.amounts import ONE, Num, Plus, times
from apnap.engine.phrases.selectors import YOU


def scaled(effect: Effect, per: Amount) -> Effect | None:
    """The instruction with its number multiplied, or None if it has no plain number."""
    if isinstance(effect, Noting):
        inner = scaled(effect.effect, per)
        return inner and changed(effect, effect=inner)
    if isinstance(effect, AddMana) and len(effect.choices) > 1:
        if effect.amount != ONE:
            return None
        effect = changed(effect, mixed=True)  # the choice is made anew for each
    amount = getattr(effect, "amount", None)
    return changed(effect, amount=times(amount, per)) if isinstance(amount, Num) else None


def all_scaled(effect: Effect, per: Amount) -> Effect | None:
    """The same for several instructions, if none can change what the later ones count."""
    parts = effect.parts if isinstance(effect, Sequence) else (effect,)
    parts = tuple([p.effect if isinstance(p, As) and p.who == YOU else p for p in parts])
    results = [result for part in parts if (result := scaled(part, per))]
    earlier = [part.effect if isinstance(part, Noting) else part for part in parts[:-1]]
    harmless = all(isinstance(part, (AddMana, GainLife, LoseLife)) for part in earlier)
    return sequence(*results) if harmless and len(results) == len(parts) else None


def one_addition(parts: list[Effect]) -> list[Effect]:
    """ "Add {R}, then add an additional {R} for each": it is tapped for mana once (106.12a)."""
    joined: list[Effect] = []
    for part in parts:
        last = joined[-1] if joined else None
        if isinstance(part, AddMana) and isinstance(last, AddMana) and len(part.choices) == 1:
            if changed(last, amount=part.amount) == part:
                joined[-1] = changed(last, amount=Plus(last.amount, part.amount))
                continue
        joined.append(part)
    return joined
