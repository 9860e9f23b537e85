"""Entries for cards under G, from Gn to before Gr."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice, SacrificeFor
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChosenPlayer,
    Guess,
    OfChosenKind,
)
from apnap.engine.mechanics.instructions.coins import TAILS, FlipCoins, FlipForEach, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import NameNumbers, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import MoveCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.card_copies import CastCopyOfLastKnown
from apnap.engine.mechanics.spells.copying import Uncopiable
from apnap.engine.mechanics.spells.permission_costs import Discount
from apnap.engine.mechanics.spells.permissions import PERMITTED
from apnap.engine.mechanics.spells.retargeting import ChangeAllTargets
from apnap.engine.model.abilities import Activated, Spell, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    END,
    GRAVEYARD,
    HAND,
    LIBRARY,
    PERMANENT,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Half, LifeOf, Num, Recalled, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Flagged, Is, IsOneOf, Not, at_least
from apnap.engine.phrases.counters import ToxicValue
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.earlier_turns import AttackedLastTurn, DamagedThisGame
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    Other,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import AnOpponent, ControllerOf, LowestOf, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, Recall, Remember, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stack import FromSource, Targets
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import YOUR_CREATURES, YOURS, has_counter
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, said
from apnap.oracle.written.copying_parts import copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.expansions import ANTIQUITIES


@written("Gnostro, Voice of the Crags", "af9bffcaabde")
def gnostro_voice_of_the_crags() -> Ability:
    count = said("amount", "the number of spells you've cast this turn")
    modes = (
        Scry(YOU, count),
        DealDamage(THIS, said("object", "target creature"), count),
        GainLife(YOU, count),
    )
    return Activated(said("cost", "{T}"), Modal(modes))


@written("Goblin Artisans", "9e5676af1362")
def goblin_artisans() -> Ability:
    rival = all_of(HasType(CREATURE), Named("Goblin Artisans"), Other())
    taken = SuchThat(
        Exists(All(all_of(IsA(Sort.ABILITY), FromSource(rival), Targets(Tested())), STACK))
    )
    spell = Target(0, All(all_of(said("priced", "artifact spell you control"), Non(taken)), STACK))
    return Activated(
        said("cost", "{T}"),
        sequence(
            Choose(spell),
            FlipCoins(YOU),
            If(Flipped(won=True), Draw(YOU, ONE), Counter(Targeted(0))),
        ),
    )


@written("Goblin Assassin", "e27040eb37d6")
def goblin_assassin() -> Ability:
    cull = sequence(FlipForEach(EVERYONE), Sacrifice(TAILS, Some(held("creature"))))
    return Triggered(said("event", "this creature or another Goblin enters"), cull)


@written("Goblin Brawler", "7d19a769489b")
def goblin_brawler() -> Ability:
    return own(Ruling(RuleKey.CANT_BE_ATTACHED, All(HasSubtype("Equipment"))))


@written("Goblin Festival", "aefe06dd697b")
def goblin_festival() -> Ability:
    give = sequence(ChoosePlayer(OPPONENTS), Apply(THIS, (SetController(ChosenPlayer()),)))
    ping = said("clause", "this enchantment deals 1 damage to any target")
    return Activated(
        said("cost", "{2}"), sequence(ping, FlipCoins(YOU), If(Flipped(won=False), give))
    )


@written("Goblin Flectomancer", "91c59b769790")
def goblin_flectomancer() -> Ability:
    return Activated(
        said("cost", "Sacrifice ~"),
        Attempt(ChangeAllTargets(said("target", "target instant or sorcery spell"))),
    )


@written("Goblin Flotilla", "369cd62336e1")
def goblin_flotilla() -> Ability:
    meets = said("event", "~ blocks or becomes blocked by a creature")
    edge = Triggered(meets, Apply(SOURCE, said("mods", "gains first strike"), THIS_TURN))
    toll = Attempt(Pay(said("cost", "{R}")), otherwise=Delay(edge, ThisCombat(), once=False))
    return Triggered(AtStep(BEGIN_COMBAT, EVERYONE), toll)


@written("Goblin Game", "5c8e961916da")
def goblin_game() -> Ability:
    items = NumberOf(ACTOR)
    fewest = PlayersWho(EVERYONE, at_least(LowestOf(EVERYONE, items), items))
    return Spell(
        sequence(
            NameNumbers(EVERYONE, 1),
            LoseLife(EVERYONE, items),
            LoseLife(fewest, Half(LifeOf(ACTOR), up=True)),
        )
    )


@written("Goblin Kites", "492ff73d1ba5")
def goblin_kites() -> Ability:
    lift = said(
        "clause",
        "target creature you control with toughness 2 or less gains flying until end of turn",
    )
    landing = sequence(
        FlipCoins(YOU), If(Flipped(won=False), Sacrifice(YOU, Targeted(0, "that creature")))
    )
    return Activated(
        said("cost", "{R}"), sequence(lift, Delay(Triggered(AtStep(END, EVERYONE), landing)))
    )


@written("Goblin Lyre", "cf53545ca2d2")
def goblin_lyre() -> Ability:
    victim = Target(0, Union((OPPONENTS, said("group", "planeswalkers"))))
    won = DealDamage(THIS, victim, CountOf(held("creature", YOU)))
    lost = DealDamage(THIS, YOU, CountOf(held("creature", ControllerOf(Targeted(0)))))
    return Finished(
        Activated(
            said("cost", "Sacrifice this artifact"),
            sequence(FlipCoins(YOU), If(Flipped(won=True), won, lost)),
        )
    )


@written("Goblin Rock Sled", "dc17b2d3e1d4")
def goblin_rock_sled() -> Ability:
    return own(Ruling(RuleKey.DOESNT_UNTAP, condition=Is(THIS, AttackedLastTurn())))


@written("Goblin Welder", "02e771d19c08")
def goblin_welder() -> Ability:
    artifact = Target(0, All(HasType(ARTIFACT)))
    card = Target(1, cards_in(GRAVEYARD, ControllerOf(Targeted(0)), HasType(ARTIFACT)))
    swap = If(Exists(Targeted(1)), SacrificeFor(Targeted(0), Targeted(1)))
    return Activated(said("cost", "{T}"), sequence(Choose(artifact), Choose(card), swap))


@written("God-Eternal Kefnet", "2b42c874ffbb")
def god_eternal_kefnet() -> Ability:
    cheaper = changed(PERMITTED, extra=paying(Discount(ManaCost(2))))
    ability = said(
        "ability",
        "You may reveal the first card you draw each turn as you draw it. Whenever you"
        " reveal an instant or sorcery card this way, draw a card.",
    )
    copying = Reflexive(
        Triggered(WhenDone(), CastCopyOfLastKnown(Recall(Memory.SUBJECT, "that card"), cheaper))
    )
    result: Ability = rewrite(ability, Reflexive, lambda _: copying)
    return result


@written("Gogo, Master of Mimicry", "f68cec11ea5b")
def gogo_master_of_mimicry() -> Ability:
    copies = copy_of(said("target", "target activated or triggered ability you control"), X())
    return Activated(said("cost", "{X}{X}, {T}"), copies, modifiers=(Uncopiable(),)).instructed(
        least_x=1
    )


@written("Goldberry, River-Daughter", "ed852bbe2d20")
def goldberry_river_daughter() -> Ability:
    move = If(Not(has_counter(THAT_KIND)), MoveCounters(Targeted(0), THIS, THAT_KIND))
    return Activated(
        said("cost", "{T}"),
        sequence(
            Choose(said("target", "another target permanent you control")),
            ForEachKind(Targeted(0), move),
        ),
    )


@written("Goldberry, River-Daughter", "299e71672b03")
def goldberry_river_daughter_2() -> Ability:
    other = Target(0, All(all_of(HasType(PERMANENT), YOURS, Non(Among(THIS)))))
    move = MoveCounters(THIS, other, "", None, up_to=True, least=1)
    return Activated(
        said("cost", "{U}, {T}"),
        sequence(move, If(at_least(Recalled(Verb.COUNTERS_REMOVED)), Draw(YOU, ONE))),
    )


@written("Goldbug, Humanity's Ally // Goldbug, Scrappy Scout", "22e1ec83fa20")
def goldbug_humanitys_ally() -> Ability:
    humans = Exists(All(all_of(HasSubtype("Human"), Status(State.ATTACKING), Non(Among(THIS)))))
    effect = said("effect", "draw a card and convert ~")
    return Triggered(While(On(EventKind.ATTACK, THIS), humans), effect)


@written("Golgari Brownscale", "139a220dfc88")
def golgari_brownscale() -> Ability:
    return Triggered(Moves(THIS, GRAVEYARD, HAND), GainLife(YOU, Num(2)), zone=GRAVEYARD)


@written("Golgothian Sylex", "4e716f128bc5")
def golgothian_sylex() -> Ability:
    names = AnyOf(tuple([Named(name) for name in ANTIQUITIES]))
    return Activated(
        said("cost", "{1}, {T}"),
        Sacrifice(
            EVERYONE,
            All(all_of(said("object", "nontoken permanents").what, names, ControlledBy(ACTOR))),
        ),
    )


@written("Goliath Hatchery", "ee4a0b60f962")
def goliath_hatchery() -> Ability:
    draw = sequence(
        Choose(Remember(Memory.THOSE, Some(YOUR_CREATURES))),
        Draw(YOU, ToxicValue(Recall(Memory.THOSE, "it"))),
    )
    return Triggered(
        AtStep(UPKEEP, YOU),
        draw,
        said("condition", "an opponent has three or more poison counters"),
    )


@written("Gollum, Obsessed Stalker", "4a6daf1b6db8")
def gollum_obsessed_stalker() -> Ability:
    stalked = DamagedThisGame(OPPONENTS, "Gollum, Obsessed Stalker")
    gained = said("amount", "the amount of life you gained this turn")
    return Triggered(AtStep(END, YOU), LoseLife(stalked, gained))


@written("Gollum, Scheming Guide", "08f1675c45b8")
def gollum_scheming_guide() -> Ability:
    arrange = said(
        "instructions",
        "Look at the top two cards of your library, put them back in any order, then"
        " choose land or nonland.",
    )
    guess = Guess(AnOpponent(), TopCards(YOU), OfChosenKind())
    outcome = If(
        Flagged(Memory.GUESSED_RIGHT, "they guessed right"),
        said("clause", "remove ~ from combat"),
        said("effect", "you draw a card and ~ can't be blocked this turn"),
    )
    return Triggered(
        On(EventKind.ATTACK, THIS),
        sequence(arrange, guess, said("clause", "reveal that card"), outcome),
    )


@written("Gomazoa", "bf9bbcf4996a")
def gomazoa() -> Ability:
    foes = Union((Within(THIS, BATTLEFIELD), said("object", "creatures that ~ is blocking")))
    return Activated(
        said("cost", "{T}"), Put(foes, LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    )


@written("Gonti, Night Minister", "92ddb6a8ecfe")
def gonti_night_minister() -> Ability:
    borrowed_spell = SuchThat(Not(IsOneOf(OwnerOf(Tested()), ControllerOf(Tested()))))
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), borrowed_spell), STACK))
    return Triggered(cast, changed(said("act", "create a Treasure token"), who=PLAYER))


@written("Gorm the Great", "c55bc6810ce6")
def gorm_the_great() -> Ability:
    return own(
        Ruling(RuleKey.MUST_BE_BLOCKED), Ruling(RuleKey.MUST_BE_BLOCKED_BY_SOME, amount=Num(2))
    )


@written("Gor Muldrak, Amphinologist", "18660a8b2677")
def gor_muldrak_amphinologist() -> Ability:
    creatures = CountOf(All(all_of(HasType(CREATURE), ControlledBy(ACTOR))))
    fewest = PlayersWho(
        EVERYONE, Compare(creatures, Comparison.AT_MOST, LowestOf(EVERYONE, creatures))
    )
    return Triggered(
        AtStep(END, YOU),
        changed(said("tokens", "a 4/3 blue Salamander Warrior creature token"), who=fewest),
    )
