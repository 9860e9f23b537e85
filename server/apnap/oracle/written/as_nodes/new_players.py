"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, DoAsCost, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy, Regenerate
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import Vote, VotesFor
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.nominations import (
    Nominate,
    Nominees,
    PickPile,
    SeparateEach,
)
from apnap.engine.mechanics.instructions.noting import NotedPlayers, NoteTarget, TriggeredBy
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import ANY_NUMBER, Answered, CountAs, Poll
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.repetition import Again, Process, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import ExchangeLife, GainLife, LoseLife, RedistributeLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.unusual_costs import GiveLife
from apnap.engine.model.abilities import Activated, Costs, Keyword, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLE,
    BATTLEFIELD,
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
    LEGENDARY,
    LIBRARY,
    PLANESWALKER,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    CountOf,
    Half,
    LifeOf,
    Num,
    Recalled,
    Share,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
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
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import (
    AsTurnBegan,
    AttackedLastTurn,
    CameSinceLastTurn,
    DamagedThisGame,
    Holding,
    LateAggressors,
)
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import Among, Non, OwnedBy, State, Status, all_of
from apnap.engine.phrases.narrowed_events import Except, FirstOfTurn, Nth, ToNewController, While
from apnap.engine.phrases.players import ControllerOf, HighestOf, LowestOf, PlayersLost, PlayersWho
from apnap.engine.phrases.positions import LastDrawn
from apnap.engine.phrases.qualities import (
    HasColor,
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Sort,
)
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttackedBy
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
from apnap.engine.phrases.stack import FromSource
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.graveyard_order import ReorderGraveyard
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.turn.hand_size import HandSize
from apnap.engine.turn.optional_skips import MaySkipDraw
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, WhereX
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, minus, players_to_whom, said, surplus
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


@written("Profane Transfusion", "ec7ec5c95810")
def profane_transfusion() -> Ability:
    players = said("player", "two target players")
    life = LifeOf(ACTOR)
    gap = minus(HighestOf(Targeted(0), life), LowestOf(Targeted(0), life))
    horror = said("clause", "create an X/X colorless Horror artifact creature token")
    return Spell(sequence(ExchangeLife(players), WhereX(horror, gap)))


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


@written("Sphinx of the Chimes", "668b00da556f")
def sphinx_of_the_chimes() -> Ability:
    twins = cards_in(HAND, YOU, all_of(said("one", "nonland card").what(), Alike(Aspect.NAME)))
    cost = DoAsCost(Discard(YOU, Some(twins, Num(2), Num(2))))
    return Activated(Costs(parts=(cost,)), Draw(YOU, Num(4)))


@written("Ormos, Archive Keeper", "9c651a0cfe7a")
def ormos_archive_keeper() -> Ability:
    unlike = cards_in(HAND, YOU, all_of(IsA(Sort.CARD), Alike(Aspect.NAME, differ=True)))
    cost = Costs(said("mana", "{1}{U}{U}"), (DoAsCost(Discard(YOU, Some(unlike, Num(3), Num(3)))),))
    return Activated(cost, Draw(YOU, Num(5)))


@written("Illuminated Folio", "4c9ee509d009")
def illuminated_folio() -> Ability:
    pair = Some(cards_in(HAND, YOU, all_of(IsA(Sort.CARD), Alike(Aspect.COLOR))), Num(2), Num(2))
    cost = Costs(ManaCost(1), (TAP_SELF, DoAsCost(Look(YOU, pair, reveal=True))))
    return Activated(cost, Draw(YOU, ONE))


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
