"""Entries for cards under T."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import Attempt, OpenOffer
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber, DefineX
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped, EnterWith
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import (
    Activated,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import Occasion, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Effect, Selector, Trigger
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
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
    LAND,
    LEGENDARY,
    LIBRARY,
    NOWHERE,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, StatOf, Tally, X, times
from apnap.engine.phrases.characteristics import Aspect, Shares, SomeAlike
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, Soonest, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, State, Status, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import LookingBack, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import (
    ActivePlayer,
    AnOpponent,
    ControllerOf,
    HighestOf,
    PlayersWho,
)
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.engine.rules.zones import BOTTOM
from apnap.engine.turn.optional_skips import MaySkipTurn
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, ThisWay
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Taii Wakeen, Perfect Shot", "47e74d43e7c6")
def taii_wakeen_perfect_shot() -> Ability:
    damage = said("event", "a source you control deals noncombat damage to a creature")
    exact = Compare(Recalled(Memory.AMOUNT), Comparison.EXACTLY, StatOf(Stat.TOUGHNESS, SUBJECT))
    return Triggered(LookingBack(While(damage, exact)), Draw(YOU, ONE))


@written("Tail Swipe", "b6a6c79e1f12")
def tail_swipe() -> Ability:
    mine = said("target", "target creature you control")
    theirs = said("target", "target creature you don't control")
    bonus = If(
        cast_with(Occasion.IN_OWN_MAIN_PHASE), Apply(Targeted(0), (Pump(ONE, ONE),), THIS_TURN)
    )
    return Spell(sequence(Choose(mine), Choose(theirs), bonus, Fight(Targeted(0), Targeted(1))))


@written("Tales of the Ancestors", "61b105550261")
def tales_of_the_ancestors() -> Ability:
    hand = CountOf(cards_in(HAND))
    draws = Draw(EVERYONE, Plus(X(), times(Num(-1), hand)))
    return Finished(Spell(sequence(DefineX(HighestOf(EVERYONE, hand)), draws)))


@written("Tameshi, Reality Architect", "fc440eac9923")
def tameshi_reality_architect() -> Ability:
    bounced = Moves(said("group", "noncreature permanents"), BATTLEFIELD, HAND, batch=True)
    return Triggered(bounced, Draw(YOU, ONE), per_turn=1)


@written("Tamiyo, Field Researcher", "ffb1971b8c91")
def tamiyo_field_researcher() -> Ability:
    creatures = said("target", "up to two target creatures")
    hits = On(EventKind.DAMAGE, None, Targeted(0), manner=Manner.COMBAT, once_per=Per.SOURCE)
    watch = Delay(Triggered(hits, Draw(YOU, ONE)), UntilNext(), once=False)
    return loyalty(said("loyalty cost", "+1"), sequence(Choose(creatures), watch))


@written("Tanazir Quandrix", "fe1d802f6a23")
def tanazir_quandrix() -> Ability:
    size = SetStats(StatOf(Stat.POWER, THIS), StatOf(Stat.TOUGHNESS, THIS))
    grow = Apply(said("group", "other creatures you control"), (size,), THIS_TURN)
    return Triggered(On(EventKind.ATTACK, THIS), Attempt(grow))


@written("Tasigur, the Golden Fang", "6a3cd1dd8a24")
def tasigur_the_golden_fang() -> Ability:
    back = Put(Some(said("group", "nonland cards in your graveyard")), HAND, who=AnOpponent())
    return Activated(said("cost", "{2}{G/U}{G/U}"), sequence(Mill(YOU, Num(2)), back))


@written("Teferi's Realm", "4c096b3ffd3f")
def teferis_realm() -> Ability:
    kinds = ("artifact", "creature", "land", "non-Aura enchantment")
    phasing = [
        If(WasChosen(kind), said("clause", f"all nontoken {kind}s phase out")) for kind in kinds
    ]
    choice = As(ActivePlayer(), ChooseWord(WordSort.MODE, kinds))
    return Triggered(AtStep(UPKEEP, EVERYONE), sequence(choice, *phasing))


@written("Tegwyll's Scouring", "4a3d7d81cb94")
def tegwylls_scouring() -> tuple[Ability, ...]:
    fliers = said("cost act", "tap three untapped creatures you control with flying")
    wrath = said(
        "spell",
        "Destroy all creatures. Create three 1/1 black Faerie Rogue creature tokens with flying.",
    )
    return CastWay(WayToCast.FLASH, NOWHERE, extra=fliers, flash=True), wrath


@written("Temple of the Dragon Queen", "195e9ddd740f")
def temple_of_the_dragon_queen() -> Ability:
    reveal = said("instructions", "Reveal a Dragon card from your hand.")
    tapped = If(said("fact", "you don't control a Dragon"), EnterTapped())
    return own(AsEnters(THIS, Attempt(reveal, otherwise=tapped)))


@written("Temporal Aperture", "76567c4d3690")
def temporal_aperture() -> Ability:
    on_top = AsLongAs(Is(LibraryTop(YOU), Among(PILE)))
    free = (Shown(publicly=True), MayPlay(YOU, FREE_CAST, lands=True))
    reveal = said("instructions", "Shuffle your library, then reveal the top card.")
    return Activated(
        said("cost", "{5}, {T}"), sequence(reveal, Apply(PILE, free, Soonest((THIS_TURN, on_top))))
    )


@written("Tenuous Truce", "33cd5ca35eda")
def tenuous_truce() -> Ability:
    def attacks(who: Selector, whom: Selector) -> Trigger:
        planeswalkers = All(all_of(HasType(PLANESWALKER), ControlledBy(whom)))
        return On(EventKind.ATTACK, None, Union((whom, planeswalkers)), who, once_per=Per.ALL)

    them = said("player", "enchanted opponent")
    return Triggered(EitherEvent((attacks(YOU, them), attacks(them, YOU))), Sacrifice(YOU, THIS))


@written("Terra, Magical Adept // Esper Terra", "80da5ebbc7e7")
def esper_terra() -> Ability:
    copy = said(
        "instructions",
        "Create a token that's a copy of target nonlegendary enchantment you control.",
    )
    token = Recall(Verb.CREATED)
    lore = ForEach(
        Memory.EACH,
        Those(token, HasSubtype("Saga")),
        sequence(ChooseNumber(3), AddCounters(Recall(Memory.EACH), "lore", X())),
    )
    ending = Delay(Triggered(AtStep(END, YOU), Sacrifice(YOU, Within(token, BATTLEFIELD))))
    haste = Apply(token, (Grant((Keyword("haste"),)),))
    return Triggered(WhenDone(), sequence(copy, haste, lore, ending))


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


@written("The Beamtown Bullies", "eeb45c0734c4")
def the_beamtown_bullies() -> Ability:
    card = said("target", "target nonlegendary creature card from your graveyard")
    gift = Put(card, BATTLEFIELD, who=Target(-1, PlayersWho(OPPONENTS, TurnOf(ACTOR))))
    it = Within(Recall(Verb.PUT_IN_PLAY), BATTLEFIELD)
    haste = Apply(it, said("mods", "gains haste"))
    goad = Apply(it, (Ruling(RuleKey.GOADED),), UntilNext())
    ending = Delay(Triggered(AtStep(END, EVERYONE), Put(it, EXILE)))
    return Activated(said("cost", "{T}"), sequence(gift, haste, goad, ending))


@written("The Creation of Avacyn", "e4cfef901fb7")
def the_creation_of_avacyn() -> Ability:
    """With several cards exiled, one creature lets them all enter (607.3)."""
    enter = If(
        Exists(Those(ExiledWith(), HasType(CREATURE))), Attempt(Put(ExiledWith(), BATTLEFIELD))
    )
    return Triggered(WhenDone(), sequence(enter, Put(ExiledWith(), HAND)))


@written("The Peregrine Dynamo", "4e9d3a61b362")
def the_peregrine_dynamo() -> Ability:
    source = all_of(HasSupertype(LEGENDARY), Non(Among(THIS)), Non(IsA(Sort.COMMANDER)))
    abilities = All(all_of(IsA(Sort.ABILITY), ControlledBy(YOU), FromSource(source)), STACK)
    return Activated(
        said("cost", "{1}, {T}"), CopySpell(YOU, Target(0, abilities), new_targets=True)
    )


@written("Thought Sponge", "5ca1d6425620")
def thought_sponge() -> Ability:
    most = HighestOf(OPPONENTS, Tally(On(EventKind.DRAW, player=ACTOR)))
    return own(AsEnters(THIS, EnterWith(PLUS_ONE, most)))


@written("Thrun, Breaker of Silence", "f5ca8cb14201")
def thrun_breaker_of_silence() -> Ability:
    sources = All(all_of(Non(HasColor(GREEN)), ControlledBy(OPPONENTS)), ANYWHERE)
    return own(Ruling(RuleKey.CANT_BE_TARGETED, sources))


@written("Thundermane Dragon", "974251422942")
def thundermane_dragon() -> Ability:
    how = PERMITTED.provided(gains=(Grant((Keyword("haste"),)),), gains_for=THIS_TURN)
    return Static(
        LibraryTop(YOU),
        (MayPlay(YOU, how, said("spells", "creature spells with power 4 or greater")),),
    )


@written("Tibalt's Trickery", "8dc03c85fee9")
def tibalts_trickery() -> Ability:
    spell, victim = said("target", "target spell"), ControllerOf(Targeted(0))
    other = all_of(IsA(Sort.CARD), Non(HasType(LAND)), Non(Shares(Aspect.NAME, Targeted(0))))
    return Spell(
        sequence(
            Counter(spell),
            ChooseNumber(3, 1, at_random=True),
            Mill(victim, X()),
            DigUntil(victim, other, exile=True),
            Attempt(CastNow(Recall(Verb.FOUND), FREE_CAST), victim),
            Put(PILE, LIBRARY, position=BOTTOM, order=Arrangement.RANDOM),
        )
    )


@written("Time Vault", "cdb0a0c9eae1")
def time_vault() -> Ability:
    return Static(YOU, (MaySkipTurn(Tap(THIS, untap=True)),), Is(THIS, Status(State.TAPPED)))


@written("Tragic Arrogance", "3852740e474a")
def tragic_arrogance() -> Ability:
    theirs = ControlledBy(Recall(Memory.EACH))
    types = (ARTIFACT, CREATURE, ENCHANTMENT, PLANESWALKER)
    keep = sequence(*[Choose(Some(All(all_of(HasType(kind), theirs)))) for kind in types])
    kept = Among(Recall(Memory.SET_ASIDE, "the chosen"))
    rest = All(all_of(Non(HasType(LAND)), ControlledBy(ACTOR), Non(kept)))
    return Spell(sequence(ForEach(Memory.EACH, EVERYONE, As(YOU, keep)), Sacrifice(EVERYONE, rest)))


@written("Tranquil Frillback", "d51b1c185117")
def tranquil_frillback() -> Ability:
    def choose_up_to(count: int) -> Effect:
        modal = said(
            "modal",
            f"choose up to {count} — • Destroy target artifact or enchantment."
            " • Exile target player's graveyard. • You gain 4 life.",
        )
        paid = Compare(Recalled(Verb.PAID), Comparison.EXACTLY, Num(count))
        return If(paid, Reflexive(Triggered(WhenDone(), modal)))

    payment = PayChosenAmount(YOU, Currency.MANA, said("mana", "{G}"), 1, Num(3), stepwise=True)
    return Triggered(enters(THIS), Attempt(payment, then=sequence(*map(choose_up_to, (1, 2, 3)))))


@written("Transmute Artifact", "130908707145")
def transmute_artifact() -> Ability:
    given_up = StatOf(Stat.MANA_VALUE, ThisWay(Verb.SACRIFICED))
    more = Plus(StatOf(Stat.MANA_VALUE, PILE), times(Num(-1), given_up))
    enter = Put(PILE, BATTLEFIELD)
    paying = Attempt(Pay(Costs(ManaCost(1)), more), then=enter, otherwise=Put(PILE, GRAVEYARD))
    search = said("instructions", "Search your library for an artifact card.")
    rest = sequence(search, If(at_least(more), paying, enter), Shuffle(YOU))
    return Spell(Attempt(said("instructions", "Sacrifice an artifact."), optional=False, then=rest))


@written("Travel Through Caradhras", "084070937d94")
def travel_through_caradhras() -> Ability:
    words = ("Redhorn Pass", "Mines of Moria")
    over, under = [Recalled((Memory.VOTE, word)) for word in words]
    land = said(
        "instructions",
        "Search your library for a basic land card and put it onto the battlefield tapped.",
    )
    shuffle = said("instructions", "If you search your library this way, shuffle.")
    back = Put(Some(cards_in(GRAVEYARD, YOU), under, under), HAND)
    return Spell(sequence(Vote(words), Repeat(over, land), shuffle, back, Put(THIS, EXILE)))


@written("Triumph of Saint Katherine", "40d1557292cf")
def triumph_of_saint_katherine() -> Ability:
    cards = Union((Within(THIS, GRAVEYARD), TopCards(YOU, Num(6))))
    back = Put(Recall(Verb.EXILED), LIBRARY, order=Arrangement.RANDOM)
    pile = Attempt(Put(cards, EXILE, how=(ExiledFaceDown(),)), optional=False, then=back)
    return Triggered(Moves(THIS, BATTLEFIELD, GRAVEYARD, owner=YOU), pile, zone=BATTLEFIELD)


@written("Tunnel Ignus", "b0ed4b9e3f33")
def tunnel_ignus() -> Ability:
    others = All(all_of(HasType(LAND), Non(Among(SUBJECT))))
    again = at_least(Tally(Moves(others, to=BATTLEFIELD, player=PLAYER)))
    landfall = said("event", "a land enters under an opponent's control")
    return Triggered(landfall, DealDamage(THIS, PLAYER, Num(3)), again)


@written("Turnabout", "0dd25126cb7d")
def turnabout() -> Ability:
    theirs = All(all_of(HasChosen(Chosen.TYPE), ControlledBy(Targeted(0))))
    kind = said("word choice", "artifact, creature, or land")
    way = ChooseWord(WordSort.MODE, ("tap", "untap"))
    turn = If(WasChosen("tap"), Tap(theirs), Tap(theirs, untap=True))
    return Spell(sequence(Choose(said("player", "target player")), kind, way, turn))


@written("Twins of Discord", "1f4d38fffa33")
def twins_of_discord() -> Ability:
    odd, even = [
        said("clause", f"creatures with {word} mana values can't block this turn")
        for word in ("odd", "even")
    ]
    choice = ChooseWord(WordSort.MODE, ("odd", "even"))
    return Triggered(said("event", "you attack"), sequence(choice, If(WasChosen("odd"), odd, even)))


@written("Tempt with Reflections", "96aecb2dff6b", overrides='"that creature" would be the token')
def tempt_with_reflections() -> Ability:
    copy = CreateCopy(YOU, Targeted(0))
    offer = OpenOffer(CreateCopy(ACTOR, Targeted(0)), OPPONENTS, then=copy)
    return Spell(sequence(Choose(said("target", "target creature you control")), copy, offer))


@written("Tainted Pact", "f10f90486225")
def tainted_pact() -> Ability:
    exiled = ThisWay(Verb.EXILED)
    is_new = Both((Exists(exiled), Not(SomeAlike(ExiledWith(), Aspect.NAME))))
    take = Attempt(Put(exiled, HAND), otherwise=Again())
    return Spell(
        sequence(said("instructions", "Exile the top card of your library."), If(is_new, take))
    )
