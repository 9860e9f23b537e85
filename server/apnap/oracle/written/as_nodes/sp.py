"""Entries for cards under S, from Sp on."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import (
    BASIC_LAND_TYPES,
    AddTypes,
    RemoveTypes,
    SetName,
)
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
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
from apnap.engine.model.kinds import Ability, Condition, Effect, Filter
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLACK,
    CREATURE,
    END,
    EXILE,
    HAND,
    LEGENDARY,
    NOWHERE,
    PLANESWALKER,
    RED,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Tally
from apnap.engine.phrases.characteristics import Extreme
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Either, Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On
from apnap.engine.phrases.filters import AllOf, Among, ControlledBy, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastBy
from apnap.engine.phrases.narrowed_events import ByOpponent, FromZone, LookingBack
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import CommanderCasts, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    YOU,
    All,
    Attached,
    Those,
    Within,
)
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.events.patterns import ON_STACK
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Spark Double", "8cab2703ce49")
def spark_double() -> Ability:
    def if_it_is(types: int, kind: str) -> Effect:
        return If(Is(RECIPIENT, HasType(types)), EnterWith(kind, ONE))

    counters = sequence(if_it_is(CREATURE, PLUS_ONE), if_it_is(PLANESWALKER, "loyalty"))
    originals = said("group", "each creature or planeswalker you control")
    return own(EnterAsCopy(originals, (RemoveTypes(supertypes=LEGENDARY),), counters))


@written("Spellpyre Phoenix", "04288eea1e71")
def spellpyre_phoenix() -> Ability:
    cycled = at_least(Tally(On(EventKind.CYCLE, player=YOU)), Num(2))
    back = said("instructions", "Return this card from your graveyard to your hand.")
    return Triggered(AtStep(END, EVERYONE), back, cycled)


@written("Spider-Man 2099", "2e995403e86d")
def spider_man_2099() -> Ability:
    def played(what: Filter, origin: int) -> Condition:
        card = All(what, ANYWHERE)
        land = Moves(card, origin, BATTLEFIELD, Verb.PLAYED, YOU)
        spell = FromZone(On(EventKind.CAST, card, player=YOU), origin)
        return at_least(Tally(EitherEvent((land, spell))))

    elsewhere = Either((played(AllOf(()), ANYWHERE & ~HAND), played(OwnedBy(OPPONENTS), HAND)))
    hit = said("instructions", "~ deals damage equal to ~'s power to any target.")
    return Triggered(AtStep(END, YOU), hit, elsewhere)


@written("Spider-Punk", "2f3baa46ad7f")
def spider_punk() -> Ability:
    return Static(All(ON_STACK, STACK), (Ruling(RuleKey.CANT_BE_COUNTERED),))


@written("Spinerock Tyrant", "7949a456951a")
def spinerock_tyrant() -> Ability:
    wither = Apply(Union((SUBJECT, Recall(Verb.COPIED))), (Grant((Keyword("wither"),)),))
    cast = said("event", "you cast an instant or sorcery spell with a single target")
    return Triggered(cast, Attempt(CopySpell(YOU, SUBJECT, new_targets=True), then=wither))


@written("Spiritual Focus", "b2cc467f7508")
def spiritual_focus() -> Ability:
    reward = said("instructions", "You gain 2 life. You may draw a card.")
    return Triggered(LookingBack(ByOpponent(said("event", "you discard a card"))), reward)


@written("Springheart Nantuko", "d9a6955565b5")
def springheart_nantuko() -> Ability:
    host = Those(Within(Attached(), BATTLEFIELD), said("one", "creature you control").what())
    copy = Attempt(Pay(said("cost", "{1}{G}")), then=CreateCopy(YOU, host))
    insect = said("instructions", "Create a 1/1 green Insect creature token.")
    effect = sequence(If(Exists(host), copy), If(Not(Exists(Recall(Verb.CREATED))), insect))
    return Triggered(said("event", "a land you control enters"), effect)


@written("Stick Together", "eea1efa42a60")
def stick_together() -> Ability:
    creatures = all_of(HasType(CREATURE), ControlledBy(ACTOR))
    roles = ("Cleric", "Rogue", "Warrior", "Wizard")  # 700.8
    party = tuple([Some(All(all_of(creatures, HasSubtype(role))), ZERO) for role in roles])
    return Spell(Sacrifice(EVERYONE, AllBut(All(creatures), party)))


@written("Stronghold Gambit", "197374822e0b")
def stronghold_gambit() -> Ability:
    creatures = Those(PILE, HasType(CREATURE))
    cheapest = Those(PILE, Extreme(Stat.MANA_VALUE, greatest=False, among=creatures))
    shown = Look(EVERYONE, Some(cards_in(HAND)), reveal=True)
    return Spell(sequence(shown, Put(cheapest, BATTLEFIELD, owner_controls=True)))


@written("Study Hall", "4f7e45be6e1c")
def study_hall() -> Ability:
    commander = said("spells", "your commander")
    scry = Triggered(On(EventKind.CAST, All(commander, STACK)), Scry(YOU, CommanderCasts(SUBJECT)))
    mana = AddMana(YOU, palette=Colors(), riders=(WhenSpent(commander, ability=scry),))
    return Activated(said("cost", "{1}, {T}"), mana)


@written("Sudden Salvation", "06efc7c6f166")
def sudden_salvation() -> Ability:
    cards = said(
        "target",
        "up to three target permanent cards in graveyards that were put there"
        " from the battlefield this turn",
    )
    back = Put(cards, BATTLEFIELD, tapped=True, owner_controls=True)
    helped = PlayersWho(OPPONENTS, Is(Recall(Verb.PUT_IN_PLAY), ControlledBy(ACTOR)))
    return Spell(sequence(back, Draw(YOU, CountOf(helped))))


@written("Summoning Trap", "86933a6c47af")
def summoning_trap() -> tuple[Ability, ...]:
    yours = All(all_of(HasType(CREATURE), CastBy(YOU)), STACK)
    sprung = at_least(Tally(On(EventKind.COUNTER, yours, player=OPPONENTS)))
    look = said(
        "instructions",
        "Look at the top seven cards of your library. You may put a creature card from among them"
        " onto the battlefield. Put the rest on the bottom of your library in any order.",
    )
    return CastWay(WayToCast.ALTERNATIVE, NOWHERE, NO_COST, condition=sprung), Spell(look)


@written("Sundering Titan", "fff683dedfab")
def sundering_titan() -> Ability:
    choices = [Choose(Some(All(HasSubtype(name)))) for name in BASIC_LAND_TYPES]
    chosen = All(Among(Recall(Memory.SET_ASIDE, "the chosen lands")))
    moves = said("event", "~ enters or leaves the battlefield")
    return Triggered(moves, sequence(*choices, Destroy(chosen)))


@written("Sunforger", "e362fe92c085")
def sunforger() -> Ability:
    search = said(
        "instructions",
        "Search your library for a red or white instant card with mana value 4 or less.",
    )
    return Activated(
        said("cost", "{R}{W}, Unattach ~"), sequence(search, CastNow(PILE, FREE_CAST), Shuffle(YOU))
    )


@written("Superior Spider-Man", "53b223676f22")
def superior_spider_man() -> Ability:
    himself = (
        SetName("Superior Spider-Man"),
        SetStats(Num(4), Num(4)),
        AddTypes(0, ("Spider", "Human", "Hero")),
    )
    exile = Reflexive(Triggered(WhenDone(), Put(Recall(Verb.COPIED), EXILE)))
    return own(EnterAsCopy(said("group", "creature cards in graveyards"), himself, exile))


@written("Surge of Salvation", "43b93f7aa556")
def surge_of_salvation() -> Ability:
    hexproof = said(
        "instructions", "You and permanents you control gain hexproof until end of turn."
    )
    dark = All(HasColor(BLACK | RED), ANYWHERE)
    harm = On(EventKind.DAMAGE, said("group", "creatures you control"), dark)
    return Spell(sequence(hexproof, Apply(YOU, (Prevent(harm),), THIS_TURN)))
