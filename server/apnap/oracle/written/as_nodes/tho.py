"""Entries for cards under T, from Tho to before Ti."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith
from apnap.engine.mechanics.keywords.entering import Devour
from apnap.engine.mechanics.mana.spending import SpendOnlyOfType
from apnap.engine.mechanics.mana.types import ChosenMana
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAttached,
    ArrivesAttacking,
    ExiledFaceDown,
)
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Costs, Keyword, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    GRAVEYARD,
    GREEN,
    LIBRARY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally, X, times
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, Other, Provided, all_of
from apnap.engine.phrases.how_cast import CastBy, PaidBySource
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.players import ControllerOf, HighestOf, PlayersWho
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.activated import crafted_from, materials
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    keyword,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, said
from apnap.oracle.written.copying_parts import STILL_EXILED, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import kind_of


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


@written("Thundermane Dragon", "974251422942")
def thundermane_dragon() -> Ability:
    how = PERMITTED.provided(gains=(Grant((Keyword("haste"),)),), gains_for=THIS_TURN)
    return Static(
        LibraryTop(YOU),
        (MayPlay(YOU, how, said("spells", "creature spells with power 4 or greater")),),
    )


@written("Thunderous Velocipede", "6974bccfe253")
def thunderous_velocipede() -> Ability:
    count = Depending(
        Is(RECIPIENT, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(4))), ONE, Num(3)
    )
    return own(
        AsEnters(
            All(all_of(any_of(HasSubtype("Vehicle"), IS_CREATURE), YOURS, Other())),
            EnterWith(PLUS_ONE, count),
        )
    )


@written("Thunderwave", "cfe4ca0b5246")
def thunderwave() -> Ability:
    creatures, result = said("group", "creatures"), Recalled(Verb.ROLLED)
    exposed = All(all_of(HasType(CREATURE), Non(Among(Nominees()))))
    spare = If(at_least(result, Num(10)), Nominate(YOU, (Some(creatures, ZERO),)))
    low = Both((at_least(result), Compare(result, Comparison.AT_MOST, Num(19))))
    top = If(
        Compare(result, Comparison.EXACTLY, Num(20)),
        DealDamage(THIS, held("creature", OPPONENTS), Num(6)),
    )
    return Spell(
        sequence(
            RollDice(YOU, 20), If(low, sequence(spare, DealDamage(THIS, exposed, Num(3)))), top
        )
    )
