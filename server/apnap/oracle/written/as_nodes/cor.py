"""Entries for cards under C, from Cor to before Cu."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.voting import MostVoted, Vote, WonTheVote
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.game.controlling_players import ControlNextTurn
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import Natural
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.one_shot.counter_kinds import NewCounterAtRandom
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.exiling import ExileInstead
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.replacement.newcomers import ComesToYou
from apnap.engine.mechanics.replacement.prevention import PreventFromEach
from apnap.engine.mechanics.spells.activating import AbilityKind, AtInstantSpeed
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BASIC,
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LEGENDARY,
    LIBRARY,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, StatOf
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, Per, dies, enters
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    OwnedBy,
    Provided,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.narrowed_events import FirstOfTurn
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import OtherPlayers, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasKeyword, HasSupertype, HasType, IsA, Sort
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
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Arrived, DeclaredAttackers, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.events.patterns import ATTACKERS
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOURS,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import damage_to
from apnap.oracle.written.copying_parts import mana_only_for
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_CHOSEN, kind_of, look_at, to_bottom


@written("Coralhelm Chronicler", "136ed75512b5")
def coralhelm_chronicler() -> Ability:
    card = Some(Those(PILE, AnyOf((HasKeyword("kicker"), HasKeyword("multikicker")))))
    take = Attempt(sequence(Look(YOU, card, reveal=True), Put(THE_CHOSEN, HAND)))
    return Triggered(THIS_ENTERS, sequence(look_at(Num(5)), take, to_bottom(PILE)))


@written("Coram, the Undertaker", "d3fc42bef301")
def coram_the_undertaker() -> Ability:
    land = MayPlay(
        spells=HasType(LAND), lands=True, condition=TurnOf(YOU), once=True, card_type=LAND
    )
    return Static(
        All(all_of(IsA(Sort.CARD), Arrived(LIBRARY)), GRAVEYARD),
        (land, MayPlay(condition=TurnOf(YOU), once=True)),
    )


@written("Cornered Market", "575ea994f60d")
def cornered_market() -> Ability:
    twin = all_of(
        HasType(LAND),
        Non(HasSupertype(BASIC)),
        Shares(Aspect.NAME, said("object", "nontoken permanents")),
    )
    return Static(EVERYONE, (Ruling(RuleKey.CANT_PLAY_LANDS, All(twin, ANYWHERE)),))


@written("Corrosion", "0ec88f419d79")
def corrosion() -> Ability:
    rusted = SuchThat(at_least(CountersOn("rust", Tested()), StatOf(Stat.MANA_VALUE, Tested())))
    rust = said("clause", "put a rust counter on each artifact target opponent controls")
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(rust, Destroy(All(all_of(HasType(ARTIFACT), rusted)), regeneration=False)),
    )


@written("Corrupted Shapeshifter", "665753ab1e97")
def corrupted_shapeshifter() -> Ability:
    forms = [(3, 3, "flying"), (2, 5, "vigilance"), (0, 12, "defender")]
    ways = [
        EnterDefined((SetStats(Num(p), Num(t)), Grant((Keyword(name),)))) for p, t, name in forms
    ]
    return own(AsEnters(THIS, OneWay(tuple(ways))))


@written("Cosmic Horror", "57317c99bfc7")
def cosmic_horror() -> Ability:
    doom = sequence(
        Destroy(THIS), If(Exists(Recall(Verb.DESTROYED)), DealDamage(THIS, YOU, Num(7)))
    )
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Pay(said("cost", "{3}{B}{B}{B}")), otherwise=doom)
    )


@written("Cosmic Intervention", "e26d8a75d503")
def cosmic_intervention() -> Ability:
    back = Delay(Triggered(AT_END, Put(Within(SUBJECT, EXILE), BATTLEFIELD, owner_controls=True)))
    falls = dies(held("permanent", YOU))
    return Spell(Apply(YOU, (ExileInstead(falls, then=Triggered(falls, back)),), THIS_TURN))


@written("Cosmos Charger", "ce6709a80e21")
def cosmos_charger() -> Ability:
    foretelling = AbilityKind(tag=Tag.FORETELL)
    return Static(
        YOU, (ChangeCost(ManaCost(1), abilities=foretelling), AtInstantSpeed(foretelling))
    )


@written("Council Guardian", "7b695ad427de")
def council_guardian() -> Ability:
    colors = ("blue", "black", "red", "green")
    wards = [
        If(WonTheVote(color), said("clause", f"~ gains protection from {color}"))
        for color in colors
    ]
    return Triggered(enters(THIS), sequence(Vote(colors), *wards))


@written("Council's Judgment", "d37f3fa1e1fd")
def councils_judgment() -> Ability:
    return Spell(Put(MostVoted(said("object", "nonland permanents you don't control")), EXILE))


@written("Court of Cunning", "75a0c128dcf7")
def court_of_cunning() -> Ability:
    count = Depending(said("condition", "you're the monarch"), Num(10), Num(2))
    return Triggered(AtStep(UPKEEP, YOU), Mill(Target(0, EVERYONE, ZERO, None), count))


@written("Covenant of Minds", "5e47a847e6df")
def covenant_of_minds() -> Ability:
    refused = sequence(Put(PILE, GRAVEYARD), Draw(YOU, Num(5)))
    offer = Attempt(Put(PILE, HAND), Target(0, OPPONENTS), otherwise=refused)
    return Spell(sequence(look_at(Num(3), reveal=True), offer))


@written("Cover of Winter", "6c736bfc8f73")
def cover_of_winter() -> Ability:
    mine = Union((YOU, held("creature", YOU)))
    age = said("amount", "the number of age counters on ~")
    return own(PreventFromEach(damage_to(mine, CREATURES, combat=True), age))


@written("Coveted Falcon", "25c81a5725f4")
def coveted_falcon() -> Ability:
    lost = All(all_of(kind_of("permanent you own"), Non(ControlledBy(YOU))))
    return Triggered(THIS_ATTACKS, Apply(Target(0, lost), (SetController(YOU),)))


@written("Coveted Falcon", "a0dafea121b1")
def coveted_falcon_2() -> Ability:
    them, gifts = Targeted(0), Target(1, held("permanent", YOU), ZERO, None)
    given = CountOf(Those(Within(Targeted(1), BATTLEFIELD), ControlledBy(them)))
    effect = sequence(
        Choose(Target(0, OPPONENTS)), Apply(gifts, (SetController(them),)), Draw(YOU, given)
    )
    return Triggered(On(EventKind.TURN_FACE_UP, THIS), effect)


@written("Coveted Jewel", "9e2ff56a59e0")
def coveted_jewel() -> Ability:
    raiders = said("group", "creatures an opponent controls attacking you")
    loot = said(
        "instructions",
        "That player draws three cards and gains control of this artifact. Untap it.",
    )
    return Triggered(On(EventKind.UNBLOCKED, raiders, once_per=Per.ALL), loot)


@written("Crackling Emergence", "3df802c965ee")
def crackling_emergence() -> Ability:
    doom = On(EventKind.DESTROY, Attached("enchanted land"))
    save = sequence(SACRIFICE_SELF, Apply(SUBJECT, said("mods", "gains indestructible"), THIS_TURN))
    return own(Instead(doom, Triggered(doom, save)))


@written("Crafty Cutpurse", "548c3b63282a")
def crafty_cutpurse() -> Ability:
    return Triggered(
        THIS_ENTERS, Apply(YOU, (ComesToYou(On(EventKind.CREATE, player=OPPONENTS)),), THIS_TURN)
    )


@written("Crawling Sensation", "d796f1b54378")
def crawling_sensation() -> Ability:
    lands = said("event", "one or more land cards are put into your graveyard from anywhere")
    insect = said("clause", "create a 1/1 green Insect creature token")
    return Triggered(FirstOfTurn(lands), insect)


@written("Creeping Dread", "3c656e1a3567")
def creeping_dread() -> Ability:
    discarded = Recall(Verb.DISCARDED)
    matching = all_of(OwnedBy(ACTOR), Shares(Aspect.CARD_TYPE, Those(discarded, OwnedBy(YOU))))
    toll = LoseLife(PlayersWho(OPPONENTS, Exists(Those(discarded, matching))), Num(3))
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(said("clause", "each player discards a card"), toll)
    )


@written("Creeping Peeper", "ce24fe48dd4e")
def creeping_peeper() -> Ability:
    actions = [SpendOnly(abilities=AbilityKind(tag=tag)) for tag in (Tag.UNLOCK, Tag.FACE_UP)]
    return mana_only_for("add {U}", SpendOnly(kind_of("enchantment spell")), *actions)


@written("Creepy Puppeteer", "72c361255c10")
def creepy_puppeteer() -> Ability:
    other = Those(DeclaredAttackers(), Non(Among(THIS)))
    grow = Attempt(Apply(other, (SetStats(Num(4), Num(3)),), THIS_TURN))
    return Triggered(THIS_ATTACKS, grow, Compare(CountOf(other), Comparison.EXACTLY, ONE))


@written("Critical Hit", "a5e16ffddf15")
def critical_hit() -> tuple[Ability, ...]:
    twenty = Natural(On(EventKind.ROLL, player=YOU), 20)
    back = Triggered(twenty, Put(Within(THIS, GRAVEYARD), HAND), zone=GRAVEYARD)
    return Spell(said("clause", "target creature gains double strike until end of turn")), back


@written("Crowd of True Believers", "06f18b0a869d")
def crowd_of_true_believers() -> Ability:
    alone = all_of(
        HasType(CREATURE),
        YOURS,
        Status(State.ATTACKING),
        Provided(Compare(CountOf(ATTACKERS), Comparison.EXACTLY, ONE)),
    )
    return Activated(
        said("cost", "{T}"), sequence(pump(Target(0, All(alone)), ONE, ZERO), GainLife(YOU, ONE))
    )


@written("Crown of Convergence", "ae64857b7849")
def crown_of_convergence() -> Ability:
    top = Those(LibraryTop(YOU), HasType(CREATURE))
    return Static(
        All(all_of(HasType(CREATURE), YOURS, Shares(Aspect.COLOR, top))), (Pump(ONE, ONE),)
    )


@written("Crown of Doom", "9653718e3628")
def crown_of_doom() -> Ability:
    taker = Target(0, OtherPlayers(OwnerOf(THIS)))
    return Activated(said("cost", "{2}"), Apply(THIS, (SetController(taker),))).instructed(
        condition=TurnOf(YOU)
    )


@written("Cruel Entertainment", "777b10770276")
def cruel_entertainment() -> Ability:
    one, other = Targeted(0, "the first player"), Targeted(1, "the second player")
    players = Choose(Union((Target(0, EVERYONE), Target(1, EVERYONE, distinct=True))))
    return Finished(
        Spell(sequence(players, ControlNextTurn(other, by=one), ControlNextTurn(one, by=other)))
    )


@written("Cryptic Gateway", "4dcca5e650d3")
def cryptic_gateway() -> Ability:
    stranger = Exists(Those(Recall(Verb.TAPPED), Non(Shares(Aspect.CREATURE_TYPE, Tested()))))
    kin = cards_in(HAND, YOU, all_of(said("one", "creature card").what(), SuchThat(Not(stranger))))
    return Activated(
        said("cost", "Tap two untapped creatures you control"), Attempt(Put(Some(kin), BATTLEFIELD))
    )


@written("Crystal Dragon // Rob the Hoard", "0e8e73d34437")
def crystal_dragon() -> Ability:
    kinds = any_of(HasType(ARTIFACT | ENCHANTMENT), HasSupertype(LEGENDARY))
    return Spell(Put(Target(0, cards_in(GRAVEYARD, YOU, all_of(IsA(Sort.CARD), kinds))), HAND))


@written("Crystalline Giant", "224d47b91e7a")
def crystalline_giant() -> Ability:
    kinds = (
        "flying",
        "first strike",
        "deathtouch",
        "hexproof",
        "lifelink",
        "menace",
        "reach",
        "trample",
        "vigilance",
        PLUS_ONE,
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), NewCounterAtRandom(kinds))


@written("Crystal Skull, Isu Spyglass", "27b7c24c65b6")
def crystal_skull_isu_spyglass() -> Ability:
    historic = said("quality", "historic")
    return Static(LibraryTop(YOU), (MayPlay(spells=historic, lands=True, which_lands=historic),))
