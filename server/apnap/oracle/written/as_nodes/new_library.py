"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife, Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.enchanting import HasEnchant
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.search import Search, Searchers, Shuffle, WhileSearching
from apnap.engine.mechanics.actions.tap import Freeze
from apnap.engine.mechanics.actions.voting import InTurn, VillainousChoice
from apnap.engine.mechanics.continuous.abilities import Borrow, Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber, DefineX, Noting
from apnap.engine.mechanics.instructions.repetition import (
    Again,
    ForEach,
    OnceEachTurn,
    Process,
    Repeat,
)
from apnap.engine.mechanics.instructions.secrets import ChooseSecretly, RevealSecret
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.paradigm import CountNamed, TimesNamed
from apnap.engine.mechanics.mana.adding import AddMana, LoseMana
from apnap.engine.mechanics.mana.other_players import AddManaCost
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.mana.types import ColorsAmong
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAttached,
    ArrivesAttacking,
    ArrivesUnder,
    ArrivesWithCounters,
)
from apnap.engine.mechanics.one_shot.counters import AddCounters, Proliferate
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exchanging_zones import ExchangeWithLibrary
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife, SetLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put, TopOrBottom
from apnap.engine.mechanics.replacement.barred_entry import ExiledUnless
from apnap.engine.mechanics.replacement.entering import AsEnters, WillEnterWith
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.matched_costs import ChooseSharedType, UseMatched
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.priced_permissions import MayWaterbend, PayKeywordCost
from apnap.engine.mechanics.spells.unusual_costs import PayManaCost
from apnap.engine.mechanics.spells.used_permissions import PermissionUsed, SpellFrom
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Timing,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.mana_cost import GENERIC, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANY_TYPE,
    ANYWHERE,
    ARTIFACT,
    BASIC,
    BATTLEFIELD,
    BLACK,
    BLUE,
    COLOR_NAMES,
    CREATURE,
    DRAW,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    MAIN1,
    MAIN2,
    OUTSIDE,
    PERMANENT,
    PLANESWALKER,
    SORCERY,
    STACK,
    TYPE_NAMES,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.card_text import ActivatedAbilities, DoubleFaced, ModesChosen
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares, SomeAlike, Variety
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Both, Compare, Either, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, Provided, all_of
from apnap.engine.phrases.how_cast import CastBy, CastFrom, ManaSpent, TimesPaid, cast_with
from apnap.engine.phrases.mana_symbols import ManaSymbols
from apnap.engine.phrases.narrowed_events import ByKeyword, EachUnit, While
from apnap.engine.phrases.next_combat import ThroughNextCombat
from apnap.engine.phrases.ordering import InChosenOrder
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import (
    ActivePlayer,
    AnOpponent,
    Attacked,
    ControllerOf,
    DefendingPlayer,
    HighestOf,
    OwnerOf,
    PlayersWho,
)
from apnap.engine.phrases.positions import BottomCards, LibraryTop, TopCards
from apnap.engine.phrases.qualities import (
    ExactColors,
    HasActivated,
    HasColor,
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Named,
    Sort,
)
from apnap.engine.phrases.references import (
    PLAYER,
    SOURCE,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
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
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, NotDoneYet, SpellsCast, SuchThat, Tested
from apnap.engine.phrases.turn_events import FirstDraw
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    HASTE,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.permissions import until_used
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    EACH_REVEALS_TOP,
    REVEAL_FOUND,
    THAT_CARD,
    THE_CHOSEN,
    THE_ENTERED,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    in_pile,
    in_place_of,
    kind_of,
    look_at,
    may_cast_free,
    may_take_from_top,
    no_more_than,
    plot_top_card,
    search_for,
    search_into,
    spells_gain,
    take_one_of,
    to_bottom,
)


@written("Boreas Charger", "45b9a4ee733e")
def boreas_charger() -> Ability:
    ahead = PlayersWho(OPPONENTS, said("standing", "controls more lands than you"))
    theirs, yours = [
        CountOf(All(all_of(HasType(LAND), ControlledBy(who)))) for who in (ChosenPlayer(), YOU)
    ]
    gap = Plus(theirs, times(Num(-1), yours))
    first = Put(Some(PILE), BATTLEFIELD, tapped=True)
    fetch = sequence(search_for("Plains card", gap, gap), REVEAL_FOUND, first, Put(PILE, HAND))
    return Triggered(Moves(THIS, BATTLEFIELD), sequence(ChoosePlayer(ahead), fetch, THEN_SHUFFLE))


@written("Conundrum Sphinx", "59ffd251f143")
def conundrum_sphinx() -> Ability:
    guess = sequence(ChooseName(), Choose(Those(TopCards(ACTOR), HasChosen(Chosen.NAME))))
    outcome = sequence(EACH_REVEALS_TOP, Put(THE_CHOSEN, HAND), to_bottom(PILE, None))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(As(EVERYONE, guess), outcome))


@written("Elixir of Immortality", "b7105dab83f8")
def elixir_of_immortality() -> Ability:
    both = Union((Within(THIS, BATTLEFIELD), cards_in(GRAVEYARD, YOU)))
    back = Put(both, LIBRARY, order=Arrangement.SHUFFLED)
    return Activated(said("cost", "{2}, {T}"), sequence(GainLife(YOU, Num(5)), back))


@written("Unpredictable Cyclone", "fc57ad0293fe")
def unpredictable_cyclone() -> Ability:
    cycled = All(all_of(Non(HasType(LAND)), Non(Among(THIS))), ANYWHERE)
    draw = ByKeyword(On(EventKind.DRAW, source=cycled, player=YOU), "cycling")
    dig = DigUntil(YOU, Shares(Aspect.CARD_TYPE, SOURCE), exile=True)
    instead = sequence(dig, may_cast_free(THE_FOUND), to_bottom(PILE))
    return Static(YOU, (Instead(draw, Triggered(draw, instead)),))


@written("Enhanced Surveillance", "9e1cdc4d1871")
def enhanced_surveillance() -> Ability:
    return Static(YOU, (Ruling(RuleKey.MAY_SURVEIL_MORE, amount=Num(2)),))


@written("Watcher of Hours", "756ad515e3ff")
def watcher_of_hours() -> Ability:
    removed = EachUnit(On(EventKind.REMOVE_COUNTERS, THIS, player=YOU, counter="time"))
    return Triggered(removed, Scry(YOU, ONE, surveil=True), zone=EXILE)


@written("Dream Cache", "cd183cfe6155")
def dream_cache() -> Ability:
    two = Choose(Some(cards_in(HAND, YOU), Num(2), Num(2)))
    ends = OneWay((Put(THE_CHOSEN, LIBRARY), to_bottom(THE_CHOSEN, None)))
    return Spell(sequence(Draw(YOU, Num(3)), two, ends))


@written("Manifold Insights", "7403cf053bab")
def manifold_insights() -> Ability:
    pick = InTurn(Choose(Some(Those(REST, Non(HasType(LAND))))), OPPONENTS)
    return Spell(
        sequence(look_at(Num(10), reveal=True), pick, Put(THE_CHOSEN, HAND), to_bottom(PILE))
    )


@written("Protection Racket", "5aea93250d09")
def protection_racket() -> Ability:
    price = Pay(paying(PayLife(StatOf(Stat.MANA_VALUE, PILE))))
    offer = Attempt(price, ACTOR, then=Put(PILE, EXILE), otherwise=Put(PILE, HAND))
    return Triggered(AtStep(UPKEEP, YOU), InTurn(sequence(look_at(reveal=True), offer), OPPONENTS))


@written("Selective Adaptation", "904505957c8c")
def selective_adaptation() -> Ability:
    names = "flying, first strike, double strike, deathtouch, haste, hexproof, indestructible"
    names += ", lifelink, menace, reach, trample, vigilance"
    picks = Choose(
        Union(tuple([Some(Those(PILE, HasKeyword(name))) for name in names.split(", ")]))
    )
    one = Put(Some(THE_CHOSEN), BATTLEFIELD)
    rest = sequence(Put(Within(THE_CHOSEN, LIBRARY), HAND), Put(PILE, GRAVEYARD))
    return Spell(sequence(look_at(Num(7), reveal=True), picks, one, rest))


@written("Fisher's Talent", "7d1392f9c547")
def fishers_talent() -> Ability:
    fish = said("clause", "create a 1/1 blue Fish creature token")
    show = Attempt(Look(YOU, in_pile("land card"), reveal=True), then=fish)
    return Triggered(AtStep(UPKEEP, YOU), sequence(look_at(), show, Draw(YOU, ONE)))


@written("Warp World", "369263edf346")
def warp_world() -> Ability:
    away = Put(All(OwnedBy(ACTOR)), LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE)
    count = CountOf(Those(Recall(Verb.PUT), OwnedBy(ACTOR)))
    show = Look(EVERYONE, TopCards(ACTOR, count), reveal=True)
    waves = [
        Put(Those(PILE, HasType(types)), BATTLEFIELD, owner_controls=True)
        for types in (ARTIFACT | CREATURE | LAND, ENCHANTMENT)
    ]
    return Spell(sequence(away, show, *waves, to_bottom(PILE, None)))


@written("Guff Rewrites History", "f5e0e7ef95e1")
def guff_rewrites_history() -> Ability:
    choice = said(
        "statement",
        "for each player, choose target nonenchantment, nonland permanent that player controls",
    )
    away = Put(Targeted(0), LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    losers = PlayersWho(EVERYONE, Exists(Those(Targeted(0), ControlledBy(ACTOR))))
    dig = DigUntil(losers, Non(HasType(LAND)), exile=True)
    cast = Attempt(CastNow(Those(THE_FOUND, OwnedBy(ACTOR)), FREE_CAST), EVERYONE)
    return Spell(sequence(choice, away, dig, to_bottom(REST), cast))


@written("Starving Revenant", "9bea18dd50c4")
def starving_revenant() -> Ability:
    each = Repeat(Recalled(Memory.KEPT_ON_TOP), sequence(Draw(YOU, ONE), LoseLife(YOU, Num(3))))
    return Triggered(THIS_ENTERS, sequence(Scry(YOU, Num(2), surveil=True), each))


@written("Parker Luck", "98baa1f0683e")
def parker_luck() -> Ability:
    both = Look(Target(0, EVERYONE, Num(2), Num(2)), TopCards(ACTOR), reveal=True)
    loss = LoseLife(Targeted(0), StatOf(Stat.MANA_VALUE, Those(PILE, Non(OwnedBy(ACTOR)))))
    return Triggered(AtStep(END, YOU), sequence(both, loss, Put(PILE, HAND)))


@written("Keen Duelist", "2c092ec9315c")
def keen_duelist() -> Ability:
    both = Look(Union((YOU, Target(0, OPPONENTS))), TopCards(ACTOR), reveal=True)
    loss = LoseLife(
        Union((YOU, Targeted(0))), StatOf(Stat.MANA_VALUE, Those(PILE, Non(OwnedBy(ACTOR))))
    )
    return Triggered(AtStep(UPKEEP, YOU), sequence(both, loss, Put(PILE, HAND)))


@written("Triple Triad", "038d8b1f69c7")
def triple_triad() -> Ability:
    lesser = HasStat(
        Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, Those(PILE, OwnedBy(YOU)))
    )
    play = Apply(
        Those(PILE, AnyOf((OwnedBy(YOU), lesser))),
        (MayPlay(YOU, FREE_CAST, lands=True),),
        THIS_TURN,
    )
    return Triggered(AtStep(UPKEEP, YOU), sequence(Put(TopCards(ACTOR), EXILE, who=EVERYONE), play))


@written("Eligeth, Crossroads Augur", "3ae9f2f06327")
def eligeth_crossroads_augur() -> Ability:
    scry = On(EventKind.SCRY, player=YOU)
    return Static(YOU, (Instead(scry, Triggered(scry, Draw(YOU, Recalled(Memory.AMOUNT)))),))


@written("The Belligerent", "7aea86d03b8f")
def the_belligerent() -> Ability:
    top = Apply(LibraryTop(YOU), (Shown(), MayPlay(lands=True)), THIS_TURN)
    return Triggered(
        On(EventKind.ATTACK, THIS), sequence(said("clause", "create a Treasure token"), top)
    )


@written("Gwenom, Remorseless", "2717b755ec6e")
def gwenom_remorseless() -> Ability:
    way = changed(PERMITTED, cost=said("price", "life equal to its mana value"))
    top = Apply(LibraryTop(YOU), (Shown(), MayPlay(YOU, way, lands=True)), THIS_TURN)
    return Triggered(On(EventKind.ATTACK, THIS), top)


@written("Xanathar, Guild Kingpin", "ae60b8afe0c2")
def xanathar_guild_kingpin() -> Ability:
    silence = Apply(Target(0, OPPONENTS), said("player mod", "can't cast spells"), THIS_TURN)
    may = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    top = Apply(LibraryTop(Targeted(0)), (Shown(), may), THIS_TURN)
    return Triggered(AtStep(UPKEEP, YOU), sequence(silence, top))


@written("Naya Soulbeast", "813ce59e82be")
def naya_soulbeast() -> Ability:
    grow = WillEnterWith(THIS, PLUS_ONE, StatOf(Stat.MANA_VALUE, PILE))
    return Triggered(On(EventKind.CAST, THIS), sequence(EACH_REVEALS_TOP, grow))


@written("Aladdin's Lamp", "e9d9d4613a10")
def aladdins_lamp() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    sift = sequence(look_at(X()), Choose(Some(PILE)), to_bottom(REST), Draw(YOU, ONE))
    effect = Apply(YOU, (Instead(draw, Triggered(draw, sift), once=True),), THIS_TURN)
    return Finished(Activated(said("cost", "{X}, {T}"), effect).instructed(least_x=1))


@written("Memory Vessel", "fa3cef571222")
def memory_vessel() -> Ability:
    exile = Put(TopCards(ACTOR, Num(7)), EXILE, who=EVERYONE)
    own = As(
        EVERYONE, Apply(Those(PILE, OwnedBy(ACTOR)), (MayPlay(ACTOR, lands=True),), UntilNext())
    )
    spells = Ruling(RuleKey.CANT_CAST, All(CastFrom(HAND), STACK))
    lands = Ruling(RuleKey.CANT_PLAY_LANDS, All(IsA(Sort.CARD), HAND))
    effect = sequence(exile, own, Apply(EVERYONE, (spells, lands), UntilNext()))
    return Activated(said("cost", "{T}, Exile this artifact"), effect, activation=AS_A_SORCERY)


@written("Urborg Lhurgoyf", "fe13ab7c41a5")
def urborg_lhurgoyf() -> Ability:
    return Static(THIS, (AsEnters(THIS, Mill(YOU, times(Num(3), TimesPaid(ExtraCost.KICKER)))),))


@written("Morality Shift", "348d16e41faf")
def morality_shift() -> Ability:
    return Spell(sequence(ExchangeWithLibrary(YOU, GRAVEYARD), THEN_SHUFFLE))


@written("Panglacial Wurm", "7ef4a70fcbee")
def panglacial_wurm() -> Ability:
    return WhileSearching(CastNow(THIS))


@written("Skill Borrower", "b0d0d2940ac4")
def skill_borrower() -> Ability:
    return Static(THIS, (Borrow(Those(LibraryTop(YOU), HasType(ARTIFACT | CREATURE))),))


@written("Endless Detour", "616b3aca2d0f")
def endless_detour() -> Ability:
    places = (All(IsA(Sort.SPELL), STACK), All(Non(HasType(LAND))), All(IsA(Sort.CARD), GRAVEYARD))
    return Spell(TopOrBottom(OwnerOf(Target(0, Union(places))), Targeted(0)))


@written("Phantom Carriage", "9bb846836aa5")
def phantom_carriage() -> Ability:
    wanted = Some(All(AnyOf((HasKeyword("flashback"), HasKeyword("disturb")))))
    fetch = sequence(Search(YOU, YOU, (wanted,)), Put(THE_FOUND, GRAVEYARD), THEN_SHUFFLE)
    return Triggered(THIS_ENTERS, Attempt(fetch))


@written("Widespread Panic", "2c153817930a")
def widespread_panic() -> Ability:
    shuffled = On(EventKind.SHUFFLE, player=EVERYONE, manner=Manner.OWN)
    return Triggered(shuffled, Put(Some(cards_in(HAND)), LIBRARY, who=PLAYER))


@written("The Temporal Anchor", "cc87dba4b64b")
def the_temporal_anchor() -> Ability:
    sunk = On(EventKind.SCRY_TO_BOTTOM, player=YOU)
    return Triggered(sunk, Put(BottomCards(YOU, Recalled(Memory.AMOUNT)), EXILE))


@written("Turtle Tracks", "9619c321dd5b")
def turtle_tracks() -> Ability:
    fetch = Search(ACTOR, ACTOR, (Some(All(kind_of("basic land card"))),))
    players = Target(0, EVERYONE, ZERO, None)
    put = Put(THE_FOUND, BATTLEFIELD, owner_controls=True)
    return Spell(sequence(Attempt(fetch, players), put, Shuffle(Searchers())))


@written("Fraying Sanity", "b840c42600bf")
def fraying_sanity() -> Ability:
    victim = ControllerOf(Attached())
    fallen = Tally(Moves(All(IsA(Sort.CARD), ANYWHERE), to=GRAVEYARD, owner=victim))
    return Triggered(AT_END, Mill(victim, fallen))


@written("Planetarium of Wan Shi Tong", "6e6d496c0e64")
def planetarium_of_wan_shi_tong() -> Ability:
    cast = Attempt(OnceEachTurn(CastNow(PILE, FREE_CAST)))
    return Triggered(said("trigger", "whenever you scry or surveil"), sequence(look_at(), cast))


@written("Sway of the Stars", "4fe4b064fc8b")
def sway_of_the_stars() -> Ability:
    owned = All(OwnedBy(ACTOR), BATTLEFIELD | HAND | GRAVEYARD)
    away = Put(owned, LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE)
    return Spell(sequence(away, Draw(EVERYONE, Num(7)), SetLife(EVERYONE, Num(7))))


@written("Lich's Mirror", "720261ca330c")
def lichs_mirror() -> Ability:
    away = Put(
        All(OwnedBy(YOU), BATTLEFIELD | HAND | GRAVEYARD), LIBRARY, order=Arrangement.SHUFFLED
    )
    losing = On(EventKind.LOSE_GAME, player=YOU)
    anew = sequence(away, Draw(YOU, Num(7)), SetLife(YOU, Num(20)))
    return Static(YOU, (Instead(losing, Triggered(losing, anew)),))


@written("Court of Cunning", "75a0c128dcf7")
def court_of_cunning() -> Ability:
    count = Depending(said("condition", "you're the monarch"), Num(10), Num(2))
    return Triggered(AtStep(UPKEEP, YOU), Mill(Target(0, EVERYONE, ZERO, None), count))


@written("Distant Memories", "5aae5c1f2003")
def distant_memories() -> Ability:
    offer = AnyoneMay(Put(Within(THE_FOUND, EXILE), HAND), OPPONENTS, otherwise=Draw(YOU, Num(3)))
    return Spell(sequence(search_for("card"), Put(THE_FOUND, EXILE), THEN_SHUFFLE, offer))


@written("Don't Blink", "092e83072a86")
def dont_blink() -> Ability:
    direct = Moves(CREATURES, EXILE, BATTLEFIELD)
    cast = Moves(All(all_of(IS_CREATURE, CastFrom(EXILE))), STACK, BATTLEFIELD)
    return Spell(
        Apply(YOU, (Reroute(EitherEvent((direct, cast)), LIBRARY, shuffled=True),), THIS_TURN)
    )


@written("Tallowisp", "f4b0062ced86")
def tallowisp() -> Ability:
    wanted = Some(All(all_of(HasSubtype("Aura"), HasEnchant(CREATURES))))
    fetch = sequence(Search(YOU, YOU, (wanted,)), REVEAL_FOUND, Put(THE_FOUND, HAND), THEN_SHUFFLE)
    return Triggered(said("trigger", "whenever you cast a Spirit or Arcane spell"), Attempt(fetch))


@written("This Is How It Ends", "e5c805182a4d")
def this_is_how_it_ends() -> Ability:
    away = Put(Target(0, CREATURES), LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    another = Some(All(all_of(IS_CREATURE, OwnedBy(ACTOR))))
    options = (
        LoseLife(ACTOR, Num(5)),
        Put(another, LIBRARY, order=Arrangement.SHUFFLED, who=ACTOR),
    )
    return Spell(sequence(away, VillainousChoice(OwnerOf(Targeted(0)), options)))


@written("Psychotic Episode", "d8b48bdf1b74")
def psychotic_episode() -> Ability:
    show = Look(Target(0, EVERYONE), Union((cards_in(HAND), TopCards(ACTOR))), reveal=True)
    return Spell(sequence(show, to_bottom(Some(Recall(Verb.REVEALED)), None)))


@written("Hinder", "ba50dfbbb48c")
def hinder() -> Ability:
    ends = OneWay((Counter(Targeted(0), LIBRARY), Counter(Targeted(0), LIBRARY, BOTTOM)))
    return Spell(sequence(said("clause", "choose target spell"), ends))


@written("Sages of the Anima", "e2113939b23d")
def sages_of_the_anima() -> Ability:
    words = (
        "Reveal the top three cards of your library. Put all creature cards from among them into"
    )
    words += " your hand and the rest on the bottom of your library in any order."
    return in_place_of(On(EventKind.DRAW, player=YOU), words)


@written("Death's Oasis", "19d758b9eacb")
def deaths_oasis() -> Ability:
    cheaper = all_of(
        IS_CREATURE,
        HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT)),
    )
    back = Put(Some(cards_in(GRAVEYARD, YOU, cheaper)), HAND)
    return Triggered(
        said("event", "a nontoken creature you control dies"), sequence(Mill(YOU, Num(2)), back)
    )


@written("Elixir", "2430e07a3c57")
def elixir() -> Ability:
    back = said("clause", "shuffle all nonland cards from your graveyard into your library")
    shuffled = Those(Recall(Verb.PUT), Did(Moves(Tested(), GRAVEYARD, LIBRARY)))
    return Activated(
        said("cost", "{5}, {T}, Exile this artifact"),
        sequence(back, GainLife(YOU, CountOf(shuffled))),
    )


@written("Covenant of Minds", "5e47a847e6df")
def covenant_of_minds() -> Ability:
    refused = sequence(Put(PILE, GRAVEYARD), Draw(YOU, Num(5)))
    offer = Attempt(Put(PILE, HAND), Target(0, OPPONENTS), otherwise=refused)
    return Spell(sequence(look_at(Num(3), reveal=True), offer))


@written("Reclaim the Wastes", "cb5b452d6c11")
def reclaim_the_wastes() -> Ability:
    count = Depending(cast_with(ExtraCost.KICKER), Num(2), ONE)
    return Spell(
        sequence(
            search_for("basic land card", count, count),
            REVEAL_FOUND,
            Put(THE_FOUND, HAND),
            THEN_SHUFFLE,
        )
    )


@written("Elfhame Sanctuary", "ac1e58648637")
def elfhame_sanctuary() -> Ability:
    fetch = sequence(
        search_for("basic land card"), REVEAL_FOUND, Put(THE_FOUND, HAND), THEN_SHUFFLE
    )
    skip = Apply(YOU, (Ruling(RuleKey.SKIPS_DRAW),), THIS_TURN)
    return Triggered(AtStep(UPKEEP, YOU), Attempt(fetch, then=skip))


@written("Psychic Surgery", "2b2e19e546f9")
def psychic_surgery() -> Ability:
    sort = sequence(Attempt(Put(Some(PILE), EXILE)), Put(PILE, LIBRARY, order=Arrangement.ANY))
    look = Attempt(Look(YOU, TopCards(PLAYER, Num(2))), then=sort)
    return Triggered(On(EventKind.SHUFFLE, player=OPPONENTS), look)


@written("Blex, Vexing Pest // Search for Blex", "4e3b66c344b5")
def blex_vexing_pest() -> Ability:
    take = Put(Some(PILE, ZERO, None), HAND)
    loss = LoseLife(YOU, times(Num(3), CountOf(Recall(Verb.PUT_IN_HAND))))
    return Spell(sequence(look_at(Num(5)), take, Put(PILE, GRAVEYARD), loss))


@written("Guided Passage", "58b0f7af6ce1")
def guided_passage() -> Ability:
    kinds = ("creature card", "land card", "noncreature, nonland card")
    picks = As(AnOpponent(), Choose(Union(tuple([Some(in_pile(kind)) for kind in kinds]))))
    return Spell(
        sequence(
            Look(YOU, cards_in(LIBRARY, YOU), reveal=True),
            picks,
            Put(THE_CHOSEN, HAND),
            THEN_SHUFFLE,
        )
    )


@written("Powerbalance", "b35a6238d616")
def powerbalance() -> Ability:
    same = HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, StatOf(Stat.MANA_VALUE, SUBJECT))
    show = Attempt(look_at(reveal=True), then=may_cast_free(PILE, same))
    return Triggered(said("event", "an opponent casts a spell"), show)


@written("Ellyn Harbreeze, Busybody", "135f83017aca")
def ellyn_harbreeze_busybody() -> Ability:
    made = Tally(Moves(All(IsA(Sort.TOKEN)), to=BATTLEFIELD, verb=Verb.CREATED, owner=YOU))
    return Activated(
        said("cost", "{T}"), sequence(look_at(made), Put(Some(PILE), HAND), to_bottom(PILE))
    )


@written("Game Preserve", "d19c499a0b8d")
def game_preserve() -> Ability:
    enter = If(
        Not(Exists(in_pile("noncreature card"))), Put(PILE, BATTLEFIELD, owner_controls=True)
    )
    return Triggered(AtStep(UPKEEP, YOU), sequence(EACH_REVEALS_TOP, enter))


@written("Demonic Covenant", "d2d1c83b9064")
def demonic_covenant() -> Ability:
    demon = said("clause", "create a 5/5 black Demon creature token with flying")
    twins = If(SomeAlike(PILE, Aspect.CARD_TYPES), SACRIFICE_SELF)
    return Triggered(AtStep(END, YOU), sequence(demon, Mill(YOU, Num(2)), twins))


@written("Embermouth Sentinel", "505db23ee484")
def embermouth_sentinel() -> Ability:
    ramp = sequence(Put(THE_FOUND, BATTLEFIELD, tapped=True), THEN_SHUFFLE)
    place = If(said("condition", "you control a Dragon"), ramp, Shuffle(YOU, THE_FOUND))
    return Triggered(
        THIS_ENTERS, Attempt(sequence(search_for("basic land card"), REVEAL_FOUND, place))
    )


@written("Invasion of Arcavios // Invocation of the Founders", "0d49165d4463")
def invasion_of_arcavios() -> Ability:
    wanted = Some(All(kind_of("instant or sorcery card")))
    search = Search(YOU, YOU, (wanted,), LIBRARY | GRAVEYARD | OUTSIDE, optional=True)
    shuffle = If(said("fact", "you searched your library this way"), THEN_SHUFFLE)
    return Triggered(THIS_ENTERS, sequence(search, REVEAL_FOUND, Put(THE_FOUND, HAND), shuffle))


@written("Signal the Clans", "8bf7b59b15ba")
def signal_the_clans() -> Ability:
    names = at_least(Variety(Aspect.NAME, PILE), Num(3))
    take = If(names, Put(Some(PILE, at_random=True), HAND))
    return Spell(
        sequence(search_for("creature card", Num(3), Num(3)), REVEAL_FOUND, take, THEN_SHUFFLE)
    )


@written("Caravan Vigil", "7cf22ffad9e0")
def caravan_vigil() -> Ability:
    keep = Put(THE_FOUND, HAND)
    place = If(
        said("condition", "a creature died this turn"),
        Attempt(Put(THE_FOUND, BATTLEFIELD), otherwise=keep),
        keep,
    )
    return Spell(sequence(search_for("basic land card"), REVEAL_FOUND, place, THEN_SHUFFLE))


@written("Share the Spoils", "274c90cdfaa2")
def share_the_spoils() -> tuple[Ability, ...]:
    way = PERMITTED.provided(any_mana=ANY_TYPE)
    may = MayPlay(ActivePlayer(), way, lands=True, once=True)
    spell = On(EventKind.CAST, player=ActivePlayer())
    land = Moves(All(HasType(LAND)), to=BATTLEFIELD, verb=Verb.PLAYED, player=ActivePlayer())
    used = While(EitherEvent((spell, land)), PermissionUsed())
    refill = Triggered(used, exile_from_top(whose=ActivePlayer()), per_turn=1)
    return Static(All(Among(ExiledWith()), EXILE), (may,)), refill


@written("Eye of Duskmantle", "84a6aabb3177")
def eye_of_duskmantle() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, said("qualifier", "you've surveilled this turn"))
    way = changed(PERMITTED, cost=said("price", "life equal to its mana value"))
    return Static(cards, (MayPlay(YOU, way, lands=True),))


@written("Aminatou's Augury", "8da33206dc07")
def aminatous_augury() -> Ability:
    names = {bit: TYPE_NAMES[bit].lower() for bit in TYPE_NAMES if bit != LAND}
    ways = [
        MayPlay(
            YOU,
            changed(FREE_CAST, name=WayToCast(f"as {name}")),
            HasType(bit),
            once=True,
            card_type=bit,
        )
        for bit, name in names.items()
    ]
    land = Attempt(Put(Some(in_pile("land card")), BATTLEFIELD))
    return Spell(
        sequence(
            exile_from_top(Num(8)), land, Apply(Within(THE_EXILED, EXILE), tuple(ways), THIS_TURN)
        )
    )


@written("Gilgamesh, Master-at-Arms", "f21b62bb3c49")
def gilgamesh_master_at_arms() -> Ability:
    put = Put(Some(in_pile("Equipment card"), ZERO, None), BATTLEFIELD)
    equip = Attempt(Attach(Some(THE_ENTERED), Some(All(all_of(HasSubtype("Samurai"), YOURS)))))
    later = If(Exists(THE_ENTERED), Reflexive(Triggered(WhenDone(), equip)))
    trigger = said("trigger", "whenever ~ enters or attacks")
    return Triggered(trigger, sequence(look_at(Num(6)), put, to_bottom(PILE), later))


@written("Dubious Challenge", "a769f1dd6aa5")
def dubious_challenge() -> Ability:
    exile = Put(no_more_than(2, in_pile("creature card")), EXILE)
    left = Within(THE_EXILED, EXILE)
    theirs = Attempt(Put(Some(left), BATTLEFIELD, who=ACTOR), Target(0, OPPONENTS))
    return Spell(sequence(look_at(Num(10)), exile, THEN_SHUFFLE, theirs, Put(left, BATTLEFIELD)))


@written("Grim Reminder", "e10aebfb4a15")
def grim_reminder() -> Ability:
    casters = PlayersWho(
        OPPONENTS, Exists(Those(SpellsCast(ACTOR), Shares(Aspect.NAME, THE_FOUND)))
    )
    return Spell(
        sequence(search_for("nonland card"), REVEAL_FOUND, LoseLife(casters, Num(6)), THEN_SHUFFLE)
    )


@written("Chiss-Goria, Forge Tyrant", "60a8616f148f")
def chiss_goria_forge_tyrant() -> Ability:
    may = Apply(THE_EXILED, (MayPlay(spells=HasType(ARTIFACT), once=True),), THIS_TURN)
    spells = all_of(HasType(ARTIFACT), SpellFrom(THE_EXILED))
    gain = spells_gain(spells, said("keyword", "affinity for artifacts"), THIS_TURN)
    return Triggered(On(EventKind.ATTACK, THIS), sequence(exile_from_top(Num(5)), may, gain))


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


@written("Raul, Trouble Shooter", "0096e0c5265f")
def raul_trouble_shooter() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, said("qualifier", "that were milled this turn"))
    return Static(cards, (MayPlay(condition=TurnOf(YOU), once=True),))


@written("Flameskull", "bf4f6b5f3302")
def flameskull() -> Ability:
    play = Apply(THE_EXILED, (MayPlay(lands=True, once=True),), until_used(UntilNext(through=True)))
    exile = Attempt(Put(SUBJECT, EXILE), optional=False, then=sequence(exile_from_top(), play))
    return Triggered(dies(THIS), exile)


@written("Worldpurge", "22d786ef6752")
def worldpurge() -> Ability:
    rest = AllBut(cards_in(HAND), (no_more_than(7, cards_in(HAND)),))
    away = Put(rest, LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE)
    return Spell(
        sequence(
            said("clause", "return all permanents to their owners' hands"), away, LoseMana(EVERYONE)
        )
    )


@written("Brazen Cannonade", "e0382a26b2b2")
def brazen_cannonade() -> Ability:
    play = Apply(THE_EXILED, (MayPlay(lands=True),), ThroughNextCombat())
    return Triggered(
        AtStep(MAIN2, YOU, postcombat=True),
        sequence(exile_from_top(), play),
        said("condition", "you attacked this turn"),
    )


@written("Nahiri, Forged in Fury", "d4a56c3a7ddd")
def nahiri_forged_in_fury() -> Ability:
    ways = (MayPlay(lands=True), MayPlay(YOU, FREE_CAST, HasSubtype("Equipment")))
    return Triggered(
        said("event", "an equipped creature you control attacks"),
        sequence(exile_from_top(), Apply(THE_EXILED, ways, THIS_TURN)),
    )


@written("Monastery Raid", "864847da7356")
def monastery_raid() -> Ability:
    count = Depending(cast_with(WayToCast.FREERUNNING), X(), Num(2))
    return Finished(
        Spell(
            sequence(
                exile_from_top(count),
                Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(through=True)),
            )
        )
    )


@written("Boros Strike-Captain", "0033decdd028")
def boros_strike_captain() -> Ability:
    attacked = said("condition", "you attacked with three or more creatures this turn")
    play = Apply(THE_EXILED, (MayPlay(lands=True, condition=attacked),), WhileThere())
    return Triggered(
        said("event", "~ and at least two other creatures attack"), sequence(exile_from_top(), play)
    )


@written("Nissa, Steward of Elements", "68247ba6c5c9")
def nissa_steward_of_elements() -> Ability:
    cheap = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, CountersOn("loyalty", THIS))
    fits = AnyOf((HasType(LAND), all_of(IS_CREATURE, cheap)))
    return loyalty(
        said("loyalty cost", "0"), sequence(look_at(), Attempt(Put(Those(PILE, fits), BATTLEFIELD)))
    )


@written("Ignite the Future", "8429c998beff")
def ignite_the_future() -> Ability:
    plain, lasts = MayPlay(lands=True), UntilNext(through=True)
    free = Apply(THE_EXILED, (plain, MayPlay(YOU, FREE_CAST)), lasts)
    play = If(
        said("condition", "this spell was cast from a graveyard"),
        free,
        Apply(THE_EXILED, (plain,), lasts),
    )
    return Spell(sequence(exile_from_top(Num(3)), play))


@written("Bioplasm", "50b6ed1db7cf")
def bioplasm() -> Ability:
    card = in_pile("creature card")
    grow = If(Exists(card), pump(THIS, StatOf(Stat.POWER, card), StatOf(Stat.TOUGHNESS, card)))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(exile_from_top(), grow))


@written("Thassa's Intervention", "fcbb95e81662")
def thassas_intervention() -> Ability:
    look = sequence(look_at(X()), Put(no_more_than(2, PILE), HAND), to_bottom(PILE))
    spell = Target(0, All(IsA(Sort.SPELL), STACK))
    price = Pay(Costs(ManaCost(1)), times(Num(2), X()))
    return Spell(Modal((look, Attempt(price, ControllerOf(spell), otherwise=Counter(Targeted(0))))))


@written("Sword of Hearth and Home", "81f8da49f8e0")
def sword_of_hearth_and_home() -> Ability:
    exile = Put(Target(0, All(all_of(IS_CREATURE, OwnedBy(YOU))), ZERO), EXILE)
    both = Put(Union((Within(THE_EXILED, EXILE), THE_FOUND)), BATTLEFIELD)
    hit = said("event", "equipped creature deals combat damage to a player")
    return Triggered(hit, sequence(exile, search_for("basic land card"), both, THEN_SHUFFLE))


@written("Vizier of the Anointed", "624c1ed84199")
def vizier_of_the_anointed() -> Ability:
    wanted = Some(All(all_of(IS_CREATURE, AnyOf((HasKeyword("eternalize"), HasKeyword("embalm"))))))
    fetch = sequence(Search(YOU, YOU, (wanted,)), Put(THE_FOUND, GRAVEYARD), THEN_SHUFFLE)
    return Triggered(THIS_ENTERS, Attempt(fetch))


@written("Vizier of the Anointed", "6afb1c957141")
def vizier_of_the_anointed_2() -> Ability:
    uses = [On(EventKind.ACTIVATE, player=YOU, tag=tag) for tag in (Tag.ETERNALIZE, Tag.EMBALM)]
    return Triggered(EitherEvent(tuple(uses)), Draw(YOU, ONE))


@written("Yidaro, Wandering Monster", "b1c5ad09bd79")
def yidaro_wandering_monster() -> tuple[Ability, ...]:
    cycled, here = On(EventKind.CYCLE, THIS), Within(THIS, GRAVEYARD)
    count = Triggered(cycled, CountNamed(Verb.DISCARDED), zone=GRAVEYARD | EXILE, immediate=True)
    back = Put(here, LIBRARY, order=Arrangement.SHUFFLED)
    fate = If(at_least(TimesNamed(Verb.DISCARDED), Num(4)), Put(here, BATTLEFIELD), back)
    return count, Triggered(cycled, fate, zone=GRAVEYARD | EXILE)


@written("Coralhelm Chronicler", "136ed75512b5")
def coralhelm_chronicler() -> Ability:
    card = Some(Those(PILE, AnyOf((HasKeyword("kicker"), HasKeyword("multikicker")))))
    take = Attempt(sequence(Look(YOU, card, reveal=True), Put(THE_CHOSEN, HAND)))
    return Triggered(THIS_ENTERS, sequence(look_at(Num(5)), take, to_bottom(PILE)))


@written("Rejoin the Fight", "38f1e1ff5799")
def rejoin_the_fight() -> Ability:
    fresh = cards_in(GRAVEYARD, YOU, all_of(IS_CREATURE, Non(Among(THE_CHOSEN))))
    picks = InTurn(Choose(Some(fresh)), OPPONENTS)
    return Spell(sequence(Mill(YOU, Num(3)), picks, Put(THE_CHOSEN, BATTLEFIELD)))


@written("Brilliant Ultimatum", "26a6b2003e9b")
def brilliant_ultimatum() -> Ability:
    play = Attempt(CastNow(Recall(Memory.CHOSEN_PILE), FREE_CAST, lands=True, several=True))
    return Spell(
        sequence(exile_from_top(Num(5)), Separate(AnOpponent(), PILE), Choose(OnePile()), play)
    )


@written("Druid of the Emerald Grove", "841e3134edc8")
def druid_of_the_emerald_grove() -> Ability:
    hand, field = Put(PILE, HAND), Put(PILE, BATTLEFIELD, tapped=True)
    split = sequence(Put(Some(PILE), BATTLEFIELD, tapped=True), hand)
    rolled = Recalled(Verb.ROLLED)
    place = If(at_least(rolled, Num(20)), field, If(at_least(rolled, Num(10)), split, hand))
    search = sequence(search_for("basic land card", ZERO, Num(2)), REVEAL_FOUND)
    return Triggered(THIS_ENTERS, sequence(search, RollDice(YOU, 20), place, THEN_SHUFFLE))


@written("Omen Machine", "f6739b83875e")
def omen_machine() -> Ability:
    land = Put(PILE, BATTLEFIELD, who=PLAYER)
    play = If(Exists(in_pile("land card")), land, As(PLAYER, CastNow(PILE, FREE_CAST)))
    return Triggered(
        AtStep(DRAW, EVERYONE), sequence(Put(TopCards(PLAYER), EXILE, who=PLAYER), play)
    )


@written("Multiple Choice", "3fcf23e949c9")
def multiple_choice() -> Ability:
    bounce = Put(Some(All(all_of(IS_CREATURE, ControlledBy(ACTOR)))), HAND, who=ChosenPlayer())
    parts = (
        said("effect", "scry 1, then draw a card"),
        Attempt(ChoosePlayer(EVERYONE), then=bounce),
        said("effect", "create a 4/4 blue and red Elemental creature token"),
    )
    cases = [
        Either((Compare(X(), Comparison.EXACTLY, Num(n)), at_least(X(), Num(4)))) for n in (1, 2, 3)
    ]
    return Spell(sequence(*map(If, cases, parts)))


@written("Mindblaze", "dc60b77879a1")
def mindblaze() -> Ability:
    named = CountOf(Those(PILE, HasChosen(Chosen.NAME)))
    show = Look(Target(0, EVERYONE), cards_in(LIBRARY), reveal=True)
    burn = If(Compare(named, Comparison.EXACTLY, X()), DealDamage(THIS, Targeted(0), Num(8)))
    guess = sequence(ChooseName(("nonland",)), ChooseNumber(1000, 1))
    return Spell(sequence(guess, show, burn, Shuffle(Targeted(0))))


@written("Commander Liara Portyr", "d31aefec3595")
def commander_liara_portyr() -> Ability:
    cheaper = ChangeCost(ManaCost(1), X(), spells=CastFrom(EXILE))
    play = Apply(THE_EXILED, (MayPlay(),), THIS_TURN)
    effect = sequence(
        DefineX(CountOf(Attacked())), Apply(YOU, (cheaper,), THIS_TURN), exile_from_top(X()), play
    )
    return Finished(Triggered(said("event", "you attack"), effect))


@written("Collected Conjuring", "7642a90b84d5")
def collected_conjuring() -> Ability:
    cast = Repeat(Num(2), may_cast_free(PILE, kind_of("sorcery spell with mana value 3 or less")))
    return Spell(sequence(exile_from_top(Num(6)), cast, to_bottom(PILE)))


@written("Breeches, Brazen Plunderer", "62198139bd3d")
def breeches_brazen_plunderer() -> Ability:
    pirates = All(all_of(HasSubtype("Pirate"), YOURS))
    hit = On(EventKind.DAMAGE, OPPONENTS, pirates, once_per=Per.ALL)
    may = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    return Triggered(
        hit, sequence(exile_from_top(whose=SUBJECT), Apply(THE_EXILED, (may,), THIS_TURN))
    )


@written("Turtles Forever", "9be4707517e9")
def turtles_forever() -> Ability:
    wanted = no_more_than(4, All(kind_of("legendary creature cards with different names")))
    search = Search(YOU, YOU, (wanted,), LIBRARY | OUTSIDE, optional=True)
    two = As(AnOpponent(), Choose(Some(PILE, Num(2), Num(2))))
    share = sequence(
        REVEAL_FOUND, two, Put(THE_CHOSEN, HAND), Put(PILE, LIBRARY, order=Arrangement.SHUFFLED)
    )
    return Spell(sequence(search, If(at_least(CountOf(PILE), Num(4)), share, THEN_SHUFFLE)))


@written("Burning-Rune Demon", "0834a77b22f2")
def burning_rune_demon() -> Ability:
    others = all_of(
        IsA(Sort.CARD), Non(Named("Burning-Rune Demon")), Alike(Aspect.NAME, differ=True)
    )
    search = Search(YOU, YOU, (no_more_than(2, All(others)),))
    pick = As(AnOpponent(), Choose(Some(PILE)))
    share = If(
        at_least(CountOf(PILE), Num(2)),
        sequence(REVEAL_FOUND, pick, Put(THE_CHOSEN, HAND), Put(PILE, GRAVEYARD)),
    )
    return Triggered(THIS_ENTERS, Attempt(sequence(search, share, THEN_SHUFFLE)))


@written("Rally the Horde", "1baac8034278")
def rally_the_horde() -> Ability:
    three = [exile_from_top()] * 3
    warriors = said("clause", "create a 1/1 red Warrior creature token")
    count = CountOf(Those(THE_EXILED, Non(HasType(LAND))))
    again = If(Exists(in_pile("nonland card")), Again())
    return Spell(sequence(*three, again, changed(warriors, amount=count)))


@written("Truth or Tale", "cc61dcf039da")
def truth_or_tale() -> Ability:
    piles = sequence(
        look_at(Num(5), reveal=True), Separate(YOU, PILE), As(AnOpponent(), Choose(OnePile()))
    )
    take = Put(Some(Recall(Memory.CHOSEN_PILE)), HAND)
    return Spell(
        sequence(piles, take, to_bottom(Within(Recall(Verb.REVEALED), LIBRARY), Arrangement.ANY))
    )


@written("Cunning Rhetoric", "319fa69b0e8b")
def cunning_rhetoric() -> Ability:
    yours = Union((YOU, All(all_of(HasType(PLANESWALKER), YOURS))))
    attack = On(EventKind.ATTACK, source=yours, player=OPPONENTS, once_per=Per.PLAYER)
    may = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    return Triggered(
        attack, sequence(exile_from_top(whose=PLAYER), Apply(THE_EXILED, (may,), WhileThere()))
    )


@written("Doors of Durin", "75c206baa7b1")
def doors_of_durin() -> Ability:
    enter = Put(in_pile("creature card"), BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),))
    gifts = [
        If(
            Exists(All(all_of(HasSubtype(folk), YOURS))),
            Apply(THE_ENTERED, (Grant((said("keyword", gift),)),), UntilNext()),
        )
        for folk, gift in (("Dwarf", "trample"), ("Elf", "hexproof"))
    ]
    show = Attempt(look_at(reveal=True), then=sequence(enter, *gifts))
    return Triggered(said("event", "you attack"), sequence(Scry(YOU, Num(2)), show))


@written("Durnan of the Yawning Portal", "fb246803c921")
def durnan_of_the_yawning_portal() -> Ability:
    exile = Attempt(Put(Some(in_pile("creature card")), EXILE))
    may = Apply(THE_EXILED, (MayPlay(),), WhileThere())
    lasts = AsLongAs(Exists(Union((Within(THE_EXILED, EXILE), All(SpellFrom(THE_EXILED), STACK)))))
    gain = spells_gain(all_of(SpellFrom(THE_EXILED), YOURS), said("keyword", "undaunted"), lasts)
    look = sequence(look_at(Num(4)), exile, to_bottom(PILE, Arrangement.ANY))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(look, may, gain))


@written("Dance with Calamity", "102fb5b1f0d3")
def dance_with_calamity() -> Ability:
    more = Attempt(exile_from_top(), then=Again())
    small = Compare(
        StatOf(Stat.MANA_VALUE, Those(THE_EXILED, IsA(Sort.CARD))), Comparison.AT_MOST, Num(13)
    )
    cast = Attempt(CastNow(THE_EXILED, FREE_CAST, several=True))
    return Finished(Spell(sequence(THEN_SHUFFLE, Process(more), If(small, cast))))


@written("Evolving Door", "34cec0929933")
def evolving_door() -> Ability:
    more = Plus(Variety(Aspect.COLOR, Recall(Verb.SACRIFICED)), ONE)
    wanted = all_of(
        IS_CREATURE, SuchThat(Compare(Variety(Aspect.COLOR, Tested()), Comparison.EXACTLY, more))
    )
    fetch = sequence(Search(YOU, YOU, (Some(All(wanted)),)), Put(THE_FOUND, EXILE), THEN_SHUFFLE)
    cost = said("cost", "{1}, {T}, Sacrifice a creature")
    return Activated(cost, sequence(fetch, Attempt(CastNow(THE_FOUND))), activation=AS_A_SORCERY)


@written("Memory Vampire", "b4169600e947")
def memory_vampire() -> Ability:
    mill = Mill(Target(0, EVERYONE, ZERO, None), Recalled(Memory.AMOUNT))
    card = Target(1, cards_in(GRAVEYARD, SUBJECT, kind_of("nonland card")))
    collect = Attempt(
        said("act", "collect evidence 9"),
        then=Reflexive(Triggered(WhenDone(), may_cast_free(card))),
    )
    return Finished(
        Triggered(
            On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT), sequence(mill, collect)
        )
    )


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


@written("Auditore Ambush", "2a8a0514b130")
def auditore_ambush() -> Ability:
    who = Targeted(1)
    wanted = Some(All(Named("Ezio, Blade of Vengeance")))
    search = Search(Target(1, EVERYONE), ACTOR, (wanted,), LIBRARY | GRAVEYARD, optional=True)
    fetch = sequence(
        search, Look(who, THE_FOUND, reveal=True), Put(THE_FOUND, HAND), Shuffle(Searchers())
    )
    return Spell(Modal((Put(Target(0, CREATURES), HAND), fetch), 1, 2))


@written("Earth's Mightiest Heroes", "9dbd0c19b32e")
def earths_mightiest_heroes() -> Ability:
    creatures = in_pile("creature card")
    put = If(
        cast_with(ExtraCost.TEAMWORK),
        Put(Some(creatures, ZERO, None), BATTLEFIELD),
        Attempt(Put(Some(creatures), BATTLEFIELD)),
    )
    return Spell(sequence(look_at(Num(8), reveal=True), put, Put(PILE, GRAVEYARD)))


@written("See the Unwritten", "ddb75c0e3613")
def see_the_unwritten() -> Ability:
    most = Depending(
        said("condition", "you control a creature with power 4 or greater"), Num(2), ONE
    )
    put = Put(Some(in_pile("creature card"), ZERO, most), BATTLEFIELD)
    return Spell(sequence(look_at(Num(8), reveal=True), put, Put(PILE, GRAVEYARD)))


@written("Scholarship Sponsor", "be031729a4ab")
def scholarship_sponsor() -> Ability:
    own = CountOf(All(all_of(HasType(LAND), ControlledBy(ACTOR))))
    gap = Plus(HighestOf(EVERYONE, own), times(Num(-1), own))
    behind = Remember(Memory.THOSE, PlayersWho(EVERYONE, at_least(gap)))
    search = Search(behind, ACTOR, (Some(All(kind_of("basic land card")), ZERO, gap),))
    put = Put(THE_FOUND, BATTLEFIELD, tapped=True, owner_controls=True)
    return Finished(Triggered(THIS_ENTERS, sequence(search, put, Shuffle(Recall(Memory.THOSE)))))


@written("Casey & Raph, Hotheads", "ae3477f44dc6")
def casey_raph_hotheads() -> Ability:
    may = Apply(
        THE_EXILED, (MayPlay(Targeted(0), FREE_CAST, lands=True),), UntilNext(Targeted(0), END)
    )
    exile = Put(TopCards(ACTOR), EXILE, who=Target(0, EVERYONE))
    treasures = changed(
        said("act", "create two Treasure tokens"), who=Target(1, EVERYONE, distinct=True)
    )
    return Triggered(THIS_ENTERS, Modal((sequence(exile, may), treasures), 1, 2))


@written("Turntimber Symbiosis // Turntimber, Serpentine Wood", "184d46d5e0f6")
def turntimber_symbiosis() -> Ability:
    cheap = Exists(Those(THE_CHOSEN, kind_of("card with mana value 3 or less")))
    grown = Put(THE_CHOSEN, BATTLEFIELD, how=(ArrivesWithCounters(PLUS_ONE, Num(3)),))
    put = sequence(
        Choose(no_more_than(1, in_pile("creature card"))),
        If(cheap, grown, Put(THE_CHOSEN, BATTLEFIELD)),
    )
    return Spell(sequence(look_at(Num(7)), put, to_bottom(PILE)))


@written("Empty the Laboratory", "bc8ac0f0f772")
def empty_the_laboratory() -> Ability:
    dig = DigUntil(YOU, kind_of("Zombie creature card"), Recalled(Verb.SACRIFICED))
    return Spell(
        sequence(
            said("clause", "sacrifice X Zombies"), dig, Put(THE_FOUND, BATTLEFIELD), to_bottom(REST)
        )
    )


@written("Vaevictis Asmadi, the Dire", "48cb1aeafc52")
def vaevictis_asmadi_the_dire() -> Ability:
    choice = said("statement", "for each player, choose target permanent that player controls")
    victims = PlayersWho(EVERYONE, Exists(Those(Recall(Verb.SACRIFICED), ControlledBy(ACTOR))))
    show = Look(victims, TopCards(ACTOR), reveal=True)
    enter = Put(in_pile("permanent card"), BATTLEFIELD, owner_controls=True)
    return Triggered(
        On(EventKind.ATTACK, THIS), sequence(choice, Sacrifice(EVERYONE, Targeted(0)), show, enter)
    )


@written("Verdant Mastery", "136e81a0f8d7")
def verdant_mastery() -> Ability:
    gift = Put(Some(PILE), BATTLEFIELD, tapped=True, how=(ArrivesUnder(AnOpponent()),))
    own = sequence(Put(Some(PILE, Num(2), Num(2)), BATTLEFIELD, tapped=True), Put(PILE, HAND))
    search = sequence(search_for("basic land card", ZERO, Num(4)), REVEAL_FOUND)
    return Spell(sequence(search, If(cast_with(WayToCast.ALTERNATIVE), gift), own, THEN_SHUFFLE))


@written("Sphinx Ambassador", "40dbe26f63a7")
def sphinx_ambassador() -> Ability:
    search = Search(YOU, SUBJECT, (Some(All(IsA(Sort.CARD))),))
    missed = Those(THE_FOUND, all_of(IS_CREATURE, Non(HasChosen(Chosen.NAME))))
    effect = sequence(
        search, As(SUBJECT, ChooseName()), Attempt(Put(missed, BATTLEFIELD)), Shuffle(SUBJECT)
    )
    return Triggered(On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT), effect)


@written("Grinning Totem", "a31d90263203")
def grinning_totem() -> Ability:
    search = Search(YOU, Target(0, OPPONENTS), (Some(All(IsA(Sort.CARD))),))
    play = Apply(THE_FOUND, (MayPlay(lands=True),), UntilNext(YOU, UPKEEP))
    later = Delay(Triggered(AtStep(UPKEEP, YOU), Put(Within(THE_FOUND, EXILE), GRAVEYARD)))
    effect = sequence(search, Put(THE_FOUND, EXILE), Shuffle(Targeted(0)), play, later)
    return Activated(said("cost", "{2}, {T}, Sacrifice this artifact"), effect)


@written("Mirror-Mad Phantasm", "1add2fc2387a")
def mirror_mad_phantasm() -> Ability:
    owner = OwnerOf(THIS)
    away = Put(Within(THIS, BATTLEFIELD), LIBRARY, order=Arrangement.SHUFFLED, who=ACTOR)
    dig = sequence(
        DigUntil(ACTOR, Named("Mirror-Mad Phantasm")),
        Put(THE_FOUND, BATTLEFIELD, who=ACTOR),
        Put(REST, GRAVEYARD),
    )
    return Activated(said("cost", "{1}{U}"), Attempt(away, owner, optional=False, then=dig))


@written("Wandering Archaic // Explore the Vastlands", "804b0766de7a")
def wandering_archaic() -> Ability:
    picks = Union(
        tuple(
            [
                no_more_than(1, Those(in_pile(words), OwnedBy(ACTOR)))
                for words in ("land card", "instant or sorcery card")
            ]
        )
    )
    look = sequence(
        Look(EVERYONE, TopCards(ACTOR, Num(5))), As(EVERYONE, Look(ACTOR, picks, reveal=True))
    )
    return Spell(sequence(look, Put(THE_CHOSEN, HAND), to_bottom(PILE), GainLife(EVERYONE, Num(3))))


@written("Expand the Sphere", "3b7adf010364")
def expand_the_sphere() -> Ability:
    lands = Put(no_more_than(2, in_pile("land card")), BATTLEFIELD, tapped=True)
    short = Plus(Num(2), times(Num(-1), CountOf(THE_ENTERED)))
    return Spell(sequence(look_at(Num(6)), lands, to_bottom(PILE), Repeat(short, Proliferate(YOU))))


@written("Hans Eriksson", "efbc08a0cf12")
def hans_eriksson() -> Ability:
    foes = Union(
        (DefendingPlayer(), All(all_of(HasType(PLANESWALKER), ControlledBy(DefendingPlayer()))))
    )
    enter = Put(PILE, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(foes),))
    fight = If(Exists(THE_ENTERED), Reflexive(Triggered(WhenDone(), Fight(THE_ENTERED, THIS))))
    sort = If(Exists(in_pile("creature card")), sequence(enter, fight), Put(PILE, HAND))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(look_at(reveal=True), sort))


@written("Synthesis Pod", "d51f33a2abc3")
def synthesis_pod() -> Ability:
    value = Plus(ONE, StatOf(Stat.MANA_VALUE, THE_EXILED))
    dig = DigUntil(Target(0, OPPONENTS), HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, value))
    effect = sequence(dig, Put(THE_FOUND, EXILE), Shuffle(Targeted(0)), may_cast_free(THE_FOUND))
    return Activated(said("cost", "{1}{U/P}, {T}, Exile a spell you control"), effect)


@written("Timesifter", "695368c57e23")
def timesifter() -> Ability:
    best = OwnerOf(Those(PILE, Extreme(Stat.MANA_VALUE, greatest=True, among=PILE)))
    tied = If(at_least(CountOf(best), Num(2)), sequence(exile_from_top(whose=best), Again()))
    effect = sequence(Put(TopCards(ACTOR), EXILE, who=EVERYONE), Process(tied), ExtraTurns(best))
    return Finished(Triggered(AtStep(UPKEEP, EVERYONE), effect))


@written("Tunnel Vision", "792ed68fe146")
def tunnel_vision() -> Ability:
    hit = Put(REST, GRAVEYARD)
    dig = DigUntil(Target(0, EVERYONE), HasChosen(Chosen.NAME))
    return Spell(sequence(ChooseName(), dig, If(Exists(THE_FOUND), hit, Shuffle(Targeted(0)))))


@written("Primeval Spawn", "f41efb8d0e23")
def primeval_spawn() -> Ability:
    return Static(THIS, (ExiledUnless(at_least(ManaSpent())),))


@written("Primeval Spawn", "a066c2ac34eb")
def primeval_spawn_2() -> Ability:
    left = Plus(Num(10), times(Num(-1), StatOf(Stat.MANA_VALUE, Recall(Verb.CAST))))
    cast = CastNow(
        PILE, FREE_CAST, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, left), several=True
    )
    return Triggered(Moves(THIS, BATTLEFIELD), sequence(exile_from_top(Num(10)), Attempt(cast)))


@written("Muse Vortex", "8b458d004aca")
def muse_vortex() -> Ability:
    cast = may_cast_free(PILE, kind_of("instant or sorcery spell with mana value X or less"))
    return Spell(
        sequence(
            exile_from_top(X()),
            cast,
            Put(in_pile("instant or sorcery card"), HAND),
            to_bottom(PILE),
        )
    )


@written("Rocco, Street Chef", "b4ff937218b8")
def rocco_street_chef() -> Ability:
    own = Apply(Those(PILE, OwnedBy(ACTOR)), (MayPlay(ACTOR, lands=True),), UntilNext(YOU, END))
    return Triggered(
        AtStep(END, YOU), sequence(Put(TopCards(ACTOR), EXILE, who=EVERYONE), As(EVERYONE, own))
    )


@written("Nissa's Pilgrimage", "4cc86592f368")
def nissas_pilgrimage() -> Ability:
    mastery = said(
        "condition", "there are two or more instant and/or sorcery cards in your graveyard"
    )
    search = search_for("basic Forest card", ZERO, Depending(mastery, Num(3), Num(2)))
    share = sequence(Put(Some(PILE), BATTLEFIELD, tapped=True), Put(PILE, HAND))
    return Spell(sequence(search, REVEAL_FOUND, share, THEN_SHUFFLE))


@written("Ziatora's Envoy", "f15e17fb60d3")
def ziatoras_envoy() -> Ability:
    cheap = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Recalled(Memory.AMOUNT))
    play = Attempt(CastNow(PILE, FREE_CAST, cheap, lands=True), otherwise=Put(PILE, HAND))
    return Triggered(said("event", "~ deals combat damage to a player"), sequence(look_at(), play))


@written("Collision of Realms", "ccaa26615892")
def collision_of_realms() -> Ability:
    away = Put(
        All(all_of(IS_CREATURE, OwnedBy(ACTOR))), LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE
    )
    shuffled = all_of(
        Non(IsA(Sort.TOKEN)), OwnedBy(ACTOR), Did(Moves(Tested(), BATTLEFIELD, LIBRARY))
    )
    dig = DigUntil(PlayersWho(EVERYONE, Exists(Those(Recall(Verb.PUT), shuffled))), IS_CREATURE)
    return Spell(
        sequence(away, dig, Put(THE_FOUND, BATTLEFIELD, owner_controls=True), to_bottom(REST))
    )


@written("Anzrag's Rampage", "6dc4bce2955d")
def anzrags_rampage() -> Ability:
    fallen = Tally(Moves(All(HasType(ARTIFACT)), BATTLEFIELD, GRAVEYARD))
    back = Delay(Triggered(AT_END, Put(THE_ENTERED, HAND)))
    put = Attempt(
        Put(Some(in_pile("creature card")), BATTLEFIELD),
        then=sequence(Apply(THE_ENTERED, (HASTE,)), back),
    )
    return Spell(
        sequence(
            said("clause", "destroy all artifacts you don't control"), exile_from_top(fallen), put
        )
    )


@written("Hurkyl, Master Wizard", "e3e68ff21474")
def hurkyl_master_wizard() -> Ability:
    spells = Those(SpellsCast(YOU), Non(IS_CREATURE))
    cast = {
        bit: Provided(Exists(Those(spells, HasType(bit))))
        for bit in TYPE_NAMES
        if bit not in (CREATURE, LAND)
    }
    picks = Union(
        tuple(
            [
                no_more_than(1, Those(PILE, all_of(HasType(bit), known)))
                for bit, known in cast.items()
            ]
        )
    )
    effect = sequence(look_at(Num(5), reveal=True), Put(picks, HAND), to_bottom(PILE))
    return Triggered(AtStep(END, YOU), effect, Exists(spells))


@written("Wand of Wonder", "73da4816ba26")
def wand_of_wonder() -> Ability:
    rolled = Recalled(Verb.ROLLED)
    count = Depending(
        at_least(rolled, Num(20)), Num(3), Depending(at_least(rolled, Num(10)), Num(2), ONE)
    )
    dig = DigUntil(OPPONENTS, HasType(INSTANT | SORCERY), exile=True)
    back = Put(Those(REST, OwnedBy(ACTOR)), LIBRARY, order=Arrangement.SHUFFLED, who=OPPONENTS)
    cast = Repeat(count, may_cast_free(THE_FOUND, HasType(INSTANT | SORCERY)))
    return Activated(said("cost", "{4}, {T}"), sequence(RollDice(YOU, 20), dig, back, cast))


@written("Sanar, Innovative First-Year", "5c9626df1c42")
def sanar_innovative_first_year() -> Ability:
    yours = All(YOURS)
    dig = DigUntil(YOU, Non(HasType(LAND)), Variety(Aspect.COLOR, yours))
    colors = [
        all_of(HasColor(bit), Provided(Exists(Those(yours, HasColor(bit))))) for bit in COLOR_NAMES
    ]
    exile = Put(Union(tuple([no_more_than(1, Those(PILE, color)) for color in colors])), EXILE)
    effect = sequence(dig, exile, THEN_SHUFFLE, Apply(THE_EXILED, (MayPlay(),), THIS_TURN))
    return Triggered(AtStep(MAIN1, YOU), effect)


@written("Disorienting Choice", "e51f9cbd2431")
def disorienting_choice() -> Ability:
    choice = said(
        "statement",
        "for each opponent, choose up to one target artifact or enchantment that player controls",
    )
    exile = Attempt(
        Put(Those(Within(Targeted(0), BATTLEFIELD), ControlledBy(ACTOR)), EXILE, who=ACTOR),
        OPPONENTS,
    )
    left = CountOf(Within(Targeted(0), BATTLEFIELD))
    fetch = sequence(
        search_for("land card", ZERO, left), Put(THE_FOUND, BATTLEFIELD, tapped=True), THEN_SHUFFLE
    )
    return Spell(sequence(choice, exile, If(at_least(left), fetch)))


@written("Rashmi and Ragavan", "1403d0794b12")
def rashmi_and_ragavan() -> Ability:
    cheap = HasStat(
        Stat.MANA_VALUE, Comparison.LESS_THAN, CountOf(All(all_of(HasType(ARTIFACT), YOURS)))
    )
    cast = changed(
        may_cast_free(THE_EXILED, cheap), otherwise=Apply(THE_EXILED, (MayPlay(),), THIS_TURN)
    )
    effect = sequence(
        exile_from_top(whose=Target(0, OPPONENTS)), said("clause", "create a Treasure token"), cast
    )
    return Triggered(said("event", "you cast your first spell during your turn"), effect)


@written("Guild Feud", "65db2db3199e")
def guild_feud() -> Ability:
    def feud(who: Selector) -> Effect:
        put = Attempt(Put(Some(in_pile("creature card")), BATTLEFIELD, who=ACTOR), who)
        return sequence(Look(who, TopCards(ACTOR, Num(3)), reveal=True), put, Put(PILE, GRAVEYARD))

    entered = Those(Within(Recall(Verb.PUT), BATTLEFIELD), IS_CREATURE)
    fight = If(at_least(CountOf(entered), Num(2)), Fight(entered, None))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(Choose(Target(0, OPPONENTS)), feud(Targeted(0)), feud(YOU), fight),
    )


@written("Green Sun's Twilight", "35b083102879")
def green_suns_twilight() -> Ability:
    picks = Choose(
        Union(tuple([no_more_than(1, in_pile(words)) for words in ("creature card", "land card")]))
    )
    keep = Put(THE_CHOSEN, HAND)
    place = If(at_least(X(), Num(5)), OneWay((Put(THE_CHOSEN, BATTLEFIELD), keep)), keep)
    return Spell(sequence(look_at(Plus(X(), ONE), reveal=True), picks, place, to_bottom(PILE)))


@written("Hew the Entwood", "a901ce84c4e3")
def hew_the_entwood() -> Ability:
    picks = Choose(Some(in_pile("artifact or land card"), ZERO, None))
    chosen = Within(THE_CHOSEN, LIBRARY)
    waves = sequence(
        Put(Those(chosen, Non(HasType(LAND))), BATTLEFIELD),
        Put(Those(chosen, HasType(LAND)), BATTLEFIELD, tapped=True),
    )
    show = look_at(Recalled(Verb.SACRIFICED), reveal=True)
    return Spell(
        sequence(
            said("clause", "sacrifice any number of lands"), show, picks, waves, to_bottom(PILE)
        )
    )


@written("Journey to the Lost City", "e03e483c9f6b")
def journey_to_the_lost_city() -> Ability:
    rolled = Recalled(Verb.ROLLED)
    land = Attempt(Put(Some(in_pile("land card")), BATTLEFIELD))
    wolf = said("clause", "create a 2/2 green Wolf creature token")
    wolf = sequence(
        wolf, AddCounters(Recall(Verb.CREATED), PLUS_ONE, CountOf(in_pile("creature card")))
    )
    city = sequence(Put(Those(ExiledWith(), HasType(PERMANENT)), BATTLEFIELD), SACRIFICE_SELF)
    result = If(at_least(rolled, Num(20)), city, If(at_least(rolled, Num(10)), wolf, land))
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(exile_from_top(Num(4)), RollDice(YOU, 20), result)
    )


@written("Talent of the Telepath", "0de16076b37a")
def talent_of_the_telepath() -> Ability:
    mastery = said(
        "condition", "there are two or more instant and/or sorcery cards in your graveyard"
    )
    cast = Repeat(Depending(mastery, Num(2), ONE), may_cast_free(PILE, HasType(INSTANT | SORCERY)))
    return Spell(
        sequence(
            Look(Target(0, OPPONENTS), TopCards(ACTOR, Num(7)), reveal=True),
            cast,
            Put(PILE, GRAVEYARD),
        )
    )


@written("Winds of Abandon", "662d50dc0ee3")
def winds_of_abandon() -> Ability:
    exile = Put(Target(0, All(all_of(IS_CREATURE, Non(YOURS)))), EXILE)
    theirs = CountOf(Those(THE_EXILED, ControlledBy(ACTOR)))
    victims = PlayersWho(EVERYONE, at_least(theirs))
    search = Search(victims, ACTOR, (Some(All(kind_of("basic land card")), theirs, theirs),))
    put = Put(THE_FOUND, BATTLEFIELD, tapped=True, owner_controls=True)
    return Spell(sequence(exile, search, put, Shuffle(victims)))


@written("Summon: Brynhildr", "98eb80a13248")
def summon_brynhildr() -> Ability:
    lore = at_least(Tally(On(EventKind.PUT_COUNTERS, THIS, player=YOU, counter="lore")))
    play = Apply(THE_EXILED, (MayPlay(lands=True, condition=lore),), WhileThere())
    return Triggered(WhenDone(), sequence(exile_from_top(), play))


@written("Monstrous War-Leech", "8a0e11ca8962")
def monstrous_war_leech() -> Ability:
    return Static(THIS, (AsEnters(THIS, If(cast_with(ExtraCost.KICKER), Mill(YOU, Num(4)))),))


@written("Mordenkainen", "e575ac925ec0")
def mordenkainen() -> Ability:
    emblem = said("instructions", 'you get an emblem with "You have no maximum hand size."')
    return loyalty(
        said("loyalty cost", "-10"), sequence(ExchangeWithLibrary(YOU, HAND), THEN_SHUFFLE, emblem)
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


@written("Priority Boarding", "d9f8d79b5fd9")
def priority_boarding() -> Ability:
    cheap = Those(PILE, HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, Recalled(Memory.AMOUNT)))
    exile = Attempt(Put(PILE, EXILE), then=Apply(THE_EXILED, (MayPlay(lands=True),), THIS_TURN))
    later = If(Exists(cheap), Reflexive(Triggered(WhenDone(), exile)))
    show = Attempt(OnceEachTurn(look_at(reveal=True)), then=later)
    return Finished(Triggered(While(said("event", "you roll a die"), NotDoneYet()), show))


@written("Etrata, the Silencer", "ab46db95d98e")
def etrata_the_silencer() -> Ability:
    victim = Target(0, All(all_of(IS_CREATURE, ControlledBy(SUBJECT))))
    exile = sequence(Put(victim, EXILE), AddCounters(Within(THE_EXILED, EXILE), "hit"))
    hits = CountOf(cards_in(EXILE, SUBJECT, all_of(IsA(Sort.CARD), HasCounter("hit"))))
    away = Put(THIS, LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    effect = sequence(exile, If(at_least(hits, Num(3)), LoseGame(SUBJECT)), away)
    return Triggered(On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT), effect)


@written("Sin Prodder", "1d8c67969064")
def sin_prodder() -> Ability:
    bin_it = sequence(
        Put(PILE, GRAVEYARD),
        DealDamage(THIS, ACTOR, StatOf(Stat.MANA_VALUE, Recall(Verb.REVEALED))),
    )
    offer = AnyoneMay(bin_it, OPPONENTS, otherwise=Put(PILE, HAND))
    return Triggered(AtStep(UPKEEP, YOU), sequence(look_at(reveal=True), offer))


@written("Glimpse of Tomorrow", "b8f52c8fc832")
def glimpse_of_tomorrow() -> Ability:
    away = Put(All(OwnedBy(YOU)), LIBRARY, order=Arrangement.SHUFFLED)
    waves = [Put(in_pile(words), BATTLEFIELD) for words in ("non-Aura permanent card", "Aura card")]
    return Spell(sequence(away, look_at(Recalled(Verb.PUT), reveal=True), *waves, to_bottom(PILE)))


@written("Open the Way", "999194fb436e")
def open_the_way() -> tuple[Ability, ...]:
    limit = Requirement(Compare(X(), Comparison.AT_MOST, CountOf(EVERYONE)))
    dig = sequence(
        DigUntil(YOU, HasType(LAND), X()), Put(THE_FOUND, BATTLEFIELD, tapped=True), to_bottom(REST)
    )
    return AdditionalCost((paying(limit),)), Spell(dig)


@written("Sanity Grinding", "e61b7a9b8c08")
def sanity_grinding() -> Ability:
    shown = Within(Recall(Verb.REVEALED), LIBRARY)
    mill = Mill(Target(0, OPPONENTS), ManaSymbols(BLUE, shown))
    return Spell(sequence(look_at(Num(10), reveal=True), mill, to_bottom(shown, Arrangement.ANY)))


@written("Tom Bombadil", "a5a6abc9320f")
def tom_bombadil() -> Ability:
    final = On(EventKind.FINAL_CHAPTER, All(all_of(HasSubtype("Saga"), YOURS)))
    dig = sequence(DigUntil(YOU, HasSubtype("Saga")), Put(THE_FOUND, BATTLEFIELD), to_bottom(REST))
    return Triggered(final, dig, per_turn=1)


@written("Riku of Many Paths", "3be1150a1dde")
def riku_of_many_paths() -> Ability:
    modes = (
        sequence(
            exile_from_top(), Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(through=True))
        ),
        sequence(GROW, said("clause", "~ gains trample until end of turn")),
        said("clause", "create a 1/1 blue Bird creature token with flying"),
    )
    cast = While(said("event", "you cast a spell"), at_least(ModesChosen(SUBJECT)))
    return Triggered(cast, Modal(modes, 0, 3, amount=ModesChosen(SUBJECT)))


@written("Charmed Pendant", "d54283212703")
def charmed_pendant() -> Ability:
    mana = AddManaCost(YOU, of=Recall(Verb.MILLED), colored=True)
    return Activated(said("cost", "{T}, Mill a card"), mana).instructed(timing=Timing.INSTANT)


@written("Fblthp, Lost on the Range", "5b669f0eee12")
def fblthp_lost_on_the_range() -> Ability:
    return plot_top_card(PayManaCost)


@written("Fblthp, Lost on the Range", "243348eb0195")
def fblthp_lost_on_the_range_2() -> Ability:
    return plot_top_card(lambda card: PayKeywordCost(card, Tag.PLOT))


@written("Overgrown Pest", "9c0c012a2e4f")
def overgrown_pest() -> Ability:
    card = Some(Those(PILE, AnyOf((HasType(LAND), DoubleFaced()))))
    take = Attempt(sequence(Look(YOU, card, reveal=True), Put(THE_CHOSEN, HAND)))
    return Triggered(THIS_ENTERS, sequence(look_at(Num(5)), take, to_bottom(PILE)))


@written("Hama, the Bloodbender", "330685a609c2")
def hama_the_bloodbender() -> Ability:
    card = no_more_than(1, cards_in(GRAVEYARD, Targeted(0), kind_of("noncreature, nonland card")))
    may = Apply(
        THE_EXILED,
        (MayWaterbend(condition=TurnOf(YOU)),),
        said("duration", "for as long as you control ~"),
    )
    return Triggered(
        THIS_ENTERS, sequence(Mill(Target(0, OPPONENTS), Num(3)), Put(card, EXILE), may)
    )


@written("Omnath, Locus of All", "b653b23e4731")
def omnath_locus_of_all() -> Ability:
    rich = at_least(ManaSymbols(ANY_COLOR, PILE), Num(3))
    mana = AddMana(YOU, palette=ColorsAmong(PILE), amount=Num(3), mixed=True)
    show = If(rich, Attempt(Look(YOU, PILE, reveal=True), then=mana))
    return Triggered(AtStep(MAIN1, YOU), sequence(look_at(), show, Put(PILE, HAND)))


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


@written("Transmutation Font", "622c25ee802f")
def transmutation_font() -> Ability:
    tokens = All(all_of(HasType(ARTIFACT), IsA(Sort.TOKEN), ControlledBy(ACTOR)))
    three = paying(UseMatched(Spending.SACRIFICE, tokens, 3, Aspect.NAME, differ=True))
    fetch = sequence(search_for("artifact card"), Put(THE_FOUND, BATTLEFIELD), THEN_SHUFFLE)
    return Activated(said("cost", "{3}, {T}").plus(three), fetch, activation=AS_A_SORCERY)


@written("Celestial Reunion", "604ef00e3f93")
def celestial_reunion() -> tuple[Ability, ...]:
    creatures = Union(
        (All(all_of(IS_CREATURE, ControlledBy(ACTOR))), cards_in(HAND, ACTOR, IS_CREATURE))
    )
    behold = UseMatched(Spending.REVEAL, creatures, 2, Aspect.CREATURE_TYPE)
    extra = AdditionalCost((Costs(parts=(behold, ChooseSharedType())),), optional=True)
    kin = Both((cast_with(ExtraCost.ADDITIONAL), Is(THE_FOUND, HasChosen(Chosen.TYPE))))
    place = If(kin, Put(THE_FOUND, BATTLEFIELD), Put(THE_FOUND, HAND))
    search = search_for("creature card with mana value X or less")
    return extra, Spell(sequence(search, REVEAL_FOUND, place, THEN_SHUFFLE))


@written("A Killer Among Us", "21ca5652953f")
def a_killer_among_us() -> Ability:
    tokens = (
        "create a 1/1 white Human creature token, a 1/1 blue Merfolk creature token, and a"
        " 1/1 red Goblin creature token"
    )
    return Triggered(
        THIS_ENTERS,
        sequence(said("clause", tokens), ChooseSecretly(("Human", "Merfolk", "Goblin"))),
    )


@written("A Killer Among Us", "eff5f820e272")
def a_killer_among_us_2() -> Ability:
    reveal = paying(RevealSecret(ChooseSecretly(("Human", "Merfolk", "Goblin"))))
    killer = Those(Targeted(0), HasChosen(Chosen.TYPE))
    unmask = sequence(
        AddCounters(killer, PLUS_ONE, Num(3)),
        Apply(killer, (Grant((Keyword("deathtouch"),)),), THIS_TURN),
    )
    effect = sequence(said("clause", "choose target attacking creature token"), unmask)
    return Activated(said("cost", "Sacrifice this enchantment").plus(reveal), effect)


@written("Ob Nixilis, Captive Kingpin", "275db3b090b5")
def ob_nixilis_captive_kingpin() -> Ability:
    lost = On(EventKind.LOSE_LIFE, player=OPPONENTS, once_per=Per.ALL, amount=1)
    play = Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(step=END))
    return Triggered(lost, sequence(GROW, exile_from_top(), play))


@written("Canoptek Wraith", "e83422c76e5b")
def canoptek_wraith() -> Ability:
    price = sequence(Pay(said("cost", "{3}")), Sacrifice(YOU, THIS))
    land = Choose(Some(All(all_of(HasType(LAND), YOURS))))
    alike = All(all_of(kind_of("basic land card"), Shares(Aspect.NAME, THE_CHOSEN)))
    search = Search(YOU, YOU, (Some(alike, ZERO, Num(2)),))
    then = sequence(land, search, Put(THE_FOUND, BATTLEFIELD, tapped=True), THEN_SHUFFLE)
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(hit, Attempt(price, then=then))


@written("From Father to Son", "0b4c78488cf6")
def from_father_to_son() -> Ability:
    put = If(
        Is(THIS, CastFrom(GRAVEYARD)), Put(THE_FOUND, BATTLEFIELD), otherwise=Put(THE_FOUND, HAND)
    )
    return Spell(sequence(search_for("Vehicle card"), REVEAL_FOUND, put, THEN_SHUFFLE))


@written("Nazahn, Revered Bladesmith", "dd7b438546d7")
def nazahn_revered_bladesmith() -> Ability:
    hammer = Is(THE_FOUND, Named("Hammer of Nazahn"))
    put = If(hammer, Put(THE_FOUND, BATTLEFIELD), otherwise=Put(THE_FOUND, HAND))
    return Triggered(
        THIS_ENTERS, sequence(search_for("Equipment card"), REVEAL_FOUND, put, THEN_SHUFFLE)
    )


@written("Curse of Misfortunes", "abecda776e38")
def curse_of_misfortunes() -> Ability:
    cursed = ControllerOf(Attached())
    there = All(all_of(HasSubtype("Curse"), AttachedTo(cursed)))
    new = All(all_of(kind_of("Curse card"), Non(Shares(Aspect.NAME, there))))
    attach = Put(THE_FOUND, BATTLEFIELD, how=(ArrivesAttached(cursed),))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(sequence(Search(YOU, YOU, (Some(new),)), attach, THEN_SHUFFLE))
    )


@written("The Three Seasons", "6ee3312ae28f")
def the_three_seasons() -> Ability:
    each = Memory.EACH
    three = As(YOU, Choose(Some(cards_in(GRAVEYARD, Recall(each)), Num(3), Num(3))))
    back = Put(THE_CHOSEN, LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    return Triggered(WhenDone(), sequence(ForEach(each, EVERYONE, three), back))


@written("Rhystic Tutor", "f7ce6e528a59")
def rhystic_tutor() -> Ability:
    return Spell(
        AnyoneMay(
            Pay(said("cost", "{2}")), who=EVERYONE, otherwise=search_into(IsA(Sort.CARD), HAND)
        )
    )


@written("Scheming Symmetry", "3ada731fd912")
def scheming_symmetry() -> Ability:
    search = Search(Target(0, EVERYONE, Num(2), Num(2)), ACTOR, (Some(All(IsA(Sort.CARD))),))
    return Spell(sequence(search, Shuffle(Targeted(0), then_put=THE_FOUND)))


@written("Nightshade Assassin", "1c4fdff01547")
def nightshade_assassin() -> Ability:
    show = Look(YOU, Some(cards_in(HAND, YOU, HasColor(BLACK)), ZERO, None), reveal=True)
    less = times(Num(-1), CountOf(Recall(Verb.REVEALED)))
    shrink = Apply(Target(0, All(IS_CREATURE)), (Pump(less, less),), THIS_TURN)
    return Triggered(THIS_ENTERS, Attempt(show, then=shrink))


@written("Spinneret and Spiderling", "64a341804a0d")
def spinneret_and_spiderling() -> Ability:
    deals = On(EventKind.DAMAGE, source=THIS, once_per=Per.SOURCE)
    play = Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(through=True))
    return Triggered(
        deals, sequence(exile_from_top(), play), at_least(Recalled(Memory.AMOUNT), Num(4))
    )


@written("Sphinx Summoner", "c3e0e90677ad")
def sphinx_summoner() -> Ability:
    return Triggered(
        THIS_ENTERS, Attempt(search_into(kind_of("artifact creature card"), HAND, reveal=True))
    )


@written("Boing!", "6514b0c38be0")
def boing() -> Ability:
    result = Recalled(Verb.ROLLED)
    scry = If(Compare(result, Comparison.AT_MOST, Num(3)), Scry(YOU, result))
    return Spell(sequence(Put(Target(0, All(IS_CREATURE)), HAND), RollDice(YOU), scry))


@written("Tomorrow, Azami's Familiar", "df51c91996c8")
def tomorrow_azamis_familiar() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    return Static(YOU, (Instead(draw, Triggered(draw, take_one_of(3))),))


@written("Scion of Halaster", "8bacdec37743")
def scion_of_halaster() -> Ability:
    draw = FirstDraw(On(EventKind.DRAW, player=YOU))
    sift = sequence(look_at(Num(2)), Put(Some(PILE), GRAVEYARD), Draw(YOU, ONE))
    granted = Static(YOU, (Instead(draw, Triggered(draw, sift)),))
    return Static(All(all_of(IS_CREATURE, IsA(Sort.COMMANDER), OwnedBy(YOU))), (Grant((granted,)),))


@written("Restorative Technique", "4a68b52cd2a3")
def restorative_technique() -> Ability:
    them = Targeted(0)
    search = Search(them, ACTOR, (Some(All(kind_of("basic land card"))),))
    ramp = sequence(search, Put(THE_FOUND, BATTLEFIELD, tapped=True, who=them), Shuffle(them))
    grow = AddCounters(Target(1, All(IS_CREATURE), ZERO), "+1/+1")
    return Spell(sequence(GainLife(Target(0, EVERYONE), Num(2)), ramp, grow))


@written("Mimeofacture", "086da0ac6fdd")
def mimeofacture() -> Ability:
    model, them = Targeted(0), ControllerOf(Targeted(0))
    search = Search(YOU, them, (Some(All(all_of(IsA(Sort.CARD), Shares(Aspect.NAME, model)))),))
    take = Put(THE_FOUND, BATTLEFIELD, how=(ArrivesUnder(YOU),))
    theirs = Target(0, All(all_of(kind_of("permanent"), ControlledBy(OPPONENTS))))
    return Spell(sequence(Choose(theirs), search, take, Shuffle(them)))


@written("Wild Pair", "f3736b2f2516")
def wild_pair() -> Ability:
    found, entered = [
        Plus(StatOf(Stat.POWER, one), StatOf(Stat.TOUGHNESS, one)) for one in (Tested(), SUBJECT)
    ]
    match = all_of(kind_of("creature card"), SuchThat(Compare(found, Comparison.EXACTLY, entered)))
    cast = Is(SUBJECT, all_of(CastBy(YOU), CastFrom(HAND), OwnedBy(YOU)))
    return Triggered(
        Moves(All(IS_CREATURE), to=BATTLEFIELD), Attempt(search_into(match, BATTLEFIELD)), cast
    )


@written("Prishe's Wanderings", "12c95552225e")
def prishes_wanderings() -> Ability:
    land = AnyOf((kind_of("basic land card"), kind_of("Town card")))
    grow = Reflexive(
        Triggered(WhenDone(), said("clause", "put a +1/+1 counter on target creature you control"))
    )
    return Spell(
        sequence(
            search_into(land, BATTLEFIELD, tapped=True),
            If(said("fact", "you searched your library this way"), grow),
        )
    )


@written("Anowon, the Ruin Thief", "3dd53f6d36cd")
def anowon_the_ruin_thief() -> Ability:
    rogues = All(all_of(HasSubtype("Rogue"), YOURS))
    hit = On(EventKind.DAMAGE, EVERYONE, source=rogues, manner=Manner.COMBAT, once_per=Per.SUBJECT)
    draw = If(Exists(Those(Recall(Verb.MILLED), kind_of("creature card"))), Draw(YOU, ONE))
    return Triggered(hit, sequence(Mill(SUBJECT, Recalled(Memory.AMOUNT)), draw))


@written("Meeting of the Five", "36109dbdd897")
def meeting_of_the_five() -> Ability:
    spells = all_of(IsA(Sort.SPELL), ExactColors(3))
    cast = Apply(THE_EXILED, (MayPlay(spells=spells),), THIS_TURN)
    mana = changed(
        said("clause", "add {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"), riders=(SpendOnly(spells=spells),)
    )
    return Spell(sequence(exile_from_top(Num(10)), cast, mana))


@written("Satoru Umezawa", "10a8b4ce429a")
def satoru_umezawa() -> Ability:
    return Triggered(
        On(EventKind.ACTIVATE, player=YOU, tag=Tag.NINJUTSU), take_one_of(3), per_turn=1
    )


@written("Hibernation's End", "abc239e56915")
def hibernations_end() -> Ability:
    age = said("amount", "the number of age counters on this enchantment")
    creature = all_of(kind_of("creature card"), HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, age))
    return Triggered(
        On(EventKind.PAY_UPKEEP, THIS, player=YOU), Attempt(search_into(creature, BATTLEFIELD))
    )


@written("Hazoret's Undying Fury", "4c261676df0e")
def hazorets_undying_fury() -> Ability:
    cheap = all_of(IsA(Sort.SPELL), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(5)))
    cast = Attempt(CastNow(THE_EXILED, FREE_CAST, cheap, several=True))
    rest = Freeze(All(all_of(HasType(LAND), YOURS)), whose=YOU)
    return Spell(sequence(Shuffle(YOU), exile_from_top(Num(4)), cast, rest))


@written("Nashi, Moon Sage's Scion", "28c5bd366c28")
def nashi_moon_sages_scion() -> Ability:
    life = Costs(parts=(PayLife(StatOf(Stat.MANA_VALUE, THIS)),))
    play = MayPlay(how=changed(PERMITTED, cost=life), lands=True, once=True)
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(
        hit, sequence(exile_from_top(whose=EVERYONE), Apply(THE_EXILED, (play,), THIS_TURN))
    )


@written("Sift Through Sands", "c1127c5f82b6")
def sift_through_sands() -> Ability:
    names = ("Peer Through Depths", "Reach Through Mists")
    casts = [
        On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), Named(name)), STACK), player=YOU)
        for name in names
    ]
    both = Both(tuple([at_least(Tally(cast), ONE) for cast in casts]))
    summon = Attempt(search_into(all_of(IsA(Sort.CARD), Named("The Unspeakable")), BATTLEFIELD))
    return Spell(sequence(Draw(YOU, Num(2)), said("clause", "discard a card"), If(both, summon)))


@written("Soulfire Eruption", "4ba893e3c0b9")
def soulfire_eruption() -> Ability:
    each = Memory.EACH
    victims = Target(0, Union((All(HasType(CREATURE | PLANESWALKER)), EVERYONE)), ZERO, None)
    burn = sequence(exile_from_top(), DealDamage(THIS, Recall(each), StatOf(Stat.MANA_VALUE, PILE)))
    play = Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(through=True))
    return Spell(sequence(ForEach(each, InChosenOrder(victims), burn), play))


@written("Kaboom!", "642b0b89289b")
def kaboom() -> Ability:
    each = Memory.EACH
    victims = Target(0, Union((All(HasType(PLANESWALKER)), EVERYONE)), ZERO, None)
    burn = DealDamage(THIS, Recall(each), StatOf(Stat.MANA_VALUE, in_pile("nonland card")))
    once = sequence(DigUntil(YOU, Non(HasType(LAND))), burn, to_bottom(PILE, Arrangement.ANY))
    return Spell(ForEach(each, InChosenOrder(victims), once))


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


@written("Pyre of Heroes", "55e84d5db08b")
def pyre_of_heroes() -> Ability:
    victim = Recall(Verb.SACRIFICED)
    bigger = HasStat(
        Stat.MANA_VALUE, Comparison.EXACTLY, Plus(ONE, StatOf(Stat.MANA_VALUE, victim))
    )
    kin = all_of(kind_of("creature card"), bigger, Shares(Aspect.CREATURE_TYPE, victim))
    cost = said("cost", "{2}, {T}, Sacrifice a creature")
    return Activated(cost, search_into(kin, BATTLEFIELD), activation=AS_A_SORCERY)


@written("King Narfi's Betrayal", "b4afce862f4f")
def king_narfis_betrayal() -> Ability:
    each = Memory.EACH
    one = As(
        YOU,
        Choose(
            no_more_than(1, cards_in(GRAVEYARD, Recall(each), HasType(CREATURE | PLANESWALKER)))
        ),
    )
    return Triggered(
        WhenDone(),
        sequence(Mill(EVERYONE, Num(4)), ForEach(each, EVERYONE, one), Put(THE_CHOSEN, EXILE)),
    )


@written("Treasure Chest", "c5f0d32182d0")
def treasure_chest() -> Ability:
    take = Put(THE_FOUND, HAND)
    artifact = Attempt(Put(THE_FOUND, BATTLEFIELD), otherwise=take)
    put = If(Is(THE_FOUND, HasType(ARTIFACT)), artifact, otherwise=take)
    result = Recalled(Verb.ROLLED)
    rows = [
        (1, 1, said("clause", "you lose 3 life")),
        (2, 9, said("clause", "create five Treasure tokens")),
        (10, 19, sequence(GainLife(YOU, Num(3)), Draw(YOU, Num(3)))),
        (20, 20, sequence(search_for("card"), put, THEN_SHUFFLE)),
    ]
    table = [
        If(Both((at_least(result, Num(low)), at_least(Num(high), result))), effect)
        for low, high, effect in rows
    ]
    return Activated(
        said("cost", "{4}, Sacrifice this artifact"), sequence(RollDice(YOU, sides=20), *table)
    )


@written("Codie, Vociferous Codex", "a0200a0f11c8")
def codie_vociferous_codex() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    dig = DigUntil(YOU, all_of(kind_of("instant or sorcery card"), lesser), exile=True)
    free = Apply(THE_FOUND, (MayPlay(how=FREE_CAST),), THIS_TURN)
    cast = On(EventKind.CAST, All(IsA(Sort.SPELL), STACK), player=YOU)
    later = Delay(Triggered(cast, sequence(dig, free, to_bottom(REST))), duration=THIS_TURN)
    return Activated(
        said("cost", "{4}, {T}"), sequence(said("clause", "add {W}{U}{B}{R}{G}"), later)
    )


@written("Glimpse the Cosmos", "a616ee3b0625")
def glimpse_the_cosmos() -> tuple[Ability, ...]:
    giant = said("condition", "you control a Giant")
    way = CastWay(WayToCast.PERMITTED, GRAVEYARD, said("cost", "{U}"), condition=giant)
    return Spell(take_one_of(3)), way.provided(spent_to=EXILE)


@written("Chaotic Transformation", "92c8c6d4cc63")
def chaotic_transformation() -> Ability:
    each, kinds = Memory.EACH, (ARTIFACT, CREATURE, ENCHANTMENT, PLANESWALKER, LAND)
    targets = Union(
        tuple([Target(slot, All(HasType(kind)), ZERO) for slot, kind in enumerate(kinds)])
    )
    dig = DigUntil(ACTOR, Shares(Aspect.CARD_TYPE, Recall(each)))
    enter = Put(Those(PILE, Shares(Aspect.CARD_TYPE, Recall(each))), BATTLEFIELD, who=ACTOR)
    anew = As(ControllerOf(Recall(each)), sequence(dig, enter, Shuffle(ACTOR)))
    return Spell(sequence(Put(targets, EXILE), ForEach(each, THE_EXILED, anew)))


@written("Monument to Perfection", "cf68bd4350d5")
def monument_to_perfection() -> Ability:
    kinds = AnyOf((HasSupertype(BASIC), HasSubtype("Sphere"), HasSubtype("Locus")))
    return Activated(
        said("cost", "{3}, {T}"),
        search_into(all_of(kind_of("land card"), kinds), HAND, reveal=True),
    )


@written("Monument to Perfection", "0760bf0c3c89")
def monument_to_perfection_2() -> Ability:
    lands = all_of(
        HasType(LAND),
        AnyOf((HasSupertype(BASIC), HasSubtype("Sphere"), HasSubtype("Locus"))),
        YOURS,
    )
    words = (
        "this artifact becomes a 9/9 Phyrexian Construct artifact creature, loses all"
        " abilities, and gains indestructible and toxic 9."
    )
    ability = Activated(said("cost", "{3}"), said("instructions", words))
    return ability.instructed(condition=at_least(Variety(Aspect.NAME, All(lands)), Num(9)))


@written("Scalpelexis", "094906e57f22")
def scalpelexis() -> Ability:
    four = Noting(Memory.THOSE, Verb.EXILED, Put(TopCards(ACTOR, Num(4)), EXILE, who=SUBJECT))
    pair = SomeAlike(Recall(Memory.THOSE, "those cards"), Aspect.NAME)
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(hit, sequence(four, If(pair, Again())))


@written("Tezzeret's Gatebreaker", "82b1f5333f25")
def tezzerets_gatebreaker() -> Ability:
    return Triggered(
        THIS_ENTERS, may_take_from_top(5, AnyOf((kind_of("blue card"), kind_of("artifact card"))))
    )


@written("Kotis, the Fangkeeper", "f29b100fe109")
def kotis_the_fangkeeper() -> Ability:
    dealt = Recalled(Memory.AMOUNT)
    cheap = all_of(IsA(Sort.SPELL), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, dealt))
    cast = Attempt(CastNow(THE_EXILED, FREE_CAST, cheap, several=True))
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(hit, sequence(exile_from_top(dealt, SUBJECT), cast))


@written("Reno and Rude", "aad943ff5a20")
def reno_and_rude() -> Ability:
    top = Noting(Memory.THOSE, Verb.EXILED, exile_from_top(whose=SUBJECT))
    play = Apply(
        THAT_CARD,
        (MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE | GENERIC), lands=True),),
        THIS_TURN,
    )
    price = said("clause", "sacrifice a creature or artifact other than ~")
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(hit, sequence(top, Attempt(price, then=play)))


@written("Case File Auditor", "54602a55432b")
def case_file_auditor() -> Ability:
    solved = On(EventKind.SOLVED, All(all_of(HasSubtype("Case"), YOURS)))
    return Triggered(
        EitherEvent((THIS_ENTERS, solved)), may_take_from_top(6, kind_of("enchantment card"))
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


@written("Guardian Archon", "c97a158b9683")
def guardian_archon() -> Ability:
    you = Apply(
        YOU,
        (Ruling(RuleKey.PROTECTION, other=All(ControlledBy(ChosenPlayer()), ANYWHERE)),),
        THIS_TURN,
    )
    it = said(
        "clause",
        "target permanent you control gains protection from the chosen player until end of turn",
    )
    return Activated(said("cost", "Reveal the player you chose"), sequence(you, it)).instructed(
        per_game=1
    )


@written("Deep Gnome Terramancer", "b4de33bfdad0")
def deep_gnome_terramancer() -> Ability:
    played = Did(Moves(Tested(), to=BATTLEFIELD, verb=Verb.PLAYED))
    lands = All(all_of(HasType(LAND), ControlledBy(OPPONENTS), Non(played)))
    plains = OnceEachTurn(search_into(kind_of("Plains card"), BATTLEFIELD, tapped=True))
    return Triggered(Moves(lands, to=BATTLEFIELD, batch=True), Attempt(plains))


@written("Robber of the Rich", "3bfa2f2249cc")
def robber_of_the_rich() -> Ability:
    theirs = CountOf(cards_in(HAND, DefendingPlayer()))
    richer = Compare(theirs, Comparison.GREATER_THAN, CountOf(cards_in(HAND, YOU)))
    raided = at_least(Tally(On(EventKind.ATTACK, All(HasSubtype("Rogue")), player=YOU)), ONE)
    cast = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE), condition=raided)
    steal = sequence(
        exile_from_top(whose=DefendingPlayer()), Apply(THE_EXILED, (cast,), WhileThere())
    )
    return Triggered(On(EventKind.ATTACK, THIS), steal, richer)
