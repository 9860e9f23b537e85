"""Entries for cards under C, from Ci to before Com."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.voting import Vote, VotesFor
from apnap.engine.mechanics.continuous.counted_uses import CountUse, TimesUsed
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.activating import CantActivate
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.open_costs import ChooseAsCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.model.abilities import (
    NO_COST,
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Amount
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    COLOR_NAMES,
    CREATURE,
    END,
    EXILE,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, During, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import Moves, On, Per, WhenState, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, OtherPlayers, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import CastBefore, Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.events.patterns import either
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    IS_CREATURE,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, one_more_or_less, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.exile_parts import opponent_picks
from apnap.oracle.written.expansions import ARABIAN_NIGHTS
from apnap.oracle.written.library_parts import (
    THAT_CARD,
    THE_CHOSEN,
    THE_ENTERED,
    THE_EXILED,
    THE_FOUND,
    exile_from_top,
    kind_of,
    may_cast_free,
    to_bottom,
)


@written("Cinder Cloud", "5bce717524e9")
def cinder_cloud() -> Ability:
    burn = DealDamage(THIS, ControllerOf(Targeted(0)), StatOf(Stat.POWER, Targeted(0)))
    died = Both((at_least(Tally(dies(Targeted(0)))), Is(Targeted(0), HasColor(WHITE))))
    return Spell(sequence(said("instructions", "Destroy target creature."), If(died, burn)))


@written("Circling Vultures", "ca11937ee671")
def circling_vultures() -> Ability:
    return Activated(NO_COST, Discard(YOU, THIS), HAND, special=True)


@written("Circuits Act", "9299eea262a4")
def circuits_act() -> Ability:
    results = [Depending(at_least(TimesRolled(n, n)), ONE, ZERO) for n in range(1, 7)]
    count: Amount = results[0]
    for result in results[1:]:
        count = Plus(count, result)
    return Spell(
        sequence(
            RollDice(YOU, 6, Num(3)),
            changed(
                said("tokens", "a 1/1 white Clown Robot artifact creature token"), amount=count
            ),
        )
    )


@written("Círdan the Shipwright", "19bd23dc7afe")
def cirdan_the_shipwright() -> Ability:
    unloved = PlayersWho(EVERYONE, Not(at_least(VotesFor(ACTOR))))
    card = Some(cards_in(HAND, ACTOR, said("one", "permanent card").what()))
    gift = Attempt(Put(card, BATTLEFIELD, who=ACTOR), unloved)
    council = sequence(Vote((), EVERYONE, secret=True), Draw(EVERYONE, VotesFor(ACTOR)), gift)
    return Triggered(said("trigger", "whenever ~ enters or attacks"), council)


@written("City in a Bottle", "18b6512598dd")
def city_in_a_bottle() -> Ability:
    old = All(
        all_of(
            Other(), Non(IsA(Sort.TOKEN)), AnyOf(tuple([Named(name) for name in ARABIAN_NIGHTS]))
        )
    )
    return Triggered(WhenState(Exists(old)), Sacrifice(EVERYONE, old))


@written("City in a Bottle", "9371c1d62745")
def city_in_a_bottle_2() -> Ability:
    names = AnyOf(tuple([Named(name) for name in ARABIAN_NIGHTS]))
    bans = (
        Ruling(RuleKey.CANT_CAST, All(names, STACK)),
        Ruling(RuleKey.CANT_PLAY_LANDS, All(names, ANYWHERE)),
    )
    return Static(EVERYONE, bans)


@written("City of Solitude", "c4af17d549bb")
def city_of_solitude() -> Ability:
    return Static(OtherPlayers(ActivePlayer()), (Ruling(RuleKey.CANT_CAST), CantActivate()))


@written("Clay Champion", "4bfd1a51258e")
def clay_champion() -> Ability:
    return own(
        AsEnters(THIS, EnterWith(PLUS_ONE, times(Num(3), Half(ManaSpent(color=GREEN), up=False))))
    )


@written("Clay Champion", "de3aa2ea1621")
def clay_champion_2() -> Ability:
    others = said("target", "up to two other target creatures you control")
    return Triggered(
        THIS_ENTERS, AddCounters(others, PLUS_ONE, Half(ManaSpent(color=WHITE), up=False))
    )


@written("Clay Golem", "e460579e20fc")
def clay_golem() -> Ability:
    cost = Costs(ManaCost(6), (DoAsCost(RollDice(ACTOR, 8)),))
    grow = rewrite(said("instructions", "Monstrosity X."), X, lambda _: Recalled(Verb.ROLLED))
    return Activated(cost, grow)


@written("Cloaked Cadet", "62da4a865972")
def cloaked_cadet() -> Ability:
    grown = On(
        EventKind.PUT_COUNTERS,
        said("object", "Humans you control"),
        counter=PLUS_ONE,
        once_per=Per.ALL,
    )
    return Triggered(grown, Draw(YOU, ONE), per_turn=1)


@written("Clockspinning", "aac1d8a711a1")
def clockspinning() -> Ability:
    target = Choose(said("target", "target permanent or suspended card"))
    return Spell(
        sequence(
            target, ForEachKind(Targeted(0), one_more_or_less(Targeted(0), THAT_KIND), chosen=True)
        )
    )


@written("Close Encounter", "907d7707f64e")
def close_encounter() -> tuple[Ability, ...]:
    warped = cards_in(EXILE, YOU, all_of(kind_of("creature card"), Designated(Designation.WARPED)))
    choice = AdditionalCost((paying(ChooseAsCost(Union((held("creature", YOU), warped)))),))
    return (
        choice,
        Spell(DealDamage(THIS, said("object", "target creature"), StatOf(Stat.POWER, THE_CHOSEN))),
    )


@written("Closing Statement", "52ab935175bc")
def closing_statement() -> Ability:
    return OwnCost(ChangeCost(ManaCost(2), condition=Both((TurnOf(YOU), During((END,))))))


@written("Clown Car", "3eabbe944f0a")
def clown_car() -> Ability:
    odd, even = [
        Plus(Plus(TimesRolled(n, n), TimesRolled(n + 2, n + 2)), TimesRolled(n + 4, n + 4))
        for n in (1, 2)
    ]
    robots = changed(
        said("instructions", "Create a 1/1 white Clown Robot artifact creature token."), amount=odd
    )
    return Triggered(
        enters(THIS), sequence(RollDice(YOU, 6, X()), robots, AddCounters(THIS, PLUS_ONE, even))
    )


@written("Coalborn Entity", "4af2e1cfcbc4")
def coalborn_entity() -> Ability:
    victims = Union((said("object", "creature tokens"), said("object", "planeswalkers"), EVERYONE))
    return Activated(said("cost", "{2}{R}"), DealDamage(THIS, Target(0, victims), ONE))


@written("Coalition Victory", "14b6ea3765df")
def coalition_victory() -> Ability:
    lands = [
        Exists(All(all_of(HasType(LAND), HasSubtype(name), YOURS))) for name in BASIC_LAND_TYPES
    ]
    creatures = [
        Exists(All(all_of(HasType(CREATURE), HasColor(bit), YOURS))) for bit in COLOR_NAMES
    ]
    return Spell(If(Both((*lands, *creatures)), WinGame(YOU)))


@written("Coat of Arms", "0d65a4129787")
def coat_of_arms() -> Ability:
    kin = CountOf(
        All(
            all_of(
                HasType(CREATURE), Non(Among(RECIPIENT)), Shares(Aspect.CREATURE_TYPE, RECIPIENT)
            )
        )
    )
    return Static(CREATURES, (Pump(kin, kin),))


@written("Cobra Trap", "826850291172")
def cobra_trap() -> tuple[Ability, ...]:
    lost = Tally(
        On(
            EventKind.DESTROY,
            said("object", "noncreature permanents you control"),
            player=OPPONENTS,
        )
    )
    return CastWay(
        WayToCast.ALTERNATIVE, NOWHERE, said("cost", "{G}"), condition=at_least(lost)
    ), Spell(said("instructions", "Create four 1/1 green Snake creature tokens."))


@written("Codespell Cleric", "15b9fda65351")
def codespell_cleric() -> Ability:
    second = While(
        On(EventKind.CAST, Tested(), player=YOU),
        Compare(CastBefore(None, SUBJECT), Comparison.EXACTLY, ONE),
    )
    return Triggered(
        THIS_ENTERS, said("clause", "put a +1/+1 counter on target creature"), Is(THIS, Did(second))
    )


@written("Codie, Vociferous Codex", "a0200a0f11c8")
def codie_vociferous_codex() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    dig = DigUntil(YOU, all_of(kind_of("instant or sorcery card"), lesser), exile=True)
    free = Apply(THE_FOUND, (MayPlay(how=FREE_CAST),), THIS_TURN)
    cast = On(EventKind.CAST, All(IsA(Sort.SPELL), STACK), player=YOU)
    later = Delay(Triggered(cast, sequence(dig, free, to_bottom(REST))), duration=THIS_TURN)
    return Activated(
        said("cost", "{4}, {T}"), sequence(said("clause", "add {W}{U}{B}{R}{G}"), later)
    )


@written("Coffin Queen", "b765b720aa44")
def coffin_queen() -> Ability:
    rise = said(
        "clause",
        "put target creature card from a graveyard onto the battlefield under your control",
    )
    lost = said("event", "you lose control of this creature")
    ends = either(On(EventKind.UNTAP, THIS), lost)
    later = Delay(Triggered(ends, Put(Within(THE_ENTERED, BATTLEFIELD), EXILE)))
    return Activated(said("cost", "{2}{B}, {T}"), sequence(rise, later))


@written("Cogwork Grinder", "f67ab8347e2b")
def cogwork_grinder() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Grinder", "65230bc26f2e")
def cogwork_grinder_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Librarian", "2853e3327a64")
def cogwork_librarian() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Spy", "a040399242bf")
def cogwork_spy() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Tracker", "3170685543d0")
def cogwork_tracker() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Cogwork Tracker", "dcf369ed5824")
def cogwork_tracker_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Coin of Fate", "5aec1e3b5bdc")
def coin_of_fate() -> Ability:
    cost = said(
        "cost", "{3}{W}, {T}, Exile two creature cards from your graveyard, Sacrifice this artifact"
    )
    cards = Those(Within(THE_EXILED, EXILE), Non(Among(THIS)))
    rise = Put(Those(cards, Non(Among(THAT_CARD))), BATTLEFIELD, tapped=True)
    return Activated(
        cost,
        sequence(
            opponent_picks(cards),
            to_bottom(THAT_CARD, None),
            rise,
            said("clause", "you become the monarch"),
        ),
    )


@written("Coin of Mastery", "4de5c1dce80d")
def coin_of_mastery() -> Ability:
    return own(
        AsEnters(YOUR_CREATURES, EnterWith(PLUS_ONE, ManaSpent(RECIPIENT, source="Artifact")))
    )


@written("Colfenor's Urn", "08efac5810d6")
def colfenors_urn() -> tuple[Ability, ...]:
    exiled = Moves(All(all_of(IsA(Sort.CARD), Among(ExiledWith())), EXILE), to=EXILE)
    back = Put(ExiledWith(), BATTLEFIELD, owner_controls=True)
    opened = Attempt(Sacrifice(YOU, THIS), optional=False, then=back)
    return (
        Triggered(exiled, CountUse(), immediate=True),
        Triggered(AT_END, opened, at_least(TimesUsed(), Num(3))),
    )


@written("Collected Conjuring", "7642a90b84d5")
def collected_conjuring() -> Ability:
    cast = Repeat(Num(2), may_cast_free(PILE, kind_of("sorcery spell with mana value 3 or less")))
    return Spell(sequence(exile_from_top(Num(6)), cast, to_bottom(PILE)))


@written("Collision of Realms", "ccaa26615892")
def collision_of_realms() -> Ability:
    away = Put(
        All(all_of(IS_CREATURE, OwnedBy(ACTOR))), LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE
    )
    shuffled = all_of(
        Non(IsA(Sort.TOKEN)), OwnedBy(ACTOR), Did(Moves(Tested(), BATTLEFIELD, LIBRARY))
    )
    dig = DigUntil(PlayersWho(EVERYONE, Exists(Those(Recall(Verb.PUT), shuffled))), IS_CREATURE)
    return Spell(
        sequence(away, dig, Put(THE_FOUND, BATTLEFIELD, owner_controls=True), to_bottom(REST))
    )
