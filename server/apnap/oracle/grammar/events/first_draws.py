"""Revealing cards as they are drawn, and the abilities linked to that (607.2h)."""

from __future__ import annotations

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Effect, Selector, Trigger
from apnap.engine.phrases.conditions import Is, TurnOf
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.narrowed_events import Nth, While
from apnap.engine.phrases.references import PLAYER, SUBJECT
from apnap.engine.phrases.selectors import YOU
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.parsing.parser import rule


@rule("on reveal", "whenever you reveal (a|an) <one> this way , <sentence>")
def on_reveal(noun: Noun, effect: Effect) -> Effect:
    return If(Is(SUBJECT, noun.what()), Reflexive(Triggered(WhenDone(), effect)))


@rule(
    "ability",
    "[<:you may>] reveal the first card you draw (each turn|<:on each of your turns>)"
    " [as you draw it] . <on reveal> [<on reveal>]",
)
def first_draw(may: str | None, own: str | None, one: Effect, other: Effect | None) -> Ability:
    """The revealing is a static ability's, so it happens as the card is drawn."""
    draw: Trigger = Nth(On(EventKind.DRAW, player=YOU), 1)
    reveal, then = Look(YOU, SUBJECT, reveal=True), sequence(one, other) if other else one
    effect = Attempt(reveal, then=then) if may else sequence(reveal, then)
    return Triggered(While(draw, TurnOf(YOU)) if own else draw, effect, immediate=True)


@rule("ability", "<player> reveal(s) each card (you|they) draw .")
def each_draw(who: Selector) -> Ability:
    drawn = On(EventKind.DRAW, player=who)
    return Triggered(drawn, Look(PLAYER, SUBJECT, reveal=True), immediate=True)
