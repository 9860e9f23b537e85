"""Entries for cards under B, from Bo to before Br."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counter_kinds import PutSameCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.shared_counters import LendCounters
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, WillEnterWith
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_pool import symbols
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    CLEANUP,
    COLOR_NAMES,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    MAIN1,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, times
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Either, Exists, Is, IsOneOf, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, WhenAny, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, Ruled, all_of
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, ControllerOf, PlayersWho
from apnap.engine.phrases.positions import Newest
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stack import ThisAbility
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.events.patterns import ON_STACK
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    IS_CREATURE,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import any_of_them, first_counters_on, held, said
from apnap.oracle.written.combat_parts import RULED, creatures_that
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THEN_SHUFFLE,
    exile_from_top,
    kind_of,
    search_for,
)


@written("Body Launderer", "6c29a85c42bf")
def body_launderer() -> Ability:
    weaker = all_of(
        IS_CREATURE,
        Other(),
        Non(HasSubtype("Rogue")),
        HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, THIS)),
    )
    return Triggered(THIS_DIES, Put(Target(0, cards_in(GRAVEYARD, YOU, weaker)), BATTLEFIELD))


@written("Boing!", "6514b0c38be0")
def boing() -> Ability:
    result = Recalled(Verb.ROLLED)
    scry = If(Compare(result, Comparison.AT_MOST, Num(3)), Scry(YOU, result))
    return Spell(sequence(Put(Target(0, All(IS_CREATURE)), HAND), RollDice(YOU), scry))


@written("Bold Plagiarist", "e3590a0be3f0")
def bold_plagiarist() -> Ability:
    own_creature = IsOneOf(ControllerOf(SUBJECT), PLAYER)
    put = On(EventKind.PUT_COUNTERS, CREATURES, player=OPPONENTS, once_per=Per.SUBJECT)
    return Triggered(While(put, own_creature), As(PLAYER, PutSameCounters(THIS)))


@written("Boltbender", "07c5126ad4e1")
def boltbender() -> Ability:
    others = All(all_of(ON_STACK, Non(Among(ThisAbility()))), STACK)
    return Triggered(On(EventKind.TURN_FACE_UP, THIS), Attempt(ChangeTargets(any_of_them(others))))


@written("Bomb Squad", "c82b3703843e")
def bomb_squad() -> Ability:
    primed = WhenAny(creatures_that(HasCounter("fuse", amount=Num(4))))
    blast = DealDamage(SUBJECT, ControllerOf(SUBJECT), Num(4))
    return Triggered(primed, sequence(TakeCounters(SUBJECT, "fuse", None), Destroy(SUBJECT), blast))


@written("Bone Shaman", "27abfe80b9ef")
def bone_shaman() -> Ability:
    doomed = Static(
        said("object", "creatures dealt damage by ~ this turn"),
        (Ruling(RuleKey.CANT_BE_REGENERATED),),
    )
    return Activated(said("cost", "{B}"), Apply(THIS, (Grant((doomed,)),), THIS_TURN))


@written("Boneyard Parley", "a8588fb28af7")
def boneyard_parley() -> Ability:
    exile = said("clause", "exile up to five target creature cards from graveyards")
    split = Separate(AnOpponent(), Within(THE_EXILED, EXILE))
    return Spell(sequence(exile, split, Put(OnePile(), BATTLEFIELD), Put(PILE, GRAVEYARD)))


@written("Bonny Pall, Clearcutter", "d5a145b92195")
def bonny_pall_clearcutter() -> Ability:
    size = said(
        "ability", "~'s power and toughness are each equal to the number of lands you control."
    )
    return Triggered(
        THIS_ENTERS,
        with_abilities(said("tokens", "Beau, a legendary blue Ox creature token"), (size,)),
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


@written("Boreal Outrider", "e263fcf3d379")
def boreal_outrider() -> Ability:
    snowy = [
        Both(
            (
                Is(SUBJECT, HasColor(color)),
                at_least(ManaSpent(SUBJECT, source=f"snow {symbols((color,))}")),
            )
        )
        for color in COLOR_NAMES
    ]
    return Triggered(
        said("trigger", "whenever you cast a creature spell"),
        WillEnterWith(SUBJECT, PLUS_ONE, ONE),
        Either(tuple(snowy)),
    )


@written("Boreas Charger", "45b9a4ee733e")
def boreas_charger() -> Ability:
    ahead = PlayersWho(OPPONENTS, said("standing", "controls more lands than you"))
    theirs, yours = [
        CountOf(All(all_of(HasType(LAND), ControlledBy(who)))) for who in (ChosenPlayer(), YOU)
    ]
    gap = Plus(theirs, times(Num(-1), yours))
    first = Put(Some(PILE), BATTLEFIELD, tapped=True)
    fetch = sequence(search_for("Plains card", gap, gap), REVEAL_FOUND, first, Put(PILE, HAND))
    return Triggered(Moves(THIS, BATTLEFIELD), sequence(ChoosePlayer(ahead), fetch, THEN_SHUFFLE))


@written("Boros Strike-Captain", "0033decdd028")
def boros_strike_captain() -> Ability:
    attacked = said("condition", "you attacked with three or more creatures this turn")
    play = Apply(THE_EXILED, (MayPlay(lands=True, condition=attacked),), WhileThere())
    return Triggered(
        said("event", "~ and at least two other creatures attack"), sequence(exile_from_top(), play)
    )


@written("Bösium Strip", "9ca8339d84cc")
def bosium_strip() -> Ability:
    top = All(Among(Newest(cards_in(GRAVEYARD, YOU))), GRAVEYARD)
    may = MayPlay(
        how=PERMITTED.provided(spent_to=EXILE), spells=kind_of("instant or sorcery spell")
    )
    return Activated(said("cost", "{3}, {T}"), Apply(top, (may,), THIS_TURN))


@written("Botanical Brawler", "657e7208342c")
def botanical_brawler() -> Ability:
    return Triggered(first_counters_on(all_of(YOURS, Non(Among(THIS))), PLUS_ONE), GROW)


@written("Bothersome Quasit", "f712b3abf0fb")
def bothersome_quasit() -> Ability:
    ban = Ruling(RuleKey.CANT_BLOCK, condition=Is(RULED, Ruled(RuleKey.GOADED)))
    return Static(held("creature", OPPONENTS), (ban,))


@written("Bound // Determined", "19a1c5b4d1c1")
def bound() -> Ability:
    colors = Variety(Aspect.COLOR, Recall(Verb.SACRIFICED))
    back = Put(Some(cards_in(GRAVEYARD, YOU), ZERO, colors), HAND)
    return Spell(sequence(Sacrifice(YOU, Some(held("creature", YOU))), back, Put(THIS, EXILE)))


@written("Bounty of the Hunt", "7c0e161f97d1")
def bounty_of_the_hunt() -> Ability:
    hunters = Target(0, CREATURES, ONE, Num(3), divide=Num(3))
    return Spell(LendCounters(hunters, PLUS_ONE, Num(3), CLEANUP))


@written("Bounty of the Luxa", "5c15c61779ec")
def bounty_of_the_luxa() -> Ability:
    ebb = If(
        at_least(Recalled(Verb.COUNTERS_REMOVED)),
        said("clause", "add {C}{G}{U}"),
        sequence(AddCounters(THIS, "flood"), Draw(YOU, ONE)),
    )
    return Triggered(AtStep(MAIN1, YOU), sequence(TakeCounters(THIS, "flood", None), ebb))


@written("Boxing Ring", "3a6bf3a77c82")
def boxing_ring() -> Ability:
    rivals = all_of(HasType(CREATURE), Non(YOURS), Shares(Aspect.MANA_VALUE, SUBJECT))
    return Triggered(enters(YOUR_CREATURES), Fight(SUBJECT, Target(0, All(rivals), ZERO)))


@written("Boxing Ring", "3f61bc6f9ab2")
def boxing_ring_2() -> Ability:
    fought = Exists(All(all_of(YOUR_CREATURES.what, Did(On(EventKind.FIGHT, Tested())))))
    treasure: Activated = said("activated", "{T}: Create a Treasure token.")
    return treasure.instructed(condition=fought)
