"""Entries for cards under F, from Fi to before Fo."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.combat.tolls import Toll
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import EnterAsCopy, ExceptWhen
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.soulbond import PartnerOf
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached, ArrivesBlocking
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate, HasManaAbility
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.permissions import (
    FREE_CAST,
    PERMITTED,
    CastNow,
    IsPlayed,
    MayPlay,
)
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    NOWHERE,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, During, Either, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import HadToAttack, InThisCombat
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies
from apnap.engine.phrases.filters import Among, Non, Provided, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import AnOpponent, ControllerOf, OwnerOf
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType
from apnap.engine.phrases.quotients import Quotient
from apnap.engine.phrases.references import (
    PLAYER,
    SOURCE,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import AttachmentsOf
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
from apnap.engine.phrases.stack import AimsAt, OnTop
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.triggerings import CausesTriggering, ThatTriggered
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.keywords.parts import AT_END, CREATURES, GROW, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.permissions import until_used
from apnap.oracle.resolving.pronouns import Finished, ThisWay
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import (
    EACH_ONE,
    SINGLED_OUT,
    at_next,
    damage_to,
    for_the_turn,
    singling_out,
)
from apnap.oracle.written.copying_parts import THE_TOKENS, copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top, in_pile, kind_of, look_at


@written("Fickle Efreet", "502aa60cab31")
def fickle_efreet() -> Ability:
    defects = If(Flipped(won=False), As(AnOpponent(), Apply(THIS, (SetController(ACTOR),))))
    return Triggered(
        said("event", "~ attacks or blocks"), at_next(END_COMBAT, sequence(FlipCoins(YOU), defects))
    )


@written("Fiery Gambit", "335a61ebbc8d")
def fiery_gambit() -> Ability:
    flips = Process(sequence(FlipCoins(YOU), If(Flipped(won=True), Again(optional=True))))
    prizes = [
        DealDamage(THIS, Target(0, said("group", "creatures")), Num(3)),
        DealDamage(THIS, OPPONENTS, Num(6)),
        said("effect", "draw nine cards and untap all lands you control"),
    ]
    won = [If(at_least(Recalled(Verb.FLIPS_WON), Num(n + 1)), one) for n, one in enumerate(prizes)]
    return Finished(Spell(sequence(flips, If(Flipped(won=True), sequence(*won)))))


@written("Fighting Chance", "6597147aed85")
def fighting_chance() -> Ability:
    luck = If(Flipped(won=True), for_the_turn(Prevent(damage_to(None, EACH_ONE, combat=True))))
    return Spell(
        ForEach(Memory.EACH, said("group", "blocking creatures"), sequence(FlipCoins(YOU), luck))
    )


@written("Fight or Flight", "bb5e6cf871a6")
def fight_or_flight() -> Ability:
    piles = sequence(Separate(YOU, held("creature", PLAYER)), As(PLAYER, Choose(OnePile())))
    others = All(all_of(HasType(CREATURE), Non(Among(OnePile()))))
    ban = Apply(others, (Ruling(RuleKey.CANT_ATTACK),), THIS_TURN)
    return Finished(Triggered(AtStep(BEGIN_COMBAT, OPPONENTS), sequence(piles, ban)))


@written("Final Act", "4168d0cd7757")
def final_act() -> Ability:
    modes = [
        said("instructions", text)
        for text in (
            "Destroy all creatures.",
            "Destroy all planeswalkers.",
            "Destroy all battles.",
            "Exile all graveyards.",
        )
    ]
    return Spell(Modal((*modes, TakeCounters(OPPONENTS, "", None)), 1, 5))


@written("Finale of Promise", "7b21d2aa8d32")
def finale_of_promise() -> Ability:
    cards = [
        Target(
            slot, cards_in(GRAVEYARD, YOU, kind_of(f"{kind} card with mana value X or less")), ZERO
        )
        for slot, kind in enumerate(("instant", "sorcery"))
    ]
    cast = CastNow(Union(tuple(cards)), FREE_CAST.provided(spent_to=EXILE), several=True)
    return Spell(
        sequence(
            Attempt(cast),
            If(at_least(X(), Num(10)), copy_of(Recall(Verb.CAST, "those spells"), Num(2))),
        )
    )


@written("Final-Word Phantom", "17025cf9891a")
def final_word_phantom() -> Ability:
    ending = Both((TurnOf(OPPONENTS), During((END,))))
    return Static(YOU, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, condition=ending),))


@written("Fireball", "a0adf5cf5113")
def fireball() -> Ability:
    targets = Target(0, said("recipient", "any target").group, ZERO, None)
    return Spell(DealDamage(THIS, targets, Quotient(X(), CountOf(Targeted(0)))))


@written("Firebender Ascension", "882cb50f7e6a")
def firebender_ascension() -> Ability:
    four = at_least(CountersOn("quest", THIS), Num(4))
    effect = sequence(AddCounters(THIS, "quest"), If(four, Attempt(copy_of(ThatTriggered()))))
    return Triggered(CausesTriggering(YOUR_CREATURES, own=True, attacking=True), effect)


@written("Firemane Angel", "2592c691e1ae")
def firemane_angel() -> Ability:
    here = Exists(Within(THIS, GRAVEYARD | BATTLEFIELD))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(GainLife(YOU, ONE)), here, GRAVEYARD | BATTLEFIELD
    )


@written("Firemane Commando", "8ca00d2e6387")
def firemane_commando() -> Ability:
    at_you = at_least(Tally(InThisCombat(On(EventKind.ATTACK, SUBJECT, YOU))))
    attack = said("event", "another player attacks with two or more creatures")
    return Triggered(attack, If(Not(at_you), Draw(PLAYER, ONE)))


@written("Fires of Mount Doom", "f280433742a1")
def fires_of_mount_doom() -> Ability:
    may = MayPlay(how=changed(PERMITTED, name=WayToCast.PERMITTED_THIS_WAY), lands=True)
    burn = Triggered(
        IsPlayed(ThisWay(Verb.EXILED)), said("clause", "~ deals 2 damage to each player")
    )
    effect = sequence(
        said("clause", "exile the top card of your library"),
        Apply(said("pronoun", "that card"), (may,), THIS_TURN),
        Delay(burn, THIS_TURN, once=False),
    )
    return Activated(said("cost", "{2}{R}"), effect)


@written("Firesong and Sunspeaker", "f9af6a35c8ff")
def firesong_and_sunspeaker() -> Ability:
    resolving = Exists(
        All(all_of(said("priced", "white instant or sorcery spell"), OnTop()), STACK)
    )
    by_mana_ability = Is(SOURCE, all_of(HasManaAbility(), Non(HasKeyword("lifelink"))))
    gain = While(On(EventKind.GAIN_LIFE, player=YOU), Both((resolving, Not(by_mana_ability))))
    return Triggered(gain, said("instructions", "~ deals 3 damage to target creature or player."))


@written("Firespout", "d9680a59c782")
def firespout() -> Ability:
    def if_spent(mana: str, creatures: str) -> Selector:
        return Those(
            said("object", creatures),
            Provided(said("condition", f"{mana} was spent to cast this spell")),
        )

    both = (if_spent("{R}", "creatures without flying"), if_spent("{G}", "creatures with flying"))
    return Spell(DealDamage(THIS, Union(both), Num(3)))


@written("Firestorm Phoenix", "5fddf6035a0f")
def firestorm_phoenix() -> Ability:
    card = Within(SUBJECT, HAND)
    until = UntilNext(OwnerOf(SUBJECT))
    ban = Apply(
        OwnerOf(SUBJECT), (Ruling(RuleKey.CANT_CAST, All(SpellFrom(SUBJECT), STACK)),), until
    )
    marked = sequence(Apply(card, (Shown(publicly=True),), until), ban)
    arrival = Delay(Triggered(Moves(THIS, BATTLEFIELD, HAND), marked, immediate=True), THIS_TURN)
    return Finished(own(Reroute(dies(THIS), HAND, also=Triggered(dies(THIS), arrival))))


@written("Firion, Wild Rose Warrior", "71885c5d1608")
def firion_wild_rose_warrior() -> Ability:
    cheaper = Static(
        EVERYONE, (ChangeCost(ManaCost(2), abilities=AbilityKind(Among(THIS), Tag.EQUIP)),)
    )
    copy = CreateCopy(YOU, SUBJECT, (Grant((cheaper,)),))
    later = Delay(Triggered(AtStep(UPKEEP, EVERYONE), Sacrifice(YOU, THE_TOKENS)))
    return Triggered(
        said("event", "a nontoken Equipment you control enters"), sequence(copy, later)
    )


@written("Firkraag, Cunning Instigator", "efdd7d6b5fd4")
def firkraag_cunning_instigator() -> Ability:
    hit = On(EventKind.DAMAGE, OPPONENTS, CREATURES, manner=Manner.COMBAT)
    return Triggered(hit, sequence(GROW, Draw(YOU, ONE)), Is(SOURCE, HadToAttack()))


@written("Fisher's Talent", "7d1392f9c547")
def fishers_talent() -> Ability:
    fish = said("clause", "create a 1/1 blue Fish creature token")
    show = Attempt(Look(YOU, in_pile("land card"), reveal=True), then=fish)
    return Triggered(AtStep(UPKEEP, YOU), sequence(look_at(), show, Draw(YOU, ONE)))


@written("Flamescroll Celebrant // Revel in Silence", "b3a45ca18db0")
def flamescroll_celebrant() -> Ability:
    silence = (
        Ruling(RuleKey.CANT_CAST),
        CantActivate(AbilityKind(HasType(PLANESWALKER), Tag.LOYALTY)),
    )
    return Spell(sequence(Apply(OPPONENTS, silence, THIS_TURN), Put(THIS, EXILE)))


@written("Flameskull", "bf4f6b5f3302")
def flameskull() -> Ability:
    play = Apply(THE_EXILED, (MayPlay(lands=True, once=True),), until_used(UntilNext(through=True)))
    exile = Attempt(Put(SUBJECT, EXILE), optional=False, then=sequence(exile_from_top(), play))
    return Triggered(dies(THIS), exile)


@written("Flames of the Blood Hand", "15654c58fdd6")
def flames_of_the_blood_hand() -> Ability:
    blow = said(
        "instructions",
        "~ deals 4 damage to target player or planeswalker. The damage can't be prevented.",
    )
    victim = Choose(singling_out(ControllerOf(Targeted(0))))
    return Spell(
        sequence(blow, victim, for_the_turn(Instead(On(EventKind.GAIN_LIFE, player=SINGLED_OUT))))
    )


@written("Flaming Gambit", "c1919a5a82a2")
def flaming_gambit() -> Ability:
    foe = Choose(said("mixed target", "target player or planeswalker"))
    cover = Choose(singling_out(Some(held("creature"))))
    gambit = Attempt(
        cover,
        ControllerOf(Targeted(0)),
        then=DealDamage(THIS, SINGLED_OUT, X()),
        otherwise=DealDamage(THIS, Targeted(0), X()),
    )
    return Spell(sequence(foe, gambit))


@written("Flash Foliage", "bd35a2a439db")
def flash_foliage() -> Ability:
    attacker = Choose(said("object", "target creature attacking you"))
    token = said("clause", "create a 1/1 green Saproling creature token")
    return Spell(
        sequence(attacker, changed(token, how=(ArrivesBlocking(Targeted(0)),)), Draw(YOU, ONE))
    )


@written("Flash Photography", "caa33eec936d")
def flash_photography() -> tuple[Ability, ...]:
    limit = Either((Not(cast_with(WayToCast.FLASH)), AimsAt(held("permanent", YOU))))
    copy = said("spell", "Create a token that's a copy of target permanent.")
    return CastWay(WayToCast.FLASH, NOWHERE, flash=True), OwnCost(LegalOnlyIf(limit)), copy


@written("Flesh // Blood", "b86a20d95ab6")
def flesh() -> Ability:
    exile = said("clause", "exile target creature card from a graveyard")
    grow = AddCounters(said("object", "target creature"), "+1/+1", StatOf(Stat.POWER, THE_EXILED))
    return Spell(sequence(exile, grow))


@written("Flesh Duplicate", "2d52fe4b188a")
def flesh_duplicate() -> Ability:
    lasting = Not(Is(Recall(Verb.COPIED, "that creature"), HasKeyword("vanishing")))
    return own(EnterAsCopy(CREATURES, (ExceptWhen(lasting, said("mod", "has vanishing 3")),)))


@written("Flickerform", "a7eec1ac4dab")
def flickerform() -> Ability:
    card, auras = (
        Recall((Memory.THOSE, "host"), "that card"),
        Recall((Memory.THOSE, "auras"), "the Auras"),
    )
    worn = Remember(auras.name, Those(AttachmentsOf(Attached()), HasSubtype("Aura")))
    away = Put(Union((Remember(card.name, Attached()), worn)), EXILE)
    back = Put(Within(card, EXILE), BATTLEFIELD, owner_controls=True)
    onto = Put(Within(auras, EXILE), BATTLEFIELD, owner_controls=True, how=(ArrivesAttached(card),))
    later = sequence(back, If(Exists(Within(card, BATTLEFIELD)), onto))
    return Activated(said("cost", "{2}{W}{W}"), sequence(away, Delay(Triggered(AT_END, later))))


@written("Flooded Woodlands", "ba0d440343e5")
def flooded_woodlands() -> Ability:
    toll = Toll(RuleKey.ATTACK_COST, cost=said("cost", "Sacrifice a land"))
    return Static(said("group", "green creatures"), (toll,))


@written("Flowering Lumberknot", "6cec641cd06d")
def flowering_lumberknot() -> Ability:
    alone = Not(Is(PartnerOf(THIS), HasKeyword("soulbond")))
    return own(
        Ruling(RuleKey.CANT_ATTACK, condition=alone), Ruling(RuleKey.CANT_BLOCK, condition=alone)
    )


@written("Flowstone Sculpture", "7c7a3791daa2")
def flowstone_sculpture() -> Ability:
    gains = [
        Apply(THIS, said("mods", f"gains {name}")) for name in ("flying", "first strike", "trample")
    ]
    return Activated(said("cost", "{2}, Discard a card"), OneWay((GROW, *gains)))
