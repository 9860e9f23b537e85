"""Entries for cards under E, from Ex on."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.manifest import Manifest
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.text import ExchangeText
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.piles import ExileInPile
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import ChooseCraftedType
from apnap.engine.mechanics.keywords.protection import LandwalkOfEach
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters, Proliferate
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.shared_damage import FightInPairs
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import ModifyDamage
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt, CouldBeTargetOf
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, MayPlay, PayInstead
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.card import FACE_DOWN
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.terms import (
    BASIC,
    BATTLEFIELD,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    PERMANENT,
    SORCERY,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, X, times
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Either, Exists, Is, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import On, enters
from apnap.engine.phrases.filters import (
    AllOf,
    Among,
    AnyOf,
    ControlledBy,
    Non,
    OwnedBy,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, OtherPlayers
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import TargetsOf
from apnap.engine.phrases.this_turn import Arrived, CastInTurn, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.face_down import FaceDown
from apnap.oracle.grammar.keywords.abilities.activated import crafted_from, materials
from apnap.oracle.grammar.keywords.abilities.protection_and_evasion import ward
from apnap.oracle.grammar.keywords.parts import SACRIFICE_SELF, THIS_ENTERS, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.power_and_toughness import double
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import as_part_of_it, damage_to, for_the_turn
from apnap.oracle.written.copying_parts import THAT_SPELL, may_cast_copies
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_ENTERED,
    in_pile,
    kind_of,
    look_at,
    no_more_than,
    to_bottom,
)


@written("Excavator", "8676f1f9dd5b")
def excavator() -> Ability:
    walks = LandwalkOfEach(Recall(Verb.SACRIFICED))
    return Activated(
        said("cost", "{T}, Sacrifice a basic land"),
        Apply(said("object", "target creature"), (walks,), THIS_TURN),
    )


@written("Exchange of Words", "da20c74eeeaa")
def exchange_of_words() -> Ability:
    two = said("object", "two target creatures")
    return Triggered(
        enters(THIS),
        ExchangeText(two, said("duration", "for as long as ~ remains on the battlefield")),
    )


@written("Exotic Pets", "836ca5ba520f")
def exotic_pets() -> Ability:
    fish = said(
        "clause", "create two 1/1 blue Fish creature tokens with “This token can't be blocked.”"
    )
    return Spell(
        sequence(
            fish, ForEachKind(YOUR_CREATURES, AddCounters(Some(Recall(Verb.CREATED)), THAT_KIND))
        )
    )


@written("Expand the Sphere", "3b7adf010364")
def expand_the_sphere() -> Ability:
    lands = Put(no_more_than(2, in_pile("land card")), BATTLEFIELD, tapped=True)
    short = Plus(Num(2), times(Num(-1), CountOf(THE_ENTERED)))
    return Spell(sequence(look_at(Num(6)), lands, to_bottom(PILE), Repeat(short, Proliferate(YOU))))


@written("Expert-Level Safe", "70d45067e897")
def expert_level_safe() -> Ability:
    words = ("1", "2", "3")
    match = Either(tuple([at_least(CountOf(Answered(word)), Num(2)) for word in words]))
    opened = sequence(SACRIFICE_SELF, Put(ExiledWith(), HAND))
    shut = Put(TopCards(YOU), EXILE, how=(ExiledFaceDown(),))
    guess = Poll(Union((YOU, Target(0, OPPONENTS))), words, secret=True)
    return Activated(said("cost", "{1}, {T}"), sequence(guess, If(match, opened, shut)))


@written("Explosion of Riches", "dc5f203f7a66")
def explosion_of_riches() -> Ability:
    draws = said("effect", "draw a card, then each other player may draw a card")
    blast = Triggered(
        WhenDone(), said("clause", "~ deals 5 damage to target opponent chosen at random")
    )
    return Spell(sequence(draws, Repeat(Recalled(Verb.DRAWN), Reflexive(blast))))  # 603.12a


@written("Exponential Growth", "649fe70fca95")
def exponential_growth() -> Ability:
    return Spell(
        sequence(
            Choose(said("object", "target creature")),
            Repeat(X(), double(Targeted(0), "power", THIS_TURN)),
        )
    )


@written("Expose the Culprit", "368c269c590a")
def expose_the_culprit() -> Ability:
    up = said("clause", "turn target face-down creature face up")
    hidden = All(
        all_of(
            kind_of("creature you control"), HasKeyword("disguise"), Non(Status(State.FACE_DOWN))
        )
    )
    cloak = Manifest(PILE, FaceDown(changed(FACE_DOWN, abilities=(ward(Costs(ManaCost(2))),))))
    return Spell(
        Modal((up, sequence(ExileInPile(Some(hidden, ZERO, None), shuffled=True), cloak)), 1, 2)
    )


@written("Expropriate", "1906bfae09aa")
def expropriate() -> Ability:
    turns = ExtraTurns(YOU, Recalled((Memory.VOTE, "time")))
    taking = Apply(Some(All(OwnedBy(Recall(Memory.EACH)))), (SetController(YOU),))
    money = ForEach(Memory.EACH, Recall((Memory.VOTE, "money")), As(YOU, taking))
    return Finished(Spell(sequence(Vote(("time", "money")), turns, money, Put(THIS, EXILE))))


@written("Exterminator Magmarch", "40fe0179ed99")
def exterminator_magmarch() -> Ability:
    rivals = OtherPlayers(ControllerOf(TargetsOf(THAT_SPELL)), OPPONENTS)
    others = All(all_of(held("nonland permanent", rivals).what, CouldBeTargetOf(THAT_SPELL)))
    cast = said(
        "event",
        "you cast an instant or sorcery spell that targets only a single nonland"
        " permanent an opponent controls",
    )
    return Triggered(cast, CopyAimedAt(YOU, THAT_SPELL, Some(others)), Exists(others))


@written("Extraordinary Journey", "2353131b7ce2")
def extraordinary_journey() -> Ability:
    from_exile = Is(SUBJECT, AnyOf((Arrived(EXILE), CastFrom(EXILE))))
    return Triggered(
        said("event", "one or more nontoken creatures enter"),
        Draw(YOU, ONE),
        from_exile,
        per_turn=1,
    )


@written("Eye for an Eye", "e1e5f74849ff")
def eye_for_an_eye() -> Ability:
    back = as_part_of_it(DealDamage(THIS, ControllerOf(SOURCE), Recalled(Memory.AMOUNT)))
    hurt = damage_to(YOU, said("dealer", "a source of your choice"))
    return Spell(for_the_turn(ModifyDamage(hurt, also=back, once=True)))


@written("Eye of Duskmantle", "84a6aabb3177")
def eye_of_duskmantle() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, said("qualifier", "you've surveilled this turn"))
    way = changed(PERMITTED, cost=said("price", "life equal to its mana value"))
    return Static(cards, (MayPlay(YOU, way, lands=True),))


@written("Eye of Ojer Taq // Apex Observatory", "083013d293c5")
def eye_of_ojer_taq() -> Ability:
    two = UseMatched(Spending.EXILE, materials(AllOf(())), 2, Aspect.CARD_TYPE)
    return crafted_from("two that share a card type", ManaCost(6), two)


@written("Eye of Ojer Taq // Apex Observatory", "0aac3934b2e2")
def eye_of_ojer_taq_2() -> tuple[Ability, ...]:
    return (
        Static(THIS, (AsEnters(THIS, EnterTapped()),)),
        Static(THIS, (AsEnters(THIS, ChooseCraftedType()),)),
    )


@written("Eye of Ojer Taq // Apex Observatory", "bee0af2dc9c3")
def eye_of_ojer_taq_3() -> Ability:
    spells = all_of(IsA(Sort.SPELL), ControlledBy(YOU), HasChosen(Chosen.TYPE))
    return Activated(
        said("cost", "{T}"), NextSpell(spells, rules=(PayInstead(CastInTurn(spells), FREE_CAST),))
    )


@written("Eye of Singularity", "4cb292a560da")
def eye_of_singularity() -> Ability:
    twin = Exists(All(all_of(Non(Among(Tested())), Shares(Aspect.NAME, Tested()))))
    doomed = All(
        all_of(HasType(PERMANENT), Non(all_of(HasType(LAND), HasSupertype(BASIC))), SuchThat(twin))
    )
    return Triggered(THIS_ENTERS, Destroy(doomed, regeneration=False))


@written("Eye of Singularity", "1ff5b13c9444")
def eye_of_singularity_2() -> Ability:
    arrival = All(all_of(HasType(PERMANENT), Non(all_of(HasType(LAND), HasSupertype(BASIC)))))
    twins = All(all_of(HasType(PERMANENT), Non(Among(SUBJECT)), Shares(Aspect.NAME, SUBJECT)))
    return Triggered(enters(arrival), Destroy(twins, regeneration=False))


@written("Eye of the Storm", "70582d82a917")
def eye_of_the_storm() -> Ability:
    cast = On(EventKind.CAST, All(all_of(HasType(INSTANT | SORCERY), Non(IsA(Sort.TOKEN))), STACK))
    copies = changed(may_cast_copies(Those(ExiledWith(), HasType(INSTANT | SORCERY))), who=PLAYER)
    return Triggered(cast, sequence(Put(Within(SUBJECT, STACK), EXILE), copies))


@written("Ezuri's Predation", "050a861444fc")
def ezuris_predation() -> Ability:
    prey = said("object", "creatures your opponents control")
    beasts = changed(
        said("tokens", "a 4/4 green Phyrexian Beast creature token"),
        amount=CountOf(Recall(Memory.SET_ASIDE, "those chosen")),
    )
    return Spell(
        sequence(
            Choose(prey),
            beasts,
            FightInPairs(
                Recall(Verb.CREATED, "those tokens"), Recall(Memory.SET_ASIDE, "those chosen")
            ),
        )
    )
