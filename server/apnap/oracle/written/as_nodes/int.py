"""Entries for cards under I, from Int on."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.combat.declaring import Directed
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.shared_counters import DistributeCounters
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLE,
    BEGIN_COMBAT,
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
    OUTSIDE,
    PERMANENT,
    RED,
    SNOW,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf, Tally, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, During, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import HitSinceLastTurn
from apnap.engine.phrases.event_patterns import AtStep, On, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import REST
from apnap.engine.phrases.players import ActivePlayer, Attacked, ControllerOf, DefendingPlayer
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stack import AbilityOfKind, FromSource, SourceOf, Targets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    IS_CREATURE,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import give_away, held, minus, said
from apnap.oracle.written.combat_parts import damage_to
from apnap.oracle.written.copying_parts import THAT_SPELL, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_FOUND,
    THEN_SHUFFLE,
    kind_of,
    may_cast_free,
    to_bottom,
)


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


@written("Invasion of Alara // Awaken the Maelstrom", "fecade761a91")
def invasion_of_alara() -> Ability:
    dig = DigUntil(YOU, kind_of("nonland card with mana value 4 or less"), Num(2), exile=True)
    found = Within(THE_FOUND, EXILE)
    return Triggered(
        THIS_ENTERS, sequence(dig, may_cast_free(found), Put(Some(found), HAND), to_bottom(REST))
    )


@written("Invasion of Alara // Awaken the Maelstrom", "f9bbacdfeb20")
def invasion_of_alara_2() -> Ability:
    before = said(
        "instructions",
        "Target player draws two cards. You may put an artifact card from your hand onto"
        " the battlefield.",
    )
    copy = CreateCopy(YOU, Some(held("permanent", YOU)))
    grow = DistributeCounters(YOUR_CREATURES, PLUS_ONE, Num(3))
    return Spell(
        sequence(
            before, copy, grow, said("clause", "destroy target permanent an opponent controls")
        )
    )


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


@written("Invasion of Regatha // Disciples of the Inferno", "3dc77966f486")
def invasion_of_regatha() -> Ability:
    foes = Union((All(all_of(HasType(BATTLE), Other())), OPPONENTS))
    blows = (
        DealDamage(THIS, Target(0, foes), Num(4)),
        DealDamage(THIS, Target(1, CREATURES, ZERO), ONE),
    )
    return Triggered(enters(THIS), Together(blows))


@written("Invasion of Regatha // Disciples of the Inferno", "b03ee9cc3251")
def invasion_of_regatha_2() -> Ability:
    sources = All(all_of(Non(HasType(CREATURE)), YOURS), ANYWHERE)
    return Static(
        YOU,
        (
            Adjust(
                damage_to(Union((All(HasType(CREATURE | BATTLE)), OPPONENTS)), sources), 1, Num(2)
            ),
        ),
    )


@written("Invasion Plans", "d1ea039ad6ce")
def invasion_plans() -> Ability:
    return Static(EVERYONE, (Directed(ActivePlayer()),))


@written("Invoke Calamity", "60f85729ee3f")
def invoke_calamity() -> Ability:
    left = minus(Num(6), StatOf(Stat.MANA_VALUE, Recall(Verb.CAST)))
    spells = all_of(
        kind_of("instant or sorcery spell"), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, left)
    )
    cast = CastNow(cards_in(GRAVEYARD | HAND, YOU), FREE_CAST.provided(spent_to=EXILE), spells)
    return Spell(sequence(Attempt(cast, then=Attempt(cast)), Put(THIS, EXILE)))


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


@written("Iroh, Tea Master", "7d26a5635867")
def iroh_tea_master() -> Ability:
    lent = CountOf(All(all_of(HasType(PERMANENT), OwnedBy(YOU), ControlledBy(OPPONENTS))))
    ally = sequence(
        said("clause", "create a 1/1 white Ally creature token"),
        AddCounters(Recall(Verb.CREATED), PLUS_ONE, lent),
    )
    targets = Choose(Union((Target(0, OPPONENTS), Target(1, held("permanent", YOU)))))
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU),
        sequence(targets, Attempt(give_away(Targeted(1), Targeted(0), ally))),
    )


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


@written("Isu the Abominable", "6829eabedab1")
def isu_the_abominable() -> Ability:
    snow = HasSupertype(SNOW)
    return Static(
        LibraryTop(YOU), (MayPlay(spells=kind_of("snow spell"), lands=True, which_lands=snow),)
    )


@written("Isu the Abominable", "4bff058b9f96")
def isu_the_abominable_2() -> Ability:
    price = OneWay(tuple([Pay(said("cost", mana)) for mana in ("{G}", "{W}", "{U}")]))
    return Triggered(
        said("trigger", "whenever another snow permanent you control enters"),
        Attempt(price, then=GROW),
    )


@written("Ivy, Gleeful Spellthief", "6198bc473aec")
def ivy_gleeful_spellthief() -> Ability:
    spells = All(all_of(IsA(Sort.SPELL), Targets(others_of("creature"), only=True)), STACK)
    return Triggered(On(EventKind.CAST, spells), Attempt(CopyAimedAt(YOU, THAT_SPELL, THIS)))


@written("Izzet Chemister", "fab5744a441f")
def izzet_chemister() -> Ability:
    return Activated(
        said("cost", "{1}{R}, {T}, Sacrifice ~"),
        Attempt(CastNow(ExiledWith(), FREE_CAST, several=True)),
    )


@written("Izzet Generatorium", "8c95dfc9bb21")
def izzet_generatorium() -> Ability:
    spent = Tally(On(EventKind.REMOVE_COUNTERS, YOU, counter="energy"), total=True)
    ability: Ability = said("activated", "{T}: Draw a card.").instructed(
        condition=at_least(spent, Num(4))
    )
    return ability
