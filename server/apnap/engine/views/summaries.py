"""What abilities do, in a form that bots can reason from."""

from __future__ import annotations

from msgspec.structs import replace

from apnap.engine.model.abilities import (
    Activated,
    CastWay,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Kit
from apnap.engine.model.kinds import (
    Ability,
)
from apnap.engine.model.node import walk
from apnap.engine.model.terms import (
    BATTLEFIELD,
    GRAVEYARD,
)
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import This
from apnap.engine.views.circumstances import cues, provisos
from apnap.engine.views.gists import gist_on, gists_of, gists_of_cost, gists_of_mod, perhaps
from apnap_protocol.gist_verbs import GistVerb
from apnap_protocol.views import Gist, Summary


def summarise(abilities: tuple[Ability, ...]) -> tuple[Summary, ...]:
    """Mana abilities, then other activated ones, come first: an option's `amount` indexes them."""
    kit = Kit(abilities)
    found = [_activated("mana", ability) for ability in kit.mana]
    found += [_activated("activated", ability) for ability in kit.activated]
    pays = [gists_of_cost(extra.choices[0]) for extra in kit.extra_costs if not extra.optional]
    for spell in abilities:  # a split card has one for each half
        if isinstance(spell, Spell):
            found.append(Summary("spell", "", gists_of(spell.effect), 0, pays[0] if pays else ()))
    for enchant in kit.enchants:
        found.append(Summary("enchant", "", (gist_on(GistVerb.ATTACH, Target(0, enchant.what)),)))
    found += [_triggered(ability) for ability in kit.triggered]
    found += [Summary("static", "", tuple(_static(a))) for a in kit.statics]
    return tuple(found + [_way(way) for way in kit.ways])


def _triggered(ability: Triggered) -> Summary:
    gists = list(gists_of(ability.effect))
    if ability.condition is not None:
        needed = provisos(ability.condition)
        gists = [replace(gist, provisos=needed + gist.provisos) for gist in gists]
    set_off = tuple(cues(ability.trigger))
    return Summary("triggered", "", tuple(gists), when=_when(ability), cues=set_off)


def _way(way: CastWay) -> Summary:
    whole = way.extra if way.cost is None else way.cost.plus(way.extra)
    cost = "" if way.cost is None else way.cost.text()
    return Summary("way", cost, (), whole.mana.value(), gists_of_cost(whole), way.name.value)


def _activated(kind: str, ability: Activated) -> Summary:
    cost = ability.cost
    return Summary(
        kind, cost.text(), gists_of(ability.effect), cost.mana.value(), gists_of_cost(cost)
    )


def _when(ability: Triggered) -> str:
    trigger = ability.trigger
    if isinstance(trigger, Moves) and This() in walk(trigger.what, Ability)[:2]:
        if trigger.to == BATTLEFIELD:
            return "enters"
        if trigger.origin == BATTLEFIELD and trigger.to & GRAVEYARD:
            return "dies"
    return " ".join(trigger.kinds())


def _static(ability: Static) -> list[Gist]:
    gists = [gist for mod in ability.mods for gist in gists_of_mod(mod, ability.affects)]
    return gists if ability.condition is None else perhaps(gists, provisos(ability.condition))
