"""Entries for cards under T, from Theb to before Thef."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.continuous.abilities import Borrow, Grant
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.from_cards import CreateWithTriggers
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith, HasActivatedMana
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, CountersAtOnce, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    PERMANENT,
    PLANESWALKER,
    SORCERY,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, LifeOf, Num, Recalled, Tally, times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Either, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import PaidBySource
from apnap.engine.phrases.narrowed_events import Nth, While
from apnap.engine.phrases.players import ControllerOf, HighestOf, OtherPlayers, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasActivated, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import CastInTurn
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.activated import crafting
from apnap.oracle.grammar.keywords.parts import CREATURES, THIS_DIES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, loyalty_ability, said
from apnap.oracle.written.combat_parts import RULED
from apnap.oracle.written.copying_parts import THAT_SPELL, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THAT_CARD, THE_EXILED, kind_of


@written("The Balrog, Durin's Bane", "bbc81ede93dd")
def the_balrog_durins_bane() -> Ability:
    return OwnCost(
        ChangeCost(
            ManaCost(1), Tally(Moves(All(HasType(PERMANENT)), BATTLEFIELD, verb=Verb.SACRIFICED))
        )
    )


@written("The Balrog of Moria", "32870c3ad306")
def the_balrog_of_moria() -> Ability:
    each = said(
        "statement", "for each opponent, exile up to one target creature that player controls"
    )
    leave = Put(Within(THIS, GRAVEYARD), EXILE)
    return Triggered(THIS_DIES, Attempt(leave, then=Reflexive(Triggered(WhenDone(), each))))


@written("The Beamtown Bullies", "eeb45c0734c4")
def the_beamtown_bullies() -> Ability:
    card = said("target", "target nonlegendary creature card from your graveyard")
    gift = Put(card, BATTLEFIELD, who=Target(-1, PlayersWho(OPPONENTS, TurnOf(ACTOR))))
    it = Within(Recall(Verb.PUT_IN_PLAY), BATTLEFIELD)
    haste = Apply(it, said("mods", "gains haste"))
    goad = Apply(it, (Ruling(RuleKey.GOADED),), UntilNext())
    ending = Delay(Triggered(AtStep(END, EVERYONE), Put(it, EXILE)))
    return Activated(said("cost", "{T}"), sequence(gift, haste, goad, ending))


@written("The Belligerent", "7aea86d03b8f")
def the_belligerent() -> Ability:
    top = Apply(LibraryTop(YOU), (Shown(), MayPlay(lands=True)), THIS_TURN)
    return Triggered(
        On(EventKind.ATTACK, THIS), sequence(said("clause", "create a Treasure token"), top)
    )


@written("The Biblioplex", "19a43210f14d")
def the_biblioplex() -> Ability:
    look = Look(YOU, Remember(Memory.THOSE, TopCards(YOU)))
    take = Attempt(sequence(Look(YOU, THAT_CARD, reveal=True), Put(THAT_CARD, HAND)))
    spell = If(Is(THAT_CARD, HasType(INSTANT | SORCERY)), take)
    drop = If(Not(Exists(Within(THAT_CARD, HAND))), Attempt(Put(THAT_CARD, GRAVEYARD)))
    sizes = [
        Compare(CountOf(cards_in(HAND, YOU)), Comparison.EXACTLY, Num(size)) for size in (0, 7)
    ]
    ability = Activated(said("cost", "{2}, {T}"), sequence(look, spell, drop))
    return ability.instructed(condition=Either(tuple(sizes)))


@written("The Black Gate", "499e1e0ce9b3")
def the_black_gate() -> Ability:
    leaders = PlayersWho(EVERYONE, at_least(LifeOf(ACTOR), HighestOf(EVERYONE, LifeOf(ACTOR))))
    ban = Ruling(RuleKey.CANT_BE_BLOCKED, held("creature", ChosenPlayer()))
    sneak = Apply(Target(0, CREATURES), (ban,), THIS_TURN)
    return Activated(said("cost", "{1}{B}, {T}"), sequence(ChoosePlayer(leaders), sneak))


@written("The Blue Spirit", "fe97b0578cf7")
def the_blue_spirit() -> Ability:
    first = CastInTurn(said("priced", "creature spell you cast"))
    return Static(YOU, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(first, STACK)),))


@written("The Book of Vile Darkness", "ee8e02acdaee")
def the_book_of_vile_darkness() -> Ability:
    relics = [
        UseObjects(Spending.EXILE, All(all_of(HasType(ARTIFACT), ControlledBy(YOU), Named(name))))
        for name in ("Eye of Vecna", "Hand of Vecna")
    ]
    vecna = said(
        "tokens", "Vecna, a legendary 8/8 black Zombie God creature token with indestructible"
    )
    cost = said("cost", "{T}, Exile ~").plus(paying(*relics))
    return Activated(cost, CreateWithTriggers(YOU, vecna.token, lenders=THE_EXILED))


@written("The Brothers' War", "b5dce9f1b757")
def the_brothers_war() -> Ability:
    rival = Ruling(RuleKey.MUST_ATTACK, OtherPlayers(ControllerOf(RULED), Targeted(0)))
    war = Apply(held("creature", Targeted(0)), (rival,), UntilNext())
    return Triggered(WhenDone(), sequence(Choose(said("player", "two target players")), war))


@written("The Capitoline Triad", "955033d1561b")
def the_capitoline_triad() -> Ability:
    cards = UseTotal(
        Spending.EXILE, cards_in(GRAVEYARD, YOU, kind_of("historic card")), Stat.MANA_VALUE, Num(30)
    )
    return Activated(
        paying(cards),
        said(
            "clause",
            "you get an emblem with “Creatures you control have base power and toughness 9/9.”",
        ),
    )


@written("The Caves of Androzani", "12e42a82d035")
def the_caves_of_androzani() -> Ability:
    each = Recall(Memory.EACH, "it")
    more = ForEachKind(each, Attempt(AddCounters(each, THAT_KIND)), chosen=True)
    return Triggered(
        WhenDone(),
        CountersAtOnce(ForEach(Memory.EACH, said("object", "non-Saga permanents"), more)),
    )


@written("The Chain Veil", "aa49706a4312")
def the_chain_veil() -> Ability:
    used = Tally(On(EventKind.ACTIVATE, All(HasType(PLANESWALKER)), player=YOU, tag=Tag.LOYALTY))
    return Triggered(AtStep(END, YOU), LoseLife(YOU, Num(2)), Not(at_least(used)))


@written("The Chain Veil", "cd1c7049bc96")
def the_chain_veil_2() -> Ability:
    return Activated(
        said("cost", "{4}, {T}"),
        Apply(
            said("object", "planeswalkers you control"), (Ruling(RuleKey.EXTRA_LOYALTY),), THIS_TURN
        ),
    )


@written("The Council of Four", "05d7f87e86f0")
def the_council_of_four() -> Ability:
    return Triggered(
        While(Nth(On(EventKind.DRAW, player=EVERYONE), 2), TurnOf(PLAYER)), Draw(YOU, ONE)
    )


@written("The Council of Four", "942bf9dda554")
def the_council_of_four_2() -> Ability:
    return Triggered(
        While(Nth(On(EventKind.CAST, player=EVERYONE), 2), TurnOf(PLAYER)),
        said("instructions", "You create a 2/2 white Knight creature token."),
    )


@written("The Creation of Avacyn", "e4cfef901fb7")
def the_creation_of_avacyn() -> Ability:
    """With several cards exiled, one creature lets them all enter (607.3)."""
    enter = If(
        Exists(Those(ExiledWith(), HasType(CREATURE))), Attempt(Put(ExiledWith(), BATTLEFIELD))
    )
    return Triggered(WhenDone(), sequence(enter, Put(ExiledWith(), HAND)))


@written("The Deck of Many Things", "15b7d1c15c12")
def the_deck_of_many_things() -> Ability:
    result, raised = Recalled(Verb.ROLLED), Recall(Verb.PUT_IN_PLAY, "that creature")
    doom = Delay(Triggered(dies(raised), LoseGame(OwnerOf(SUBJECT))))
    raising = Put(Some(All(said("one", "creature card").what(), GRAVEYARD)), BATTLEFIELD)
    rows = {
        (1, 9): Put(Some(cards_in(GRAVEYARD, YOU), at_random=True), HAND),
        (10, 19): Draw(YOU, Num(2)),
        (20, 20): sequence(raising, If(Exists(raised), doom)),
    }
    roll = RollDice(YOU, 20, bonus=times(Num(-1), CountOf(cards_in(HAND, YOU))))
    ruin = If(Not(at_least(result)), Discard(YOU, cards_in(HAND, YOU)))
    table = [If(at_least(TimesRolled(*span)), effect) for span, effect in rows.items()]
    return Finished(Activated(said("cost", "{2}, {T}"), sequence(roll, ruin, *table)))


@written("The Destined Thief", "05aca0f2fd9c")
def the_destined_thief() -> Ability:
    loot = said("instructions", "Draw a card, then discard a card.")
    hit = said(
        "event", "one or more creatures you control deal combat damage to one or more players"
    )
    return Triggered(hit, If(said("condition", "you have a full party"), Draw(YOU, Num(3)), loot))


@written("The Eighth Doctor", "b685f05f02a9")
def the_eighth_doctor() -> Ability:
    fleeting = Static(THIS, (Reroute(Moves(THIS, BATTLEFIELD), EXILE),))
    way = PERMITTED.provided(gains=(Grant((fleeting,)),))
    may = MayPlay(
        YOU,
        way,
        kind_of("historic permanent spell"),
        TurnOf(YOU),
        which_lands=kind_of("historic land"),
        lands=True,
        once=True,
    )
    return Static(cards_in(GRAVEYARD, YOU), (may,))


@written("The Enigma Jewel // Locus of Enlightenment", "58df86d1cfa0")
def the_enigma_jewel() -> Ability:
    activates = AnyOf((HasActivated(), HasActivatedMana()))
    return crafting(all_of(Non(HasType(LAND)), activates), 4, said("mana", "{8}{U}"), or_more=True)


@written("The Enigma Jewel // Locus of Enlightenment", "8d8f0fe89a9e")
def the_enigma_jewel_2() -> Ability:
    return Static(THIS, (Borrow(CraftedWith(), once=True),))


@written("The Enigma Jewel // Locus of Enlightenment", "f7098551c46c")
def the_enigma_jewel_3() -> Ability:
    ability = All(IsA(Sort.ABILITY), STACK)
    activate = On(EventKind.ACTIVATE, ability, player=YOU, swapped=True)
    return Finished(Triggered(activate, CopySpell(YOU, SUBJECT, new_targets=True)))


@written("The Eternal Wanderer", "f7773d2d1db9")
def the_eternal_wanderer() -> Ability:
    return Static(THIS, (Ruling(RuleKey.MOST_ATTACKERS_AGAINST, amount=ONE),))


@written("The Eternal Wanderer", "27e0353696f3")
def the_eternal_wanderer_2() -> Ability:
    card = Within(THE_EXILED, EXILE)
    later = Delay(
        Triggered(AtStep(END, OwnerOf(card)), Put(card, BATTLEFIELD, owner_controls=True))
    )
    effect = sequence(
        said("clause", "exile up to one target artifact or creature"), If(Exists(card), later)
    )
    return loyalty_ability("+1", effect)


@written("The Eternal Wanderer", "85077939d799")
def the_eternal_wanderer_3() -> Ability:
    spared = Nominate(EVERYONE, (Some(held("creature")),), chooser=YOU)
    rest = Sacrifice(
        EVERYONE, All(all_of(HasType(CREATURE), ControlledBy(ACTOR), Non(Among(Nominees()))))
    )
    return loyalty_ability("−4", sequence(spared, rest))


@written("The Everflowing Well // The Myriad Pools", "500d2fb52a11")
def the_everflowing_well() -> Ability:
    paid = On(
        EventKind.CAST, All(all_of(kind_of("permanent spell"), PaidBySource()), STACK), player=YOU
    )
    other = Target(0, others_of("permanent you control"), ZERO)
    return Triggered(paid, Apply(other, (BecomeCopy(THAT_SPELL),), THIS_TURN))
