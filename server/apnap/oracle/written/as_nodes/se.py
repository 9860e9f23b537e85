"""Entries for cards under S, from Se to before Sh."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.goad import EndGoad
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.game.controlling_players import ControlNextCombat, ControlNextTurn
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoiceMade, ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.chosen_colors import ChooseColors, ChosenColorsOf
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.spending import SpendOnlyFrom
from apnap.engine.mechanics.one_shot.blocks import ManyAtOnce
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import ArrivesWithCountersIf, AsEnters, EnterWith
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.matched_costs import ChooseSharedType
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import AdditionalCost, CastWay, Costs, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOWHERE,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.earlier_turns import AsTurnBegan, CouldAttack, Holding
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per
from apnap.engine.phrases.filters import (
    Among,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    Provided,
    Ruled,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import FromZone, Nth, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import ColorCount, HasKeyword, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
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
from apnap.engine.phrases.stack import OwnTargets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import CastBefore, CastInTurn, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.graveyard_order import ReorderGraveyard
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import (
    EACH_ONE,
    IDLE_THIS_TURN,
    SINGLED_OUT,
    as_part_of_it,
    creatures_that,
    damage_to,
    singling_out,
)
from apnap.oracle.written.copying_parts import THAT_SPELL, copy_next, copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_CHOSEN, in_pile, kind_of, look_at


@written("Sea Gate Stormcaller", "3a73e2c736d8")
def sea_gate_stormcaller() -> Ability:
    cheap = said("event", "you cast an instant or sorcery spell with mana value 2 or less")
    return Triggered(
        THIS_ENTERS, If(cast_with(ExtraCost.KICKER), copy_next(cheap, Num(2)), copy_next(cheap))
    )


@written("Seal of the Guildpact", "f58a9294a497")
def seal_of_the_guildpact() -> Ability:
    return Static(THIS, (AsEnters(THIS, ChooseColors(2)),))


@written("Seal of the Guildpact", "2b4e6dbc16e9")
def seal_of_the_guildpact_2() -> Ability:
    return Static(
        YOU, (ChangeCost(ManaCost(1), ChosenColorsOf(RECIPIENT), spells=IsA(Sort.SPELL)),)
    )


@written("Search for Survivors", "08a5b11b5c9e")
def search_for_survivors() -> Ability:
    pick = Choose(Some(cards_in(GRAVEYARD, YOU), at_random=True))
    fate = If(
        Is(THE_CHOSEN, HasType(CREATURE)), Put(THE_CHOSEN, BATTLEFIELD), Put(THE_CHOSEN, EXILE)
    )
    return Spell(sequence(ReorderGraveyard(YOU, at_random=True), pick, fate))


@written("Search Party Captain", "e4d4accf6ba3")
def search_party_captain() -> Ability:
    attackers = Tally(On(EventKind.ATTACK, player=YOU), distinct=True)
    return OwnCost(ChangeCost(ManaCost(1), attackers))


@written("Search the City", "53db12a1dde8")
def search_the_city() -> Ability:
    known = Shares(Aspect.NAME, ExiledWith())
    played = rewrite(
        said("event", "you play a card"),
        All,
        lambda card: changed(card, what=all_of(card.what, known)),
    )
    take = Attempt(Put(Some(Those(ExiledWith(), Shares(Aspect.NAME, SUBJECT))), HAND))
    done = Attempt(Sacrifice(YOU, THIS), optional=False, then=ExtraTurns(YOU))
    return Triggered(played, sequence(take, If(Not(Exists(ExiledWith())), done)))


@written("Season of the Witch", "3f9518cac280")
def season_of_the_witch() -> Ability:
    idle = creatures_that(Non(Status(State.TAPPED)), IDLE_THIS_TURN, CouldAttack())
    return Triggered(AtStep(END, EVERYONE), Destroy(idle))


@written("Second Guess", "a9128678c4c6")
def second_guess() -> Ability:
    return Spell(Counter(Target(0, All(CastInTurn(IsA(Sort.SPELL), 2), STACK))))


@written("Secret of Bloodbending", "ee04b213957e")
def secret_of_bloodbending() -> Ability:
    whom = Choose(Target(0, OPPONENTS))
    paid = said("condition", "this spell's additional cost was paid")
    control = If(paid, ControlNextTurn(Targeted(0)), ControlNextCombat(Targeted(0)))
    return Spell(sequence(whom, control, said("clause", "exile ~")))


@written("Security Rhox", "07f9f22cec0a")
def security_rhox() -> tuple[Ability, ...]:
    price = said("cost", "{R}{G}")
    return CastWay(WayToCast.ALTERNATIVE, NOWHERE, price), OwnCost(
        SpendOnlyFrom(Among(said("object", "Treasures")), price)
    )


@written("Seeds of Innocence", "8d0a583af47d")
def seeds_of_innocence() -> Ability:
    wreck = Destroy(singling_out(said("object", "all artifacts")), regeneration=False)
    amends = GainLife(ControllerOf(EACH_ONE), StatOf(Stat.MANA_VALUE, EACH_ONE))
    return Spell(sequence(wreck, ForEach(Memory.EACH, SINGLED_OUT, amends)))


@written("Seeker of Slaanesh", "ab2cbe6bd074")
def seeker_of_slaanesh() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.MUST_ATTACK_WITH_ONE),))


@written("See the Unwritten", "ddb75c0e3613")
def see_the_unwritten() -> Ability:
    most = Depending(
        said("condition", "you control a creature with power 4 or greater"), Num(2), ONE
    )
    put = Put(Some(in_pile("creature card"), ZERO, most), BATTLEFIELD)
    return Spell(sequence(look_at(Num(8), reveal=True), put, Put(PILE, GRAVEYARD)))


@written("Seifer, Balamb Rival", "713b569319b0")
def seifer_balamb_rival() -> Ability:
    attackers = creatures_that(InCombatWith(CombatRelation.ATTACKING, OPPONENTS))
    blocked = On(EventKind.BLOCK, attackers, CREATURES, once_per=Per.SUBJECT, swapped=True)
    return Triggered(
        ManyAtOnce(blocked, 2), Apply(SUBJECT, said("mods", "gains deathtouch"), THIS_TURN)
    )


@written("Seize the Spotlight", "31d65ffe100f")
def seize_the_spotlight() -> Ability:
    stars = Nominate(Answered("fame"), (Some(held("creature")),), chooser=YOU)
    steal = Apply(Nominees(), (SetController(YOU),), THIS_TURN)
    haste = Apply(Nominees(), said("mod", "gains haste"), THIS_TURN)
    fortune = said("effect", "draw a card and create a Treasure token")
    fame = sequence(stars, steal, Tap(Nominees(), untap=True), haste)
    riches = Repeat(CountOf(Answered("fortune")), fortune)
    return Spell(sequence(Poll(OPPONENTS, ("fame", "fortune")), fame, riches))


@written("Seizures", "22afadb8bbaa")
def seizures() -> Ability:
    toll = Attempt(
        Pay(said("cost", "{3}")), ControllerOf(SUBJECT), otherwise=DealDamage(THIS, ACTOR, Num(3))
    )
    return Triggered(said("trigger", "whenever enchanted creature becomes tapped"), toll)


@written("Sekki, Seasons' Guide", "b060e9566ddb")
def sekki_seasons_guide() -> Ability:
    amount = Recalled(Memory.AMOUNT)
    spirits = changed(said("clause", "create a 1/1 colorless Spirit creature token"), amount=amount)
    return own(
        Prevent(
            damage_to(THIS),
            also=as_part_of_it(sequence(TakeCounters(THIS, "+1/+1", amount), spirits)),
        )
    )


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


@written("Selective Obliteration", "a7c3404d1fb6")
def selective_obliteration() -> Ability:
    spared = All(all_of(ControlledBy(ACTOR), ColorCount(1), HasChosen(Chosen.COLOR)))
    choices = As(EVERYONE, sequence(ChooseWord(WordSort.COLOR), Choose(spared)))
    rest = All(all_of(Non(ColorCount(0)), Non(Among(Recall(Memory.SET_ASIDE, "the chosen")))))
    return Spell(sequence(choices, Put(rest, EXILE)))


@written("Selective Snare", "50d5cc5a7b37")
def selective_snare() -> tuple[Ability, ...]:
    some = SuchThat(Is(Tested(), Shares(Aspect.CREATURE_TYPE, Tested())))
    typed = any_of(Provided(Not(ChoiceMade(Chosen.TYPE))), HasChosen(Chosen.TYPE))
    kin = All(all_of(HasType(CREATURE), some, typed, Alike(Aspect.CREATURE_TYPE)))
    choice = AdditionalCost((Costs(parts=(ChooseSharedType(OwnTargets()),)),))
    return choice, Spell(Put(Target(0, kin, X(), X()), HAND))


@written("Selfless Police Captain", "37b5be26aabc")
def selfless_police_captain() -> Ability:
    return Triggered(
        Moves(THIS, BATTLEFIELD),
        AddCounters(
            said("target", "target creature you control"), PLUS_ONE, CountersOn(PLUS_ONE, THIS)
        ),
    )


@written("Selfless Squire", "f3367097cf63")
def selfless_squire() -> Ability:
    prevented = On(EventKind.PREVENT, YOU, once_per=Per.SUBJECT)
    return Triggered(prevented, AddCounters(THIS, PLUS_ONE, Recalled(Memory.AMOUNT)))


@written("Selvala, Heart of the Wilds", "9523b1bd1924")
def selvala_heart_of_the_wilds() -> Ability:
    as_strong = HasStat(Stat.POWER, Comparison.AT_LEAST, StatOf(Stat.POWER, SUBJECT))
    rivals = All(all_of(HasType(CREATURE), Non(Among(SUBJECT)), as_strong))
    draw = Attempt(Draw(ACTOR, ONE), ControllerOf(SUBJECT))
    return Triggered(said("event", "another creature enters"), If(Not(Exists(rivals)), draw))


@written("Selvala's Stampede", "509d9de34e74")
def selvalas_stampede() -> Ability:
    wild, free = [Recalled((Memory.VOTE, word)) for word in ("wild", "free")]
    dig = DigUntil(YOU, said("one", "creature card").what(), wild)
    permanents = Some(said("group", "permanent cards in your hand"), ZERO, free)
    found = sequence(dig, Put(Recall(Verb.FOUND), BATTLEFIELD), Shuffle(YOU))
    return Spell(
        sequence(Vote(("wild", "free")), If(at_least(wild), found), Put(permanents, BATTLEFIELD))
    )


@written("Semester's End", "6e76280e8531")
def semesters_end() -> Ability:
    exile = said(
        "instructions", "Exile any number of target creatures and/or planeswalkers you control."
    )
    more = (
        ArrivesWithCountersIf(HasType(CREATURE), EnterWith(PLUS_ONE, ONE)),
        ArrivesWithCountersIf(HasType(PLANESWALKER), EnterWith("loyalty", ONE)),
    )
    back = Put(Within(ThisWay(Verb.EXILED), EXILE), BATTLEFIELD, owner_controls=True, how=more)
    return Spell(sequence(exile, Delay(Triggered(AtStep(END, EVERYONE), back))))


@written("Sengir, the Dark Baron", "1abc53b2a484")
def sengir_the_dark_baron() -> Ability:
    loss = On(EventKind.LOSE_GAME, player=OPPONENTS)
    return Triggered(loss, GainLife(YOU, AsTurnBegan(PLAYER, Holding.LIFE)))


@written("Sentinel Tower", "3eeae59a2b47")
def sentinel_tower() -> Ability:
    spells = said("priced", "instant or sorcery spell")
    cast = While(On(EventKind.CAST, All(spells, STACK)), TurnOf(YOU))
    return Triggered(
        cast,
        DealDamage(
            THIS,
            said("mixed target", "any target"),
            Plus(ONE, CastBefore(spells, SUBJECT, EVERYONE)),
        ),
    )


@written("Sen Triplets", "2cdf19f4e0a3")
def sen_triplets() -> Ability:
    bans = said("player mods", "can't cast spells or activate abilities")
    hand = Apply(
        cards_in(HAND, Targeted(0)), (Shown(publicly=True), MayPlay(lands=True)), THIS_TURN
    )
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(Apply(Target(0, OPPONENTS), bans, THIS_TURN), hand)
    )


@written("Seraph", "942fa48c78c8")
def seraph() -> Ability:
    taken = Recall(Verb.PUT_IN_PLAY, "that creature")
    lost = EitherEvent(
        (
            On(EventKind.CONTROL, THIS, player=YOU),
            Moves(All(all_of(Among(THIS), YOURS)), BATTLEFIELD),
        )
    )
    back = sequence(Put(SUBJECT, BATTLEFIELD), Delay(Triggered(lost, Sacrifice(YOU, taken))))
    return Triggered(
        said("trigger", "whenever a creature dealt damage by ~ this turn dies"),
        Delay(Triggered(AT_END, back)),
    )


@written("Serene Master", "79ea0db6798a")
def serene_master() -> Ability:
    foe = Choose(Target(0, creatures_that(InCombatWith(CombatRelation.BLOCKED_BY, THIS))))
    mine, theirs = StatOf(Stat.POWER, THIS), StatOf(Stat.POWER, Targeted(0))
    other = SetStats(Depending(Is(RECIPIENT, Other()), mine, theirs), None)
    swap = Apply(Union((THIS, Targeted(0))), (other,), ThisCombat())
    return Triggered(
        said("event", "~ blocks"), sequence(foe, If(Exists(Within(THIS, BATTLEFIELD)), swap))
    )


@written("Serene Sleuth", "56d6c23142f9")
def serene_sleuth() -> Ability:
    goaded = CountOf(creatures_that(YOURS, Ruled(RuleKey.GOADED)))
    clues = Repeat(goaded, said("clause", "investigate"))
    return Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(clues, EndGoad(YOUR_CREATURES)))


@written("Serra Bestiary", "03d95449e4be")
def serra_bestiary() -> tuple[Ability, ...]:
    bans = Static(Attached(), said("mods", "can't attack or block"))
    return bans, Static(EVERYONE, (CantActivate(AbilityKind(Among(Attached()), tapping=True)),))


@written("Serra Paragon", "ce09c60f5ae3")
def serra_paragon() -> Ability:
    leaving = said(
        "ability",
        "When this permanent is put into a graveyard from the battlefield,"
        " exile it and you gain 2 life.",
    )
    cheap = said("spells", "a permanent spell with mana value 3 or less")
    how = PERMITTED.provided(gains=(Grant((leaving,)),))
    once = MayPlay(YOU, how, cheap, lands=True, condition=TurnOf(YOU), once=True)
    return Static(cards_in(GRAVEYARD, YOU), (once,))


@written("Sevinne, the Chronoclasm", "487a363d0430")
def sevinne_the_chronoclasm() -> Ability:
    spells = All(all_of(kind_of("instant or sorcery spell"), OwnedBy(YOU)), STACK)
    return Triggered(
        Nth(FromZone(On(EventKind.CAST, spells, player=YOU), GRAVEYARD), 1), copy_of(THAT_SPELL)
    )
