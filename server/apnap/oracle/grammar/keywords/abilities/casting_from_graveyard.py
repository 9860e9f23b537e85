"""Keywords that let a card be cast from a graveyard: flashback, escape, disturb and others."""

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.extras import Aid, CastLimit
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import CastWay, Costs, Keyword, Static
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.kinds import Ability, Amount, Cost, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.terms import EXILE, GRAVEYARD, HAND, LAND, NOWHERE
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.how_cast import CastFrom, cast_with
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.selectors import ACTOR, THIS
from apnap.engine.phrases.this_turn import JustDiscarded
from apnap.oracle.grammar.costs.parts import YOUR_HAND, paying
from apnap.oracle.grammar.keywords.parts import YOUR_CREATURES, cast_way, keyword
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import Statics, static
from apnap.oracle.parsing.parser import phrases, rule

# From the graveyard


@rule("keyword", "flashback <keyword cost>")
def flashback(cost: Costs) -> Keyword:
    """Rule 702.34a."""
    return cast_way("flashback", cost, zone=GRAVEYARD, leaves_to=EXILE)


@rule(
    "ability",
    "flashback <keyword cost> . this spell costs <mana> less to cast this way , where X is"
    " <amount> .",
)
def cheaper_flashback(cost: Costs, mana: ManaCost, amount: Amount) -> tuple[Ability, ...] | None:
    less = OwnCost(ChangeCost(ManaCost(1), amount, condition=cast_with(WayToCast.FLASHBACK)))
    return (flashback(cost), less) if mana == ManaCost(x=1) else None


def _from_graveyard(name: str, extra: Cost, leaves_to: int = NOWHERE) -> Keyword:
    return keyword(
        name, CastWay(WayToCast(name), GRAVEYARD, extra=paying(extra), leaves_to=leaves_to)
    )


_A_LAND = UseObjects(Spending.DISCARD, cards_in(HAND, ACTOR, HasType(LAND)))
phrases(
    "keyword",
    {
        "retrace": _from_graveyard("retrace", _A_LAND),  # 702.81a
        "jump-start": _from_graveyard("jump-start", UseObjects(Spending.DISCARD, YOUR_HAND), EXILE),
        "aftermath": keyword(
            "aftermath",
            CastWay(WayToCast.AFTERMATH, GRAVEYARD, leaves_to=EXILE),
            CastLimit(Is(THIS, CastFrom(GRAVEYARD))),
        ),
    },
)
rule("keyword", "escape <keyword cost>")(lambda cost: cast_way("escape", cost, zone=GRAVEYARD))
rule("keyword", "disturb <keyword cost>")(  # 702.146a
    lambda cost: cast_way("disturb", cost, zone=GRAVEYARD, back_face=True)
)


@rule("ability", "<this> escapes with <count> <counter> counter(s) on it .")
def escapes_with(this: Selector, count: Amount, kind: str) -> Ability:
    """Rule 702.138c."""
    return Static(THIS, (AsEnters(THIS, EnterWith(kind, count)),), cast_with(WayToCast.ESCAPE))


@rule("keyword", "harmonize <keyword cost>")
def harmonize(cost: Costs) -> Keyword:
    """Rule 702.180a."""
    aid = Aid(YOUR_CREATURES, by_power=True, condition=cast_with(WayToCast.HARMONIZE))
    return cast_way("harmonize", cost, aid, zone=GRAVEYARD, leaves_to=EXILE)


rule("keyword", "mayhem <keyword cost>")(  # 702.187b
    lambda cost: cast_way("mayhem", cost, zone=GRAVEYARD, condition=JustDiscarded())
)


@rule(
    "ability",
    "<group> has escape . the escape cost is equal to the card 's mana cost plus <cost act> .",
)
def have_escape(cards: Selector, extra: Costs) -> Statics | None:
    way = CastWay(WayToCast.ESCAPE, GRAVEYARD, extra=extra)
    escape = keyword("escape", way, detail=f"(its mana cost), {extra.text()}")
    return static(cards, (Grant((escape,)),))
