"""Entries for cards under K, before Ke."""

from __future__ import annotations

from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import BorrowTagged, Grant
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.game.restarting import Restart
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.one_shot.counter_kinds import CountersForKeyword
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.mechanics.spells.cost_limits import LifeBan
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BLACK,
    BLUE,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    PERMANENT,
    PLANESWALKER,
    SORCERY,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, Tally, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Is, IsOneOf, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies
from apnap.engine.phrases.exiled_cards import InView
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, State, Status, all_of
from apnap.engine.phrases.narrowed_events import LookingBack, While
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.ordering import InChosenOrder
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import DefendingPlayer
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, TurnsTaken
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, THIS_ENTERS, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import any_of_them, held, loyalty_ability, said
from apnap.oracle.written.combat_parts import GOAD, SINGLED_OUT, damage_to, singling_out
from apnap.oracle.written.copying_parts import THE_TOKENS
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    THE_EXILED,
    in_pile,
    kind_of,
    may_cast_free,
    to_bottom,
)


@written("Kaboom!", "642b0b89289b")
def kaboom() -> Ability:
    each = Memory.EACH
    victims = Target(0, Union((All(HasType(PLANESWALKER)), EVERYONE)), ZERO, None)
    burn = DealDamage(THIS, Recall(each), StatOf(Stat.MANA_VALUE, in_pile("nonland card")))
    once = sequence(DigUntil(YOU, Non(HasType(LAND))), burn, to_bottom(PILE, Arrangement.ANY))
    return Spell(ForEach(each, InChosenOrder(victims), once))


@written("Kaervek's Hex", "50b72ec9f51c")
def kaerveks_hex() -> Ability:
    hits = Plus(
        CountOf(Those(RECIPIENT, Non(HasColor(BLACK)))), CountOf(Those(RECIPIENT, HasColor(GREEN)))
    )
    return Spell(DealDamage(THIS, CREATURES, hits))


@written("Kagha, Shadow Archdruid", "34502943e27f")
def kagha_shadow_archdruid() -> Ability:
    may = MayPlay(spells=HasType(PERMANENT), lands=True, condition=TurnOf(YOU), once=True)
    return Static(cards_in(GRAVEYARD, YOU, Arrived(LIBRARY)), (may,))


@written("Kaima, the Fractured Calm", "a5195bdb9d9d")
def kaima_the_fractured_calm() -> Ability:
    hosts = said(
        "group", "each creature your opponents control that's enchanted by an Aura you control"
    )
    grow = AddCounters(THIS, "+1/+1", CountOf(SINGLED_OUT))
    return Triggered(
        AtStep(END, YOU), sequence(Apply(singling_out(hosts), GOAD, UntilNext()), grow)
    )


@written("Kalitas, Bloodchief of Ghet", "1930f4475719")
def kalitas_bloodchief_of_ghet() -> Ability:
    size = (StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.TOUGHNESS, Targeted(0)))
    vampire = changed(said("tokens", "a 0/0 black Vampire creature token"), size=size)
    died = at_least(Tally(dies(Targeted(0))))
    return Activated(
        said("cost", "{B}{B}{B}, {T}"),
        sequence(said("instructions", "Destroy target creature."), If(died, vampire)),
    )


@written("Kamahl's Summons", "c1d36244ced1")
def kamahls_summons() -> Ability:
    shown = Look(
        EVERYONE,
        any_of_them(cards_in(HAND, ACTOR, said("one", "creature card").what())),
        reveal=True,
    )
    bear = said("clause", "each player creates a 2/2 green Bear creature token")
    return Spell(
        sequence(shown, changed(bear, amount=CountOf(Those(Recall(Verb.REVEALED), OwnedBy(ACTOR)))))
    )


@written("Kamiz, Obscura Oculus", "93212d5e3468")
def kamiz_obscura_oculus() -> Ability:
    first = said("instructions", "Target attacking creature can't be blocked this turn.")
    weaker = all_of(
        HasType(CREATURE),
        Status(State.ATTACKING),
        HasStat(Stat.POWER, Comparison.LESS_THAN, StatOf(Stat.POWER, Targeted(0))),
    )
    striking = Apply(Some(All(weaker)), said("mod", "gains double strike"), THIS_TURN)
    return Triggered(
        said("trigger", "whenever you attack"), sequence(first, Connive(Targeted(0)), striking)
    )


@written("Kang Dynasty", "7458508e6479")
def kang_dynasty() -> Ability:
    tap = said("statement", "for each opponent, tap up to one target creature that player controls")
    hit = Triggered(damage_to(EVERYONE, Targeted(0), combat=True), Draw(YOU, ONE))
    goad = Apply(Targeted(0), GOAD, UntilNext())
    return Triggered(WhenDone(), sequence(tap, goad, Delay(hit, UntilNext(), once=False)))


@written("Karai, Future of the Foot", "50fad1d64cfd")
def karai_future_of_the_foot() -> Ability:
    sneaked = Both((said("condition", "her sneak cost was paid"), Is(THIS, Arrived())))
    card = Choose(said("object", "target creature card from your graveyard"))
    back = If(sneaked, Put(Targeted(0), BATTLEFIELD), Put(Targeted(0), HAND))
    return Triggered(said("event", "~ deals combat damage to a player"), sequence(card, back))


@written("Karakyk Guardian", "cd27cab1d461")
def karakyk_guardian() -> Ability:
    return Static(THIS, said("mods", "has hexproof"), Not(at_least(Noted(Note.DEALT_DAMAGE))))


@written("Karazikar, the Eye Tyrant", "5284a3bbf3f6")
def karazikar_the_eye_tyrant() -> Ability:
    both = Union((YOU, PLAYER))
    attack = On(EventKind.ATTACK, None, OPPONENTS, OPPONENTS, once_per=Per.SOURCE)
    return Triggered(attack, sequence(Draw(both, ONE), LoseLife(both, ONE)))


@written("Karfell Harbinger", "f615e90beb6d")
def karfell_harbinger() -> Ability:
    only = SpendOnly(HasType(INSTANT | SORCERY), AbilityKind(tag=Tag.FORETELL))
    return Activated(said("cost", "{T}"), AddMana(YOU, ((BLUE,),), riders=(only,)))


@written("Karmic Justice", "acaef3460998")
def karmic_justice() -> Ability:
    destroyed = On(
        EventKind.DESTROY, said("object", "noncreature permanents you control"), player=OPPONENTS
    )
    return Triggered(LookingBack(destroyed), Attempt(Destroy(Target(0, All(ControlledBy(PLAYER))))))


@written("Karn Liberated", "2cef4ac27c31")
def karn_liberated() -> Ability:
    kept = Those(ExiledWith(), all_of(HasType(PERMANENT), Non(HasSubtype("Aura"))))
    return Finished(
        loyalty_ability("−14", sequence(Restart(singling_out(kept)), Put(SINGLED_OUT, BATTLEFIELD)))
    )


@written("Karn's Sylex", "c142cf657238")
def karns_sylex() -> Ability:
    return Static(EVERYONE, (LifeBan(HasType(0)),))


@written("Kasmina, Enigma Sage", "55c94e013cac")
def kasmina_enigma_sage() -> Ability:
    return Static(held("other planeswalker", YOU), (BorrowTagged(THIS, Tag.LOYALTY),))


@written("Katabatic Winds", "e32d83054b4c")
def katabatic_winds() -> tuple[Ability, ...]:
    fliers = said("group", "creatures with flying")
    bans = Static(fliers, said("mods", "can't attack or block"))
    return bans, Static(EVERYONE, (CantActivate(AbilityKind(Among(fliers), tapping=True)),))


@written("Kathril, Aspect Warper", "5a92f0efd886")
def kathril_aspect_warper() -> Ability:
    keywords = (
        "flying",
        "first strike",
        "double strike",
        "deathtouch",
        "hexproof",
        "indestructible",
        "lifelink",
        "menace",
        "reach",
        "trample",
        "vigilance",
    )
    dead = cards_in(GRAVEYARD, YOU, IS_CREATURE)
    gifts = [CountersForKeyword(Some(YOUR_CREATURES), name, dead) for name in keywords]
    return Triggered(
        THIS_ENTERS, sequence(*gifts, AddCounters(THIS, PLUS_ONE, Recalled(Verb.COUNTERS_PUT)))
    )


@written("Kav Landseeker", "5e2a7206cb77")
def kav_landseeker() -> Ability:
    later = While(AtStep(END, YOU), Compare(TurnsTaken(), Comparison.GREATER_THAN, X()))
    ending = Delay(Triggered(later, Sacrifice(YOU, THE_TOKENS)), UntilNext(through=True))
    return Triggered(
        THIS_ENTERS,
        sequence(said("clause", "create a Lander token"), DefineX(TurnsTaken()), ending),
    )


@written("Kaya, Ghost Assassin", "0b42043d72c4")
def kaya_ghost_assassin() -> Ability:
    either = Some(Union((Within(THIS, BATTLEFIELD), Targeted(0))))
    back = Put(Within(THE_EXILED, EXILE), BATTLEFIELD, owner_controls=True)
    effect = sequence(
        Choose(said("object", "up to one target creature")),
        Put(either, EXILE),
        Delay(Triggered(AtStep(UPKEEP, YOU), back)),
        LoseLife(YOU, Num(2)),
    )
    return loyalty_ability("0", effect)


@written("Kaya's Ghostform", "b4fce0755e27")
def kayas_ghostform() -> Ability:
    return Triggered(Moves(Attached(), BATTLEFIELD, GRAVEYARD | EXILE), Put(SUBJECT, BATTLEFIELD))


@written("Kaya, Spirits' Justice", "b19e8466479e")
def kaya_spirits_justice() -> Ability:
    from_play = Moves(YOUR_CREATURES, BATTLEFIELD, EXILE, batch=True)
    from_graveyard = Moves(cards_in(GRAVEYARD, YOU, IS_CREATURE), GRAVEYARD, EXILE, batch=True)
    choice = Choose(Some(Those(Within(SUBJECT, EXILE), kind_of("creature card"))))
    winged = BecomeCopy(THE_CHOSEN, (Grant((Keyword("flying"),)),))
    mimic = Apply(said("target", "target token you control"), (winged,), THIS_TURN)
    return Triggered(EitherEvent((from_play, from_graveyard)), Attempt(choice, then=mimic))


@written("Kaya the Inexorable", "28515c90dd06")
def kaya_the_inexorable() -> Ability:
    cards = Union((cards_in(HAND | GRAVEYARD, YOU), cards_in(EXILE, YOU, InView())))
    cast = Triggered(
        AtStep(UPKEEP, YOU), may_cast_free(cards, kind_of("legendary spell")), zone=COMMAND
    )
    emblem = GetEmblem(YOU, Face("Emblem", abilities=(cast,)))
    return loyalty_ability("−7", emblem)


@written("Kazuul, Tyrant of the Cliffs", "107dca1a4147")
def kazuul_tyrant_of_the_cliffs() -> Ability:
    ogre: Triggered = said(
        "triggered",
        "Whenever a creature an opponent controls attacks, create a 3/3 red Ogre creature"
        " token unless that creature's controller pays {3}.",
    )
    return changed(ogre, condition=IsOneOf(YOU, DefendingPlayer()))
