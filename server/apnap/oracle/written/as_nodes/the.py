"""Entries for cards under T, from The to before Thi."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.abilities import Borrow, Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, Guess
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import GuessNumber, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith, HasActivatedMana
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.granted_keywords import CastForKeywordCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.used_permissions import PermissionUsed, SpellFrom
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    LEGENDARY,
    LIBRARY,
    PERMANENT,
    PLANESWALKER,
    RED,
    SORCERY,
    STACK,
    UNTAP,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Recalled, StatOf, Tally, X, times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    During,
    Either,
    Exists,
    Is,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import DamagedThisGame
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.excess_damage import ExcessDealtTo
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, cast_with
from apnap.engine.phrases.narrowed_events import Nth, While
from apnap.engine.phrases.players import (
    AnOpponent,
    DefendingPlayer,
    OtherPlayers,
    OwnerOf,
    PlayersWho,
)
from apnap.engine.phrases.positions import BottomCards, LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasActivated, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
    Within,
)
from apnap.engine.phrases.stack import FromSource
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, CastInTurn
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.keywords.abilities.activated import crafting
from apnap.oracle.grammar.keywords.parts import CREATURES, THIS_ATTACKS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THAT_CARD,
    THE_CHOSEN,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    kind_of,
    no_more_than,
)


@written("The Aetherspark", "72924f02ce5b")
def the_aetherspark() -> tuple[Ability, ...]:
    worn = said("fact", "~ is attached to a creature")
    hits = While(
        On(EventKind.DAMAGE, None, Attached(), manner=Manner.COMBAT, once_per=Per.SOURCE),
        TurnOf(YOU),
    )
    grows = Triggered(hits, AddCounters(THIS, "loyalty", Recalled(Memory.AMOUNT)))
    safe = Static(said("group", "creatures"), (Ruling(RuleKey.CANT_ATTACK, THIS, worn),))
    return safe, Static(THIS, (Grant((grows,)),), worn)


@written("The Balrog, Durin's Bane", "bbc81ede93dd")
def the_balrog_durins_bane() -> Ability:
    return OwnCost(
        ChangeCost(
            ManaCost(1), Tally(Moves(All(HasType(PERMANENT)), BATTLEFIELD, verb=Verb.SACRIFICED))
        )
    )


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


@written("The Blue Spirit", "fe97b0578cf7")
def the_blue_spirit() -> Ability:
    first = CastInTurn(said("priced", "creature spell you cast"))
    return Static(YOU, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(first, STACK)),))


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


@written("The Face of Boe", "8184573a4c37")
def the_face_of_boe() -> Ability:
    return Activated(
        said("cost", "{T}"),
        Attempt(CastForKeywordCost(cards_in(HAND, YOU), Tag.SUSPEND)),
        activation=AS_A_SORCERY,
    )


@written("The Fallen", "e21003aa351a")
def the_fallen() -> Ability:
    marked = DamagedThisGame(Union((OPPONENTS, said("group", "planeswalkers"))))
    return Triggered(AtStep(UPKEEP, YOU), DealDamage(THIS, marked, ONE))


@written("The Five Doctors", "9468855b65fa")
def the_five_doctors() -> Ability:
    search = Search(
        YOU,
        YOU,
        (no_more_than(5, All(kind_of("Doctor card"))),),
        LIBRARY | GRAVEYARD,
        optional=True,
    )
    place = If(cast_with(ExtraCost.KICKER), Put(THE_FOUND, BATTLEFIELD), Put(THE_FOUND, HAND))
    shuffle = If(said("fact", "you searched your library this way"), THEN_SHUFFLE)
    return Spell(sequence(search, REVEAL_FOUND, place, shuffle))


@written("The Fourth Doctor", "834311bdb4d8")
def the_fourth_doctor() -> tuple[Ability, ...]:
    historic = said("quality", "historic")
    may = MayPlay(spells=historic, lands=True, once=True, which_lands=historic)
    return Static(LibraryTop(YOU), (may,)), Triggered(
        On(EventKind.PERMITTED, source=THIS), said("instructions", "Create a Food token.")
    )


@written("The Horus Heresy", "efb775c88b8d")
def the_horus_heresy() -> Ability:
    choices = Nominate(EVERYONE, (Some(said("group", "creatures")),), YOU)
    return Triggered(WhenDone(), sequence(choices, Destroy(Nominees())))


@written("The Last Agni Kai", "0136f222baea")
def the_last_agni_kai() -> Ability:
    fight = said(
        "instructions", "Target creature you control fights target creature an opponent controls."
    )
    kept = said(
        "instructions",
        "Until end of turn, you don't lose unspent red mana as steps and phases end.",
    )
    return Spell(sequence(fight, AddMana(YOU, ((RED,),), amount=ExcessDealtTo(Targeted(1))), kept))


@written("The Lord of Pain", "b882bb57be7c")
def the_lord_of_pain() -> Ability:
    first = said("trigger", "whenever a player casts their first spell each turn")
    return Triggered(
        first, DealDamage(THIS, Target(0, OtherPlayers(PLAYER)), StatOf(Stat.MANA_VALUE, SUBJECT))
    )


@written("The Lost and the Damned", "ca2555f3fe0c")
def the_lost_and_the_damned() -> Ability:
    lands = said("object", "lands you control")
    arrives = While(enters(lands), Not(Is(SUBJECT, all_of(Arrived(HAND), OwnedBy(YOU)))))
    cast = While(
        On(EventKind.CAST, player=YOU), Not(Is(SUBJECT, all_of(CastFrom(HAND), OwnedBy(YOU))))
    )
    return Triggered(
        EitherEvent((arrives, cast)), said("instructions", "Create a 3/3 red Spawn creature token.")
    )


@written("The Masamune", "aebc07240fa6")
def the_masamune() -> Ability:
    sources = Union((THIS, All(all_of(Non(IsA(Sort.COMMANDER)), OwnedBy(YOU)), COMMAND)))
    return Static(
        Attached("equipped creature"),
        (Grant((Static(YOU, (Retrigger(sources, dies(CREATURES)),)),)),),
    )


@written("The Ninth Doctor", "281f6eb9e620")
def the_ninth_doctor() -> Ability:
    untaps = While(On(EventKind.UNTAP, THIS), Both((TurnOf(YOU), During((UNTAP,)))))
    return Triggered(
        untaps, said("instructions", "You get an additional upkeep step after this step.")
    )


@written("The Peregrine Dynamo", "4e9d3a61b362")
def the_peregrine_dynamo() -> Ability:
    source = all_of(HasSupertype(LEGENDARY), Non(Among(THIS)), Non(IsA(Sort.COMMANDER)))
    abilities = All(all_of(IsA(Sort.ABILITY), ControlledBy(YOU), FromSource(source)), STACK)
    return Activated(
        said("cost", "{1}, {T}"), CopySpell(YOU, Target(0, abilities), new_targets=True)
    )


@written("The Ruinous Powers", "40d8009f17df")
def the_ruinous_powers() -> Ability:
    way = PERMITTED.provided(any_mana=ANY_TYPE)
    play = Apply(THE_EXILED, (MayPlay(YOU, way, lands=True, once=True),), THIS_TURN)
    cast = While(
        On(EventKind.CAST, All(SpellFrom(THE_EXILED), STACK), player=YOU), PermissionUsed()
    )
    drain = Delay(
        Triggered(cast, LoseLife(OwnerOf(SUBJECT), StatOf(Stat.MANA_VALUE, SUBJECT))), THIS_TURN
    )
    exile = sequence(ChoosePlayer(OPPONENTS, at_random=True), exile_from_top(whose=ChosenPlayer()))
    return Triggered(AtStep(UPKEEP, YOU), sequence(exile, play, drain))


@written("The Ruinous Wrecking Crew", "cb610ee621a3")
def the_ruinous_wrecking_crew() -> Ability:
    modes = (
        "• Discard a card, then draw a card. • Target opponent loses 2 life. • Destroy target"
        " token. • Each player sacrifices a creature of their choice."
    )
    return Triggered(
        enters(THIS), changed(said("modal", f"choose any number — {modes}"), amount=X())
    )


@written("The Seventh Doctor", "8aa1f89edee0")
def the_seventh_doctor() -> Ability:
    card = Recall(Memory.SET_ASIDE)
    guess = Guess(
        DefendingPlayer(),
        card,
        HasStat(
            Stat.MANA_VALUE,
            Comparison.GREATER_THAN,
            said("amount", "the number of artifacts you control"),
        ),
    )
    wrong = If(said("fact", "they guessed wrong"), Attempt(CastNow(card, FREE_CAST)))
    clue = If(Not(Exists(Recall(Verb.CAST))), said("instructions", "Investigate."))
    return Triggered(
        THIS_ATTACKS,
        sequence(Choose(Some(cards_in(HAND, YOU))), If(Exists(card), sequence(guess, wrong)), clue),
    )


@written("The Space Family Goblinson", "b6dd250b6357")
def the_space_family_goblinson() -> Ability:
    return Static(
        THIS, said("mods", "has trample"), at_least(Tally(On(EventKind.ROLL, player=YOU)), Num(3))
    )


@written("The Temporal Anchor", "cc87dba4b64b")
def the_temporal_anchor() -> Ability:
    sunk = On(EventKind.SCRY_TO_BOTTOM, player=YOU)
    return Triggered(sunk, Put(BottomCards(YOU, Recalled(Memory.AMOUNT)), EXILE))


@written("The Three Seasons", "6ee3312ae28f")
def the_three_seasons() -> Ability:
    each = Memory.EACH
    three = As(YOU, Choose(Some(cards_in(GRAVEYARD, Recall(each)), Num(3), Num(3))))
    back = Put(THE_CHOSEN, LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    return Triggered(WhenDone(), sequence(ForEach(each, EVERYONE, three), back))


@written("The Toymaker's Trap", "ca8780fafdef")
def the_toymakers_trap() -> Ability:
    rival = AnOpponent()
    wrong = sequence(LoseLife(rival, NumberOf(rival)), Draw(YOU, ONE))
    outcome = If(
        Compare(NumberOf(rival), Comparison.EXACTLY, NumberOf(YOU)), Sacrifice(YOU, THIS), wrong
    )
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(GuessNumber(rival, 5), optional=False, then=outcome)
    )


@written("The Valeyard", "feda257f19d4")
def the_valeyard() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.FACES_CHOICES_AGAIN),))
