"""Mana that depends on the board, triggered mana abilities, replacements and restrictions."""

from apnap.engine.casting.mana.unspent import KeepsMana, Unspent
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.mana.adding import AddMana, Colors, LoseMana, Palette
from apnap.engine.mechanics.mana.restrictions import KeptUntil, SpendOnly, SpendOnX, WhenSpent
from apnap.engine.mechanics.mana.types import (
    AddByDevotion,
    AddEachColor,
    ChosenMana,
    ColorsAmong,
    CommanderIdentity,
    CouldProduce,
    ForMana,
    Produced,
    ProducesInstead,
)
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.events import ATTACK, CAST, MANA
from apnap.engine.model.kinds import Amount, Condition, Effect, Filter, Mod, Selector, Trigger
from apnap.engine.model.mana_pool import ManaRider
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANY_TYPE,
    CLEANUP,
    COLORLESS,
    END_COMBAT,
    MAIN1,
    MAIN2,
    RED,
    STACK,
)
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, On
from apnap.engine.phrases.filters import IsA, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, THIS, YOU, All
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.clauses import act
from apnap.oracle.grammar.nouns import Noun, any_of
from apnap.oracle.grammar.sentences import Sentences
from apnap.oracle.parser import alias, phrases, rule
from apnap.oracle.trees import contains, rewrite

# Types (106.7)


@rule("palette", "any <:color|type> [that] <any object> could produce")
def producible(word: str, what: Selector) -> Palette:
    return CouldProduce(what, ANY_COLOR if word == "color" else ANY_TYPE)


rule("palette", "any type that (land|permanent) produced")(Produced)
rule("palette", "any color among <group>", "any of <object's> colors")(ColorsAmong)
phrases("palette", {"any color in your commander 's color identity": CommanderIdentity()})
phrases("palette", {"the chosen color": ChosenMana()})
rule("mana made", "<mana type> or one mana of the chosen color")(
    lambda bit: AddMana(ACTOR, palette=ChosenMana(bit))
)


@rule("sentences", "choose a color of <any object> . add one mana of that color .")
def color_of(what: Selector) -> Sentences:
    return (AddMana(YOU, palette=ColorsAmong(what)),)


rule(
    "sentences",
    "choose a color . add an amount of mana of that color equal to your devotion to that color .",
)(lambda: (AddByDevotion(YOU),))


# Being tapped for mana (106.12)


def _tapped(what: Selector, who: Selector | None = None) -> On:
    return On(MANA, what, player=who, verb="tapped")


rule("tapping", "<any player> tap(s) <any object> for mana")(lambda who, what: _tapped(what, who))
rule("tapping", "<any object> is tapped for mana")(_tapped)
rule("tapping", "<any player> tap(s) <any object> for <mana type>")(
    lambda who, what, bit: ForMana(_tapped(what, who), Colors(bit))
)
rule("tapping", "<any object> is tapped for <number> or more mana")(
    lambda what, least: ForMana(_tapped(what), least=least)
)


rule("tapping", "<any object> is tapped for mana of the chosen color")(
    lambda what: ForMana(_tapped(what), ChosenMana())
)
rule("tapping", "<tapping> while <condition>")(While)
rule("statement", "for each color among <group> , add one mana of that color", penalty=-3)(
    lambda group: AddEachColor(ColorsAmong(group))
)


@rule("mana trigger", "whenever <tapping> , [if <condition> ,] <instructions>")
def on_tapping(trigger: Trigger, condition: Condition | None, effect: Effect) -> Triggered:
    """Rule 605.1b."""
    is_mana = contains(effect, AddMana) and not contains(effect, Target)
    return Triggered(trigger, effect, condition, immediate=is_mana)


alias("ability", "<mana trigger>")
rule("sentences", "<duration> , <mana trigger>")(
    lambda duration, ability: (Delay(ability, duration, False),)
)

rule("new mana", "<mana type>")(lambda bit: Colors(bit))
phrases("new mana", {"colorless mana": Colors(COLORLESS), "mana of the chosen color": ChosenMana()})
phrases("new mana", {"[one] mana of a color of your choice": Colors()})
phrases("old mana", {"type": (ANY_TYPE, False), "type and amount": (ANY_TYPE, True)})
phrases("old mana", {"color": (ANY_COLOR, False)})


@rule("global mod", "if <tapping> , it produces <new mana> instead of any other <old mana>")
def produces(when: Trigger, palette: Palette, old: tuple[int, bool]) -> tuple[Mod, ...]:
    return (ProducesInstead(when, palette, *old),)


@rule("global mod", "<group> tapped for mana produce <new mana> instead of any other <old mana>")
def all_produce(what: Selector, palette: Palette, old: tuple[int, bool]) -> tuple[Mod, ...]:
    return produces(_tapped(what), palette, old)


@rule(
    "global mod", "if <tapping> , it produces (twice|<number> times) as much of that mana instead"
)
def multiplies(when: Trigger, factor: int | None) -> tuple[Mod, ...]:
    return (ProducesInstead(when, factor=factor or 2),)


# Strings attached (106.6)


def _spells(noun: Noun) -> Filter | None:
    return noun.what() if noun.zone == STACK else None


rule("spells", "[a|an] <noun>")(_spells)
rule("spells", "<spells> or (a|an) <one>")(lambda a, b: _spells(b) and any_of(a, b.what()))
rule("mana use", "cast <spells>")(SpendOnly)
rule("mana use", "activate <abilities>")(lambda kind: SpendOnly(abilities=kind))
rule("mana use", "cast <spells> or [to] activate <abilities>")(SpendOnly)
rule("mana use", "activate <abilities> or [to] cast <spells>")(lambda a, s: SpendOnly(s, a))
rule("rider", "spend this mana only to <mana use>")(lambda only: (only,))
rule("rider", "this mana can't be spent to <mana use>")(lambda use: (changed(use, forbids=True),))
_UNCOUNTERABLE = (Ruling("can't be countered"),)
rule("rider", "spend this mana only to cast <spells> , and that spell can't be countered")(
    lambda spells: (SpendOnly(spells), WhenSpent(spells, _UNCOUNTERABLE))
)
rule("rider", "if that mana is spent on <spells> , that spell can't be countered")(
    lambda spells: (WhenSpent(spells, _UNCOUNTERABLE),)
)
rule("rider", "if that mana is spent on <spells> , it gains haste [<:until end of turn>]")(
    lambda spells, ends: (
        WhenSpent(spells, (Grant((Keyword("haste"),)),), THIS_TURN if ends else None),
    )
)
rule("rider", "until end of <:turn|combat> , you don't lose this mana as steps [and phases] end")(
    lambda end: (KeptUntil(CLEANUP if end == "turn" else END_COMBAT),)
)


@rule("rider", "when (you spend this mana|that mana is spent) to cast <spells> , <statement>")
def when_spent(spells: Filter, effect: Effect) -> tuple[ManaRider, ...] | None:
    if contains(effect, Target):
        return None
    return (WhenSpent(spells, ability=Triggered(On(CAST, All(spells, STACK)), effect)),)


@rule("sentences", "<sentences> <rider> .")
def with_rider(earlier: Sentences, riders: tuple[ManaRider, ...]) -> Sentences | None:
    last = rewrite(earlier[-1], AddMana, lambda add: changed(add, riders=add.riders + riders))
    return (*earlier[:-1], last) if contains(last, AddMana) else None


@rule("keyword", "firebending <figure> [, where X is <amount>]")
def firebending(count: Amount, x: Amount | None) -> Keyword | None:
    """Rule 702.189a."""
    if isinstance(count, Num) == (x is not None):
        return None
    fire = AddMana(YOU, ((RED,),), amount=x or count, riders=(KeptUntil(END_COMBAT),))
    return Keyword("firebending", (Triggered(On(ATTACK, THIS), fire),), count.text())


phrases("rider", {"spend this mana only on costs that contain {X}": (SpendOnX(),)})
rule("spells", "<spells> <cast from>")(all_of)
phrases("spells", {"your commander": all_of(IsA("commander"), OwnedBy(YOU))})

# Unspent mana (106.4)
rule("unspent", "unspent [<color>] mana")(lambda color: color or ANY_TYPE)
rule("player mod", "don't lose <unspent> as steps and phases end")(
    lambda types: (KeepsMana(types),)
)
rule(
    "plain static", "if you would lose unspent mana , that mana becomes (<color>|colorless) instead"
)(lambda color: (Static(YOU, (KeepsMana(becomes=color or COLORLESS),)),))
act("lose all unspent mana")(lambda: LoseMana(ACTOR))
rule("per", "<unspent> you have")(Unspent)
rule("term", "the amount of <unspent> you have")(Unspent)


_MAIN_PHASE = EitherEvent((AtStep(MAIN1, YOU), AtStep(MAIN2, YOU)))
phrases("later", {"at the beginning of your next main phase": _MAIN_PHASE})
