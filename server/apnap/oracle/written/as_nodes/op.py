"""Entries for cards under O, from Op on."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.performing import Perform
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import ExilesFinds
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import Answered, CountAs
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.craft import CraftedWith
from apnap.engine.mechanics.keywords.phasing import PhaseOutUntilLeaves
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly, WhenSpent
from apnap.engine.mechanics.mana.types import CommanderIdentity
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import Putter
from apnap.engine.mechanics.replacement.entering import AsEnters, Becoming, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    COLOR_NAMES,
    ENCHANTMENT,
    END,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    UNTAP,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, StatOf, X
from apnap.engine.phrases.card_text import DoubleFaced
from apnap.engine.phrases.characteristics import Aspect, Extreme
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import ExcessThisTurn
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import OtherCardThan
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import CommanderCasts, ControllerOf, Neighbor, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasColor, HasType, IsA, Named, Sort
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
from apnap.engine.phrases.stack import SourceOf, TargetsOf
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import JustDiscarded
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.abilities.activated import crafting
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    has_counter,
    keyword,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.permitted_entry import entering_so
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import any_of_them, held, minus, said
from apnap.oracle.written.combat_parts import (
    EACH_ONE,
    IDLE_THIS_TURN,
    SINGLED_OUT,
    SPARES_YOU,
    creatures_that,
    damage_to,
    singling_out,
)
from apnap.oracle.written.copying_parts import NOT_THIS, THAT_SPELL, mana_only_for
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    THE_FOUND,
    kind_of,
    look_at,
    may_cast_free,
    to_bottom,
)


@written("Opal Palace", "b17069af999a")
def opal_palace() -> Ability:
    counters = EnterWith(PLUS_ONE, CommanderCasts(SUBJECT))
    rider = WhenSpent(IsA(Sort.COMMANDER), (AsEnters(Becoming(SUBJECT), counters),), THIS_TURN)
    rider = changed(rider, spells=all_of(rider.spells, OwnedBy(YOU)))
    return Finished(
        Activated(
            said("cost", "{1}, {T}"), AddMana(YOU, palette=CommanderIdentity(), riders=(rider,))
        )
    )


@written("Opal Titan", "f6872ef7d001")
def opal_titan() -> Ability:
    shields = [
        If(Is(SUBJECT, HasColor(bit)), Apply(THIS, said("mod", f"gains protection from {name}")))
        for bit, name in COLOR_NAMES.items()
    ]
    giant = Apply(THIS, said("mod", "becomes a 4/4 Giant creature"))
    return Triggered(
        said("trigger", "when an opponent casts a creature spell"),
        sequence(giant, *shields),
        Is(THIS, HasType(ENCHANTMENT)),
    )


@written("Open the Way", "999194fb436e")
def open_the_way() -> tuple[Ability, ...]:
    limit = Requirement(Compare(X(), Comparison.AT_MOST, CountOf(EVERYONE)))
    dig = sequence(
        DigUntil(YOU, HasType(LAND), X()), Put(THE_FOUND, BATTLEFIELD, tapped=True), to_bottom(REST)
    )
    return AdditionalCost((paying(limit),)), Spell(dig)


@written("Opposition Agent", "1900a1d483c1")
def controls_searches() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.SEARCHES_UNDER_CONTROL),))


@written("Opposition Agent", "b36b5f1b6815")
def keeps_finds() -> Ability:
    permission = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    return Static(OPPONENTS, (ExilesFinds((permission,)),))


@written("Optimus Prime, Hero // Optimus Prime, Autobot Leader", "dbf51ee23705")
def optimus_prime_hero() -> Ability:
    weakest = All(
        all_of(YOUR_CREATURES.what, Extreme(Stat.TOUGHNESS, greatest=False, among=YOUR_CREATURES))
    )
    bolstered = Perform(
        YOU,
        EventKind.BOLSTER,
        sequence(
            Choose(Some(weakest)),
            AddCounters(Recall(Memory.SET_ASIDE, "those chosen"), PLUS_ONE, Num(2)),
        ),
    )
    hit = Delay(
        Triggered(
            On(
                EventKind.DAMAGE,
                EVERYONE,
                Recall(Memory.SET_ASIDE, "those chosen"),
                manner=Manner.COMBAT,
            ),
            Transform(THIS),
        ),
        THIS_TURN,
    )
    return Triggered(
        said("trigger", "whenever you attack"),
        sequence(
            bolstered,
            Apply(
                Recall(Memory.SET_ASIDE, "those chosen"), said("mods", "gains trample"), THIS_TURN
            ),
            hit,
        ),
    )


@written("Oracle en-Vec", "9e2d9d348b21")
def oracle_en_vec() -> Ability:
    foe, others = Targeted(0), creatures_that(Non(Among(Nominees())))
    choice = Nominate(Target(0, OPPONENTS), (any_of_them(held("creature")),))
    must = DuringNextTurn(foe, Nominees(), (Ruling(RuleKey.MUST_ATTACK),))
    cant = DuringNextTurn(foe, others, (Ruling(RuleKey.CANT_ATTACK),))
    doom = Triggered(AtStep(END, foe), Destroy(Those(Nominees(), IDLE_THIS_TURN)))
    orders = sequence(choice, must, cant, Delay(doom, UntilNext(foe, through=True)))
    return Activated(said("cost", "{T}"), orders).instructed(condition=TurnOf(YOU))


@written("Orcish Conscripts", "a591126de192")
def orcish_conscripts() -> Ability:
    return own(Ruling(RuleKey.CANT_ATTACK_UNESCORTED, amount=Num(2)))


@written("Orcish Conscripts", "eade3169992c")
def orcish_conscripts_2() -> Ability:
    return own(Ruling(RuleKey.CANT_BLOCK_UNESCORTED, amount=Num(2)))


@written("Orcish Farmer", "4c3130b3594e")
def orcish_farmer() -> Ability:
    swamp = Apply(
        said("object", "target land"), said("mods", "becomes a Swamp"), UntilNext(None, UNTAP)
    )
    return Activated(said("cost", "{T}"), swamp)


@written("Orcish Mine", "534940a8c075")
def orcish_mine() -> Ability:
    last, land = (
        While(On(EventKind.REMOVE_COUNTERS, THIS, counter="ore"), Not(has_counter("ore"))),
        Attached("enchanted land"),
    )
    return Triggered(last, sequence(Destroy(land), DealDamage(THIS, ControllerOf(land), Num(2))))


@written("Order of Succession", "8598833da13b")
def order_of_succession() -> Ability:
    def going(way: str) -> Effect:
        right = way == "right"
        prize = Some(held("creature", Neighbor(right=right, of=ACTOR)))
        return If(WasChosen(way), Nominate(EVERYONE, (prize,), YOU, backwards=right))

    ways = ("left", "right")
    taken = As(EVERYONE, Apply(Nominees(ACTOR), (SetController(ACTOR),)))
    return Spell(sequence(ChooseWord(WordSort.MODE, ways), *map(going, ways), taken))


@written("Ore-Rich Stalactite // Cosmium Catalyst", "f45f5fdfefc8")
def ore_rich_stalactite() -> Ability:
    return crafting(
        kind_of("red instant or sorcery card"), 4, said("mana", "{3}{R}{R}"), or_more=True
    )


@written("Ore-Rich Stalactite // Cosmium Catalyst", "32e1f3e7a50a")
def ore_rich_stalactite_2() -> Ability:
    pick = Choose(Some(CraftedWith(), at_random=True))
    return Activated(said("cost", "{1}{R}, {T}"), sequence(pick, may_cast_free(THE_CHOSEN)))


@written("Ormos, Archive Keeper", "9c651a0cfe7a")
def ormos_archive_keeper() -> Ability:
    unlike = UseMatched(Spending.DISCARD, cards_in(HAND, YOU), 3, Aspect.NAME, differ=True)
    cost = Costs(said("mana", "{1}{U}{U}"), (unlike,))
    return Activated(cost, Draw(YOU, Num(5)))


@written("Orvar, the All-Form", "587fa298062b")
def orvar_the_all_form() -> Ability:
    aimed = Those(Within(TargetsOf(THAT_SPELL), BATTLEFIELD), all_of(YOURS, NOT_THIS))
    return Triggered(
        said("event", "you cast an instant or sorcery spell"),
        CreateCopy(YOU, Some(aimed)),
        Exists(aimed),
    )


@written("Orzhov Advokist", "106635ccd365")
def orzhov_advokist() -> Ability:
    choices = Nominate(EVERYONE, (Some(held("creature"), ZERO),))
    gifts = As(EVERYONE, AddCounters(Nominees(ACTOR), "+1/+1", Num(2)))
    takers = PlayersWho(EVERYONE, Exists(Nominees(ACTOR)))
    peace = ForEach(
        Memory.EACH, takers, Apply(held("creature", EACH_ONE), (SPARES_YOU,), UntilNext())
    )
    return Finished(Triggered(AtStep(UPKEEP, YOU), sequence(choices, gifts, peace)))


@written("Oscorp Industries", "47fa96e837f7")
def oscorp_industries() -> Ability:
    return keyword("mayhem", CastWay(WayToCast.MAYHEM, GRAVEYARD, condition=JustDiscarded()))


@written("Osseous Sticktwister", "87b783a73c07")
def osseous_sticktwister() -> Ability:
    ways = OneWay(
        (Sacrifice(ACTOR, Some(held("nonland permanent"))), Discard(ACTOR, Some(cards_in(HAND))))
    )
    offer = Attempt(ways, OPPONENTS, otherwise=CountAs("neither"))
    sting = DealDamage(THIS, Answered("neither"), StatOf(Stat.POWER, THIS))
    delirium = said("condition", "there are four or more card types among cards in your graveyard")
    return Triggered(AtStep(END, YOU), sequence(offer, sting), delirium)


@written("Osteomancer Adept", "45fb8fb6b608")
def osteomancer_adept() -> Ability:
    others = All(all_of(IsA(Sort.CARD), OwnedBy(ACTOR), OtherCardThan(THIS)), GRAVEYARD)
    forage = rewrite(
        said("cost act", "forage"), All, lambda group: others if group.zone == GRAVEYARD else group
    )
    way = entering_so(changed(PERMITTED, extra=forage), EnterWith("finality", ONE))
    return Activated(
        said("cost", "{T}"),
        Apply(cards_in(GRAVEYARD, YOU), (MayPlay(YOU, way, kind_of("creature spell")),), THIS_TURN),
    )


@written("Oubliette", "4668a8e1a8aa")
def oubliette() -> Ability:
    return Triggered(
        enters(THIS), PhaseOutUntilLeaves(said("target", "target creature"), taps=True)
    )


@written("Ouphe Vandals", "6ee8c2207fee")
def ouphe_vandals() -> Ability:
    ability = said("target", "target activated ability from an artifact source")
    return Activated(
        said("cost", "{G}, Sacrifice ~"),
        sequence(Counter(ability), Destroy(Within(SourceOf(Targeted(0)), BATTLEFIELD))),
    )


@written("Outlaws' Merriment", "0076c568a396")
def outlaws_merriment() -> Ability:
    kinds = (
        "3/1 red and white Human Warrior creature token with trample and haste",
        "2/1 red and white Human Cleric creature token with lifelink and haste",
    )
    rogue = with_abilities(
        said("tokens", "a 1/2 red and white Human Rogue creature token with haste"),
        (said("ability", "When ~ enters, it deals 1 damage to any target."),),
    )
    return Triggered(
        AtStep(UPKEEP, YOU),
        Modal((*[said("tokens", f"a {kind}") for kind in kinds], rogue), at_random=True),
    )


@written("Outmuscle", "126fbeb7f836")
def outmuscle() -> Ability:
    grow = AddCounters(said("target", "target creature you control"), PLUS_ONE)
    fight = sequence(grow, Fight(Targeted(0), said("target", "target creature you don't control")))
    adamant = said("condition", "at least three green mana was spent to cast this spell")
    return Spell(
        sequence(
            fight, If(adamant, Apply(Targeted(0), said("mods", "gains indestructible"), THIS_TURN))
        )
    )


@written("Out of the Tombs", "88bc81419fdb")
def out_of_the_tombs() -> Ability:
    drawing = While(On(EventKind.DRAW, player=YOU), Not(Exists(cards_in(LIBRARY, YOU))))
    back = said("clause", "return a creature card from your graveyard to the battlefield")
    or_lose = Attempt(back, optional=False, otherwise=LoseGame(YOU))
    return own(Instead(drawing, Triggered(drawing, or_lose)))


@written("Out of Time", "235472a644dd")
def out_of_time() -> Ability:
    untap = sequence(Tap(singling_out(CREATURES), untap=True), DefineX(CountOf(SINGLED_OUT)))
    gone = minus(X(), CountOf(Within(SINGLED_OUT, BATTLEFIELD)))
    return Triggered(
        THIS_ENTERS,
        sequence(untap, PhaseOutUntilLeaves(SINGLED_OUT), AddCounters(THIS, "time", gone)),
    )


@written("Overburden", "a4d23365413b")
def overburden() -> Ability:
    entry = Moves(said("group", "nontoken creatures"), to=BATTLEFIELD)
    return Triggered(entry, Put(Some(held("land")), HAND, who=Putter(SUBJECT)))


@written("Overclocked Electromancer", "b5923271525a")
def overclocked_electromancer() -> Ability:
    excess = ExcessThisTurn(SUBJECT)
    return Triggered(
        damage_to(CREATURES, THIS, combat=True),
        AddCounters(YOU, "energy", excess),
        at_least(excess),
    )


@written("Overgrown Pest", "9c0c012a2e4f")
def overgrown_pest() -> Ability:
    card = Some(Those(PILE, AnyOf((HasType(LAND), DoubleFaced()))))
    take = Attempt(sequence(Look(YOU, card, reveal=True), Put(THE_CHOSEN, HAND)))
    return Triggered(THIS_ENTERS, sequence(look_at(Num(5)), take, to_bottom(PILE)))


@written("Overgrown Zealot", "0ec9a8d04856")
def overgrown_zealot() -> Ability:
    return mana_only_for(
        "add two mana of any one color", SpendOnly(abilities=AbilityKind(tag=Tag.FACE_UP))
    )


@written("Over the Top", "9774c8ead881")
def over_the_top() -> Ability:
    shown = Look(EVERYONE, TopCards(ACTOR, CountOf(held("nonland permanent"))), reveal=True)
    permanents = Those(PILE, all_of(said("one", "permanent card").what(), OwnedBy(ACTOR)))
    return Finished(
        Spell(sequence(shown, Put(permanents, BATTLEFIELD, who=EVERYONE), Put(PILE, GRAVEYARD)))
    )


@written("Overwhelming Splendor", "d5432ee97608")
def overwhelming_splendor() -> Ability:
    return Static(Attached(), (CantActivate(AbilityKind(mana=False, but=Tag.LOYALTY)),))


@written("Ozox, the Clattering King", "2197e48e9270")
def ozox_the_clattering_king() -> Ability:
    made = said(
        "clause",
        "create Jumblebones, a legendary 2/1 black Skeleton creature token with “This"
        " token can't block.”",
    )
    king = Target(0, cards_in(GRAVEYARD, YOU, Named("Ozox, the Clattering King")))
    back = Triggered(Moves(THIS, BATTLEFIELD), Put(king, HAND))
    token = changed(made.token, abilities=(*made.token.abilities, back))
    return Triggered(dies(THIS), changed(made, token=token))
