"""What spells can't target (115), and targeting as though without hexproof (702.11)."""

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.model.abilities import Activated, Costs, Static
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import changed, walk
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import STACK
from apnap.engine.phrases.players import PlayersWho
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import OPPONENTS, YOU, All
from apnap.engine.phrases.stack import AimsAt
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.statics.abilities import Mods
from apnap.oracle.parsing.parser import rule


@rule("mod", "can't be the target(s) of <spell noun>")
def not_of_spells(spells: Noun) -> Mods | None:
    ban = Ruling(RuleKey.CANT_BE_TARGETED_BY_SPELL, All(spells.what(), STACK))
    return (ban,) if spells.plural and IsA(Sort.ABILITY) not in walk(ban) else None


_DESPITE_HEXPROOF = (
    "can be the targets of spells and abilities you control as though they didn't have hexproof"
)
_EXPOSED = (Ruling(RuleKey.TARGETABLE_DESPITE_HEXPROOF, YOU),)


@rule("plain static", f"[<:your opponents and>] <many> with hexproof {_DESPITE_HEXPROOF}")
def exposed(players: str | None, noun: Noun) -> tuple[Static, ...] | None:
    """Rule 702.11e: "hexproof from" counts too."""
    group = noun.group()
    if group is None:
        return None
    return tuple([Static(one, _EXPOSED) for one in ((OPPONENTS, group) if players else (group,))])


@rule(
    "activated",
    "<cost> : choose <third player> [do] as you activate this ability . <instructions>",
)
def fits_when_chosen(cost: Costs, player: Selector, effect: Effect) -> Activated | None:
    """The target stays legal even if it no longer fits."""
    if not (isinstance(player, Target) and isinstance(player.group, PlayersWho)):
        return None
    choice = Choose(changed(player, group=player.group.who))
    limit = OwnCost(LegalOnlyIf(AimsAt(player.group)))
    return Activated(cost, sequence(choice, effect), modifiers=(limit,))
