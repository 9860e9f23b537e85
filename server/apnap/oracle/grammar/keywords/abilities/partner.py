"""Abilities that let a deck have two commanders (702.124). Deck checks read them."""

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Keyword, Triggered
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.terms import HAND, LIBRARY
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.event_patterns import enters
from apnap.engine.phrases.qualities import Named
from apnap.engine.phrases.references import Recall, Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, All
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.parsing.parser import phrases, rule

phrases(
    "keyword",
    {
        "partner": Keyword("partner"),
        "[partner —] friends forever": Keyword("partner", (), "— friends forever"),
        "choose a background": Keyword("choose a background"),
        "doctor 's companion": Keyword("doctor's companion"),
    },
)
rule("keyword", "partner — <:survivors|father & son|character select>")(
    lambda group: Keyword("partner", (), f"— {group}")
)
phrases("ability", {"~ can be your commander .": Keyword("can be your commander")})  # 903.3a


@rule("ability", "partner with <name>")
def partner_with(name: str) -> Ability:
    """Rule 702.124j."""
    found = Recall(Verb.FOUND)
    search = Search(ACTOR, ACTOR, (Some(All(Named(name))),), LIBRARY)
    fetch = sequence(
        search, Look(ACTOR, found, reveal=True), Put(found, HAND, who=ACTOR), Shuffle(ACTOR)
    )
    return keyword(
        "partner",
        Triggered(enters(THIS), Attempt(fetch, Target(0, EVERYONE))),
        detail=f"with {name}",
    )
