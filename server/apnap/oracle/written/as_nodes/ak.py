"""Entries for cards under A, from Ak to before An."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import BorrowKeywords, Grant
from apnap.engine.mechanics.continuous.control import PassControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.designations import Proclaim
from apnap.engine.mechanics.game.turn_structure import ExtraTurns, InExtraTurn, ThroughExtraTurn
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.naming import NameOneOf
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.secrets import ChooseSecretly, RevealSecret
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay, PayInstead
from apnap.engine.model.abilities import (
    NO_COST,
    Activated,
    CastWay,
    Keyword,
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
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    COLOR_NAMES,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    NOWHERE,
    PERMANENT,
    TYPE_NAMES,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, X
from apnap.engine.phrases.characteristics import MoreDevotion
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, Per
from apnap.engine.phrases.filters import Among, Non, Other, all_of
from apnap.engine.phrases.keywords import KeywordsAmong
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, Named
from apnap.engine.phrases.references import PLAYER, RECIPIENT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.events.patterns import ATTACKERS
from apnap.oracle.grammar.keywords.abilities.casting_later import last_counter_removed
from apnap.oracle.grammar.keywords.parts import (
    HASTE,
    IS_CREATURE,
    OTHER_CREATURES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    has_counter,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    exile_from_top,
    in_pile,
    kind_of,
    look_at,
    may_cast_free,
    to_bottom,
)


@written("A Killer Among Us", "21ca5652953f")
def a_killer_among_us() -> Ability:
    tokens = (
        "create a 1/1 white Human creature token, a 1/1 blue Merfolk creature token, and a"
        " 1/1 red Goblin creature token"
    )
    return Triggered(
        THIS_ENTERS,
        sequence(said("clause", tokens), ChooseSecretly(("Human", "Merfolk", "Goblin"))),
    )


@written("A Killer Among Us", "eff5f820e272")
def a_killer_among_us_2() -> Ability:
    reveal = paying(RevealSecret(ChooseSecretly(("Human", "Merfolk", "Goblin"))))
    killer = Those(Targeted(0), HasChosen(Chosen.TYPE))
    unmask = sequence(
        AddCounters(killer, PLUS_ONE, Num(3)),
        Apply(killer, (Grant((Keyword("deathtouch"),)),), THIS_TURN),
    )
    effect = sequence(said("clause", "choose target attacking creature token"), unmask)
    return Activated(said("cost", "Sacrifice this enchantment").plus(reveal), effect)


@written("Akiri, Fearless Voyager", "96cd1790f347")
def akiri_fearless_voyager() -> Ability:
    gear = All(all_of(HasSubtype("Equipment"), AttachedTo(YOUR_CREATURES)))
    worn = Those(Recall(Memory.SET_ASIDE, "those chosen"), HasSubtype("Equipment"))
    bearer = Those(Recall(Memory.SET_ASIDE, "those chosen"), IS_CREATURE)
    host = Choose(All(all_of(IS_CREATURE, SuchThat(Is(worn, AttachedTo(Tested()))))))
    rest = sequence(
        host,
        Attach(worn, None),
        Tap(bearer),
        Apply(bearer, said("mods", "gains indestructible"), THIS_TURN),
    )
    return Activated(said("cost", "{W}"), Attempt(Choose(Some(gear)), then=rest))


@written("Akroma, Vision of Ixidor", "211af2eaa1a8")
def akroma_vision_of_ixidor() -> Ability:
    names = (
        "flying, first strike, double strike, deathtouch, haste, hexproof, indestructible,"
        " lifelink, menace, protection, reach, trample, vigilance, partner"
    )
    count = KeywordsAmong(tuple(names.split(", ")), RECIPIENT)
    return Triggered(AtStep(BEGIN_COMBAT, EVERYONE), pump(OTHER_CREATURES, count))


@written("Akron Legionnaire", "d5a31678e674")
def akron_legionnaire() -> Ability:
    others = all_of(
        HasType(CREATURE), YOURS, Non(HasType(ARTIFACT)), Non(Named("Akron Legionnaire"))
    )
    return Static(All(others), (Ruling(RuleKey.CANT_ATTACK),))


@written("Alacrian Armory", "97d1648225c6")
def alacrian_armory() -> Ability:
    mount, vehicle = [Those(Targeted(0), HasSubtype(kind)) for kind in ("Mount", "Vehicle")]
    target = Choose(Target(0, held("Mount or Vehicle", YOU), ZERO))
    saddle = Apply(mount, (Ruling(RuleKey.SADDLED),), THIS_TURN), Proclaim(EventKind.SADDLED, mount)
    animate = Apply(vehicle, (AddTypes(ARTIFACT | CREATURE),), THIS_TURN)
    return Finished(Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(target, *saddle, animate)))


@written("Aladdin's Lamp", "e9d9d4613a10")
def aladdins_lamp() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    sift = sequence(look_at(X()), Choose(Some(PILE)), to_bottom(REST), Draw(YOU, ONE))
    effect = Apply(YOU, (Instead(draw, Triggered(draw, sift), once=True),), THIS_TURN)
    return Finished(Activated(said("cost", "{X}, {T}"), effect).instructed(least_x=1))


@written("Alania, Divergent Storm", "3b2d039bf75e")
def alania_divergent_storm() -> Ability:
    firsts = [
        said("nth spell", f"the first {kind}")
        for kind in ("instant spell", "sorcery spell", "Otter spell other than ~")
    ]
    copy: Triggered = said(
        "triggered",
        "Whenever you cast a spell, you may have target opponent draw a card. If you do,"
        " copy that spell. You may choose new targets for the copy.",
    )
    return changed(copy, condition=Is(said("pronoun", "it"), any_of(*firsts)))


@written("Alaundo the Seer", "e8ec7955815c")
def alaundo_the_seer() -> Ability:
    spell, card = Recall(Verb.CAST), Within(THE_EXILED, EXILE)
    hasty = If(Is(spell, HasType(CREATURE)), Apply(spell, (HASTE,), THIS_TURN))
    cast = last_counter_removed(
        "time", changed(may_cast_free(THIS), then=hasty), Exists(Within(THIS, EXILE))
    )
    time = AddCounters(card, "time", StatOf(Stat.MANA_VALUE, card))
    others = TakeCounters(cards_in(EXILE, YOU, Non(Among(card))), "time")
    effect = sequence(
        Draw(YOU, ONE),
        Put(Some(cards_in(HAND, YOU)), EXILE),
        time,
        Apply(card, (Grant((cast,)),)),
        others,
    )
    return Activated(said("cost", "{T}"), effect)


@written("Alchemist's Gambit", "f120bece6700")
def alchemists_gambit() -> Ability:
    turn, loss = said(
        "sentences",
        "Take an extra turn after this one. At the beginning of that turn's end step, you"
        " lose the game.",
    )
    certain = Ruling(RuleKey.DAMAGE_CANT_BE_PREVENTED, condition=InExtraTurn(own=True))
    return Spell(
        sequence(turn, Apply(EVERYONE, (certain,), ThroughExtraTurn()), loss, Put(THIS, EXILE))
    )


@written("Alchemist's Gambit", "dae7f9edef10")
def alchemists_gambit_2() -> Ability:
    certain = Ruling(RuleKey.DAMAGE_CANT_BE_PREVENTED, condition=InExtraTurn(own=True))
    return Spell(
        sequence(ExtraTurns(YOU), Apply(EVERYONE, (certain,), ThroughExtraTurn()), Put(THIS, EXILE))
    )


@written("Alhammarret, High Arbiter", "57aba9d2dee1")
def alhammarret_high_arbiter() -> Ability:
    shown = Look(OPPONENTS, cards_in(HAND), reveal=True)
    return own(
        AsEnters(THIS, sequence(shown, NameOneOf(Those(Recall(Verb.REVEALED), Non(HasType(LAND))))))
    )


@written("All Hallow's Eve", "41965e984912")
def all_hallows_eve() -> tuple[Ability, ...]:
    card = Within(THIS, EXILE)
    rise = Put(cards_in(GRAVEYARD, ACTOR, kind_of("creature card")), BATTLEFIELD, who=EVERYONE)
    last = If(Not(has_counter("scream")), sequence(Put(card, GRAVEYARD), rise))
    waiting = Both((Exists(card), has_counter("scream")))
    countdown = Triggered(
        AtStep(UPKEEP, YOU), sequence(TakeCounters(card, "scream"), last), waiting, EXILE
    )
    return (Spell(Put(THIS, EXILE, how=(ArrivesWithCounters("scream", Num(2)),))), countdown)


@written("All Suns' Dawn", "c3979f3a3990")
def all_suns_dawn() -> Ability:
    cards = [
        Target(slot, cards_in(GRAVEYARD, YOU, HasColor(bit)), ZERO)
        for slot, bit in enumerate(COLOR_NAMES)
    ]
    return Spell(sequence(Put(Union(tuple(cards)), HAND), Put(THIS, EXILE)))


@written("Alluring Suitor // Deadly Dancer", "127ae913f228")
def alluring_suitor() -> Ability:
    two = Compare(CountOf(ATTACKERS), Comparison.EXACTLY, Num(2))
    return Triggered(While(said("trigger", "whenever you attack"), two), Transform(THIS))


@written("All Will Be One", "13ad15b5e5d7")
def all_will_be_one() -> Ability:
    put = On(
        EventKind.PUT_COUNTERS,
        Union((All(HasType(PERMANENT)), EVERYONE)),
        player=YOU,
        once_per=Per.SUBJECT,
    )
    victim = Target(0, Union((OPPONENTS, held("creature or planeswalker", OPPONENTS))))
    return Triggered(put, DealDamage(THIS, victim, Recalled(Memory.AMOUNT)))


@written("Alms Collector", "53e92641564c")
def alms_collector() -> Ability:
    several = at_least(Recalled(Memory.AMOUNT), Num(2))
    drawing = While(On(EventKind.DRAW_CARDS, player=OPPONENTS), several)
    return own(Instead(drawing, Triggered(drawing, Draw(Union((YOU, PLAYER)), ONE))))


@written("Altar of the Pantheon", "df2063b44d3d")
def altar_of_the_pantheon() -> Ability:
    return MoreDevotion()


@written("Altar of the Wretched // Wretched Bonemass", "a092d311bfa9")
def altar_of_the_wretched() -> Ability:
    names = "flying, first strike, double strike, deathtouch, haste, hexproof, indestructible"
    names += ", lifelink, menace, protection, reach, trample, vigilance"
    return own(BorrowKeywords(CraftedWith(), tuple(names.split(", "))))


@written("Aluren", "d8dde892bad2")
def aluren() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, NO_COST, flash=True)
    return Static(
        EVERYONE, (PayInstead(said("spells", "creature spells with mana value 3 or less"), way),)
    )


@written("Aminatou's Augury", "8da33206dc07")
def aminatous_augury() -> Ability:
    names = {bit: TYPE_NAMES[bit].lower() for bit in TYPE_NAMES if bit != LAND}
    ways = [
        MayPlay(
            YOU,
            changed(FREE_CAST, name=WayToCast(f"as {name}")),
            HasType(bit),
            once=True,
            card_type=bit,
        )
        for bit, name in names.items()
    ]
    land = Attempt(Put(Some(in_pile("land card")), BATTLEFIELD))
    return Spell(
        sequence(
            exile_from_top(Num(8)), land, Apply(Within(THE_EXILED, EXILE), tuple(ways), THIS_TURN)
        )
    )


@written("Aminatou, the Fateshifter", "2b9c5079d26a")
def aminatou_the_fateshifter() -> Ability:
    others = All(all_of(Non(HasType(LAND)), HasType(PERMANENT), Other()))
    ways = OneWay((PassControl(others), PassControl(others, right=True)))
    ability: Ability = changed(said("ability", "−6: Draw a card."), effect=ways)
    return ability
