"""Protection (702.16), hexproof from a quality (702.11d) and the evasion keywords."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.continuous.abilities import Grant, Granter, GrantOwn
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods, needs_resolving
from apnap.engine.mechanics.instructions.choices import ChosenPlayer
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import (
    EVERYTHING,
    LandwalkOfEach,
    ShieldFromEach,
    landwalk,
    shield,
)
from apnap.engine.model.abilities import Costs, Keyword, Static, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Duration, Effect, Filter, Mod, Selector
from apnap.engine.model.node import Node, changed, map_children
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.terms import ANY_COLOR, ANYWHERE, ARTIFACT, BLACK, COLOR_NAMES, SNOW
from apnap.engine.phrases.amounts import StatOf
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasSupertype, HasType
from apnap.engine.phrases.references import PLAYER, SOURCE
from apnap.engine.phrases.relations import AttachedNoLater
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.statics.abilities import Mods, Statics, own
from apnap.oracle.grammar.statics.gaining_abilities import grant
from apnap.oracle.parsing.parser import alias, listing, phrases, rule, word_class
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It
from apnap.oracle.trees import contains

alias("threat", "<quality>", "<chosen quality>", "<own choice>")
phrases("threat", {"everything": EVERYTHING, "(all colors|each color)": HasColor(ANY_COLOR)})
rule("threat", "<many>")(lambda noun: None if contains(noun.what(), It) else noun.what())
rule("threat", "mana value <comparison>")(lambda test: HasStat(Stat.MANA_VALUE, *test))
phrases("threat", {"the chosen player": ControlledBy(ChosenPlayer())})
phrases("threat", {"(your opponents|each of your opponents)": ControlledBy(OPPONENTS)})
alias("from threat", "from <threat>")
listing("threats", "from threat", "and")


def _sources(threat: Filter) -> Selector:
    return All(threat, ANYWHERE)


def _against(name: str, threats: tuple[Filter, ...]) -> tuple[Keyword, ...]:
    """Rules 702.16g and 702.11f: one ability for each quality."""
    return tuple([shield(name, threat) for threat in threats])


rule("threat list", "<from threat>")(lambda threat: (threat,))
alias("threat list", "<threats>")
rule("keyword", "protection <threat list>")(lambda threats: _against("protection", threats))
rule("keyword", "hexproof <threat list>")(lambda threats: _against("hexproof from", threats))
alias("keyword name", "<:protection|landwalk>")


@rule("player mod", "(have|has|gain(s)) <RuleKey:protection|hexproof> <threat list>")
def protected_player(name: RuleKey, threats: tuple[Filter, ...]) -> Mods:
    return tuple([Ruling(name, _sources(threat)) for threat in threats])


phrases("player mod", {"(have|has|gain(s)) hexproof": (Ruling(RuleKey.HEXPROOF),)})
phrases("player mod", {"(have|has|gain(s)) shroud": (Ruling(RuleKey.CANT_BE_TARGETED),)})


def _evasion(name: str, cannot_block: Filter) -> Keyword:
    return Keyword(name, (own(Ruling(RuleKey.CANT_BE_BLOCKED, All(cannot_block))),))


phrases(
    "keyword",
    {
        "fear": _evasion("fear", Non(AnyOf((HasType(ARTIFACT), HasColor(BLACK))))),  # 702.36b
        "intimidate": _evasion(
            "intimidate", Non(AnyOf((HasType(ARTIFACT), Shares(Aspect.COLOR, THIS))))
        ),  # 702.13b
        "horsemanship": _evasion("horsemanship", Non(HasKeyword("horsemanship"))),  # 702.31b
        "skulk": _evasion(
            "skulk", HasStat(Stat.POWER, Comparison.GREATER_THAN, StatOf(Stat.POWER, THIS))
        ),
    },
)


@rule("mod", "(has|have|gain(s)) [<:snow>] landwalk of the chosen type")
def chosen_landwalk(snow: str | None) -> Mods:
    return (LandwalkOfEach(snow=bool(snow)),)


@rule("mod", "(has|have|gain(s)) protection from the colors of <object>")
def protection_from_colors_of(among: Selector) -> Mods:
    return (ShieldFromEach("protection", Aspect.COLOR, among),)


@word_class("walked")
def walked(word: str) -> str | None:
    name = word.removesuffix("walk").capitalize()
    return name if word.endswith("walk") and name in LAND_TYPES else None


rule("keyword", "<walked>")(lambda name: landwalk(f"{name.lower()}walk", HasSubtype(name)))
rule("keyword", "snow <walked>")(
    lambda name: landwalk(f"snow {name.lower()}walk", all_of(HasSupertype(SNOW), HasSubtype(name)))
)
rule("keyword", "(<quality>|<sort>) landwalk")(
    lambda one, other: landwalk(f"{(one or other).text()} landwalk", one or other)
)


def _for_player(abilities: tuple[Ability, ...]) -> Mods | None:
    """What keywords mean when a player has them (702.11c, 702.16b, 702.18a)."""
    mods: list[Mod] = []
    for one in abilities:
        if one in _PLAIN_SHIELDS:
            mods.append(_PLAIN_SHIELDS[one])
        elif isinstance(one, Keyword) and one.name in ("protection", "hexproof from"):
            mods += [mod for part in one.parts if isinstance(part, Static) for mod in part.mods]
        else:
            return None
    return None if any(map(needs_resolving, mods)) else tuple(mods)


_PLAIN_SHIELDS: dict[Ability, Mod] = {
    Keyword("hexproof"): Ruling(RuleKey.HEXPROOF),
    Keyword("shroud"): Ruling(RuleKey.CANT_BE_TARGETED),
}
alias("you and", "you and <object>")
rule("you and", "you , <single> , and <single>")(lambda *parts: Union(parts))


@rule("plain static", "<you and> have <granted>")
def shared_shield(what: Selector, abilities: tuple[Ability, ...]) -> Statics | None:
    yours, theirs = _for_player(abilities), grant(abilities)
    return (Static(YOU, yours), Static(what, theirs)) if yours and theirs else None


@rule("clause", "<you and> gain <granted> <duration>", preference=Preference.OWN_RULE)
def shared_for_now(
    what: Selector, abilities: tuple[Ability, ...], lasts: Duration
) -> Effect | None:
    yours, theirs = _for_player(abilities), grant(abilities)
    if yours is None or theirs is None:
        return None
    return sequence(Apply(YOU, yours, lasts), Apply(what, theirs, lasts))


phrases(
    "mod", {"can't be the target(s) of spells or abilities": (Ruling(RuleKey.CANT_BE_TARGETED),)}
)


@rule("mod", "can't be the target(s) of <adjective> spells or abilities from <adjective> sources")
def untargetable(spells: Filter, sources: Filter) -> Mods | None:
    return (Ruling(RuleKey.CANT_BE_TARGETED, _sources(sources)),) if spells == sources else None


@rule("keyword", "ward <keyword cost>")
def ward(cost: Costs) -> Keyword | None:
    """Rule 702.21a."""
    if cost.mana.x:
        return None
    toll = Attempt(Pay(cost), PLAYER, otherwise=Counter(SOURCE))
    return Keyword(
        "ward", (Triggered(On(EventKind.TARGET, THIS, player=OPPONENTS), toll),), cost.text()
    )


@rule("mod", "gain(s) protection <from threat> or from the color of your choice")
def protection_of_choice(threat: Filter) -> Mods:
    threats = (threat, *map(HasColor, COLOR_NAMES))
    return (OneOfMods(tuple([Grant((one,)) for one in _against("protection", threats)])),)


_AURAS = HasSubtype("Aura")
_ALREADY_THERE = all_of(
    any_of(_AURAS, HasSubtype("Equipment")),
    ControlledBy(ControllerOf(Granter())),
    AttachedNoLater(Granter()),
)
phrases(
    "spared",
    {
        "this Aura": Granter(),
        "Auras": All(_AURAS),
        "Auras and Equipment you control that are already attached to it": All(_ALREADY_THERE),
    },
)


@rule("static sentences", "<static sentences> this effect doesn't remove <spared> .")
def sparing(earlier: Statics, spared: Selector) -> Statics | None:
    """Rules 702.16n and 702.16p."""

    def spare(node: Node) -> Node:
        if isinstance(node, Ruling) and node.name is RuleKey.PROTECTION:
            return changed(node, spares=spared)
        node = map_children(node, spare)
        return GrantOwn(node.abilities) if isinstance(node, Grant) else node

    last = earlier[-1]
    return (*earlier[:-1], map_children(last, spare)) if contains(last, Grant) else None


phrases(
    "mod",
    {
        "can't be the target(s) of spells or abilities your opponents control": (
            Ruling(RuleKey.CANT_BE_TARGETED_BY_PLAYER, OPPONENTS),
        )
    },
)
