"""Entries for cards under L, before Lo."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife, Spending, UseObjects
from apnap.engine.casting.extras import AsCast
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.game.designations import HasStanding
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoiceMade, HasChosen, OfChosenParity
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.noting import NotedPlayers, NoteTarget, TriggeredBy
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.protection import shield
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife, SetLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.as_it_enters import Putter
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.particular_costs import TaxPaidOtherwise
from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, Share, Times, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    at_least,
)
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, Provided, all_of
from apnap.engine.phrases.players import ControllerOf, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.stack import FromSource, TargetsOf
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import AT_END, CREATURES, THIS_ENTERS, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.restrictions import rulings
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written


@written("Laelia, the Blade Reforged", "e4cfd5386399")
def laelia_the_blade_reforged() -> Ability:
    cards = All(IsA(Sort.CARD), ANYWHERE)
    exiled = Moves(cards, LIBRARY | GRAVEYARD, EXILE, batch=True, owner=YOU)
    return Triggered(exiled, AddCounters(THIS, PLUS_ONE))


@written("Land Equilibrium", "676690f10b95")
def land_equilibrium() -> Ability:
    putter = Putter(Tested())
    theirs = CountOf(All(all_of(HasType(LAND), ControlledBy(putter))))
    ahead = SuchThat(
        Both(
            (
                IsOneOf(putter, OPPONENTS),
                at_least(theirs, said("amount", "the number of lands you control")),
            )
        )
    )
    price = Sacrifice(Putter(SUBJECT), Some(All(all_of(HasType(LAND), ControlledBy(ACTOR)))))
    after = Delay(Triggered(enters(Recall(Memory.ENTERING)), price, immediate=True), THIS_TURN)
    return own(AsEnters(All(all_of(HasType(LAND), ahead)), after))


@written("Laquatus's Champion", "9c6100886dea")
def laquatuss_champion() -> tuple[Ability, ...]:
    own = All(all_of(TriggeredBy(enters(THIS)), FromSource(Among(THIS))), STACK)
    note = Triggered(On(EventKind.TARGET, EVERYONE, own), NoteTarget(), immediate=True)
    gain = GainLife(Union((NotedPlayers(), TargetsOf(own))), Num(6))
    return Finished(note), Finished(Triggered(Moves(THIS, BATTLEFIELD), gain))


@written("Lavabrink Venturer", "0980dbc61dbb")
def lavabrink_venturer() -> Ability:
    return Static(
        THIS, (Grant((shield("protection", OfChosenParity()),)),), ChoiceMade(Chosen.KIND)
    )


@written("Lavinia, Azorius Renegade", "21ae1660e104")
def lavinia_azorius_renegade() -> Ability:
    lands = CountOf(All(all_of(HasType(LAND), ControlledBy(Recall(Memory.RULED)))))
    dear = all_of(Non(HasType(CREATURE)), HasStat(Stat.MANA_VALUE, Comparison.GREATER_THAN, lands))
    return Static(
        OPPONENTS, (Ruling(RuleKey.CANT_CAST, All(all_of(IsA(Sort.SPELL), dear), STACK)),)
    )


@written("Lavinia of the Tenth", "ad8eea50b4bf")
def lavinia_of_the_tenth() -> Ability:
    present = Choose(
        said("object", "nonland permanents your opponents control with mana value 4 or less")
    )
    detained = rulings(RuleKey.CANT_ATTACK, RuleKey.CANT_BLOCK, RuleKey.CANT_ACTIVATE)
    held = Apply(Recall(Memory.SET_ASIDE, "those chosen"), detained, UntilNext())
    return Triggered(THIS_ENTERS, sequence(present, held))


@written("Leadership Vacuum", "9e48b5d0ca47")
def leadership_vacuum() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), ControlledBy(ACTOR)))
    back = Put(commanders, COMMAND, who=said("player", "target player"))
    return Spell(sequence(back, Draw(YOU, ONE)))


@written("Leader, Super-Genius", "0bce6de6cf33")
def leader_super_genius() -> Ability:
    conniving = On(EventKind.CONNIVE, held("creature", YOU))
    first = sequence(Draw(YOU, ONE), Connive(SUBJECT, Recalled(Memory.AMOUNT)))
    return own(Instead(conniving, Triggered(conniving, first)))


@written("Legate Lanius, Caesar's Ace", "a4bc5a06ade6")
def legate_lanius_caesars_ace() -> Ability:
    tenth = Share(CountOf(held("creature")), 10)
    return Triggered(enters(THIS), Sacrifice(OPPONENTS, Some(held("creature"), tenth, tenth)))


@written("Legerdemain", "ff011c0953a5")
def legerdemain() -> Ability:
    first = Target(0, All(HasType(ARTIFACT | CREATURE)))
    shared = [
        all_of(HasType(kind), Provided(Is(Targeted(0), HasType(kind))))
        for kind in (ARTIFACT, CREATURE)
    ]
    return Spell(
        ExchangeControl(Union((first, Target(1, All(AnyOf(tuple(shared))), distinct=True))))
    )


@written("Lethal Exploit", "13c0a2a509e4")
def lethal_exploit() -> Ability:
    more = Times(Num(-1), AsCast(CountOf(said("object", "modified creatures you control"))))
    return Spell(
        sequence(pump(said("target", "target creature"), Num(-2)), pump(Targeted(0), more))
    )


@written("Leyline of Combustion", "5076b1d5d133")
def leyline_of_combustion() -> Ability:
    aimed = On(
        EventKind.TARGET,
        Union((YOU, All(ControlledBy(YOU)))),
        player=OPPONENTS,
        once_per=Per.SOURCE,
    )
    return Triggered(aimed, DealDamage(THIS, PLAYER, Num(2)))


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


@written("Lich's Mirror", "720261ca330c")
def lichs_mirror() -> Ability:
    away = Put(
        All(OwnedBy(YOU), BATTLEFIELD | HAND | GRAVEYARD), LIBRARY, order=Arrangement.SHUFFLED
    )
    losing = On(EventKind.LOSE_GAME, player=YOU)
    anew = sequence(away, Draw(YOU, Num(7)), SetLife(YOU, Num(20)))
    return Static(YOU, (Instead(losing, Triggered(losing, anew)),))


@written("Liesa, Shroud of Dusk", "42f2f0d16d7d")
def liesa_shroud_of_dusk() -> Ability:
    return OwnCost(TaxPaidOtherwise(PayLife(Num(2))))


@written("Life and Limb", "4c22078b30bf")
def life_and_limb() -> Ability:
    both = AddTypes(CREATURE | LAND, ("Saproling", "Forest"))
    return Static(
        All(AnyOf((HasSubtype("Forest"), HasSubtype("Saproling")))),
        (both, SetColors(GREEN), SetStats(ONE, ONE)),
    )


@written("Lifeline", "b0131df5233b")
def lifeline() -> Ability:
    back = Delay(Triggered(AT_END, Put(SUBJECT, BATTLEFIELD, owner_controls=True)))
    return Triggered(dies(CREATURES), back, Exists(CREATURES))


@written("Lightwheel Enhancements", "38ed229e9164")
def lightwheel_enhancements() -> Ability:
    return CastWay(WayToCast.PERMITTED, GRAVEYARD, condition=HasStanding(YOU, Designation.SPEED, 4))


@written("Liliana, Waker of the Dead", "050be02255c2")
def liliana_waker_of_the_dead() -> Ability:
    gave = Exists(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR)))
    toll = LoseLife(PlayersWho(OPPONENTS, Not(gave)), Num(3))
    return loyalty(
        said("loyalty cost", "+1"), sequence(said("clause", "each player discards a card"), toll)
    )


@written("Lim-Dûl's Hex", "dbd17d7fd62c")
def lim_duls_hex() -> Ability:
    price = OneWay((Pay(said("cost", "{B}")), Pay(said("cost", "{3}"))))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(price, EVERYONE, otherwise=DealDamage(THIS, ACTOR, ONE))
    )


@written("Lim-Dûl's Vault", "b8e988c0aedf")
def lim_duls_vault() -> Ability:
    five = TopCards(YOU, Num(5))
    again = sequence(Put(five, LIBRARY, position=-1, order=Arrangement.ANY), Again())
    dig = Process(sequence(Look(YOU, five), Attempt(Pay(said("cost", "Pay 1 life")), then=again)))
    return Finished(Spell(sequence(dig, Shuffle(YOU, five))))


@written("Linessa, Zephyr Mage", "5f372014ee07")
def linessa_zephyr_mage() -> Ability:
    kinds = ("creature", "artifact", "enchantment", "land")
    returns = sequence(*[Put(Some(held(kind)), HAND, who=ACTOR) for kind in kinds])
    namesake = UseObjects(Spending.DISCARD, cards_in(HAND, ACTOR, Named("Linessa, Zephyr Mage")))
    return Activated(Costs(parts=(namesake,)), As(Target(0, EVERYONE), returns))


@written("Liquid Fire", "49627d576897")
def liquid_fire() -> tuple[Ability, ...]:
    number = AdditionalCost((paying(Requirement(Compare(X(), Comparison.AT_MOST, Num(5)))),))
    blows = Together(
        (
            DealDamage(THIS, Target(0, All(HasType(CREATURE))), X()),
            DealDamage(THIS, ControllerOf(Targeted(0)), Plus(Num(5), Times(Num(-1), X()))),
        )
    )
    return Finished(number), Finished(Spell(blows))


@written("Littjara Mirrorlake", "ca7052915505")
def littjara_mirrorlake() -> Ability:
    copy = said(
        "ability",
        "{2}{G}{G}{U}, {T}, Sacrifice this land: Create a token that's a copy of target"
        " creature you control. Activate only as a sorcery.",
    )
    ability: Ability = rewrite(
        copy, CreateCopy, lambda made: changed(made, how=(ArrivesWithCounters(PLUS_ONE),))
    )
    return ability
