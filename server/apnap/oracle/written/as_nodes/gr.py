"""Entries for cards under G, from Gr to before Gu."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import CanBear
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.performing import Perform
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.continuous.abilities import Grant, GrantWhereX
from apnap.engine.mechanics.continuous.activated_abilities import BorrowSome
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterAttached
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import MINUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BLUE,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, Num, Plus, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, MostAlike, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.narrowed_events import Except
from apnap.engine.phrases.off_battlefield import ELSEWHERE_IN_GAME
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, DefendingPlayer, Neighbor, PlayersWho
from apnap.engine.phrases.positions import BottomCards
from apnap.engine.phrases.qualities import HasSubtype, IsA, Named, Sort
from apnap.engine.phrases.references import RECIPIENT, SOURCE, Recall, Remember, Target, Targeted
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
)
from apnap.engine.phrases.set_limits import OnePerType
from apnap.engine.phrases.stack import SingleTarget
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SpellsCast
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.face_down import TurnFaceUp
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, THIS_ATTACKS, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import OTHER_PARTY, own
from apnap.oracle.written.building import any_of_them, held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_CHOSEN,
    THE_FOUND,
    THEN_SHUFFLE,
    in_pile,
    look_at,
    no_more_than,
    search_for,
    to_bottom,
)


@written("Graxiplon", "1026003a545d")
def graxiplon() -> Ability:
    tribe = MostAlike(Aspect.CREATURE_TYPE, held("creature", ControllerOf(OTHER_PARTY)))
    return own(Ruling(RuleKey.CANT_BE_BLOCKED, condition=Not(at_least(tribe, Num(3)))))


@written("Graywater's Fixer", "fe1f9d305991")
def graywaters_fixer() -> Ability:
    outlaws = said("object", "outlaw creature cards in your graveyard")
    return Static(
        outlaws,
        (GrantWhereX((said("keyword", "encore {X}"),), StatOf(Stat.MANA_VALUE, RECIPIENT)),),
    )


@written("Green Sun's Twilight", "35b083102879")
def green_suns_twilight() -> Ability:
    picks = Choose(
        Union(tuple([no_more_than(1, in_pile(words)) for words in ("creature card", "land card")]))
    )
    keep = Put(THE_CHOSEN, HAND)
    place = If(at_least(X(), Num(5)), OneWay((Put(THE_CHOSEN, BATTLEFIELD), keep)), keep)
    return Spell(sequence(look_at(Plus(X(), ONE), reveal=True), picks, place, to_bottom(PILE)))


@written("Grell Philosopher", "8cf833b0c06a")
def grell_philosopher() -> Ability:
    borrow = BorrowSome(
        said("target", "target artifact an opponent controls"), modifiers=(OwnCost(SpendAs(BLUE)),)
    )
    return Triggered(
        said("trigger", "when ~ enters and at the beginning of your upkeep"),
        Apply(said("object", "each Horror you control"), (borrow,), THIS_TURN),
    )


@written("Grenzo, Dungeon Warden", "906876bbd594")
def grenzo_dungeon_warden() -> Ability:
    card = Within(Recall(Verb.PUT), GRAVEYARD | EXILE)
    weak = Those(
        card, all_of(IS_CREATURE, HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, THIS)))
    )
    return Activated(
        said("cost", "{2}"), sequence(Put(BottomCards(YOU), GRAVEYARD), Put(weak, BATTLEFIELD))
    )


@written("Grenzo's Rebuttal", "7a5c655b5e60")
def grenzos_rebuttal() -> Ability:
    left = Neighbor(right=False, of=ACTOR)
    kinds = tuple([Some(held(kind, left)) for kind in ("artifact", "creature", "land")])
    ogre = said("clause", "create a 4/4 red Ogre creature token")
    return Spell(sequence(ogre, Nominate(EVERYONE, kinds, YOU), Destroy(Nominees())))


@written("Greymond, Avacyn's Stalwart", "6a382b79c132")
def greymond_avacyns_stalwart() -> Ability:
    pairs = ("first strike and vigilance", "first strike and lifelink", "vigilance and lifelink")
    return own(AsEnters(THIS, ChooseWord(WordSort.MODE, pairs)))


@written("Greymond, Avacyn's Stalwart", "6a0fbb686399")
def greymond_avacyns_stalwart_2() -> tuple[Ability, ...]:
    pairs = ("first strike and vigilance", "first strike and lifelink", "vigilance and lifelink")
    return (
        *[
            Static(
                said("object", "Humans you control"), said("mods", f"have {pair}"), WasChosen(pair)
            )
            for pair in pairs
        ],
    )


@written("Grifter's Blade", "e4a238188930")
def grifters_blade() -> Ability:
    return own(AsEnters(THIS, EnterAttached(Some(All(all_of(YOUR_CREATURES.what, CanBear(THIS)))))))


@written("Grim Contest", "79d608b3573c")
def grim_contest() -> Ability:
    pair = Union(
        (
            said("object", "target creature you control"),
            said("object", "target creature an opponent controls"),
        )
    )
    blows = Together(
        (
            DealDamage(Targeted(0), Targeted(1), StatOf(Stat.TOUGHNESS, Targeted(0))),
            DealDamage(Targeted(1), Targeted(0), StatOf(Stat.TOUGHNESS, Targeted(1))),
        )
    )
    return Spell(sequence(Choose(pair), blows))


@written("Grimdancer", "4cd2023ed01f")
def grimdancer() -> Ability:
    pairs = (("menace", "deathtouch"), ("menace", "lifelink"), ("deathtouch", "lifelink"))
    return own(
        AsEnters(
            THIS,
            OneWay(tuple([sequence(*[EnterWith(kind, ONE) for kind in pair]) for pair in pairs])),
        )
    )


@written("Grime Gorger", "23acb700124d")
def grime_gorger() -> Ability:
    cards = any_of_them(cards_in(GRAVEYARD, DefendingPlayer(), OnePerType()))
    grow = AddCounters(THIS, "+1/+1", Recalled(Verb.EXILED))
    return Triggered(THIS_ATTACKS, sequence(Put(cards, EXILE), grow))


@written("Grimoire Thief", "0755f1c762d9")
def grimoire_thief() -> Ability:
    named = All(all_of(IsA(Sort.SPELL), Shares(Aspect.NAME, ExiledWith())), STACK)
    return Activated(
        said("cost", "{U}, Sacrifice this creature"),
        sequence(TurnFaceUp(ExiledWith()), Counter(named)),
    )


@written("Grim Reminder", "e10aebfb4a15")
def grim_reminder() -> Ability:
    casters = PlayersWho(
        OPPONENTS, Exists(Those(SpellsCast(ACTOR), Shares(Aspect.NAME, THE_FOUND)))
    )
    return Spell(
        sequence(search_for("nonland card"), REVEAL_FOUND, LoseLife(casters, Num(6)), THEN_SHUFFLE)
    )


@written("Grinning Totem", "a31d90263203")
def grinning_totem() -> Ability:
    search = Search(YOU, Target(0, OPPONENTS), (Some(All(IsA(Sort.CARD))),))
    play = Apply(THE_FOUND, (MayPlay(lands=True),), UntilNext(YOU, UPKEEP))
    later = Delay(Triggered(AtStep(UPKEEP, YOU), Put(Within(THE_FOUND, EXILE), GRAVEYARD)))
    effect = sequence(search, Put(THE_FOUND, EXILE), Shuffle(Targeted(0)), play, later)
    return Activated(said("cost", "{2}, {T}, Sacrifice this artifact"), effect)


@written("Grip of Chaos", "5a764385f7e1")
def grip_of_chaos() -> Ability:
    stacked = Except(On(EventKind.TARGET, once_per=Per.SOURCE), Manner.REDIRECTED)
    return Triggered(stacked, ChangeSoleTarget(SOURCE, at_random=True), Is(SOURCE, SingleTarget()))


@written("Grist, the Hunger Tide", "11ce2a70d36c")
def grist_the_hunger_tide() -> Ability:
    insect = (AddTypes(CREATURE, ("Insect",)), SetStats(ONE, ONE))
    return Static(THIS, insect, zone=ELSEWHERE_IN_GAME, everywhere=True)


@written("Groom's Finery", "fb391d2fed45")
def grooms_finery() -> tuple[Ability, ...]:
    bearer = Attached("equipped creature")
    gown = All(all_of(HasSubtype("Equipment"), Named("Bride's Gown"), AttachedTo(YOUR_CREATURES)))
    return Static(bearer, said("mods", "gets +2/+0")), Static(
        bearer, said("mods", "gets +0/+2 and has deathtouch"), Exists(gown)
    )


@written("Grothama, All-Devouring", "94489c36123a")
def grothama_all_devouring() -> Ability:
    dealt = Tally(On(EventKind.DAMAGE, THIS, player=ACTOR), total=True)
    return Triggered(Moves(THIS, BATTLEFIELD), Draw(EVERYONE, dealt))


@written("Grub, Storied Matriarch // Grub, Notorious Auntie", "0524ffdc653e")
def grub_storied_matriarch() -> Ability:
    wither = AddCounters(Remember(Memory.THOSE, Some(YOUR_CREATURES)), MINUS_ONE)
    fleeting = (
        Grant((said("ability", "At the beginning of the end step, sacrifice this token."),)),
    )
    copy = CreateCopy(
        YOU,
        Recall(Memory.THOSE, "the blighted creature"),
        fleeting,
        tapped=True,
        how=(ArrivesAttacking(),),
    )
    return Triggered(THIS_ATTACKS, Attempt(Perform(YOU, EventKind.BLIGHT, wither), then=copy))


@written("Gruesome Menagerie", "a97bf48dd1c1")
def gruesome_menagerie() -> Ability:
    cards = [
        Some(
            cards_in(
                GRAVEYARD,
                YOU,
                all_of(IS_CREATURE, HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, Num(n))),
            )
        )
        for n in (1, 2, 3)
    ]
    return Spell(Put(Union(tuple(cards)), BATTLEFIELD))
