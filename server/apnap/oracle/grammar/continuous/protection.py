"""Protection (702.16), hexproof from a quality (702.11d) and the evasion keywords."""

from __future__ import annotations

from apnap.engine.abilities import Keyword
from apnap.engine.nodes.amounts import StatOf
from apnap.engine.nodes.base import Filter, Selector
from apnap.engine.nodes.choices import ChosenPlayer
from apnap.engine.nodes.conditions import Exists
from apnap.engine.nodes.filters import (
    AllOf,
    AnyOf,
    ControlledBy,
    HasColor,
    HasKeyword,
    HasStat,
    HasSubtype,
    HasSupertype,
    HasType,
    Non,
    all_of,
)
from apnap.engine.nodes.relations import Shares
from apnap.engine.nodes.rulings import Ruling
from apnap.engine.nodes.selectors import OPPONENTS, THIS, All, ControllerOf
from apnap.engine.subtypes import LAND_TYPES
from apnap.engine.terms import ANY_COLOR, ANYWHERE, ARTIFACT, BLACK, LAND, SNOW
from apnap.oracle.grammar.continuous.statics import OTHER_PARTY, Mods, own
from apnap.oracle.parser import alias, listing, phrases, rule, word_class
from apnap.oracle.pronouns import It
from apnap.oracle.trees import contains

_EVERYTHING = AllOf(())

alias("threat", "<quality>", "<chosen quality>", "<own choice>")
phrases("threat", {"everything": _EVERYTHING, "(all colors|each color)": HasColor(ANY_COLOR)})
rule("threat", "<many>")(lambda noun: None if contains(noun.what(), It) else noun.what())
rule("threat", "mana value <comparison>")(lambda test: HasStat("mana value", *test))
phrases("threat", {"the chosen player": ControlledBy(ChosenPlayer())})
phrases("threat", {"(your opponents|each of your opponents)": ControlledBy(OPPONENTS)})
alias("from threat", "from <threat>")
listing("threats", "from threat", "and")


def _sources(threat: Filter) -> Selector:
    return All(threat, ANYWHERE)


def _against(name: str, threats: tuple[Filter, ...]) -> tuple[Keyword, ...]:
    """Rules 702.16g and 702.11f: one ability for each quality."""
    return tuple(
        [
            Keyword(name, (own(Ruling(name.removesuffix(" from"), _sources(t))),), _detail(name, t))
            for t in threats
        ]
    )


def _detail(name: str, threat: Filter) -> str:
    words = "everything" if threat == _EVERYTHING else threat.text().removeprefix("of ")
    return words if name.endswith("from") else f"from {words}"


rule("threat list", "<from threat>")(lambda threat: (threat,))
alias("threat list", "<threats>")
rule("keyword", "protection <threat list>")(lambda threats: _against("protection", threats))
rule("keyword", "hexproof <threat list>")(lambda threats: _against("hexproof from", threats))
alias("keyword name", "<:protection|landwalk>")


@rule("player mod", "(have|has|gain(s)) <:protection|hexproof> <threat list>")
def protected_player(name: str, threats: tuple[Filter, ...]) -> Mods:
    return tuple([Ruling(name, _sources(threat)) for threat in threats])


phrases("player mod", {"(have|has|gain(s)) hexproof": (Ruling("hexproof"),)})
phrases("player mod", {"(have|has|gain(s)) shroud": (Ruling("can't be targeted"),)})


def _evasion(name: str, cannot_block: Filter) -> Keyword:
    return Keyword(name, (own(Ruling("can't be blocked", All(cannot_block))),))


phrases(
    "keyword",
    {
        "fear": _evasion("fear", Non(AnyOf((HasType(ARTIFACT), HasColor(BLACK))))),  # 702.36b
        "intimidate": _evasion(
            "intimidate", Non(AnyOf((HasType(ARTIFACT), Shares("color", THIS))))
        ),  # 702.13b
        "horsemanship": _evasion("horsemanship", Non(HasKeyword("horsemanship"))),  # 702.31b
        "skulk": _evasion("skulk", HasStat("power", "greater than", StatOf("power", THIS))),
    },
)


def _landwalk(name: str, land: Filter) -> Keyword:
    """Rule 702.14c."""
    theirs = All(all_of(HasType(LAND), land, ControlledBy(ControllerOf(OTHER_PARTY))))
    return Keyword(name, (own(Ruling("can't be blocked", condition=Exists(theirs))),))


@word_class("walked")
def walked(word: str) -> str | None:
    name = word.removesuffix("walk").capitalize()
    return name if word.endswith("walk") and name in LAND_TYPES else None


rule("keyword", "<walked>")(lambda name: _landwalk(f"{name.lower()}walk", HasSubtype(name)))
rule("keyword", "snow <walked>")(
    lambda name: _landwalk(f"snow {name.lower()}walk", all_of(HasSupertype(SNOW), HasSubtype(name)))
)
rule("keyword", "(<quality>|<sort>) landwalk")(
    lambda one, other: _landwalk(f"{(one or other).text()} landwalk", one or other)
)
