"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.enchanting import HasEnchant
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.search import Search, Searchers, Shuffle, WhileSearching
from apnap.engine.mechanics.actions.voting import InTurn, VillainousChoice
from apnap.engine.mechanics.continuous.abilities import Borrow
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exchanging_zones import ExchangeWithLibrary
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife, SetLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put, TopOrBottom
from apnap.engine.mechanics.replacement.entering import AsEnters, WillEnterWith
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    OUTSIDE,
    STACK,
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
from apnap.engine.phrases.characteristics import Aspect, Shares, SomeAlike, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, TimesPaid, cast_with
from apnap.engine.phrases.narrowed_events import ByKeyword, EachUnit
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import AnOpponent, ControllerOf, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import BottomCards, LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ENTERS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    EACH_REVEALS_TOP,
    REVEAL_FOUND,
    THE_CHOSEN,
    THE_FOUND,
    THEN_SHUFFLE,
    in_pile,
    in_place_of,
    kind_of,
    look_at,
    may_cast_free,
    search_for,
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
