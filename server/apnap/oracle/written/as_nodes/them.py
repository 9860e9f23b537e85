"""Entries for cards under T, from Them to before Tho."""

from __future__ import annotations

from apnap.engine.casting.costs import CounterCost
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.time_travel import TimeTravel
from apnap.engine.mechanics.actions.voting import InTurn, VillainousChoice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, Guess
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import GuessNumber, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.phasing import PhaseIn
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.returning import CouldEnter
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.used_permissions import PermissionUsed, SpellFrom
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Condition
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    COMMAND,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LEGENDARY,
    LIBRARY,
    STACK,
    UNTAP,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, LifeOf, Num, Recalled, StatOf, Tally, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    During,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, State, Status, all_of
from apnap.engine.phrases.how_cast import CastWith, OtherCardThan
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, DefendingPlayer, HighestOf, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import BottomCards
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Remember, Target, Targeted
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
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.additional_costs import optional
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    IS_CREATURE,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, Hole
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import said, ward_for
from apnap.oracle.written.copying_parts import NOT_THIS, STILL_EXILED, kept_phased_out, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THAT_CARD,
    THE_CHOSEN,
    THE_EXILED,
    exile_from_top,
    kind_of,
)


@written("The Masamune", "aebc07240fa6")
def the_masamune() -> Ability:
    sources = Union((THIS, All(all_of(Non(IsA(Sort.COMMANDER)), OwnedBy(YOU)), COMMAND)))
    return Static(
        Attached("equipped creature"),
        (Grant((Static(YOU, (Retrigger(sources, dies(CREATURES)),)),)),),
    )


@written("The Master, Gallifrey's End", "ad549a06b023")
def the_master_gallifreys_end() -> Ability:
    richest = PlayersWho(OPPONENTS, at_least(LifeOf(ACTOR), HighestOf(OPPONENTS, LifeOf(ACTOR))))
    choice = VillainousChoice(
        Some(richest), (LoseLife(ACTOR, Num(4)), CreateCopy(YOU, STILL_EXILED))
    )
    exile = Attempt(Put(Within(SUBJECT, GRAVEYARD), EXILE), then=choice)
    return Triggered(said("event", "a nontoken artifact creature you control dies"), exile)


@written("The Millennium Calendar", "48959ca71f97")
def the_millennium_calendar() -> Ability:
    untaps = While(
        On(EventKind.UNTAP, player=YOU, once_per=Per.PLAYER), Both((During((UNTAP,)), TurnOf(YOU)))
    )
    return Triggered(untaps, AddCounters(THIS, "time", Recalled(Memory.AMOUNT)))


@written("The Mimeoplasm", "9ae19a3a639c")
def the_mimeoplasm() -> Ability:
    cards = All(all_of(kind_of("creature card"), OtherCardThan(THIS)), GRAVEYARD)
    other = Those(STILL_EXILED, Non(Among(Recall(Verb.COPIED, "the copied card"))))
    counters = EnterWith(PLUS_ONE, StatOf(Stat.POWER, other))
    return own(
        EnterAsCopy(STILL_EXILED, manner=counters, price=Put(Some(cards, Num(2), Num(2)), EXILE))
    )


@written("The Mycotyrant", "ec5ff16fce29")
def the_mycotyrant() -> Ability:
    descents = Tally(rewrite(said("deed done", "descended"), Hole, lambda _: YOU))
    fungi = said(
        "clause", "create a 1/1 black Fungus creature token with “This token can't block.”"
    )
    return Triggered(AtStep(END, YOU), changed(fungi, amount=descents))


@written("The Ninth Doctor", "281f6eb9e620")
def the_ninth_doctor() -> Ability:
    untaps = While(On(EventKind.UNTAP, THIS), Both((TurnOf(YOU), During((UNTAP,)))))
    return Triggered(
        untaps, said("instructions", "You get an additional upkeep step after this step.")
    )


@written("The Pandorica", "e3af897e1eb0")
def the_pandorica() -> Ability:
    it = Targeted(0, "that permanent")
    wake = Tap(said("target", "another target nonland permanent"), untap=True)
    out = kept_phased_out(it, said("duration", "for as long as ~ remains tapped"))
    ends = EitherEvent((On(EventKind.UNTAP, THIS), Moves(THIS, BATTLEFIELD)))
    effect = sequence(wake, out, Delay(Triggered(ends, PhaseIn(it))))
    return Activated(said("cost", "{1}{W}, {T}"), effect, activation=AS_A_SORCERY)


@written("The Peregrine Dynamo", "4e9d3a61b362")
def the_peregrine_dynamo() -> Ability:
    source = all_of(HasSupertype(LEGENDARY), Non(Among(THIS)), Non(IsA(Sort.COMMANDER)))
    abilities = All(all_of(IsA(Sort.ABILITY), ControlledBy(YOU), FromSource(source)), STACK)
    return Activated(
        said("cost", "{1}, {T}"), CopySpell(YOU, Target(0, abilities), new_targets=True)
    )


@written("The Phasing of Zhalfir", "b89b599e3aef")
def the_phasing_of_zhalfir() -> Ability:
    target = said("target", "another target nonland permanent")
    lasts = said("duration", "for as long as you control this Saga")
    chapter: Ability = changed(
        said("chapter", "Draw a card."), effect=kept_phased_out(target, lasts)
    )
    return chapter


@written("The Red Terror", "c94246e836b6")
def the_red_terror() -> Ability:
    return Triggered(
        changed(
            said("trigger", "whenever a red source you control deals damage"), once_per=Per.SOURCE
        ),
        GROW,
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


@written("The Second Doctor", "a18738b52a65")
def the_second_doctor() -> Ability:
    ban = Ruling(RuleKey.CANT_ATTACK, Union((YOU, All(YOURS))))
    peace = If(IsOneOf(ACTOR, OPPONENTS), DuringNextTurn(ACTOR, CREATURES, (ban,)))
    return Triggered(AtStep(END, YOU), Attempt(Draw(ACTOR, ONE), EVERYONE, then=peace))


@written("The Serpent Society", "d911b7bba4e9")
def the_serpent_society() -> Ability:
    ability: Ability = changed(
        said("keyword", "ward {1}"),
        parts=ward_for(Pay(paying(CounterCost(ACTOR, "poison", Num(5), put=True)))),
        detail="Get five poison counters",
    )
    return ability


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


@written("The War Doctor", "ee790827f9e1")
def the_war_doctor() -> Ability:
    phasing = On(EventKind.PHASE_OUT, others_of("permanent"), once_per=Per.ALL)
    exiling = Moves(All(all_of(IsA(Sort.CARD), NOT_THIS), ANYWHERE), to=EXILE, batch=True)
    return Triggered(EitherEvent((phasing, exiling)), AddCounters(THIS, "time"))


@written("The Wedding of River Song", "18b68488557d")
def the_wedding_of_river_song() -> Ability:
    card = Remember(THAT_CARD.name, Some(cards_in(HAND, ACTOR, kind_of("nonland card"))))
    time = ArrivesWithCounters("time", StatOf(Stat.MANA_VALUE, THAT_CARD))
    vows = sequence(Draw(ACTOR, Num(2)), Attempt(Put(card, EXILE, how=(time,), who=ACTOR), ACTOR))
    plain = Those(Within(THE_EXILED, EXILE), Non(HasKeyword("suspend")))
    suspend = changed(said("predicate", "gains suspend"), affects=plain)
    return Spell(
        sequence(
            As(YOU, vows), As(said("player", "target opponent"), vows), suspend, TimeTravel(YOU)
        )
    )


@written("Thick-Skinned Goblin", "00465531cb1e")
def thick_skinned_goblin() -> Ability:
    return Static(said("object", "permanents you control"), (Ruling(RuleKey.FREE_ECHO),))


@written("Thieves' Auction", "92f847ddba52")
def thieves_auction() -> Ability:
    exile = said("clause", "exile all nontoken permanents")
    lots = Choose(Remember(Memory.PILE, Within(THE_EXILED, EXILE)))
    able = Those(PILE, CouldEnter())
    picks = InTurn(Put(Some(able), BATTLEFIELD, tapped=True, who=ACTOR))
    again = If(Exists(PlayersWho(EVERYONE, Exists(able))), Again())
    return Finished(Spell(sequence(exile, lots, Process(sequence(picks, again)))))


@written("Thieving Skydiver", "beb9824ed181")
def thieving_skydiver() -> Ability:
    cost = said("cost", "{X}")
    return Keyword("kicker", (changed(optional(ExtraCost.KICKER, cost), least_x=1),), "{X}")


@written("Thieving Skydiver", "84ac56384c33")
def thieving_skydiver_2() -> Ability:
    prize = Target(
        0, All(all_of(HasType(ARTIFACT), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, X())))
    )
    worn = If(Is(Targeted(0), HasSubtype("Equipment")), Attach(Targeted(0), THIS))
    kicked = Is(THIS, CastWith(ExtraCost.KICKER))
    return Finished(
        Triggered(THIS_ENTERS, sequence(Apply(prize, (SetController(YOU),)), worn), kicked)
    )


@written("Thijarian Witness", "161810ecf358")
def thijarian_witness() -> Ability:
    def alone(state: State) -> Condition:
        only = Compare(CountOf(All(Status(state))), Comparison.EXACTLY, ONE)
        return Both((Is(SUBJECT, Status(state)), only))

    lonely = Either((alone(State.ATTACKING), alone(State.BLOCKING)))
    death = While(said("event", "another creature dies"), lonely)
    return Triggered(death, sequence(Put(SUBJECT, EXILE), said("clause", "investigate")))


@written("Thirsting Axe", "3796b5223513")
def thirsting_axe() -> Ability:
    bearer = Attached("equipped creature")
    fed = at_least(Tally(On(EventKind.DAMAGE, CREATURES, bearer, manner=Manner.COMBAT)))
    return Triggered(AtStep(END, YOU), Sacrifice(YOU, bearer), Both((Exists(bearer), Not(fed))))


@written("This Is How It Ends", "e5c805182a4d")
def this_is_how_it_ends() -> Ability:
    away = Put(Target(0, CREATURES), LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    another = Some(All(all_of(IS_CREATURE, OwnedBy(ACTOR))))
    options = (
        LoseLife(ACTOR, Num(5)),
        Put(another, LIBRARY, order=Arrangement.SHUFFLED, who=ACTOR),
    )
    return Spell(sequence(away, VillainousChoice(OwnerOf(Targeted(0)), options)))
