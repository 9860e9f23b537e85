"""Entries for cards under A, before Ak."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.venture import HasCompleted
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.game.turn_order import ReverseTurnOrder
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.noting import NotedNumber, NoteNumber
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.piles import ExileInPile, OnePile
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.spending import SpendOnKeyword
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking, ArrivesBlocking
from apnap.engine.mechanics.one_shot.counters import AddCounters, CopyCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead, OfTokens, Reroute
from apnap.engine.mechanics.replacement.newcomers import OtherTokens
from apnap.engine.mechanics.replacement.prevention import SHIELDED, Prevent, Shield
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.past_spells import SacrificedToCast
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLUE,
    COLORLESS,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    MAIN2,
    PLANESWALKER,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally
from apnap.engine.phrases.characteristics import Devotion
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import AnyOf, ControlledBy, State, Status, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import ByKeyword, LookingBack, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, ControllerOf, HighestOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Within,
)
from apnap.engine.phrases.stack import Targets
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import SuchThat, TallySources, Tested
from apnap.engine.phrases.triggerings import CausesTriggering, ThatTriggered
from apnap.engine.phrases.under_way import BeingActivated
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOUR_CREATURES,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import GOAD, as_part_of_it, damage_to
from apnap.oracle.written.copying_parts import THAT_ABILITY, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, THEN_SHUFFLE, kind_of, may_cast_free


@written("Abandoned Sarcophagus", "60548592fd64")
def abandoned_sarcophagus() -> Ability:
    buried = Moves(All(kind_of("card with a cycling ability"), ANYWHERE), to=GRAVEYARD, owner=YOU)
    uncycled = Not(BeingActivated(Tag.CYCLING, EVERYONE, SUBJECT))
    return Static(YOU, (Reroute(While(buried, uncycled), EXILE),))


@written("Aboleth Spawn", "a0efddc49476")
def aboleth_spawn() -> Ability:
    entering = CausesTriggering(said("group", "creatures your opponents control"), own=True)
    return Finished(Triggered(entering, Attempt(CopySpell(YOU, ThatTriggered(), new_targets=True))))


@written("Abstract Performance", "dd1a9f02af55")
def abstract_performance() -> Ability:
    four = TopCards(YOU, Num(4))
    piles = sequence(ExileInPile(four), ExileInPile(four, face_down=False))
    choice = sequence(As(AnOpponent(), Choose(OnePile())), Put(OnePile(), GRAVEYARD))
    return Spell(sequence(piles, choice, Look(YOU, PILE), may_cast_free(PILE), Put(PILE, HAND)))


@written("Abstruse Appropriation", "9f05928063ef")
def abstruse_appropriation() -> Ability:
    may = MayPlay(how=PERMITTED.provided(any_mana=COLORLESS))
    exile = Put(said("object", "target nonland permanent"), EXILE)
    return Spell(sequence(exile, Apply(Within(THE_EXILED, EXILE), (may,), WhileThere())))


@written("Abundance", "6c42be5ffbb8")
def abundance() -> Ability:
    effect = said(
        "instructions",
        "Choose land or nonland and reveal cards from the top of your library until you reveal"
        " a card of the chosen kind. Put that card into your hand and put all other cards"
        " revealed this way on the bottom of your library in any order.",
    )
    draw = On(EventKind.DRAW, player=YOU)
    return Static(YOU, (Instead(draw, Triggered(draw, effect), optional=True),))


@written("Academy Manufactor", "a661c55830e2")
def academy_manufactor() -> Ability:
    kinds = ("Clue", "Food", "Treasure")
    made = OfTokens(
        On(EventKind.CREATE, player=YOU), AnyOf(tuple([HasSubtype(kind) for kind in kinds]))
    )
    return Static(
        YOU,
        (OtherTokens(made, tuple([said("tokens", f"a {kind} token").token for kind in kinds])),),
    )


@written("Acererak the Archlich", "31d89f7cb735")
def acererak_the_archlich() -> Ability:
    return Triggered(
        THIS_ENTERS,
        said("instructions", "Return ~ to its owner's hand and venture into the dungeon."),
        Not(HasCompleted("Tomb of Annihilation")),
    )


@written("Ace's Baseball Bat", "cdf5eb9d0bcb")
def aces_baseball_bat() -> Ability:
    duel = Ruling(RuleKey.MUST_BE_BLOCKED_BY_SOME, All(HasSubtype("Dalek")))
    attacking = Is(Attached(), Status(State.ATTACKING))
    return Static(Attached(), (*said("mods", "has first strike"), duel), attacking)


@written("Acidic Dagger", "5cb59e43c8db")
def acidic_dagger() -> Ability:
    wound = damage_to(said("group", "non-Wall creatures"), Targeted(0), combat=True)
    acid = Delay(Triggered(wound, Destroy(SUBJECT)), THIS_TURN, once=False)
    lost = Delay(Triggered(Moves(Targeted(0), BATTLEFIELD), SACRIFICE_SELF), THIS_TURN)
    dagger = Activated(said("cost", "{4}, {T}"), sequence(Choose(Target(0, CREATURES)), acid, lost))
    return dagger.instructed(condition=said("window or if", "before blockers are declared"))


@written("Acolyte's Reward", "61e37d9d216a")
def acolytes_reward() -> Ability:
    back = as_part_of_it(DealDamage(THIS, Targeted(1), Recalled(Verb.PREVENTED)))
    shield = Shield(
        Target(0, CREATURES), Devotion(WHITE), Prevent(damage_to(SHIELDED), also=back), THIS_TURN
    )
    return Spell(sequence(shield, Choose(said("mixed target", "any target"))))


@written("Acorn Catapult", "a780fce1cb87")
def acorn_catapult() -> Ability:
    squirrel = changed(
        said("tokens", "a 1/1 green Squirrel creature token"), who=ControllerOf(Targeted(0))
    )
    return Activated(
        said("cost", "{1}, {T}"),
        sequence(said("instructions", "~ deals 1 damage to any target."), squirrel),
    )


@written("Acrobatic Cheerleader", "4cc22ab39d00")
def acrobatic_cheerleader() -> tuple[Ability, ...]:
    first, tapped = (
        While(AtStep(MAIN2, YOU), Not(at_least(NotedNumber()))),
        said("condition", "~ is tapped"),
    )
    return Triggered(first, AddCounters(THIS, "flying"), tapped, per_turn=1), Triggered(
        first, NoteNumber(ONE), tapped, immediate=True
    )


@written("Adamaro, First to Desire", "397927ce1497")
def adamaro_first_to_desire() -> Ability:
    most = HighestOf(OPPONENTS, CountOf(cards_in(HAND)))
    return Static(THIS, (SetStats(most, most, defines=True),), zone=ANYWHERE)


@written("Adarkar Unicorn", "98c3be381674")
def adarkar_unicorn() -> Ability:
    mana = AddMana(YOU, ((BLUE,), (COLORLESS, BLUE)), riders=(SpendOnKeyword("cumulative upkeep"),))
    return Activated(said("cost", "{T}"), mana)


@written("Adeline, Resplendent Cathar", "223bfcc63254")
def adeline_resplendent_cathar() -> Ability:
    foe = Recall(Memory.EACH)
    human = changed(said("tokens", "a tapped 1/1 white Human creature token"), who=YOU)
    attacking = arriving(
        human, ArrivesAttacking(Union((foe, All(all_of(HasType(PLANESWALKER), ControlledBy(foe))))))
    )
    return Triggered(
        said("trigger", "whenever you attack"), ForEach(Memory.EACH, OPPONENTS, attacking)
    )


@written("Adipose Offspring", "0da8e1ba60af")
def adipose_offspring() -> Ability:
    count = Depending(cast_with(WayToCast.EMERGE), StatOf(Stat.TOUGHNESS, SacrificedToCast()), ONE)
    return Triggered(
        THIS_ENTERS, changed(said("tokens", "a 2/2 white Alien creature token"), amount=count)
    )


@written("Admiral Beckett Brass", "0105cbf095e0")
def admiral_beckett_brass() -> Ability:
    raid = On(
        EventKind.DAMAGE, ControllerOf(Tested()), said("object", "Pirates"), manner=Manner.COMBAT
    )
    loot = All(
        all_of(
            said("object", "nonland permanents").what,
            SuchThat(at_least(TallySources(raid), Num(3))),
        )
    )
    return Triggered(AtStep(END, YOU), Apply(Target(0, loot), (SetController(YOU),)))


@written("Aegar, the Freezing Flame", "f532f5c72843")
def aegar_the_freezing_flame() -> Ability:
    kin = AnyOf((HasSubtype("Giant"), HasSubtype("Wizard"), IsA(Sort.SPELL)))
    hurt = Tally(On(EventKind.DAMAGE, SUBJECT, All(kin, BATTLEFIELD | STACK), YOU))
    excess = said("event", "a creature or planeswalker an opponent controls is dealt excess damage")
    return Triggered(excess, Draw(YOU, ONE), at_least(hurt))


@written("Aegis of the Legion", "a15edd6c8fd6")
def aegis_of_the_legion() -> Ability:
    mentors = LookingBack(
        ByKeyword(On(EventKind.PUT_COUNTERS, source=Attached("equipped creature")), "mentor")
    )
    return Triggered(mentors, AddCounters(SUBJECT, "shield"))


@written("Aeon Engine", "bb47bb272734")
def aeon_engine() -> Ability:
    return Activated(said("cost", "{T}, Exile this artifact"), ReverseTurnOrder())


@written("Aetheric Amplifier", "aa58e2b8ba73")
def aetheric_amplifier() -> Ability:
    modes = (
        said("instructions", "Double the number of each kind of counter on target permanent."),
        CopyCounters(YOU, None),
    )
    return Activated(said("cost", "{4}, {T}"), Modal(modes), activation=AS_A_SORCERY)


@written("Aetherplasm", "9c197b6f3068")
def aetherplasm() -> Ability:
    put = said("clause", "put a creature card from your hand onto the battlefield")
    swap = Attempt(Put(THIS, HAND), then=Attempt(changed(put, how=(ArrivesBlocking(SOURCE),))))
    return Triggered(said("event", "~ blocks a creature"), swap)


@written("Aether Searcher", "e00c8d288fe4")
def aether_searcher() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Aether Searcher", "122e71752862")
def aether_searcher_2() -> Ability:
    search = Search(YOU, YOU, ())  # undrafted, no name was noted
    return Triggered(THIS_ENTERS, Attempt(sequence(search, THEN_SHUFFLE)))


@written("Afflicted Deserter // Werewolf Ransacker", "e56e2369de3c")
def afflicted_deserter() -> Ability:
    buried = Exists(Within(Recall(Verb.DESTROYED), GRAVEYARD))
    hurt = If(buried, DealDamage(THIS, ControllerOf(Targeted(0)), Num(3)))
    smash = Attempt(Destroy(said("target", "target artifact")), then=hurt)
    return Triggered(On(EventKind.TRANSFORM, THIS), smash)


@written("Agatha's Soul Cauldron", "eae1588ee8d8")
def agathas_soul_cauldron() -> Ability:
    creatures = said("object", "creatures you control")
    return Static(YOU, (Ruling(RuleKey.SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES, creatures),))


@written("Agent Maria Hill", "28d212d881b7")
def agent_maria_hill() -> Ability:
    return Triggered(On(EventKind.TEAMWORK, THIS), sequence(GROW, Draw(YOU, ONE)))


@written("Agent of Acquisitions", "8c00330a3cc2")
def agent_of_acquisitions() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Agent of Acquisitions", "eb2052c03c9b")
def agent_of_acquisitions_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Agility Bobblehead", "48858b903eb4")
def agility_bobblehead() -> Ability:
    most = CountOf(said("group", "Bobbleheads you control"))
    mods = said("mods", "gain haste and can't be blocked except by creatures with haste")
    return Activated(
        said("cost", "{3}, {T}"), Apply(Target(0, YOUR_CREATURES, ZERO, most), mods, THIS_TURN)
    )


@written("Agitator Ant", "6cdaa4db59eb")
def agitator_ant() -> Ability:
    choices = Nominate(EVERYONE, (Some(held("creature"), ZERO),))
    gifts = As(EVERYONE, AddCounters(Nominees(ACTOR), "+1/+1", Num(2)))
    goad = Apply(Recall(Verb.COUNTERS_PUT, "each creature that got them"), GOAD, UntilNext())
    return Finished(Triggered(AtStep(END, YOU), sequence(choices, gifts, goad)))


@written("Agonizing Remorse", "40b117b0d67f")
def agonizing_remorse() -> Ability:
    them = Targeted(0, "that player")
    cards = Union((cards_in(HAND, them, kind_of("nonland card")), cards_in(GRAVEYARD, them)))
    shown = said("clause", "target opponent reveals their hand")
    return Spell(sequence(shown, Put(Some(cards), EXILE), LoseLife(YOU, ONE)))


@written("Agrus Kos, Eternal Soldier", "8d754df7b228")
def agrus_kos_eternal_soldier() -> Ability:
    aimed = On(
        EventKind.TARGET, THIS, All(all_of(IsA(Sort.ABILITY), Targets(THIS, only=True)), STACK)
    )
    copies = CopyAimedAt(YOU, THAT_ABILITY, others_of("creature you control"), could=True)
    return Triggered(aimed, Attempt(Pay(said("cost", "{1}{R/W}")), then=copies))


@written("Ainok Strike Leader", "7cdc3280ce77")
def ainok_strike_leader() -> Ability:
    leaders = Union((THIS, said("any object", "your commander")))
    effect = said(
        "instructions",
        "For each opponent, you create a 1/1 red Goblin creature token that's tapped and"
        " attacking that player.",
    )
    return Triggered(On(EventKind.ATTACK, leaders, player=YOU, once_per=Per.PLAYER), effect)


@written("Airtight Alibi", "45996e05c670")
def airtight_alibi() -> Ability:
    return Static(
        Attached("enchanted creature"),
        (*said("mod", "gets +2/+2"), Ruling(RuleKey.CANT_BE_SUSPECTED)),
    )
