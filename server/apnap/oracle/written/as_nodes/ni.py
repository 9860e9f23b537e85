"""Entries for cards under N, from Ni on."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.combat.tolls import Toll
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import BorrowTagged, Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import MayNudgeRoll
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking, ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.particular_costs import ManaCostInAnyType
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay, PayInstead
from apnap.engine.model.abilities import Activated, CastWay, Costs, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANYWHERE,
    BATTLEFIELD,
    BLACK,
    BLUE,
    COLOR_NAMES,
    CREATURE,
    DECLARE_ATTACKERS,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    STACK,
    WHITE,
    bits_in,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf, X, times
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, Exists, IsOneOf
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, On, dies, enters
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    OwnedBy,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import AnOpponent, Attacked, DefendingPlayer, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasType, IsA, Sort
from apnap.engine.phrases.references import (
    PLAYER,
    SOURCE,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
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
from apnap.engine.phrases.stack import AimsAt, Targets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import CastInTurn
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    IS_CREATURE,
    THIS_ENTERS,
    YOURS,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, loyalty_ability, said
from apnap.oracle.written.combat_parts import (
    EACH_ONE,
    YOU_OR_YOUR_PLANESWALKERS,
    attack_or_die,
    ruling_for,
    veterans,
)
from apnap.oracle.written.copying_parts import STILL_EXILED
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THEN_SHUFFLE,
    kind_of,
    look_at,
    search_for,
)


@written("Nicol Bolas, Dragon-God", "e209ddca256d")
def nicol_bolas_dragon_god() -> Ability:
    return Static(THIS, (BorrowTagged(All(kind_of("other planeswalker")), Tag.LOYALTY),))


@written("Nicol Bolas, Dragon-God", "ae7a7c900866")
def nicol_bolas_dragon_god_2() -> Ability:
    theirs = Some(Union((cards_in(HAND), held("permanent"))))
    effect = sequence(Draw(YOU, ONE), Put(theirs, EXILE, who=OPPONENTS))
    return loyalty_ability("+1", effect)


@written("Nicol Bolas, God-Pharaoh", "fcdd08c94514")
def nicol_bolas_god_pharaoh() -> Ability:
    victim = Target(0, Union((OPPONENTS, held("creature or planeswalker", OPPONENTS))))
    return loyalty_ability("−4", DealDamage(THIS, victim, Num(7)))


@written("Nightshade Assassin", "1c4fdff01547")
def nightshade_assassin() -> Ability:
    show = Look(YOU, Some(cards_in(HAND, YOU, HasColor(BLACK)), ZERO, None), reveal=True)
    less = times(Num(-1), CountOf(Recall(Verb.REVEALED)))
    shrink = Apply(Target(0, All(IS_CREATURE)), (Pump(less, less),), THIS_TURN)
    return Triggered(THIS_ENTERS, Attempt(show, then=shrink))


@written("Night Shift of the Living Dead", "9ba328933321")
def night_shift_of_the_living_dead() -> Ability:
    return Static(YOU, (MayNudgeRoll(Pay(said("cost", "Pay 1 life"))),))


@written("Night Shift of the Living Dead", "5b1fd6354a10")
def night_shift_of_the_living_dead_2() -> Ability:
    zombie = said("clause", "create a 2/2 black Zombie Employee creature token")
    return Triggered(On(EventKind.ROLL, player=YOU, amount=6), zombie)


@written("Night Soil", "59979975a3fe")
def night_soil() -> Ability:
    corpses = UseMatched(Spending.EXILE, All(kind_of("creature card"), GRAVEYARD), 2, Aspect.OWNER)
    return Activated(
        Costs(ManaCost(1), (corpses,)),
        said("clause", "create a 1/1 green Saproling creature token"),
    )


@written("Nihiloor", "510e296bd25b")
def nihiloor() -> Ability:
    free = all_of(IS_CREATURE, YOURS, Non(Status(State.TAPPED)), Non(Among(Nominees())))
    tapped = Nominees(EACH_ONE)
    weaker = HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, tapped))
    prey = Target(0, All(all_of(IS_CREATURE, ControlledBy(EACH_ONE), weaker)))
    steal = Apply(prey, (SetController(YOU),), said("duration", "for as long as you control ~"))
    each = If(
        Exists(Those(tapped, Among(Recall(Verb.TAPPED)))), Reflexive(Triggered(WhenDone(), steal))
    )
    choice = Nominate(OPPONENTS, (Some(All(free), ZERO),), chooser=YOU)
    return Triggered(
        THIS_ENTERS, sequence(choice, Tap(Nominees()), ForEach(Memory.EACH, OPPONENTS, each))
    )


@written("Nihiloor", "7091fb5d6fbe")
def nihiloor_2() -> Ability:
    attack = On(EventKind.ATTACK, All(all_of(IS_CREATURE, OwnedBy(OPPONENTS))), player=YOU)
    return Triggered(attack, sequence(GainLife(YOU, Num(2)), LoseLife(OwnerOf(SUBJECT), Num(2))))


@written("Niko Defies Destiny", "d79b5a02cfb7")
def niko_defies_destiny() -> Ability:
    only = SpendOnly(HasKeyword("foretell"), AbilityKind(tag=Tag.FORETELL))
    return Triggered(WhenDone(), AddMana(YOU, ((WHITE, BLUE),), riders=(only,)))


@written("Niko, Light of Hope", "f6aa7da0824f")
def niko_light_of_hope() -> Ability:
    away = Put(said("target", "target nonlegendary creature you control"), EXILE)
    mimic = Apply(held("Shard", YOU), (BecomeCopy(Targeted(0)),), UntilNext(EVERYONE, END))
    back = Delay(Triggered(AT_END, Put(STILL_EXILED, BATTLEFIELD, owner_controls=True)))
    return Activated(said("cost", "{2}, {T}"), sequence(away, mimic, back))


@written("Nine-Lives Familiar", "b8e37e0951ae")
def nine_lives_familiar() -> Ability:
    fewer = Plus(CountersOn("revival", said("object's", "its")), Num(-1))
    back = Put(said("pronoun", "it"), BATTLEFIELD, how=(ArrivesWithCounters("revival", fewer),))
    had_one = said("condition", "it had a revival counter on it")
    return Triggered(dies(THIS), Delay(Triggered(AtStep(END, EVERYONE), back)), had_one)


@written("Ninja Teen", "78a948e5d5f1")
def ninja_teen() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU),
        (MayPlay(how=PERMITTED.provided(using=WayToCast.SNEAK), spells=HasType(CREATURE)),),
    )


@written("Nissa of Shadowed Boughs", "6b44ae742d1f")
def nissa_of_shadowed_boughs() -> Ability:
    small = all_of(
        IS_CREATURE, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, CountOf(held("land", YOU)))
    )
    put = Put(
        Some(cards_in(HAND | GRAVEYARD, YOU, small)),
        BATTLEFIELD,
        how=(ArrivesWithCounters(PLUS_ONE, Num(2)),),
    )
    return loyalty(said("loyalty cost", "-5"), Attempt(put))


@written("Nissa's Pilgrimage", "4cc86592f368")
def nissas_pilgrimage() -> Ability:
    mastery = said(
        "condition", "there are two or more instant and/or sorcery cards in your graveyard"
    )
    search = search_for("basic Forest card", ZERO, Depending(mastery, Num(3), Num(2)))
    share = sequence(Put(Some(PILE), BATTLEFIELD, tapped=True), Put(PILE, HAND))
    return Spell(sequence(search, REVEAL_FOUND, share, THEN_SHUFFLE))


@written("Nissa, Steward of Elements", "68247ba6c5c9")
def nissa_steward_of_elements() -> Ability:
    cheap = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, CountersOn("loyalty", THIS))
    fits = AnyOf((HasType(LAND), all_of(IS_CREATURE, cheap)))
    return loyalty(
        said("loyalty cost", "0"), sequence(look_at(), Attempt(Put(Those(PILE, fits), BATTLEFIELD)))
    )


@written("Niv-Mizzet, Guildpact", "e195c65b9fa7")
def niv_mizzet_guildpact() -> Ability:
    pairs = DefineX(Variety(Aspect.COLOR_PAIR, held("permanent", YOU)))
    burn = DealDamage(THIS, said("mixed target", "any target"), X())
    effect = sequence(pairs, burn, Draw(said("player", "target player"), X()), GainLife(YOU, X()))
    return Triggered(said("event", "~ deals combat damage to a player"), effect)


@written("Niv-Mizzet Reborn", "6fca37de87ee")
def niv_mizzet_reborn() -> Ability:
    colors = bits_in(ANY_COLOR)
    pairs = [(one, other) for one in colors for other in colors if one < other]
    exact = [all_of(HasColor(a), HasColor(b), Non(HasColor(ANY_COLOR - a - b))) for a, b in pairs]
    chosen = Union(tuple([Some(Those(PILE, fits)) for fits in exact]))
    rest = Put(REST, LIBRARY, position=-1, order=Arrangement.RANDOM)
    reveal = Look(YOU, TopCards(YOU, Num(10)), reveal=True)
    return Finished(Triggered(enters(THIS), sequence(reveal, Put(chosen, HAND), rest)))


@written("Noble Banneret", "07a9a302d9ee")
def noble_banneret() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Noble Banneret", "f9e549eacf0c")
def noble_banneret_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Noble Heritage", "19b1e8e37cc8")
def noble_heritage() -> Ability:
    player = Recall(Memory.EACH, "that player")
    safe = Apply(
        YOU, (Ruling(RuleKey.PROTECTION, other=All(ControlledBy(player), ANYWHERE)),), UntilNext()
    )
    offer = Attempt(
        AddCounters(Some(held("creature")), PLUS_ONE, Num(2)),
        ACTOR,
        then=If(IsOneOf(player, OPPONENTS), safe),
    )
    gift = Triggered(
        said("trigger", "when this creature enters and at the beginning of your upkeep"),
        ForEach(Memory.EACH, EVERYONE, offer),
    )
    return Static(said("object", "commander creatures you own"), (Grant((gift,)),))


@written("Noctis, Heir Apparent", "82f49a6d3918")
def noctis_heir_apparent() -> Ability:
    back = Put(THIS, BATTLEFIELD, tapped=True, owner_controls=True, how=(ArrivesAttacking(),))
    strike = sequence(back, ruling_for(THIS, RuleKey.CANT_BE_BLOCKED, ThisCombat()))
    later = Delay(Triggered(AtStep(DECLARE_ATTACKERS, OwnerOf(THIS)), strike))
    return Activated(said("cost", "{3}"), sequence(Put(THIS, EXILE), later))


@written("No Quarter", "640d9493d4ba")
def no_quarter() -> Ability:
    weaker = Compare(StatOf(Stat.POWER, SOURCE), Comparison.LESS_THAN, StatOf(Stat.POWER, SUBJECT))
    return Triggered(
        While(said("event", "a creature becomes blocked by a creature"), weaker), Destroy(SOURCE)
    )


@written("No Quarter", "ab9be3a537fd")
def no_quarter_2() -> Ability:
    weaker = Compare(StatOf(Stat.POWER, SOURCE), Comparison.LESS_THAN, StatOf(Stat.POWER, SUBJECT))
    return Triggered(While(said("event", "a creature blocks a creature"), weaker), Destroy(SOURCE))


@written("Norn's Annex", "e9a878e826dd")
def norns_annex() -> Ability:
    toll = Toll(RuleKey.ATTACK_COST, YOU_OR_YOUR_PLANESWALKERS, cost=said("cost", "{W/P}"))
    return Static(CREATURES, (toll,))


@written("Norn's Decree", "42d2b0e0f2a4")
def norns_decree() -> Ability:
    poisoned = Exists(PlayersWho(Attacked(), said("standing", "is poisoned")))
    return Triggered(said("event", "a player attacks"), Draw(PLAYER, ONE), poisoned)


@written("Norritt", "f8792a02c330")
def norritt() -> Ability:
    orders = sequence(Choose(Target(0, veterans())), attack_or_die(Targeted(0)))
    when = said("window or if", "before attackers are declared")
    return Activated(said("cost", "{T}"), orders).instructed(condition=when)


@written("North Star", "01e94394cc06")
def north_star() -> Ability:
    way = CastWay(WayToCast.PERMITTED_THIS_WAY, NOWHERE, extra=paying(ManaCostInAnyType()))
    return Activated(
        said("cost", "{4}, {T}"),
        Apply(YOU, (PayInstead(IsA(Sort.SPELL), way, once=True),), THIS_TURN),
    )


@written("Not of This World", "b971f6a6d16b")
def not_of_this_world() -> tuple[Ability, ...]:
    big = said("group", "creatures you control with power 7 or greater")
    threat = All(Targets(big), STACK)
    counter = said(
        "instructions", "Counter target spell or ability that targets a permanent you control."
    )
    return OwnCost(ChangeCost(ManaCost(7), condition=AimsAt(threat), aimed=True)), Spell(counter)


@written("Nowhere to Run", "6ad77777e04d")
def nowhere_to_run() -> tuple[Ability, ...]:
    theirs = said("group", "creatures your opponents control")
    no_ward = Retrigger(theirs, None, never=True, keyword="ward")
    return Static(theirs, (Ruling(RuleKey.TARGETABLE_DESPITE_HEXPROOF),)), Static(
        EVERYONE, (no_ward,)
    )


@written("Noxious Vapors", "94f1428b0249")
def noxious_vapors() -> Ability:
    kept = tuple([Some(cards_in(HAND, ACTOR, HasColor(color))) for color in COLOR_NAMES])
    rest = AllBut(cards_in(HAND, ACTOR, said("one", "nonland card").what()), kept)
    return Spell(sequence(Look(EVERYONE, cards_in(HAND), reveal=True), Discard(EVERYONE, rest)))


@written("Nuclear Fallout", "9d21fc5dab73")
def nuclear_fallout() -> Ability:
    return Spell(sequence(pump(CREATURES, times(Num(-2), X())), AddCounters(EVERYONE, "rad", X())))


@written("Nuka-Nuke Launcher", "b14c18078736")
def nuka_nuke_launcher() -> Ability:
    victim = Recall(Memory.THOSE, "that player")
    fallout = Triggered(On(EventKind.CAST, player=victim), AddCounters(victim, "rad", Num(2)))
    lasting = Delay(fallout, UntilNext(victim, through=True), once=False)
    return Triggered(
        On(EventKind.ATTACK, Attached("equipped creature")),
        sequence(Choose(Remember(Memory.THOSE, DefendingPlayer())), lasting),
    )


@written("Null Chamber", "e72011d963b6")
def null_chamber() -> Ability:
    name = ChooseName(("nonbasic",), adds=True)
    both = sequence(Choose(AnOpponent()), As(Union((YOU, AnOpponent())), name))
    return Static(THIS, (AsEnters(THIS, both),))


@written("Null Chamber", "289eab73ee54")
def null_chamber_2() -> Ability:
    no_lands = Ruling(RuleKey.CANT_PLAY_LANDS, All(HasChosen(Chosen.NAME), ANYWHERE))
    return Static(
        EVERYONE, (*said("player mod", "can't cast spells with the chosen names"), no_lands)
    )


@written("Nullstone Gargoyle", "1a4c01cdfa4f")
def nullstone_gargoyle() -> Ability:
    first = All(CastInTurn(said("priced", "noncreature spell")), STACK)
    return Triggered(On(EventKind.CAST, first), Counter(SUBJECT))
