"""Entries for cards under S, from Su to before Sw."""

from __future__ import annotations

from apnap.engine.casting.extras import CastLimit
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, AddTypes, SetName
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import WhenSpent, WhenSpentOnAbility
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.mana.types import AddEachColor, ColorsAmong
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking, ExiledFaceDown
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.past_spells import LastSource
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.mechanics.spells.retargeting import ExchangeForSpell
from apnap.engine.model.abilities import NO_COST, Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLACK,
    BLUE,
    CREATURE,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    NOWHERE,
    RED,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, StatOf, Tally, Times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Exists, Is, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import AllOf, Among, ControlledBy, all_of
from apnap.engine.phrases.how_cast import CastBy
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import Attacked, ControllerOf, OtherPlayers, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, Recall, Target, Targeted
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
from apnap.engine.phrases.set_limits import OnePerPlayer
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import Arrived, SpellsCast
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.keywords.abilities.activated import crafting
from apnap.oracle.grammar.keywords.parts import YOUR_CREATURES, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import any_of_them, said
from apnap.oracle.written.combat_parts import damage_to
from apnap.oracle.written.copying_parts import STILL_EXILED, THAT_STACKED, copy_of, may_cast_copies
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import kind_of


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


@written("Sudden Substitution", "c3c81c1cabbc")
def sudden_substitution() -> Ability:
    swap = ExchangeForSpell(
        said("target", "target noncreature spell"), said("target", "target creature")
    )
    return Spell(sequence(swap, Attempt(ChangeTargets(Targeted(0)), ControllerOf(Targeted(0)))))


@written("Suffocation", "ab7d86d43085")
def suffocation() -> tuple[Ability, ...]:
    burn = On(EventKind.DAMAGE, YOU, All(said("priced", "red instant or sorcery spell"), STACK))
    later = said("instructions", "Draw a card at the beginning of the next turn's upkeep.")
    return CastLimit(at_least(Tally(burn))), Spell(
        sequence(DealDamage(THIS, ControllerOf(LastSource(burn)), Num(4)), later)
    )


@written("Sulfuric Vortex", "c34bfb6a1bb8")
def sulfuric_vortex() -> Ability:
    return Static(YOU, (Instead(On(EventKind.GAIN_LIFE, player=EVERYONE)),))


@written("Summoner's Grimoire", "f2e4561e2207")
def summoners_grimoire() -> Ability:
    card = Recall(Memory.SET_ASIDE, "that card")
    charging = Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),))
    choice = Choose(Some(cards_in(HAND, YOU, said("one", "creature card").what())))
    summon = sequence(choice, If(Is(card, HasType(ENCHANTMENT)), charging, Put(card, BATTLEFIELD)))
    granted = Grant((Triggered(On(EventKind.ATTACK, THIS), Attempt(summon)),))
    return Static(Attached("equipped creature"), (AddTypes(subtypes=("Shaman",)), granted))


@written("Summon: Esper Valigarmanda", "4d740459c48f")
def summon_esper_valigarmanda() -> Ability:
    cards = All(all_of(kind_of("instant or sorcery card"), OnePerPlayer(required=True)), GRAVEYARD)
    return Triggered(WhenDone(), Put(any_of_them(cards), EXILE))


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


@written("Sunbird Standard // Sunbird Effigy", "cb1c8a5b55c9")
def sunbird_standard() -> Ability:
    return crafting(AllOf(()), 1, ManaCost(5), or_more=True)


@written("Sunbird Standard // Sunbird Effigy", "9819c61bc0c2")
def sunbird_standard_2() -> Ability:
    return Activated(said("cost", "{T}"), AddEachColor(ColorsAmong(CraftedWith())))


@written("Sundering Stroke", "63f4505391be")
def sundering_stroke() -> Ability:
    blow = said("clause", "~ deals 7 damage divided as you choose among one, two, or three targets")
    return Spell(
        If(
            Not(said("condition", "at least seven red mana was spent to cast this spell")),
            blow,
            DealDamage(THIS, Targeted(0), Num(7)),
        )
    )


@written("Sundering Titan", "fff683dedfab")
def sundering_titan() -> Ability:
    choices = [Choose(Some(All(HasSubtype(name)))) for name in BASIC_LAND_TYPES]
    chosen = All(Among(Recall(Memory.SET_ASIDE, "the chosen lands")))
    moves = said("event", "~ enters or leaves the battlefield")
    return Triggered(moves, sequence(*choices, Destroy(chosen)))


@written("Sunfire Balm", "d1ce7e8064de")
def sunfire_balm() -> tuple[Ability, ...]:
    shield = said("clause", "prevent the next 1 damage that would be dealt to any target this turn")
    cycled = changed(
        said("ability", "When you cycle this card, draw a card."), effect=Attempt(shield)
    )
    return Spell(
        said("clause", "prevent the next 4 damage that would be dealt to any target this turn")
    ), cycled


@written("Sunforger", "e362fe92c085")
def sunforger() -> Ability:
    search = said(
        "instructions",
        "Search your library for a red or white instant card with mana value 4 or less.",
    )
    return Activated(
        said("cost", "{R}{W}, Unattach ~"), sequence(search, CastNow(PILE, FREE_CAST), Shuffle(YOU))
    )


@written("Sunglasses of Urza", "2841305ceeb9")
def sunglasses_of_urza() -> Ability:
    return Static(YOU, (SpendAs(WHITE, RED),))


@written("Sunken Palace", "d986e5f02138")
def sunken_palace() -> Ability:
    echo = Triggered(WhenDone(), copy_of(THAT_STACKED))
    riders = (WhenSpent(IsA(Sort.SPELL), ability=echo), WhenSpentOnAbility(echo))
    cost = said("cost", "{1}{U}, {T}, Exile seven cards from your graveyard")
    return Activated(cost, AddMana(YOU, ((BLUE,),), riders=riders))


@written("Super-Adaptoid", "011ab3453f13")
def super_adaptoid() -> Ability:
    keywords = (
        "haste",
        "flying",
        "first strike",
        "double strike",
        "deathtouch",
        "indestructible",
        "lifelink",
        "menace",
        "reach",
        "trample",
        "vigilance",
    )
    gains = [
        If(
            Both((Is(Targeted(0), HasKeyword(name)), Not(Is(THIS, HasKeyword(name))))),
            AddCounters(THIS, name),
        )
        for name in keywords
    ]
    return Triggered(
        said("trigger", "whenever ~ enters or attacks"),
        sequence(Choose(said("target", "another target creature")), *gains),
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


@written("Suppress", "8dfe6ad02e9d")
def suppress() -> Ability:
    them = Targeted(0, "that player")
    away = Put(cards_in(HAND), EXILE, how=(ExiledFaceDown(),), who=Target(0, EVERYONE))
    on_a_later_turn = While(AtStep(END, them), Not(Is(STILL_EXILED, Arrived())))
    return Spell(
        sequence(away, Delay(Triggered(on_a_later_turn, Put(STILL_EXILED, HAND, who=them))))
    )


@written("Suppressor Skyguard", "d106250a8d2e")
def suppressor_skyguard() -> Ability:
    spared = Exists(OtherPlayers(Union((PLAYER, YOU, Attacked()))))
    fog = Apply(YOU, (Prevent(damage_to(YOU, combat=True)),), ThisCombat())
    return Triggered(said("event", "a player attacks you"), fog, spared)


@written("Surge of Brilliance", "67710169f152")
def surge_of_brilliance() -> Ability:
    return Spell(
        Draw(
            YOU,
            CountOf(
                Those(SpellsCast(YOU), said("cast from", "from anywhere other than your hand"))
            ),
        )
    )


@written("Surge of Salvation", "43b93f7aa556")
def surge_of_salvation() -> Ability:
    hexproof = said(
        "instructions", "You and permanents you control gain hexproof until end of turn."
    )
    dark = All(HasColor(BLACK | RED), ANYWHERE)
    harm = On(EventKind.DAMAGE, said("group", "creatures you control"), dark)
    return Spell(sequence(hexproof, Apply(YOU, (Prevent(harm),), THIS_TURN)))


@written("Surge to Victory", "10bb94d23278")
def surge_to_victory() -> Ability:
    away = Put(said("target", "target instant or sorcery card from your graveyard"), EXILE)
    boost = pump(YOUR_CREATURES, StatOf(Stat.MANA_VALUE, Targeted(0, "that card")), ZERO)
    hit = Triggered(
        said("event", "a creature you control deals combat damage to a player"),
        may_cast_copies(STILL_EXILED),
    )
    return Spell(sequence(away, boost, Delay(hit, THIS_TURN, once=False)))


@written("Surtland Flinger", "07ea7e1a6cfb")
def surtland_flinger() -> Ability:
    flung = Recall(Verb.SACRIFICED)
    amount = Times(
        Depending(Is(flung, HasSubtype("Giant")), Num(2), ONE), StatOf(Stat.POWER, flung)
    )
    throw = Reflexive(
        Triggered(WhenDone(), DealDamage(THIS, said("mixed target", "any target"), amount))
    )
    return Triggered(
        On(EventKind.ATTACK, THIS),
        Attempt(said("clause", "sacrifice another creature"), then=throw),
    )


@written("Susan Foreman", "7d83f1a0c3d2")
def susan_foreman() -> Ability:
    return OnlyIn(Variant.PLANECHASE)
