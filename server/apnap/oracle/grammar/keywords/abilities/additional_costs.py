"""Keywords that add to a spell's cost, reduce it, or help to pay it."""

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.extras import Aid, OnResolving
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.abilities import LoseAbilities
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.cascade import Cascade
from apnap.engine.mechanics.keywords.cipher import Encode
from apnap.engine.mechanics.keywords.entering import Compleated
from apnap.engine.mechanics.keywords.gift import ChooseOpponent, Promised, TellGift
from apnap.engine.mechanics.keywords.paradigm import CastCopyFromExile, CountNamed, TimesNamed
from apnap.engine.mechanics.keywords.splice import Splice
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost, ModeCosts
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import AdditionalCost, Costs, Keyword, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BLUE,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LIBRARY,
    MAIN1,
    PERMANENT,
    SORCERY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, StatOf, Tally
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.conditions import Exists, Is, Not, at_least
from apnap.engine.phrases.event_patterns import AtStep, On, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, ColorsSpent, Convokers, TimesPaid, cast_with
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import CastBefore
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.predefined_tokens import predefined
from apnap.oracle.grammar.keywords.parts import YOUR_CREATURES, keyword
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference

ON_CAST = On(EventKind.CAST, THIS)


def optional(name: ExtraCost, cost: Costs, *, repeatable: bool = False) -> AdditionalCost:
    """An additional cost that may be left unpaid (118.8b)."""
    return AdditionalCost((cost,), name, optional=True, repeatable=repeatable)


@rule("keyword", "<:kicker|multikicker> <keyword cost>")
def kicker(name: str, cost: Costs) -> Keyword:
    """Rules 702.33a and 702.33c."""
    return Keyword(
        "kicker", (optional(ExtraCost.KICKER, cost, repeatable=name == "multikicker"),), cost.text()
    )


@rule("keyword", "kicker <mana> and/or <mana>")
def two_kickers(one: ManaCost, other: ManaCost) -> Keyword:
    """Rule 702.33b."""
    parts = [
        changed(optional(ExtraCost.KICKER, Costs(mana)), label=mana.text()) for mana in (one, other)
    ]
    return keyword("kicker", *parts, detail=f"{one.text()} and/or {other.text()}")


@rule("keyword", "buyback <keyword cost>")
def buyback(cost: Costs) -> Keyword:
    """Rule 702.27a."""
    back = OnResolving(Put(THIS, HAND), cast_with(ExtraCost.BUYBACK))
    return keyword("buyback", optional(ExtraCost.BUYBACK, cost), back, detail=cost.text())


rule("keyword", "entwine <keyword cost>")(  # 702.42a
    lambda cost: keyword("entwine", optional(ExtraCost.ENTWINE, cost), detail=cost.text())
)
rule("keyword", "escalate <keyword cost>")(  # 702.120a
    lambda cost: keyword(
        "escalate", OwnCost(ModeCosts((cost,), escalates=True)), detail=cost.text()
    )
)

rule("priced mode", "(+|•) [<name> —] <mana> — <instructions>")(
    lambda _, mana, effect: ((Costs(mana), effect),)
)
alias("priced modes", "<priced mode>")
rule("priced modes", "<priced modes> <priced mode>")(lambda earlier, last: earlier + last)


@rule("spell", "<:spree|tiered> <priced modes>")
def spree(name: str, modes: tuple[tuple[Costs, Effect], ...]) -> tuple[Ability, ...]:
    """Rules 702.172a and 702.183a."""
    costs = OwnCost(ModeCosts(tuple([cost for cost, _ in modes])))
    modal = Modal(tuple([effect for _, effect in modes]), 1, len(modes) if name == "spree" else 1)
    return keyword(name, costs), Spell(modal)


_BARGAIN = paying(
    UseObjects(Spending.SACRIFICE, All(AnyOf((HasType(ARTIFACT | ENCHANTMENT), IsA(Sort.TOKEN)))))
)
phrases(
    "keyword", {"bargain": keyword("bargain", optional(ExtraCost.BARGAIN, _BARGAIN))}
)  # 702.166a


@rule("keyword", "teamwork <number>")
def teamwork(power: int) -> Keyword:
    """Rule 702.194a."""
    tapping = paying(
        UseTotal(Spending.TAP, YOUR_CREATURES, Stat.POWER, Num(power), EventKind.TEAMWORK)
    )
    return keyword("teamwork", optional(ExtraCost.TEAMWORK, tapping), detail=str(power))


# Gift (702.174)
_FISH = Face("Fish Token", None, BLUE, 0, CREATURE, ("Fish",), (), 1, 1)
_OCTOPUS = Face("Octopus Token", None, BLUE, 0, CREATURE, ("Octopus",), (), 8, 8)
_GIFTS = {
    "a card": Draw(Promised(), ONE),
    "a tapped Fish": Create(Promised(), _FISH, tapped=True),
    "an Octopus": Create(Promised(), _OCTOPUS),
}


@rule("keyword", f"gift <:{'|'.join(_GIFTS)}|a Food|a Treasure>")
def gift(name: str) -> Keyword | None:
    token = predefined(name.removeprefix("a ")) if name not in _GIFTS else None
    present = _GIFTS.get(name) if token is None else Create(Promised(), token)
    if present is None:
        return None
    given = cast_with(ExtraCost.GIFT)
    present = sequence(present, TellGift())
    parts = (OnResolving(present, given, first=True), Triggered(enters(THIS), present, given))
    return Keyword("gift", (optional(ExtraCost.GIFT, paying(ChooseOpponent())), *parts), name)


# Copies


def _copying(name: str, cost: Costs, *, repeatable: bool = False) -> tuple[Ability, ...]:
    copies = CopySpell(YOU, THIS, TimesPaid(ExtraCost(name)), new_targets=True)
    trigger = Triggered(ON_CAST, copies, cast_with(ExtraCost(name)), STACK, shared=True)
    return optional(ExtraCost(name), cost, repeatable=repeatable), trigger


rule("keyword", "replicate <keyword cost>")(  # 702.56a
    lambda cost: keyword(
        "replicate", *_copying("replicate", cost, repeatable=True), detail=cost.text()
    )
)


@rule("keyword", "casualty <number>")
def casualty(power: int) -> Keyword:
    """Rule 702.153a."""
    victims = All(all_of(HasType(CREATURE), HasStat(Stat.POWER, Comparison.AT_LEAST, Num(power))))
    return keyword(
        "casualty",
        *_copying("casualty", paying(UseObjects(Spending.SACRIFICE, victims))),
        detail=str(power),
    )


def _on_cast(name: str, effect: Effect) -> Keyword:
    return keyword(name, Triggered(ON_CAST, effect, zone=STACK))


_CONSPIRATORS = All(all_of(YOUR_CREATURES.what, Shares(Aspect.COLOR, THIS)))
_DIED = Tally(dies(All(HasType(PERMANENT))))
_REBOUND = Delay(Triggered(AtStep(UPKEEP, YOU), Attempt(CastNow(THIS, FREE_CAST))))
_DEMONSTRATE = Attempt(
    CopySpell(YOU, THIS, ONE, new_targets=True),
    then=CopySpell(AnOpponent(), THIS, ONE, new_targets=True),
)
_AGAIN = CopySpell(YOU, THIS, ONE, new_targets=True, exceptions=(LoseAbilities(("epic",)),))
_EPIC = sequence(
    Apply(YOU, (Ruling(RuleKey.CANT_CAST),)),
    Delay(Triggered(AtStep(UPKEEP, YOU), _AGAIN), once=False),
)
_PARADIGM = sequence(
    If(
        Not(at_least(TimesNamed(Verb.RESOLVED))),
        Delay(Triggered(AtStep(MAIN1, YOU), CastCopyFromExile()), once=False),
    ),
    CountNamed(Verb.RESOLVED),
    Put(THIS, EXILE),
)
_YOUR_ARTIFACTS = All(all_of(HasType(ARTIFACT), ControlledBy(YOU)))
phrases(
    "keyword",
    {
        "storm": _on_cast(
            "storm", CopySpell(YOU, THIS, CastBefore(None, THIS, EVERYONE), new_targets=True)
        ),  # 702.40a
        "gravestorm": _on_cast(
            "gravestorm", CopySpell(YOU, THIS, _DIED, new_targets=True)
        ),  # 702.69a
        "cascade": _on_cast("cascade", Cascade(Plus(StatOf(Stat.MANA_VALUE, THIS), Num(-1)))),
        "conspire": keyword(
            "conspire",
            *_copying("conspire", paying(UseObjects(Spending.TAP, _CONSPIRATORS, Num(2)))),
        ),
        "rebound": keyword(
            "rebound",
            OnResolving(
                sequence(Put(THIS, EXILE), _REBOUND), Is(THIS, all_of(CastFrom(HAND), OwnedBy(YOU)))
            ),
        ),
        "cipher": keyword("cipher", OnResolving(Attempt(Encode()))),  # 702.99a
        "demonstrate": _on_cast("demonstrate", _DEMONSTRATE),  # 702.144a
        "epic": keyword("epic", OnResolving(_EPIC)),  # 702.50a
        "paradigm": keyword("paradigm", OnResolving(_PARADIGM)),  # 702.192a
        "compleated": keyword("compleated", Static(THIS, (Compleated(),), zone=STACK)),
        "convoke": keyword("convoke", Aid(YOUR_CREATURES, colored=True)),  # 702.51a
        "improvise": keyword("improvise", Aid(_YOUR_ARTIFACTS)),  # 702.126a
        "delve": keyword("delve", Aid(cards_in(GRAVEYARD, YOU), taps=False)),  # 702.66a
        "undaunted": keyword("undaunted", OwnCost(ChangeCost(ManaCost(1), CountOf(OPPONENTS)))),
    },
)


@rule("keyword", "affinity for <many>")
def affinity(noun: Noun) -> Keyword | None:
    """Rule 702.41a."""
    count = CountOf(All(noun.having(ControlledBy(YOU)).what()))
    less = OwnCost(ChangeCost(ManaCost(1), count))
    return (
        keyword("affinity", less, detail=f"for {noun.what().text()}s")
        if noun.zone == BATTLEFIELD
        else None
    )


@rule("keyword", "sunburst")
def sunburst() -> Keyword:
    """Rule 702.44a."""
    plus, charge = [EnterWith(kind, ColorsSpent(THIS)) for kind in (PLUS_ONE, "charge")]
    counters = If(Is(THIS, HasType(CREATURE)), plus, charge)
    return keyword("sunburst", Static(THIS, (AsEnters(THIS, counters),)))


@rule("keyword", "splice onto (<subtype>|instant or sorcery) <keyword cost>")
def splice(subtype: str | None, cost: Costs) -> Keyword:
    onto = HasSubtype(subtype) if subtype else HasType(INSTANT | SORCERY)
    return keyword("splice", Splice(onto, cost), detail=f"onto {onto.text()} {cost.text()}")


_CONVOKED = "that convoked <particular>"
rule("per", f"creature {_CONVOKED}", preference=Preference.COUNTED_SET_PHRASE)(
    lambda what: CountOf(Convokers(what))
)
rule("counted", f"creatures {_CONVOKED}", preference=Preference.COUNTED_SET_PHRASE)(
    lambda what: CountOf(Convokers(what))
)
rule("qualifier", _CONVOKED)(lambda what: Among(Convokers(what)))


@rule("keyword", "ripple <number>")
def ripple(count: int) -> Keyword:
    """Rule 702.60a."""
    shown = If(Exists(TopCards(YOU)), Look(YOU, TopCards(YOU, Num(count)), reveal=True))
    casting = CastNow(Those(PILE, Shares(Aspect.NAME, THIS)), FREE_CAST, several=True)
    rest = Put(PILE, LIBRARY, position=BOTTOM, order=Arrangement.ANY)
    made = _on_cast("ripple", Attempt(shown, then=sequence(Attempt(casting), rest)))
    return changed(made, detail=str(count))
