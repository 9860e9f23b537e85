"""Entries for cards under G, from Gu on."""

from __future__ import annotations

from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.allowed_actions import AllowAction
from apnap.engine.mechanics.game.designations import Proclaim
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChosenPlayer
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import Fight
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.replacement.prevention import SHIELDED, Prevent, Shield
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Tally
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import AnOpponent, PlayersWho
from apnap.engine.phrases.positions import LibraryTop, Newest, TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, YOURS, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import held, said, token_sized_by_counters
from apnap.oracle.written.combat_parts import damage_to
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    THE_FOUND,
    THEN_SHUFFLE,
    in_pile,
    to_bottom,
)


@written("Guard Dogs", "d6ad63b423aa")
def guard_dogs() -> Ability:
    guarded = Remember(Memory.THOSE, said("object", "a permanent you control"))
    foe = said("target", "target creature")
    shield = Apply(
        YOU, (Prevent(On(EventKind.DAMAGE, source=foe, manner=Manner.COMBAT)),), THIS_TURN
    )
    alike = Is(foe, Shares(Aspect.COLOR, Recall(Memory.THOSE)))
    return Activated(said("cost", "{2}{W}, {T}"), sequence(Choose(guarded), If(alike, shield)))


@written("Guardian Angel", "75e022ee323c")
def guardian_angel() -> Ability:
    shield = said("clause", "prevent the next X damage that would be dealt to any target this turn")
    more = Shield(Targeted(0), ONE, Prevent(damage_to(SHIELDED)), THIS_TURN)
    return Spell(sequence(shield, AllowAction(Activated(said("cost", "{1}"), more, special=True))))


@written("Guardian Archon", "c97a158b9683")
def guardian_archon() -> Ability:
    you = Apply(
        YOU,
        (Ruling(RuleKey.PROTECTION, other=All(ControlledBy(ChosenPlayer()), ANYWHERE)),),
        THIS_TURN,
    )
    it = said(
        "clause",
        "target permanent you control gains protection from the chosen player until end of turn",
    )
    return Activated(said("cost", "Reveal the player you chose"), sequence(you, it)).instructed(
        per_game=1
    )


@written("Guardian Beast", "d8e7f3b0e370")
def guardian_beast() -> Ability:
    on_it = all_of(
        AttachedTo(Recall(Memory.RULED)), SuchThat(Exists(Within(Tested(), BATTLEFIELD)))
    )
    fresh = Ruling(RuleKey.CANT_BE_ATTACHED, All(all_of(HasSubtype("Aura"), Non(on_it)), ANYWHERE))
    mods = (fresh, *said("mods", "have indestructible"), Ruling(RuleKey.CANT_CHANGE_CONTROL))
    return Static(
        said("object", "noncreature artifacts you control"),
        mods,
        said("condition", "~ is untapped"),
    )


@written("Guff Rewrites History", "f5e0e7ef95e1")
def guff_rewrites_history() -> Ability:
    choice = said(
        "statement",
        "for each player, choose target nonenchantment, nonland permanent that player controls",
    )
    away = Put(Targeted(0), LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    losers = PlayersWho(EVERYONE, Exists(Those(Targeted(0), ControlledBy(ACTOR))))
    dig = DigUntil(losers, Non(HasType(LAND)), exile=True)
    cast = Attempt(CastNow(Those(THE_FOUND, OwnedBy(ACTOR)), FREE_CAST), EVERYONE)
    return Spell(sequence(choice, away, dig, to_bottom(REST), cast))


@written("Guided Passage", "58b0f7af6ce1")
def guided_passage() -> Ability:
    kinds = ("creature card", "land card", "noncreature, nonland card")
    picks = As(AnOpponent(), Choose(Union(tuple([Some(in_pile(kind)) for kind in kinds]))))
    return Spell(
        sequence(
            Look(YOU, cards_in(LIBRARY, YOU), reveal=True),
            picks,
            Put(THE_CHOSEN, HAND),
            THEN_SHUFFLE,
        )
    )


@written("Guidelight Matrix", "a26121a0d3a2")
def guidelight_matrix() -> Ability:
    saddled = Apply(
        said("target", "target Mount you control"), (Ruling(RuleKey.SADDLED),), THIS_TURN
    )
    return Activated(
        said("cost", "{2}, {T}"),
        sequence(saddled, Proclaim(EventKind.SADDLED, Targeted(0))),
        activation=AS_A_SORCERY,
    )


@written("Guiding Spirit", "19e70bb99e63")
def guiding_spirit() -> Ability:
    top = Newest(cards_in(GRAVEYARD, Targeted(0)))
    return Activated(
        said("cost", "{T}"),
        sequence(Choose(Target(0, EVERYONE)), Put(Those(top, HasType(CREATURE)), LIBRARY)),
    )


@written("Guild Feud", "65db2db3199e")
def guild_feud() -> Ability:
    def feud(who: Selector) -> Effect:
        put = Attempt(Put(Some(in_pile("creature card")), BATTLEFIELD, who=ACTOR), who)
        return sequence(Look(who, TopCards(ACTOR, Num(3)), reveal=True), put, Put(PILE, GRAVEYARD))

    entered = Those(Within(Recall(Verb.PUT), BATTLEFIELD), IS_CREATURE)
    fight = If(at_least(CountOf(entered), Num(2)), Fight(entered, None))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(Choose(Target(0, OPPONENTS)), feud(Targeted(0)), feud(YOU), fight),
    )


@written("Guile", "3caab71ce9d8")
def guile() -> Ability:
    countering = On(EventKind.COUNTER, All(IsA(Sort.SPELL), STACK), player=YOU)
    play = Attempt(CastNow(Within(SUBJECT, EXILE), FREE_CAST, lands=True))
    return Static(
        YOU, (Instead(countering, Triggered(countering, sequence(Put(SUBJECT, EXILE), play))),)
    )


@written("Gutter Grime", "0ccbffee8bc1")
def gutter_grime() -> Ability:
    return Triggered(
        dies(held("nontoken creature", YOU)),
        sequence(AddCounters(THIS, "slime"), token_sized_by_counters(GREEN, "Ooze", "slime")),
    )


@written("Guul Draz Overseer", "2610600b0976")
def guul_draz_overseer() -> Ability:
    swamp = Is(SUBJECT, HasSubtype("Swamp"))
    others = All(all_of(IS_CREATURE, YOURS, Non(Among(THIS))))
    return Triggered(
        said("trigger", "whenever a land you control enters"),
        pump(others, Depending(swamp, Num(2), ONE), ZERO),
    )


@written("Gwenom, Remorseless", "2717b755ec6e")
def gwenom_remorseless() -> Ability:
    way = changed(PERMITTED, cost=said("price", "life equal to its mana value"))
    top = Apply(LibraryTop(YOU), (Shown(), MayPlay(YOU, way, lands=True)), THIS_TURN)
    return Triggered(On(EventKind.ATTACK, THIS), top)


@written("Gyome, Master Chef", "8e636c443cad")
def gyome_master_chef() -> Ability:
    entered = Tally(Moves(said("object", "nontoken creatures"), to=BATTLEFIELD, player=YOU))
    return Triggered(AtStep(END, YOU), changed(said("tokens", "a Food token"), amount=entered))
