"""Entries for cards under G, from Gl to before Gr."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice, SacrificeFor
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.coins import TAILS, FlipCoins, FlipForEach, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import NameNumbers, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.retargeting import ChangeAllTargets
from apnap.engine.model.abilities import Activated, CastWay, Spell, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    DRAW,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    PERMANENT,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Half, LifeOf, Num, Recalled
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, at_least
from apnap.engine.phrases.earlier_turns import AttackedLastTurn, DamagedThisGame
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, LowestOf, PlayersWho
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stack import FromSource, Targets
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.parts import AT_END, THIS_ENTERS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, ThisWay
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.expansions import ANTIQUITIES
from apnap.oracle.written.library_parts import in_pile, look_at, take_one_of, to_bottom


@written("Glamer Spinners", "c58d19ace669")
def glamer_spinners() -> Ability:
    auras = All(all_of(HasSubtype("Aura"), AttachedTo(Targeted(0))))
    hosts = All(
        all_of(
            HasType(PERMANENT),
            Non(Among(Targeted(0))),
            ControlledBy(ControllerOf(Targeted(0))),
            CanBear(auras),
        )
    )
    return Triggered(
        THIS_ENTERS,
        sequence(
            Choose(said("object", "target permanent")),
            If(Exists(auras), Attach(auras, Some(hosts))),
        ),
    )


@written("Glass Asp", "8f2952b6fc11")
def glass_asp() -> Ability:
    venom = UnlessPaidBefore(SUBJECT, said("cost", "{2}"), DRAW, LoseLife(PLAYER, Num(2)))
    return Triggered(said("event", "this creature deals combat damage to a player"), venom)


@written("Glimpse of Tomorrow", "b8f52c8fc832")
def glimpse_of_tomorrow() -> Ability:
    away = Put(All(OwnedBy(YOU)), LIBRARY, order=Arrangement.SHUFFLED)
    waves = [Put(in_pile(words), BATTLEFIELD) for words in ("non-Aura permanent card", "Aura card")]
    return Spell(sequence(away, look_at(Recalled(Verb.PUT), reveal=True), *waves, to_bottom(PILE)))


@written("Glimpse the Cosmos", "a616ee3b0625")
def glimpse_the_cosmos() -> tuple[Ability, ...]:
    giant = said("condition", "you control a Giant")
    way = CastWay(WayToCast.PERMITTED, GRAVEYARD, said("cost", "{U}"), condition=giant)
    return Spell(take_one_of(3)), way.provided(spent_to=EXILE)


@written("Glimpse the Impossible", "b4e701a28d8b")
def glimpse_the_impossible() -> Ability:
    left = Within(ThisWay(Verb.EXILED), EXILE)
    spawn = said("tokens", "a 0/1 colorless Eldrazi Spawn creature token")
    spawn = with_abilities(spawn, said("line", "Sacrifice this token: Add {C}."))
    buried = CountOf(Within(ThisWay(Verb.PUT), GRAVEYARD))
    ending = Triggered(
        AT_END, sequence(Put(left, GRAVEYARD), changed(spawn, amount=buried)), Exists(left)
    )
    return Spell(
        sequence(
            said(
                "instructions",
                "Exile the top three cards of your library. You may play those cards this turn.",
            ),
            Delay(ending),
        )
    )


@written("Global Ruin", "c2d71e3c554e")
def global_ruin() -> Ability:
    lands = All(all_of(HasType(LAND), ControlledBy(ACTOR)))
    kept = tuple([Some(All(all_of(lands.what, HasSubtype(name)))) for name in BASIC_LAND_TYPES])
    return Spell(Sacrifice(EVERYONE, AllBut(lands, kept)))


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


@written("Gollum, Obsessed Stalker", "4a6daf1b6db8")
def gollum_obsessed_stalker() -> Ability:
    stalked = DamagedThisGame(OPPONENTS, "Gollum, Obsessed Stalker")
    gained = said("amount", "the amount of life you gained this turn")
    return Triggered(AtStep(END, YOU), LoseLife(stalked, gained))


@written("Gomazoa", "bf9bbcf4996a")
def gomazoa() -> Ability:
    foes = Union((Within(THIS, BATTLEFIELD), said("object", "creatures that ~ is blocking")))
    return Activated(
        said("cost", "{T}"), Put(foes, LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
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
