"""Entries for cards under A, from An to before Ash."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.abilities import LoseAbilities
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.text import ChangeText
from apnap.engine.mechanics.game.ending import LoseGame, WinGame
from apnap.engine.mechanics.instructions.choices import ChoiceMade, ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.paradigm import CountNamed, TimesNamed
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.cost_limits import CostBan
from apnap.engine.mechanics.spells.matched_costs import ChooseSharedType
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    STACK,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    LifeOf,
    Num,
    Recalled,
    StatOf,
    Tally,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import InThisCombat
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, AnyOf, Non, Other, OwnedBy, Provided, all_of
from apnap.engine.phrases.how_cast import CastFrom, ColorsSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import AnOpponent, OtherPlayers, PlayersWho, StartingLife
from apnap.engine.phrases.qualities import HasSubtype, HasType, Named
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stack import OwnTargets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.additional_costs import ON_CAST
from apnap.oracle.grammar.keywords.abilities.attaching import reanimating_aura
from apnap.oracle.grammar.keywords.abilities.dying import modular
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    HASTE,
    THIS_ENTERS,
    YOURS,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, players_to_whom, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.expansions import HOMELANDS
from apnap.oracle.written.library_parts import THE_ENTERED, exile_from_top, in_pile, kind_of


@written("Ancient Adamantoise", "c4cd8b857bba")
def ancient_adamantoise() -> Ability:
    return own(Ruling(RuleKey.KEEPS_DAMAGE))


@written("Angel of Destiny", "1f1adef248bb")
def angel_of_destiny() -> Ability:
    attacked = players_to_whom(EVERYONE, On(EventKind.ATTACK, THIS, ACTOR))
    ahead = said("condition", "you have at least 15 life more than your starting life total")
    return Triggered(AtStep(END, YOU), LoseGame(attacked), ahead)


@written("Angel of Jubilation", "895f3780d3c0")
def angel_of_jubilation() -> Ability:
    return Static(EVERYONE, (CostBan(HasType(CREATURE)),))


@written("Angel of Serenity", "e7708b246648")
def angel_of_serenity() -> Ability:
    creatures = Union(
        (said("object", "other creatures"), said("object", "creature cards in graveyards"))
    )
    return Triggered(THIS_ENTERS, Attempt(Put(Target(0, creatures, ZERO, Num(3)), EXILE)))


@written("Animate Dead", "b7f1982fb490")
def animate_dead() -> Ability:
    return reanimating_aura(Within(Attached(), GRAVEYARD), LoseAbilities(("enchant",)))


@written("Anowon, the Ruin Thief", "3dd53f6d36cd")
def anowon_the_ruin_thief() -> Ability:
    rogues = All(all_of(HasSubtype("Rogue"), YOURS))
    hit = On(EventKind.DAMAGE, EVERYONE, source=rogues, manner=Manner.COMBAT, once_per=Per.SUBJECT)
    draw = If(Exists(Those(Recall(Verb.MILLED), kind_of("creature card"))), Draw(YOU, ONE))
    return Triggered(hit, sequence(Mill(SUBJECT, Recalled(Memory.AMOUNT)), draw))


@written("Antagonism", "fee85d34fb95")
def antagonism() -> Ability:
    fought = at_least(Tally(On(EventKind.DAMAGE, OtherPlayers(PLAYER))))
    return Triggered(AtStep(END, EVERYONE), If(Not(fought), DealDamage(THIS, PLAYER, Num(2))))


@written("Anti-Magic Aura", "1658f3ad4f82")
def anti_magic_aura() -> Ability:
    others = All(all_of(HasSubtype("Aura"), Other()), ANYWHERE)
    return Static(
        Attached(),
        (*said("mod", "can't be the target of spells"), Ruling(RuleKey.CANT_BE_ATTACHED, others)),
    )


@written("Anya, Merciless Angel", "7496e0f029a2")
def anya_merciless_angel() -> Ability:
    low = CountOf(
        PlayersWho(
            OPPONENTS, Compare(times(Num(2), LifeOf(ACTOR)), Comparison.LESS_THAN, StartingLife())
        )
    )
    return own(Pump(times(Num(3), low), times(Num(3), low)))


@written("Anya, Merciless Angel", "5882d579c86c")
def anya_merciless_angel_2() -> Ability:
    low = PlayersWho(
        OPPONENTS, Compare(times(Num(2), LifeOf(ACTOR)), Comparison.LESS_THAN, StartingLife())
    )
    return Static(THIS, said("mod", "has indestructible"), Exists(low))


@written("Anzrag's Rampage", "6dc4bce2955d")
def anzrags_rampage() -> Ability:
    fallen = Tally(Moves(All(HasType(ARTIFACT)), BATTLEFIELD, GRAVEYARD))
    back = Delay(Triggered(AT_END, Put(THE_ENTERED, HAND)))
    put = Attempt(
        Put(Some(in_pile("creature card")), BATTLEFIELD),
        then=sequence(Apply(THE_ENTERED, (HASTE,)), back),
    )
    return Spell(
        sequence(
            said("clause", "destroy all artifacts you don't control"), exile_from_top(fallen), put
        )
    )


@written("Aphetto Dredging", "b14cbc9d06f1")
def aphetto_dredging() -> tuple[Ability, ...]:
    some = SuchThat(Is(Tested(), Shares(Aspect.CREATURE_TYPE, Tested())))
    typed = any_of(Provided(Not(ChoiceMade(Chosen.TYPE))), HasChosen(Chosen.TYPE))
    kin = all_of(said("one", "creature card").what(), some, typed, Alike(Aspect.CREATURE_TYPE))
    choice = AdditionalCost((Costs(parts=(ChooseSharedType(OwnTargets()),)),))
    return choice, Spell(Put(Target(0, cards_in(GRAVEYARD, YOU, kin), ZERO, Num(3)), HAND))


@written("Apocalypse Chime", "83ffccf95f9f")
def apocalypse_chime() -> Ability:
    names = AnyOf(tuple([Named(name) for name in HOMELANDS]))
    return Activated(
        said("cost", "{2}, {T}, Sacrifice ~"),
        Destroy(All(all_of(said("object", "nontoken permanents").what, names)), regeneration=False),
    )


@written("Approach of the Second Sun", "93c9c653ae90")
def approach_of_the_second_sun() -> tuple[Ability, ...]:
    again = Both(
        (Is(THIS, all_of(CastFrom(HAND), OwnedBy(YOU))), at_least(TimesNamed(Verb.CAST), Num(2)))
    )
    first = said(
        "instructions", "Put ~ into its owner's library seventh from the top and you gain 7 life."
    )
    count = Triggered(ON_CAST, CountNamed(Verb.CAST), zone=STACK, immediate=True)
    return (Spell(If(again, WinGame(YOU), first)), count)


@written("Arachne, Psionic Weaver", "21e0c00cabd7")
def arachne_psionic_weaver() -> Ability:
    looking = sequence(Choose(AnOpponent()), Look(YOU, cards_in(HAND, AnOpponent())))
    return own(
        AsEnters(THIS, sequence(looking, ChooseWord(WordSort.CARD_TYPE, barred=("creature",))))
    )


@written("Aradesh, the Founder", "9e5302ed9679")
def aradesh_the_founder() -> Ability:
    enlisted = Is(SUBJECT, Did(InThisCombat(On(EventKind.ENLIST, Tested()))))
    strike = Apply(SUBJECT, said("mod", "gains double strike"), THIS_TURN)
    strong = If(at_least(StatOf(Stat.POWER, SUBJECT), Num(4)), Draw(YOU, ONE))
    return Triggered(
        On(EventKind.ATTACK, held("creature", YOU)), sequence(strike, strong), enlisted
    )


@written("Arashin War Beast", "ab7c3f7f9186")
def arashin_war_beast() -> Ability:
    hit = On(
        EventKind.DAMAGE,
        said("object", "blocking creatures"),
        THIS,
        manner=Manner.COMBAT,
        once_per=Per.ALL,
    )
    return Triggered(hit, said("instructions", "Manifest the top card of your library."))


@written("Arcane Bombardment", "fac4ff8dea4b")
def arcane_bombardment() -> Ability:
    exile = said("instructions", "Exile an instant or sorcery card at random from your graveyard.")
    casting = Attempt(CastNow(ExiledWith(), FREE_CAST, several=True, copies=True))
    return Triggered(
        said("trigger", "whenever you cast your first instant or sorcery spell each turn"),
        sequence(exile, casting),
    )


@written("Arcbound Tracker", "b571f012fcb4")
def arcbound_tracker() -> Ability:
    cast = On(EventKind.CAST, player=YOU)
    return Triggered(While(cast, at_least(Tally(cast), Num(2))), GROW)


@written("Arcbound Wanderer", "e5b49bfecafa")
def arcbound_wanderer() -> Ability:
    entry = own(AsEnters(THIS, EnterWith(PLUS_ONE, ColorsSpent(THIS))))
    return Keyword("modular", (entry, *modular(1).parts[1:]), "sunburst")


@written("Archangel of Strife", "843e0fcada47")
def archangel_of_strife() -> Ability:
    return own(AsEnters(THIS, Poll(EVERYONE, ("war", "peace"))))


@written("Archangel of Strife", "803964c6f14c")
def archangel_of_strife_2() -> Ability:
    return Static(held("creature", Answered("war")), (Pump(Num(3), ZERO),))


@written("Archangel of Strife", "29cd504e03c3")
def archangel_of_strife_3() -> Ability:
    return Static(held("creature", Answered("peace")), (Pump(ZERO, Num(3)),))


@written("Archon of Coronation", "02d39b244a3c")
def archon_of_coronation() -> Ability:
    loss = On(EventKind.LOSE_LIFE, player=YOU, manner=Manner.BY_DAMAGE)
    return Static(THIS, (Instead(loss),), said("condition", "you're the monarch"))


@written("Armored Kincaller", "3d3aa0bf2ab1")
def armored_kincaller() -> Ability:
    life = GainLife(YOU, Num(3))
    kin = If(Exists(All(all_of(held("Dinosaur", YOU).what, Non(Among(THIS))))), life)
    reveal = said("clause", "reveal a Dinosaur card from your hand")
    return Triggered(enters(THIS), Attempt(reveal, then=life, otherwise=kin))


@written("Arm the Cathars", "ad52c62cc837")
def arm_the_cathars() -> Ability:
    boosts = [
        pump(Target(n, CREATURES, ZERO if n else ONE, distinct=n > 0), Num(3 - n)) for n in range(3)
    ]
    return Spell(
        sequence(
            *boosts,
            Apply(
                Union((Targeted(0), Targeted(1), Targeted(2))),
                said("mods", "gains vigilance"),
                THIS_TURN,
            ),
        )
    )


@written("Arni Metalbrow", "1787bd8f8409")
def arni_metalbrow() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    card = Some(cards_in(HAND, YOU, all_of(said("one", "creature card").what(), lesser)))
    join = Attempt(Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),)))
    attacks = EitherEvent(
        (On(EventKind.ATTACK, held("creature", YOU)), enters(held("attacking creature", YOU)))
    )
    return Triggered(attacks, Attempt(Pay(said("cost", "{1}{R}")), then=join))


@written("Artifact Ward", "2b8c2c3e032b")
def artifact_ward() -> Ability:
    return Static(
        Attached("enchanted creature"),
        (Ruling(RuleKey.CANT_BE_TARGETED_BY_ABILITIES, All(HasType(ARTIFACT), ANYWHERE)),),
    )


@written("Artificial Evolution", "5fa8108b5165")
def artificial_evolution() -> Ability:
    change = ChangeText((WordSort.CREATURE_TYPE,), barred=("Wall",))
    return Spell(Apply(said("object", "target spell or permanent"), (change,)))
