"""Keywords that make token copies: myriad, offspring, squad, encore, embalm and eternalize."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.attacking_copies import Myriad, SendAtOpponents
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    Costs,
    Keyword,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Effect
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import BLACK, END, END_COMBAT, EXILE, GRAVEYARD, WHITE
from apnap.engine.phrases.amounts import ONE, CountOf, Num
from apnap.engine.phrases.conditions import Exists
from apnap.engine.phrases.event_patterns import AtStep, On, enters
from apnap.engine.phrases.how_cast import TimesPaid, cast_with
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.parsing.parser import phrases, rule

_MADE = Recall(Verb.CREATED)
_EXILE_THEM = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Put(_MADE, EXILE)))
_MYRIAD = Triggered(On(EventKind.ATTACK, THIS), sequence(Myriad(), If(Exists(_MADE), _EXILE_THEM)))
phrases("keyword", {"myriad": keyword("myriad", _MYRIAD)})


@rule("keyword", "offspring <keyword cost>")
def offspring(cost: Costs) -> Keyword:
    """Rule 702.175a."""
    copies = CreateCopy(YOU, THIS, (SetStats(ONE, ONE),), TimesPaid(ExtraCost.OFFSPRING))
    young = Triggered(enters(THIS), copies, cast_with(ExtraCost.OFFSPRING), shared=True)
    return keyword(
        "offspring",
        AdditionalCost((cost,), ExtraCost.OFFSPRING, optional=True),
        young,
        detail=cost.text(),
    )


@rule("keyword", "squad <keyword cost>")
def squad(cost: Costs) -> Keyword:
    """Rule 702.157a."""
    copies = Triggered(
        enters(THIS),
        CreateCopy(YOU, THIS, (), TimesPaid(ExtraCost.SQUAD)),
        cast_with(ExtraCost.SQUAD),
    )
    return keyword(
        "squad",
        AdditionalCost((cost,), ExtraCost.SQUAD, optional=True, repeatable=True),
        copies,
        detail=cost.text(),
    )


def _exiled_from_graveyard(name: str, cost: Costs, effect: Effect) -> Keyword:
    total = cost.plus(Costs(parts=(UseObjects(Spending.EXILE, THIS),)))
    return keyword(
        name,
        Activated(total, effect, GRAVEYARD, activation=AS_A_SORCERY, tag=Tag(name)),
        detail=cost.text(),
    )


@rule("keyword", "encore <keyword cost>")
def encore(cost: Costs) -> Keyword:
    """Rule 702.141a."""
    effect = sequence(
        CreateCopy(YOU, THIS, (), CountOf(OPPONENTS)),
        SendAtOpponents(_MADE),
        Apply(_MADE, (Grant((Keyword("haste"),)),)),
        Delay(Triggered(AtStep(END, EVERYONE), Sacrifice(YOU, _MADE))),
    )
    return _exiled_from_graveyard("encore", cost, effect)


@rule("keyword", "<:embalm|eternalize> <keyword cost>")
def embalm(name: str, cost: Costs) -> Keyword:
    """Rules 702.128a and 702.129a."""
    looks = (
        (SetColors(WHITE),) if name == "embalm" else (SetColors(BLACK), SetStats(Num(4), Num(4)))
    )
    zombie = CreateCopy(YOU, THIS, (*looks, AddTypes(subtypes=("Zombie",))), costless=True)
    return _exiled_from_graveyard(name, cost, zombie)
