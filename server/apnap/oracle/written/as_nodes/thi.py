"""Entries for cards under T, from Thi to before To."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import VillainousChoice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.endings import Lingers
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.entering import Devour
from apnap.engine.mechanics.mana.spending import SpendOnlyOfType
from apnap.engine.mechanics.mana.types import ChosenMana
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.unusual_costs import PutSelfOnBottom
from apnap.engine.model.abilities import Activated, CastWay, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    LAND,
    LIBRARY,
    NOWHERE,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally, X, times
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Either, Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    OwnedBy,
    Provided,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import CastBy, CastWith, PaidBySource, cast_with
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, HighestOf, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SOURCE, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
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
    You,
)
from apnap.engine.phrases.stack import AimsAt
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.engine.turn.optional_skips import MaySkipTurn
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.additional_costs import optional, spree
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOUR_CREATURES,
    keyword,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import exile_from_top


@written("Thick-Skinned Goblin", "00465531cb1e")
def thick_skinned_goblin() -> Ability:
    return Static(said("object", "permanents you control"), (Ruling(RuleKey.FREE_ECHO),))


@written("Thieving Skydiver", "beb9824ed181")
def thieving_skydiver() -> Ability:
    cost = said("cost", "{X}")
    return Keyword("kicker", (changed(optional(ExtraCost.KICKER, cost), least_x=1),), "{X}")


@written("Thieving Skydiver", "84ac56384c33")
def thieving_skydiver_2() -> Ability:
    prize = Target(
        0, All(all_of(HasType(ARTIFACT), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, X())))
    )
    worn = If(Is(Targeted(0), HasSubtype("Equipment")), Attach(Targeted(0), THIS))
    kicked = Is(THIS, CastWith(ExtraCost.KICKER))
    return Finished(
        Triggered(THIS_ENTERS, sequence(Apply(prize, (SetController(YOU),)), worn), kicked)
    )


@written("Thirsting Axe", "3796b5223513")
def thirsting_axe() -> Ability:
    bearer = Attached("equipped creature")
    fed = at_least(Tally(On(EventKind.DAMAGE, CREATURES, bearer, manner=Manner.COMBAT)))
    return Triggered(AtStep(END, YOU), Sacrifice(YOU, bearer), Both((Exists(bearer), Not(fed))))


@written("This Is How It Ends", "e5c805182a4d")
def this_is_how_it_ends() -> Ability:
    away = Put(Target(0, CREATURES), LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    another = Some(All(all_of(IS_CREATURE, OwnedBy(ACTOR))))
    options = (
        LoseLife(ACTOR, Num(5)),
        Put(another, LIBRARY, order=Arrangement.SHUFFLED, who=ACTOR),
    )
    return Spell(sequence(away, VillainousChoice(OwnerOf(Targeted(0)), options)))


@written("Thorin, Mountain-king", "0295980f652b")
def thorin_mountain_king() -> Ability:
    gear = Target(0, said("object", "Equipment you control"), ZERO, None)
    bearer = Target(1, YOUR_CREATURES)
    strike = Reflexive(
        Triggered(
            WhenDone(),
            DealDamage(Targeted(1), Target(2, CREATURES, ZERO), StatOf(Stat.POWER, Targeted(1))),
        )
    )
    attached = If(Exists(Those(Recall(Memory.SET_ASIDE), AttachedTo(Targeted(1)))), strike)
    loose = Choose(Those(Targeted(0), Non(AttachedTo(Targeted(1)))))
    return Triggered(THIS_ENTERS, sequence(loose, Attach(gear, bearer), attached))


@written("Thoughtbound Primoc", "f809e695e9e6")
def thoughtbound_primoc() -> Ability:
    count = CountOf(All(all_of(HasSubtype("Wizard"), ControlledBy(ACTOR))))
    leaders = PlayersWho(EVERYONE, at_least(count, HighestOf(EVERYONE, count)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Apply(THIS, (SetController(leaders),)),
        Compare(CountOf(leaders), Comparison.EXACTLY, ONE),
    )


@written("Thought Dissector", "53e9bd124a75")
def thought_dissector() -> Ability:
    enough = Provided(at_least(Recalled(Verb.REVEALED), X()))
    dig = If(at_least(X()), DigUntil(Targeted(0), AnyOf((HasType(ARTIFACT), enough))))
    found = Those(Recall(Verb.FOUND), HasType(ARTIFACT))
    prize = If(Exists(found), sequence(Put(found, BATTLEFIELD), SACRIFICE_SELF))
    return Activated(
        said("cost", "{X}, {T}"),
        sequence(
            Choose(said("player", "target opponent")),
            dig,
            prize,
            Put(Within(Recall(Verb.REVEALED), LIBRARY), GRAVEYARD),
        ),
    )


@written("Thought Sponge", "5ca1d6425620")
def thought_sponge() -> Ability:
    most = HighestOf(OPPONENTS, Tally(On(EventKind.DRAW, player=ACTOR)))
    return own(AsEnters(THIS, EnterWith(PLUS_ONE, most)))


@written("Thousand Moons Smithy // Barracks of the Thousand", "fe53588a0f59")
def thousand_moons_smithy() -> Ability:
    spells = all_of(said("priced", "artifact or creature spell"), PaidBySource())
    gnome = said(
        "instructions",
        "Create a white Gnome Soldier artifact creature token with \"This token's power"
        ' and toughness are each equal to the number of artifacts and/or creatures you control."',
    )
    return Triggered(On(EventKind.CAST, All(spells, STACK), player=YOU), gnome)


@written("Thran Portal", "12260a4eb96c")
def thran_portal() -> Ability:
    life = ChangeCost(
        FREE, more=True, abilities=AbilityKind(Among(THIS), only_mana=True), parts=(PayLife(ONE),)
    )
    return Static(EVERYONE, (life,))


@written("Thromok the Insatiable", "20702a29e6ee")
def thromok_the_insatiable() -> Ability:
    meal = sequence(
        Devour(IS_CREATURE), EnterWith(PLUS_ONE, times(Noted(Note.DEVOURED), Noted(Note.DEVOURED)))
    )
    return keyword("devour", own(AsEnters(THIS, meal)), detail="X")


@written("Throne of Eldraine", "cd05f9c0169e")
def throne_of_eldraine() -> Ability:
    return Activated(
        said("cost", "{3}, {T}"),
        Draw(YOU, Num(2)),
        modifiers=(OwnCost(SpendOnlyOfType(ChosenMana())),),
    )


@written("Thrull Wizard", "d11418a10441")
def thrull_wizard() -> Ability:
    either = OneWay((Pay(said("cost", "{B}")), Pay(said("cost", "{3}"))))
    spell = said("target", "target black spell")
    return Activated(
        said("cost", "{1}{B}"), Attempt(either, ControllerOf(spell), otherwise=Counter(Targeted(0)))
    )


@written("Thrun, Breaker of Silence", "f5ca8cb14201")
def thrun_breaker_of_silence() -> Ability:
    sources = All(all_of(Non(HasColor(GREEN)), ControlledBy(OPPONENTS)), ANYWHERE)
    return own(Ruling(RuleKey.CANT_BE_TARGETED, sources))


@written("Thryx, the Sudden Storm", "32a5fba1c450")
def thryx_the_sudden_storm() -> tuple[Ability, ...]:
    spells = said("priced", "spell with mana value 5 or greater")
    safe = Static(All(all_of(spells, CastBy(YOU)), STACK), (Ruling(RuleKey.CANT_BE_COUNTERED),))
    return Static(YOU, (ChangeCost(ManaCost(1), spells=spells),)), safe


@written("Thundermane Dragon", "974251422942")
def thundermane_dragon() -> Ability:
    how = PERMITTED.provided(gains=(Grant((Keyword("haste"),)),), gains_for=THIS_TURN)
    return Static(
        LibraryTop(YOU),
        (MayPlay(YOU, how, said("spells", "creature spells with power 4 or greater")),),
    )


@written("Thunderwave", "cfe4ca0b5246")
def thunderwave() -> Ability:
    creatures, result = said("group", "creatures"), Recalled(Verb.ROLLED)
    exposed = All(all_of(HasType(CREATURE), Non(Among(Nominees()))))
    spare = If(at_least(result, Num(10)), Nominate(YOU, (Some(creatures, ZERO),)))
    low = Both((at_least(result), Compare(result, Comparison.AT_MOST, Num(19))))
    top = If(
        Compare(result, Comparison.EXACTLY, Num(20)),
        DealDamage(THIS, held("creature", OPPONENTS), Num(6)),
    )
    return Spell(
        sequence(
            RollDice(YOU, 20), If(low, sequence(spare, DealDamage(THIS, exposed, Num(3)))), top
        )
    )


@written("Tibalt's Trickery", "8dc03c85fee9")
def tibalts_trickery() -> Ability:
    spell, victim = said("target", "target spell"), ControllerOf(Targeted(0))
    other = all_of(IsA(Sort.CARD), Non(HasType(LAND)), Non(Shares(Aspect.NAME, Targeted(0))))
    return Spell(
        sequence(
            Counter(spell),
            ChooseNumber(3, 1, at_random=True),
            Mill(victim, X()),
            DigUntil(victim, other, exile=True),
            Attempt(CastNow(Recall(Verb.FOUND), FREE_CAST), victim),
            Put(PILE, LIBRARY, position=BOTTOM, order=Arrangement.RANDOM),
        )
    )


@written("Tifa's Limit Break", "55527a50e218")
def tifas_limit_break() -> Ability:
    twice = [times(Num(2), StatOf(stat, RECIPIENT)) for stat in (Stat.POWER, Stat.TOUGHNESS)]
    triple = Apply(
        said("object", "target creature"), (Pump(twice[0], twice[1], signed=True),), THIS_TURN
    )
    return spree(
        "tiered",
        (
            (
                said("cost", "{0}"),
                said("instructions", "Target creature gets +2/+2 until end of turn."),
            ),
            (
                said("cost", "{2}"),
                said(
                    "instructions",
                    "Double target creature's power and toughness until end of turn.",
                ),
            ),
            (said("cost", "{6}{G}"), triple),
        ),
    )


@written("Timely Ward", "24d64bed80b4")
def timely_ward() -> tuple[Ability, ...]:
    limit = Either((Not(cast_with(WayToCast.FLASH)), AimsAt(All(IsA(Sort.COMMANDER)))))
    return CastWay(WayToCast.FLASH, NOWHERE, flash=True), OwnCost(LegalOnlyIf(limit))


@written("Timesifter", "695368c57e23")
def timesifter() -> Ability:
    best = OwnerOf(Those(PILE, Extreme(Stat.MANA_VALUE, greatest=True, among=PILE)))
    tied = If(at_least(CountOf(best), Num(2)), sequence(exile_from_top(whose=best), Again()))
    effect = sequence(Put(TopCards(ACTOR), EXILE, who=EVERYONE), Process(tied), ExtraTurns(best))
    return Finished(Triggered(AtStep(UPKEEP, EVERYONE), effect))


@written("Timestream Navigator", "65262d201c41")
def timestream_navigator() -> Ability:
    turn = said(
        "whole activated",
        "{2}{U}{U}, {T}: Take an extra turn after this one. Activate only if you have the"
        " city's blessing.",
    )
    return changed(turn, cost=turn.cost.plus(paying(PutSelfOnBottom())))


@written("Time Vault", "cdb0a0c9eae1")
def time_vault() -> Ability:
    return Static(YOU, (MaySkipTurn(Tap(THIS, untap=True)),), Is(THIS, Status(State.TAPPED)))


@written("Titania, Nature's Force", "3765c16b604f")
def titania_natures_force() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU, HasSubtype("Forest")), (MayPlay(lands=True, spells=HasType(LAND)),)
    )


@written("Titania, Rugged Rumbler", "4651515db9a5")
def titania_rugged_rumbler() -> Ability:
    ways = OneWay(tuple([Pay(said("cost", one)) for one in ("Discard a card", "{2}")]))
    ways = rewrite(ways, You, lambda _: ACTOR)
    toll = Attempt(ways, PLAYER, otherwise=Counter(SOURCE))
    ward = Triggered(On(EventKind.TARGET, THIS, player=OPPONENTS), toll)
    return Keyword("ward", (ward,), "Discard a card or pay {2}")


@written("Titania's Song", "f4485d8baf8a")
def titanias_song() -> Ability:
    alive = said("mods", "lose all abilities and become artifact creatures")
    value = StatOf(Stat.MANA_VALUE, RECIPIENT)
    return Static(
        said("object", "noncreature artifacts"), (*alive, SetStats(value, value), Lingers())
    )
