"""Entries for cards under R, from Rh on."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.continuous.control import ExchangeControl, SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    ChosenPlayer,
    WasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.types import ChosenMana
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.activating import HasAbility, Seasoned
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.particular_costs import GenericMana
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    CastWay,
    Spell,
    Static,
    Timing,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    BLACK,
    COLOR_NAMES,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    PERMANENT,
    RED,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf, Tally
from apnap.engine.phrases.card_text import ModesChosen
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Is, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, On, enters
from apnap.engine.phrases.filters import Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import OtherCardThan
from apnap.engine.phrases.narrowed_events import ToNewController, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, DefendingPlayer
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Resolutions
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.partner import partner_with
from apnap.oracle.grammar.keywords.parts import GROW, IS_CREATURE, OTHER_CREATURES, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top, search_into


@written("Rhystic Cave", "549cf986b836")
def rhystic_cave() -> Ability:
    mana = AnyoneMay(
        Pay(said("cost", "{1}")), EVERYONE, otherwise=AddMana(YOU, palette=ChosenMana())
    )
    return Activated(said("cost", "{T}"), sequence(ChooseWord(WordSort.COLOR), mana)).instructed(
        timing=Timing.INSTANT
    )


@written("Rhystic Lightning", "4d896b283874")
def rhystic_lightning() -> Ability:
    toll = Attempt(
        Pay(said("cost", "{2}")),
        ControllerOf(Targeted(0)),
        then=DealDamage(THIS, Targeted(0), Num(2)),
        otherwise=DealDamage(THIS, Targeted(0), Num(4)),
    )
    return Spell(sequence(Choose(said("recipient", "any target")), toll))


@written("Rhystic Syphon", "01cb9dc01888")
def rhystic_syphon() -> Ability:
    drain = sequence(LoseLife(ACTOR, Num(5)), GainLife(YOU, Num(5)))
    return Spell(Attempt(Pay(said("cost", "{3}")), Target(0, EVERYONE), otherwise=drain))


@written("Rhystic Tutor", "f7ce6e528a59")
def rhystic_tutor() -> Ability:
    return Spell(
        AnyoneMay(
            Pay(said("cost", "{2}")), who=EVERYONE, otherwise=search_into(IsA(Sort.CARD), HAND)
        )
    )


@written("Riku of Many Paths", "3be1150a1dde")
def riku_of_many_paths() -> Ability:
    modes = (
        sequence(
            exile_from_top(), Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(through=True))
        ),
        sequence(GROW, said("clause", "~ gains trample until end of turn")),
        said("clause", "create a 1/1 blue Bird creature token with flying"),
    )
    cast = While(said("event", "you cast a spell"), at_least(ModesChosen(SUBJECT)))
    return Triggered(cast, Modal(modes, 0, 3, amount=ModesChosen(SUBJECT)))


@written("Rise // Fall", "a89bbba03eee")
def rise() -> Ability:
    shown = Look(
        Target(0, EVERYONE), Some(cards_in(HAND), Num(2), Num(2), at_random=True), reveal=True
    )
    return Spell(
        sequence(shown, Discard(Targeted(0), Those(Recall(Verb.REVEALED), Non(HasType(LAND)))))
    )


@written("Risen Executioner", "20347aa01e86")
def risen_executioner() -> Ability:
    others = cards_in(GRAVEYARD, YOU, all_of(HasType(CREATURE), OtherCardThan(THIS)))
    return CastWay(WayToCast.PERMITTED, GRAVEYARD, extra=paying(GenericMana(CountOf(others))))


@written("Risky Move", "bf16606fa260")
def risky_move() -> Ability:
    taken = On(EventKind.CONTROL, THIS)
    mine = Nominate(ACTOR, (Some(held("creature")),))
    give = Apply(Nominees(), (SetController(ChosenPlayer()),))
    gamble = sequence(mine, ChoosePlayer(OPPONENTS), FlipCoins(YOU), If(Flipped(won=False), give))
    return Triggered(ToNewController(taken), gamble)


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


@written("Rivals' Duel", "518218592b0f")
def rivals_duel() -> Ability:
    pair = All(all_of(IS_CREATURE, Alike(Aspect.CREATURE_TYPE, differ=True)))
    return Spell(Fight(Target(0, pair, Num(2), Num(2)), None))


@written("River Song", "2afbe8edc453")
def river_song() -> Ability:
    return Static(YOU, (Ruling(RuleKey.DRAWS_FROM_BOTTOM),))


@written("Riveteers Ascendancy", "78eaba4a3db8")
def riveteers_ascendancy() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    cards = cards_in(GRAVEYARD, YOU, all_of(said("one", "creature card").what(), lesser))
    back = OnceEachTurn(Put(Target(0, cards), BATTLEFIELD, tapped=True))
    return Triggered(said("event", "you sacrifice a creature"), Attempt(back))


@written("Roar of Resistance", "374bd49a3ceb")
def roar_of_resistance() -> Ability:
    foes = Union((OPPONENTS, said("object", "planeswalkers your opponents control")))
    attackers = All(all_of(IS_CREATURE, InCombatWith(CombatRelation.ATTACKING, foes)))
    return Triggered(
        said("trigger", "whenever one or more creatures attack"),
        Attempt(Pay(said("cost", "{1}{R}")), then=pump(attackers, Num(2), ZERO)),
    )


@written("Robber of the Rich", "3bfa2f2249cc")
def robber_of_the_rich() -> Ability:
    theirs = CountOf(cards_in(HAND, DefendingPlayer()))
    richer = Compare(theirs, Comparison.GREATER_THAN, CountOf(cards_in(HAND, YOU)))
    raided = at_least(Tally(On(EventKind.ATTACK, All(HasSubtype("Rogue")), player=YOU)), ONE)
    cast = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE), condition=raided)
    steal = sequence(
        exile_from_top(whose=DefendingPlayer()), Apply(THE_EXILED, (cast,), WhileThere())
    )
    return Triggered(On(EventKind.ATTACK, THIS), steal, richer)


@written("Rocco, Street Chef", "b4ff937218b8")
def rocco_street_chef() -> Ability:
    own = Apply(Those(PILE, OwnedBy(ACTOR)), (MayPlay(ACTOR, lands=True),), UntilNext(YOU, END))
    return Triggered(
        AtStep(END, YOU), sequence(Put(TopCards(ACTOR), EXILE, who=EVERYONE), As(EVERYONE, own))
    )


@written("Rocket Launcher", "349482d32623")
def rocket_launcher() -> Ability:
    shot = said(
        "instructions",
        "~ deals 1 damage to any target. Destroy ~ at the beginning of the next end step.",
    )
    return Activated(said("cost", "{2}"), shot).instructed(condition=Is(THIS, Seasoned()))


@written("Rocksteady, Mutant Marauder", "6a81796abe1d")
def rocksteady_mutant_marauder() -> Ability:
    return partner_with("Bebop, Skull & Crossbones")


@written("Rogues' Gallery", "c6d82113ee9f")
def rogues_gallery() -> Ability:
    creatures = [
        all_of(said("one", "creature card").what(), HasColor(color)) for color in COLOR_NAMES
    ]
    targets = [
        Target(slot, cards_in(GRAVEYARD, YOU, one), ZERO) for slot, one in enumerate(creatures)
    ]
    return Spell(Put(Union(tuple(targets)), HAND))


@written("Role Reversal", "4a92850f6445")
def role_reversal() -> Ability:
    pair = All(all_of(HasType(PERMANENT), Alike(Aspect.PERMANENT_TYPE)))
    return Spell(ExchangeControl(Target(0, pair, Num(2), Num(2))))


@written("Rootwater Shaman", "21765cb3dab3")
def rootwater_shaman() -> Ability:
    auras = all_of(HasSubtype("Aura"), HasAbility(said("keyword", "enchant creature")))
    return Static(YOU, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(auras, STACK)),))


@written("Rose Room Treasurer", "a346f5a26bba")
def rose_room_treasurer() -> Ability:
    early = Compare(Resolutions(), Comparison.AT_MOST, Num(2))
    later = said("instructions", "You may pay {X}. When you do, ~ deals X damage to any target.")
    return Triggered(
        enters(OTHER_CREATURES), If(early, said("instructions", "Create a Treasure token."), later)
    )


@written("Rowan, Scion of War", "c12f8f792cf1")
def rowan_scion_of_war() -> Ability:
    less = ChangeCost(
        ManaCost(1),
        said("amount", "the amount of life you lost this turn"),
        spells=all_of(IsA(Sort.SPELL), HasColor(BLACK | RED)),
    )
    return Activated(said("cost", "{T}"), Apply(YOU, (less,), THIS_TURN), activation=AS_A_SORCERY)


@written("Rune Snag", "1788c60de325")
def rune_snag() -> Ability:
    snags = CountOf(All(Named("Rune Snag"), GRAVEYARD))
    spell = said("target", "target spell")
    return Spell(
        Attempt(
            Pay(said("cost", "{2}"), Plus(ONE, snags)),
            ControllerOf(spell),
            otherwise=Counter(Targeted(0)),
        )
    )
