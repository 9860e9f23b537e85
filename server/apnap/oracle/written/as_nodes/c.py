"""Entries for cards under C."""

from __future__ import annotations

from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.actions.voting import MostVoted
from apnap.engine.mechanics.continuous.abilities import Borrow
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach, OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.phasing import PhaseOut
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.types import ChosenMana, ForMana
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import NO_COST, Activated, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COLOR_NAMES,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    PLANESWALKER,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import On, Per
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Provided, State, Status, all_of
from apnap.engine.phrases.how_cast import CastFrom, TimesPaid
from apnap.engine.phrases.narrowed_events import LaterDraw
from apnap.engine.phrases.players import ActivePlayer, OtherPlayers, OwnerOf
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.this_turn import Arrived
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.effects.tokens import arriving, with_abilities
from apnap.oracle.grammar.events.patterns import ATTACKERS
from apnap.oracle.grammar.keywords.parts import CREATURES, THIS_ENTERS, YOUR_CREATURES, YOURS, pump
from apnap.oracle.grammar.layouts.frames import to_solve
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.phrases.objects import ANY_TARGET
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Chaos Defiler", "1a43c520e0ee")
def chaos_defiler() -> Ability:
    chosen = (Memory.THOSE, 0)
    theirs = Remember(
        chosen, Some(All(all_of(Non(HasType(LAND)), ControlledBy(Recall(Memory.EACH)))))
    )
    choices = ForEach(Memory.EACH, OPPONENTS, As(YOU, Choose(theirs)))
    effect = sequence(choices, Destroy(Some(Recall(chosen), at_random=True)))
    return Finished(Triggered(said("trigger", "when ~ enters or dies"), effect))


@written("Carpet of Flowers", "050a1ee48cfa")
def carpet_of_flowers() -> Ability:
    islands = CountOf(All(all_of(HasSubtype("Island"), ControlledBy(Targeted(0)))))
    adding = Attempt(OnceEachTurn(AddMana(YOU, palette=Colors(), amount=islands)))
    effect = sequence(Choose(Target(0, OPPONENTS)), If(at_least(islands), adding))
    return Triggered(said("trigger", "at the beginning of each of your main phases"), effect)


@written("Council's Judgment", "d37f3fa1e1fd")
def councils_judgment() -> Ability:
    return Spell(Put(MostVoted(said("object", "nonland permanents you don't control")), EXILE))


@written("City of Solitude", "c4af17d549bb")
def city_of_solitude() -> Ability:
    return Static(OtherPlayers(ActivePlayer()), (Ruling(RuleKey.CANT_CAST), CantActivate()))


@written("Catastrophe", "119074264ded")
def catastrophe() -> Ability:
    choice = ChooseWord(WordSort.MODE, ("lands", "creatures"))
    return Spell(
        sequence(
            choice,
            If(
                WasChosen("lands"),
                Destroy(said("object", "lands"), regeneration=False),
                Destroy(said("object", "creatures"), regeneration=False),
            ),
        )
    )


@written("Conspicuous Snoop", "46b0c9e27569")
def conspicuous_snoop() -> Ability:
    return own(Borrow(Those(LibraryTop(YOU), HasSubtype("Goblin"))))


@written("Chains of Mephistopheles", "2c15d9428c20")
def chains_of_mephistopheles() -> Ability:
    discard = Discard(PLAYER, Some(cards_in(HAND)))
    effect = Attempt(
        discard, PLAYER, optional=False, then=Draw(PLAYER, ONE), otherwise=Mill(PLAYER, ONE)
    )
    extra_draw = LaterDraw(On(EventKind.DRAW, player=EVERYONE))
    return Static(YOU, (Instead(extra_draw, Triggered(extra_draw, effect)),))


@written("Celes, Rune Knight", "5cee57457733")
def celes_rune_knight() -> Ability:
    risen = Is(SUBJECT, any_of(Arrived(GRAVEYARD), CastFrom(GRAVEYARD)))
    return Triggered(
        said("trigger", "whenever one or more other creatures you control enter"),
        said("instructions", "Put a +1/+1 counter on each creature you control."),
        risen,
    )


@written("Circling Vultures", "ca11937ee671")
def circling_vultures() -> Ability:
    return Activated(NO_COST, Discard(YOU, THIS), HAND, special=True)


@written("Comet Storm", "0030a9795810")
def comet_storm() -> Ability:
    count = Plus(ONE, TimesPaid(ExtraCost.KICKER))
    return Spell(DealDamage(THIS, Target(0, ANY_TARGET, count, count), X()))


@written("Caged Sun", "9165a0700e1d")
def caged_sun() -> Ability:
    made = ForMana(On(EventKind.MANA, All(HasType(LAND)), player=YOU), ChosenMana())
    return Triggered(made, AddMana(YOU, palette=ChosenMana()), immediate=True)


@written("Cut a Deal", "eaeb13ded792")
def cut_a_deal() -> Ability:
    return Spell(sequence(Draw(OPPONENTS, ONE), Draw(YOU, CountOf(OwnerOf(Recall(Verb.DRAWN))))))


@written("Cybernetica Datasmith", "d814c5f73f57")
def cybernetica_datasmith() -> Ability:
    robot = said("token", "4/4 colorless Robot artifact creature token")
    robot = with_abilities(robot, said("line", "This token can't block."))
    other = Target(1, EVERYONE, distinct=True)
    return Activated(
        said("cost", "{U}, {T}"),
        sequence(Draw(Target(0, EVERYONE), ONE), changed(robot, who=other)),
    )


@written("Convergence of Dominion", "87d2c4378ebb")
def convergence_of_dominion() -> Ability:
    kind = AbilityKind(Among(cards_in(GRAVEYARD, YOU)))
    return Static(
        EVERYONE,
        (ChangeCost(ManaCost(2), abilities=kind, floor=1),),
        said("condition", "you control your commander"),
    )


@written("Coat of Arms", "0d65a4129787")
def coat_of_arms() -> Ability:
    kin = CountOf(
        All(
            all_of(
                HasType(CREATURE), Non(Among(RECIPIENT)), Shares(Aspect.CREATURE_TYPE, RECIPIENT)
            )
        )
    )
    return Static(CREATURES, (Pump(kin, kin),))


@written("Celeborn the Wise", "285232d2c4a4")
def celeborn_the_wise() -> Ability:
    return Triggered(On(EventKind.SCRY, player=YOU), pump(THIS, Recalled(Memory.AMOUNT)))


@written("Change of Plans", "1a899863ecc8")
def change_of_plans() -> Ability:
    conniving = Connive(said("object", "X target creatures you control"))
    return Spell(sequence(conniving, PhaseOut(Some(Targeted(0), ZERO, None))))


@written("Conspiracy Theorist", "bd6c5e584385")
def conspiracy_theorist() -> Ability:
    exile = Put(Some(Within(SUBJECT, GRAVEYARD)), EXILE)
    casting = Apply(Recall(Verb.EXILED), (MayPlay(),), THIS_TURN)
    return Triggered(
        said("trigger", "whenever you discard one or more nonland cards"),
        Attempt(exile, then=casting),
    )


@written("Custodi Squire", "a804e8f89657")
def custodi_squire() -> Ability:
    return Triggered(
        THIS_ENTERS,
        Put(
            MostVoted(said("object", "artifact, creature, or enchantment cards in your graveyard")),
            HAND,
        ),
    )


@written("Cannibalize", "30f4b1b3d713")
def cannibalize() -> Ability:
    pair = said("object", "two target creatures controlled by the same player")
    return Spell(
        sequence(
            Choose(pair),
            Put(Some(Targeted(0)), EXILE),
            AddCounters(Within(Targeted(0), BATTLEFIELD), PLUS_ONE, Num(2)),
        )
    )


@written("Case of the Gateway Express", "99d091f0b1fc")
def case_of_the_gateway_express() -> Ability:
    attackers = Tally(On(EventKind.ATTACK, CREATURES), distinct=True)
    return to_solve(at_least(attackers, Num(3)))


@written("Ceaseless Searblades", "50948492e134")
def ceaseless_searblades() -> Ability:
    return Triggered(
        On(EventKind.ACTIVATE, All(HasSubtype("Elemental")), player=YOU), pump(THIS, ONE, ZERO)
    )


@written("Chandra, Dressed to Kill", "ebce5b80db90")
def chandra_dressed_to_kill() -> Ability:
    damage = DealDamage(
        THIS, changed(said("mixed target", "target player or planeswalker"), least=ZERO), ONE
    )
    return loyalty(said("loyalty cost", "+1"), sequence(said("instructions", "Add {R}."), damage))


@written("Chandra, Fire Artisan", "8d094719969d")
def chandra_fire_artisan() -> Ability:
    damage = DealDamage(
        THIS, said("mixed target", "target opponent or planeswalker"), Recalled(Memory.AMOUNT)
    )
    return Triggered(On(EventKind.REMOVE_COUNTERS, THIS, counter="loyalty"), damage)


@written("Cloaked Cadet", "62da4a865972")
def cloaked_cadet() -> Ability:
    grown = On(
        EventKind.PUT_COUNTERS,
        said("object", "Humans you control"),
        counter=PLUS_ONE,
        once_per=Per.ALL,
    )
    return Triggered(grown, Draw(YOU, ONE), per_turn=1)


@written("Coalborn Entity", "4af2e1cfcbc4")
def coalborn_entity() -> Ability:
    victims = Union((said("object", "creature tokens"), said("object", "planeswalkers"), EVERYONE))
    return Activated(said("cost", "{2}{R}"), DealDamage(THIS, Target(0, victims), ONE))


@written("Coalition Victory", "14b6ea3765df")
def coalition_victory() -> Ability:
    lands = [
        Exists(All(all_of(HasType(LAND), HasSubtype(name), YOURS))) for name in BASIC_LAND_TYPES
    ]
    creatures = [
        Exists(All(all_of(HasType(CREATURE), HasColor(bit), YOURS))) for bit in COLOR_NAMES
    ]
    return Spell(If(Both((*lands, *creatures)), WinGame(YOU)))


@written("Combine Guildmage", "fd12bb47edcd")
def combine_guildmage() -> Ability:
    return Activated(
        said("cost", "{1}{G}, {T}"),
        Apply(YOU, (AsEnters(YOUR_CREATURES, EnterWith(PLUS_ONE, ONE)),), THIS_TURN),
    )


@written("Cone of Flame", "8fdc42e03863")
def cone_of_flame() -> Ability:
    blows = [
        DealDamage(THIS, Target(slot, ANY_TARGET, distinct=slot > 0), Num(slot + 1))
        for slot in range(3)
    ]
    return Spell(Together(tuple(blows)))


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


@written("Curse of the Pierced Heart", "f10a713a71f3")
def curse_of_the_pierced_heart() -> Ability:
    victims = Union((PLAYER, All(all_of(HasType(PLANESWALKER), ControlledBy(PLAYER)))))
    return Triggered(
        said("trigger", "at the beginning of enchanted player's upkeep"),
        DealDamage(THIS, Some(victims), ONE),
    )


@written("Combat Calligrapher", "c57c6e127042", overrides='"that opponent" as the attacking player')
def combat_calligrapher() -> Ability:
    token = said("tokens", "a tapped 2/1 white and black Inkling creature token with flying")
    create = changed(arriving(token, ArrivesAttacking(SOURCE)), who=ActivePlayer())
    return Triggered(On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.SOURCE), create)


@written("Chandra Ablaze", "5358d5962910")
def chandra_ablaze() -> Ability:
    cards = said("object", "red instant or sorcery cards in your graveyard")
    return loyalty(said("loyalty cost", "−7"), Attempt(CastNow(cards, FREE_CAST, several=True)))
