"""Entries for cards under V, before Vh."""

from __future__ import annotations

from apnap.engine.casting.activations import PaidWith
from apnap.engine.casting.costs import PayLife, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.manifest import TurnFaceDown
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.voting import Vote, VoteWinners
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.copying import (
    BecomeCopy,
    EnterAsCopy,
    KeepAbility,
    KeepColors,
)
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import MayExchangeRoll, RollDice
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesUnder
from apnap.engine.mechanics.one_shot.counters import AddCounters, Proliferate
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith, ExileUntil
from apnap.engine.mechanics.one_shot.shared_counters import DistributeCounters
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.exiling import ExileInstead
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    CREATURE,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    MAIN1,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import Except, Nth, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, PlayersWho
from apnap.engine.phrases.positions import TopCards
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
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stack import AimsAt, FromSource, PaidFor, TaggedAbility
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    IS_CREATURE,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.layouts.merging import melding
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import find, rewrite
from apnap.oracle.written.building import held, minus, said
from apnap.oracle.written.combat_parts import YOU_OR_YOUR_PLANESWALKERS, and_if_prevented, at_next
from apnap.oracle.written.copying_parts import (
    THAT_STACKED,
    UNTIL_FACE_DOWN,
    copy_of,
    others_of,
    you_activate,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_CHOSEN,
    THEN_SHUFFLE,
    in_pile,
    search_for,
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


@written("Valakut Exploration", "5a03c8748905")
def valakut_exploration() -> Ability:
    burn = sequence(Put(ExiledWith(), GRAVEYARD), DealDamage(THIS, OPPONENTS, Recalled(Verb.PUT)))
    return Triggered(AtStep(END, YOU), burn, Exists(ExiledWith()))


@written("Valentin, Dean of the Vein // Lisette, Dean of the Root", "558a950c776e")
def valentin_dean_of_the_vein() -> Ability:
    falls = dies(held("nontoken creature", OPPONENTS))
    pest = said(
        "clause",
        "create a 1/1 black and green Pest creature token with “When this token dies, you"
        " gain 1 life.”",
    )
    offer = Triggered(WhenDone(), Attempt(Pay(Costs(ManaCost(2))), then=pest))
    return Static(YOU, (ExileInstead(falls, then=Triggered(falls, Reflexive(offer))),))


@written("Valgavoth, Harrower of Souls", "dbe8d1fbbcae")
def valgavoth_harrower_of_souls() -> Ability:
    return Triggered(
        While(Nth(On(EventKind.LOSE_LIFE, player=OPPONENTS), 1), TurnOf(PLAYER)),
        sequence(GROW, Draw(YOU, ONE)),
    )


@written("Valiant Changeling", "14db9fa6cec3")
def valiant_changeling() -> Ability:
    types = Variety(Aspect.CREATURE_TYPE, YOUR_CREATURES)
    return OwnCost(ChangeCost(ManaCost(1), Depending(at_least(types, Num(5)), Num(5), types)))


@written("Valki, God of Lies // Tibalt, Cosmic Impostor", "80103b87200a")
def valki_god_of_lies() -> Ability:
    creature = Some(cards_in(HAND, Recall(Memory.EACH), said("one", "creature card").what()))
    reveal = said("instructions", "Each opponent reveals their hand.")
    return Triggered(
        enters(THIS), sequence(reveal, ForEach(Memory.EACH, OPPONENTS, ExileUntil(creature)))
    )


@written("Valki, God of Lies // Tibalt, Cosmic Impostor", "9d79df46d843")
def tibalt_cosmic_impostor() -> Ability:
    """Nothing can affect an emblem, so its ability is kept as an effect that knows this Tibalt."""
    playable = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    permission = Apply(All(Among(ExiledWith()), EXILE), (playable,))
    emblem = GetEmblem(
        YOU,
        Face("Emblem", oracle="You may play the cards that Tibalt exiled, with mana of any color."),
    )
    return own(AsEnters(THIS, sequence(emblem, permission)))


@written("Vanille, Cheerful l'Cie", "e1c379168856")
def vanille_cheerful_lcie() -> Ability:
    both_yours, meld = melding(IS_CREATURE, "Fang, Fearless l'Cie", "Ragnarok, Divine Deliverance")
    return Triggered(
        AtStep(MAIN1, YOU), Attempt(Pay(said("cost", "{3}{B}{G}")), then=meld), both_yours
    )


@written("Varchild's War-Riders", "7dcd94332723")
def varchilds_war_riders() -> Ability:
    gift = sequence(
        ChoosePlayer(OPPONENTS),
        changed(said("tokens", "a 1/1 red Survivor creature token"), who=ChosenPlayer()),
    )
    return upkeep_of(
        Repeat(CountersOn("age", THIS), gift),
        "have an opponent create a 1/1 red Survivor creature token",
    )


@written("Vastwood Hydra", "be27975f01b7")
def vastwood_hydra() -> Ability:
    return Triggered(
        THIS_DIES, Attempt(DistributeCounters(YOUR_CREATURES, PLUS_ONE, CountersOn(PLUS_ONE, THIS)))
    )


@written("V.A.T.S.", "facce320a23c")
def v_a_t_s() -> Ability:
    return Spell(Destroy(Target(0, All(all_of(IS_CREATURE, Alike(Aspect.TOUGHNESS))), ZERO, None)))


@written("Vault 13: Dweller's Journey", "e972d2a62ece")
def vault_13_dwellers_journey() -> Ability:
    two = Put(Some(ExiledWith(), Num(2), Num(2)), BATTLEFIELD, owner_controls=True)
    return Triggered(WhenDone(), sequence(two, Put(ExiledWith(), LIBRARY, position=BOTTOM)))


@written("Vault 21: House Gambit", "8791381c4278")
def vault_21_house_gambit() -> Ability:
    reveal = said("instructions", "Reveal up to five nonland cards from your hand.")
    alike = CountOf(Those(PILE, Shares(Aspect.MANA_VALUE, Tested())))
    matched = CountOf(Those(PILE, SuchThat(at_least(alike, Num(2)))))
    treasures = changed(said("tokens", "a Treasure token"), who=YOU, amount=matched)
    return Triggered(WhenDone(), sequence(reveal, treasures))


@written("Vault 11: Voter's Dilemma", "4f2abf1a7dc3")
def vault_11_voters_dilemma() -> Ability:
    vote = Vote((), said("group", "creatures"), secret=True, optional=True)
    verdict = If(Exists(VoteWinners()), Destroy(VoteWinners()), Draw(EVERYONE, ONE))
    return Triggered(WhenDone(), sequence(vote, verdict))


@written("Vazi, Keen Negotiator", "8a51a32624b4")
def vazi_keen_negotiator() -> Ability:
    made = Tally(
        Moves(
            All(all_of(HasSubtype("Treasure"), IsA(Sort.TOKEN))),
            to=BATTLEFIELD,
            verb=Verb.CREATED,
            owner=YOU,
        )
    )
    return Activated(
        said("cost", "{T}"),
        changed(said("tokens", "a Treasure token"), who=Target(0, OPPONENTS), amount=made),
    )


@written("Vazi, Keen Negotiator", "e2030219fceb")
def vazi_keen_negotiator_2() -> Ability:
    uses = EitherEvent(
        (On(EventKind.CAST, player=OPPONENTS), On(EventKind.ACTIVATE, player=OPPONENTS))
    )
    return Triggered(
        PaidWith(uses, "Treasure"),
        said("instructions", "Put a +1/+1 counter on target creature, then draw a card."),
    )


@written("Vedalken Squirrel-Whacker", "f3b40d071964")
def vedalken_squirrel_whacker() -> Ability:
    rolled = Recalled(Verb.ROLLED)
    size = EnterDefined((SetStats(X(), minus(rolled, X())),))
    return Finished(
        own(AsEnters(THIS, sequence(RollDice(YOU), DefineX(rolled), RollDice(YOU), size)))
    )


@written("Vedalken Squirrel-Whacker", "30987aaf9697")
def vedalken_squirrel_whacker_2() -> Ability:
    return Static(YOU, (MayExchangeRoll(),))


@written("Venerated Teacher", "0181ae85ed83")
def venerated_teacher() -> Ability:
    return Triggered(
        THIS_ENTERS,
        AddCounters(All(all_of(IS_CREATURE, YOURS, HasKeyword("level up"))), "level", Num(2)),
    )


@written("Vengeful Archon", "e00dc92198e7")
def vengeful_archon() -> Ability:
    shield = said("clause", "prevent the next X damage that would be dealt to you this turn")
    foe = Choose(said("mixed target", "target player or planeswalker"))
    back = DealDamage(THIS, Targeted(0), Recalled(Verb.PREVENTED))
    return Activated(said("cost", "{X}"), sequence(foe, and_if_prevented(shield, back)))


@written("Vengeful Pharaoh", "96cc7de99fdd")
def vengeful_pharaoh() -> Ability:
    hit = On(
        EventKind.DAMAGE, YOU_OR_YOUR_PLANESWALKERS, manner=Manner.COMBAT, once_per=Per.SUBJECT
    )
    curse = sequence(said("clause", "destroy target attacking creature"), Put(THIS, LIBRARY))
    return Triggered(hit, curse, Exists(Within(THIS, GRAVEYARD)))


@written("Venom", "e113b2b518b1")
def venom() -> Ability:
    meets = said("event", "enchanted creature blocks or becomes blocked by a non-Wall creature")
    return Triggered(meets, at_next(END_COMBAT, Destroy(SOURCE)))


@written("Venomous Fangs", "13abdd2b38f3")
def venomous_fangs() -> Ability:
    return Triggered(
        said("trigger", "whenever enchanted creature deals damage to a creature"), Destroy(SUBJECT)
    )


@written("Verdant Command", "119099fcf8fc")
def verdant_command() -> Ability:
    loyalty_ability = all_of(TaggedAbility(Tag.LOYALTY), FromSource(HasType(PLANESWALKER)))
    squirrels = said(
        "instructions", "Target player creates two tapped 1/1 green Squirrel creature tokens."
    )
    counter = Counter(changed(said("target", "target ability"), group=All(loyalty_ability, STACK)))
    exile = said("instructions", "Exile target card from a graveyard.")
    return Spell(
        Modal(
            (squirrels, counter, exile, said("instructions", "Target player gains 3 life.")), 2, 2
        )
    )


@written("Verdant Mastery", "136e81a0f8d7")
def verdant_mastery() -> Ability:
    gift = Put(Some(PILE), BATTLEFIELD, tapped=True, how=(ArrivesUnder(AnOpponent()),))
    own = sequence(Put(Some(PILE, Num(2), Num(2)), BATTLEFIELD, tapped=True), Put(PILE, HAND))
    search = sequence(search_for("basic land card", ZERO, Num(4)), REVEAL_FOUND)
    return Spell(sequence(search, If(cast_with(WayToCast.ALTERNATIVE), gift), own, THEN_SHUFFLE))


@written("Verity Circle", "617ee0ca8444")
def verity_circle() -> Ability:
    tapped = said("event", "a creature an opponent controls becomes tapped")
    return Triggered(Except(tapped, Manner.AS_ATTACKER), Attempt(Draw(YOU, ONE)))


@written("Verrak, Warped Sengir", "86d1c6350d5e")
def verrak_warped_sengir() -> Ability:
    paid = PaidFor(Verb.LIFE_LOST, THAT_STACKED)
    return Triggered(
        you_activate(),
        Attempt(Pay(paying(PayLife(paid))), then=copy_of(THAT_STACKED)),
        at_least(paid),
    )


@written("Vesuvan Doppelganger", "7973b55269b2")
def vesuvan_doppelganger() -> Ability:
    shift = Apply(THIS, (BecomeCopy(Target(0, CREATURES), (KeepColors(), KeepAbility())),))
    again = Grant((Triggered(AtStep(UPKEEP, YOU), Attempt(shift)),))
    return own(EnterAsCopy(CREATURES, (KeepColors(), again)))


@written("Vesuvan Shapeshifter", "81b8819a0adf")
def vesuvan_shapeshifter() -> tuple[Ability, ...]:
    hide = (Grant((Triggered(AtStep(UPKEEP, YOU), Attempt(TurnFaceDown(THIS))),)),)
    others = others_of("creature")
    mimic = Attempt(
        Choose(Some(others)), then=Apply(THIS, (BecomeCopy(THE_CHOSEN, hide),), UNTIL_FACE_DOWN)
    )
    return own(EnterAsCopy(others, hide, duration=UNTIL_FACE_DOWN)), Triggered(
        On(EventKind.TURN_FACE_UP, THIS), mimic, immediate=True
    )


@written("Veteran's Voice", "318b960d07f9")
def veterans_voice() -> Ability:
    other = Target(0, All(all_of(HasType(CREATURE), Non(Among(Recall(Verb.TAPPED))))))
    limit = OwnCost(LegalOnlyIf(Not(AimsAt(Attached()))))
    return Activated(
        paying(UseObjects(Spending.TAP, Attached())), pump(other, Num(2), ONE), modifiers=(limit,)
    )


@written("Vexing Arcanix", "fa53f38b7940", overrides="an empty library would spare the player")
def vexing_arcanix() -> Ability:
    ability: Ability = said(
        "ability",
        "{3}, {T}: Target player chooses a card name, then reveals the top card of their library."
        " If that card has the chosen name, put it into its owner's hand."
        " Otherwise, put it into its owner's graveyard and ~ deals 2 damage to you.",
    )
    return rewrite(ability, DealDamage, lambda damage: changed(damage, to=find(ability, Target)[0]))


@written("Vexing Puzzlebox", "e80fcd7b15ff")
def vexing_puzzlebox() -> Ability:
    return Triggered(
        said("trigger", "whenever you roll one or more dice"),
        AddCounters(THIS, "charge", Recalled(Memory.AMOUNT)),
    )


@written("Vexing Radgull", "b3ab4bf3cadb")
def vexing_radgull() -> Ability:
    victim = Recall(Memory.SUBJECT, "that player")
    effect = If(
        at_least(CountersOn("rad", victim)), Proliferate(YOU), AddCounters(victim, "rad", Num(2))
    )
    return Triggered(said("trigger", "whenever ~ deals combat damage to a player"), effect)


@written("Vexing Shusher", "dccce2046d27")
def vexing_shusher() -> Ability:
    return Activated(
        said("cost", "{R/G}"),
        Apply(said("target", "target spell"), (Ruling(RuleKey.CANT_BE_COUNTERED),), THIS_TURN),
    )


@written("Veyran, Voice of Duality", "9f0b063eecd2")
def veyran_voice_of_duality() -> Ability:
    cause = said("event", "you cast or copy an instant or sorcery spell")
    return Static(EVERYONE, (Retrigger(said("group", "permanents you control"), cause),))
