"""Restrictions and requirements in combat (508.1, 509.1), and other rules for permanents."""

from __future__ import annotations

from collections.abc import Callable

from apnap.engine.mechanics.actions.tap import Freeze
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.one_shot.combat import SetAttacking
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Amount, Duration, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import PLANESWALKER, STACK
from apnap.engine.phrases.amounts import Num, X
from apnap.engine.phrases.conditions import TurnOf
from apnap.engine.phrases.counters import CantGetCounters
from apnap.engine.phrases.durations import UntilNext
from apnap.engine.phrases.filters import Among, ControlledBy, Non, all_of
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.statics.abilities import Mods, Statics, static
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE


def rulings(*names: RuleKey) -> Mods:
    """Changes to the rules that have no terms."""
    return tuple([Ruling(name) for name in names])


def all_but(group: Selector) -> Selector:
    """Every permanent outside the group."""
    return All(Non(group.what if isinstance(group, All) else Among(group)))


_ANY_NUMBER = Num(1_000_000)
_YOUR_PLANESWALKERS = All(all_of(HasType(PLANESWALKER), ControlledBy(YOU)))

phrases(
    "mod",
    {
        "can't attack": rulings(RuleKey.CANT_ATTACK),
        "can't block": rulings(RuleKey.CANT_BLOCK),
        "can't attack or block": rulings(RuleKey.CANT_ATTACK, RuleKey.CANT_BLOCK),
        "can't be blocked": rulings(RuleKey.CANT_BE_BLOCKED),
        "can't block or be blocked": rulings(RuleKey.CANT_BLOCK, RuleKey.CANT_BE_BLOCKED),
        "can't attack alone": rulings(RuleKey.CANT_ATTACK_ALONE),
        "can't block alone": rulings(RuleKey.CANT_BLOCK_ALONE),
        "can't attack or block alone": rulings(RuleKey.CANT_ATTACK_ALONE, RuleKey.CANT_BLOCK_ALONE),
        "attack(s) each combat if able": rulings(RuleKey.MUST_ATTACK),
        "block(s) each combat if able": rulings(RuleKey.MUST_BLOCK),
        "attack(s) or block(s) each combat if able": rulings(
            RuleKey.MUST_ATTACK, RuleKey.MUST_BLOCK
        ),
        "must be blocked [each combat] if able": rulings(RuleKey.MUST_BE_BLOCKED),
        "can attack as though (it|they) didn't have defender": rulings(
            RuleKey.CAN_ATTACK_DESPITE_DEFENDER
        ),
        "can block an additional creature [each combat]": rulings(RuleKey.EXTRA_BLOCKS),
        "can block any number of creatures": (Ruling(RuleKey.EXTRA_BLOCKS, amount=_ANY_NUMBER),),
        "assign(s) combat damage equal to (its|their) toughness rather than (its|their) power": (
            rulings(RuleKey.ASSIGNS_TOUGHNESS)
        ),
        "assign(s) no combat damage": rulings(RuleKey.ASSIGNS_NO_DAMAGE),
        "attack(s) a player other than you if able": (Ruling(RuleKey.MUST_ATTACK, OPPONENTS),),
        "can attack as though (it|they) had haste": rulings(
            RuleKey.CAN_ATTACK_AS_THOUGH_IT_HAD_HASTE
        ),
        "(is|are) goaded": rulings(RuleKey.GOADED),
        "can't be sacrificed": rulings(RuleKey.CANT_BE_SACRIFICED),
        "can't have counters put on (it|them)": (CantGetCounters(),),
        "(doesn't|don't) untap during (its|their) (controller's|controllers') untap step(s)": (
            rulings(RuleKey.DOESNT_UNTAP)
        ),
        "(doesn't|don't) untap during your untap step": (
            Ruling(RuleKey.DOESNT_UNTAP, condition=TurnOf(YOU)),
        ),
        "(its|their) activated abilities can't be activated": rulings(RuleKey.CANT_ACTIVATE),
    },
)

rule("mod", "can't have <counter> counters put on (it|them)")(lambda kind: (CantGetCounters(kind),))

# The other creature in a block

alias("one foe", "<particular>", "<target>", "<group>")
alias("foe", "<one foe>")
listing("foes", "one foe", "(or|and/or|and) [by]")
rule("foe", "<foes>", preference=Preference.LIST)(Union)


def _versus(*names: RuleKey) -> Callable[[Selector], Mods]:
    return lambda other: tuple([Ruling(name, other) for name in names])


rule("mod", "can't be blocked by <foe>")(_versus(RuleKey.CANT_BE_BLOCKED))
rule("mod", "can't block <foe>")(_versus(RuleKey.CANT_BLOCK))
rule("mod", "can't block or be blocked by <foe>")(
    _versus(RuleKey.CANT_BLOCK, RuleKey.CANT_BE_BLOCKED)
)
rule("mod", "can't be blocked except by <foe>")(
    lambda f: (Ruling(RuleKey.CANT_BE_BLOCKED, all_but(f)),)
)
rule("mod", "can block only <foe>")(lambda foe: (Ruling(RuleKey.CANT_BLOCK, all_but(foe)),))


@rule("mod", "can't be blocked by more than <number> creature(s)")
def most_blockers(count: int) -> Mods:
    return (Ruling(RuleKey.MOST_BLOCKERS, amount=Num(count)),)


@rule("mod", "can't be blocked except by <number> or more creatures")
def fewest_blockers(count: int) -> Mods:
    return (Ruling(RuleKey.FEWEST_BLOCKERS, amount=Num(count)),)


@rule("mod", "can block (an additional|up to) <number> [additional] creatures [each combat]")
def extra_blocks(count: int) -> Mods:
    return (Ruling(RuleKey.EXTRA_BLOCKS, amount=Num(count)),)


phrases(
    "defender",
    {
        "you": YOU,
        "you or (planeswalkers|a planeswalker) you control": Union((YOU, _YOUR_PLANESWALKERS)),
        "planeswalkers you control": _YOUR_PLANESWALKERS,
    },
)
alias("defender", "<third player>")
rule("mod", "can't attack <defender>")(_versus(RuleKey.CANT_ATTACK))
rule("mod", "attack(s) <defender> each combat if able")(_versus(RuleKey.MUST_ATTACK))

# Wordings with the duration in the middle

phrases(
    "requirement",
    {
        "attack(s)": rulings(RuleKey.MUST_ATTACK),
        "block(s)": rulings(RuleKey.MUST_BLOCK),
        "attack(s) or block(s)": rulings(RuleKey.MUST_ATTACK, RuleKey.MUST_BLOCK),
        "must be blocked": rulings(RuleKey.MUST_BE_BLOCKED),
    },
)
rule("requirement", "attack(s) <defender>")(_versus(RuleKey.MUST_ATTACK))
rule("requirement", "block(s) <foe>")(_versus(RuleKey.MUST_BLOCK))
rule("predicate", "<requirement> <duration> if able")(lambda mods, lasts: Apply(HOLE, mods, lasts))


@rule("predicate", "can attack <duration> as though (it|they) didn't have defender")
def despite_defender(lasts: Duration) -> Effect:
    return Apply(HOLE, rulings(RuleKey.CAN_ATTACK_DESPITE_DEFENDER), lasts)


@rule("predicate", "can't be blocked <duration> except by <foe>")
def blocked_only_by(lasts: Duration, foe: Selector) -> Effect:
    return Apply(HOLE, (Ruling(RuleKey.CANT_BE_BLOCKED, all_but(foe)),), lasts)


@rule(
    "clause",
    "during <whose> next turn , <object> attack(s) [<defender>|<this>] if able",
)
def attack_next_turn(
    whose: Selector, what: Selector, defender: Selector | None, this: Selector | None
) -> Effect:
    return DuringNextTurn(whose, what, (Ruling(RuleKey.MUST_ATTACK, defender or this),))


# Costs to attack and to block (508.1h, 509.1d)


@rule("toll", "<mana>")
def toll(cost: ManaCost) -> Amount | None:
    return (
        X()
        if cost == ManaCost(x=1)
        else Num(cost.generic)
        if cost == ManaCost(cost.generic)
        else None
    )


_FOR_EACH = "unless their controller pays <toll> for each"
alias("toll due", f"{_FOR_EACH} of those creatures", "unless (its controller pays|you pay) <toll>")
alias("attack toll", "<toll due>")
alias("attack toll", f"{_FOR_EACH} creature they control that 's attacking you")
alias("block toll", "<toll due>")
rule("mod", "can't attack [<defender>] <attack toll>")(
    lambda whom, amount: (Ruling(RuleKey.ATTACK_COST, whom, amount=amount),)
)
rule("mod", "can't block <block toll>")(lambda amount: (Ruling(RuleKey.BLOCK_COST, amount=amount),))
rule("mod", "can't attack or block <toll due>")(
    lambda amount: (
        Ruling(RuleKey.ATTACK_COST, amount=amount),
        Ruling(RuleKey.BLOCK_COST, amount=amount),
    )
)

rule(
    "plain static",
    "you may have <this> assign (its|his|her) combat damage as though it weren't blocked",
)(lambda this: static(this, rulings(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED)))


def _lure(blockers: Noun) -> Mods:
    return (Ruling(RuleKey.MUST_BE_BLOCKED_BY_ALL, blockers.group()),)


@rule("plain static", "all <many> able to block <object> do so")
def lure(blockers: Noun, what: Selector) -> Statics | None:
    return static(what, _lure(blockers))


@rule("clause", "all <many> able to block <object> <duration> do so")
def lure_for_now(blockers: Noun, what: Selector, lasts: Duration) -> Effect:
    return Apply(what, _lure(blockers), lasts)


@rule(
    "plain static", "no more than <number> creature(s) can <:attack|block|attack you> each combat"
)
def head_count(count: int, verb: str) -> Statics | None:
    names = {"attack": RuleKey.MOST_ATTACKERS, "block": RuleKey.MOST_BLOCKERS_IN_ALL}
    ruling = Ruling(names.get(verb, RuleKey.MOST_ATTACKERS_AGAINST), amount=Num(count))
    return static(EVERYONE if verb in names else YOU, (ruling,))


act("goad <object>")(lambda what: Apply(what, rulings(RuleKey.GOADED), UntilNext()))  # 701.15a


@act("detain <object>")
def detain(what: Selector) -> Effect | None:
    """Rule 701.35a."""
    mods = rulings(RuleKey.CANT_ATTACK, RuleKey.CANT_BLOCK, RuleKey.CANT_ACTIVATE)
    return None if what.is_group() else Apply(what, mods, UntilNext())


# Untapping


@rule(
    "predicate",
    "(doesn't|don't) untap during (its|their) (controller's|controllers') next untap step(s)",
)
def frozen() -> Effect:
    return Freeze(HOLE)


@rule("predicate", "(doesn't|don't) untap during <whose> next untap step")
def frozen_for(whose: Selector) -> Effect | None:
    return None if isinstance(whose, ControllerOf) else Freeze(HOLE, whose)


@rule("plain static", "you may choose not to untap <this> during your untap step")
def may_stay_tapped(this: Selector) -> Statics | None:
    return static(this, rulings(RuleKey.MAY_STAY_TAPPED))


# Spells


@rule("plain static", "<object> can't be countered")
def uncounterable(what: Selector) -> Statics | None:
    if what == THIS:
        return (Static(what, rulings(RuleKey.CANT_BE_COUNTERED), zone=STACK),)
    return static(what, rulings(RuleKey.CANT_BE_COUNTERED)) if what.is_group() else None


rule("predicate", "can't be countered [<duration>]")(
    lambda lasts: Apply(HOLE, rulings(RuleKey.CANT_BE_COUNTERED), lasts) if lasts else None
)
alias("abilities of", "<object's> activated abilities", "activated abilities of <object>")
rule("plain static", "<abilities of> can't be activated")(
    lambda what: static(what, rulings(RuleKey.CANT_ACTIVATE))
)
rule("clause", "<abilities of> can't be activated <duration>")(
    lambda what, lasts: Apply(what, rulings(RuleKey.CANT_ACTIVATE), lasts)
)


phrases("mod", {"can't become untapped": rulings(RuleKey.CANT_UNTAP)})
act("reselect which player or permanent <object> is attacking")(SetAttacking)  # 508.7
