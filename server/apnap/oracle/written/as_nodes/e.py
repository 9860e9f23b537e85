"""Entries for cards under E, before Eo."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChosenPlayer
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import ShieldFromEach
from apnap.engine.mechanics.mana.other_players import AddManaCost
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put, TopOrBottom
from apnap.engine.mechanics.replacement.entering import AsEnters, Becoming, EnterTapped
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLUE,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    MAIN1,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ZERO, CountOf, Num, Plus, Recalled, StatOf, Tally
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ActivePlayer, AnOpponent, ControllerOf, OwnerOf
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SOURCE, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import AimsAt, Targets
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    in_pile,
    kind_of,
    look_at,
    search_for,
    search_into,
    to_bottom,
)


@written("Earnest Fellowship", "dbba9ee77e78")
def earnest_fellowship() -> Ability:
    return Static(CREATURES, (ShieldFromEach("protection", Aspect.COLOR, RECIPIENT),))


@written("Earth's Mightiest Heroes", "9dbd0c19b32e")
def earths_mightiest_heroes() -> Ability:
    creatures = in_pile("creature card")
    put = If(
        cast_with(ExtraCost.TEAMWORK),
        Put(Some(creatures, ZERO, None), BATTLEFIELD),
        Attempt(Put(Some(creatures), BATTLEFIELD)),
    )
    return Spell(sequence(look_at(Num(8), reveal=True), put, Put(PILE, GRAVEYARD)))


@written("Echoing Return", "5f1bf16d1e8e")
def echoing_return() -> Ability:
    card = said("object", "target creature card from your graveyard")
    return Spell(
        Put(Union((card, cards_in(GRAVEYARD, YOU, Shares(Aspect.NAME, Targeted(0))))), HAND)
    )


@written("Ecstatic Beauty", "e180fee56627")
def ecstatic_beauty() -> Ability:
    play = Apply(THE_EXILED, (MayPlay(lands=True),), THIS_TURN)
    return Spell(
        sequence(
            exile_from_top(Num(3)),
            play,
            AddCounters(Those(PILE, HasKeyword("suspend")), "time", Num(4)),
        )
    )


@written("Edgar, King of Figaro", "06b3d830d88c")
def edgar_king_of_figaro() -> Ability:
    return Static(YOU, (Ruling(RuleKey.WINS_FIRST_FLIPS),))


@written("Edgar, Master Machinist", "fdb1e7dd1af5")
def edgar_master_machinist() -> Ability:
    how = PERMITTED.provided(gains=(AsEnters(Becoming(THIS), EnterTapped()),), gains_for=THIS_TURN)
    may = MayPlay(
        how=how, spells=said("priced", "artifact spell"), condition=TurnOf(YOU), once=True
    )
    return Static(cards_in(GRAVEYARD, YOU), (may,))


@written("Eidolon of Countless Battles", "d36f8ceb9e44")
def eidolon_of_countless_battles() -> Ability:
    bonus = said(
        "amount", "the number of creatures you control plus the number of Auras you control"
    )
    return Static(Union((THIS, Attached())), (Pump(bonus, bonus),))


@written("Eladamri, Korvecdal", "2fcfd7fd7db1")
def eladamri_korvecdal() -> Ability:
    reveals = [Look(YOU, what, reveal=True) for what in (Some(cards_in(HAND, YOU)), TopCards(YOU))]
    creature = Those(Recall(Verb.REVEALED), HasType(CREATURE))
    ability = Activated(
        said("cost", "{G}, {T}, Tap two untapped creatures you control"),
        sequence(OneWay(tuple(reveals)), Put(creature, BATTLEFIELD)),
    )
    return ability.instructed(condition=TurnOf(YOU))


@written("Elemental Resonance", "06f6437f6604")
def elemental_resonance() -> Ability:
    return Triggered(AtStep(MAIN1, YOU), AddManaCost(YOU, of=Attached()))


@written("Elfhame Sanctuary", "ac1e58648637")
def elfhame_sanctuary() -> Ability:
    fetch = sequence(
        search_for("basic land card"), REVEAL_FOUND, Put(THE_FOUND, HAND), THEN_SHUFFLE
    )
    skip = Apply(YOU, (Ruling(RuleKey.SKIPS_DRAW),), THIS_TURN)
    return Triggered(AtStep(UPKEEP, YOU), Attempt(fetch, then=skip))


@written("Eligeth, Crossroads Augur", "3ae9f2f06327")
def eligeth_crossroads_augur() -> Ability:
    scry = On(EventKind.SCRY, player=YOU)
    return Static(YOU, (Instead(scry, Triggered(scry, Draw(YOU, Recalled(Memory.AMOUNT)))),))


@written("Eliminate the Impossible", "4d183c38a195")
def eliminate_the_impossible() -> Ability:
    theirs = said("object", "creatures your opponents control")
    return Spell(
        sequence(
            said(
                "instructions",
                "Investigate. Creatures your opponents control get -2/-0 until end of turn.",
            ),
            Mark(theirs, Designation.SUSPECTED, 0),
        )
    )


@written("Elixir", "2430e07a3c57")
def elixir() -> Ability:
    back = said("clause", "shuffle all nonland cards from your graveyard into your library")
    shuffled = Those(Recall(Verb.PUT), Did(Moves(Tested(), GRAVEYARD, LIBRARY)))
    return Activated(
        said("cost", "{5}, {T}, Exile this artifact"),
        sequence(back, GainLife(YOU, CountOf(shuffled))),
    )


@written("Elixir of Immortality", "b7105dab83f8")
def elixir_of_immortality() -> Ability:
    both = Union((Within(THIS, BATTLEFIELD), cards_in(GRAVEYARD, YOU)))
    back = Put(both, LIBRARY, order=Arrangement.SHUFFLED)
    return Activated(said("cost", "{2}, {T}"), sequence(GainLife(YOU, Num(5)), back))


@written("Ellie, Brick Master", "ccbbefdbe19b", overrides='"that opponent" as the attacking player')
def ellie_brick_master() -> Ability:
    token = said(
        "tokens", "a tapped 1/1 black Fungus Zombie creature token named Cordyceps Infected"
    )
    create = changed(arriving(token, ArrivesAttacking(SOURCE)), who=ActivePlayer())
    return Triggered(On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.SOURCE), create)


@written("Ellyn Harbreeze, Busybody", "135f83017aca")
def ellyn_harbreeze_busybody() -> Ability:
    made = Tally(Moves(All(IsA(Sort.TOKEN)), to=BATTLEFIELD, verb=Verb.CREATED, owner=YOU))
    return Activated(
        said("cost", "{T}"), sequence(look_at(made), Put(Some(PILE), HAND), to_bottom(PILE))
    )


@written("Elsha of the Infinite", "ab8cdcc94a3a")
def elsha_of_the_infinite() -> Ability:
    return Static(
        LibraryTop(YOU),
        (MayPlay(how=changed(PERMITTED, flash=True), spells=said("priced", "noncreature spell")),),
    )


@written("Elvish Refueler", "03d43129bd64")
def elvish_refueler() -> Ability:
    unused = Not(at_least(Tally(On(EventKind.ACTIVATE, player=YOU, tag=Tag.EXHAUST))))
    return Static(YOU, (Ruling(RuleKey.EXHAUSTS_ANEW, condition=Both((TurnOf(YOU), unused))),))


@written("Embermouth Sentinel", "505db23ee484")
def embermouth_sentinel() -> Ability:
    ramp = sequence(Put(THE_FOUND, BATTLEFIELD, tapped=True), THEN_SHUFFLE)
    place = If(said("condition", "you control a Dragon"), ramp, Shuffle(YOU, THE_FOUND))
    return Triggered(
        THIS_ENTERS, Attempt(sequence(search_for("basic land card"), REVEAL_FOUND, place))
    )


@written("Emberwilde Djinn", "15977d8d1013")
def emberwilde_djinn() -> Ability:
    price = OneWay((Pay(said("cost", "{R}{R}")), Pay(said("cost", "Pay 2 life"))))
    return Triggered(
        AtStep(UPKEEP, EVERYONE), Attempt(price, PLAYER, then=Apply(THIS, (SetController(ACTOR),)))
    )


@written("Embiggen", "5d35f6404efa")
def embiggen() -> Ability:
    kinds = [
        Variety(aspect, Targeted(0))
        for aspect in (Aspect.SUPERTYPE, Aspect.CARD_TYPE, Aspect.SUBTYPE)
    ]
    creature = Target(0, All(all_of(HasType(CREATURE), Non(HasSubtype("Brushwagg")))))
    return Spell(pump(creature, Plus(Plus(kinds[0], kinds[1]), kinds[2])))


@written("Emergent Sequence", "d581dfc9a71a")
def emergent_sequence() -> Ability:
    body = (
        AddTypes(CREATURE, subtypes=("Fractal",)),
        SetColors(GREEN | BLUE),
        SetStats(ZERO, ZERO),
    )
    entered = Tally(Moves(All(HasType(LAND)), to=BATTLEFIELD, player=YOU))
    land = search_into(kind_of("basic land card"), BATTLEFIELD, tapped=True)
    return Spell(sequence(land, Apply(THE_FOUND, body), AddCounters(THE_FOUND, "+1/+1", entered)))


@written("Emergent Ultimatum", "7c11a718974d")
def emergent_ultimatum() -> Ability:
    search = said(
        "instructions",
        "Search your library for up to three monocolored cards with different names and exile"
        " them.",
    )
    cards = Within(Recall(Verb.FOUND), EXILE)
    back = Put(Within(Recall(Memory.SET_ASIDE), EXILE), LIBRARY, order=Arrangement.SHUFFLED)
    casting = Attempt(CastNow(cards, FREE_CAST, several=True))
    return Spell(
        sequence(
            search,
            As(AnOpponent(), Choose(Some(Recall(Verb.FOUND)))),
            back,
            casting,
            Put(THIS, EXILE),
        )
    )


@written("Emissary of Grudges", "03b93a994069")
def emissary_of_grudges() -> Ability:
    aimed = all_of(ControlledBy(ChosenPlayer()), Targets(Union((YOU, All(ControlledBy(YOU))))))
    turn = sequence(
        Choose(said("target", "target spell or ability")),
        If(Is(Targeted(0), aimed), ChangeTargets(Targeted(0))),
    )
    return Activated(said("cost", "Reveal the player you chose"), turn).instructed(per_game=1)


@written("Empty the Laboratory", "bc8ac0f0f772")
def empty_the_laboratory() -> Ability:
    dig = DigUntil(YOU, kind_of("Zombie creature card"), Recalled(Verb.SACRIFICED))
    return Spell(
        sequence(
            said("clause", "sacrifice X Zombies"), dig, Put(THE_FOUND, BATTLEFIELD), to_bottom(REST)
        )
    )


@written("Emrakul's Evangel", "18bdb2787b96")
def emrakuls_evangel() -> Ability:
    others = UseSome(Spending.SACRIFICE, said("object", "other non-Eldrazi creatures you control"))
    cost = said("cost", "{T}, Sacrifice ~").plus(paying(others))
    return Activated(
        cost,
        changed(
            said("tokens", "a 3/2 colorless Eldrazi Horror creature token"),
            amount=Recalled(Verb.SACRIFICED),
        ),
    )


@written("Enchanter's Bane", "6079fa7e5e1e")
def enchanters_bane() -> Ability:
    enchantment = Targeted(0)
    owner = ControllerOf(enchantment)
    damage = DealDamage(enchantment, owner, StatOf(Stat.MANA_VALUE, enchantment))
    effect = sequence(
        Choose(said("object", "target enchantment")),
        Attempt(Sacrifice(owner, enchantment), owner, otherwise=damage),
    )
    return Triggered(AtStep(END, YOU), effect)


@written("Endless Detour", "616b3aca2d0f")
def endless_detour() -> Ability:
    places = (All(IsA(Sort.SPELL), STACK), All(Non(HasType(LAND))), All(IsA(Sort.CARD), GRAVEYARD))
    return Spell(TopOrBottom(OwnerOf(Target(0, Union(places))), Targeted(0)))


@written("Endless Whispers", "e208d6050ee4")
def endless_whispers() -> Ability:
    back = Delay(Triggered(AT_END, Put(THIS, BATTLEFIELD, who=Targeted(0))))
    whisper = Triggered(THIS_DIES, sequence(Choose(Target(0, OPPONENTS)), back))
    return Static(CREATURES, (Grant((whisper,)),))


@written("Enhanced Surveillance", "9e1cdc4d1871")
def enhanced_surveillance() -> Ability:
    return Static(YOU, (Ruling(RuleKey.MAY_SURVEIL_MORE, amount=Num(2)),))


@written("Enkira, Hostile Scavenger", "17973d724156")
def enkira_hostile_scavenger() -> Ability:
    horde = at_least(CountOf(said("object", "attacking Zombies")), Num(2))
    return Triggered(
        While(THIS_ATTACKS, horde),
        said("instructions", "~ gains indestructible until end of turn."),
    )


@written("Ennis, Debate Moderator", "82b414c9d4e5")
def ennis_debate_moderator() -> Ability:
    return Triggered(
        AtStep(END, YOU), GROW, at_least(Tally(Moves(All(IsA(Sort.CARD), ANYWHERE), to=EXILE)))
    )


@written("Enthralling Hold", "d48d6cf2236a")
def enthralling_hold() -> Ability:
    return OwnCost(LegalOnlyIf(Not(AimsAt(said("object", "untapped creatures")))))
