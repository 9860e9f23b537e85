"""Keywords that stand for an activated ability, or that put limits on one."""

from apnap.engine.casting.costs import TAP_SELF, Spending, UseObjects
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import ArrivesCrafted, CraftedWith
from apnap.engine.mechanics.keywords.ninjutsu import ReturnAttacker
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking, ArrivesTransformed
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.cost_changes import LessByOwnCost
from apnap.engine.model.abilities import AS_A_SORCERY, NO_COST, Activated, Costs, Keyword, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Amount, Cost, Filter, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import BATTLEFIELD, COMMAND, CREATURE, EXILE, GRAVEYARD, HAND, UPKEEP
from apnap.engine.phrases.amounts import Num, StatOf, Tally
from apnap.engine.phrases.conditions import During, Exists, TurnOf, at_least
from apnap.engine.phrases.event_patterns import On, enters
from apnap.engine.phrases.filters import ControlledBy, Other, all_of
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Recall, Target
from apnap.engine.phrases.selectors import THIS, YOU, All, Within
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.activated_abilities import both
from apnap.oracle.grammar.costs.parts import DISCARD_THIS, paying
from apnap.oracle.grammar.keywords.parts import AT_END, HASTE, activated_keyword
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import phrases, rule


@rule("ability", "exhaust — <whole activated>")
def exhaust(ability: Activated) -> Keyword:
    """Rule 702.177a."""
    return named("exhaust", ability.instructed(per_game=1))


@rule("ability", "forecast — <whole activated>")
def forecast(ability: Activated) -> Keyword:
    """Rule 702.57b."""
    upkeep = both(ability.activation.condition, both(TurnOf(YOU), During((UPKEEP,))))
    return named("forecast", ability.instructed(per_turn=1, condition=upkeep))


def named(name: str, ability: Activated) -> Keyword:
    """A keyword that labels a printed ability, as boast does."""
    return Keyword(name, (changed(ability, tag=Tag(name)),), "—")


EXILE_THIS = paying(UseObjects(Spending.EXILE, THIS))
_A_CREATURE = Target(0, All(HasType(CREATURE)))


@rule("keyword", "reinforce <figure> — <cost>")
def reinforce(count: Amount, cost: Costs) -> Keyword:
    """Rule 702.77a."""
    made = activated_keyword(
        "reinforce", cost, DISCARD_THIS, AddCounters(_A_CREATURE, PLUS_ONE, count), zone=HAND
    )
    return changed(made, detail=f"{count.text()}—{cost.text()}")


@rule("keyword", "scavenge <keyword cost>")
def scavenge(cost: Costs) -> Keyword:
    """Rule 702.97a."""
    counters = AddCounters(_A_CREATURE, PLUS_ONE, StatOf(Stat.POWER, THIS))
    return activated_keyword(
        "scavenge", cost, EXILE_THIS, counters, zone=GRAVEYARD, activation=AS_A_SORCERY
    )


rule("keyword", "outlast <keyword cost>")(  # 702.107a
    lambda cost: activated_keyword(
        "outlast", cost, paying(TAP_SELF), AddCounters(THIS, PLUS_ONE), activation=AS_A_SORCERY
    )
)
rule("keyword", "level up <keyword cost>")(  # 702.87a
    lambda cost: activated_keyword(
        "level up", cost, NO_COST, AddCounters(THIS, "level"), activation=AS_A_SORCERY
    )
)


@rule("keyword", "unearth <keyword cost>")
def unearth(cost: Costs) -> Keyword:
    """Rule 702.84a."""
    here = Within(THIS, BATTLEFIELD)
    exile = Delay(Triggered(AT_END, Put(here, EXILE)))
    risen = sequence(Apply(THIS, (HASTE,)), Mark(THIS, Note.LEAVES_TO, EXILE), exile)
    effect = sequence(Put(THIS, BATTLEFIELD), If(Exists(here), risen))
    return activated_keyword(
        "unearth", cost, NO_COST, effect, zone=GRAVEYARD, activation=AS_A_SORCERY
    )


@rule("keyword", "[<:commander>] ninjutsu <keyword cost>")
def ninjutsu(commander: str | None, cost: Costs) -> Keyword:
    """Rules 702.49a and 702.49d."""
    sneak_in = Put(THIS, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(Recall(Memory.ATTACKED)),))
    zone = HAND | COMMAND if commander else HAND
    return activated_keyword("ninjutsu", cost, paying(ReturnAttacker()), sneak_in, zone=zone)


@rule("ability", "boast — <whole activated>")
def boast(ability: Activated) -> Keyword:
    """Rule 702.142a."""
    attacked = both(ability.activation.condition, at_least(Tally(On(EventKind.ATTACK, THIS))))
    return named("boast", ability.instructed(per_turn=1, condition=attacked))


@rule("ability", "power-up — <whole activated>")
def power_up(ability: Activated) -> Keyword:
    """Rule 702.193a."""
    fresh = LessByOwnCost(at_least(Tally(enters(THIS))))
    return named(
        "power-up",
        changed(ability.instructed(per_game=1), modifiers=(*ability.modifiers, OwnCost(fresh))),
    )


def materials(what: Filter) -> Selector:
    """Rule 702.167b."""
    other = all_of(what, Other())
    return Union((All(all_of(other, ControlledBy(YOU))), cards_in(GRAVEYARD, YOU, other)))


def crafting(what: Filter, count: int, mana: ManaCost, *, or_more: bool = False) -> Keyword:
    fixed = UseObjects(Spending.EXILE, materials(what), Num(count))
    part = UseSome(Spending.EXILE, materials(what), count) if or_more else fixed
    return crafted_from(f"{count}{' or more' if or_more else ''} {what.text()}", mana, part)


def crafted_from(words: str, mana: ManaCost, *parts: Cost) -> Keyword:
    """Rule 702.167a."""
    cost = EXILE_THIS.plus(paying(*parts))
    back = Put(THIS, BATTLEFIELD, owner_controls=True, how=(ArrivesTransformed(), ArrivesCrafted()))
    made = activated_keyword("craft", Costs(mana), cost, back, activation=AS_A_SORCERY)
    return changed(made, detail=f"with {words} {mana.text()}")


@rule("keyword", "craft with (<one>|<number> [<:or more>] <many>) <mana>")
def craft(
    one: Noun | None, count: int | None, more: str | None, many: Noun | None, mana: ManaCost
) -> Keyword | None:
    noun = one or many
    if noun is None or noun.zone != BATTLEFIELD:
        return None
    return crafting(noun.what(), count or 1, mana, or_more=bool(more))


phrases("single", {"the exiled card(s) used to craft it": CraftedWith()})
