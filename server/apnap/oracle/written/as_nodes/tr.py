"""Entries for cards under T, from Tr to before Tu."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.tap import Freeze, Tap
from apnap.engine.mechanics.actions.voting import Vote, VotesFor, WonTheVote
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.prevention import Redirect
from apnap.engine.mechanics.spells.cost_changes import CostFloor
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BLUE,
    CREATURE,
    ENCHANTMENT,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    PLANESWALKER,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, X, times
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import ColorsSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, ControllerOf, DefendingPlayer
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Targeted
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
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import GROW, IS_CREATURE, THIS_ENTERS, YOURS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import (
    SINGLED_OUT,
    YOU_OR_YOUR_PLANESWALKERS,
    at_next,
    attacks_next_combat,
    creatures_that,
    damage_to,
    ruling_for,
    singling_out,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_FOUND,
    THEN_SHUFFLE,
    look_at,
    may_cast_free,
    search_for,
    to_bottom,
)


@written("Trade Route Envoy", "e03020ea01e2")
def trade_route_envoy() -> Ability:
    draw = said("clause", "draw a card if you control a creature with a counter on it")
    return Triggered(THIS_ENTERS, sequence(draw, If(Not(at_least(Recalled(Verb.DRAWN))), GROW)))


@written("Trade Secrets", "f7d80b008fe0")
def trade_secrets() -> Ability:
    draws = said("effect", "target opponent draws two cards, then you draw up to four cards")
    return Spell(sequence(draws, As(Targeted(0), Again(optional=True))))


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


@written("Transcendent Archaic", "a16b716c767a")
def transcendent_archaic() -> Ability:
    draw = Attempt(Draw(YOU, ColorsSpent(THIS)))
    return Triggered(
        THIS_ENTERS,
        sequence(
            draw, If(at_least(Recalled(Verb.DRAWN)), said("instructions", "You discard two cards."))
        ),
    )


@written("Transcendent Dragon", "69b646577561")
def transcendent_dragon() -> Ability:
    counter = Counter(said("object", "target spell"), EXILE)
    cast = may_cast_free(Within(Recall(Verb.COUNTERED), EXILE))
    return Triggered(THIS_ENTERS, sequence(counter, cast), said("condition", "you cast ~"))


@written("Transmogrant's Crown", "4af1e8896aa6")
def transmogrants_crown() -> Ability:
    return Keyword(
        "equip",
        (said("keyword", "equip {2}").parts + said("keyword", "equip {B}").parts),
        "{2} or {B}",
    )


@written("Transmutation Font", "622c25ee802f")
def transmutation_font() -> Ability:
    tokens = All(all_of(HasType(ARTIFACT), IsA(Sort.TOKEN), ControlledBy(ACTOR)))
    three = paying(UseMatched(Spending.SACRIFICE, tokens, 3, Aspect.NAME, differ=True))
    fetch = sequence(search_for("artifact card"), Put(THE_FOUND, BATTLEFIELD), THEN_SHUFFLE)
    return Activated(said("cost", "{3}, {T}").plus(three), fetch, activation=AS_A_SORCERY)


@written("Transmute Artifact", "130908707145")
def transmute_artifact() -> Ability:
    given_up = StatOf(Stat.MANA_VALUE, ThisWay(Verb.SACRIFICED))
    more = Plus(StatOf(Stat.MANA_VALUE, PILE), times(Num(-1), given_up))
    enter = Put(PILE, BATTLEFIELD)
    paying = Attempt(Pay(Costs(ManaCost(1)), more), then=enter, otherwise=Put(PILE, GRAVEYARD))
    search = said("instructions", "Search your library for an artifact card.")
    rest = sequence(search, If(at_least(more), paying, enter), Shuffle(YOU))
    return Spell(Attempt(said("instructions", "Sacrifice an artifact."), optional=False, then=rest))


@written("Trap the Trespassers", "936a75942867")
def trap_the_trespassers() -> Ability:
    theirs = said("object", "creatures you don't control")
    voted = All(all_of(IS_CREATURE, SuchThat(at_least(VotesFor(Tested())))))
    return Spell(
        sequence(
            Vote((), theirs, secret=True),
            AddCounters(voted, "stun", VotesFor(RECIPIENT)),
            Tap(voted),
        )
    )


@written("Traveling Plague", "b4bea5a13d3a")
def traveling_plague() -> Ability:
    host = As(ControllerOf(SUBJECT), Put(THIS, BATTLEFIELD, who=ACTOR))
    return Triggered(said("trigger", "when enchanted creature leaves the battlefield"), host)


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


@written("Treacherous Link", "cee41ae31d48")
def treacherous_link() -> Ability:
    return Static(YOU, (Redirect(damage_to(Attached()), ControllerOf(Attached())),))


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


@written("Trench Behemoth", "3783b87ca7f5")
def trench_behemoth() -> Ability:
    foe = Choose(said("object", "target creature an opponent controls"))
    landfall = said("trigger", "whenever a land you control enters")
    return Triggered(landfall, sequence(foe, attacks_next_combat(Targeted(0))))


@written("Trial of Agony", "7b804fb23eed")
def trial_of_agony() -> Ability:
    pair = Choose(said("object", "two target creatures controlled by the same opponent"))
    choice = As(ControllerOf(Targeted(0)), Choose(singling_out(Some(Targeted(0)))))
    other = ruling_for(Those(Targeted(0), Non(Among(SINGLED_OUT))), RuleKey.CANT_BLOCK)
    return Spell(sequence(pair, choice, DealDamage(THIS, SINGLED_OUT, Num(5)), other))


@written("Trial of a Time Lord", "6c92cc5e6496")
def trial_of_a_time_lord() -> Ability:
    verdict = If(Not(WonTheVote("innocent")), to_bottom(ExiledWith(), None))
    return Triggered(WhenDone(), sequence(Vote(("innocent", "guilty")), verdict))


@written("Triassic Egg", "f08ee835150d")
def triassic_egg() -> Ability:
    modes = (
        "You may put a creature card from your hand onto the battlefield.",
        "Return target creature card from your graveyard to the battlefield.",
    )
    hatch = Activated(
        said("cost", "Sacrifice ~"), Modal(tuple([said("instructions", mode) for mode in modes]))
    )
    return hatch.instructed(condition=at_least(CountersOn("hatchling", THIS), Num(2)))


@written("Tribal Golem", "91ee54064714")
def tribal_golem() -> tuple[Ability, ...]:
    gifts = {
        "Beast": said("keyword", "trample"),
        "Goblin": said("keyword", "haste"),
        "Soldier": said("keyword", "first strike"),
        "Wizard": said("keyword", "flying"),
        "Zombie": said("ability", "{B}: Regenerate ~."),
    }
    return (
        *[
            Static(THIS, (Grant((gift,)),), Exists(All(all_of(HasSubtype(kin), YOURS))))
            for kin, gift in gifts.items()
        ],
    )


@written("Trinisphere", "fc16414f4e1d")
def trinisphere() -> Ability:
    return Static(EVERYONE, (CostFloor(3),), said("condition", "~ is untapped"))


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


@written("Triton Tactics", "486a6bd7e2df")
def triton_tactics() -> Ability:
    boost = sequence(
        said("clause", "up to two target creatures each get +0/+3 until end of turn"),
        Tap(Targeted(0), untap=True),
    )
    blocked = singling_out(creatures_that(Did(On(EventKind.BLOCK, Targeted(0), Tested()))))
    return Spell(
        sequence(boost, at_next(END_COMBAT, sequence(Tap(blocked), Freeze(SINGLED_OUT)), THIS_TURN))
    )


@written("Triumph of Gerrard", "133220863051")
def triumph_of_gerrard() -> Ability:
    strongest = said(
        "target", "target creature you control with the greatest power among creatures you control"
    )
    return Triggered(
        WhenDone(),
        Apply(strongest, said("mods", "gains flying, first strike, and lifelink"), THIS_TURN),
    )


@written("Triumph of Saint Katherine", "40d1557292cf")
def triumph_of_saint_katherine() -> Ability:
    cards = Union((Within(THIS, GRAVEYARD), TopCards(YOU, Num(6))))
    back = Put(Recall(Verb.EXILED), LIBRARY, order=Arrangement.RANDOM)
    pile = Attempt(Put(cards, EXILE, how=(ExiledFaceDown(),)), optional=False, then=back)
    return Triggered(Moves(THIS, BATTLEFIELD, GRAVEYARD, owner=YOU), pile, zone=BATTLEFIELD)


@written("Tromokratis", "0a5ff006c0e8")
def tromokratis() -> Ability:
    return own(Ruling(RuleKey.FEWEST_BLOCKERS, amount=CountOf(held("creature", DefendingPlayer()))))


@written("Tropical Storm", "935fb70618f9")
def tropical_storm() -> Ability:
    hit = All(all_of(IS_CREATURE, AnyOf((HasKeyword("flying"), HasColor(BLUE)))))
    amount = Plus(
        Depending(Is(RECIPIENT, HasKeyword("flying")), X(), ZERO),
        Depending(Is(RECIPIENT, HasColor(BLUE)), ONE, ZERO),
    )
    return Spell(DealDamage(THIS, hit, amount))


@written("Trouble in Pairs", "9617484528d9")
def trouble_in_pairs() -> Ability:
    attackers = All(all_of(HasType(CREATURE), InCombatWith(CombatRelation.ATTACKING, YOU)))
    attack = While(
        On(EventKind.ATTACK, source=YOU, player=OPPONENTS, once_per=Per.SOURCE),
        at_least(CountOf(attackers), Num(2)),
    )
    others = said(
        "trigger",
        "whenever an opponent draws their second card each turn or casts their second"
        " spell each turn",
    )
    return Triggered(EitherEvent((attack, *others.parts)), Draw(YOU, ONE))


@written("Trove of Temptation", "2d269d52f0ee")
def trove_of_temptation() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.MUST_ATTACK_WITH_ONE, YOU_OR_YOUR_PLANESWALKERS),))


@written("Truth or Consequences", "06830de97321")
def truth_or_consequences() -> Ability:
    truth, consequences = [Recalled((Memory.VOTE, word)) for word in ("truth", "consequences")]
    vote = Vote(("truth", "consequences"), secret=True)
    blow = DealDamage(THIS, ChosenPlayer(), times(Num(3), consequences))
    return Spell(sequence(vote, Draw(YOU, truth), ChoosePlayer(OPPONENTS, at_random=True), blow))


@written("Truth or Tale", "cc61dcf039da")
def truth_or_tale() -> Ability:
    piles = sequence(
        look_at(Num(5), reveal=True), Separate(YOU, PILE), As(AnOpponent(), Choose(OnePile()))
    )
    take = Put(Some(Recall(Memory.CHOSEN_PILE)), HAND)
    return Spell(
        sequence(piles, take, to_bottom(Within(Recall(Verb.REVEALED), LIBRARY), Arrangement.ANY))
    )
