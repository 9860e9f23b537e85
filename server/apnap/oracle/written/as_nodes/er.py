"""Entries for cards under E, from Er to before Ex."""

from __future__ import annotations

from apnap.engine.casting.extras import CastLimit, NonzeroX
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.abilities import BorrowKeywords
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.imposed_copies import EnterAsCopyOf
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.protected import ProtectedFromColor
from apnap.engine.mechanics.layouts.flip import Flip
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters, ExiledFaceDown
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import LoseLife, SetLife
from apnap.engine.mechanics.one_shot.shared_counters import GatherCounters
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.card_copies import PutBackAsCopy
from apnap.engine.mechanics.spells.particular_costs import ReducedManaCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ARTIFACT,
    BATTLEFIELD,
    COLOR_NAMES,
    CREATURE,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    MAIN2,
    NOWHERE,
    PERMANENT,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
)
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Either, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import AsLongAs, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, enters
from apnap.engine.phrases.exiled_cards import ExiledBy
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import Convokers
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import MarkedEarlier
from apnap.engine.phrases.players import ControllerOf, LowestOf, OwnerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo, ProtectedBy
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
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import DeclaredAttack, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    IS_CREATURE,
    OTHER_CREATURES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import said
from apnap.oracle.written.combat_parts import leaking
from apnap.oracle.written.copying_parts import (
    STILL_EXILED,
    THAT_STACKED,
    copy_of,
    first_tokens_are_copies,
    others_of,
    you_activate,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, THE_FOUND, THEN_SHUFFLE, kind_of


@written("Erayo, Soratami Ascendant // Erayo's Essence", "c881a4fb9c30")
def erayo_soratami_ascendant() -> Ability:
    fourth = Compare(Tally(On(EventKind.CAST)), Comparison.EXACTLY, Num(4))
    return Triggered(While(On(EventKind.CAST), fourth), Flip(THIS))


@written("Erg Raiders", "e68f864a976c")
def erg_raiders() -> Ability:
    came = EitherEvent((Moves(THIS, to=BATTLEFIELD, player=YOU), On(EventKind.CONTROL, THIS, YOU)))
    hurt = If(Not(at_least(Tally(came))), DealDamage(THIS, YOU, Num(2)))
    return Triggered(AtStep(END, YOU), hurt, said("condition", "~ didn't attack this turn"))


@written("Eriette, the Beguiler", "e5e313c85d13")
def eriette_the_beguiler() -> Ability:
    cheap = all_of(
        said("object", "nonland permanents your opponents control").what,
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, Tested())),
    )
    aura = All(all_of(HasSubtype("Aura"), YOURS, SuchThat(Is(Tested(), AttachedTo(All(cheap))))))
    steal = Apply(
        SOURCE,
        (SetController(YOU),),
        AsLongAs(Is(Within(SUBJECT, BATTLEFIELD), AttachedTo(SOURCE))),
    )
    return Triggered(On(EventKind.ATTACH, aura, said("object", "permanents")), steal)


@written("Errant Minion", "87063a93ff10")
def errant_minion() -> Ability:
    return leaking("enchanted creature")


@written("Errantry", "1daafadca41b")
def errantry() -> Ability:
    return Static(
        Attached("enchanted creature"), (Pump(Num(3), ZERO), Ruling(RuleKey.CAN_ONLY_ATTACK_ALONE))
    )


@written("Ertai's Meddling", "e711cfc4046b")
def ertais_meddling() -> tuple[Ability, ...]:
    spell, them = Targeted(0, "the original spell"), ControllerOf(Targeted(0))
    away = Put(
        Target(0, All(IsA(Sort.SPELL), STACK)), EXILE, how=(ArrivesWithCounters("delay", X()),)
    )
    due = If(Not(Is(STILL_EXILED, HasCounter("delay"))), PutBackAsCopy(them, STILL_EXILED, spell))
    waiting = Exists(STILL_EXILED)
    countdown = Triggered(
        AtStep(UPKEEP, them), sequence(TakeCounters(STILL_EXILED, "delay"), due), waiting
    )
    return NonzeroX(), Spell(sequence(away, Delay(countdown, AsLongAs(waiting), once=False)))


@written("Ertha Jo, Frontier Mentor", "7905c5b652d8")
def ertha_jo_frontier_mentor() -> Ability:
    return Triggered(you_activate(Targets(Union((CREATURES, EVERYONE)))), copy_of(THAT_STACKED))


@written("Eruth, Tormented Prophet", "e70bdf57647a")
def eruth_tormented_prophet() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    return Static(
        YOU,
        (
            Instead(
                draw,
                Triggered(
                    draw,
                    said(
                        "instructions",
                        "Exile the top two cards of your library. You may play those cards this"
                        " turn.",
                    ),
                ),
            ),
        ),
    )


@written("Escaped Shapeshifter", "bc20ac864ad9")
def escaped_shapeshifter() -> tuple[Ability, ...]:
    lender = all_of(IS_CREATURE, ControlledBy(OPPONENTS), Non(Named("Escaped Shapeshifter")))
    protections = [
        Static(
            THIS,
            said("mod", f"has protection from {name}"),
            Exists(All(all_of(lender, ProtectedFromColor(bit)))),
        )
        for bit, name in COLOR_NAMES.items()
    ]
    return (
        Static(THIS, (BorrowKeywords(All(lender), ("flying", "first strike", "trample")),)),
        *protections,
    )


@written("Esix, Fractal Bloom", "ca5f2828073f")
def esix_fractal_bloom() -> Ability:
    return first_tokens_are_copies(others_of("creature"), TurnOf(YOU))


@written("Espers to Magicite", "bd7b85624d6a")
def espers_to_magicite() -> Ability:
    looks = said("copy exceptions", "except it's an artifact and it loses all other card types")
    card = Target(0, All(all_of(kind_of("creature card"), Among(THE_EXILED)), EXILE), ZERO)
    later = Reflexive(Triggered(WhenDone(), CreateCopy(YOU, card, looks)))
    return Spell(sequence(Put(cards_in(GRAVEYARD, OPPONENTS), EXILE), later))


@written("Essence Filter", "08401afc569e")
def essence_filter() -> Ability:
    choice = ChooseWord(WordSort.MODE, ("all enchantments", "nonwhite enchantments"))
    return Spell(
        sequence(
            choice,
            If(
                WasChosen("all enchantments"),
                said("instructions", "Destroy all enchantments."),
                said("instructions", "Destroy all nonwhite enchantments."),
            ),
        )
    )


@written("Essence of the Wild", "e0b0dbb26493")
def essence_of_the_wild() -> Ability:
    return own(EnterAsCopyOf(YOUR_CREATURES, THIS))


@written("Estinien Varlineau", "2fa94bd5294b")
def estinien_varlineau() -> Ability:
    hits = On(
        EventKind.DAMAGE, OPPONENTS, Union((THIS, said("group", "Dragons"))), manner=Manner.COMBAT
    )
    study = sequence(DefineX(Tally(hits, distinct=True)), Draw(YOU, X()), LoseLife(YOU, X()))
    return Triggered(AtStep(MAIN2, YOU), study)


@written("Etched Host Doombringer", "c6b0f924dc5e")
def etched_host_doombringer() -> Ability:
    drain, battle = (
        said("instructions", "Target opponent loses 2 life and you gain 2 life."),
        Targeted(1, "it"),
    )
    shift = If(
        Is(battle, ProtectedBy(OPPONENTS)),
        TakeCounters(battle, "defense", Num(3)),
        AddCounters(battle, "defense", Num(3)),
    )
    return Triggered(
        THIS_ENTERS, Modal((drain, sequence(Choose(said("target", "target battle")), shift)))
    )


@written("Etched Slith", "016c0325fa23")
def etched_slith() -> Ability:
    other = Target(0, Union((All(all_of(HasType(PERMANENT), Non(Among(THIS)))), OPPONENTS)))
    then = Reflexive(Triggered(WhenDone(), Attempt(TakeCounters(other, ""))))
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        Attempt(GROW, optional=False, then=then),
    )


@written("Eternal Flame", "95eb3fb75d4d")
def eternal_flame() -> Ability:
    count = said("amount", "the number of Mountains you control")
    return Spell(
        Together(
            (
                DealDamage(THIS, said("recipient", "target opponent or planeswalker"), count),
                DealDamage(THIS, YOU, Half(count, up=True)),
            )
        )
    )


@written("Eternity Vessel", "78faa7bff5a5")
def eternity_vessel() -> Ability:
    return Triggered(
        said("trigger", "whenever a land you control enters"),
        Attempt(SetLife(YOU, CountersOn("charge", THIS))),
    )


@written("Ethereal Valkyrie", "11891c1ea8c4")
def ethereal_valkyrie() -> Ability:
    away = Put(Some(cards_in(HAND, YOU)), EXILE, how=(ExiledFaceDown(owner_looks=True),))
    way = CastWay(WayToCast.FORETELL, NOWHERE, extra=paying(ReducedManaCost(2)))
    later = MayPlay(
        OwnerOf(STILL_EXILED), way, condition=MarkedEarlier(Designation.FORETOLD, STILL_EXILED)
    )
    foretold = sequence(
        Mark(STILL_EXILED, Designation.FORETOLD), Apply(STILL_EXILED, (later,), WhileThere())
    )
    return Triggered(
        said("trigger", "whenever this creature enters or attacks"),
        sequence(Draw(YOU, ONE), away, foretold),
    )


@written("Etrata, the Silencer", "ab46db95d98e")
def etrata_the_silencer() -> Ability:
    victim = Target(0, All(all_of(IS_CREATURE, ControlledBy(SUBJECT))))
    exile = sequence(Put(victim, EXILE), AddCounters(Within(THE_EXILED, EXILE), "hit"))
    hits = CountOf(cards_in(EXILE, SUBJECT, all_of(IsA(Sort.CARD), HasCounter("hit"))))
    away = Put(THIS, LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    effect = sequence(exile, If(at_least(hits, Num(3)), LoseGame(SUBJECT)), away)
    return Triggered(On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT), effect)


@written("Evelyn, the Covetous", "03b21451bc79")
def evelyn_the_covetous() -> Ability:
    cards = All(all_of(IsA(Sort.CARD), HasCounter("collection"), ExiledBy(YOU)), EXILE)
    return Static(
        cards, (MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE), lands=True, once=True),)
    )


@written("Even the Odds", "2d58d1d09810")
def even_the_odds() -> tuple[Ability, ...]:
    creatures = CountOf(All(all_of(HasType(CREATURE), ControlledBy(ACTOR))))
    behind = Compare(
        said("amount", "the number of creatures you control"),
        Comparison.LESS_THAN,
        LowestOf(OPPONENTS, creatures),
    )
    return (
        CastLimit(behind),
        Spell(said("instructions", "Create three 1/1 white Soldier creature tokens.")),
    )


@written("Eventide's Shadow", "942613534340")
def eventides_shadow() -> Ability:
    count = Recalled(Verb.COUNTERS_REMOVED)
    return Spell(
        sequence(
            GatherCounters(All(HasType(PERMANENT)), "", None, up_to=True),
            Draw(YOU, count),
            LoseLife(YOU, count),
        )
    )


@written("Evercoat Ursine", "2c2ebcccc5ba")
def evercoat_ursine() -> Ability:
    play = Attempt(CastNow(ExiledWith(), FREE_CAST, lands=True))
    return Triggered(said("event", "~ deals combat damage to a player"), play, Exists(ExiledWith()))


@written("Everlasting Torment", "7c747ca2cab2")
def everlasting_torment() -> Ability:
    return Static(CREATURES, (Ruling(RuleKey.DAMAGED_AS_BY_WITHER),))


@written("Ever-Watching Threshold", "7a589d94fd42")
def ever_watching_threshold() -> Ability:
    yours = Union((YOU, said("group", "planeswalkers you control")))
    attacked = DeclaredAttack(said("player", "they"), yours)
    return Triggered(said("trigger", "whenever an opponent attacks"), Draw(YOU, ONE), attacked)


@written("Everything Comes to Dust", "6ea74143c3a0")
def everything_comes_to_dust() -> Ability:
    strangers = all_of(HasType(CREATURE), Non(Shares(Aspect.CREATURE_TYPE, Convokers(THIS))))
    return Spell(Put(All(AnyOf((strangers, HasType(ARTIFACT | ENCHANTMENT)))), EXILE))


@written("Evolving Adaptive", "612d9f02bab0")
def evolving_adaptive() -> Ability:
    bigger = [
        Compare(StatOf(stat, SUBJECT), Comparison.GREATER_THAN, StatOf(stat, THIS))
        for stat in (Stat.POWER, Stat.TOUGHNESS)
    ]
    return Triggered(enters(OTHER_CREATURES), AddCounters(THIS, "oil"), Either(tuple(bigger)))


@written("Evolving Door", "34cec0929933")
def evolving_door() -> Ability:
    more = Plus(Variety(Aspect.COLOR, Recall(Verb.SACRIFICED)), ONE)
    wanted = all_of(
        IS_CREATURE, SuchThat(Compare(Variety(Aspect.COLOR, Tested()), Comparison.EXACTLY, more))
    )
    fetch = sequence(Search(YOU, YOU, (Some(All(wanted)),)), Put(THE_FOUND, EXILE), THEN_SHUFFLE)
    cost = said("cost", "{1}, {T}, Sacrifice a creature")
    return Activated(cost, sequence(fetch, Attempt(CastNow(THE_FOUND))), activation=AS_A_SORCERY)
