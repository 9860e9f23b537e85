"""What the entries that exile cards, and play them later, are built from."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.one_shot.exiling import ExiledByYours
from apnap.engine.model.abilities import CastWay
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.kinds import Amount, Effect, Selector, Trigger
from apnap.engine.model.terms import BATTLEFIELD, EXILE, GRAVEYARD, HAND, PERMANENT
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import EitherEvent, Moves
from apnap.engine.phrases.narrowed_events import LookingBack
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import Remember
from apnap.engine.phrases.selectors import YOU, All
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.written.building import said
from apnap.oracle.written.library_parts import THAT_CARD


def you_exile() -> Trigger:
    """Cards from your hand, or permanents by your spells and abilities: once for all at a time."""
    cards = Moves(All(IsA(Sort.CARD), HAND), HAND, EXILE, batch=True, owner=YOU)
    permanents = Moves(All(HasType(PERMANENT)), BATTLEFIELD, EXILE, batch=True)
    return LookingBack(EitherEvent((cards, ExiledByYours(permanents))))


def gains_escape(card: Selector, others: str) -> Effect:
    """Until end of turn, for its mana cost and exiling a number of `others`."""
    extra = said("cost", f"Exile {others} other cards from your graveyard")
    way = CastWay(WayToCast.ESCAPE, GRAVEYARD, extra=extra)
    escape = keyword("escape", way, detail=f"(its mana cost), {extra.text()}")
    return Apply(card, (Grant((escape,)),), THIS_TURN)


def opponent_picks(group: Selector, count: Amount = ONE) -> Effect:
    """What they choose is then `THAT_CARD`."""
    return As(AnOpponent(), Choose(Remember(THAT_CARD.name, Some(group, count, count))))
