"""Cards that move an Aura from one host to another."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.model.abilities import Activated
from apnap.engine.model.kinds import Ability
from apnap.engine.model.terms import CREATURE
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.filters import Non, all_of
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import All
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written(
    "Kitsune Mystic // Autumn-Tail, Kitsune Sage",
    "36bb8269a3ac",
    overrides='"another" would be other than the Aura',
)
def autumn_tail_kitsune_sage() -> Ability:
    host = SuchThat(Is(Targeted(0), AttachedTo(Tested())))
    other = Some(All(all_of(HasType(CREATURE), Non(host))))
    return Activated(
        said("cost", "{1}"), Attach(said("target", "target Aura attached to a creature"), other)
    )
