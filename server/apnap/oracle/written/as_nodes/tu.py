"""Entries for cards under T, from Tu on."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search, Searchers, Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import TradeControl
from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.types_and_colors import SetTypes
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WasChosen, WordSort
from apnap.engine.mechanics.instructions.coins import FlipCoins
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.last_known_choices import ChooseLastKnown
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.produced import ByManaAbility
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExileUntil
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.as_it_enters import OnEntry
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    MAIN2,
    OUTSIDE,
)
from apnap.engine.phrases.amounts import ZERO, CountOf, Num, Recalled, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import CastFrom, cast_with
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import AnOpponent, ControllerOf
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.this_turn import Arrived, SpellsCast
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import HASTE, THIS_ENTERS, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.copying_parts import others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_CHOSEN,
    THE_FOUND,
    THEN_SHUFFLE,
    in_pile,
    kind_of,
    look_at,
    no_more_than,
    to_bottom,
)


@written("Tuktuk Scrapper", "1263df7fa76a")
def tuktuk_scrapper() -> Ability:
    burn = DealDamage(
        THIS, ControllerOf(Targeted(0)), said("amount", "the number of Allies you control")
    )
    scrap = Attempt(
        Destroy(said("object", "target artifact")),
        then=If(at_least(Tally(dies(Targeted(0)))), burn),
    )
    return Triggered(said("trigger", "whenever ~ or another Ally you control enters"), scrap)


@written("Tundra Kavu", "bdd30af1878b")
def tundra_kavu() -> Ability:
    forms = OneOfMods((SetTypes(0, ("Plains",)), SetTypes(0, ("Island",))))
    return Activated(said("cost", "{T}"), Apply(said("object", "target land"), (forms,), THIS_TURN))


@written("Tunnel Ignus", "b0ed4b9e3f33")
def tunnel_ignus() -> Ability:
    others = All(all_of(HasType(LAND), Non(Among(SUBJECT))))
    again = at_least(Tally(Moves(others, to=BATTLEFIELD, player=PLAYER)))
    landfall = said("event", "a land enters under an opponent's control")
    return Triggered(landfall, DealDamage(THIS, PLAYER, Num(3)), again)


@written("Tunnel Vision", "792ed68fe146")
def tunnel_vision() -> Ability:
    hit = Put(REST, GRAVEYARD)
    dig = DigUntil(Target(0, EVERYONE), HasChosen(Chosen.NAME))
    return Spell(sequence(ChooseName(), dig, If(Exists(THE_FOUND), hit, Shuffle(Targeted(0)))))


@written("Turnabout", "0dd25126cb7d")
def turnabout() -> Ability:
    theirs = All(all_of(HasChosen(Chosen.TYPE), ControlledBy(Targeted(0))))
    kind = said("word choice", "artifact, creature, or land")
    way = ChooseWord(WordSort.MODE, ("tap", "untap"))
    turn = If(WasChosen("tap"), Tap(theirs), Tap(theirs, untap=True))
    return Spell(sequence(Choose(said("player", "target player")), kind, way, turn))


@written("Turncoat Kunoichi", "98ea356862e4")
def turncoat_kunoichi() -> Ability:
    exile = If(cast_with(WayToCast.SNEAK), Put(Targeted(0), EXILE), ExileUntil(Targeted(0)))
    return Triggered(
        THIS_ENTERS, sequence(Choose(said("object", "target creature an opponent controls")), exile)
    )


@written("Turntimber Symbiosis // Turntimber, Serpentine Wood", "184d46d5e0f6")
def turntimber_symbiosis() -> Ability:
    cheap = Exists(Those(THE_CHOSEN, kind_of("card with mana value 3 or less")))
    grown = Put(THE_CHOSEN, BATTLEFIELD, how=(ArrivesWithCounters(PLUS_ONE, Num(3)),))
    put = sequence(
        Choose(no_more_than(1, in_pile("creature card"))),
        If(cheap, grown, Put(THE_CHOSEN, BATTLEFIELD)),
    )
    return Spell(sequence(look_at(Num(7)), put, to_bottom(PILE)))


@written("Turtles Forever", "9be4707517e9")
def turtles_forever() -> Ability:
    wanted = no_more_than(4, All(kind_of("legendary creature cards with different names")))
    search = Search(YOU, YOU, (wanted,), LIBRARY | OUTSIDE, optional=True)
    two = As(AnOpponent(), Choose(Some(PILE, Num(2), Num(2))))
    share = sequence(
        REVEAL_FOUND, two, Put(THE_CHOSEN, HAND), Put(PILE, LIBRARY, order=Arrangement.SHUFFLED)
    )
    return Spell(sequence(search, If(at_least(CountOf(PILE), Num(4)), share, THEN_SHUFFLE)))


@written("Turtle Tracks", "9619c321dd5b")
def turtle_tracks() -> Ability:
    fetch = Search(ACTOR, ACTOR, (Some(All(kind_of("basic land card"))),))
    players = Target(0, EVERYONE, ZERO, None)
    put = Put(THE_FOUND, BATTLEFIELD, owner_controls=True)
    return Spell(sequence(Attempt(fetch, players), put, Shuffle(Searchers())))


@written("Twilight Diviner", "ba9bf0d426d0")
def twilight_diviner() -> Ability:
    risen = others_of("creature you control", AnyOf((Arrived(GRAVEYARD), CastFrom(GRAVEYARD))))
    effect = sequence(ChooseLastKnown(SUBJECT), CreateCopy(YOU, THE_CHOSEN))
    return Triggered(Moves(risen, to=BATTLEFIELD, batch=True), effect, per_turn=1)


@written("Twinning Glass", "0ca5abef0a3d")
def twinning_glass() -> Ability:
    twin = all_of(IsA(Sort.SPELL), Shares(Aspect.NAME, SpellsCast(EVERYONE)))
    return Activated(
        said("cost", "{1}, {T}"), Attempt(CastNow(cards_in(HAND, YOU), FREE_CAST, twin))
    )


@written("Twinning Staff", "b6d31ff1c906")
def twinning_staff() -> Ability:
    return Static(YOU, (Ruling(RuleKey.EXTRA_SPELL_COPY),))


@written("Twins of Discord", "1f4d38fffa33")
def twins_of_discord() -> Ability:
    odd, even = [
        said("clause", f"creatures with {word} mana values can't block this turn")
        for word in ("odd", "even")
    ]
    choice = ChooseWord(WordSort.MODE, ("odd", "even"))
    return Triggered(said("event", "you attack"), sequence(choice, If(WasChosen("odd"), odd, even)))


@written("Twist Allegiance", "ab5d55082b1a")
def twist_allegiance() -> Ability:
    both = Union((YOUR_CREATURES, said("object", "creatures target opponent controls")))
    trade = TradeControl(
        Recall(Memory.SET_ASIDE, "those chosen"), Union((YOU, Targeted(0))), THIS_TURN
    )
    return Spell(
        sequence(
            Choose(both),
            trade,
            Tap(Recall(Memory.SET_ASIDE, "those chosen"), untap=True),
            Apply(Recall(Memory.SET_ASIDE, "those chosen"), (HASTE,), THIS_TURN),
        )
    )


@written("Two-Headed Giant", "cd53d4dec0ca")
def two_headed_giant() -> Ability:
    gains = {2: "double strike", 0: "menace"}
    results = [
        If(
            Compare(Recalled(Verb.FLIPS_WON), Comparison.EXACTLY, Num(heads)),
            said("clause", f"~ gains {gain} until end of turn"),
        )
        for heads, gain in gains.items()
    ]
    return Triggered(
        On(EventKind.ATTACK, THIS), sequence(FlipCoins(YOU, Num(2), called=False), *results)
    )


@written("Tymna the Weaver", "6fe945b86394")
def tymna_the_weaver() -> Ability:
    hit = Tally(On(EventKind.DAMAGE, OPPONENTS, manner=Manner.COMBAT), distinct=True)
    study = Attempt(Pay(Costs(parts=(PayLife(X()),))), then=Draw(YOU, X()))
    return Finished(Triggered(AtStep(MAIN2, YOU, postcombat=True), sequence(DefineX(hit), study)))


@written("Typhoid Mary, Fractured", "99569b144706")
def typhoid_mary_fractured() -> Ability:
    modal = said(
        "modal",
        "choose one — • Create a Treasure token. • Draw a card. • Each opponent loses 2"
        " life and you gain 2 life.",
    )
    discarded = said("condition", "you discarded a card this turn")
    return Triggered(
        On(EventKind.ATTACK, THIS), changed(modal, at_random=True, when=discarded, instead=(1, 1))
    )


@written("Tyrannical Pitlord", "6e1d70f120ad")
def tyrannical_pitlord() -> Ability:
    return Static(OnEntry(), said("mods", "gets +3/+3 and has flying"))


@written("Tyrannical Pitlord", "ce5ce9d1a534")
def tyrannical_pitlord_2() -> Ability:
    return Triggered(Moves(THIS, BATTLEFIELD), Sacrifice(YOU, OnEntry()))


@written("Tyvar the Bellicose", "68bfaa656769")
def tyvar_the_bellicose() -> Ability:
    grow = Triggered(
        ByManaAbility(On(EventKind.MANA, THIS)),
        AddCounters(THIS, PLUS_ONE, Recalled(Memory.AMOUNT)),
        per_turn=1,
    )
    return Static(YOUR_CREATURES, (Grant((grow,)),))
