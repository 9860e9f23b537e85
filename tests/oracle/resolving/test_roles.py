"""Every instruction declares enough for pronouns, so that the order of its fields is free."""

import dataclasses

from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import walk


def _instructions(library):
    cards = [library.card(name) for name in library.names() if library.refusal(name) is None]
    return [node for card in cards for node in walk(card) if isinstance(node, Effect)]


def test_instructions_declare_their_actor_and_all_other_selectors_but_one(compiled):
    lacking = set()
    for effect in _instructions(compiled):
        fields = {f.name: getattr(effect, f.name) for f in dataclasses.fields(effect)}
        roles = effect.roles()
        declared = sum(role is not None for role in (roles.actor, roles.source, roles.patient))
        selectors = sum(isinstance(value, Selector) for value in fields.values())
        if roles.actor is not fields.get("who") or selectors > declared + 1:
            lacking.add(type(effect).__name__)
    assert lacking == set()
