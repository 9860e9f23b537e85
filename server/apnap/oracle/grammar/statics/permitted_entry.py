"""How a permanent enters if it was cast by a particular permission (400.7h)."""

from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.replacement.entering import AsEnters, Becoming, EnterWith
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import CastWay, Static
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import changed, walk
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.selectors import THIS
from apnap.oracle.parsing.parser import rule
from apnap.oracle.trees import find, rewrite


def entering_so(way: CastWay, manner: Effect) -> CastWay:
    """The way to cast, whose spells enter in a `manner`."""
    return way.provided(gains=(*way.provisos.gains, AsEnters(Becoming(THIS), manner)))


@rule("ability", "<own way> . if you do , (it|<this>) enters <more counters> .")
def own_way_with_counters(way: CastWay, this: Selector | None, counters: EnterWith) -> CastWay:
    return entering_so(way, counters)


@rule(
    "static sentences",
    "<static sentences> if you cast a [<type>] spell this way , that <type> enters"
    " <more counters> .",
)
def permitted_with_counters(
    statics: tuple[Static, ...], only: int | None, called: int, counters: EnterWith
) -> tuple[Static, ...] | None:
    """ "That creature" follows a creature spell, or a permission for nothing else."""
    plays = find(statics[-1], MayPlay)
    if len(plays) != 1 or plays[0].spells is None:
        return None
    if only != called and (only or HasType(called) not in walk(plays[0].spells)):
        return None
    manner = If(Is(THIS, HasType(only)), counters) if only else counters
    last = rewrite(statics[-1], MayPlay, lambda p: changed(p, how=entering_so(p.how, manner)))
    return (*statics[:-1], last)
