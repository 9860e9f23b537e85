"""Entries for cards under A, before An."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.venture import HasCompleted
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import PassControl, SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.designations import Proclaim
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.naming import NameOneOf
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.secrets import ChooseSecretly, RevealSecret
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.spending import SpendOnKeyword
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters, CopyCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Instead, OfTokens
from apnap.engine.mechanics.replacement.newcomers import OtherTokens
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.past_spells import SacrificedToCast
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay, PayInstead
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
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
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLUE,
    COLOR_NAMES,
    COLORLESS,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    TYPE_NAMES,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, X
from apnap.engine.phrases.characteristics import MoreDevotion
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Is, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, Per
from apnap.engine.phrases.filters import AnyOf, ControlledBy, Non, Other, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.keywords import KeywordsAmong
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ControllerOf, HighestOf
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, Named
from apnap.engine.phrases.references import PLAYER, RECIPIENT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import SuchThat, TallySources, Tested
from apnap.engine.phrases.triggerings import CausesTriggering, ThatTriggered
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.events.patterns import ATTACKERS
from apnap.oracle.grammar.keywords.parts import (
    IS_CREATURE,
    OTHER_CREATURES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    exile_from_top,
    in_pile,
    look_at,
    to_bottom,
)


@written("Aboleth Spawn", "a0efddc49476")
def aboleth_spawn() -> Ability:
    entering = CausesTriggering(said("group", "creatures your opponents control"), own=True)
    return Finished(Triggered(entering, Attempt(CopySpell(YOU, ThatTriggered(), new_targets=True))))


@written("Abundance", "6c42be5ffbb8")
def abundance() -> Ability:
    effect = said(
        "instructions",
        "Choose land or nonland and reveal cards from the top of your library until you reveal"
        " a card of the chosen kind. Put that card into your hand and put all other cards"
        " revealed this way on the bottom of your library in any order.",
    )
    draw = On(EventKind.DRAW, player=YOU)
    return Static(YOU, (Instead(draw, Triggered(draw, effect), optional=True),))


@written("Academy Manufactor", "a661c55830e2")
def academy_manufactor() -> Ability:
    kinds = ("Clue", "Food", "Treasure")
    made = OfTokens(
        On(EventKind.CREATE, player=YOU), AnyOf(tuple([HasSubtype(kind) for kind in kinds]))
    )
    return Static(
        YOU,
        (OtherTokens(made, tuple([said("tokens", f"a {kind} token").token for kind in kinds])),),
    )


@written("Acererak the Archlich", "31d89f7cb735")
def acererak_the_archlich() -> Ability:
    return Triggered(
        THIS_ENTERS,
        said("instructions", "Return ~ to its owner's hand and venture into the dungeon."),
        Not(HasCompleted("Tomb of Annihilation")),
    )


@written("Acorn Catapult", "a780fce1cb87")
def acorn_catapult() -> Ability:
    squirrel = changed(
        said("tokens", "a 1/1 green Squirrel creature token"), who=ControllerOf(Targeted(0))
    )
    return Activated(
        said("cost", "{1}, {T}"),
        sequence(said("instructions", "~ deals 1 damage to any target."), squirrel),
    )


@written("Adamaro, First to Desire", "397927ce1497")
def adamaro_first_to_desire() -> Ability:
    most = HighestOf(OPPONENTS, CountOf(cards_in(HAND)))
    return Static(THIS, (SetStats(most, most, defines=True),), zone=ANYWHERE)


@written("Adarkar Unicorn", "98c3be381674")
def adarkar_unicorn() -> Ability:
    mana = AddMana(YOU, ((BLUE,), (COLORLESS, BLUE)), riders=(SpendOnKeyword("cumulative upkeep"),))
    return Activated(said("cost", "{T}"), mana)


@written("Adeline, Resplendent Cathar", "223bfcc63254")
def adeline_resplendent_cathar() -> Ability:
    foe = Recall(Memory.EACH)
    human = changed(said("tokens", "a tapped 1/1 white Human creature token"), who=YOU)
    attacking = arriving(
        human, ArrivesAttacking(Union((foe, All(all_of(HasType(PLANESWALKER), ControlledBy(foe))))))
    )
    return Triggered(
        said("trigger", "whenever you attack"), ForEach(Memory.EACH, OPPONENTS, attacking)
    )


@written("Adipose Offspring", "0da8e1ba60af")
def adipose_offspring() -> Ability:
    count = Depending(cast_with(WayToCast.EMERGE), StatOf(Stat.TOUGHNESS, SacrificedToCast()), ONE)
    return Triggered(
        THIS_ENTERS, changed(said("tokens", "a 2/2 white Alien creature token"), amount=count)
    )


@written("Admiral Beckett Brass", "0105cbf095e0")
def admiral_beckett_brass() -> Ability:
    raid = On(
        EventKind.DAMAGE, ControllerOf(Tested()), said("object", "Pirates"), manner=Manner.COMBAT
    )
    loot = All(
        all_of(
            said("object", "nonland permanents").what,
            SuchThat(at_least(TallySources(raid), Num(3))),
        )
    )
    return Triggered(AtStep(END, YOU), Apply(Target(0, loot), (SetController(YOU),)))


@written("Aetheric Amplifier", "aa58e2b8ba73")
def aetheric_amplifier() -> Ability:
    modes = (
        said("instructions", "Double the number of each kind of counter on target permanent."),
        CopyCounters(YOU, None),
    )
    return Activated(said("cost", "{4}, {T}"), Modal(modes), activation=AS_A_SORCERY)


@written("Agatha's Soul Cauldron", "eae1588ee8d8")
def agathas_soul_cauldron() -> Ability:
    creatures = said("object", "creatures you control")
    return Static(YOU, (Ruling(RuleKey.SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES, creatures),))


@written("Ainok Strike Leader", "7cdc3280ce77")
def ainok_strike_leader() -> Ability:
    leaders = Union((THIS, said("any object", "your commander")))
    effect = said(
        "instructions",
        "For each opponent, you create a 1/1 red Goblin creature token that's tapped and"
        " attacking that player.",
    )
    return Triggered(On(EventKind.ATTACK, leaders, player=YOU, once_per=Per.PLAYER), effect)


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


@written("Alhammarret, High Arbiter", "57aba9d2dee1")
def alhammarret_high_arbiter() -> Ability:
    shown = Look(OPPONENTS, cards_in(HAND), reveal=True)
    return own(
        AsEnters(THIS, sequence(shown, NameOneOf(Those(Recall(Verb.REVEALED), Non(HasType(LAND))))))
    )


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


@written("Alms Collector", "53e92641564c")
def alms_collector() -> Ability:
    several = at_least(Recalled(Memory.AMOUNT), Num(2))
    drawing = While(On(EventKind.DRAW_CARDS, player=OPPONENTS), several)
    return own(Instead(drawing, Triggered(drawing, Draw(Union((YOU, PLAYER)), ONE))))


@written("Altar of the Pantheon", "df2063b44d3d")
def altar_of_the_pantheon() -> Ability:
    return MoreDevotion()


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
