"""Entries for cards under E, before Em."""

from __future__ import annotations

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.venture import DungeonsCompleted
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import ShieldFromEach
from apnap.engine.mechanics.mana.other_players import AddManaCost
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counter_kinds import CountersAtOnce
from apnap.engine.mechanics.one_shot.counters import AddCounters, CounterOfChoice
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, Becoming, EnterTapped
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LIBRARY,
    MAIN1,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, Tally, X, times
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, enters
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer, OwnerOf
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SOURCE, Recall, Target, Targeted
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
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
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.keywords.parts import AT_END, CREATURES, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, loyalty_ability, minus, said
from apnap.oracle.written.copying_parts import THE_TOKENS, imprinted_for_x, may_cast_copies
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    in_pile,
    kind_of,
    look_at,
    search_for,
    to_bottom,
)


@written("Earnest Fellowship", "dbba9ee77e78")
def earnest_fellowship() -> Ability:
    return Static(CREATURES, (ShieldFromEach("protection", Aspect.COLOR, RECIPIENT),))


@written("Earth's Mightiest Heroes", "9dbd0c19b32e")
def earths_mightiest_heroes() -> Ability:
    creatures = in_pile("creature card")
    put = If(
        cast_with(ExtraCost.TEAMWORK),
        Put(Some(creatures, ZERO, None), BATTLEFIELD),
        Attempt(Put(Some(creatures), BATTLEFIELD)),
    )
    return Spell(sequence(look_at(Num(8), reveal=True), put, Put(PILE, GRAVEYARD)))


@written("Echoing Assault", "c0580d1593f5")
def echoing_assault() -> Ability:
    attacked = Recall(Memory.SOURCE, "that player")
    model = Target(
        0,
        All(all_of(kind_of("nontoken creature"), InCombatWith(CombatRelation.ATTACKING, attacked))),
    )
    echo = CreateCopy(
        YOU, model, (SetStats(ONE, ONE),), tapped=True, how=(ArrivesAttacking(attacked),)
    )
    return Triggered(
        said("event", "you attack a player"),
        sequence(echo, Delay(Triggered(AT_END, Sacrifice(YOU, THE_TOKENS)))),
    )


@written("Echoing Return", "5f1bf16d1e8e")
def echoing_return() -> Ability:
    card = said("object", "target creature card from your graveyard")
    return Spell(
        Put(Union((card, cards_in(GRAVEYARD, YOU, Shares(Aspect.NAME, Targeted(0))))), HAND)
    )


@written("Ecstatic Beauty", "e180fee56627")
def ecstatic_beauty() -> Ability:
    play = Apply(THE_EXILED, (MayPlay(lands=True),), THIS_TURN)
    return Spell(
        sequence(
            exile_from_top(Num(3)),
            play,
            AddCounters(Those(PILE, HasKeyword("suspend")), "time", Num(4)),
        )
    )


@written("Edgar, King of Figaro", "06b3d830d88c")
def edgar_king_of_figaro() -> Ability:
    return Static(YOU, (Ruling(RuleKey.WINS_FIRST_FLIPS),))


@written("Edgar, Master Machinist", "fdb1e7dd1af5")
def edgar_master_machinist() -> Ability:
    how = PERMITTED.provided(gains=(AsEnters(Becoming(THIS), EnterTapped()),), gains_for=THIS_TURN)
    may = MayPlay(
        how=how, spells=said("priced", "artifact spell"), condition=TurnOf(YOU), once=True
    )
    return Static(cards_in(GRAVEYARD, YOU), (may,))


@written("Eelectrocute", "740cc487efe1")
def eelectrocute() -> tuple[Ability, ...]:
    six = at_least(Tally(On(EventKind.ROLL, player=YOU, amount=6)))
    way = CastWay(WayToCast.PERMITTED, GRAVEYARD, condition=six).provided(spent_to=EXILE)
    return (Spell(said("clause", "~ deals 2 damage to any target")), way)


@written("Eidolon of Countless Battles", "d36f8ceb9e44")
def eidolon_of_countless_battles() -> Ability:
    bonus = said(
        "amount", "the number of creatures you control plus the number of Auras you control"
    )
    return Static(Union((THIS, Attached())), (Pump(bonus, bonus),))


@written("Eiganjo Uprising", "a3ce18854f13")
def eiganjo_uprising() -> Ability:
    samurai = said("act", "create X 2/2 white Samurai creature tokens with vigilance")
    rush = Apply(THE_TOKENS, said("mod", "gain menace and haste"), THIS_TURN)
    theirs = changed(samurai, who=OPPONENTS, amount=minus(X(), ONE))
    return Spell(sequence(changed(samurai, who=YOU), rush, theirs))


@written("Eladamri, Korvecdal", "2fcfd7fd7db1")
def eladamri_korvecdal() -> Ability:
    reveals = [Look(YOU, what, reveal=True) for what in (Some(cards_in(HAND, YOU)), TopCards(YOU))]
    creature = Those(Recall(Verb.REVEALED), HasType(CREATURE))
    ability = Activated(
        said("cost", "{G}, {T}, Tap two untapped creatures you control"),
        sequence(OneWay(tuple(reveals)), Put(creature, BATTLEFIELD)),
    )
    return ability.instructed(condition=TurnOf(YOU))


@written("Elemental Resonance", "06f6437f6604")
def elemental_resonance() -> Ability:
    return Triggered(AtStep(MAIN1, YOU), AddManaCost(YOU, of=Attached()))


@written("Elfhame Sanctuary", "ac1e58648637")
def elfhame_sanctuary() -> Ability:
    fetch = sequence(
        search_for("basic land card"), REVEAL_FOUND, Put(THE_FOUND, HAND), THEN_SHUFFLE
    )
    skip = Apply(YOU, (Ruling(RuleKey.SKIPS_DRAW),), THIS_TURN)
    return Triggered(AtStep(UPKEEP, YOU), Attempt(fetch, then=skip))


@written("Eligeth, Crossroads Augur", "3ae9f2f06327")
def eligeth_crossroads_augur() -> Ability:
    scry = On(EventKind.SCRY, player=YOU)
    return Static(YOU, (Instead(scry, Triggered(scry, Draw(YOU, Recalled(Memory.AMOUNT)))),))


@written("Eliminate the Impossible", "4d183c38a195")
def eliminate_the_impossible() -> Ability:
    theirs = said("object", "creatures your opponents control")
    return Spell(
        sequence(
            said(
                "instructions",
                "Investigate. Creatures your opponents control get -2/-0 until end of turn.",
            ),
            Mark(theirs, Designation.SUSPECTED, 0),
        )
    )


@written("Elite Arcanist", "d65c3b558f4e")
def elite_arcanist() -> Ability:
    return imprinted_for_x(may_cast_copies(ExiledWith()))


@written("Elixir", "2430e07a3c57")
def elixir() -> Ability:
    back = said("clause", "shuffle all nonland cards from your graveyard into your library")
    shuffled = Those(Recall(Verb.PUT), Did(Moves(Tested(), GRAVEYARD, LIBRARY)))
    return Activated(
        said("cost", "{5}, {T}, Exile this artifact"),
        sequence(back, GainLife(YOU, CountOf(shuffled))),
    )


@written("Elixir of Immortality", "b7105dab83f8")
def elixir_of_immortality() -> Ability:
    both = Union((Within(THIS, BATTLEFIELD), cards_in(GRAVEYARD, YOU)))
    back = Put(both, LIBRARY, order=Arrangement.SHUFFLED)
    return Activated(said("cost", "{2}, {T}"), sequence(GainLife(YOU, Num(5)), back))


@written("Elkin Lair", "f31f013eb8c3")
def elkin_lair() -> Ability:
    card = Within(THE_EXILED, EXILE)
    take = Put(Some(cards_in(HAND, PLAYER), at_random=True), EXILE, who=PLAYER)
    play = Apply(card, (MayPlay(PLAYER, lands=True),), THIS_TURN)
    later = Delay(Triggered(AT_END, Put(card, GRAVEYARD), Exists(card)))
    return Triggered(AtStep(UPKEEP, EVERYONE), sequence(take, play, later))


@written("Ellie, Brick Master", "ccbbefdbe19b", overrides='"that opponent" as the attacking player')
def ellie_brick_master() -> Ability:
    token = said(
        "tokens", "a tapped 1/1 black Fungus Zombie creature token named Cordyceps Infected"
    )
    create = changed(arriving(token, ArrivesAttacking(SOURCE)), who=ActivePlayer())
    return Triggered(On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.SOURCE), create)


@written("Ellyn Harbreeze, Busybody", "135f83017aca")
def ellyn_harbreeze_busybody() -> Ability:
    made = Tally(Moves(All(IsA(Sort.TOKEN)), to=BATTLEFIELD, verb=Verb.CREATED, owner=YOU))
    return Activated(
        said("cost", "{T}"), sequence(look_at(made), Put(Some(PILE), HAND), to_bottom(PILE))
    )


@written("Ellywick Tumblestrum", "15503190c1ea")
def ellywick_tumblestrum() -> Ability:
    bonus = times(Num(2), DungeonsCompleted())
    mods = (*said("mod", "have trample and haste"), Pump(bonus, bonus))
    emblem = Face("Emblem", abilities=(Static(held("creature", YOU), mods, zone=COMMAND),))
    return loyalty_ability("−7", GetEmblem(YOU, emblem))


@written("Elrond of the White Council", "5569e93f4e22")
def elrond_of_the_white_council() -> Ability:
    voters = Recall((Memory.VOTE, "fellowship"), "each fellowship vote's voter")
    choices = ForEach(Memory.EACH, voters, Nominate(ACTOR, (Some(held("creature")),)))
    loyal = Grant((own(Ruling(RuleKey.CANT_ATTACK, OwnerOf(THIS))),))
    aid = AddCounters(YOUR_CREATURES, "+1/+1", Recalled((Memory.VOTE, "aid")))
    vote = Vote(("fellowship", "aid"), secret=True)
    taking = Apply(Nominees(), (SetController(YOU), loyal))
    return Finished(Triggered(enters(THIS), sequence(vote, choices, taking, aid)))


@written("Elsha of the Infinite", "ab8cdcc94a3a")
def elsha_of_the_infinite() -> Ability:
    return Static(
        LibraryTop(YOU),
        (MayPlay(how=changed(PERMITTED, flash=True), spells=said("priced", "noncreature spell")),),
    )


@written("Elspeth Resplendent", "65b8806f8892")
def elspeth_resplendent() -> Ability:
    gifts = sequence(
        AddCounters(Targeted(0), PLUS_ONE),
        CounterOfChoice(Targeted(0), ("flying", "first strike", "lifelink", "vigilance")),
    )
    return loyalty(
        said("loyalty cost", "+1"),
        sequence(Choose(said("target", "up to one target creature")), CountersAtOnce(gifts)),
    )


@written("Elvish Healer", "52002dda1617")
def elvish_healer() -> Ability:
    shield = said("clause", "prevent the next 1 damage that would be dealt to any target this turn")
    green = Is(Targeted(0), all_of(HasColor(GREEN), HasType(CREATURE)))
    return Activated(said("cost", "{T}"), changed(shield, amount=Depending(green, Num(2), ONE)))


@written("Elvish Refueler", "03d43129bd64")
def elvish_refueler() -> Ability:
    unused = Not(at_least(Tally(On(EventKind.ACTIVATE, player=YOU, tag=Tag.EXHAUST))))
    return Static(YOU, (Ruling(RuleKey.EXHAUSTS_ANEW, condition=Both((TurnOf(YOU), unused))),))
