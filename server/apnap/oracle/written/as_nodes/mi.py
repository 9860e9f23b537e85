"""Entries for cards under M, from Mi to before Mn."""

from __future__ import annotations

from apnap.engine.casting.extras import NonzeroX
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import VillainousChoice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import ShieldFromEach
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking, ArrivesBlocking, ArrivesUnder
from apnap.engine.mechanics.one_shot.combat import SetAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt
from apnap.engine.model.abilities import Activated, Costs, Keyword, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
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
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, X
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, IsOneOf, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.earlier_turns import AsTurnBegan, Holding
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, State, Status, all_of
from apnap.engine.phrases.how_cast import SplicedOnto
from apnap.engine.phrases.narrowed_events import ByKeyword, Nth, While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ControllerOf, DefendingPlayer, OwnerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SOURCE, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import OfKeyword
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import TallySources
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import (
    IS_CREATURE,
    OTHER_CREATURES,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.layouts.merging import melding
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, minus, said, ward_for
from apnap.oracle.written.copying_parts import (
    THAT_ABILITY,
    THAT_SPELL,
    THE_TOKENS,
    copy_of,
    first_tokens_are_copies,
    others_of,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_CHOSEN, THE_FOUND, kind_of, no_more_than


@written("Midnight Crusader Shuttle", "f66614f103c5")
def midnight_crusader_shuttle() -> Ability:
    foe = DefendingPlayer()
    prize = Choose(Some(All(all_of(IS_CREATURE, ControlledBy(foe)))))
    taken = Those(Recall(Memory.SET_ASIDE, "those chosen"), YOURS)
    theft = sequence(
        prize,
        Apply(Recall(Memory.SET_ASIDE, "those chosen"), (SetController(YOU),), THIS_TURN),
        Tap(taken),
        SetAttacking(taken, foe, joins=True),
    )
    options = (
        Sacrifice(ACTOR, Some(All(all_of(IS_CREATURE, ControlledBy(ACTOR))))),
        As(YOU, theft),
    )
    return Triggered(THIS_ATTACKS, VillainousChoice(foe, options))


@written("Might Makes Right", "11f5921a3c29")
def might_makes_right() -> Ability:
    strongest = Extreme(Stat.POWER, greatest=True, among=said("group", "creatures"))
    unrivalled = Not(Exists(All(all_of(strongest, Non(ControlledBy(YOU))))))
    theft = Apply(Target(0, held("creature", OPPONENTS)), (SetController(YOU),), THIS_TURN)
    haste = Apply(Targeted(0), (Grant((Keyword("haste"),)),), THIS_TURN)
    effect = sequence(theft, Tap(Targeted(0), untap=True), haste)
    return Finished(Triggered(AtStep(BEGIN_COMBAT, YOU), effect, unrivalled))


@written("Mighty Servant of Leuk-o", "e07810938121")
def mighty_servant_of_leuk_o() -> Ability:
    gains = said(
        "clause",
        'this Vehicle gains "Whenever this creature deals combat damage to a player, draw'
        ' two cards" until end of turn',
    )
    two = Compare(Recalled(Memory.AMOUNT), Comparison.EXACTLY, Num(2))
    return Triggered(Nth(On(EventKind.CREWED, THIS), 1, by_subject=True), gains, two)


@written("Mikey & Mona, Mutant Sitters", "efd46f2a5e3e")
def mikey_mona_mutant_sitters() -> Ability:
    grow = As(Target(0, EVERYONE), AddCounters(Some(held("creature")), PLUS_ONE, Num(2)))
    back = As(
        Target(1, EVERYONE, distinct=True),
        Put(Some(cards_in(GRAVEYARD, ACTOR, HasType(CREATURE | LAND))), HAND, who=ACTOR),
    )
    return Triggered(THIS_ENTERS, Modal((grow, back), 1, 2))


@written("Mila, Crafty Companion // Lukka, Wayward Bonder", "2efb4fb54fde")
def mila_crafty_companion() -> Ability:
    walkers = held("planeswalker", YOU)
    return Triggered(
        On(EventKind.ATTACK, None, walkers, OPPONENTS, once_per=Per.PLAYER),
        AddCounters(walkers, "loyalty"),
    )


@written("Mila, Crafty Companion // Lukka, Wayward Bonder", "eae549f2e3f5")
def mila_crafty_companion_2() -> Ability:
    count = Depending(Is(Recall(Verb.DISCARDED), IS_CREATURE), Num(2), ONE)
    return loyalty(
        said("loyalty cost", "+1"),
        Attempt(Discard(YOU, Some(cards_in(HAND, YOU))), then=Draw(YOU, count)),
    )


@written("Militant Angel", "e6c6d12a4940")
def militant_angel() -> Ability:
    attacked = TallySources(On(EventKind.ATTACK, source=OPPONENTS, player=YOU))
    return Triggered(
        THIS_ENTERS,
        changed(
            said("tokens", "a 2/2 white Knight creature token with vigilance"), amount=attacked
        ),
    )


@written("Mimeofacture", "086da0ac6fdd")
def mimeofacture() -> Ability:
    model, them = Targeted(0), ControllerOf(Targeted(0))
    search = Search(YOU, them, (Some(All(all_of(IsA(Sort.CARD), Shares(Aspect.NAME, model)))),))
    take = Put(THE_FOUND, BATTLEFIELD, how=(ArrivesUnder(YOU),))
    theirs = Target(0, All(all_of(kind_of("permanent"), ControlledBy(OPPONENTS))))
    return Spell(sequence(Choose(theirs), search, take, Shuffle(them)))


@written("Minamo's Meddling", "8b5a4d51a61b")
def minamos_meddling() -> Ability:
    victim = ControllerOf(Targeted(0))
    shown = As(victim, Look(ACTOR, cards_in(HAND, ACTOR), reveal=True))
    return Spell(
        sequence(
            Counter(said("target", "target spell")),
            shown,
            Discard(victim, cards_in(HAND, ACTOR, SplicedOnto(Targeted(0)))),
        )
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


@written("Mindblaze", "dc60b77879a1")
def mindblaze() -> Ability:
    named = CountOf(Those(PILE, HasChosen(Chosen.NAME)))
    show = Look(Target(0, EVERYONE), cards_in(LIBRARY), reveal=True)
    burn = If(Compare(named, Comparison.EXACTLY, X()), DealDamage(THIS, Targeted(0), Num(8)))
    guess = sequence(ChooseName(("nonland",)), ChooseNumber(1000, 1))
    return Spell(sequence(guess, show, burn, Shuffle(Targeted(0))))


@written("Mind Bomb", "6119424db22c")
def mind_bomb() -> Ability:
    given_up = CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(RECIPIENT)))
    discards = Discard(EVERYONE, Some(cards_in(HAND), ZERO, Num(3)))
    return Spell(sequence(discards, DealDamage(THIS, EVERYONE, minus(Num(3), given_up))))


@written("Mind Grind", "89cf7bfcd7c7")
def mind_grind() -> tuple[Ability, ...]:
    dig = DigUntil(OPPONENTS, kind_of("land card"), X())
    return NonzeroX(), Spell(sequence(dig, Put(Recall(Verb.REVEALED), GRAVEYARD)))


@written("Mindstorm Crown", "4924f7c2b65a")
def mindstorm_crown() -> Ability:
    had_cards = at_least(AsTurnBegan(YOU, Holding.CARDS))
    return Triggered(AtStep(UPKEEP, YOU), If(had_cards, DealDamage(THIS, YOU, ONE), Draw(YOU, ONE)))


@written("Minion of Leshrac", "42486e8b4b8f")
def minion_of_leshrac() -> Ability:
    hurt = sequence(
        DealDamage(THIS, YOU, Num(5)), If(IsOneOf(YOU, Recall(Verb.DAMAGED)), Tap(THIS))
    )
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Sacrifice(YOU, Some(OTHER_CREATURES)), otherwise=hurt)
    )


@written("Minthara, Merciless Soul", "d9c086a11ca4")
def minthara_merciless_soul() -> Ability:
    toll = Pay(Costs(ManaCost(1)), CountersOn("experience", YOU), as_x=True)
    return Static(THIS, (Grant((Keyword("ward", ward_for(toll), "{X}"),)),))


@written("Mirkwood Trapper", "4aead35612a5")
def mirkwood_trapper() -> Ability:
    at_you = Exists(All(all_of(IS_CREATURE, InCombatWith(CombatRelation.ATTACKING, YOU))))
    boost = As(PLAYER, pump(Some(said("object", "attacking creatures")), Num(2), ZERO))
    return Triggered(said("trigger", "whenever a player attacks"), boost, Not(at_you))


@written("Mirri, Weatherlight Duelist", "ee5579f01946")
def mirri_weatherlight_duelist() -> Ability:
    limit = Ruling(RuleKey.MOST_BLOCKERS_IN_ALL, amount=ONE)
    return Triggered(On(EventKind.ATTACK, THIS), Apply(OPPONENTS, (limit,), ThisCombat()))


@written("Mirror Box", "b6762d3d178d")
def mirror_box() -> Ability:
    twins = CountOf(
        All(all_of(YOUR_CREATURES.what, Non(Among(RECIPIENT)), Shares(Aspect.NAME, RECIPIENT)))
    )
    return Static(said("object", "nontoken creatures you control"), (Pump(twins, twins),))


@written("Mirror Gallery", "b403b344836a")
def mirror_gallery() -> Ability:
    return Static(said("object", "permanents"), (Ruling(RuleKey.NO_LEGEND_RULE),))


@written("Mirror Golem", "2ab1f2b4ccdb")
def mirror_golem() -> Ability:
    return Static(THIS, (ShieldFromEach("protection", Aspect.CARD_TYPE, ExiledWith()),))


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


@written("Mirror Match", "a98db4de2fc9")
def mirror_match() -> Ability:
    attackers = said("group", "each creature that's attacking you or a planeswalker you control")
    one = Recall(Memory.EACH, "that creature")
    copies = ForEach(Memory.EACH, attackers, CreateCopy(YOU, one, how=(ArrivesBlocking(one),)))
    return Spell(
        sequence(copies, Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Put(THE_TOKENS, EXILE))))
    )


@written("Mirrormind Crown", "49642f69219a")
def mirrormind_crown() -> Ability:
    return first_tokens_are_copies(Those(Attached("equipped creature"), IS_CREATURE))


@written("Mirror of Fate", "da7258af32c7")
def mirror_of_fate() -> Ability:
    keep = Choose(no_more_than(7, cards_in(EXILE, YOU, kind_of("face-up card"))))
    effect = sequence(
        keep, Put(cards_in(LIBRARY, YOU), EXILE), Put(THE_CHOSEN, LIBRARY, order=Arrangement.ANY)
    )
    return Activated(said("cost", "{T}, Sacrifice this artifact"), effect)


@written("Mirror-Shield Hoplite", "996f5f732e9f")
def mirror_shield_hoplite() -> Ability:
    backing = On(EventKind.TARGET, YOUR_CREATURES, All(OfKeyword("backup"), STACK))
    return Triggered(backing, copy_of(THAT_ABILITY), per_turn=1)


@written("Mirrorwing Dragon", "7a9673e982ed")
def mirrorwing_dragon() -> Ability:
    cast = said(
        "event", "a player casts an instant or sorcery spell that targets only this creature"
    )
    return Triggered(
        cast,
        CopyAimedAt(PLAYER, THAT_SPELL, others_of("creature", ControlledBy(PLAYER)), could=True),
    )


@written("Mishra, Claimed by Gix", "6bc68e316250")
def mishra_claimed_by_gix() -> Ability:
    drain = said(
        "ability",
        "Whenever you attack, each opponent loses X life and you gain X life, where X is"
        " the number of attacking creatures.",
    )
    attack, meld = melding(
        IS_CREATURE, "Phyrexian Dragon Engine", "Mishra, Lost to Phyrexia", Status(State.ATTACKING)
    )
    ability: Ability = changed(
        drain,
        effect=sequence(
            drain.effect, If(attack, changed(meld, tapped=True, how=(ArrivesAttacking(None),)))
        ),
    )
    return ability


@written("Mishra's War Machine", "69072be41274")
def mishras_war_machine() -> Ability:
    hit = If(IsOneOf(YOU, Recall(Verb.DAMAGED)), Tap(THIS))
    toll = said("clause", "this creature deals 3 damage to you unless you discard a card")
    return Triggered(AtStep(UPKEEP, YOU), sequence(toll, hit))


@written("Missy", "357ffd5ce720")
def missy() -> Ability:
    hurt = DealDamage(held("artifact creature", YOU), ACTOR, ONE)
    card = Draw(YOU, ONE)  # with no planar deck, chaos ensuing does nothing
    return Triggered(AtStep(END, YOU), VillainousChoice(OPPONENTS, (hurt, card)))


@written("Mistbind Clique", "e8a57945952f")
def mistbind_clique() -> Ability:
    exiled = ByKeyword(Moves(All(HasSubtype("Faerie")), BATTLEFIELD, EXILE), "champion")
    return Triggered(
        While(exiled, Is(SOURCE, Among(THIS))),
        said("instructions", "Tap all lands target player controls."),
    )


@written("Mister Negative", "d4a5a5c8acb0")
def mister_negative() -> Ability:
    swap = said("clause", "you may exchange life totals with target opponent")
    lost = If(IsOneOf(YOU, Recall(Verb.LIFE_LOST)), Draw(YOU, Recalled(Verb.LIFE_LOST)))
    return Triggered(enters(THIS), sequence(swap, lost))


@written("Mist of Stagnation", "ea650d75c277")
def mist_of_stagnation() -> Ability:
    count = CountOf(cards_in(GRAVEYARD))
    waking = Tap(Some(said("group", "permanents"), count, count), untap=True)
    return Triggered(AtStep(UPKEEP, EVERYONE), As(PLAYER, waking))
