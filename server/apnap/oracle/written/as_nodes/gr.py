"""Entries for cards under G, from Gr on."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import CanBear
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.continuous.abilities import GrantWhereX
from apnap.engine.mechanics.continuous.activated_abilities import BorrowSome
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.designations import Proclaim
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChooseWord,
    ChosenPlayer,
    WasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterAttached
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLUE,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import Except
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import AnOpponent, Neighbor, PlayersWho
from apnap.engine.phrases.positions import BottomCards, LibraryTop, Newest, TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import RECIPIENT, SOURCE, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import SingleTarget
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SpellsCast, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, YOUR_CREATURES, YOURS, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, said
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


@written("Guardian Archon", "c97a158b9683")
def guardian_archon() -> Ability:
    you = Apply(
        YOU,
        (Ruling(RuleKey.PROTECTION, other=All(ControlledBy(ChosenPlayer()), ANYWHERE)),),
        THIS_TURN,
    )
    it = said(
        "clause",
        "target permanent you control gains protection from the chosen player until end of turn",
    )
    return Activated(said("cost", "Reveal the player you chose"), sequence(you, it)).instructed(
        per_game=1
    )


@written("Guardian Beast", "d8e7f3b0e370")
def guardian_beast() -> Ability:
    on_it = all_of(
        AttachedTo(Recall(Memory.RULED)), SuchThat(Exists(Within(Tested(), BATTLEFIELD)))
    )
    fresh = Ruling(RuleKey.CANT_BE_ATTACHED, All(all_of(HasSubtype("Aura"), Non(on_it)), ANYWHERE))
    mods = (fresh, *said("mods", "have indestructible"), Ruling(RuleKey.CANT_CHANGE_CONTROL))
    return Static(
        said("object", "noncreature artifacts you control"),
        mods,
        said("condition", "~ is untapped"),
    )


@written("Guff Rewrites History", "f5e0e7ef95e1")
def guff_rewrites_history() -> Ability:
    choice = said(
        "statement",
        "for each player, choose target nonenchantment, nonland permanent that player controls",
    )
    away = Put(Targeted(0), LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    losers = PlayersWho(EVERYONE, Exists(Those(Targeted(0), ControlledBy(ACTOR))))
    dig = DigUntil(losers, Non(HasType(LAND)), exile=True)
    cast = Attempt(CastNow(Those(THE_FOUND, OwnedBy(ACTOR)), FREE_CAST), EVERYONE)
    return Spell(sequence(choice, away, dig, to_bottom(REST), cast))


@written("Guided Passage", "58b0f7af6ce1")
def guided_passage() -> Ability:
    kinds = ("creature card", "land card", "noncreature, nonland card")
    picks = As(AnOpponent(), Choose(Union(tuple([Some(in_pile(kind)) for kind in kinds]))))
    return Spell(
        sequence(
            Look(YOU, cards_in(LIBRARY, YOU), reveal=True),
            picks,
            Put(THE_CHOSEN, HAND),
            THEN_SHUFFLE,
        )
    )


@written("Guidelight Matrix", "a26121a0d3a2")
def guidelight_matrix() -> Ability:
    saddled = Apply(
        said("target", "target Mount you control"), (Ruling(RuleKey.SADDLED),), THIS_TURN
    )
    return Activated(
        said("cost", "{2}, {T}"),
        sequence(saddled, Proclaim(EventKind.SADDLED, Targeted(0))),
        activation=AS_A_SORCERY,
    )


@written("Guiding Spirit", "19e70bb99e63")
def guiding_spirit() -> Ability:
    top = Newest(cards_in(GRAVEYARD, Targeted(0)))
    return Activated(
        said("cost", "{T}"),
        sequence(Choose(Target(0, EVERYONE)), Put(Those(top, HasType(CREATURE)), LIBRARY)),
    )


@written("Guild Feud", "65db2db3199e")
def guild_feud() -> Ability:
    def feud(who: Selector) -> Effect:
        put = Attempt(Put(Some(in_pile("creature card")), BATTLEFIELD, who=ACTOR), who)
        return sequence(Look(who, TopCards(ACTOR, Num(3)), reveal=True), put, Put(PILE, GRAVEYARD))

    entered = Those(Within(Recall(Verb.PUT), BATTLEFIELD), IS_CREATURE)
    fight = If(at_least(CountOf(entered), Num(2)), Fight(entered, None))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(Choose(Target(0, OPPONENTS)), feud(Targeted(0)), feud(YOU), fight),
    )


@written("Guul Draz Overseer", "2610600b0976")
def guul_draz_overseer() -> Ability:
    swamp = Is(SUBJECT, HasSubtype("Swamp"))
    others = All(all_of(IS_CREATURE, YOURS, Non(Among(THIS))))
    return Triggered(
        said("trigger", "whenever a land you control enters"),
        pump(others, Depending(swamp, Num(2), ONE), ZERO),
    )


@written("Gwenom, Remorseless", "2717b755ec6e")
def gwenom_remorseless() -> Ability:
    way = changed(PERMITTED, cost=said("price", "life equal to its mana value"))
    top = Apply(LibraryTop(YOU), (Shown(), MayPlay(YOU, way, lands=True)), THIS_TURN)
    return Triggered(On(EventKind.ATTACK, THIS), top)


@written("Gyome, Master Chef", "8e636c443cad")
def gyome_master_chef() -> Ability:
    entered = Tally(Moves(said("object", "nontoken creatures"), to=BATTLEFIELD, player=YOU))
    return Triggered(AtStep(END, YOU), changed(said("tokens", "a Food token"), amount=entered))
