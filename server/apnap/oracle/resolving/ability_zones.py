"""Which zone an ability works from, where its text implies one (113.6)."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.model.abilities import Activated, Static, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD, EXILE, GRAVEYARD, HAND, STACK
from apnap.engine.phrases.event_patterns import EitherEvent, Moves, On
from apnap.engine.phrases.narrowed_events import Narrowed
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import THIS, All, Within
from apnap.engine.phrases.unions import Union
from apnap.oracle.trees import find


def defined_colors(ability: Ability) -> int | None:
    """Rule 604.3: "~ is colorless" holds in every zone."""
    if isinstance(ability, Static) and ability.affects == THIS and ability.condition is None:
        mod = ability.mods[0]
        if len(ability.mods) == 1 and isinstance(mod, SetColors) and not mod.add:
            return mod.colors
    return None


def defined_subtypes(ability: Ability) -> tuple[str, ...]:
    """Rule 604.3: subtypes that an ability defines are had in every zone, libraries too."""
    if isinstance(ability, Static) and ability.affects == THIS and ability.zone == ANYWHERE:
        return tuple([name for mod in find(ability, AddTypes) for name in mod.subtypes])
    return ()


def with_zone(ability: Ability) -> Ability:
    """The ability, working from the zone that its text implies."""
    if isinstance(ability, Static) and defined_colors(ability) is not None:
        return changed(ability, zone=ANYWHERE)
    if isinstance(ability, Static) and ability.condition and ability.zone == BATTLEFIELD:
        zones = [within.zone for within in find(ability.condition, Within) if within.what == THIS]
        return changed(ability, zone=zones[0]) if zones else ability
    if not isinstance(ability, (Activated, Triggered)) or ability.zone != BATTLEFIELD:
        return ability
    zone = 0
    if isinstance(ability, Triggered):
        trigger = ability.trigger
        if isinstance(trigger, EitherEvent):
            for part in trigger.parts:
                zone |= _own_event_zone(part) or BATTLEFIELD
        else:
            zone = _own_event_zone(trigger)
        if not any(_own_event_zone(part) for part in find(trigger, object)):
            zone = 0
    elif UseObjects(Spending.DISCARD, THIS) in ability.cost.parts:
        zone = HAND
    named = [within.zone for within in find(ability, Within) if within.what == THIS]
    for delay in find(ability, Delay):  # 113.6m: what it sets up for later counts too
        if Within(THIS, GRAVEYARD) in find(delay.ability, Within):
            named.append(GRAVEYARD)
    if isinstance(ability, Activated) and any(
        isinstance(part, UseObjects) and part.what == THIS for part in ability.cost.parts
    ):
        named = []  # 113.6m: the cost puts it there
    for both in find(ability, Union) if isinstance(ability, Activated) else []:
        if THIS in both.parts:  # "return this card and target card from your graveyard"
            groups = [group for target in find(both, Target) for group in find(target, All)]
            named += [group.zone for group in groups if group.zone == GRAVEYARD]
    zone = zone or (named[0] if named else BATTLEFIELD)
    return ability if zone == BATTLEFIELD else changed(ability, zone=zone)


def _own_event_zone(trigger: object) -> int:
    """Rule 113.6k: where the source is when something that happens to it is noticed."""
    if isinstance(trigger, Narrowed):
        return _own_event_zone(trigger.pattern)
    if isinstance(trigger, On) and trigger.subject == THIS:
        return {EventKind.CAST: STACK, "is plotted": EXILE}.get(trigger.kind, BATTLEFIELD)
    if isinstance(trigger, Moves) and trigger.what == THIS:
        if trigger.origin == BATTLEFIELD or trigger.to == BATTLEFIELD:
            return BATTLEFIELD
        return trigger.origin if trigger.origin == GRAVEYARD else trigger.to & (GRAVEYARD | EXILE)
    return 0
