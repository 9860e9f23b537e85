"""Drawing, and gaining and losing life."""

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import (
    ExchangeLife,
    ExchangeLifeWith,
    GainLife,
    LoseLife,
    SetLife,
)
from apnap.engine.model.event_terms import Verb
from apnap.engine.phrases.amounts import ONE, Half, LifeOf, Num, Plus
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.selectors import ACTOR
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import ThisWay

act("draw <count> card(s)", "draw cards equal to <amount>")(lambda amount: Draw(ACTOR, amount))
act("gain <count> life", "gain life equal to <amount>")(lambda amount: GainLife(ACTOR, amount))
act("lose <count> life", "lose life equal to <amount>")(lambda amount: LoseLife(ACTOR, amount))
act("draw (another|an additional) card")(lambda: Draw(ACTOR, ONE))
act("draw <figure> additional cards", "draw a number of cards equal to <amount>")(
    lambda amount: Draw(ACTOR, amount)
)
act("draw up to <figure> cards")(lambda most: Draw(ACTOR, most, up_to=True))
act("lose half (your|their) life [,] rounded <:up|down>")(
    lambda way: LoseLife(ACTOR, Half(LifeOf(ACTOR), up=way == "up"))
)
rule("clause", "<whose> life total becomes [equal to] <amount>")(SetLife)
act("double <whose> life total")(lambda who: SetLife(who, Plus(LifeOf(ACTOR), LifeOf(ACTOR))))
act("exchange life totals with <third player>")(lambda other: ExchangeLife(Union((ACTOR, other))))
rule("clause", "<plural player> exchange life totals")(ExchangeLife)
act("draw <figure> cards plus <number>")(lambda amount, n: Draw(ACTOR, Plus(amount, Num(n))))


act("draw <count> card(s) and reveal (it|them)", preference=Preference.ONE_PROCESS)(
    lambda amount: sequence(Draw(ACTOR, amount), Look(ACTOR, ThisWay(Verb.DRAWN), reveal=True))
)


act("draw <count> cards , then discard(s) <quantity> of them", preference=Preference.ONE_PROCESS)(
    lambda amount, some: sequence(
        Draw(ACTOR, amount), Discard(ACTOR, Some(ThisWay(Verb.DRAWN), *some))
    )
)


act("draw half <figure> cards , rounded <:up|down>")(
    lambda amount, way: Draw(ACTOR, Half(amount, up=way == "up"))
)
act("gain half <figure> life , rounded <:up|down>")(
    lambda amount, way: GainLife(ACTOR, Half(amount, up=way == "up"))
)


act("exchange <whose> life total with <this> 's <Stat:power|toughness>")(
    lambda who, _, stat: None if who.is_group() else ExchangeLifeWith(who, stat)
)
