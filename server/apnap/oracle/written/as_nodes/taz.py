"""Entries for cards under T, from Taz to before Theb."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Freeze, Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    ChosenPlayer,
    WasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt, OpenOffer
from apnap.engine.mechanics.instructions.polls import Answered, CountAs
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.replacement.instead import Adjust
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.particular_costs import ChangeFirstCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Selector, Trigger
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    COMMAND,
    CREATURE,
    DRAW,
    END,
    EXILE,
    HAND,
    LAND,
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    STACK,
    UNTAP,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, Tally, X, times
from apnap.engine.phrases.card_text import ActivatedAbilities
from apnap.engine.phrases.conditions import Exists, Is, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, Soonest, ThisCombat, UntilNext
from apnap.engine.phrases.earlier_turns import AttackedLastCombat
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.off_battlefield import OffBattlefield
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, OtherPlayers
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasActivated, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.every_zone import everywhere
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, loyalty_ability, minus, said
from apnap.oracle.written.combat_parts import (
    and_if_prevented,
    creatures_that,
    damage_to,
    for_the_turn,
)
from apnap.oracle.written.copying_parts import copy_of, kept_phased_out
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    kind_of,
    look_at,
    may_take_from_top,
    no_more_than,
    to_bottom,
)


@written("Tazri, Stalwart Survivor", "7fd5ad6eb0a1")
def tazri_stalwart_survivor() -> Ability:
    words = (
        "{T}: Add one mana of any of this creature's colors. Spend this mana only to activate"
        " an ability of a creature."
    )
    mana = said("activated", words).instructed(condition=at_least(ActivatedAbilities(THIS), Num(2)))
    return Static(YOUR_CREATURES, (Grant((mana,)),))


@written("Tazri, Stalwart Survivor", "24721397558d")
def tazri_stalwart_survivor_2() -> Ability:
    take = Put(Those(PILE, all_of(IS_CREATURE, HasActivated())), HAND)
    return Activated(said("cost", "{W}{U}{B}{R}{G}, {T}"), sequence(Mill(YOU, Num(5)), take))


@written("Teferi, Mage of Zhalfir", "a6447ab2a260")
def teferi_mage_of_zhalfir() -> tuple[Ability, ...]:
    cards = all_of(HasType(CREATURE), IsA(Sort.CARD), OwnedBy(YOU))
    offered = Static(EVERYONE, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(cards, STACK)),))
    return (*everywhere((OffBattlefield(cards),), said("mod", "have flash")), offered)


@written("Teferi's Realm", "4c096b3ffd3f")
def teferis_realm() -> Ability:
    kinds = ("artifact", "creature", "land", "non-Aura enchantment")
    phasing = [
        If(WasChosen(kind), said("clause", f"all nontoken {kind}s phase out")) for kind in kinds
    ]
    choice = As(ActivePlayer(), ChooseWord(WordSort.MODE, kinds))
    return Triggered(AtStep(UPKEEP, EVERYONE), sequence(choice, *phasing))


@written("Teferi, Timeless Voyager", "cb9502e909ce")
def teferi_timeless_voyager() -> Ability:
    theirs = held("creature", Targeted(0))
    out = kept_phased_out(theirs, UntilNext(through=True))
    return Activated(
        said("loyalty cost", "-8"),
        sequence(Choose(Target(0, OPPONENTS)), out),
        activation=AS_A_SORCERY,
        tag=Tag.LOYALTY,
    )


@written("Teferi, Who Slows the Sunset", "0474262e226f")
def teferi_who_slows_the_sunset() -> Ability:
    kinds = (ARTIFACT, CREATURE, LAND)
    targets = Union(
        tuple([Target(slot, All(HasType(kind)), ZERO) for slot, kind in enumerate(kinds)])
    )
    each = Union(tuple([Targeted(slot) for slot in range(len(kinds))]))
    turn = Tap(Those(each, YOURS), untap=True), Tap(Those(each, Non(YOURS)))
    return Finished(loyalty_ability("+1", sequence(Choose(targets), *turn, GainLife(YOU, Num(2)))))


@written("Teferi, Who Slows the Sunset", "39739fdfda40")
def teferi_who_slows_the_sunset_2() -> Ability:
    untap = Static(held("permanent", YOU), (Ruling(RuleKey.UNTAPS_FOR_OTHERS),), zone=COMMAND)
    draw = Triggered(AtStep(DRAW, OPPONENTS), Draw(YOU, ONE), zone=COMMAND, immediate=True)
    return loyalty_ability("−7", GetEmblem(YOU, Face("Emblem", abilities=(untap, draw))))


@written("Tegwyll's Scouring", "4a3d7d81cb94")
def tegwylls_scouring() -> tuple[Ability, ...]:
    fliers = said("cost act", "tap three untapped creatures you control with flying")
    wrath = said(
        "spell",
        "Destroy all creatures. Create three 1/1 black Faerie Rogue creature tokens with flying.",
    )
    return CastWay(WayToCast.FLASH, NOWHERE, extra=fliers, flash=True), wrath


@written("Tekuthal, Inquiry Dominus", "87ebb3a40aec")
def tekuthal_inquiry_dominus() -> Ability:
    return Static(YOU, (Adjust(On(EventKind.PROLIFERATE, player=YOU), 2),))


@written("Telekinesis", "a918eee8d191")
def telekinesis() -> Ability:
    it = Targeted(0)
    again = Delay(Triggered(AtStep(UNTAP, ControllerOf(it)), Freeze(it), immediate=True))
    harmless = for_the_turn(Prevent(damage_to(None, it, combat=True)))
    return Spell(sequence(Tap(Target(0, CREATURES)), harmless, Freeze(it), again))


@written("Telim'Tor's Edict", "71d93b2e93bc")
def telimtors_edict() -> Ability:
    yours = Target(0, All(all_of(HasType(PERMANENT), AnyOf((OwnedBy(YOU), ControlledBy(YOU))))))
    later = said("clause", "draw a card at the beginning of the next turn's upkeep")
    return Spell(sequence(Put(yours, EXILE), later))


@written("Temper", "11b250901b02")
def temper() -> Ability:
    shield = said(
        "clause", "prevent the next X damage that would be dealt to target creature this turn"
    )
    return Spell(and_if_prevented(shield, AddCounters(SUBJECT, "+1/+1", Recalled(Verb.PREVENTED))))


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


@written("Temporary Truce", "049a79d1ac29")
def temporary_truce() -> Ability:
    drawn = CountOf(Those(Recall(Verb.DRAWN), OwnedBy(ACTOR)))
    life = GainLife(EVERYONE, times(Num(2), minus(Num(2), drawn)))
    return Spell(sequence(Draw(EVERYONE, Num(2), up_to=True), life))


@written("Tempt with Mayhem", "9787def9d79d")
def tempt_with_mayhem() -> Ability:
    spell = Targeted(0, "that spell")
    offer = OpenOffer(sequence(copy_of(spell, who=ACTOR), CountAs("a copy")), OPPONENTS)
    yours = copy_of(spell, Plus(ONE, CountOf(Answered("a copy"))))
    return Spell(sequence(Choose(said("target", "target instant or sorcery spell")), offer, yours))


@written("Tempt with Reflections", "96aecb2dff6b", overrides='"that creature" would be the token')
def tempt_with_reflections() -> Ability:
    copy = CreateCopy(YOU, Targeted(0))
    offer = OpenOffer(CreateCopy(ACTOR, Targeted(0)), OPPONENTS, then=copy)
    return Spell(sequence(Choose(said("target", "target creature you control")), copy, offer))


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


@written("Terrifying Presence", "e22759da089b")
def terrifying_presence() -> Ability:
    others = Prevent(damage_to(None, creatures_that(Non(Among(Targeted(0)))), combat=True))
    return Spell(sequence(Choose(Target(0, CREATURES)), for_the_turn(others)))


@written("Territorial Hellkite", "d6c9237c90ce")
def territorial_hellkite() -> Ability:
    others = OtherPlayers(AttackedLastCombat(), OPPONENTS)
    must = Apply(THIS, (Ruling(RuleKey.MUST_ATTACK, ChosenPlayer()),), ThisCombat())
    hunt = If(Exists(others), sequence(ChoosePlayer(others, at_random=True), must), Tap(THIS))
    return Triggered(AtStep(BEGIN_COMBAT, YOU), hunt)


@written("Terror of the Peaks", "ab926b801694")
def terror_of_the_peaks() -> Ability:
    spells = said("priced", "spells your opponents cast that target this creature")
    tax = ChangeCost(FREE, more=True, spells=spells, aimed=True, parts=(PayLife(Num(3)),))
    return Static(EVERYONE, (tax,))


@written("Test of Faith", "93c53b360988")
def test_of_faith() -> Ability:
    shield = said(
        "clause", "prevent the next 3 damage that would be dealt to target creature this turn"
    )
    return Spell(and_if_prevented(shield, AddCounters(SUBJECT, "+1/+1", Recalled(Verb.PREVENTED))))


@written("Tetravus", "d1630a4c91b4")
def tetravus() -> Ability:
    bare = Static(THIS, (Ruling(RuleKey.CANT_BE_ATTACHED, All(HasSubtype("Aura"), ANYWHERE)),))
    one = said("tokens", "a 1/1 colorless Tetravite artifact creature token with flying")
    token = changed(one.token, abilities=(*one.token.abilities, bare))
    take = said("act", "remove any number of +1/+1 counters from ~")
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(take, then=Create(YOU, token, Recalled(Verb.COUNTERS_REMOVED)))
    )


@written("Tevesh Szat, Doom of Fools", "efc721ed9075")
def tevesh_szat_doom_of_fools() -> Ability:
    commander = IsA(Sort.COMMANDER)
    seize = Apply(All(commander), (SetController(YOU),))
    return loyalty_ability("−10", sequence(seize, Put(All(commander, COMMAND), BATTLEFIELD)))


@written("Teyo, Geometric Tactician", "1e54bdcbb99d")
def teyo_geometric_tactician() -> Ability:
    (one_way,) = said(
        "plain static",
        "each player may attack only the nearest opponent in the last chosen direction"
        " and planeswalkers controlled by that opponent",
    )
    lasting = Apply(one_way.affects, one_way.mods, UntilNext())
    return loyalty_ability("−2", sequence(said("clause", "choose left or right"), lasting))


@written("Tezzeret, Betrayer of Flesh", "f85544b348c3")
def tezzeret_betrayer_of_flesh() -> Ability:
    return Static(
        YOU, (ChangeFirstCost(ManaCost(2), abilities=AbilityKind(Among(All(HasType(ARTIFACT))))),)
    )


@written("Tezzeret's Gatebreaker", "82b1f5333f25")
def tezzerets_gatebreaker() -> Ability:
    return Triggered(
        THIS_ENTERS, may_take_from_top(5, AnyOf((kind_of("blue card"), kind_of("artifact card"))))
    )


@written("Thalisse, Reverent Medium", "24ebbfcb652a")
def thalisse_reverent_medium() -> Ability:
    made = Tally(Moves(said("object", "tokens"), to=BATTLEFIELD, verb=Verb.CREATED, owner=YOU))
    return Triggered(
        AtStep(END, EVERYONE),
        changed(said("tokens", "a 1/1 white Spirit creature token with flying"), amount=made),
    )


@written("Thassa's Intervention", "fcbb95e81662")
def thassas_intervention() -> Ability:
    look = sequence(look_at(X()), Put(no_more_than(2, PILE), HAND), to_bottom(PILE))
    spell = Target(0, All(IsA(Sort.SPELL), STACK))
    price = Pay(Costs(ManaCost(1)), times(Num(2), X()))
    return Spell(Modal((look, Attempt(price, ControllerOf(spell), otherwise=Counter(Targeted(0))))))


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
