"""Drawing, and gaining and losing life."""

from apnap.engine.nodes.harm import GainLife, LoseLife
from apnap.engine.nodes.moving import Draw
from apnap.engine.nodes.selectors import ACTOR
from apnap.oracle.grammar.clauses import act

act("draw <count> card(s)", "draw cards equal to <amount>")(lambda amount: Draw(ACTOR, amount))
act("gain <count> life", "gain life equal to <amount>")(lambda amount: GainLife(ACTOR, amount))
act("lose <count> life", "lose life equal to <amount>")(lambda amount: LoseLife(ACTOR, amount))
