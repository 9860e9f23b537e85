"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, DoAsCost, PayLife, Spending, UseObjects
from apnap.engine.casting.extras import OnResolving
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy, Regenerate
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import ReverseTapped, Tap
from apnap.engine.mechanics.actions.voting import (
    VillainousChoice,
    Vote,
    VotesFor,
    VoteWinners,
    WonTheVote,
)
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, AddTypes
from apnap.engine.mechanics.game.controlling_players import ControlNextTurn
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.game.designations import Accelerate, Mark, Proclaim
from apnap.engine.mechanics.game.ending import LoseGame, WinGame
from apnap.engine.mechanics.game.turn_structure import ExtraSteps
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoiceMade,
    ChoosePlayer,
    ChooseWord,
    ChosenPlayer,
    HasChosen,
    WasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.coins import HEADS, TAILS, FlipCoins, FlipForEach, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import (
    MayNudgeRoll,
    MostStoredAlike,
    RollDice,
    RolledDoubles,
    StoreRolls,
    TimesRolled,
)
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.naming import ChooseName, NameOneOf
from apnap.engine.mechanics.instructions.nominations import (
    Nominate,
    Nominees,
    PickPile,
    SeparateEach,
)
from apnap.engine.mechanics.instructions.noting import (
    ChosenNumber,
    NotedNumber,
    NotedPlayers,
    NoteNumber,
    NoteTarget,
    TriggeredBy,
)
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.polls import (
    ANY_NUMBER,
    HIGH_BIDDER,
    Answered,
    BidLife,
    CountAs,
    GuessNumber,
    NameNumbers,
    NumberOf,
    OfAnsweredType,
    Poll,
)
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber, DefineX
from apnap.engine.mechanics.instructions.repetition import Again, OnceEachTurn, Process, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached, ArrivesAttacking, ArrivesUnder
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import (
    ExchangeLife,
    GainLife,
    LoseLife,
    RedistributeLife,
    SetLife,
)
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import Putter
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.granted_keywords import RestOfKeyword
from apnap.engine.mechanics.spells.matched_costs import ChooseSharedType, UseMatched
from apnap.engine.mechanics.spells.unusual_costs import GiveLife
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    COLOR_NAMES,
    COMMAND,
    CREATURE,
    DRAW,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    HIDDEN,
    LAND,
    LEGENDARY,
    LIBRARY,
    MAIN1,
    MAIN2,
    PLANESWALKER,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Gap,
    Half,
    LifeOf,
    Num,
    Plus,
    Recalled,
    Share,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Extreme, OwnStats, Shares, Variety
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import (
    AsTurnBegan,
    AttackedLastTurn,
    CameSinceLastTurn,
    DamagedThisGame,
    FirstUpkeep,
    HeldAllTurn,
    HitSinceLastTurn,
    Holding,
    InThisCombat,
    LateAggressors,
)
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import (
    Among,
    ControlledBy,
    Non,
    OwnedBy,
    Provided,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import CastWith
from apnap.engine.phrases.narrowed_events import Except, FirstOfTurn, Nth, ToNewController, While
from apnap.engine.phrases.notes import MarkedEarlier, Noted
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import (
    AnOpponent,
    Attacked,
    ControllerOf,
    DefendingPlayer,
    HighestOf,
    LowestOf,
    Neighbor,
    OtherPlayers,
    OwnerOf,
    PlayersLost,
    PlayersWho,
    StartingLife,
)
from apnap.engine.phrases.positions import LastDrawn, TopCards
from apnap.engine.phrases.qualities import (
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
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import (
    AttachedTo,
    AttachmentsOf,
    AttackedBy,
    Bearing,
    Carrying,
    PutWith,
)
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
    You,
)
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stack import FromSource, OwnTargets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, Did, SubjectsOf, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.graveyard_order import ReorderGraveyard
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.engine.turn.hand_size import HandSize
from apnap.engine.turn.optional_skips import MaySkipDraw
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, WhereX
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import (
    any_of_them,
    held,
    minus,
    players_to_whom,
    said,
    sole_leader,
    surplus,
)
from apnap.oracle.written.entries import written


@written("Clay Golem", "e460579e20fc")
def clay_golem() -> Ability:
    cost = Costs(ManaCost(6), (DoAsCost(RollDice(ACTOR, 8)),))
    grow = rewrite(said("instructions", "Monstrosity X."), X, lambda _: Recalled(Verb.ROLLED))
    return Activated(cost, grow)


@written("Skullbriar, the Walking Grave", "d3c473c2cc4e")
def skullbriar_the_walking_grave() -> Ability:
    return Static(THIS, (Ruling(RuleKey.KEEPS_COUNTERS),), zone=ANYWHERE & ~HIDDEN)


@written("Mangara, the Diplomat", "26a7d3a6adba")
def mangara_the_diplomat() -> Ability:
    victim = AttackedBy(Tested())
    at_you = Either((IsOneOf(victim, YOU), Is(victim, held("planeswalker", YOU).what)))
    two = at_least(CountOf(Those(SUBJECT, SuchThat(at_you))), Num(2))
    return Triggered(said("event", "an opponent attacks"), Draw(YOU, ONE), two)


@written("Tomik, Wielder of Law", "6f846191f8c1")
def tomik_wielder_of_law() -> Ability:
    victim = AttackedBy(Tested())
    at_you = Either((IsOneOf(victim, YOU), Is(victim, held("planeswalker", YOU).what)))
    two = at_least(CountOf(Those(SUBJECT, SuchThat(at_you))), Num(2))
    toll = sequence(LoseLife(PLAYER, Num(3)), Draw(YOU, ONE))
    return Triggered(said("event", "an opponent attacks"), toll, two)


@written("Loki, God of Mischief", "6066b6cd9a25")
def loki_god_of_mischief() -> Ability:
    ability = All(IsA(Sort.ABILITY), STACK)
    aimed = On(EventKind.TARGET, Union((EVERYONE, said("group", "permanents"))), ability, YOU)
    return Triggered(aimed, Draw(YOU, ONE), per_turn=1)


@written("Alms Collector", "53e92641564c")
def alms_collector() -> Ability:
    several = at_least(Recalled(Memory.AMOUNT), Num(2))
    drawing = While(On(EventKind.DRAW_CARDS, player=OPPONENTS), several)
    return own(Instead(drawing, Triggered(drawing, Draw(Union((YOU, PLAYER)), ONE))))


@written("Jolly Gerbils", "4a3f524053a3")
def jolly_gerbils() -> Ability:
    return Triggered(On(EventKind.GIFT, player=YOU), Draw(YOU, ONE))


@written("Baba Lysaga, Night Witch", "39b0f89e0ec0")
def baba_lysaga_night_witch() -> Ability:
    varied = at_least(Variety(Aspect.CARD_TYPE, Recall(Verb.SACRIFICED)), Num(3))
    drain = said(
        "instructions", "Each opponent loses 3 life. You gain 3 life. You draw three cards."
    )
    return Activated(said("cost", "{T}, Sacrifice up to three permanents"), If(varied, drain))


@written("Reverse the Sands", "a92746681d3a")
def reverse_the_sands() -> Ability:
    return Spell(RedistributeLife())


@written("Krark's Thumb", "442234207d18")
def krarks_thumb() -> Ability:
    return Static(YOU, (Ruling(RuleKey.FLIPS_TWO_COINS),))


@written("Archon of Coronation", "02d39b244a3c")
def archon_of_coronation() -> Ability:
    loss = On(EventKind.LOSE_LIFE, player=YOU, manner=Manner.BY_DAMAGE)
    return Static(THIS, (Instead(loss),), said("condition", "you're the monarch"))


@written("Dire Fleet Ravager", "f3eb4645ca76")
def dire_fleet_ravager() -> Ability:
    return Triggered(enters(THIS), LoseLife(EVERYONE, Share(LifeOf(ACTOR), 3)))


@written("Weathered Sentinels", "55e3b9112124")
def weathered_sentinels() -> Ability:
    anyone = Ruling(RuleKey.CAN_ATTACK_DESPITE_DEFENDER, LateAggressors())
    return own(anyone)


@written("Verity Circle", "617ee0ca8444")
def verity_circle() -> Ability:
    tapped = said("event", "a creature an opponent controls becomes tapped")
    return Triggered(Except(tapped, Manner.AS_ATTACKER), Attempt(Draw(YOU, ONE)))


@written("Squee's Revenge", "96d8262b236d")
def squees_revenge() -> Ability:
    wins = Recalled(Verb.FLIPS_WON)
    go_on = If(Flipped(won=True), Again(minus(X(), ONE)))
    flips = If(at_least(X()), Process(sequence(FlipCoins(YOU), go_on)))
    prize = If(at_least(wins, X()), Draw(YOU, times(Num(2), wins)))
    return Finished(Spell(sequence(ChooseNumber(ANY_NUMBER), flips, prize)))


@written("Out of the Tombs", "88bc81419fdb")
def out_of_the_tombs() -> Ability:
    drawing = While(On(EventKind.DRAW, player=YOU), Not(Exists(cards_in(LIBRARY, YOU))))
    back = said("clause", "return a creature card from your graveyard to the battlefield")
    or_lose = Attempt(back, optional=False, otherwise=LoseGame(YOU))
    return own(Instead(drawing, Triggered(drawing, or_lose)))


@written("Make an Example", "0f81ec219b2b")
def make_an_example() -> Ability:
    piles = SeparateEach(OPPONENTS, held("creature"))
    return Spell(sequence(piles, PickPile(OPPONENTS, YOU), Sacrifice(OPPONENTS, Nominees(ACTOR))))


@written("Gollum, Obsessed Stalker", "4a6daf1b6db8")
def gollum_obsessed_stalker() -> Ability:
    stalked = DamagedThisGame(OPPONENTS, "Gollum, Obsessed Stalker")
    gained = said("amount", "the amount of life you gained this turn")
    return Triggered(AtStep(END, YOU), LoseLife(stalked, gained))


@written("Risky Move", "bf16606fa260")
def risky_move() -> Ability:
    taken = On(EventKind.CONTROL, THIS)
    mine = Nominate(ACTOR, (Some(held("creature")),))
    give = Apply(Nominees(), (SetController(ChosenPlayer()),))
    gamble = sequence(mine, ChoosePlayer(OPPONENTS), FlipCoins(YOU), If(Flipped(won=False), give))
    return Triggered(ToNewController(taken), gamble)


@written("Typhoid Mary, Fractured", "99569b144706")
def typhoid_mary_fractured() -> Ability:
    modal = said(
        "modal",
        "choose one — • Create a Treasure token. • Draw a card. • Each opponent loses 2"
        " life and you gain 2 life.",
    )
    discarded = said("condition", "you discarded a card this turn")
    return Triggered(
        On(EventKind.ATTACK, THIS), changed(modal, at_random=True, when=discarded, instead=(1, 1))
    )


@written("Mogg Assassin", "6f2e62a9e3f0")
def mogg_assassin() -> Ability:
    first = Target(0, held("creature", OPPONENTS))
    second = Target(1, said("group", "creatures"), chooser=ControllerOf(Targeted(0)))
    outcome = If(Flipped(won=True), Destroy(Targeted(0)), Destroy(Targeted(1)))
    effect = sequence(Choose(first), Choose(second), FlipCoins(YOU), outcome)
    return Finished(Activated(said("cost", "{T}"), effect))


@written("Magus of the Balance", "48699b61dea7")
def magus_of_the_balance() -> Ability:
    lands, creatures = [Sacrifice(EVERYONE, surplus(held(kind))) for kind in ("land", "creature")]
    balance = sequence(lands, Discard(EVERYONE, surplus(cards_in(HAND))), creatures)
    return Activated(said("cost", "{4}{W}, {T}, Sacrifice this creature"), balance)


@written("Restore Balance", "368cc11a93cd")
def restore_balance() -> Ability:
    lands, creatures = [Sacrifice(EVERYONE, surplus(held(kind))) for kind in ("land", "creature")]
    return Spell(sequence(lands, creatures, Discard(EVERYONE, surplus(cards_in(HAND)))))


@written("Balancing Act", "c40483d4c6e4")
def balancing_act() -> Ability:
    permanents = Sacrifice(EVERYONE, surplus(held("permanent")))
    return Spell(sequence(permanents, Discard(EVERYONE, surplus(cards_in(HAND)))))


@written("Next of Kin", "b34cee1eb27f")
def next_of_kin() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    heir = Some(cards_in(HAND | COMMAND, YOU, all_of(said("one", "creature card").what(), lesser)))
    back = Put(
        Within(THIS, GRAVEYARD), BATTLEFIELD, how=(ArrivesAttached(Recall(Verb.PUT_IN_PLAY)),)
    )
    later = Delay(Triggered(AtStep(END, EVERYONE), back))
    return Finished(Triggered(dies(Attached()), Attempt(Put(heir, BATTLEFIELD), then=later)))


@written("Círdan the Shipwright", "19bd23dc7afe")
def cirdan_the_shipwright() -> Ability:
    unloved = PlayersWho(EVERYONE, Not(at_least(VotesFor(ACTOR))))
    card = Some(cards_in(HAND, ACTOR, said("one", "permanent card").what()))
    gift = Attempt(Put(card, BATTLEFIELD, who=ACTOR), unloved)
    council = sequence(Vote((), EVERYONE, secret=True), Draw(EVERYONE, VotesFor(ACTOR)), gift)
    return Triggered(said("trigger", "whenever ~ enters or attacks"), council)


@written("Seize the Spotlight", "31d65ffe100f")
def seize_the_spotlight() -> Ability:
    stars = Nominate(Answered("fame"), (Some(held("creature")),), chooser=YOU)
    steal = Apply(Nominees(), (SetController(YOU),), THIS_TURN)
    haste = Apply(Nominees(), said("mod", "gains haste"), THIS_TURN)
    fortune = said("effect", "draw a card and create a Treasure token")
    fame = sequence(stars, steal, Tap(Nominees(), untap=True), haste)
    riches = Repeat(CountOf(Answered("fortune")), fortune)
    return Spell(sequence(Poll(OPPONENTS, ("fame", "fortune")), fame, riches))


@written("Fiery Gambit", "335a61ebbc8d")
def fiery_gambit() -> Ability:
    flips = Process(sequence(FlipCoins(YOU), If(Flipped(won=True), Again(optional=True))))
    prizes = [
        DealDamage(THIS, Target(0, said("group", "creatures")), Num(3)),
        DealDamage(THIS, OPPONENTS, Num(6)),
        said("effect", "draw nine cards and untap all lands you control"),
    ]
    won = [If(at_least(Recalled(Verb.FLIPS_WON), Num(n + 1)), one) for n, one in enumerate(prizes)]
    return Finished(Spell(sequence(flips, If(Flipped(won=True), sequence(*won)))))


@written("River Song", "2afbe8edc453")
def river_song() -> Ability:
    return Static(YOU, (Ruling(RuleKey.DRAWS_FROM_BOTTOM),))


@written("Mister Negative", "d4a5a5c8acb0")
def mister_negative() -> Ability:
    swap = said("clause", "you may exchange life totals with target opponent")
    lost = If(IsOneOf(YOU, Recall(Verb.LIFE_LOST)), Draw(YOU, Recalled(Verb.LIFE_LOST)))
    return Triggered(enters(THIS), sequence(swap, lost))


@written("Osseous Sticktwister", "87b783a73c07")
def osseous_sticktwister() -> Ability:
    ways = OneWay(
        (Sacrifice(ACTOR, Some(held("nonland permanent"))), Discard(ACTOR, Some(cards_in(HAND))))
    )
    offer = Attempt(ways, OPPONENTS, otherwise=CountAs("neither"))
    sting = DealDamage(THIS, Answered("neither"), StatOf(Stat.POWER, THIS))
    delirium = said("condition", "there are four or more card types among cards in your graveyard")
    return Triggered(AtStep(END, YOU), sequence(offer, sting), delirium)


@written("Reverse Polarity", "98fb3660758c")
def reverse_polarity() -> Ability:
    dealt = Tally(On(EventKind.DAMAGE, YOU, said("group", "artifacts")), total=True)
    return Spell(GainLife(YOU, times(Num(2), dealt)))


@written("Mishra's War Machine", "69072be41274")
def mishras_war_machine() -> Ability:
    hit = If(IsOneOf(YOU, Recall(Verb.DAMAGED)), Tap(THIS))
    toll = said("clause", "this creature deals 3 damage to you unless you discard a card")
    return Triggered(AtStep(UPKEEP, YOU), sequence(toll, hit))


@written("Nafs Asp", "b1a5b90543b5")
def nafs_asp() -> Ability:
    venom = UnlessPaidBefore(SUBJECT, said("cost", "{1}"), DRAW, LoseLife(PLAYER, ONE))
    return Triggered(said("event", "this creature deals damage to a player"), venom)


@written("Glass Asp", "8f2952b6fc11")
def glass_asp() -> Ability:
    venom = UnlessPaidBefore(SUBJECT, said("cost", "{2}"), DRAW, LoseLife(PLAYER, Num(2)))
    return Triggered(said("event", "this creature deals combat damage to a player"), venom)


@written("Nelly Borca, Impulsive Accuser", "cab3f9224f3e")
def nelly_borca_impulsive_accuser() -> Ability:
    hits = On(
        EventKind.DAMAGE,
        OPPONENTS,
        held("creature", OPPONENTS),
        manner=Manner.COMBAT,
        once_per=Per.PLAYER,
    )
    return Triggered(hits, Draw(Union((YOU, PLAYER)), ONE))


@written("Needle Drop", "27f91bf4318a")
def needle_drop() -> Ability:
    hurt = Did(On(EventKind.DAMAGE, Tested()))
    permanents = All(all_of(HasType(CREATURE | PLANESWALKER | BATTLE), hurt))
    wounded = Union((permanents, players_to_whom(EVERYONE, On(EventKind.DAMAGE, ACTOR))))
    return Finished(Spell(sequence(DealDamage(THIS, Target(0, wounded), ONE), Draw(YOU, ONE))))


@written("The Horus Heresy", "efb775c88b8d")
def the_horus_heresy() -> Ability:
    choices = Nominate(EVERYONE, (Some(said("group", "creatures")),), YOU)
    return Triggered(WhenDone(), sequence(choices, Destroy(Nominees())))


@written("Plagiarize", "3f5f42d0ee65")
def plagiarize() -> Ability:
    drawing = On(EventKind.DRAW, player=Targeted(0))
    theft = Apply(YOU, (Instead(drawing, Triggered(drawing, Draw(YOU, ONE))),), THIS_TURN)
    return Finished(Spell(sequence(Choose(Target(0, EVERYONE)), theft)))


@written("Soldevi Sentry", "bae41f759932")
def soldevi_sentry() -> Ability:
    thanks = Triggered(WhenDone(), Attempt(Draw(ACTOR, ONE), Targeted(0)))
    effect = sequence(Choose(Target(0, OPPONENTS)), Regenerate(THIS, thanks))
    return Finished(Activated(said("cost", "{1}"), effect))


@written("Edgar, King of Figaro", "06b3d830d88c")
def edgar_king_of_figaro() -> Ability:
    return Static(YOU, (Ruling(RuleKey.WINS_FIRST_FLIPS),))


@written("Captain America, Living Legend", "005f5385dc20")
def captain_america_living_legend() -> Ability:
    tapped = Nth(On(EventKind.TAP, held("creature", YOU)), 1, by_subject=True)
    once = Compare(Tally(On(EventKind.TAP, SUBJECT)), Comparison.EXACTLY, ONE)
    return Triggered(While(tapped, TurnOf(YOU)), Tap(SUBJECT, untap=True), once)


@written("Crawling Sensation", "d796f1b54378")
def crawling_sensation() -> Ability:
    lands = said("event", "one or more land cards are put into your graveyard from anywhere")
    insect = said("clause", "create a 1/1 green Insect creature token")
    return Triggered(FirstOfTurn(lands), insect)


@written("Angel of Destiny", "1f1adef248bb")
def angel_of_destiny() -> Ability:
    attacked = players_to_whom(EVERYONE, On(EventKind.ATTACK, THIS, ACTOR))
    ahead = said("condition", "you have at least 15 life more than your starting life total")
    return Triggered(AtStep(END, YOU), LoseGame(attacked), ahead)


@written("Touch of Moonglove", "da525450a536")
def touch_of_moonglove() -> Ability:
    boost = said(
        "clause", "target creature you control gets +1/+0 and gains deathtouch until end of turn"
    )
    hurt = All(all_of(HasType(CREATURE), Did(On(EventKind.DAMAGE, Tested(), Targeted(0)))))
    watch = Triggered(dies(hurt), LoseLife(ControllerOf(SUBJECT), Num(2)))
    return Spell(sequence(boost, Delay(watch, THIS_TURN, once=False)))


@written("Power Surge", "d7dffa0ef662")
def power_surge() -> Ability:
    idle = AsTurnBegan(PLAYER, Holding.UNTAPPED_LANDS)
    return Triggered(AtStep(UPKEEP, EVERYONE), DealDamage(THIS, PLAYER, idle))


@written("Loxodon Peacekeeper", "652b5bffa216")
def loxodon_peacekeeper() -> Ability:
    lowest = PlayersWho(EVERYONE, at_least(LowestOf(EVERYONE, LifeOf(ACTOR)), LifeOf(ACTOR)))
    give = Apply(THIS, (SetController(ChosenPlayer()),))
    return Triggered(AtStep(UPKEEP, YOU), sequence(ChoosePlayer(lowest), give))


@written("Titania, Rugged Rumbler", "4651515db9a5")
def titania_rugged_rumbler() -> Ability:
    ways = OneWay(tuple([Pay(said("cost", one)) for one in ("Discard a card", "{2}")]))
    ways = rewrite(ways, You, lambda _: ACTOR)
    toll = Attempt(ways, PLAYER, otherwise=Counter(SOURCE))
    ward = Triggered(On(EventKind.TARGET, THIS, player=OPPONENTS), toll)
    return Keyword("ward", (ward,), "Discard a card or pay {2}")


@written("Wall of Shards", "98d75f7963c4")
def wall_of_shards() -> Ability:
    gift, age = Pay(Costs(parts=(GiveLife(1),))), CountersOn("age", THIS)
    return upkeep_of(sequence(gift, Repeat(minus(age, ONE), gift)), "An opponent gains 1 life")


@written("Strong, the Brutish Thespian", "2dbba6a0bc40")
def strong_the_brutish_thespian() -> Ability:
    return Static(YOU, (Ruling(RuleKey.GAINS_FROM_RADIATION),))


@written("Illusion of Choice", "a00a21c15b0b")
def illusion_of_choice() -> Ability:
    return Spell(
        sequence(Apply(EVERYONE, (Ruling(RuleKey.VOTES_AS_TOLD),), THIS_TURN), Draw(YOU, ONE))
    )


@written("Jandor's Ring", "e613a0e84a32")
def jandors_ring() -> Ability:
    cost = Costs(ManaCost(2), (TAP_SELF, UseObjects(Spending.DISCARD, LastDrawn())))
    return Activated(cost, Draw(YOU, ONE))


@written("Rampant Frogantua", "1dbd945fc5f1")
def rampant_frogantua() -> Ability:
    bonus = times(Num(10), PlayersLost())
    return own(Pump(bonus, bonus))


@written("Goldbug, Humanity's Ally // Goldbug, Scrappy Scout", "22e1ec83fa20")
def goldbug_humanitys_ally() -> Ability:
    humans = Exists(All(all_of(HasSubtype("Human"), Status(State.ATTACKING), Non(Among(THIS)))))
    effect = said("effect", "draw a card and convert ~")
    return Triggered(While(On(EventKind.ATTACK, THIS), humans), effect)


@written("Soul Scourge", "b761827fb27e")
def soul_scourge() -> tuple[Ability, ...]:
    entry = All(all_of(TriggeredBy(enters(THIS)), FromSource(Among(THIS))), STACK)
    note = Triggered(On(EventKind.TARGET, EVERYONE, entry), NoteTarget(), immediate=True)
    return note, Triggered(Moves(THIS, BATTLEFIELD), GainLife(NotedPlayers(), Num(3)))


@written("Liliana, Waker of the Dead", "050be02255c2")
def liliana_waker_of_the_dead() -> Ability:
    gave = Exists(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR)))
    toll = LoseLife(PlayersWho(OPPONENTS, Not(gave)), Num(3))
    return loyalty(
        said("loyalty cost", "+1"), sequence(said("clause", "each player discards a card"), toll)
    )


@written("Venser's Diffusion", "3ec7b268e305")
def vensers_diffusion() -> Ability:
    suspended = All(all_of(HasKeyword("suspend"), HasCounter("time")), EXILE)
    return Spell(Put(Target(0, Union((said("group", "nonland permanents"), suspended))), HAND))


@written("Wicked Akuba", "5e2ce557bfd5")
def wicked_akuba() -> Ability:
    hurt = players_to_whom(EVERYONE, On(EventKind.DAMAGE, ACTOR, THIS))
    return Finished(Activated(said("cost", "{B}"), LoseLife(Target(0, hurt), ONE)))


@written("Premature Burial", "d6de463300c0")
def premature_burial() -> Ability:
    fresh = All(all_of(said("one", "nonblack creature").what(), CameSinceLastTurn()))
    return Spell(Destroy(Target(0, fresh)))


@written("Rhystic Syphon", "01cb9dc01888")
def rhystic_syphon() -> Ability:
    drain = sequence(LoseLife(ACTOR, Num(5)), GainLife(YOU, Num(5)))
    return Spell(Attempt(Pay(said("cost", "{3}")), Target(0, EVERYONE), otherwise=drain))


@written("Inspired Idea", "e44b70fc6b6b")
def inspired_idea() -> Ability:
    smaller = Apply(YOU, (HandSize(Num(-3), relative=True),))
    return Spell(sequence(Draw(YOU, Num(3)), smaller))


@written("Crystal Dragon // Rob the Hoard", "0e8e73d34437")
def crystal_dragon() -> Ability:
    kinds = any_of(HasType(ARTIFACT | ENCHANTMENT), HasSupertype(LEGENDARY))
    return Spell(Put(Target(0, cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), kinds))), HAND))


@written("Goblin Rock Sled", "dc17b2d3e1d4")
def goblin_rock_sled() -> Ability:
    return own(Ruling(RuleKey.DOESNT_UNTAP, condition=Is(THIS, AttackedLastTurn())))


@written("Tangle Kelp", "b7578c4dc663")
def tangle_kelp() -> Ability:
    frozen = Ruling(RuleKey.DOESNT_UNTAP, condition=Is(Attached(), AttackedLastTurn()))
    return Static(Attached(), (frozen,))


@written("Baleful Stare", "d8bcc33ee006")
def baleful_stare() -> Ability:
    counted = Those(Recall(Verb.REVEALED), any_of(HasSubtype("Mountain"), HasColor(RED)))
    return Spell(
        sequence(said("clause", "target opponent reveals their hand"), Draw(YOU, CountOf(counted)))
    )


@written("Withering Gaze", "487d2c844693")
def withering_gaze() -> Ability:
    counted = Those(Recall(Verb.REVEALED), any_of(HasSubtype("Forest"), HasColor(GREEN)))
    return Spell(
        sequence(said("clause", "target opponent reveals their hand"), Draw(YOU, CountOf(counted)))
    )


@written("Fasting", "198d33a33cbe")
def fasting() -> Ability:
    return Static(YOU, (MaySkipDraw(GainLife(YOU, Num(2))),))


@written("Jaws, Relentless Predator", "de6fac9a65f3")
def jaws_relentless_predator() -> Ability:
    loot = said("group", "noncreature artifacts")
    lost = EitherEvent(
        tuple([Moves(loot, BATTLEFIELD, verb=verb) for verb in (Verb.SACRIFICED, Verb.DESTROYED)])
    )
    return Triggered(lost, DealDamage(THIS, OPPONENTS, ONE))


@written("Split the Party", "6325263117a8")
def split_the_party() -> Ability:
    theirs = held("creature", Targeted(0))
    half = Half(CountOf(theirs), up=True)
    return Spell(sequence(Choose(Target(0, EVERYONE)), Put(Some(theirs, half, half), HAND)))


@written("Tainted Sigil", "791027da7a11")
def tainted_sigil() -> Ability:
    lost = Tally(On(EventKind.LOSE_LIFE), total=True)
    return Activated(said("cost", "{T}, Sacrifice this artifact"), GainLife(YOU, lost))


@written("Halimar Tidecaller", "566c2828d7f4")
def halimar_tidecaller() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), HasKeyword("awaken")))
    return Triggered(enters(THIS), Attempt(Put(Target(0, cards), HAND)))


@written("Curator of Sun's Creation", "82da001a4d61")
def curator_of_suns_creation() -> Ability:
    again = rewrite(said("clause", "discover X"), X, lambda _: Recalled(Memory.AMOUNT))
    return Triggered(said("event", "you discover"), again, per_turn=1)


@written("Fossil Find", "c8907d208cb5")
def fossil_find() -> Ability:
    return Spell(
        sequence(
            said("clause", "return a card at random from your graveyard to your hand"),
            ReorderGraveyard(YOU),
        )
    )


@written("Profane Transfusion", "ec7ec5c95810")
def profane_transfusion() -> Ability:
    players = said("player", "two target players")
    life = LifeOf(ACTOR)
    gap = Gap(HighestOf(Targeted(0), life), LowestOf(Targeted(0), life))
    horror = said("clause", "create an X/X colorless Horror artifact creature token")
    return Spell(sequence(ExchangeLife(players), WhereX(horror, gap)))


@written("Alhammarret, High Arbiter", "57aba9d2dee1")
def alhammarret_high_arbiter() -> Ability:
    shown = Look(OPPONENTS, cards_in(HAND), reveal=True)
    return own(
        AsEnters(THIS, sequence(shown, NameOneOf(Those(Recall(Verb.REVEALED), Non(HasType(LAND))))))
    )


@written("Invasion of Fiora // Marchesa, Resolute Monarch", "780ca647f7d2")
def invasion_of_fiora() -> Ability:
    reward = said("effect", "you draw a card and you lose 1 life")
    return Triggered(AtStep(UPKEEP, YOU), reward, Not(HitSinceLastTurn()))


@written("Keen-Eared Sentry", "4fe620307e8e")
def keen_eared_sentry() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.VENTURES_ONCE),))


@written("Shadow of the Grave", "eafc8de09894")
def shadow_of_the_grave() -> Ability:
    discarded = Did(Moves(Tested(), HAND, verb=Verb.DISCARDED, player=YOU))
    return Spell(Put(cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), discarded)), HAND))


@written("Leader, Super-Genius", "0bce6de6cf33")
def leader_super_genius() -> Ability:
    conniving = On(EventKind.CONNIVE, held("creature", YOU))
    first = sequence(Draw(YOU, ONE), Connive(SUBJECT, Recalled(Memory.AMOUNT)))
    return own(Instead(conniving, Triggered(conniving, first)))


@written("Rogues' Gallery", "c6d82113ee9f")
def rogues_gallery() -> Ability:
    creatures = [
        all_of(said("one", "creature card").what(), HasColor(color)) for color in COLOR_NAMES
    ]
    targets = [
        Target(slot, cards_in(GRAVEYARD, YOU, one), ZERO) for slot, one in enumerate(creatures)
    ]
    return Spell(Put(Union(tuple(targets)), HAND))


@written("Hateful Eidolon", "506347e4376b")
def hateful_eidolon() -> Ability:
    auras = Those(AttachmentsOf(SUBJECT), held("Aura", YOU).what)
    return Triggered(
        dies(All(all_of(HasType(CREATURE), Carrying(Bearing.ENCHANTED)))), Draw(YOU, CountOf(auras))
    )


@written("Dawn Evangel", "aa469180e9f6")
def dawn_evangel() -> Ability:
    enchanted = Exists(Those(AttachmentsOf(SUBJECT), held("Aura", YOU).what))
    back = said(
        "clause",
        "return target creature card with mana value 2 or less from your graveyard to your hand",
    )
    return Triggered(dies(said("group", "creatures")), back, enchanted)


@written("Desperate Measures", "08ad44ae3be4")
def desperate_measures() -> Ability:
    death = Moves(Targeted(0), BATTLEFIELD, GRAVEYARD, player=YOU)
    reward = Delay(Triggered(death, Draw(YOU, Num(2))), THIS_TURN)
    return Spell(sequence(said("clause", "target creature gets +1/-1 until end of turn"), reward))


@written("Jason Bright, Glowing Prophet", "2f6c914b0937")
def jason_bright_glowing_prophet() -> Ability:
    altered = Not(Is(SUBJECT, OwnStats(Stat.POWER, Comparison.EXACTLY, Stat.BASE_POWER)))
    return Triggered(said("event", "a Zombie or Mutant you control dies"), Draw(YOU, ONE), altered)


@written("Sengir, the Dark Baron", "1abc53b2a484")
def sengir_the_dark_baron() -> Ability:
    loss = On(EventKind.LOSE_GAME, player=OPPONENTS)
    return Triggered(loss, GainLife(YOU, AsTurnBegan(PLAYER, Holding.LIFE)))


@written("Planar Overlay", "c22fdbb12258")
def planar_overlay() -> Ability:
    kinds = tuple(
        [Some(All(all_of(HasSubtype(name), ControlledBy(ACTOR)))) for name in BASIC_LAND_TYPES]
    )
    return Spell(sequence(Nominate(EVERYONE, kinds), Put(Nominees(), HAND)))


@written("Loxodon Lifechanter", "78a2930cb063")
def loxodon_lifechanter() -> Ability:
    total = said("amount", "the total toughness of creatures you control")
    return Triggered(enters(THIS), Attempt(SetLife(YOU, total)))


@written("Winnow", "f31019c06e8e")
def winnow() -> Ability:
    twin = All(all_of(Shares(Aspect.NAME, Targeted(0)), Non(Among(Targeted(0)))))
    destroy = If(Exists(twin), said("clause", "destroy target nonland permanent"))
    return Spell(sequence(destroy, Draw(YOU, ONE)))


@written("Rise // Fall", "a89bbba03eee")
def rise() -> Ability:
    shown = Look(
        Target(0, EVERYONE), Some(cards_in(HAND), Num(2), Num(2), at_random=True), reveal=True
    )
    return Spell(
        sequence(shown, Discard(Targeted(0), Those(Recall(Verb.REVEALED), Non(HasType(LAND)))))
    )


@written("Noxious Vapors", "94f1428b0249")
def noxious_vapors() -> Ability:
    kept = tuple([Some(cards_in(HAND, ACTOR, HasColor(color))) for color in COLOR_NAMES])
    rest = AllBut(cards_in(HAND, ACTOR, said("one", "nonland card").what()), kept)
    return Spell(sequence(Look(EVERYONE, cards_in(HAND), reveal=True), Discard(EVERYONE, rest)))


@written("Skoa, Embermage", "7980de246d86")
def skoa_embermage() -> Ability:
    namesake = UseObjects(Spending.DISCARD, cards_in(HAND, ACTOR, Named("Skoa, Embermage")))
    cost = Costs(parts=(namesake, *said("cost", "Sacrifice two Mountains").parts))
    return Activated(cost, said("clause", "~ deals 4 damage to any target"))


@written("Norn's Decree", "42d2b0e0f2a4")
def norns_decree() -> Ability:
    poisoned = Exists(PlayersWho(Attacked(), said("standing", "is poisoned")))
    return Triggered(said("event", "a player attacks"), Draw(PLAYER, ONE), poisoned)


@written("Temporary Truce", "049a79d1ac29")
def temporary_truce() -> Ability:
    drawn = CountOf(Those(Recall(Verb.DRAWN), OwnedBy(ACTOR)))
    life = GainLife(EVERYONE, times(Num(2), minus(Num(2), drawn)))
    return Spell(sequence(Draw(EVERYONE, Num(2), up_to=True), life))


@written("Firemane Commando", "8ca00d2e6387")
def firemane_commando() -> Ability:
    at_you = at_least(Tally(InThisCombat(On(EventKind.ATTACK, SUBJECT, YOU))))
    attack = said("event", "another player attacks with two or more creatures")
    return Triggered(attack, If(Not(at_you), Draw(PLAYER, ONE)))


@written("Legate Lanius, Caesar's Ace", "a4bc5a06ade6")
def legate_lanius_caesars_ace() -> Ability:
    tenth = Share(CountOf(held("creature")), 10)
    return Triggered(enters(THIS), Sacrifice(OPPONENTS, Some(held("creature"), tenth, tenth)))


@written("Research // Development", "f7a04e09ce54")
def research() -> Ability:
    token = said("clause", "create a 3/1 red Elemental creature token")
    card = Attempt(Draw(YOU, ONE), optional=False, otherwise=token)
    offer = Poll(OPPONENTS, ("the token", "the card"))
    return Spell(Repeat(Num(3), sequence(offer, If(Exists(Answered("the card")), card, token))))


@written("Murasa Sproutling", "f4546a3ca76a")
def murasa_sproutling() -> Ability:
    kicker = all_of(IsA(Sort.CARD), any_of(HasKeyword("kicker"), HasKeyword("multikicker")))
    back = Put(Target(0, cards_in(GRAVEYARD, YOU, kicker)), HAND)
    return Triggered(enters(THIS), back, said("condition", "~ was kicked"))


@written("Karazikar, the Eye Tyrant", "5284a3bbf3f6")
def karazikar_the_eye_tyrant() -> Ability:
    both = Union((YOU, PLAYER))
    attack = On(EventKind.ATTACK, None, OPPONENTS, OPPONENTS, once_per=Per.SOURCE)
    return Triggered(attack, sequence(Draw(both, ONE), LoseLife(both, ONE)))


@written("Paradox Haze", "bc8c1fe9a79d")
def paradox_haze() -> Ability:
    first = While(said("trigger", "at the beginning of enchanted player's upkeep"), FirstUpkeep())
    return Triggered(first, ExtraSteps((UPKEEP,), after_step=True))


@written("Harsh Mercy", "d415fe6da8d5")
def harsh_mercy() -> Ability:
    doomed = All(all_of(HasType(CREATURE), Non(OfAnsweredType())))
    return Spell(sequence(Poll(EVERYONE), Destroy(doomed, regeneration=False)))


@written("Patriarch's Bidding", "4eb19a708e9c")
def patriarchs_bidding() -> Ability:
    called = cards_in(
        GRAVEYARD, ACTOR, all_of(said("one", "creature card").what(), OfAnsweredType())
    )
    return Spell(sequence(Poll(EVERYONE), Put(called, BATTLEFIELD, who=EVERYONE)))


@written("Lim-Dûl's Hex", "dbd17d7fd62c")
def lim_duls_hex() -> Ability:
    price = OneWay((Pay(said("cost", "{B}")), Pay(said("cost", "{3}"))))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(price, EVERYONE, otherwise=DealDamage(THIS, ACTOR, ONE))
    )


@written("Modify Memory", "e4a1267a7c2b")
def modify_memory() -> Ability:
    swap = said(
        "clause", "exchange control of two target creatures controlled by different players"
    )
    return Spell(sequence(swap, If(Not(Is(Targeted(0), ControlledBy(YOU))), Draw(YOU, Num(3)))))


@written("Sadistic Shell Game", "cf1b852d131e")
def sadistic_shell_game() -> Ability:
    victim = Some(said("group", "creatures you don't control"))
    return Spell(
        sequence(Nominate(EVERYONE, (victim,), Neighbor(right=False)), Destroy(Nominees()))
    )


@written("Sharae of Numbing Depths", "8655d4cf7fc2")
def sharae_of_numbing_depths() -> Ability:
    tapping = On(EventKind.TAP, held("creature", OPPONENTS), player=YOU, once_per=Per.ALL)
    return Triggered(tapping, Draw(YOU, ONE), per_turn=1)


@written("Wonderscape Sage", "f88cd44f9559")
def wonderscape_sage() -> Ability:
    nonbasic = [HasSubtype(name) for name in sorted(LAND_TYPES) if name not in BASIC_LAND_TYPES]
    plain = Not(Is(Recall(Verb.RETURNED, "that land"), any_of(*nonbasic)))
    effect = sequence(Draw(YOU, ONE), If(plain, said("clause", "discard a card")))
    return Activated(said("cost", "{T}, Return a land you control to its owner's hand"), effect)


@written("Rakdos, the Showstopper", "2778c93e3099")
def rakdos_the_showstopper() -> Ability:
    mortals = All(
        all_of(HasType(CREATURE), *[Non(HasSubtype(name)) for name in ("Demon", "Devil", "Imp")])
    )
    return Triggered(enters(THIS), sequence(FlipForEach(YOU, mortals), Destroy(TAILS)))


@written("Psychic Pickpocket", "bb117499b1d0")
def psychic_pickpocket() -> Ability:
    bounce = said("clause", "return up to one target nonland permanent to its owner's hand")
    return Triggered(
        enters(THIS), sequence(Connive(THIS), Reflexive(Triggered(WhenDone(), bounce)))
    )


@written("Snort", "07b407c58e3b")
def snort() -> Ability:
    fresh = sequence(Draw(ACTOR, Num(5)), CountAs("to discard"))
    burn = DealDamage(THIS, PlayersWho(OPPONENTS, IsOneOf(ACTOR, Answered("to discard"))), Num(5))
    return Spell(sequence(Attempt(Discard(ACTOR, cards_in(HAND)), EVERYONE, then=fresh), burn))


@written("Tymna the Weaver", "6fe945b86394")
def tymna_the_weaver() -> Ability:
    hit = Tally(On(EventKind.DAMAGE, OPPONENTS, manner=Manner.COMBAT), distinct=True)
    study = Attempt(Pay(Costs(parts=(PayLife(X()),))), then=Draw(YOU, X()))
    return Finished(Triggered(AtStep(MAIN2, YOU, postcombat=True), sequence(DefineX(hit), study)))


@written("The Fallen", "e21003aa351a")
def the_fallen() -> Ability:
    marked = DamagedThisGame(Union((OPPONENTS, said("group", "planeswalkers"))))
    return Triggered(AtStep(UPKEEP, YOU), DealDamage(THIS, marked, ONE))


@written("Knights of the Black Rose", "6288670ef9d9")
def knights_of_the_black_rose() -> Ability:
    drain = sequence(LoseLife(PLAYER, Num(2)), GainLife(YOU, Num(2)))
    reigned = at_least(AsTurnBegan(YOU, Holding.MONARCHY))
    return Triggered(On(EventKind.MONARCH, player=OPPONENTS), drain, reigned)


@written("Malcolm, Keen-Eyed Navigator", "4955b1c8376c")
def malcolm_keen_eyed_navigator() -> Ability:
    hits = On(EventKind.DAMAGE, OPPONENTS, held("Pirate", YOU), once_per=Per.ALL)
    return Triggered(
        hits, changed(said("clause", "create a Treasure token"), amount=CountOf(SUBJECT))
    )


@written("Mindblade Render", "378228c2253c")
def mindblade_render() -> Ability:
    hits = On(
        EventKind.DAMAGE,
        OPPONENTS,
        said("group", "Warriors"),
        manner=Manner.COMBAT,
        once_per=Per.ALL,
    )
    return Triggered(hits, said("effect", "you draw a card and you lose 1 life"))


@written("Historian's Wisdom", "4f652521f3a4")
def historians_wisdom() -> Ability:
    strongest = Extreme(Stat.POWER, greatest=True, among=said("group", "creatures"))
    return Triggered(enters(THIS), Draw(YOU, ONE), Is(Attached("enchanted permanent"), strongest))


@written("Reign of Terror", "75b37f34798c")
def reign_of_terror() -> Ability:
    doomed = All(all_of(HasType(CREATURE), HasChosen(Chosen.COLOR)))
    dead = CountOf(Those(Recall(Verb.DESTROYED), Did(dies(Tested()))))
    ruin = sequence(
        ChooseWord(WordSort.COLOR, ("green", "white")), Destroy(doomed, regeneration=False)
    )
    return Spell(sequence(ruin, LoseLife(YOU, times(Num(2), dead))))


@written("Grothama, All-Devouring", "94489c36123a")
def grothama_all_devouring() -> Ability:
    dealt = Tally(On(EventKind.DAMAGE, THIS, player=ACTOR), total=True)
    return Triggered(Moves(THIS, BATTLEFIELD), Draw(EVERYONE, dealt))


@written("Saw", "dfe121e4caa0")
def saw() -> Ability:
    others = All(all_of(ControlledBy(YOU), Non(Among(SUBJECT)), Non(Among(THIS))))
    offer = Attempt(Sacrifice(YOU, Some(others)), then=Draw(YOU, ONE))
    return Triggered(said("event", "equipped creature attacks"), offer)


@written("Mind Bomb", "6119424db22c")
def mind_bomb() -> Ability:
    given_up = CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(RECIPIENT)))
    discards = Discard(EVERYONE, Some(cards_in(HAND), ZERO, Num(3)))
    return Spell(sequence(discards, DealDamage(THIS, EVERYONE, minus(Num(3), given_up))))


@written("Emberwilde Djinn", "15977d8d1013")
def emberwilde_djinn() -> Ability:
    price = OneWay((Pay(said("cost", "{R}{R}")), Pay(said("cost", "Pay 2 life"))))
    return Triggered(
        AtStep(UPKEEP, EVERYONE), Attempt(price, PLAYER, then=Apply(THIS, (SetController(ACTOR),)))
    )


@written("Armored Kincaller", "3d3aa0bf2ab1")
def armored_kincaller() -> Ability:
    life = GainLife(YOU, Num(3))
    kin = If(Exists(All(all_of(held("Dinosaur", YOU).what, Non(Among(THIS))))), life)
    reveal = said("clause", "reveal a Dinosaur card from your hand")
    return Triggered(enters(THIS), Attempt(reveal, then=life, otherwise=kin))


@written("Mist of Stagnation", "ea650d75c277")
def mist_of_stagnation() -> Ability:
    count = CountOf(cards_in(GRAVEYARD))
    waking = Tap(Some(said("group", "permanents"), count, count), untap=True)
    return Triggered(AtStep(UPKEEP, EVERYONE), As(PLAYER, waking))


@written("Zurzoth, Chaos Rider", "7f2bbec36763")
def zurzoth_chaos_rider() -> Ability:
    players = Union((YOU, SOURCE))
    loot = sequence(Draw(players, ONE), Discard(players, Some(cards_in(HAND), at_random=True)))
    return Triggered(On(EventKind.ATTACK, held("Devil", YOU), EVERYONE, once_per=Per.ALL), loot)


@written("Palani's Hatcher", "98b5179319cd")
def palanis_hatcher() -> Ability:
    hatch = sequence(
        said("clause", "sacrifice an Egg"),
        said("clause", "create a 3/3 green Dinosaur creature token"),
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), hatch, Exists(held("Egg", YOU)))


@written("Shanna, Purifying Blade", "04c8e4c8408c")
def shanna_purifying_blade() -> Ability:
    gained = said("amount", "the amount of life you gained this turn")
    pay = PayChosenAmount(YOU, Currency.MANA, most=gained)
    return Triggered(AtStep(END, YOU), Attempt(pay, then=Draw(YOU, Recalled(Verb.PAID))))


@written("Mortarion, Daemon Primarch", "cdc9214dc401")
def mortarion_daemon_primarch() -> Ability:
    lost = said("amount", "the amount of life you lost this turn")
    token = said("clause", "create a 2/2 black Astartes Warrior creature token with menace")
    army = changed(token, amount=Recalled(Verb.PAID))
    return Triggered(
        AtStep(END, YOU), Attempt(PayChosenAmount(YOU, Currency.MANA, most=lost), then=army)
    )


@written("Breathstealer's Crypt", "bfa5c13983be")
def breathstealers_crypt() -> Ability:
    drawing, card = On(EventKind.DRAW, player=EVERYONE), Recall(Verb.DRAWN, "that card")
    toll = Attempt(Pay(said("cost", "Pay 3 life")), PLAYER, otherwise=Discard(ACTOR, card))
    shown = sequence(Draw(PLAYER, ONE), Look(PLAYER, card, reveal=True))
    effect = sequence(shown, If(Is(card, HasType(CREATURE)), toll))
    return Finished(own(Instead(drawing, Triggered(drawing, effect))))


@written("Ghazbán Ogre", "fd93d082a0f1")
def ghazban_ogre() -> Ability:
    leader = sole_leader(LifeOf(ACTOR))
    return Triggered(AtStep(UPKEEP, YOU), Apply(THIS, (SetController(leader),)), Exists(leader))


@written("Sokenzan Renegade", "f1b784055e3d")
def sokenzan_renegade() -> Ability:
    leader = sole_leader(CountOf(cards_in(HAND)))
    return Triggered(AtStep(UPKEEP, YOU), Apply(THIS, (SetController(leader),)), Exists(leader))


@written("Urza's Miter", "81180196fb36")
def urzas_miter() -> Ability:
    sacrificed = Is(SUBJECT, Did(Moves(Tested(), BATTLEFIELD, verb=Verb.SACRIFICED)))
    study = said("instructions", "You may pay {3}. If you do, draw a card.")
    return Triggered(dies(held("artifact", YOU)), study, Not(sacrificed))


@written("Faller's Faithful", "5a107fac0f1d")
def fallers_faithful() -> Ability:
    unhurt = Is(Targeted(0, "that creature"), Non(Did(On(EventKind.DAMAGE, Tested()))))
    solace = If(unhurt, Draw(ControllerOf(Targeted(0, "that creature")), Num(2)))
    return Triggered(
        enters(THIS), sequence(said("clause", "destroy up to one other target creature"), solace)
    )


@written("Antagonism", "fee85d34fb95")
def antagonism() -> Ability:
    fought = at_least(Tally(On(EventKind.DAMAGE, OtherPlayers(PLAYER))))
    return Triggered(AtStep(END, EVERYONE), If(Not(fought), DealDamage(THIS, PLAYER, Num(2))))


@written("Barrin's Spite", "f0b4a4a473d4")
def barrins_spite() -> Ability:
    pair = said("target", "two target creatures controlled by the same player")
    both = Targeted(0, "the targets")
    choice = Nominate(ControllerOf(both), (Some(both),))
    other = Put(Those(both, Non(Among(Nominees()))), HAND)
    return Spell(sequence(Choose(pair), choice, Sacrifice(ControllerOf(both), Nominees()), other))


@written("Narci, Fable Singer", "6feebd6e9ae7")
def narci_fable_singer() -> Ability:
    size = StatOf(Stat.MANA_VALUE, SUBJECT)
    drain = sequence(LoseLife(OPPONENTS, size), GainLife(YOU, size))
    return Triggered(On(EventKind.FINAL_CHAPTER, held("Saga", YOU)), drain)


@written("Henry Wu, InGen Geneticist", "6c047b962838")
def henry_wu_ingen_geneticist() -> Ability:
    big = If(
        at_least(StatOf(Stat.POWER, SOURCE), Num(3)), said("clause", "create a Treasure token")
    )
    exploit = On(EventKind.EXPLOIT, held("creature", YOU), said("group", "non-Human creatures"))
    return Triggered(exploit, sequence(Draw(YOU, ONE), big))


@written("Goblin Assassin", "e27040eb37d6")
def goblin_assassin() -> Ability:
    cull = sequence(FlipForEach(EVERYONE), Sacrifice(TAILS, Some(held("creature"))))
    return Triggered(said("event", "this creature or another Goblin enters"), cull)


@written("Soulgorger Orgg", "e420873c39cf")
def soulgorger_orgg() -> Ability:
    loss = LoseLife(YOU, minus(LifeOf(YOU), ONE))
    return Triggered(
        enters(THIS), sequence(loss, NoteNumber(Plus(NotedNumber(), Recalled(Verb.LIFE_LOST))))
    )


@written("Soulgorger Orgg", "06aa6cd14b39")
def soulgorger_orgg_2() -> Ability:
    return Triggered(Moves(THIS, BATTLEFIELD), GainLife(YOU, NotedNumber()))


@written("Call to the Void", "157fa8abfccc")
def call_to_the_void() -> Ability:
    theirs = All(all_of(HasType(CREATURE), Non(ControlledBy(ACTOR))))
    choices = Nominate(EVERYONE, (Some(held("creature")), Some(theirs)), secret=True)
    return Spell(sequence(choices, Destroy(Nominees())))


@written("Fortified Beachhead", "424898828474")
def fortified_beachhead() -> Ability:
    reveal = said("instructions", "Reveal a Soldier card from your hand.")
    tapped = If(said("fact", "you don't control a Soldier"), EnterTapped())
    return own(AsEnters(THIS, Attempt(reveal, otherwise=tapped)))


@written("Choice of Damnations", "3dc3f16da46b")
def choice_of_damnations() -> Ability:
    victim = Targeted(0, "that player")
    number, theirs = NumberOf(victim), held("permanent")
    purge = Sacrifice(victim, AllBut(theirs, (Some(theirs, number, number),)))
    damnation = Attempt(LoseLife(victim, number), otherwise=purge)
    return Spell(sequence(NameNumbers(Target(0, OPPONENTS)), damnation))


@written("Creeping Dread", "3c656e1a3567")
def creeping_dread() -> Ability:
    discarded = Recall(Verb.DISCARDED)
    matching = all_of(OwnedBy(ACTOR), Shares(Aspect.CARD_TYPE, Those(discarded, OwnedBy(YOU))))
    toll = LoseLife(PlayersWho(OPPONENTS, Exists(Those(discarded, matching))), Num(3))
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(said("clause", "each player discards a card"), toll)
    )


@written("Decoy Gambit", "d4a9e0e2ccf2")
def decoy_gambit() -> Ability:
    targets = said(
        "statement", "for each opponent, choose up to one target creature that player controls"
    )
    chosen_ones = Targeted(0, "those creatures")
    offer = Attempt(Draw(YOU, ONE), ControllerOf(chosen_ones), otherwise=CountAs("not to"))
    return Spell(
        sequence(targets, offer, Put(Those(chosen_ones, ControlledBy(Answered("not to"))), HAND))
    )


@written("Goblin Festival", "aefe06dd697b")
def goblin_festival() -> Ability:
    give = sequence(ChoosePlayer(OPPONENTS), Apply(THIS, (SetController(ChosenPlayer()),)))
    ping = said("clause", "this enchantment deals 1 damage to any target")
    return Activated(
        said("cost", "{2}"), sequence(ping, FlipCoins(YOU), If(Flipped(won=False), give))
    )


@written("Kamahl's Summons", "c1d36244ced1")
def kamahls_summons() -> Ability:
    shown = Look(
        EVERYONE,
        any_of_them(cards_in(HAND, ACTOR, said("one", "creature card").what())),
        reveal=True,
    )
    bear = said("clause", "each player creates a 2/2 green Bear creature token")
    return Spell(
        sequence(shown, changed(bear, amount=CountOf(Those(Recall(Verb.REVEALED), OwnedBy(ACTOR)))))
    )


@written("Party Dude", "e3000c69b4f2")
def party_dude() -> Ability:
    boost = said(
        "statement",
        "up to one target attacking creature gets +X/+X until end of turn, where X is the"
        " number of cards in your hand",
    )
    return Triggered(On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.ALL), boost)


@written("Atemsis, All-Seeing", "4da9dc2634cc")
def atemsis_all_seeing() -> Ability:
    varied = at_least(Variety(Aspect.MANA_VALUE, Recall(Verb.REVEALED)), Num(6))
    show = Attempt(Look(YOU, cards_in(HAND, YOU), reveal=True), then=If(varied, LoseGame(SUBJECT)))
    return Triggered(said("event", "~ deals damage to an opponent"), show)


@written("Call Damage Control", "f831ad2509d0")
def call_damage_control() -> Ability:
    kinds = [
        all_of(IsA(Sort.CARD), HasType(kind)) for kind in (ARTIFACT, CREATURE, ENCHANTMENT, LAND)
    ]
    modes = [
        Choose(Target(slot, cards_in(GRAVEYARD, YOU, kind))) for slot, kind in enumerate(kinds)
    ]
    back = Put(Recall(Memory.SET_ASIDE, "those cards"), HAND)
    return Finished(Spell(sequence(Modal(tuple(modes), 0, 2), back)))


@written("Spiteful Repossession", "aa999c8d3402")
def spiteful_repossession() -> Ability:
    lead = minus(CountOf(held("land", RECIPIENT)), CountOf(held("land", YOU)))
    loot = changed(said("clause", "create a Treasure token"), amount=Recalled(Verb.DAMAGED))
    return Spell(sequence(DealDamage(THIS, OPPONENTS, lead), loot))


@written("Cryptic Gateway", "4dcca5e650d3")
def cryptic_gateway() -> Ability:
    stranger = Exists(Those(Recall(Verb.TAPPED), Non(Shares(Aspect.CREATURE_TYPE, Tested()))))
    kin = cards_in(HAND, YOU, all_of(said("one", "creature card").what(), SuchThat(Not(stranger))))
    return Activated(
        said("cost", "Tap two untapped creatures you control"), Attempt(Put(Some(kin), BATTLEFIELD))
    )


@written("Mindstorm Crown", "4924f7c2b65a")
def mindstorm_crown() -> Ability:
    had_cards = at_least(AsTurnBegan(YOU, Holding.CARDS))
    return Triggered(AtStep(UPKEEP, YOU), If(had_cards, DealDamage(THIS, YOU, ONE), Draw(YOU, ONE)))


@written("Herald of Leshrac", "361a29c09c3b")
def herald_of_leshrac() -> Ability:
    age = CountersOn("age", THIS)
    lands = Some(said("group", "lands you don't control"), age, age)
    return upkeep_of(
        Apply(lands, (SetController(YOU),)), "Gain control of a land you don't control"
    )


@written("Herald of Leshrac", "fbcbfa19ea91")
def herald_of_leshrac_2() -> Ability:
    home = Apply(All(all_of(held("land", YOU).what, OwnedBy(ACTOR))), (SetController(ACTOR),))
    return Triggered(Moves(THIS, BATTLEFIELD), As(EVERYONE, home))


@written("Curse of Surveillance", "1c2c74f3c7fa")
def curse_of_surveillance() -> Ability:
    curses = CountOf(All(all_of(HasSubtype("Curse"), AttachedTo(PLAYER))))
    watchers = Target(0, OtherPlayers(PLAYER), ZERO, None)
    return Triggered(
        said("trigger", "at the beginning of enchanted player's upkeep"), Draw(watchers, curses)
    )


@written("Inniaz, the Gale Force", "091e9778e2bf")
def inniaz_the_gale_force() -> Ability:
    theirs = Some(held("nonland permanent", Neighbor(right=True, of=ACTOR)))
    handed_on = As(EVERYONE, Apply(Nominees(ACTOR), (SetController(ACTOR),)))
    attack = said("event", "three or more creatures you control with flying attack")
    return Triggered(attack, sequence(Nominate(EVERYONE, (theirs,), chooser=YOU), handed_on))


@written("Riveteers Ascendancy", "78eaba4a3db8")
def riveteers_ascendancy() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    cards = cards_in(GRAVEYARD, YOU, all_of(said("one", "creature card").what(), lesser))
    back = OnceEachTurn(Put(Target(0, cards), BATTLEFIELD, tapped=True))
    return Triggered(said("event", "you sacrifice a creature"), Attempt(back))


@written("Storrev, Devkarin Lich", "3cc4935695cf")
def storrev_devkarin_lich() -> Ability:
    fresh = Did(InThisCombat(Moves(Tested(), to=GRAVEYARD)))
    cards = cards_in(
        GRAVEYARD, YOU, all_of(said("one", "creature or planeswalker card").what(), Non(fresh))
    )
    hit = said("event", "~ deals combat damage to a player or planeswalker")
    return Triggered(hit, Put(Target(0, cards), HAND))


@written("Hand of Vecna", "213c8816b0c9")
def hand_of_vecna() -> Ability:
    vecna = All(all_of(held("creature", YOU).what, Named("Vecna")))
    cards = CountOf(cards_in(HAND, YOU))
    boost = Apply(
        Some(Union((Attached("equipped creature"), vecna))), (Pump(cards, cards),), THIS_TURN
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), boost)


@written("Archangel of Strife", "843e0fcada47")
def archangel_of_strife() -> Ability:
    return own(AsEnters(THIS, Poll(EVERYONE, ("war", "peace"))))


@written("Archangel of Strife", "803964c6f14c")
def archangel_of_strife_2() -> Ability:
    return Static(held("creature", Answered("war")), (Pump(Num(3), ZERO),))


@written("Archangel of Strife", "29cd504e03c3")
def archangel_of_strife_3() -> Ability:
    return Static(held("creature", Answered("peace")), (Pump(ZERO, Num(3)),))


@written("Estinien Varlineau", "2fa94bd5294b")
def estinien_varlineau() -> Ability:
    hits = On(
        EventKind.DAMAGE, OPPONENTS, Union((THIS, said("group", "Dragons"))), manner=Manner.COMBAT
    )
    study = sequence(DefineX(Tally(hits, distinct=True)), Draw(YOU, X()), LoseLife(YOU, X()))
    return Triggered(AtStep(MAIN2, YOU), study)


@written("Plague Reaver", "e39a106c0447")
def plague_reaver() -> Ability:
    victim = Targeted(0, "that player")
    back = Put(Within(THIS, GRAVEYARD), BATTLEFIELD, how=(ArrivesUnder(victim),))
    effect = sequence(Choose(Target(0, OPPONENTS)), Delay(Triggered(AtStep(UPKEEP, victim), back)))
    return Finished(Activated(said("cost", "Discard two cards, Sacrifice this creature"), effect))


@written("Hollow Marauder", "59f14a998c08")
def hollow_marauder() -> Ability:
    dear = all_of(OwnedBy(ACTOR), HasStat(Stat.MANA_VALUE, Comparison.AT_LEAST, Num(4)))
    stingy = PlayersWho(
        Targeted(0, "those opponents"), Not(Exists(Those(Recall(Verb.DISCARDED), dear)))
    )
    discards = said("clause", "any number of target opponents each discard a card")
    return Triggered(enters(THIS), sequence(discards, Draw(YOU, CountOf(stingy))))


@written("Quakebringer", "e175a9a0ea5d")
def quakebringer() -> Ability:
    awake = Either((Exists(Within(THIS, BATTLEFIELD)), Exists(held("Giant", YOU))))
    quake = DealDamage(THIS, OPPONENTS, Num(2))
    return Triggered(While(AtStep(UPKEEP, YOU), awake), quake, zone=BATTLEFIELD | GRAVEYARD)


@written("Fight or Flight", "bb5e6cf871a6")
def fight_or_flight() -> Ability:
    piles = sequence(Separate(YOU, held("creature", PLAYER)), As(PLAYER, Choose(OnePile())))
    others = All(all_of(HasType(CREATURE), Non(Among(OnePile()))))
    ban = Apply(others, (Ruling(RuleKey.CANT_ATTACK),), THIS_TURN)
    return Finished(Triggered(AtStep(BEGIN_COMBAT, OPPONENTS), sequence(piles, ban)))


@written("The Ruinous Wrecking Crew", "cb610ee621a3")
def the_ruinous_wrecking_crew() -> Ability:
    modes = (
        "• Discard a card, then draw a card. • Target opponent loses 2 life. • Destroy target"
        " token. • Each player sacrifices a creature of their choice."
    )
    return Triggered(
        enters(THIS), changed(said("modal", f"choose any number — {modes}"), amount=X())
    )


@written("Mana Clash", "d003f2f5894a")
def mana_clash() -> Ability:
    flips = FlipForEach(Union((YOU, Target(0, OPPONENTS))))
    return Finished(
        Spell(Process(sequence(flips, DealDamage(THIS, TAILS, ONE), If(Exists(TAILS), Again()))))
    )


@written("Storage Matrix", "400c1716f211")
def storage_matrix() -> Ability:
    return Static(
        EVERYONE, (Ruling(RuleKey.UNTAPS_ONE_TYPE, condition=said("condition", "~ is untapped")),)
    )


@written("Mount Velus Manticore", "a120fbe2f336")
def mount_velus_manticore() -> Ability:
    types = Variety(Aspect.CARD_TYPE, Recall(Verb.DISCARDED))
    sting = Reflexive(
        Triggered(WhenDone(), DealDamage(THIS, said("mixed target", "any target"), types))
    )
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU), Attempt(said("clause", "discard a card"), then=sting)
    )


@written("Confounding Conundrum", "1c439698f1bd")
def confounding_conundrum() -> Ability:
    another = All(all_of(HasType(LAND), Non(Among(SUBJECT))))
    second = at_least(Tally(Moves(another, to=BATTLEFIELD, player=PLAYER)))
    return Triggered(
        enters(held("land", OPPONENTS)), Put(Some(held("land")), HAND, who=PLAYER), second
    )


@written("Ghost of Ramirez DePietro", "1873929861c7")
def ghost_of_ramirez_depietro() -> Ability:
    lost = any_of(Did(Moves(Tested(), HAND, verb=Verb.DISCARDED)), Arrived(LIBRARY))
    card = Target(0, All(all_of(IsA(Sort.CARD), lost), GRAVEYARD), ZERO)
    return Triggered(said("event", "~ deals combat damage to a player"), Put(card, HAND))


@written("Liar's Pendulum", "ae9c48c04b29")
def liars_pendulum() -> Ability:
    there = Exists(cards_in(HAND, YOU, HasChosen(Chosen.NAME)))
    yes, no = "it is in that hand", "it is not"
    wrong = Either((Both((there, Exists(Answered(no)))), Both((Not(there), Exists(Answered(yes))))))
    show = Attempt(Look(YOU, cards_in(HAND, YOU), reveal=True), then=If(wrong, Draw(YOU, ONE)))
    return Activated(
        said("cost", "{2}, {T}"),
        sequence(ChooseName(), Poll(Target(0, OPPONENTS), (yes, no)), show),
    )


@written("Keldon Twilight", "55ac1d32a009")
def keldon_twilight() -> Ability:
    veteran = Some(All(all_of(held("creature").what, HeldAllTurn())))
    return Triggered(
        AtStep(END, EVERYONE),
        Sacrifice(PLAYER, veteran),
        Not(at_least(Tally(On(EventKind.ATTACK)))),
    )


@written("Zoyowa Lava-Tongue", "ce400ffcd466")
def zoyowa_lava_tongue() -> Ability:
    ways = OneWay((Discard(ACTOR, Some(cards_in(HAND))), Sacrifice(ACTOR, Some(held("permanent")))))
    offer = Attempt(ways, OPPONENTS, otherwise=CountAs("neither"))
    burn = DealDamage(THIS, Answered("neither"), Num(3))
    return Triggered(
        AtStep(END, YOU), sequence(offer, burn), said("condition", "you descended this turn")
    )


@written("Fevered Visions", "87d8106cc3d4")
def fevered_visions() -> Ability:
    full = Both((IsOneOf(PLAYER, OPPONENTS), at_least(CountOf(cards_in(HAND, PLAYER)), Num(4))))
    return Triggered(
        AtStep(END, EVERYONE),
        sequence(Draw(PLAYER, ONE), If(full, DealDamage(THIS, PLAYER, Num(2)))),
    )


@written("Mutalith Vortex Beast", "5959dedc1366")
def mutalith_vortex_beast() -> Ability:
    flips = FlipForEach(YOU, OPPONENTS, called=True)
    return Triggered(
        enters(THIS), sequence(flips, Draw(YOU, CountOf(HEADS)), DealDamage(THIS, TAILS, Num(3)))
    )


@written("Goblin Kites", "492ff73d1ba5")
def goblin_kites() -> Ability:
    lift = said(
        "clause",
        "target creature you control with toughness 2 or less gains flying until end of turn",
    )
    landing = sequence(
        FlipCoins(YOU), If(Flipped(won=False), Sacrifice(YOU, Targeted(0, "that creature")))
    )
    return Activated(
        said("cost", "{R}"), sequence(lift, Delay(Triggered(AtStep(END, EVERYONE), landing)))
    )


@written("Scrying Glass", "f1b31c353320")
def scrying_glass() -> Ability:
    seen = CountOf(Those(Recall(Verb.REVEALED), HasChosen(Chosen.COLOR)))
    right = If(Compare(seen, Comparison.EXACTLY, ChosenNumber()), Draw(YOU, ONE))
    guess = sequence(ChooseNumber(ANY_NUMBER, 1), ChooseWord(WordSort.COLOR))
    return Activated(
        said("cost", "{3}, {T}"),
        sequence(guess, said("clause", "target opponent reveals their hand"), right),
    )


@written("Night Shift of the Living Dead", "9ba328933321")
def night_shift_of_the_living_dead() -> Ability:
    return Static(YOU, (MayNudgeRoll(Pay(said("cost", "Pay 1 life"))),))


@written("Night Shift of the Living Dead", "5b1fd6354a10")
def night_shift_of_the_living_dead_2() -> Ability:
    zombie = said("clause", "create a 2/2 black Zombie Employee creature token")
    return Triggered(On(EventKind.ROLL, player=YOU, amount=6), zombie)


@written("Spry and Mighty", "9b74ef7816be")
def spry_and_mighty() -> Ability:
    creatures, pair = held("creature", YOU), Nominees()
    greater = StatOf(Stat.POWER, pair, greatest=True)
    gap = DefineX(Gap(Plus(greater, greater), StatOf(Stat.POWER, pair)))
    boost = Apply(pair, (Pump(X(), X()), *said("mod", "gains trample")), THIS_TURN)
    effect = sequence(Nominate(YOU, (Some(creatures, Num(2), Num(2)),)), gap, Draw(YOU, X()), boost)
    return Spell(If(at_least(CountOf(creatures), Num(2)), effect))


@written("Khorvath's Fury", "4a9b456c48b0")
def khorvaths_fury() -> Ability:
    friends, gone = Answered("friend"), CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR)))
    fresh = sequence(Discard(friends, cards_in(HAND)), Draw(friends, Plus(gone, ONE)))
    burn = DealDamage(THIS, Answered("foe"), CountOf(cards_in(HAND, RECIPIENT)))
    return Spell(sequence(said("statement", "for each player, choose friend or foe"), fresh, burn))


@written("Puppet Master", "cbba3a403475")
def puppet_master() -> Ability:
    again = Attempt(Pay(said("cost", "{U}{U}{U}")), then=Put(Within(THIS, GRAVEYARD), HAND))
    effect = sequence(
        Put(Within(SUBJECT, GRAVEYARD), HAND), If(Exists(Recall(Verb.PUT_IN_HAND)), again)
    )
    return Finished(Triggered(dies(Attached("enchanted creature")), effect))


@written("Linessa, Zephyr Mage", "5f372014ee07")
def linessa_zephyr_mage() -> Ability:
    kinds = ("creature", "artifact", "enchantment", "land")
    returns = sequence(*[Put(Some(held(kind)), HAND, who=ACTOR) for kind in kinds])
    namesake = UseObjects(Spending.DISCARD, cards_in(HAND, ACTOR, Named("Linessa, Zephyr Mage")))
    return Activated(Costs(parts=(namesake,)), As(Target(0, EVERYONE), returns))


@written("Vivien's Stampede", "8da8b767fa9c")
def viviens_stampede() -> Ability:
    charge = said(
        "clause", "each creature you control gains vigilance, trample, and melee until end of turn"
    )
    main = EitherEvent((AtStep(MAIN1, EVERYONE), AtStep(MAIN2, EVERYONE, postcombat=True)))
    hit = Tally(On(EventKind.DAMAGE, EVERYONE, manner=Manner.COMBAT), distinct=True)
    return Spell(sequence(charge, Delay(Triggered(main, Draw(YOU, hit)), THIS_TURN)))


@written("Aradesh, the Founder", "9e5302ed9679")
def aradesh_the_founder() -> Ability:
    enlisted = Is(SUBJECT, Did(InThisCombat(On(EventKind.ENLIST, Tested()))))
    strike = Apply(SUBJECT, said("mod", "gains double strike"), THIS_TURN)
    strong = If(at_least(StatOf(Stat.POWER, SUBJECT), Num(4)), Draw(YOU, ONE))
    return Triggered(
        On(EventKind.ATTACK, held("creature", YOU)), sequence(strike, strong), enlisted
    )


@written("Genesis of the Daleks", "8657b354f657")
def genesis_of_the_daleks() -> Ability:
    daleks = said("group", "Daleks")
    toll = LoseLife(OPPONENTS, StatOf(Stat.POWER, SubjectsOf(dies(daleks))))
    ours = sequence(said("clause", "destroy all Dalek creatures"), toll)
    choice = VillainousChoice(
        Target(0, OPPONENTS), (ours, said("clause", "destroy all non-Dalek creatures"))
    )
    return Triggered(WhenDone(), choice)


@written("Kodama of the East Tree", "4dd8bbf15a4a")
def kodama_of_the_east_tree() -> Ability:
    modest = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, SUBJECT))
    card = Some(cards_in(HAND, YOU, all_of(said("one", "permanent card").what(), modest)))
    entry = said("event", "another permanent you control enters")
    return Triggered(entry, Attempt(Put(card, BATTLEFIELD)), Not(Is(SUBJECT, PutWith())))


@written("Hordewing Skaab", "2f9588eb8a20")
def hordewing_skaab() -> Ability:
    hits = On(
        EventKind.DAMAGE, OPPONENTS, held("Zombie", YOU), manner=Manner.COMBAT, once_per=Per.ALL
    )
    count = CountOf(SUBJECT)
    return Triggered(
        hits, Attempt(Draw(YOU, count), then=Discard(YOU, Some(cards_in(HAND), count, count)))
    )


@written("Two-Headed Giant", "cd53d4dec0ca")
def two_headed_giant() -> Ability:
    gains = {2: "double strike", 0: "menace"}
    results = [
        If(
            Compare(Recalled(Verb.FLIPS_WON), Comparison.EXACTLY, Num(heads)),
            said("clause", f"~ gains {gain} until end of turn"),
        )
        for heads, gain in gains.items()
    ]
    return Triggered(
        On(EventKind.ATTACK, THIS), sequence(FlipCoins(YOU, Num(2), called=False), *results)
    )


@written("Bane, Lord of Darkness", "0dece0bb2107")
def bane_lord_of_darkness() -> Ability:
    frail = HasStat(Stat.TOUGHNESS, Comparison.AT_MOST, StatOf(Stat.TOUGHNESS, SUBJECT))
    card = Some(cards_in(HAND, YOU, all_of(said("one", "creature card").what(), frail)))
    bargain = Attempt(
        Draw(YOU, ONE), Target(0, OPPONENTS), otherwise=Attempt(Put(card, BATTLEFIELD))
    )
    return Triggered(said("event", "another nontoken creature you control dies"), bargain)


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


@written("Forgotten Lore", "62427509e3f5")
def forgotten_lore() -> Ability:
    fresh = Some(cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), Non(Among(Nominees())))))
    again = Attempt(Pay(said("cost", "{G}")), then=Again())
    offers = Process(sequence(Nominate(Target(0, OPPONENTS), (fresh,)), again))
    return Finished(Spell(sequence(offers, Put(Nominees(last=True), HAND))))


@written("Shrouded Lore", "79f5a5c6d3d5")
def shrouded_lore() -> Ability:
    fresh = Some(cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), Non(Among(Nominees())))))
    again = Attempt(Pay(said("cost", "{B}")), then=Again())
    offers = Process(sequence(Nominate(Target(0, OPPONENTS), (fresh,)), again))
    return Finished(Spell(sequence(offers, Put(Nominees(last=True), HAND))))


@written("Wanderwine Farewell", "1f4949150112")
def wanderwine_farewell() -> Ability:
    bounce = said("clause", "return one or two target nonland permanents to their owners' hands")
    token = said("clause", "create a 1/1 white and blue Merfolk creature token")
    school = changed(token, amount=CountOf(Recall(Verb.PUT_IN_HAND)))
    return Spell(sequence(bounce, If(Exists(held("Merfolk", YOU)), school)))


@written("Wernog, Rider's Chaplain", "b5f8a3665db5")
def wernog_riders_chaplain() -> Ability:
    investigate = said("act", "investigate")
    offer = Attempt(
        investigate, OPPONENTS, then=CountAs("to investigate"), otherwise=LoseLife(ACTOR, ONE)
    )
    yours = changed(investigate, who=YOU, amount=Plus(ONE, CountOf(Answered("to investigate"))))
    return Triggered(
        said("trigger", "when ~ enters or leaves the battlefield"), sequence(offer, yours)
    )


@written("Council Guardian", "7b695ad427de")
def council_guardian() -> Ability:
    colors = ("blue", "black", "red", "green")
    wards = [
        If(WonTheVote(color), said("clause", f"~ gains protection from {color}"))
        for color in colors
    ]
    return Triggered(enters(THIS), sequence(Vote(colors), *wards))


@written("Oath of Mages", "cc6aa86cda43")
def oath_of_mages() -> Ability:
    ahead = PlayersWho(
        OtherPlayers(PLAYER), Compare(LifeOf(ACTOR), Comparison.GREATER_THAN, LifeOf(PLAYER))
    )
    burn = Attempt(DealDamage(THIS, Target(0, ahead, chooser=PLAYER), ONE), PLAYER)
    return Finished(Triggered(AtStep(UPKEEP, EVERYONE), burn))


@written("Consuming Tide", "631327861045")
def consuming_tide() -> Ability:
    rest = All(all_of(Non(HasType(LAND)), Non(Among(Nominees()))))
    cards = said("clause", "you draw a card for each opponent who has more cards in hand than you")
    return Spell(
        sequence(Nominate(EVERYONE, (Some(held("nonland permanent")),)), Put(rest, HAND), cards)
    )


@written("Vault 11: Voter's Dilemma", "4f2abf1a7dc3")
def vault_11_voters_dilemma() -> Ability:
    vote = Vote((), said("group", "creatures"), secret=True, optional=True)
    verdict = If(Exists(VoteWinners()), Destroy(VoteWinners()), Draw(EVERYONE, ONE))
    return Triggered(WhenDone(), sequence(vote, verdict))


@written("Blim, Comedic Genius", "f222b50bde27")
def blim_comedic_genius() -> Ability:
    gift = Apply(Target(0, held("permanent", YOU)), (SetController(SUBJECT),))
    borrowed = CountOf(All(all_of(ControlledBy(ACTOR), Non(OwnedBy(ACTOR)))))
    toll = sequence(
        LoseLife(EVERYONE, borrowed), Discard(EVERYONE, Some(cards_in(HAND), borrowed, borrowed))
    )
    return Triggered(said("event", "~ deals combat damage to a player"), sequence(gift, toll))


@written("Order of Succession", "8598833da13b")
def order_of_succession() -> Ability:
    def going(way: str) -> Effect:
        right = way == "right"
        prize = Some(held("creature", Neighbor(right=right, of=ACTOR)))
        return If(WasChosen(way), Nominate(EVERYONE, (prize,), YOU, backwards=right))

    ways = ("left", "right")
    taken = As(EVERYONE, Apply(Nominees(ACTOR), (SetController(ACTOR),)))
    return Spell(sequence(ChooseWord(WordSort.MODE, ways), *map(going, ways), taken))


@written("Cruel Entertainment", "777b10770276")
def cruel_entertainment() -> Ability:
    one, other = Targeted(0, "the first player"), Targeted(1, "the second player")
    players = Choose(Union((Target(0, EVERYONE), Target(1, EVERYONE, distinct=True))))
    return Finished(
        Spell(sequence(players, ControlNextTurn(other, by=one), ControlNextTurn(one, by=other)))
    )


@written("Welcome the Dead", "8fe04e99fa71")
def welcome_the_dead() -> Ability:
    buried = Tally(Moves(All(IsA(Sort.CARD), GRAVEYARD), HAND | LIBRARY, GRAVEYARD, owner=YOU))
    zombie = said("clause", "create a tapped 2/2 black Zombie Druid creature token")
    study = said("instructions", "Draw two cards, then discard a card and you lose 2 life.")
    return Spell(sequence(study, changed(zombie, amount=buried)))


@written("Doomsday Confluence", "127596e75c09")
def doomsday_confluence() -> Ability:
    modes = (
        "• Each player sacrifices a nonartifact creature of their choice. • Create a 3/3"
        " black Dalek artifact creature token with menace. • Each opponent discards a card."
    )
    modal = said("modal", f"choose one . You may choose the same mode more than once . {modes}")
    return Spell(changed(modal, amount=X()))


@written("Sigarda's Splendor", "822cb9e4eb19")
def sigardas_splendor() -> Ability:
    return own(AsEnters(THIS, NoteNumber(LifeOf(YOU))))


@written("Sigarda's Splendor", "658ae188aebb")
def sigardas_splendor_2() -> Ability:
    reward = If(at_least(LifeOf(YOU), NotedNumber()), Draw(YOU, ONE))
    return Triggered(AtStep(UPKEEP, YOU), sequence(reward, NoteNumber(LifeOf(YOU))))


@written("Grenzo's Rebuttal", "7a5c655b5e60")
def grenzos_rebuttal() -> Ability:
    left = Neighbor(right=False, of=ACTOR)
    kinds = tuple([Some(held(kind, left)) for kind in ("artifact", "creature", "land")])
    ogre = said("clause", "create a 4/4 red Ogre creature token")
    return Spell(sequence(ogre, Nominate(EVERYONE, kinds, YOU), Destroy(Nominees())))


@written("Faramir, Prince of Ithilien", "c892d57de024")
def faramir_prince_of_ithilien() -> Ability:
    attacked = at_least(Tally(On(EventKind.ATTACK, None, YOU, ChosenPlayer())))
    soldiers = said("clause", "create three 1/1 white Human Soldier creature tokens")
    later = Delay(Triggered(AtStep(END, ChosenPlayer()), If(attacked, soldiers, Draw(YOU, ONE))))
    return Triggered(AtStep(END, YOU), sequence(ChoosePlayer(OPPONENTS), later))


@written("Xathrid Demon", "4170c3ca0cc7")
def xathrid_demon() -> Ability:
    meal = Sacrifice(YOU, Some(All(all_of(held("creature", YOU).what, Non(Among(THIS))))))
    fed = LoseLife(OPPONENTS, StatOf(Stat.POWER, Recall(Verb.SACRIFICED)))
    hungry = sequence(Tap(THIS), LoseLife(YOU, Num(7)))
    return Triggered(AtStep(UPKEEP, YOU), Attempt(meal, optional=False, then=fed, otherwise=hungry))


@written("Arni Metalbrow", "1787bd8f8409")
def arni_metalbrow() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    card = Some(cards_in(HAND, YOU, all_of(said("one", "creature card").what(), lesser)))
    join = Attempt(Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),)))
    attacks = EitherEvent(
        (On(EventKind.ATTACK, held("creature", YOU)), enters(held("attacking creature", YOU)))
    )
    return Triggered(attacks, Attempt(Pay(said("cost", "{1}{R}")), then=join))


@written("Total War", "65d09826b0f4")
def total_war() -> Ability:
    idle_ones = all_of(
        held("untapped non-Wall creature", PLAYER).what,
        Non(Did(On(EventKind.ATTACK, Tested()))),
        HeldAllTurn(),
    )
    return Triggered(said("event", "a player attacks"), Destroy(All(idle_ones)))


@written("Bend or Break", "291c10d725cc")
def bend_or_break() -> Ability:
    piles = sequence(
        SeparateEach(EVERYONE, held("nontoken land")), PickPile(EVERYONE, Some(OtherPlayers(ACTOR)))
    )
    others = All(all_of(said("one", "nontoken land").what(), Non(Among(Nominees()))))
    return Spell(sequence(piles, Destroy(Nominees()), Tap(others)))


@written("Niv-Mizzet, Guildpact", "e195c65b9fa7")
def niv_mizzet_guildpact() -> Ability:
    pairs = DefineX(Variety(Aspect.COLOR_PAIR, held("permanent", YOU)))
    burn = DealDamage(THIS, said("mixed target", "any target"), X())
    effect = sequence(pairs, burn, Draw(said("player", "target player"), X()), GainLife(YOU, X()))
    return Triggered(said("event", "~ deals combat damage to a player"), effect)


@written("Raiding Party", "60aa0e9cded7")
def raiding_party() -> Ability:
    guards = As(EVERYONE, Tap(any_of_them(held("untapped white creature"))))
    saved = times(Num(2), CountOf(Those(Recall(Verb.TAPPED), ControlledBy(ACTOR))))
    choices = Nominate(EVERYONE, (Some(All(HasSubtype("Plains")), ZERO, saved),))
    raid = Destroy(All(all_of(HasSubtype("Plains"), Non(Among(Nominees())))))
    return Activated(said("cost", "Sacrifice an Orc"), sequence(guards, choices, raid))


@written("Sands of Time", "024dd854b82f")
def sands_of_time() -> Ability:
    theirs = All(all_of(HasType(ARTIFACT | CREATURE | LAND), ControlledBy(ACTOR)))
    return Triggered(AtStep(UPKEEP, EVERYONE), As(PLAYER, ReverseTapped(theirs)))


@written("Starlight Spectacular", "ca54b97890c0")
def starlight_spectacular() -> Ability:
    waiting = All(all_of(held("creature", YOU).what, Non(Among(Nominees()))))
    earlier = minus(CountOf(Nominees()), ONE)
    boost = Apply(Nominees(last=True), (Pump(earlier, earlier),), THIS_TURN)
    parade = Process(If(Exists(waiting), sequence(Nominate(YOU, (Some(waiting),)), boost, Again())))
    return Finished(Triggered(AtStep(BEGIN_COMBAT, YOU), parade))


@written("Rite of Ruin", "0b3de7b16f5f")
def rite_of_ruin() -> Ability:
    kinds = ("artifact", "creature", "land")
    orders = {
        f"{a}, {b}, {c}": (a, b, c)
        for a in kinds
        for b in kinds
        for c in kinds
        if len({a, b, c}) == 3
    }

    def ruin(order: tuple[str, ...]) -> Effect:
        return sequence(
            *[
                Sacrifice(EVERYONE, Some(held(kind), Num(n), Num(n)))
                for n, kind in enumerate(order, 1)
            ]
        )

    cases = [If(WasChosen(word), ruin(order)) for word, order in orders.items()]
    return Spell(sequence(ChooseWord(WordSort.MODE, tuple(orders)), *cases))


@written("Over the Top", "9774c8ead881")
def over_the_top() -> Ability:
    shown = Look(EVERYONE, TopCards(ACTOR, CountOf(held("nonland permanent"))), reveal=True)
    permanents = Those(PILE, all_of(said("one", "permanent card").what(), OwnedBy(ACTOR)))
    return Finished(
        Spell(sequence(shown, Put(permanents, BATTLEFIELD, who=EVERYONE), Put(PILE, GRAVEYARD)))
    )


@written("Wedding Ring", "3886128a7148")
def wedding_ring() -> Ability:
    wed = PlayersWho(OPPONENTS, said("standing", "controls an artifact named Wedding Ring"))
    return Triggered(While(On(EventKind.DRAW, player=wed), TurnOf(PLAYER)), Draw(YOU, ONE))


@written("Wedding Ring", "d9bddc0c5e71")
def wedding_ring_2() -> Ability:
    wed = PlayersWho(OPPONENTS, said("standing", "controls an artifact named Wedding Ring"))
    gain = While(On(EventKind.GAIN_LIFE, player=wed), TurnOf(PLAYER))
    return Triggered(gain, GainLife(YOU, Recalled(Memory.AMOUNT)))


@written("Pain's Reward", "49977d9c7100")
def pains_reward() -> Ability:
    prize = sequence(LoseLife(HIGH_BIDDER, NumberOf(HIGH_BIDDER)), Draw(HIGH_BIDDER, Num(4)))
    return Spell(sequence(BidLife(EVERYONE), prize))


@written("Illicit Auction", "4bc090cb0398")
def illicit_auction() -> Ability:
    lot = Choose(said("target", "target creature"))
    prize = Apply(Targeted(0, "that creature"), (SetController(HIGH_BIDDER),))
    return Spell(
        sequence(lot, BidLife(EVERYONE, 0), LoseLife(HIGH_BIDDER, NumberOf(HIGH_BIDDER)), prize)
    )


@written("Summoner's Grimoire", "f2e4561e2207")
def summoners_grimoire() -> Ability:
    card = Recall(Memory.SET_ASIDE, "that card")
    charging = Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),))
    choice = Choose(Some(cards_in(HAND, YOU, said("one", "creature card").what())))
    summon = sequence(choice, If(Is(card, HasType(ENCHANTMENT)), charging, Put(card, BATTLEFIELD)))
    granted = Grant((Triggered(On(EventKind.ATTACK, THIS), Attempt(summon)),))
    return Static(Attached("equipped creature"), (AddTypes(subtypes=("Shaman",)), granted))


@written("Strength-Testing Hammer", "a84fee03166b")
def strength_testing_hammer() -> Ability:
    strongest = Extreme(Stat.POWER, greatest=True, among=said("group", "creatures"))
    swing = Apply(SUBJECT, (Pump(Recalled(Verb.ROLLED), ZERO),), THIS_TURN)
    effect = sequence(RollDice(YOU), swing, If(Is(SUBJECT, strongest), Draw(YOU, ONE)))
    return Triggered(said("event", "equipped creature attacks"), effect)


@written("Mob Verdict", "0a47551591b5")
def mob_verdict() -> Ability:
    damage = times(Num(2), VotesFor(ControllerOf(RECIPIENT)))
    verdict = DealDamage(THIS, Union((OPPONENTS, held("creature", OPPONENTS))), damage)
    return Spell(
        sequence(Vote((), OtherPlayers(ACTOR), secret=True), verdict, Draw(YOU, VotesFor(YOU)))
    )


@written("Captain America, First Avenger", "a8d623432fdd")
def captain_america_first_avenger() -> Ability:
    weight = HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, X())
    shield = Some(All(all_of(HasSubtype("Equipment"), AttachedTo(THIS), weight)))
    throw = said(
        "clause", "~ deals X damage divided as you choose among one, two, or three targets"
    )
    return Activated(Costs(ManaCost(3), (DoAsCost(Attach(shield, None)),)), throw)


@written("Yuna's Decision", "ea2c4133120b")
def yunas_decision() -> Ability:
    cards = [
        Some(cards_in(HAND, YOU, said("one", f"{kind} card").what()), ZERO)
        for kind in ("creature", "land")
    ]
    onward = sequence(Draw(YOU, ONE), Put(Union(tuple(cards)), BATTLEFIELD))
    pilgrimage = Attempt(said("clause", "sacrifice a creature"), optional=False, then=onward)
    return Spell(
        Modal(
            (
                pilgrimage,
                said(
                    "clause",
                    "return one or two target permanent cards from your graveyard to your hand",
                ),
            )
        )
    )


@written("Happily Ever After", "2178243d193e")
def happily_ever_after() -> Ability:
    yours = held("permanent", YOU)
    colors = at_least(Variety(Aspect.COLOR, yours), Num(5))
    types = at_least(Variety(Aspect.CARD_TYPE, Union((yours, cards_in(GRAVEYARD, YOU)))), Num(6))
    return Triggered(
        AtStep(UPKEEP, YOU),
        WinGame(YOU),
        Both((colors, types, at_least(LifeOf(YOU), StartingLife()))),
    )


@written("Prisoner's Dilemma", "2bec19696518")
def prisoners_dilemma() -> Ability:
    silent, snitches = Answered("silence"), Answered("snitch")
    mixed = If(
        Exists(silent), DealDamage(THIS, silent, Num(12)), DealDamage(THIS, OPPONENTS, Num(8))
    )
    verdict = If(Exists(snitches), mixed, DealDamage(THIS, OPPONENTS, Num(4)))
    return Spell(sequence(Poll(OPPONENTS, ("silence", "snitch"), secret=True), verdict))


@written("Sycorax Commander", "8d368486b364")
def sycorax_commander() -> Ability:
    fewer = minus(CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR))), ONE)
    wheel = sequence(Discard(ACTOR, cards_in(HAND)), Draw(ACTOR, fewer))
    return Triggered(
        enters(THIS),
        VillainousChoice(OPPONENTS, (wheel, DealDamage(THIS, ACTOR, CountOf(cards_in(HAND))))),
    )


@written("Game of Chaos", "65a7bfbd5ea4")
def game_of_chaos() -> Ability:
    rival, won = Targeted(0, "that opponent"), Flipped(won=True)
    stakes = If(
        won,
        sequence(GainLife(YOU, X()), LoseLife(rival, X())),
        sequence(LoseLife(YOU, X()), GainLife(rival, X())),
    )
    is_you = IsOneOf(ACTOR, YOU)
    winner = PlayersWho(
        Union((YOU, rival)), Either((Both((won, is_you)), Both((Not(won), Not(is_you)))))
    )
    game = Process(
        sequence(
            FlipCoins(YOU), stakes, DefineX(times(Num(2), X())), As(winner, Again(optional=True))
        )
    )
    return Finished(Spell(sequence(Choose(Target(0, OPPONENTS)), DefineX(ONE), game)))


@written("Centaur of Attention", "ef2f669fbe33")
def centaur_of_attention() -> Ability:
    return Triggered(enters(THIS), StoreRolls(5))


@written("Centaur of Attention", "60e6ea7d14e7")
def centaur_of_attention_2() -> Ability:
    return Triggered(AtStep(BEGIN_COMBAT, YOU), Attempt(StoreRolls()))


@written("Centaur of Attention", "dc3e790629f3")
def centaur_of_attention_3() -> Ability:
    return own(Pump(MostStoredAlike(), MostStoredAlike()))


@written("Goblin Game", "5c8e961916da")
def goblin_game() -> Ability:
    items = NumberOf(ACTOR)
    fewest = PlayersWho(EVERYONE, at_least(LowestOf(EVERYONE, items), items))
    return Spell(
        sequence(
            NameNumbers(EVERYONE, 1),
            LoseLife(EVERYONE, items),
            LoseLife(fewest, Half(LifeOf(ACTOR), up=True)),
        )
    )


@written("Goblin Lyre", "cf53545ca2d2")
def goblin_lyre() -> Ability:
    victim = Target(0, Union((OPPONENTS, said("group", "planeswalkers"))))
    won = DealDamage(THIS, victim, CountOf(held("creature", YOU)))
    lost = DealDamage(THIS, YOU, CountOf(held("creature", ControllerOf(Targeted(0)))))
    return Finished(
        Activated(
            said("cost", "Sacrifice this artifact"),
            sequence(FlipCoins(YOU), If(Flipped(won=True), won, lost)),
        )
    )


@written("Iron Mastiff", "51df0871c905")
def iron_mastiff() -> Ability:
    rows = {(1, 9): YOU, (10, 19): DefendingPlayer(), (20, 20): OPPONENTS}
    bites = [
        If(at_least(TimesRolled(*span)), DealDamage(THIS, whom, StatOf(Stat.POWER, THIS)))
        for span, whom in rows.items()
    ]
    return Triggered(
        On(EventKind.ATTACK, THIS),
        sequence(RollDice(YOU, 20, CountOf(Attacked()), best=True), *bites),
    )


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


@written("Wheel of Misfortune", "e4140112da4e")
def wheel_of_misfortune() -> Ability:
    number = NumberOf(ACTOR)
    highest = HighestOf(EVERYONE, number)
    daring = PlayersWho(
        EVERYONE, Compare(number, Comparison.GREATER_THAN, LowestOf(EVERYONE, number))
    )
    burn = DealDamage(THIS, PlayersWho(EVERYONE, at_least(number, highest)), highest)
    return Spell(
        sequence(NameNumbers(EVERYONE), burn, Discard(daring, cards_in(HAND)), Draw(daring, Num(7)))
    )


@written("Celebr-8000", "da297229c651")
def celebr_8000() -> Ability:
    def gains(ability: str) -> Effect:
        found: Effect = said("clause", f"~ gains {ability} until end of turn")
        return found

    abilities = ("menace", "vigilance", "lifelink", "flying", "indestructible")
    ones = Repeat(TimesRolled(1, 1), said("clause", "~ gets +1/+1 until end of turn"))
    others = [If(at_least(TimesRolled(n, n)), gains(one)) for n, one in enumerate(abilities, 2)]
    doubles = If(RolledDoubles(), gains("double strike"))
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU), sequence(RollDice(YOU, 6, Num(2)), ones, *others, doubles)
    )


@written("Remove Enchantments", "ab12f1c71596")
def remove_enchantments() -> Ability:
    hosts = Union((held("permanent", YOU), held("attacking creature", OPPONENTS)))
    reached = any_of(held("enchantment", YOU).what, all_of(HasSubtype("Aura"), AttachedTo(hosts)))
    return Spell(sequence(Put(All(all_of(reached, OwnedBy(YOU))), HAND), Destroy(All(reached))))


@written("Desert Warfare", "9b6f55fba86f")
def desert_warfare() -> Ability:
    buried = Moves(All(HasSubtype("Desert"), GRAVEYARD), HAND | LIBRARY, GRAVEYARD, owner=YOU)
    lost = EitherEvent((said("event", "you sacrifice a Desert"), buried))
    return Finished(Triggered(lost, Delay(Triggered(AtStep(END, YOU), Put(SUBJECT, BATTLEFIELD)))))


@written("Desert Warfare", "30ce3c364a48")
def desert_warfare_2() -> Ability:
    deserts = CountOf(held("Desert", YOU))
    token = said("clause", "create a 1/1 red, green, and white Sand Warrior creature token")
    haste = Apply(Recall(Verb.CREATED), said("mod", "gains haste"))
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU),
        sequence(changed(token, amount=deserts), haste),
        at_least(deserts, Num(5)),
    )


@written("Sphinx of the Chimes", "668b00da556f")
def sphinx_of_the_chimes() -> Ability:
    cards = cards_in(HAND, YOU, said("one", "nonland card").what())
    cost = UseMatched(Spending.DISCARD, cards, 2, Aspect.NAME)
    return Activated(Costs(parts=(cost,)), Draw(YOU, Num(4)))


@written("Ormos, Archive Keeper", "9c651a0cfe7a")
def ormos_archive_keeper() -> Ability:
    unlike = UseMatched(Spending.DISCARD, cards_in(HAND, YOU), 3, Aspect.NAME, differ=True)
    cost = Costs(said("mana", "{1}{U}{U}"), (unlike,))
    return Activated(cost, Draw(YOU, Num(5)))


@written("Illuminated Folio", "4c9ee509d009")
def illuminated_folio() -> Ability:
    pair = UseMatched(Spending.REVEAL, cards_in(HAND, YOU), 2, Aspect.COLOR)
    cost = Costs(ManaCost(1), (TAP_SELF, pair))
    return Activated(cost, Draw(YOU, ONE))


@written("Fumble", "68ee46c03ad4")
def fumble() -> Ability:
    gear = Those(AttachmentsOf(Targeted(0)), any_of(HasSubtype("Aura"), HasSubtype("Equipment")))
    host = Some(All(all_of(HasType(CREATURE), CanBear(gear))))
    bounce = Put(Target(0, said("group", "creatures")), HAND)
    return Finished(Spell(sequence(bounce, Apply(gear, (SetController(YOU),)), Attach(gear, host))))


@written("Overburden", "a4d23365413b")
def overburden() -> Ability:
    entry = Moves(said("group", "nontoken creatures"), to=BATTLEFIELD)
    return Triggered(entry, Put(Some(held("land")), HAND, who=Putter(SUBJECT)))


@written("Stinging Study", "73ef8fb5524e")
def stinging_study() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), BATTLEFIELD | COMMAND)
    size = DefineX(StatOf(Stat.MANA_VALUE, Nominees()))
    return Finished(
        Spell(
            sequence(Nominate(YOU, (Some(commanders),)), size, Draw(YOU, X()), LoseLife(YOU, X()))
        )
    )


@written("Imposing Grandeur", "d0d2e33d34b9")
def imposing_grandeur() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(ACTOR)), BATTLEFIELD | COMMAND)
    draws = Draw(ACTOR, StatOf(Stat.MANA_VALUE, commanders, greatest=True))
    return Spell(Attempt(Discard(ACTOR, cards_in(HAND)), EVERYONE, then=draws))


@written("Firestorm Phoenix", "5fddf6035a0f")
def firestorm_phoenix() -> Ability:
    card = Within(SUBJECT, HAND)
    until = UntilNext(OwnerOf(SUBJECT))
    ban = Apply(
        OwnerOf(SUBJECT), (Ruling(RuleKey.CANT_CAST, All(SpellFrom(SUBJECT), STACK)),), until
    )
    marked = sequence(Apply(card, (Shown(publicly=True),), until), ban)
    arrival = Delay(Triggered(Moves(THIS, BATTLEFIELD, HAND), marked, immediate=True), THIS_TURN)
    return Finished(own(Reroute(dies(THIS), HAND, also=Triggered(dies(THIS), arrival))))


@written("Whims of the Fates", "06228ea4583d")
def whims_of_the_fates() -> Ability:
    piles = SeparateEach(EVERYONE, held("permanent"), 3, YOU)
    return Spell(sequence(piles, PickPile(EVERYONE), Sacrifice(EVERYONE, Nominees(ACTOR))))


@written("Devouring Tendrils", "aa6ddb4ab648")
def devouring_tendrils() -> Ability:
    prey = Target(1, All(all_of(HasType(CREATURE | PLANESWALKER), Non(ControlledBy(YOU)))))
    bite = DealDamage(Target(0, held("creature", YOU)), prey, StatOf(Stat.POWER, Targeted(0)))
    later = Delay(Triggered(dies(Targeted(1)), GainLife(YOU, Num(2))), THIS_TURN)
    return Finished(Spell(sequence(bite, later)))


@written("Mighty Servant of Leuk-o", "e07810938121")
def mighty_servant_of_leuk_o() -> Ability:
    gains = said(
        "clause",
        'this Vehicle gains "Whenever this creature deals combat damage to a player, draw'
        ' two cards" until end of turn',
    )
    two = Compare(Recalled(Memory.AMOUNT), Comparison.EXACTLY, Num(2))
    return Triggered(Nth(On(EventKind.CREWED, THIS), 1, by_subject=True), gains, two)


@written("Might Makes Right", "11f5921a3c29")
def might_makes_right() -> Ability:
    strongest = Extreme(Stat.POWER, greatest=True, among=said("group", "creatures"))
    unrivalled = Not(Exists(All(all_of(strongest, Non(ControlledBy(YOU))))))
    theft = Apply(Target(0, held("creature", OPPONENTS)), (SetController(YOU),), THIS_TURN)
    haste = Apply(Targeted(0), (Grant((Keyword("haste"),)),), THIS_TURN)
    effect = sequence(theft, Tap(Targeted(0), untap=True), haste)
    return Finished(Triggered(AtStep(BEGIN_COMBAT, YOU), effect, unrivalled))


@written("Spikeshell Harrier", "342e10c5d148")
def spikeshell_harrier() -> Ability:
    bounce = said(
        "clause", "return target creature or Vehicle an opponent controls to its owner's hand"
    )
    rival, speed = ControllerOf(Targeted(0, "that permanent")), Noted(Designation.SPEED, ACTOR)
    ahead = Both(
        (IsOneOf(rival, sole_leader(speed)), at_least(Noted(Designation.SPEED, rival), Num(2)))
    )
    return Triggered(enters(THIS), sequence(bounce, If(ahead, Accelerate(rival, -1))))


@written("Zara, Renegade Recruiter", "1c16d6b5f773")
def zara_renegade_recruiter() -> Ability:
    hand = cards_in(HAND, DefendingPlayer())
    card = Some(cards_in(HAND, DefendingPlayer(), said("one", "creature card").what()))
    them = Union((DefendingPlayer(), held("planeswalker", DefendingPlayer())))
    recruit = Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(them),))
    home = Delay(
        Triggered(AtStep(END, EVERYONE), Put(Recall(Verb.PUT_IN_PLAY, "that creature"), HAND))
    )
    return Finished(
        Triggered(
            On(EventKind.ATTACK, THIS), sequence(Look(YOU, hand), Attempt(recruit, then=home))
        )
    )


@written("Booby Trap", "a32e8444c6fa")
def booby_trap() -> Ability:
    name = said("act", "choose a card name other than a basic land card name")
    return own(AsEnters(THIS, sequence(ChoosePlayer(OPPONENTS), name)))


@written("Booby Trap", "9e48679cf5b9")
def booby_trap_2() -> Ability:
    drawn = On(EventKind.DRAW, All(HasChosen(Chosen.NAME), HAND), player=ChosenPlayer())
    return Triggered(
        drawn, Attempt(Sacrifice(YOU, THIS), optional=False, then=DealDamage(THIS, PLAYER, Num(10)))
    )


@written("Balor", "814a8b6d51f5")
def balor() -> Ability:
    second, third = [Target(slot, OPPONENTS, distinct=True) for slot in (1, 2)]
    discard = changed(said("clause", "you discard three cards at random"), who=Targeted(0))
    wheel = sequence(Draw(Target(0, OPPONENTS), Num(3)), discard)
    loss = Sacrifice(second, Some(held("nontoken artifact")))
    burn = DealDamage(THIS, third, CountOf(cards_in(HAND, Targeted(2))))
    return Triggered(
        said("trigger", "whenever this creature attacks or dies"), Modal((wheel, loss, burn), 1, 3)
    )


@written("Bargaining Table", "2dae6b4938ea")
def bargaining_table() -> Ability:
    matched = Compare(CountOf(cards_in(HAND)), Comparison.EXACTLY, X())
    cost = Costs(ManaCost(x=1), (TAP_SELF, Requirement(Exists(PlayersWho(OPPONENTS, matched)))))
    return Activated(cost, Draw(YOU, ONE))


@written("Tannuk, Steadfast Second", "7a832ba47496")
def tannuk_steadfast_second() -> Ability:
    later = CastWay(WayToCast.PERMITTED, EXILE, condition=MarkedEarlier(Designation.WARPED))
    away = sequence(
        Put(THIS, EXILE), Mark(THIS, Designation.WARPED), Apply(THIS, (Grant((later,)),))
    )
    ending = OnResolving(
        Delay(Triggered(AtStep(END, EVERYONE), away)), Is(THIS, CastWith(WayToCast.WARP))
    )
    way = CastWay(WayToCast.WARP, HAND, Costs(said("mana", "{2}{R}")))
    way = way.provided(gains=(RestOfKeyword(Keyword("warp", (ending,))),))
    cards = any_of(said("one", "artifact card").what(), said("one", "red creature card").what())
    return Finished(
        Static(cards_in(HAND, YOU, cards), (Grant((Keyword("warp", (way,), "{2}{R}"),)),))
    )


@written("Selective Snare", "50d5cc5a7b37")
def selective_snare() -> tuple[Ability, ...]:
    some = SuchThat(Is(Tested(), Shares(Aspect.CREATURE_TYPE, Tested())))
    typed = any_of(Provided(Not(ChoiceMade(Chosen.TYPE))), HasChosen(Chosen.TYPE))
    kin = All(all_of(HasType(CREATURE), some, typed, Alike(Aspect.CREATURE_TYPE)))
    choice = AdditionalCost((Costs(parts=(ChooseSharedType(OwnTargets()),)),))
    return choice, Spell(Put(Target(0, kin, X(), X()), HAND))


@written("Aphetto Dredging", "b14cbc9d06f1")
def aphetto_dredging() -> tuple[Ability, ...]:
    some = SuchThat(Is(Tested(), Shares(Aspect.CREATURE_TYPE, Tested())))
    typed = any_of(Provided(Not(ChoiceMade(Chosen.TYPE))), HasChosen(Chosen.TYPE))
    kin = all_of(said("one", "creature card").what(), some, typed, Alike(Aspect.CREATURE_TYPE))
    choice = AdditionalCost((Costs(parts=(ChooseSharedType(OwnTargets()),)),))
    return choice, Spell(Put(Target(0, cards_in(GRAVEYARD, YOU, kin), ZERO, Num(3)), HAND))


@written("Alacrian Armory", "97d1648225c6")
def alacrian_armory() -> Ability:
    mount, vehicle = [Those(Targeted(0), HasSubtype(kind)) for kind in ("Mount", "Vehicle")]
    target = Choose(Target(0, held("Mount or Vehicle", YOU), ZERO))
    saddle = Apply(mount, (Ruling(RuleKey.SADDLED),), THIS_TURN), Proclaim(EventKind.SADDLED, mount)
    animate = Apply(vehicle, (AddTypes(ARTIFACT | CREATURE),), THIS_TURN)
    return Finished(Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(target, *saddle, animate)))
