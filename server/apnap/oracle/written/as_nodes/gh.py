"""Entries for cards under G, from Gh to before Gn."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl, SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.quoted_losses import LoseQuoted
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import LandwalkOfEach
from apnap.engine.mechanics.layouts.locking import LockOrUnlock
from apnap.engine.mechanics.layouts.rooms import UnlockedDoors
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import WillEnterWith
from apnap.engine.mechanics.replacement.prevention import Redirect
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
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
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, LifeOf, Num, Recalled, StatOf, X, times
from apnap.engine.phrases.characteristics import OwnStats
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, TurnOf
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import AttackedLastTurn
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, dies
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, OtherPlayers
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Arrived, Did, Resolutions, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    GROW,
    OTHER_CREATURES,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOURS,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, ThisWay
from apnap.oracle.written.building import held, said, sole_leader
from apnap.oracle.written.combat_parts import (
    SINGLED_OUT,
    creatures_that,
    damage_to,
    for_the_turn,
    singling_out,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_ENTERED,
    in_pile,
    kind_of,
    look_at,
    take_one_of,
    to_bottom,
)


@written("Ghazbán Ogre", "fd93d082a0f1")
def ghazban_ogre() -> Ability:
    leader = sole_leader(LifeOf(ACTOR))
    return Triggered(AtStep(UPKEEP, YOU), Apply(THIS, (SetController(leader),)), Exists(leader))


@written("Ghired's Belligerence", "c7dd661c6f97")
def ghireds_belligerence() -> Ability:
    burn = said(
        "instructions",
        "~ deals X damage divided as you choose among any number of target creatures.",
    )
    watch = Delay(
        Triggered(dies(Recall(Verb.DAMAGED)), said("instructions", "Populate.")),
        THIS_TURN,
        once=False,
    )
    return Spell(sequence(burn, watch))


@written("Ghostfire Blade", "ee92f7f67682")
def ghostfire_blade() -> Ability:
    kind = AbilityKind(Among(THIS), Tag.EQUIP, targets=said("object", "colorless creatures"))
    return Static(EVERYONE, (ChangeCost(ManaCost(2), abilities=kind, aimed=True),))


@written("Ghostly Dancers", "5247980c03e5")
def ghostly_dancers() -> Ability:
    locked = SuchThat(Compare(UnlockedDoors(Tested()), Comparison.LESS_THAN, Num(2)))
    door = LockOrUnlock(Some(All(all_of(HasSubtype("Room"), YOURS, locked))), locks=False)
    back = Put(Some(cards_in(GRAVEYARD, YOU, kind_of("enchantment card"))), HAND)
    return Triggered(THIS_ENTERS, OneWay((back, door)))


@written("Ghostly Keybearer", "d4e6a62e5f45")
def ghostly_keybearer() -> Ability:
    room = said("object", "up to one target Room you control")
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        LockOrUnlock(room, locks=False),
    )


@written("Ghost of Ramirez DePietro", "1873929861c7")
def ghost_of_ramirez_depietro() -> Ability:
    lost = any_of(Did(Moves(Tested(), HAND, verb=Verb.DISCARDED)), Arrived(LIBRARY))
    card = Target(0, All(all_of(IsA(Sort.CARD), lost), GRAVEYARD), ZERO)
    return Triggered(said("event", "~ deals combat damage to a player"), Put(card, HAND))


@written("Ghyrson Starn, Kelermorph", "3349cdb8b8e7")
def ghyrson_starn_kelermorph() -> Ability:
    ping = On(
        EventKind.DAMAGE,
        Union((said("object", "permanents"), EVERYONE)),
        All(all_of(Other(), YOURS), ANYWHERE),
        amount=1,
    )
    return Triggered(ping, DealDamage(THIS, SUBJECT, Num(2)))


@written("Giant Oyster", "a2bcc477f6fb")
def giant_oyster() -> Ability:
    held_fast, victim = (
        said("duration", "for as long as ~ remains tapped"),
        Targeted(0, "that creature"),
    )
    grip = Apply(
        said("target", "target tapped creature"),
        said("mod", "doesn't untap during its controller's untap step"),
        held_fast,
    )
    wither = Delay(
        Triggered(AtStep(DRAW, YOU), AddCounters(victim, MINUS_ONE)), held_fast, once=False
    )
    release = Triggered(
        EitherEvent((Moves(THIS, BATTLEFIELD), On(EventKind.UNTAP, THIS))),
        TakeCounters(victim, MINUS_ONE, None),
    )
    return Activated(said("cost", "{T}"), sequence(grip, wither, Delay(release)))


@written("Giant Slug", "f5a847f5188f")
def giant_slug() -> Ability:
    walk_there = sequence(
        ChooseWord(WordSort.BASIC_LAND_TYPE), Apply(THIS, (LandwalkOfEach(),), THIS_TURN)
    )
    return Activated(said("cost", "{5}"), Delay(Triggered(AtStep(UPKEEP, YOU), walk_there)))


@written("Giant Turtle", "ac2e40e95728")
def giant_turtle() -> Ability:
    return own(Ruling(RuleKey.CANT_ATTACK, condition=Is(THIS, AttackedLastTurn())))


@written("Gideon's Sacrifice", "273c4ce7c5c3")
def gideons_sacrifice() -> Ability:
    martyr = Choose(singling_out(Some(held("creature or planeswalker", YOU))))
    others = Union((YOU, All(YOURS)))
    return Spell(sequence(martyr, for_the_turn(Redirect(damage_to(others), SINGLED_OUT))))


@written("Gilded Drake", "11868c3900a9")
def gilded_drake() -> Ability:
    other = changed(
        said("object", "up to one target creature an opponent controls"), dispensable=True
    )
    return Triggered(
        THIS_ENTERS,
        Attempt(ExchangeControl(Union((THIS, other))), optional=False, otherwise=SACRIFICE_SELF),
    )


@written("Gilgamesh, Master-at-Arms", "f21b62bb3c49")
def gilgamesh_master_at_arms() -> Ability:
    put = Put(Some(in_pile("Equipment card"), ZERO, None), BATTLEFIELD)
    equip = Attempt(Attach(Some(THE_ENTERED), Some(All(all_of(HasSubtype("Samurai"), YOURS)))))
    later = If(Exists(THE_ENTERED), Reflexive(Triggered(WhenDone(), equip)))
    trigger = said("trigger", "whenever ~ enters or attacks")
    return Triggered(trigger, sequence(look_at(Num(6)), put, to_bottom(PILE), later))


@written("Gilt-Leaf Winnower", "89236c75fbb1")
def gilt_leaf_winnower() -> Ability:
    uneven = all_of(
        HasType(CREATURE),
        Non(HasSubtype("Elf")),
        Non(OwnStats(Stat.POWER, Comparison.EXACTLY, Stat.TOUGHNESS)),
    )
    return Triggered(THIS_ENTERS, Attempt(Destroy(Target(0, All(uneven)))))


@written("Gimli, Mournful Avenger", "0a130abb5317")
def gimli_mournful_avenger() -> Ability:
    fight = Reflexive(
        Triggered(
            WhenDone(), Fight(THIS, said("target", "up to one target creature you don't control"))
        )
    )
    return Triggered(
        dies(OTHER_CREATURES),
        sequence(GROW, If(Compare(Resolutions(), Comparison.EXACTLY, Num(3)), fight)),
    )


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


@written("Glittering Lion", "406cc4098cb7")
def glittering_lion() -> Ability:
    (ward,) = said("ability", "Prevent all damage that would be dealt to ~.")
    return Finished(
        Activated(said("cost", "{3}"), Apply(THIS, (LoseQuoted(ward),), THIS_TURN)).instructed(
            anyone=True
        )
    )


@written("Glittering Lynx", "61bf7bf6ba8b")
def glittering_lynx() -> Ability:
    (ward,) = said("ability", "Prevent all damage that would be dealt to ~.")
    return Finished(
        Activated(said("cost", "{2}"), Apply(THIS, (LoseQuoted(ward),), THIS_TURN)).instructed(
            anyone=True
        )
    )


@written("Global Ruin", "c2d71e3c554e")
def global_ruin() -> Ability:
    lands = All(all_of(HasType(LAND), ControlledBy(ACTOR)))
    kept = tuple([Some(All(all_of(lands.what, HasSubtype(name)))) for name in BASIC_LAND_TYPES])
    return Spell(Sacrifice(EVERYONE, AllBut(lands, kept)))


@written("Gluntch, the Bestower", "4f49dd341d53")
def gluntch_the_bestower() -> Ability:
    first, second = Recall(Memory.THOSE, "that player"), Recall((Memory.THOSE, 0), "the second")
    grow = As(first, AddCounters(Some(held("creature")), PLUS_ONE, Num(2)))
    treasures = changed(
        said("tokens", "two Treasure tokens"), who=Some(OtherPlayers(Union((first, second))))
    )
    choices = [
        Choose(Remember(first.name, Some(EVERYONE))),
        grow,
        Choose(Remember(second.name, Some(OtherPlayers(first)))),
    ]
    return Triggered(AtStep(END, YOU), sequence(*choices, Draw(second, ONE), treasures))


@written("Gluttonous Hellkite", "8580af075177")
def gluttonous_hellkite() -> Ability:
    meal = Sacrifice(EVERYONE, Some(held("creature"), X(), X()))
    grow = WillEnterWith(THIS, PLUS_ONE, times(Num(2), Recalled(Verb.SACRIFICED)))
    return Triggered(On(EventKind.CAST, THIS), sequence(meal, grow))


@written("Glyph of Delusion", "a23babd9195d")
def glyph_of_delusion() -> Ability:
    blocked = Target(1, creatures_that(Did(On(EventKind.BLOCK, Targeted(0), Tested()))))
    glyphs = AddCounters(blocked, "glyph", StatOf(Stat.POWER, Targeted(1)))
    stuck = own(
        Ruling(RuleKey.DOESNT_UNTAP, condition=Both((TurnOf(YOU), Is(THIS, HasCounter("glyph")))))
    )
    fading = Triggered(AtStep(UPKEEP, YOU), TakeCounters(THIS, "glyph"))
    wall = Choose(Target(0, All(HasSubtype("Wall"))))
    return Spell(sequence(wall, glyphs, Apply(Targeted(1), (Grant((stuck, fading)),))))


@written("Glyph of Reincarnation", "492e8a6358fb")
def glyph_of_reincarnation() -> Ability:
    blocked = creatures_that(Did(On(EventKind.BLOCK, Targeted(0), Tested())))
    dead = CountOf(Those(Recall(Verb.DESTROYED), Did(dies(Tested()))))
    cards = Some(
        cards_in(GRAVEYARD, ActivePlayer(), all_of(HasType(CREATURE), IsA(Sort.CARD))), dead, dead
    )
    wall, back = Choose(said("object", "target Wall")), Put(cards, BATTLEFIELD, owner_controls=True)
    return Spell(sequence(wall, Destroy(blocked, regeneration=False), back))
