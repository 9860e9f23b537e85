"""Entries for cards under R, from Re to before Rh."""

from __future__ import annotations

from apnap.engine.casting.extras import CastLimit
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.combat.tolls import Toll
from apnap.engine.mechanics.actions.attach import ArrivesOnOneOf
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import InTurn
from apnap.engine.mechanics.continuous.control import SetController, TradeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.remembering import Choose, Noting
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import ShieldFromEach
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.land_types import ProducesByLandType
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife, RedistributeLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.replacement.prevention import Redirect
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import GENERIC, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    BLACK,
    COMMAND,
    CREATURE,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    INSTANT,
    PERMANENT,
    RED,
    SORCERY,
    UNTAP,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally, times
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, During, Either, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import EitherEvent, Moves, On, dies, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import Nth, While
from apnap.engine.phrases.players import ControllerOf, OwnerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SOURCE, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.set_limits import OnePerType
from apnap.engine.phrases.stack import OwnTargets, TaggedAbility, Targets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    HASTE,
    IS_CREATURE,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import any_of_them, held, said, surplus
from apnap.oracle.written.combat_parts import GOAD, and_if_prevented, damage_to, for_the_turn
from apnap.oracle.written.copying_parts import copy_next, you_activate
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THAT_CARD,
    THE_CHOSEN,
    THE_ENTERED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    kind_of,
    search_for,
)


@written("Reality Twist", "fd3b90b3007a")
def reality_twist() -> Ability:
    pairs = (("Plains", RED), ("Swamp", GREEN), ("Mountain", WHITE), ("Forest", BLACK))
    return Static(YOU, (ProducesByLandType(pairs),))


@written("Rebbec, Architect of Ascension", "7989a2a0af0d")
def rebbec_architect_of_ascension() -> Ability:
    yours = said("object", "artifacts you control")
    return Static(yours, (ShieldFromEach("protection", Aspect.MANA_VALUE, yours),))


@written("Rebound", "5b80c802ecc3")
def rebound() -> Ability:
    return Spell(
        ChangeSoleTarget(said("target", "target spell that targets only a player"), EVERYONE)
    )


@written("Reckless Blaze", "73701e06f48f")
def reckless_blaze() -> Ability:
    hit = All(all_of(YOUR_CREATURES.what, Among(Recall(Verb.DAMAGED))))
    later = Delay(Triggered(dies(hit), AddMana(YOU, ((RED,),))), THIS_TURN, once=False)
    return Spell(sequence(DealDamage(THIS, CREATURES, Num(5)), later))


@written("Reclaim the Wastes", "cb5b452d6c11")
def reclaim_the_wastes() -> Ability:
    count = Depending(cast_with(ExtraCost.KICKER), Num(2), ONE)
    return Spell(
        sequence(
            search_for("basic land card", count, count),
            REVEAL_FOUND,
            Put(THE_FOUND, HAND),
            THEN_SHUFFLE,
        )
    )


@written("Reclamation", "ef8821989959")
def reclamation() -> Ability:
    toll = Toll(RuleKey.ATTACK_COST, cost=said("cost", "Sacrifice a land"))
    return Static(said("group", "black creatures"), (toll,))


@written("Reflecting Mirror", "23dc17eb2539")
def reflecting_mirror() -> Ability:
    spell = said("target", "target spell with a single target")
    turned = sequence(
        Choose(spell), If(Is(Targeted(0), Targets(YOU)), ChangeSoleTarget(Targeted(0), EVERYONE))
    )
    price = ChangeCost(ManaCost(2), StatOf(Stat.MANA_VALUE, OwnTargets()), more=True, aimed=True)
    return Activated(said("cost", "{T}"), turned, modifiers=(OwnCost(price),))


@written("Refraction Trap", "8219949a922d")
def refraction_trap() -> Ability:
    shield = said(
        "clause",
        "prevent the next 3 damage that a source of your choice would deal to you and/or"
        " permanents you control this turn",
    )
    back = DealDamage(THIS, Targeted(0), Recalled(Verb.PREVENTED))
    return Spell(
        sequence(Choose(said("mixed target", "any target")), and_if_prevented(shield, back))
    )


@written("Regna's Sanction", "18d42c066367")
def regnas_sanction() -> Ability:
    sides = said(
        "instructions",
        "For each player, choose friend or foe. Each friend puts a +1/+1 counter on each"
        " creature they control.",
    )
    rest = All(all_of(IS_CREATURE, ControlledBy(Answered("foe")), Non(Among(Nominees()))))
    return Spell(
        sequence(sides, Nominate(Answered("foe"), (Some(held("untapped creature")),)), Tap(rest))
    )


@written("Reign of Terror", "75b37f34798c")
def reign_of_terror() -> Ability:
    doomed = All(all_of(HasType(CREATURE), HasChosen(Chosen.COLOR)))
    dead = CountOf(Those(Recall(Verb.DESTROYED), Did(dies(Tested()))))
    ruin = sequence(
        ChooseWord(WordSort.COLOR, ("green", "white")), Destroy(doomed, regeneration=False)
    )
    return Spell(sequence(ruin, LoseLife(YOU, times(Num(2), dead))))


@written("Reincarnation", "b51d3034f656")
def reincarnation() -> Ability:
    card = Some(cards_in(GRAVEYARD, OwnerOf(SUBJECT), IS_CREATURE))
    back = Delay(
        Triggered(dies(Targeted(0)), Put(card, BATTLEFIELD, owner_controls=True)), THIS_TURN
    )
    return Spell(sequence(Choose(said("object", "target creature")), back))


@written("Reins of Power", "11544f52b110")
def reins_of_power() -> Ability:
    both = Union((YOUR_CREATURES, said("object", "creatures target opponent controls")))
    trade = TradeControl(
        Recall(Memory.SET_ASIDE, "those chosen"), Union((YOU, Targeted(0))), THIS_TURN
    )
    return Spell(
        sequence(
            Choose(both),
            Tap(Recall(Memory.SET_ASIDE, "those chosen"), untap=True),
            trade,
            Apply(Recall(Memory.SET_ASIDE, "those chosen"), (HASTE,), THIS_TURN),
        )
    )


@written("Reinterpret", "607690cf348a")
def reinterpret() -> Ability:
    cheap = all_of(
        IsA(Sort.SPELL),
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, Targeted(0))),
    )
    return Spell(
        sequence(
            Counter(said("target", "target spell")),
            Attempt(CastNow(cards_in(HAND, YOU), FREE_CAST, cheap)),
        )
    )


@written("Rejoin the Fight", "38f1e1ff5799")
def rejoin_the_fight() -> Ability:
    fresh = cards_in(GRAVEYARD, YOU, all_of(IS_CREATURE, Non(Among(THE_CHOSEN))))
    picks = InTurn(Choose(Some(fresh)), OPPONENTS)
    return Spell(sequence(Mill(YOU, Num(3)), picks, Put(THE_CHOSEN, BATTLEFIELD)))


@written("Remove Enchantments", "ab12f1c71596")
def remove_enchantments() -> Ability:
    hosts = Union((held("permanent", YOU), held("attacking creature", OPPONENTS)))
    reached = any_of(held("enchantment", YOU).what, all_of(HasSubtype("Aura"), AttachedTo(hosts)))
    return Spell(sequence(Put(All(all_of(reached, OwnedBy(YOU))), HAND), Destroy(All(reached))))


@written("Rendmaw, Creaking Nest", "4b3addecc858")
def rendmaw_creaking_nest() -> Ability:
    varied = While(
        said("event", "you play a card"), at_least(Variety(Aspect.CARD_TYPE, SUBJECT), Num(2))
    )
    birds = said("clause", "each player creates a tapped 2/2 black Bird creature token with flying")
    return Triggered(
        EitherEvent((enters(THIS), varied)), sequence(birds, Apply(Recall(Verb.CREATED), GOAD))
    )


@written("Reno and Rude", "aad943ff5a20")
def reno_and_rude() -> Ability:
    top = Noting(Memory.THOSE, Verb.EXILED, exile_from_top(whose=SUBJECT))
    play = Apply(
        THAT_CARD,
        (MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE | GENERIC), lands=True),),
        THIS_TURN,
    )
    price = said("clause", "sacrifice a creature or artifact other than ~")
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(hit, sequence(top, Attempt(price, then=play)))


@written("Repeated Reverberation", "abb03cb01eab")
def repeated_reverberation() -> Ability:
    either_one = EitherEvent(
        (
            said("event", "you cast an instant or sorcery spell"),
            you_activate(TaggedAbility(Tag.LOYALTY)),
        )
    )
    return Spell(copy_next(either_one, Num(2)))


@written("Reptilian Recruiter", "dd6d38adbad0")
def reptilian_recruiter() -> Ability:
    small = Is(Targeted(0), HasStat(Stat.POWER, Comparison.AT_MOST, Num(2)))
    kin = Exists(All(all_of(HasSubtype("Lizard"), YOURS, Non(Among(THIS)))))
    theft = sequence(
        Apply(Targeted(0), (SetController(YOU),), THIS_TURN),
        Tap(Targeted(0), untap=True),
        Apply(Targeted(0), (HASTE,), THIS_TURN),
    )
    return Triggered(
        THIS_ENTERS,
        sequence(Choose(said("object", "target creature")), If(Either((small, kin)), theft)),
    )


@written("Repulsive Mutation", "6c8240a19f35")
def repulsive_mutation() -> Ability:
    grow = said("instructions", "Put X +1/+1 counters on target creature you control.")
    spell = said("target", "up to one target spell")
    toll = Pay(Costs(ManaCost(1)), said("amount", "the greatest power among creatures you control"))
    return Spell(sequence(grow, Attempt(toll, ControllerOf(spell), otherwise=Counter(spell))))


@written("Research // Development", "f7a04e09ce54")
def research() -> Ability:
    token = said("clause", "create a 3/1 red Elemental creature token")
    card = Attempt(Draw(YOU, ONE), optional=False, otherwise=token)
    offer = Poll(OPPONENTS, ("the token", "the card"))
    return Spell(Repeat(Num(3), sequence(offer, If(Exists(Answered("the card")), card, token))))


@written("Reset", "86f4e8d6f1df")
def reset() -> tuple[Ability, ...]:
    late = Both((TurnOf(OPPONENTS), Not(During((UNTAP, UPKEEP)))))
    return CastLimit(late), Spell(said("instructions", "Untap all lands you control."))


@written("Resolute Veggiesaur", "d2165248cead")
def resolute_veggiesaur() -> Ability:
    return Triggered(Nth(On(EventKind.ROLL, player=YOU), 3), GROW)


@written("Restorative Technique", "4a68b52cd2a3")
def restorative_technique() -> Ability:
    them = Targeted(0)
    search = Search(them, ACTOR, (Some(All(kind_of("basic land card"))),))
    ramp = sequence(search, Put(THE_FOUND, BATTLEFIELD, tapped=True, who=them), Shuffle(them))
    grow = AddCounters(Target(1, All(IS_CREATURE), ZERO), "+1/+1")
    return Spell(sequence(GainLife(Target(0, EVERYONE), Num(2)), ramp, grow))


@written("Restore Balance", "368cc11a93cd")
def restore_balance() -> Ability:
    lands, creatures = [Sacrifice(EVERYONE, surplus(held(kind))) for kind in ("land", "creature")]
    return Spell(sequence(lands, creatures, Discard(EVERYONE, surplus(cards_in(HAND)))))


@written("Retether", "82cb540ce7dd")
def retether() -> Ability:
    auras = cards_in(GRAVEYARD, YOU, HasSubtype("Aura"))
    return Spell(Put(auras, BATTLEFIELD, how=(ArrivesOnOneOf(CREATURES),)))


@written("Retribution", "ada3045e9a1f")
def retribution() -> Ability:
    pair, owner = (
        said("target", "two target creatures controlled by the same opponent"),
        ControllerOf(Targeted(0)),
    )
    pick = As(owner, Choose(Remember(Memory.THOSE, Some(Targeted(0, "them")))))
    other = All(all_of(Among(Targeted(0, "them")), Non(Among(THAT_CARD))))
    return Spell(
        sequence(Choose(pair), pick, Sacrifice(owner, THAT_CARD), AddCounters(other, MINUS_ONE))
    )


@written("Retriever Phoenix", "9b9810d7effd")
def retriever_phoenix() -> Ability:
    learning = On(EventKind.LEARN, player=YOU)
    return Static(
        YOU,
        (Instead(learning, Triggered(learning, Put(THIS, BATTLEFIELD)), optional=True),),
        zone=GRAVEYARD,
    )


@written("Reverberation", "1d55bb27ff5c")
def reverberation() -> Ability:
    back = Redirect(damage_to(None, Targeted(0)), ControllerOf(SOURCE))
    return Spell(sequence(Choose(said("object", "target sorcery spell")), for_the_turn(back)))


@written("Reversal of Fortune", "9bae1f8a5877")
def reversal_of_fortune() -> Ability:
    hand = cards_in(HAND, Targeted(0))
    cast = CastNow(Those(hand, HasType(INSTANT | SORCERY)), FREE_CAST, copies=True)
    return Spell(sequence(Look(Target(0, OPPONENTS), cards_in(HAND), reveal=True), Attempt(cast)))


@written("Reverse Polarity", "98fb3660758c")
def reverse_polarity() -> Ability:
    dealt = Tally(On(EventKind.DAMAGE, YOU, said("group", "artifacts")), total=True)
    return Spell(GainLife(YOU, times(Num(2), dealt)))


@written("Reverse the Sands", "a92746681d3a")
def reverse_the_sands() -> Ability:
    return Spell(RedistributeLife())


@written("Revival Experiment", "a52fc2145fad")
def revival_experiment() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, all_of(HasType(PERMANENT), OnePerType(PERMANENT)))
    loss = LoseLife(YOU, times(Num(3), CountOf(THE_ENTERED)))
    return Spell(sequence(Put(any_of_them(cards), BATTLEFIELD), loss, Put(THIS, EXILE)))


@written("Reyhan, Last of the Abzan", "99788b5ee56d")
def reyhan_last_of_the_abzan() -> Ability:
    heir = AddCounters(said("target", "target creature"), PLUS_ONE, CountersOn(PLUS_ONE, SUBJECT))
    return Triggered(
        Moves(YOUR_CREATURES, BATTLEFIELD, GRAVEYARD | COMMAND),
        Attempt(heir),
        Is(SUBJECT, HasCounter(PLUS_ONE)),
    )
