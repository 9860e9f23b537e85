"""Entries for cards under T, from Thet to before Thu."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.time_travel import TimeTravel
from apnap.engine.mechanics.actions.voting import InTurn, VillainousChoice
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import GuessNumber, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith
from apnap.engine.mechanics.keywords.entering import Devour
from apnap.engine.mechanics.mana.spending import SpendOnlyOfType
from apnap.engine.mechanics.mana.types import ChosenMana
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAttached,
    ArrivesAttacking,
    ArrivesWithCounters,
    ExiledFaceDown,
)
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.returning import CouldEnter
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Activated, Costs, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Condition
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LIBRARY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Num,
    Recalled,
    StatOf,
    Tally,
    Times,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Either, Exists, Is, Not, at_least
from apnap.engine.phrases.durations import UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    OwnedBy,
    Provided,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import CastBy, PaidBySource
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, ControllerOf, HighestOf, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import BottomCards, TopCards
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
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
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import CastBefore
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.activated import crafted_from, materials
from apnap.oracle.grammar.keywords.abilities.additional_costs import optional
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOUR_CREATURES,
    keyword,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.copying_parts import NOT_THIS, STILL_EXILED, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THAT_CARD, THE_CHOSEN, THE_EXILED, kind_of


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


@written("Thorin, Mountain-king", "0295980f652b")
def thorin_mountain_king() -> Ability:
    gear = Target(0, said("object", "Equipment you control"), ZERO, None)
    bearer = Target(1, YOUR_CREATURES)
    strike = Reflexive(
        Triggered(
            WhenDone(),
            DealDamage(Targeted(1), Target(2, CREATURES, ZERO), StatOf(Stat.POWER, Targeted(1))),
        )
    )
    attached = If(Exists(Those(Recall(Memory.SET_ASIDE), AttachedTo(Targeted(1)))), strike)
    loose = Choose(Those(Targeted(0), Non(AttachedTo(Targeted(1)))))
    return Triggered(THIS_ENTERS, sequence(loose, Attach(gear, bearer), attached))


@written("Thoughtbound Primoc", "f809e695e9e6")
def thoughtbound_primoc() -> Ability:
    count = CountOf(All(all_of(HasSubtype("Wizard"), ControlledBy(ACTOR))))
    leaders = PlayersWho(EVERYONE, at_least(count, HighestOf(EVERYONE, count)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Apply(THIS, (SetController(leaders),)),
        Compare(CountOf(leaders), Comparison.EXACTLY, ONE),
    )


@written("Thought Dissector", "53e9bd124a75")
def thought_dissector() -> Ability:
    enough = Provided(at_least(Recalled(Verb.REVEALED), X()))
    dig = If(at_least(X()), DigUntil(Targeted(0), AnyOf((HasType(ARTIFACT), enough))))
    found = Those(Recall(Verb.FOUND), HasType(ARTIFACT))
    prize = If(Exists(found), sequence(Put(found, BATTLEFIELD), SACRIFICE_SELF))
    return Activated(
        said("cost", "{X}, {T}"),
        sequence(
            Choose(said("player", "target opponent")),
            dig,
            prize,
            Put(Within(Recall(Verb.REVEALED), LIBRARY), GRAVEYARD),
        ),
    )


@written("Thought Prison", "e7a543311d0c")
def thought_prison() -> Ability:
    alike = AnyOf((Shares(Aspect.COLOR, ExiledWith()), Shares(Aspect.MANA_VALUE, ExiledWith())))
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), alike), STACK), player=EVERYONE)
    return Triggered(cast, DealDamage(THIS, PLAYER, Num(2)))


@written("Thought Sponge", "5ca1d6425620")
def thought_sponge() -> Ability:
    most = HighestOf(OPPONENTS, Tally(On(EventKind.DRAW, player=ACTOR)))
    return own(AsEnters(THIS, EnterWith(PLUS_ONE, most)))


@written("Thousand Moons Smithy // Barracks of the Thousand", "fe53588a0f59")
def thousand_moons_smithy() -> Ability:
    spells = all_of(said("priced", "artifact or creature spell"), PaidBySource())
    gnome = said(
        "instructions",
        "Create a white Gnome Soldier artifact creature token with \"This token's power"
        ' and toughness are each equal to the number of artifacts and/or creatures you control."',
    )
    return Triggered(On(EventKind.CAST, All(spells, STACK), player=YOU), gnome)


@written("Thousand-Year Storm", "fb70716e0348")
def thousand_year_storm() -> Ability:
    spell = said("pronoun", "it")
    earlier = CastBefore(said("one", "instant or sorcery spell").what(), spell)
    copies = CopySpell(YOU, spell, Times(ONE, earlier), new_targets=True)
    return Triggered(said("trigger", "whenever you cast an instant or sorcery spell"), copies)


@written("Thraben Exorcism", "8f554cce299a")
def thraben_exorcism() -> Ability:
    haunts = AnyOf((HasSubtype("Spirit"), kind_of("creature with disturb"), HasType(ENCHANTMENT)))
    return Spell(Put(Target(0, All(haunts)), EXILE))


@written("Thran Portal", "12260a4eb96c")
def thran_portal() -> Ability:
    life = ChangeCost(
        FREE, more=True, abilities=AbilityKind(Among(THIS), only_mana=True), parts=(PayLife(ONE),)
    )
    return Static(EVERYONE, (life,))


@written("Three Dog, Galaxy News DJ", "08cdf6e1c266")
def three_dog_galaxy_news_dj() -> Ability:
    aura = UseObjects(
        Spending.SACRIFICE, All(all_of(kind_of("Aura you control"), AttachedTo(THIS)))
    )
    copy = CreateCopy(
        YOU, Recall(Verb.SACRIFICED, "that Aura"), how=(ArrivesAttached(Recall(Memory.EACH)),)
    )
    spread = ForEach(Memory.EACH, others_of("attacking creature you control"), copy)
    paid = Attempt(Pay(Costs(ManaCost(2), (aura,))), then=Reflexive(Triggered(WhenDone(), spread)))
    return Triggered(said("event", "you attack"), paid)


@written("Three Wishes", "1b7de0ee554a")
def three_wishes() -> Ability:
    away = Put(TopCards(YOU, Num(3)), EXILE, how=(ExiledFaceDown(),))
    play = Apply(STILL_EXILED, (MayPlay(lands=True),), UntilNext())
    bury = Delay(Triggered(AtStep(UPKEEP, YOU), Put(STILL_EXILED, GRAVEYARD)))
    return Spell(sequence(away, Look(YOU, STILL_EXILED), play, bury))


@written("Thromok the Insatiable", "20702a29e6ee")
def thromok_the_insatiable() -> Ability:
    meal = sequence(
        Devour(IS_CREATURE), EnterWith(PLUS_ONE, times(Noted(Note.DEVOURED), Noted(Note.DEVOURED)))
    )
    return keyword("devour", own(AsEnters(THIS, meal)), detail="X")


@written("Throne of Eldraine", "cd05f9c0169e")
def throne_of_eldraine() -> Ability:
    return Activated(
        said("cost", "{3}, {T}"),
        Draw(YOU, Num(2)),
        modifiers=(OwnCost(SpendOnlyOfType(ChosenMana())),),
    )


@written("Throne of the Grim Captain // The Grim Captain", "237f4dc7204d")
def throne_of_the_grim_captain() -> Ability:
    crew = [
        UseObjects(Spending.EXILE, materials(HasSubtype(kind)))
        for kind in ("Dinosaur", "Merfolk", "Pirate", "Vampire")
    ]
    return crafted_from("a Dinosaur, a Merfolk, a Pirate, and a Vampire", ManaCost(4), *crew)


@written("Throne of the Grim Captain // The Grim Captain", "ba1ac63104ac")
def throne_of_the_grim_captain_2() -> Ability:
    card = Some(Those(CraftedWith(), HasType(CREATURE)))
    joins = Attempt(Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),)))
    return Triggered(
        THIS_ATTACKS,
        sequence(
            said("clause", "each opponent sacrifices a nonland permanent of their choice"), joins
        ),
    )


@written("Thrull Wizard", "d11418a10441")
def thrull_wizard() -> Ability:
    either = OneWay((Pay(said("cost", "{B}")), Pay(said("cost", "{3}"))))
    spell = said("target", "target black spell")
    return Activated(
        said("cost", "{1}{B}"), Attempt(either, ControllerOf(spell), otherwise=Counter(Targeted(0)))
    )


@written("Thrun, Breaker of Silence", "f5ca8cb14201")
def thrun_breaker_of_silence() -> Ability:
    sources = All(all_of(Non(HasColor(GREEN)), ControlledBy(OPPONENTS)), ANYWHERE)
    return own(Ruling(RuleKey.CANT_BE_TARGETED, sources))


@written("Thryx, the Sudden Storm", "32a5fba1c450")
def thryx_the_sudden_storm() -> tuple[Ability, ...]:
    spells = said("priced", "spell with mana value 5 or greater")
    safe = Static(All(all_of(spells, CastBy(YOU)), STACK), (Ruling(RuleKey.CANT_BE_COUNTERED),))
    return Static(YOU, (ChangeCost(ManaCost(1), spells=spells),)), safe
