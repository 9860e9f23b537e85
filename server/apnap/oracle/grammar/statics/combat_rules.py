"""Effects on declaring attackers and blockers as a whole, and on who does so (508.1, 509.1)."""

from __future__ import annotations

from apnap.engine.combat.as_though import BlocksAsThough
from apnap.engine.combat.declaring import Directed
from apnap.engine.combat.tolls import Toll
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Condition, Filter, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import END_COMBAT, PLANESWALKER
from apnap.engine.phrases.amounts import times
from apnap.engine.phrases.conditions import Both, Either, Is, IsOneOf, Not
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import InThisCombat
from apnap.engine.phrases.event_patterns import AtStep
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.players import ControllerOf, Neighbor
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import EVERYONE
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import CREATURES
from apnap.oracle.grammar.statics.abilities import OTHER_PARTY, Mods, Statics, static
from apnap.oracle.grammar.statics.restrictions import rulings
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.resolving.pronouns import HOLE, Hole, It, ThatPlayer
from apnap.oracle.trees import contains, rewrite

phrases(
    "mod",
    {
        "can't attack , block , or crew Vehicles": rulings(
            RuleKey.CANT_ATTACK, RuleKey.CANT_BLOCK, RuleKey.CANT_CREW
        )
    },
)


@rule("plain static", "if <any object> attacks , <object> [also] attack(s) if able")
def attack_along(leader: Selector, what: Selector) -> Statics | None:
    if contains(what, ThatPlayer, It):
        return None
    return static(what, (Ruling(RuleKey.MUST_ATTACK_ALONG, leader),))


# Evasion that is set aside (609.4)

rule("mod", "can block <group> as though it had <:shadow|reach>")(
    lambda attackers, name: (BlocksAsThough(name, attackers, had=True),)
)
rule("mod", "can block <group> as though they didn't have shadow")(
    lambda attackers: (BlocksAsThough("shadow", attackers),)
)


@rule("plain static", "creatures with <walked> can be blocked as though they didn't have <walked>")
def despite_landwalk(land: str, again: str) -> Statics | None:
    rule = BlocksAsThough(f"{land.lower()}walk", CREATURES)
    return static(CREATURES, (rule,)) if land == again else None


# Costs (508.1h, 509.1d)

rule("toll due", "unless (its controller pays|you pay) <toll> for each <per>")(times)
rule("mod", "can't attack unless you <cost act>")(
    lambda cost: (Toll(RuleKey.ATTACK_COST, cost=cost),) if cost.parts else None
)

# Who chooses

rule("clause", "you choose which creatures block <duration> and how those creatures block")(
    lambda lasts: Apply(EVERYONE, (Directed(),), lasts)
)
rule(
    "predicate",
    "assign(s) (its|their) combat damage <duration> as though (it|they) weren't blocked",
)(lambda lasts: Apply(HOLE, rulings(RuleKey.ASSIGNS_AS_THOUGH_UNBLOCKED), lasts))

# Attacking in one direction


def _astray(word: str) -> Condition:
    nearest = Neighbor(right=word == "right", of=ControllerOf(Recall(Memory.RULED, "it")))
    theirs = all_of(HasType(PLANESWALKER), ControlledBy(nearest))
    allowed = Either((IsOneOf(OTHER_PARTY, nearest), Is(OTHER_PARTY, theirs)))
    return Both((WasChosen(word), Not(allowed)))


_SIDES = ("left", "right")
_ONE_WAY: Mods = tuple([Ruling(RuleKey.CANT_ATTACK, condition=_astray(word)) for word in _SIDES])
_NEAREST = (
    "each player may attack only the nearest opponent in the [last] chosen direction"
    " and planeswalkers controlled by that opponent"
)
phrases("word choice", {"left or right": ChooseWord(WordSort.MODE, _SIDES)})
rule("plain static", _NEAREST)(lambda: static(CREATURES, _ONE_WAY))

# This combat


@rule("trait", "<happened> this combat")
def did_this_combat(pattern: Trigger) -> Filter | None:
    if not set(pattern.kinds()) <= {EventKind.ATTACK, EventKind.BLOCK}:
        return None
    return Did(InThisCombat(rewrite(pattern, Hole, lambda _: Tested())))


rule("statement", "at this turn 's next end of combat , <statement>")(
    lambda effect: Delay(Triggered(AtStep(END_COMBAT, EVERYONE), effect), THIS_TURN)
)
