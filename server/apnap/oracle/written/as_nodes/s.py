"""Entries for cards under S."""

from __future__ import annotations

from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Ability
from apnap.engine.model.terms import ANYWHERE, BLACK, EXILE, GRAVEYARD, RED
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.qualities import HasColor
from apnap.engine.phrases.selectors import YOU, All
from apnap.oracle.written.entries import written


@written("Sanctifier en-Vec", "2888973effae")
def sanctifier_en_vec() -> Ability:
    dark = All(HasColor(BLACK | RED), ANYWHERE)
    return Static(YOU, (Reroute(Moves(dark, to=GRAVEYARD), EXILE),))
