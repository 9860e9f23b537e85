"""Entries for cards under O, before Op."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import EnterAsCopy, StartingLoyalty
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.types import ColorsAmong
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Adjust
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.permissions import (
    FREE_CAST,
    PERMITTED,
    CastNow,
    MayPlay,
    PayInstead,
)
from apnap.engine.model.abilities import (
    NO_COST,
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANYWHERE,
    BATTLEFIELD,
    DRAW,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LEGENDARY,
    LIBRARY,
    MAIN1,
    NOWHERE,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    LifeOf,
    Num,
    Recalled,
    StatOf,
    Tally,
    X,
)
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import AsLongAs, UntilNext
from apnap.engine.phrases.earlier_turns import LateAggressors
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, dies
from apnap.engine.phrases.filters import ControlledBy, State, Status, all_of
from apnap.engine.phrases.how_cast import CastFrom, TimesPaid
from apnap.engine.phrases.keywords import KeywordsAmong
from apnap.engine.phrases.mana_symbols import ManaSymbols
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import OtherPlayers, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasColor, IsA, Sort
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
)
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    IS_CREATURE,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    has_counter,
    keyword,
    pump,
)
from apnap.oracle.grammar.phrases.chosen_targets import oath
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top, in_pile, look_at


@written("Oath of Ghouls", "aaeabb0d4fda")
def oath_of_ghouls() -> Ability:
    dead = CountOf(cards_in(GRAVEYARD, ACTOR, said("many", "creature cards").what()))
    offer = said("acts", "return a creature card from their graveyard to their hand")
    return oath((Comparison.LESS_THAN, dead), offer, None)


@written("Oath of Mages", "cc6aa86cda43")
def oath_of_mages() -> Ability:
    ahead = PlayersWho(
        OtherPlayers(PLAYER), Compare(LifeOf(ACTOR), Comparison.GREATER_THAN, LifeOf(PLAYER))
    )
    burn = Attempt(DealDamage(THIS, Target(0, ahead, chooser=PLAYER), ONE), PLAYER)
    return Finished(Triggered(AtStep(UPKEEP, EVERYONE), burn))


@written("Oath of Scholars", "61804779cada")
def oath_of_scholars() -> Ability:
    offer = said("acts", "discard their hand and draw three cards")
    return oath((Comparison.GREATER_THAN, CountOf(cards_in(HAND))), offer, None)


@written("Oblivious Bookworm", "807ab7fc0998")
def oblivious_bookworm() -> Ability:
    came = Moves(All(Status(State.FACE_DOWN)), to=BATTLEFIELD, player=YOU)
    turned = On(EventKind.TURN_FACE_UP, player=YOU)
    excused = Either((at_least(Tally(came)), at_least(Tally(turned))))
    discard = If(Not(excused), said("instructions", "Discard a card."))
    return Triggered(AtStep(END, YOU), Attempt(Draw(YOU, ONE), then=discard))


@written("Ob Nixilis, Captive Kingpin", "275db3b090b5")
def ob_nixilis_captive_kingpin() -> Ability:
    lost = On(EventKind.LOSE_LIFE, player=OPPONENTS, once_per=Per.ALL, amount=1)
    play = Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(step=END))
    return Triggered(lost, sequence(GROW, exile_from_top(), play))


@written("Ob Nixilis, the Adversary", "fbcf6daadc10")
def ob_nixilis_the_adversary() -> Ability:
    victim = UseObjects(
        Spending.SACRIFICE, All(all_of(IS_CREATURE, HasStat(Stat.POWER, Comparison.EXACTLY, X())))
    )
    cost = AdditionalCost((Costs(parts=(victim,)),), ExtraCost.CASUALTY, optional=True)
    copy = CopySpell(
        YOU, THIS, exceptions=(RemoveTypes(supertypes=LEGENDARY), StartingLoyalty(X()))
    )
    paid = at_least(TimesPaid(ExtraCost.CASUALTY))
    return keyword(
        "casualty", cost, Triggered(On(EventKind.CAST, THIS), copy, paid, STACK), detail="X"
    )


@written("Obscura Interceptor", "d0c628104195")
def obscura_interceptor() -> Ability:
    back = Reflexive(Triggered(WhenDone(), Put(said("target", "up to one target spell"), HAND)))
    return Triggered(THIS_ENTERS, sequence(Connive(THIS), back))


@written("Ochre Jelly", "1a9a2532e1de")
def ochre_jelly() -> Ability:
    half = ArrivesWithCounters(PLUS_ONE, Half(CountersOn(PLUS_ONE, THIS), up=False))
    later = Delay(Triggered(AT_END, CreateCopy(YOU, THIS, how=(half,))))
    return Triggered(THIS_DIES, later, at_least(CountersOn(PLUS_ONE, THIS), Num(2)))


@written("Odric, Blood-Cursed", "8b86f0240778")
def odric_blood_cursed() -> Ability:
    names = (
        "flying, first strike, double strike, deathtouch, haste, hexproof, indestructible,"
        " lifelink, menace, reach, trample, vigilance"
    )
    count = KeywordsAmong(tuple(names.split(", ")), YOUR_CREATURES)
    return Triggered(THIS_ENTERS, changed(said("tokens", "a Blood token"), amount=count))


@written("Officious Interrogation", "d0d46a298ad8")
def officious_interrogation() -> Ability:
    count = CountOf(All(all_of(IS_CREATURE, ControlledBy(Targeted(0)))))
    return Spell(
        sequence(
            Choose(Target(0, EVERYONE, ZERO, None)),
            changed(said("instructions", "Investigate."), amount=count),
        )
    )


@written("Oft-Nabbed Goat", "8517ee3cfbf3")
def oft_nabbed_goat() -> Ability:
    count, owner = CountersOn(MINUS_ONE, THIS), OwnerOf(THIS)
    return Triggered(
        THIS_DIES,
        sequence(Draw(owner, count), LoseLife(OtherPlayers(owner), count)),
        has_counter(MINUS_ONE),
    )


@written("Ogre Battlecaster", "39dc399f1639")
def ogre_battlecaster() -> Ability:
    way = changed(PERMITTED, extra=said("cost", "{R}{R}")).provided(spent_to=EXILE)
    cast = CastNow(said("object", "target instant or sorcery card from your graveyard"), way)
    boost = Triggered(WhenDone(), pump(THIS, StatOf(Stat.MANA_VALUE, Recall(Verb.CAST)), ZERO))
    return Triggered(THIS_ATTACKS, Attempt(cast, then=Reflexive(boost)))


@written("Ogre Enforcer", "f1ea13c51123")
def ogre_enforcer() -> Ability:
    return own(Ruling(RuleKey.LETHAL_FROM_ONE_SOURCE))


@written("Ojer Axonil, Deepest Might // Temple of Power", "58cf31d30aa4")
def ojer_axonil_deepest_might() -> Ability:
    power, red = StatOf(Stat.POWER, THIS), All(all_of(HasColor(RED), ControlledBy(YOU)), ANYWHERE)
    harm = On(EventKind.DAMAGE, OPPONENTS, red, manner=Manner.NONCOMBAT)
    small = Compare(Recalled(Memory.AMOUNT), Comparison.LESS_THAN, power)
    return Finished(Static(YOU, (Adjust(While(harm, small), 0, power),)))


@written("Ojer Axonil, Deepest Might // Temple of Power", "c7acbe675555")
def ojer_axonil_deepest_might_2() -> Ability:
    harm = On(
        EventKind.DAMAGE, source=All(HasColor(RED), ANYWHERE), player=YOU, manner=Manner.NONCOMBAT
    )
    transform = said("ability", "{2}{R}, {T}: Transform this land. Activate only as a sorcery.")
    ability: Ability = transform.instructed(condition=at_least(Tally(harm, total=True), Num(4)))
    return ability


@written("O-Kagachi, Vengeful Kami", "e593fc7fdcf4")
def o_kagachi_vengeful_kami() -> Ability:
    exile = Put(Target(0, held("nonland permanent", SUBJECT)), EXILE)
    hit = said("event", "~ deals combat damage to a player")
    return Triggered(hit, exile, IsOneOf(SUBJECT, LateAggressors()))


@written("Okk", "c7ad0d0d1c88")
def okk() -> Ability:
    bigger = said("group", "creatures with power greater than ~'s power")
    return own(Ruling(RuleKey.CANT_ATTACK_UNESCORTED, bigger))


@written("Okk", "f64fdf547260")
def okk_2() -> Ability:
    bigger = said("group", "creatures with power greater than ~'s power")
    return own(Ruling(RuleKey.CANT_BLOCK_UNESCORTED, bigger))


@written("Old Man of the Sea", "06126a6ba357")
def old_man_of_the_sea() -> Ability:
    weak = HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, THIS))
    held = AsLongAs(Both((said("condition", "~ remains tapped"), Is(Targeted(0), weak))))
    return Activated(
        said("cost", "{T}"),
        Apply(Target(0, All(all_of(IS_CREATURE, weak))), (SetController(YOU),), held),
    )


@written("Olórin's Searing Light", "4488d50c0008")
def olorins_searing_light() -> Ability:
    greatest = said(
        "instructions",
        "Each opponent exiles a creature with the greatest power among creatures they control.",
    )
    own = StatOf(Stat.POWER, Those(THE_EXILED, ControlledBy(RECIPIENT)))
    mastery = said(
        "condition", "there are two or more instant and/or sorcery cards in your graveyard"
    )
    return Spell(sequence(greatest, If(mastery, DealDamage(THIS, OPPONENTS, own))))


@written("Omen Machine", "f6739b83875e")
def omen_machine() -> Ability:
    land = Put(PILE, BATTLEFIELD, who=PLAYER)
    play = If(Exists(in_pile("land card")), land, As(PLAYER, CastNow(PILE, FREE_CAST)))
    return Triggered(
        AtStep(DRAW, EVERYONE), sequence(Put(TopCards(PLAYER), EXILE, who=PLAYER), play)
    )


@written("Omnath, Locus of All", "b653b23e4731")
def omnath_locus_of_all() -> Ability:
    rich = at_least(ManaSymbols(ANY_COLOR, PILE), Num(3))
    mana = AddMana(YOU, palette=ColorsAmong(PILE), amount=Num(3), mixed=True)
    show = If(rich, Attempt(Look(YOU, PILE, reveal=True), then=mana))
    return Triggered(AtStep(MAIN1, YOU), sequence(look_at(), show, Put(PILE, HAND)))


@written("Omni-Changeling", "be55d666d468")
def omni_changeling() -> Ability:
    return Static(THIS, (EnterAsCopy(CREATURES, (Grant((Keyword("changeling"),)),)),))


@written("Omo, Queen of Vesuva", "de2513767a8a")
def omo_queen_of_vesuva() -> Ability:
    return Static(
        said("object", "each land with an everything counter on it"),
        (AddTypes(subtypes=tuple(sorted(LAND_TYPES))),),
    )


@written("Once and Future", "6d5a2d2535e8")
def once_and_future() -> Ability:
    first = said("object", "target card from your graveyard")
    second = changed(said("object", "up to one target card from your graveyard"), distinct=True)
    adamant = said("condition", "at least three green mana was spent to cast this spell")
    apart = sequence(Put(Targeted(0), HAND), Put(Targeted(1), LIBRARY))
    back = If(adamant, Put(Union((Targeted(0), Targeted(1))), HAND), apart)
    return Spell(sequence(Choose(first), Choose(second), back, Put(THIS, EXILE)))


@written("Once Upon a Time", "1211f6459110")
def once_upon_a_time() -> tuple[Ability, ...]:
    first = Not(at_least(Noted(Note.HAS_CAST, YOU)))
    look = said(
        "instructions",
        "Look at the top five cards of your library. You may reveal a creature or land card from"
        " among them and put it into your hand. Put the rest on the bottom of your library in a"
        " random order.",
    )
    return CastWay(WayToCast.ALTERNATIVE, NOWHERE, NO_COST, condition=first), Spell(look)


@written("One with the Kami", "eda18262072e")
def one_with_the_kami() -> Ability:
    dying = Union(
        (Attached("enchanted creature"), said("object", "modified creatures you control"))
    )
    return Triggered(
        dies(dying),
        changed(
            said("tokens", "a 1/1 colorless Spirit creature token"),
            amount=StatOf(Stat.POWER, SUBJECT),
        ),
    )


@written("One with the Multiverse", "0776bbd344fe")
def one_with_the_multiverse() -> Ability:
    spells = all_of(IsA(Sort.SPELL), CastFrom(HAND | LIBRARY))
    return Static(YOU, (PayInstead(spells, FREE_CAST, once=True),), TurnOf(YOU))
