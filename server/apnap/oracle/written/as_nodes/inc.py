"""Entries for cards under I, from Inc on."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import PayAnyAmount
from apnap.engine.mechanics.actions.attach import CanBear
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.types import CouldProduce
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ARTIFACT,
    BATTLEFIELD,
    BLACK,
    COLOR_NAMES,
    CREATURE,
    DRAW,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    OUTSIDE,
    PERMANENT,
    PLANESWALKER,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf, Tally, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, During, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import HitSinceLastTurn
from apnap.engine.phrases.event_patterns import AtStep, On, dies
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import ManaSpent, OtherCardThan
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import (
    AnOpponent,
    Attacked,
    ControllerOf,
    DefendingPlayer,
    Neighbor,
    PlayersWho,
)
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import AbilityOfKind, FromSource, SourceOf
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, EverOnBattlefield, Resolutions, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.turn.hand_size import HandSize
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.combat import mobilize
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOUR_CREATURES,
    has_counter,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import REVEAL_FOUND, THE_FOUND, THEN_SHUFFLE, kind_of


@written("Incinerator of the Guilty", "6f55ff8d1b5b")
def incinerator_of_the_guilty() -> Ability:
    evidence = UseTotal(
        Spending.EXILE, cards_in(GRAVEYARD, YOU), Stat.MANA_VALUE, X(), EventKind.COLLECT_EVIDENCE
    )
    theirs = All(all_of(HasType(CREATURE | PLANESWALKER), ControlledBy(SUBJECT)))
    burn = Reflexive(Triggered(WhenDone(), DealDamage(THIS, theirs, X())))
    return Finished(
        Triggered(
            said("trigger", "whenever ~ deals combat damage to a player"),
            Attempt(PayAnyAmount(paying(evidence)), then=burn),
        )
    )


@written("Incriminate", "83f0cccc0b6e")
def incriminate() -> Ability:
    pair = said("object", "two target creatures controlled by the same player")
    return Spell(sequence(Choose(pair), Sacrifice(ControllerOf(Targeted(0)), Some(Targeted(0)))))


@written("Incubation Druid", "37392a337191")
def incubation_druid() -> Ability:
    types = CouldProduce(said("object", "lands you control"), ANY_TYPE)
    three, one = AddMana(YOU, palette=types, amount=Num(3)), AddMana(YOU, palette=types)
    return Activated(said("cost", "{T}"), If(has_counter(PLUS_ONE), three, one))


@written("Indominus Rex, Alpha", "e42353540819")
def indominus_rex_alpha() -> Ability:
    names = (
        "flying, first strike, double strike, deathtouch, hexproof, haste, indestructible,"
        " lifelink, menace, reach, trample, vigilance"
    )
    cards = Some(cards_in(HAND, ACTOR, all_of(IS_CREATURE, OtherCardThan(THIS))), ZERO, None)
    having = {name: HasKeyword(name) for name in names.split(", ")} | {
        "hexproof": AnyOf((HasKeyword("hexproof"), HasKeyword("hexproof from")))
    }
    counters = [
        If(Is(Recall(Verb.DISCARDED), fits), EnterWith(name, ONE)) for name, fits in having.items()
    ]
    return Finished(Static(THIS, (AsEnters(THIS, sequence(Discard(YOU, cards), *counters)),)))


@written("Indomitable Creativity", "64e2e6eaa721")
def indomitable_creativity() -> Ability:
    lost, found = Those(Recall(Verb.DESTROYED), ControlledBy(ACTOR)), Recall(Verb.FOUND)
    dig = sequence(
        DigUntil(ACTOR, HasType(ARTIFACT | CREATURE)), Put(Within(found, LIBRARY), EXILE)
    )
    doomed = Target(0, All(HasType(ARTIFACT | CREATURE)), X(), X())
    arrive = Put(Within(found, EXILE), BATTLEFIELD, owner_controls=True)
    return Finished(
        Spell(
            sequence(
                Destroy(doomed),
                As(EVERYONE, Repeat(CountOf(lost), dig)),
                arrive,
                Shuffle(PlayersWho(EVERYONE, Exists(lost))),
            )
        )
    )


@written("Indomitable Might", "fc38cf55bd06")
def indomitable_might() -> Ability:
    return Static(Attached(), (Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED),))


@written("Infantry Shield", "4c2e3f63b865")
def infantry_shield() -> Ability:
    return Static(
        Attached("equipped creature"),
        (Grant((said("keyword", "menace"), mobilize(StatOf(Stat.POWER, THIS)))),),
    )


@written("Infectious Rage", "5b1b0945390b")
def infectious_rage() -> Ability:
    host = Choose(Some(All(all_of(IS_CREATURE, CanBear(THIS))), at_random=True))
    return Triggered(
        dies(Attached("enchanted creature")),
        sequence(
            host,
            Put(
                THIS, BATTLEFIELD, how=(ArrivesAttached(Recall(Memory.SET_ASIDE, "those chosen")),)
            ),
        ),
    )


@written("Infernal Denizen", "25283037cb96")
def infernal_denizen() -> Ability:
    steal = Apply(
        Some(YOUR_CREATURES),
        (SetController(ACTOR),),
        said("duration", "for as long as ~ remains on the battlefield"),
    )
    penalty = sequence(Tap(THIS), As(AnOpponent(), Attempt(steal, ACTOR)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Attempt(said("instructions", "Sacrifice two Swamps."), optional=False, otherwise=penalty),
    )


@written("Infernal Tutor", "afcbf6ad2bb2")
def infernal_tutor() -> Ability:
    tutor = said(
        "instructions",
        "Reveal a card from your hand. Search your library for a card with the same name as"
        " that card, reveal it, put it into your hand, then shuffle.",
    )
    return Spell(
        If(
            said("condition", "you have no cards in hand"),
            said(
                "instructions",
                "Search your library for a card, put it into your hand, then shuffle.",
            ),
            tutor,
        )
    )


@written("Inferno of the Star Mounts", "5b8b3b830a24")
def inferno_of_the_star_mounts() -> Ability:
    blast = Reflexive(
        Triggered(WhenDone(), said("instructions", "~ deals 20 damage to any target."))
    )
    twenty = Is(Within(THIS, BATTLEFIELD), HasStat(Stat.POWER, Comparison.EXACTLY, Num(20)))
    return Activated(said("cost", "{R}"), sequence(pump(THIS, ONE, ZERO), If(twenty, blast)))


@written("Inferno Trap", "a5e3cdda1a87")
def inferno_trap() -> tuple[Ability, ...]:
    hit = EverOnBattlefield(Did(On(EventKind.DAMAGE, YOU, Those(Tested(), HasType(CREATURE)))))
    return CastWay(
        WayToCast.ALTERNATIVE, NOWHERE, said("cost", "{R}"), condition=at_least(hit, Num(2))
    ), Spell(said("instructions", "~ deals 4 damage to target creature."))


@written("Inga and Esika", "ccf6aaeb6a1f")
def inga_and_esika() -> Ability:
    return Triggered(
        said("trigger", "whenever you cast a creature spell"),
        Draw(YOU, ONE),
        at_least(ManaSpent(SUBJECT, source="Creature"), Num(3)),
    )


@written("Initiates of the Ebon Hand", "9149843f095a")
def initiates_of_the_ebon_hand() -> Ability:
    doom = If(at_least(Resolutions(), Num(4)), Delay(Triggered(AT_END, SACRIFICE_SELF)))
    return Activated(said("cost", "{1}"), sequence(AddMana(YOU, ((BLACK,),)), doom))


@written("Inniaz, the Gale Force", "091e9778e2bf")
def inniaz_the_gale_force() -> Ability:
    theirs = Some(held("nonland permanent", Neighbor(right=True, of=ACTOR)))
    handed_on = As(EVERYONE, Apply(Nominees(ACTOR), (SetController(ACTOR),)))
    attack = said("event", "three or more creatures you control with flying attack")
    return Triggered(attack, sequence(Nominate(EVERYONE, (theirs,), chooser=YOU), handed_on))


@written("Inspired Idea", "e44b70fc6b6b")
def inspired_idea() -> Ability:
    smaller = Apply(YOU, (HandSize(Num(-3), relative=True),))
    return Spell(sequence(Draw(YOU, Num(3)), smaller))


@written("Interdict", "f65c96a61866")
def interdict() -> Ability:
    source = FromSource(
        all_of(HasType(ARTIFACT | CREATURE | ENCHANTMENT | LAND), Among(All(HasType(PERMANENT))))
    )
    ability = Target(
        0, All(all_of(IsA(Sort.ABILITY), AbilityOfKind(triggered=False), source), STACK)
    )
    ban = Apply(SourceOf(Targeted(0)), (Ruling(RuleKey.CANT_ACTIVATE),), THIS_TURN)
    return Finished(Spell(sequence(Counter(ability), ban, Draw(YOU, ONE))))


@written("Invasion of Arcavios // Invocation of the Founders", "0d49165d4463")
def invasion_of_arcavios() -> Ability:
    wanted = Some(All(kind_of("instant or sorcery card")))
    search = Search(YOU, YOU, (wanted,), LIBRARY | GRAVEYARD | OUTSIDE, optional=True)
    shuffle = If(said("fact", "you searched your library this way"), THEN_SHUFFLE)
    return Triggered(THIS_ENTERS, sequence(search, REVEAL_FOUND, Put(THE_FOUND, HAND), shuffle))


@written("Invasion of Fiora // Marchesa, Resolute Monarch", "780ca647f7d2")
def invasion_of_fiora() -> Ability:
    reward = said("effect", "you draw a card and you lose 1 life")
    return Triggered(AtStep(UPKEEP, YOU), reward, Not(HitSinceLastTurn()))


@written("Invasion of Ikoria // Zilortha, Apex of Ikoria", "d0137f16a4d9")
def zilortha() -> Ability:
    creatures = said("object", "non-Human creatures you control")
    return Static(creatures, (Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED),))


@written("Irencrag Feat", "d43b2609ce12")
def irencrag_feat() -> Ability:
    cast = Tally(On(EventKind.CAST, player=YOU))
    limit = Ruling(RuleKey.CANT_CAST, condition=Compare(cast, Comparison.GREATER_THAN, X()))
    return Finished(
        Spell(sequence(AddMana(YOU, ((RED,) * 7,)), DefineX(cast), Apply(YOU, (limit,), THIS_TURN)))
    )


@written("Iridescent Hornbeetle", "f95906a7dc26")
def iridescent_hornbeetle() -> Ability:
    put = Tally(
        On(EventKind.PUT_COUNTERS, CREATURES, player=YOU, counter=PLUS_ONE, controller=YOU),
        total=True,
    )
    return Triggered(
        AtStep(END, YOU), changed(said("tokens", "a 1/1 green Insect creature token"), amount=put)
    )


@written("Iridian Maelstrom", "39ecd03d7bb6")
def iridian_maelstrom() -> Ability:
    every_color = all_of(*[HasColor(bit) for bit in COLOR_NAMES])
    return Spell(Destroy(All(all_of(HasType(CREATURE), Non(every_color)))))


@written("Iron Mastiff", "51df0871c905")
def iron_mastiff() -> Ability:
    rows = {(1, 9): YOU, (10, 19): DefendingPlayer(), (20, 20): OPPONENTS}
    bites = [
        If(at_least(TimesRolled(*span)), DealDamage(THIS, whom, StatOf(Stat.POWER, THIS)))
        for span, whom in rows.items()
    ]
    return Triggered(
        On(EventKind.ATTACK, THIS),
        sequence(RollDice(YOU, 20, CountOf(Attacked()), best=True), *bites),
    )


@written("Isildur's Fateful Strike", "5fdc583dca94")
def isildurs_fateful_strike() -> Ability:
    over = Plus(CountOf(cards_in(HAND)), Num(-4))
    return Spell(
        sequence(
            said("instructions", "Destroy target creature."),
            Put(Some(cards_in(HAND), over, over), EXILE, who=ControllerOf(Targeted(0))),
        )
    )


@written("Island Sanctuary", "fea6afa3f6fc")
def island_sanctuary() -> Ability:
    draw = While(On(EventKind.DRAW, player=YOU), Both((TurnOf(YOU), During((DRAW,)))))
    grounded = All(all_of(IS_CREATURE, Non(HasKeyword("flying")), Non(HasKeyword("islandwalk"))))
    safe = Apply(grounded, (Ruling(RuleKey.CANT_ATTACK, YOU),), UntilNext())
    return Finished(Static(YOU, (Instead(draw, Triggered(draw, safe), optional=True),)))


@written("Izzet Chemister", "fab5744a441f")
def izzet_chemister() -> Ability:
    return Activated(
        said("cost", "{1}{R}, {T}, Sacrifice ~"),
        Attempt(CastNow(ExiledWith(), FREE_CAST, several=True)),
    )
