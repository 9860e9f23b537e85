"""Entries for cards under V."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.voting import Vote, VoteWinners
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.text import FullText
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.other_players import AddManaForAnyone
from apnap.engine.mechanics.one_shot.arrivals import ArrivesUnder
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith, ExileUntil
from apnap.engine.mechanics.one_shot.tokens import CreateOfChosen
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import OnEntry
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.casting import WayToCast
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
    COLORLESS,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    MAIN1,
    MAIN2,
    PLANESWALKER,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally, times
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, On, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import Except, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, PlayersWho
from apnap.engine.phrases.positions import Newest, TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
)
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stack import AimsAt, FromSource, TaggedAbility, TargetsOf, TimesTargeting
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import Did, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.keywords.parts import (
    IS_CREATURE,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    pump,
)
from apnap.oracle.grammar.layouts.merging import melding
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import find, rewrite
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_FOUND,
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


@written("Venomous Fangs", "13abdd2b38f3")
def venomous_fangs() -> Ability:
    return Triggered(
        said("trigger", "whenever enchanted creature deals damage to a creature"), Destroy(SUBJECT)
    )


@written("Venser's Diffusion", "3ec7b268e305")
def vensers_diffusion() -> Ability:
    suspended = All(all_of(HasKeyword("suspend"), HasCounter("time")), EXILE)
    return Spell(Put(Target(0, Union((said("group", "nonland permanents"), suspended))), HAND))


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


@written("Vhati il-Dal", "f003d84edb53")
def vhati_il_dal() -> Ability:
    either = OneOfMods((SetStats(ONE, None), SetStats(None, ONE)))
    return Activated(
        said("cost", "{T}"), Apply(said("object", "target creature"), (either,), THIS_TURN)
    )


@written("Vial Smasher the Fierce", "4bd11cbc0fe2")
def vial_smasher_the_fierce() -> Ability:
    planeswalkers = All(all_of(HasType(PLANESWALKER), ControlledBy(ChosenPlayer())))
    hit = DealDamage(
        THIS, Some(Union((ChosenPlayer(), planeswalkers))), StatOf(Stat.MANA_VALUE, SUBJECT)
    )
    first = said("event", "you cast your first spell each turn")
    return Triggered(first, sequence(ChoosePlayer(OPPONENTS, at_random=True), hit))


@written("Victory Chimes", "b831002c8b4b")
def victory_chimes() -> Ability:
    return Activated(said("cost", "{T}"), AddManaForAnyone(YOU, ((COLORLESS,),)))


@written("Visions of Dread", "5c2369560b6b")
def visions_of_dread() -> Ability:
    card = Some(cards_in(GRAVEYARD, ACTOR, IS_CREATURE))
    return Spell(
        Put(card, BATTLEFIELD, how=(ArrivesUnder(YOU),), who=said("player", "target opponent"))
    )


@written("Vivien's Stampede", "8da8b767fa9c")
def viviens_stampede() -> Ability:
    charge = said(
        "clause", "each creature you control gains vigilance, trample, and melee until end of turn"
    )
    main = EitherEvent((AtStep(MAIN1, EVERYONE), AtStep(MAIN2, EVERYONE, postcombat=True)))
    hit = Tally(On(EventKind.DAMAGE, EVERYONE, manner=Manner.COMBAT), distinct=True)
    return Spell(sequence(charge, Delay(Triggered(main, Draw(YOU, hit)), THIS_TURN)))


@written("Vizier of the Anointed", "624c1ed84199")
def vizier_of_the_anointed() -> Ability:
    wanted = Some(All(all_of(IS_CREATURE, AnyOf((HasKeyword("eternalize"), HasKeyword("embalm"))))))
    fetch = sequence(Search(YOU, YOU, (wanted,)), Put(THE_FOUND, GRAVEYARD), THEN_SHUFFLE)
    return Triggered(THIS_ENTERS, Attempt(fetch))


@written("Vizier of the Anointed", "6afb1c957141")
def vizier_of_the_anointed_2() -> Ability:
    uses = [On(EventKind.ACTIVATE, player=YOU, tag=tag) for tag in (Tag.ETERNALIZE, Tag.EMBALM)]
    return Triggered(EitherEvent(tuple(uses)), Draw(YOU, ONE))


@written("Vodalian War Machine", "0fbb997435dc")
def vodalian_war_machine() -> Ability:
    crew = Did(On(EventKind.TAP, Tested(), THIS))
    return Triggered(THIS_DIES, Destroy(All(all_of(HasSubtype("Merfolk"), crew))))


@written("Volatile Stormdrake", "6aab78e1f170")
def volatile_stormdrake() -> tuple[Ability, ...]:
    shield = Keyword(
        "hexproof from",
        (own(Ruling(RuleKey.HEXPROOF_FROM_ABILITIES)),),
        "activated and triggered abilities",
    )
    return Keyword("flying"), shield


@written("Volrath's Laboratory", "95866b4788a5")
def volraths_laboratory() -> Ability:
    return Activated(
        said("cost", "{5}, {T}"), CreateOfChosen(YOU, said("tokens", "a 2/2 creature token").token)
    )


@written("Volrath's Shapeshifter", "aaa1de729e70")
def volraths_shapeshifter() -> Ability:
    top = Newest(cards_in(GRAVEYARD, YOU))
    discard = Finished(Activated(said("cost", "{2}"), Discard(YOU, Some(cards_in(HAND, ACTOR)))))
    return Static(THIS, (FullText(top, (discard,)),), Is(top, IS_CREATURE))


@written("Voracious Bibliophile", "d1632e8c2950")
def voracious_bibliophile() -> Ability:
    cast = While(said("trigger", "whenever you cast a spell"), Exists(TargetsOf(SUBJECT)))
    return Triggered(cast, Draw(YOU, TimesTargeting(SUBJECT)))


@written("Voracious Dragon", "1f32fea7f5b8")
def voracious_dragon() -> Ability:
    goblins = CountOf(Those(OnEntry(sacrificed=True), HasSubtype("Goblin")))
    return Triggered(
        THIS_ENTERS, DealDamage(THIS, said("recipient", "any target"), times(Num(2), goblins))
    )
