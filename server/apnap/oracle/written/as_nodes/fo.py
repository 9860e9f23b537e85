"""Entries for cards under F, from Fo on."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.suspect import Suspect
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import SetTypes
from apnap.engine.mechanics.game.designations import HasStanding
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If, OnlyIf
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, Process, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.attacking_copies import SendAtOpponents
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.shared_counters import ScatterCounters
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import (
    AsEnters,
    EnterIfPaid,
    EnterTapped,
    EnterWith,
)
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, ActivateForFree
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLUE,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    SORCERY,
    STACK,
    UNTAP,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, Tally, X, times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, During, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, Other, all_of
from apnap.engine.phrases.how_cast import CastFrom, CastWith
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasAdventure, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo, AttachmentsOf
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
from apnap.engine.phrases.under_way import BeingCast
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.graveyard_order import ReorderGraveyard
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.effects.exile import exiled_as_it_resolves
from apnap.oracle.grammar.keywords.abilities.morph import morph
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    IS_CREATURE,
    THIS_ATTACKS,
    THIS_DIES,
    YOURS,
    keyword,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.copying_parts import THAT_SPELL, THE_TOKENS
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_FOUND,
    THEN_SHUFFLE,
    kind_of,
    search_for,
)


@written("Follow the Lumarets", "f379160104fc")
def follow_the_lumarets() -> Ability:
    look, two, one = (
        said("instructions", "Look at the top four cards of your library."),
        Num(2),
        ONE,
    )
    wanted = Those(PILE, HasType(CREATURE | LAND))
    shown = If(
        said("condition", "you gained life this turn"),
        Look(YOU, Some(wanted, ZERO, two), reveal=True),
        Look(YOU, Some(wanted, ZERO, one), reveal=True),
    )
    rest = Put(REST, LIBRARY, position=BOTTOM, order=Arrangement.RANDOM)
    return Spell(sequence(look, shown, Put(Recall(Verb.REVEALED), HAND), rest))


@written("Font of Agonies", "bb063cedc733")
def font_of_agonies() -> Ability:
    return Triggered(
        On(EventKind.LOSE_LIFE, player=YOU, manner=Manner.PAID),
        AddCounters(THIS, "blood", Recalled(Memory.AMOUNT)),
    )


@written("Forbidden Crypt", "da046258923b")
def forbidden_crypt() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    return Static(
        YOU,
        (
            Instead(
                draw,
                Triggered(
                    draw,
                    said(
                        "instructions",
                        "Return a card from your graveyard to your hand. If you can't, you lose"
                        " the game.",
                    ),
                ),
            ),
        ),
    )


@written("Forge Anew", "caec6c597c09")
def forge_anew() -> Ability:
    first = Not(at_least(Tally(On(EventKind.ACTIVATE, player=YOU, tag=Tag.EQUIP))))
    return Static(YOU, (ActivateForFree(AbilityKind(tag=Tag.EQUIP), Both((TurnOf(YOU), first))),))


@written("Forger's Foundry", "5be6a6d0b989")
def forgers_foundry() -> Ability:
    spells = kind_of("instant or sorcery spell with mana value 3 or less")
    exile = exiled_as_it_resolves(SUBJECT, optional=True)
    rider = WhenSpent(spells, ability=Triggered(On(EventKind.CAST, All(spells, STACK)), exile))
    return Activated(said("cost", "{T}"), AddMana(YOU, ((BLUE,),), riders=(rider,)))


@written("Forgotten Ancient", "5d22a2fe5c1e")
def forgotten_ancient() -> Ability:
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(ScatterCounters(All(all_of(IS_CREATURE, Other())), PLUS_ONE))
    )


@written("Forgotten Lore", "62427509e3f5")
def forgotten_lore() -> Ability:
    fresh = Some(cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), Non(Among(Nominees())))))
    again = Attempt(Pay(said("cost", "{G}")), then=Again())
    offers = Process(sequence(Nominate(Target(0, OPPONENTS), (fresh,)), again))
    return Finished(Spell(sequence(offers, Put(Nominees(last=True), HAND))))


@written("Fortified Beachhead", "424898828474")
def fortified_beachhead() -> Ability:
    reveal = said("instructions", "Reveal a Soldier card from your hand.")
    tapped = If(said("fact", "you don't control a Soldier"), EnterTapped())
    return own(AsEnters(THIS, Attempt(reveal, otherwise=tapped)))


@written("Fortunate Few", "7a11fbed07f9")
def fortunate_few() -> Ability:
    free = all_of(
        said("object", "nonland permanents").what,
        Non(Among(Recall(Memory.SET_ASIDE, "those chosen"))),
    )
    save = Choose(Some(All(all_of(free, Non(ControlledBy(ACTOR))))))
    return Spell(sequence(save, As(OPPONENTS, save), Destroy(All(free))))


@written("Fossil Find", "c8907d208cb5")
def fossil_find() -> Ability:
    return Spell(
        sequence(
            said("clause", "return a card at random from your graveyard to your hand"),
            ReorderGraveyard(YOU),
        )
    )


@written("Foul Emissary", "f36bd08f3427")
def foul_emissary() -> Ability:
    casting = BeingCast(all_of(IsA(Sort.SPELL), HasKeyword("emerge"), YOURS))
    horror = said("clause", "create a 3/2 colorless Eldrazi Horror creature token")
    return Triggered(While(said("trigger", "when you sacrifice ~"), casting), horror)


@written("Frankenstein's Monster", "cd47a2c91878")
def frankensteins_monster() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, kind_of("creature card"))
    part = OneWay(tuple([EnterWith(kind, ONE) for kind in ("+2/+0", "+1/+1", "+0/+2")]))
    built = sequence(Put(Some(cards, X(), X()), EXILE), Repeat(Recalled(Verb.EXILED), part))
    return Static(THIS, (EnterIfPaid(OnlyIf(at_least(CountOf(cards), X()), built)),))


@written("Frantic Firebolt", "012f569228b6")
def frantic_firebolt() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, AnyOf((HasType(INSTANT | SORCERY), HasAdventure())))
    return Spell(DealDamage(THIS, said("object", "target creature"), Plus(Num(2), CountOf(cards))))


@written("Frantic Scapegoat", "f6c6f73aadf7")
def frantic_scapegoat() -> Ability:
    blame = Attempt(
        Suspect(Some(Within(SUBJECT, BATTLEFIELD))),
        then=said("instructions", "~ is no longer suspected."),
    )
    return Triggered(
        said("trigger", "whenever one or more other creatures you control enter"),
        blame,
        said("condition", "~ is suspected"),
    )


@written("Fraying Sanity", "b840c42600bf")
def fraying_sanity() -> Ability:
    victim = ControllerOf(Attached())
    fallen = Tally(Moves(All(IsA(Sort.CARD), ANYWHERE), to=GRAVEYARD, owner=victim))
    return Triggered(AT_END, Mill(victim, fallen))


@written("Frenzied Saddlebrute", "4c2221f26f3a")
def frenzied_saddlebrute() -> Ability:
    theirs = Union((OPPONENTS, said("object", "planeswalkers your opponents control")))
    return Static(
        said("object", "creatures"), (Ruling(RuleKey.CAN_ATTACK_AS_THOUGH_IT_HAD_HASTE, theirs),)
    )


@written("Freyalise's Winds", "4f93c9b4c3ae")
def freyalises_winds() -> Ability:
    untaps = While(
        On(EventKind.UNTAP, All(HasCounter("wind"))),
        Both((During((UNTAP,)), TurnOf(ControllerOf(SUBJECT)))),
    )
    return Static(YOU, (Instead(untaps, Triggered(untaps, TakeCounters(SUBJECT, "wind", None))),))


@written("Frodo, Adventurous Hobbit", "00aaf07c61f1")
def frodo_adventurous_hobbit() -> Ability:
    bearer = Both(
        (said("condition", "~ is your Ring-bearer"), HasStanding(YOU, Designation.TEMPTED, 2))
    )
    effect = sequence(said("instructions", "The Ring tempts you."), If(bearer, Draw(YOU, ONE)))
    return Triggered(THIS_ATTACKS, effect, said("condition", "you gained 3 or more life this turn"))


@written("Frodo, Sauron's Bane", "bfa3f62e74a1")
def frodo_saurons_bane() -> Ability:
    doom = If(
        HasStanding(YOU, Designation.TEMPTED, 4),
        LoseGame(SUBJECT),
        said("instructions", "The Ring tempts you."),
    )
    bane = Grant((Triggered(said("trigger", "whenever ~ deals combat damage to a player"), doom),))
    return Activated(
        said("cost", "{B}{B}{B}"),
        If(
            said("condition", "~ is a Scout"),
            Apply(THIS, (SetTypes(0, ("Halfling", "Rogue")), bane)),
        ),
    )


@written("From Father to Son", "0b4c78488cf6")
def from_father_to_son() -> Ability:
    put = If(
        Is(THIS, CastFrom(GRAVEYARD)), Put(THE_FOUND, BATTLEFIELD), otherwise=Put(THE_FOUND, HAND)
    )
    return Spell(sequence(search_for("Vehicle card"), REVEAL_FOUND, put, THEN_SHUFFLE))


@written("Frontline Heroism", "b64aaccd5fa1")
def frontline_heroism() -> Ability:
    soldier = said("clause", "create a 1/1 red Soldier creature token with haste")
    cast = said("event", "you cast a spell that targets only a single creature you control")
    return Triggered(cast, sequence(soldier, CopyAimedAt(YOU, THAT_SPELL, Some(THE_TOKENS))))


@written("Fugitive Codebreaker", "3a9a6f4e3162")
def fugitive_codebreaker() -> Ability:
    hidden, turning = morph("disguise", said("cost", "{5}{R}")).parts
    assert isinstance(turning, Finished)
    less = OwnCost(
        ChangeCost(ManaCost(1), said("per", "instant and sorcery card in your graveyard"))
    )
    return Keyword(
        "disguise", (hidden, Finished(changed(turning.ability, modifiers=(less,)))), "{5}{R}"
    )


@written("Fulgent Distraction", "941d306bc28a")
def fulgent_distraction() -> Ability:
    equipment = All(all_of(HasSubtype("Equipment"), AttachedTo(Targeted(0))))
    return Spell(
        sequence(said("instructions", "Tap two target creatures."), Attach(equipment, None))
    )


@written("Full Bore", "193ff9d53512")
def full_bore() -> Ability:
    boost = said("instructions", "Target creature you control gets +3/+2 until end of turn.")
    rush = Apply(Targeted(0), said("mods", "gains trample and haste"), THIS_TURN)
    return Spell(sequence(boost, If(Is(Targeted(0), CastWith(WayToCast.WARP)), rush)))


@written("Full Throttle", "b4159c2efae9")
def full_throttle() -> Ability:
    more = said("clause", "after this main phase, there are two additional combat phases")
    untap = Triggered(
        AtStep(BEGIN_COMBAT, EVERYONE),
        said("clause", "untap all creatures that attacked this turn"),
    )
    return Spell(sequence(more, Delay(untap, THIS_TURN, once=False)))


@written("Fumble", "68ee46c03ad4")
def fumble() -> Ability:
    gear = Those(AttachmentsOf(Targeted(0)), any_of(HasSubtype("Aura"), HasSubtype("Equipment")))
    host = Some(All(all_of(HasType(CREATURE), CanBear(gear))))
    bounce = Put(Target(0, said("group", "creatures")), HAND)
    return Finished(Spell(sequence(bounce, Apply(gear, (SetController(YOU),)), Attach(gear, host))))


@written("Fumiko the Lowblood", "1b0ca88af793")
def fumiko_the_lowblood() -> Ability:
    engages = said("trigger", "whenever ~ blocks or becomes blocked")
    return keyword(
        "bushido",
        Triggered(engages, pump(THIS, said("amount", "the number of attacking creatures"))),
        detail="X",
    )


@written("Furygale Flocking", "c952cddf634d")
def furygale_flocking() -> Ability:
    flock = said("clause", "create two 3/3 blue and red Elemental creature tokens with flying")
    tokens = Recall(Verb.CREATED)
    haste = Apply(tokens, said("mods", "gain haste"), THIS_TURN)
    made = changed(flock, who=YOU, amount=times(Num(2), CountOf(OPPONENTS)))
    return Finished(Spell(sequence(made, SendAtOpponents(tokens), haste)))


@written("Fyndhorn Druid", "b7b8c6ec5ae7")
def fyndhorn_druid() -> Ability:
    return Triggered(THIS_DIES, GainLife(YOU, Num(4)), at_least(Tally(On(EventKind.BLOCKED, THIS))))
