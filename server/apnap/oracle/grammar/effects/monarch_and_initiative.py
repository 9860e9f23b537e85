"""Becoming the monarch, and taking the initiative."""

from __future__ import annotations

from apnap.engine.mechanics.actions.venture import Venture
from apnap.engine.mechanics.game.designations import Crown
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.kinds import Effect
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import END, UPKEEP
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.conditions import Not
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, On, Per
from apnap.engine.phrases.players import ControllerOf, PlayersWho
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, YOU
from apnap.oracle.grammar.keywords.actions.venture import dungeon
from apnap.oracle.grammar.keywords.parts import CREATURES, complete
from apnap.oracle.grammar.phrases.conditions import has_standing
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import phrases
from apnap.oracle.resolving.pronouns import HOLE, Finished


def _taken_by_combat(name: Designation, once_per: Per | None = None) -> Triggered:
    hit = On(EventKind.DAMAGE, YOU, CREATURES, manner=Manner.COMBAT, once_per=once_per)
    return Triggered(hit, Crown(ControllerOf(Recall(Memory.SOURCE)), name, ()))


# The monarch (725) and the initiative (726)

_REIGN = complete(
    Triggered(AtStep(END, YOU), Draw(YOU, ONE)), _taken_by_combat(Designation.MONARCH)
)
act("become the monarch")(lambda: Crown(ACTOR, Designation.MONARCH, _REIGN))
phrases("standing", {"(are|'re|is) the monarch": has_standing(Designation.MONARCH)})
phrases("standing", {"(aren't|'re not|isn't) the monarch": Not(has_standing(Designation.MONARCH))})
phrases("fact", {"there is no monarch": Not(has_standing(Designation.MONARCH, EVERYONE))})
phrases("third player", {"the monarch": PlayersWho(EVERYONE, has_standing(Designation.MONARCH))})
phrases("deed", {"become(s) the monarch": On(EventKind.MONARCH, player=HOLE)})
phrases("standing", {"(have|has) the initiative": has_standing(Designation.INITIATIVE)})


@act("take the initiative")
def take_the_initiative() -> Effect | None:
    undercity = dungeon("Undercity")
    if undercity is None:
        return None
    rooms = tuple([room.ability for room in undercity.abilities if isinstance(room, Finished)])
    venture = Venture(YOU, (changed(undercity, abilities=rooms),))
    either = EitherEvent((AtStep(UPKEEP, YOU), On(EventKind.INITIATIVE, player=YOU)))
    inherent = complete(
        Triggered(either, venture), _taken_by_combat(Designation.INITIATIVE, Per.PLAYER)
    )
    return Crown(ACTOR, Designation.INITIATIVE, inherent)
