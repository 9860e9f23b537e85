"""Entries for cards under F, before Fl."""

from __future__ import annotations

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.mana.types import ProducesInstead
from apnap.engine.mechanics.one_shot.counters import TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.mechanics.spells.activating import HasManaAbility
from apnap.engine.mechanics.spells.granted_keywords import GrantAtManaCost, ItsManaCost
from apnap.engine.mechanics.spells.priced_permissions import PayKeywordCost
from apnap.engine.mechanics.spells.unusual_costs import PayManaCost
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANYWHERE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    END,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    STACK,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, Tally, X, times
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares
from apnap.engine.phrases.conditions import Both, During, Exists, Is, IsOneOf, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import InThisCombat
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, Provided, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.off_battlefield import OffBattlefield
from apnap.engine.phrases.players import ControllerOf, OwnerOf
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.quotients import Quotient
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Target, Targeted
from apnap.engine.phrases.selectors import (
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
    Within,
)
from apnap.engine.phrases.stack import OnTop
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import Arrived, DeclaredAttackers, Did, Resolutions, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.engine.turn.optional_skips import MaySkipDraw
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOUR_CREATURES,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.every_zone import everywhere
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import in_pile, look_at, plot_top_card


@written("Faces of the Past", "e3c4243b034e")
def faces_of_the_past() -> Ability:
    kin = All(all_of(IS_CREATURE, Shares(Aspect.CREATURE_TYPE, SUBJECT)))
    return Triggered(dies(CREATURES), OneWay((Tap(kin), Tap(kin, untap=True))))


@written("Falkenrath Gorger", "5aed7da3aa45")
def falkenrath_gorger() -> Ability:
    madness = rewrite(
        said("keyword", "madness {0}"), Costs, lambda _: Costs(parts=(ItsManaCost(),))
    )
    cards = OffBattlefield(all_of(HasSubtype("Vampire"), IS_CREATURE, IsA(Sort.CARD), OwnedBy(YOU)))
    return everywhere((cards,), (GrantAtManaCost((changed(madness, detail="(its mana cost)"),)),))


@written("Faller's Faithful", "5a107fac0f1d")
def fallers_faithful() -> Ability:
    unhurt = Is(Targeted(0, "that creature"), Non(Did(On(EventKind.DAMAGE, Tested()))))
    solace = If(unhurt, Draw(ControllerOf(Targeted(0, "that creature")), Num(2)))
    return Triggered(
        enters(THIS), sequence(said("clause", "destroy up to one other target creature"), solace)
    )


@written("False Cure", "6c560d1a0571")
def false_cure() -> Ability:
    gain = On(EventKind.GAIN_LIFE, player=EVERYONE)
    return Spell(
        Delay(
            Triggered(gain, LoseLife(PLAYER, times(Num(2), Recalled(Memory.AMOUNT)))),
            THIS_TURN,
            once=False,
        )
    )


@written("False Dawn", "6bebec4b6ee7")
def false_dawn() -> Ability:
    white = ProducesInstead(
        On(EventKind.MANA, All(ControlledBy(YOU), ANYWHERE)), Colors(WHITE), ANY_COLOR
    )
    return Spell(sequence(Apply(YOU, (white, SpendAs(WHITE)), THIS_TURN), Draw(YOU, ONE)))


@written("Faramir, Prince of Ithilien", "c892d57de024")
def faramir_prince_of_ithilien() -> Ability:
    attacked = at_least(Tally(On(EventKind.ATTACK, None, YOU, ChosenPlayer())))
    soldiers = said("clause", "create three 1/1 white Human Soldier creature tokens")
    later = Delay(Triggered(AtStep(END, ChosenPlayer()), If(attacked, soldiers, Draw(YOU, ONE))))
    return Triggered(AtStep(END, YOU), sequence(ChoosePlayer(OPPONENTS), later))


@written("Farrelite Priest", "5992906fc80a")
def farrelite_priest() -> Ability:
    doom = If(at_least(Resolutions(), Num(4)), Delay(Triggered(AT_END, SACRIFICE_SELF)))
    return Activated(said("cost", "{1}"), sequence(AddMana(YOU, ((WHITE,),)), doom))


@written("Fastbond", "c08b65f8447f")
def fastbond() -> Ability:
    return Static(YOU, (Ruling(RuleKey.EXTRA_LANDS, amount=Num(1_000_000)),))


@written("Fastbond", "437031105411")
def fastbond_2() -> Ability:
    played = Moves(All(HasType(LAND)), to=BATTLEFIELD, verb=Verb.PLAYED, player=YOU)
    return Triggered(While(played, at_least(Tally(played), Num(2))), DealDamage(THIS, YOU, ONE))


@written("Fasting", "198d33a33cbe")
def fasting() -> Ability:
    return Static(YOU, (MaySkipDraw(GainLife(YOU, Num(2))),))


@written("Favor of the Mighty", "f344aab5c698")
def favor_of_the_mighty() -> Ability:
    greatest = All(all_of(IS_CREATURE, Extreme(Stat.MANA_VALUE, greatest=True, among=CREATURES)))
    return Static(greatest, said("mods", "has protection from each color"))


@written("Fblthp, Lost on the Range", "5b669f0eee12")
def fblthp_lost_on_the_range() -> Ability:
    return plot_top_card(PayManaCost)


@written("Fblthp, Lost on the Range", "243348eb0195")
def fblthp_lost_on_the_range_2() -> Ability:
    return plot_top_card(lambda card: PayKeywordCost(card, Tag.PLOT))


@written("Fblthp, the Lost", "de042876b867")
def fblthp_the_lost() -> Ability:
    from_library = all_of(OwnedBy(YOU), any_of(Arrived(LIBRARY), CastFrom(LIBRARY)))
    return Triggered(THIS_ENTERS, If(Is(THIS, from_library), Draw(YOU, Num(2)), Draw(YOU, ONE)))


@written("Fealty to the Realm", "e3587ca59e79")
def fealty_to_the_realm() -> Ability:
    return Static(Attached(), (SetController(said("third player", "the monarch")),))


@written("Fear, Fire, Foes!", "4207b2d82501")
def fear_fire_foes_() -> Ability:
    others = All(
        all_of(HasType(CREATURE), ControlledBy(ControllerOf(Targeted(0))), Non(Among(Targeted(0))))
    )
    blows = Together(
        (DealDamage(THIS, said("object", "target creature"), X()), DealDamage(THIS, others, ONE))
    )
    return Spell(sequence(said("instructions", "Damage can't be prevented this turn."), blows))


@written("Fearless Swashbuckler", "c63597263173")
def fearless_swashbuckler() -> Ability:
    both = [Exists(Those(DeclaredAttackers(), HasSubtype(name))) for name in ("Pirate", "Vehicle")]
    return Triggered(
        said("trigger", "whenever you attack"),
        said("instructions", "Draw three cards, then discard two cards."),
        Both(tuple(both)),
    )


@written("Felix Five-Boots", "871298f78dcf")
def felix_five_boots() -> Ability:
    hit = On(EventKind.DAMAGE, EVERYONE, YOUR_CREATURES, manner=Manner.COMBAT)
    return Static(YOU, (Retrigger(said("object", "permanents you control"), hit),))


@written("Fevered Visions", "87d8106cc3d4")
def fevered_visions() -> Ability:
    full = Both((IsOneOf(PLAYER, OPPONENTS), at_least(CountOf(cards_in(HAND, PLAYER)), Num(4))))
    return Triggered(
        AtStep(END, EVERYONE),
        sequence(Draw(PLAYER, ONE), If(full, DealDamage(THIS, PLAYER, Num(2)))),
    )


@written("Fiery Gambit", "335a61ebbc8d")
def fiery_gambit() -> Ability:
    flips = Process(sequence(FlipCoins(YOU), If(Flipped(won=True), Again(optional=True))))
    prizes = [
        DealDamage(THIS, Target(0, said("group", "creatures")), Num(3)),
        DealDamage(THIS, OPPONENTS, Num(6)),
        said("effect", "draw nine cards and untap all lands you control"),
    ]
    won = [If(at_least(Recalled(Verb.FLIPS_WON), Num(n + 1)), one) for n, one in enumerate(prizes)]
    return Finished(Spell(sequence(flips, If(Flipped(won=True), sequence(*won)))))


@written("Fight or Flight", "bb5e6cf871a6")
def fight_or_flight() -> Ability:
    piles = sequence(Separate(YOU, held("creature", PLAYER)), As(PLAYER, Choose(OnePile())))
    others = All(all_of(HasType(CREATURE), Non(Among(OnePile()))))
    ban = Apply(others, (Ruling(RuleKey.CANT_ATTACK),), THIS_TURN)
    return Finished(Triggered(AtStep(BEGIN_COMBAT, OPPONENTS), sequence(piles, ban)))


@written("Final Act", "4168d0cd7757")
def final_act() -> Ability:
    modes = [
        said("instructions", text)
        for text in (
            "Destroy all creatures.",
            "Destroy all planeswalkers.",
            "Destroy all battles.",
            "Exile all graveyards.",
        )
    ]
    return Spell(Modal((*modes, TakeCounters(OPPONENTS, "", None)), 1, 5))


@written("Final-Word Phantom", "17025cf9891a")
def final_word_phantom() -> Ability:
    ending = Both((TurnOf(OPPONENTS), During((END,))))
    return Static(YOU, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, condition=ending),))


@written("Fireball", "a0adf5cf5113")
def fireball() -> Ability:
    targets = Target(0, said("recipient", "any target").group, ZERO, None)
    return Spell(DealDamage(THIS, targets, Quotient(X(), CountOf(Targeted(0)))))


@written("Firemane Angel", "2592c691e1ae")
def firemane_angel() -> Ability:
    here = Exists(Within(THIS, GRAVEYARD | BATTLEFIELD))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(GainLife(YOU, ONE)), here, GRAVEYARD | BATTLEFIELD
    )


@written("Firemane Commando", "8ca00d2e6387")
def firemane_commando() -> Ability:
    at_you = at_least(Tally(InThisCombat(On(EventKind.ATTACK, SUBJECT, YOU))))
    attack = said("event", "another player attacks with two or more creatures")
    return Triggered(attack, If(Not(at_you), Draw(PLAYER, ONE)))


@written("Firesong and Sunspeaker", "f9af6a35c8ff")
def firesong_and_sunspeaker() -> Ability:
    resolving = Exists(
        All(all_of(said("priced", "white instant or sorcery spell"), OnTop()), STACK)
    )
    by_mana_ability = Is(SOURCE, all_of(HasManaAbility(), Non(HasKeyword("lifelink"))))
    gain = While(On(EventKind.GAIN_LIFE, player=YOU), Both((resolving, Not(by_mana_ability))))
    return Triggered(gain, said("instructions", "~ deals 3 damage to target creature or player."))


@written("Firespout", "d9680a59c782")
def firespout() -> Ability:
    def if_spent(mana: str, creatures: str) -> Selector:
        return Those(
            said("object", creatures),
            Provided(said("condition", f"{mana} was spent to cast this spell")),
        )

    both = (if_spent("{R}", "creatures without flying"), if_spent("{G}", "creatures with flying"))
    return Spell(DealDamage(THIS, Union(both), Num(3)))


@written("Firestorm Phoenix", "5fddf6035a0f")
def firestorm_phoenix() -> Ability:
    card = Within(SUBJECT, HAND)
    until = UntilNext(OwnerOf(SUBJECT))
    ban = Apply(
        OwnerOf(SUBJECT), (Ruling(RuleKey.CANT_CAST, All(SpellFrom(SUBJECT), STACK)),), until
    )
    marked = sequence(Apply(card, (Shown(publicly=True),), until), ban)
    arrival = Delay(Triggered(Moves(THIS, BATTLEFIELD, HAND), marked, immediate=True), THIS_TURN)
    return Finished(own(Reroute(dies(THIS), HAND, also=Triggered(dies(THIS), arrival))))


@written("Fisher's Talent", "7d1392f9c547")
def fishers_talent() -> Ability:
    fish = said("clause", "create a 1/1 blue Fish creature token")
    show = Attempt(Look(YOU, in_pile("land card"), reveal=True), then=fish)
    return Triggered(AtStep(UPKEEP, YOU), sequence(look_at(), show, Draw(YOU, ONE)))
