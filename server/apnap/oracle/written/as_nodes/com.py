"""Entries for cards under C, from Com to before Cor."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.exert import Exert
from apnap.engine.mechanics.actions.tap import Freeze, Tap
from apnap.engine.mechanics.continuous.abilities import Borrow, Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.turn_structure import COMBAT_PHASE, ExtraSteps
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.protection import ProtectionOutsideIdentity
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped, EnterWith
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, Occasion
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    COLORLESS,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    PERMANENT,
    RED,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Gap, Num, Plus, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, MostAlike, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Is, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, TimesPaid, cast_with
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer, Attacked, CommanderCasts, ControllerOf
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    THIS_ATTACKS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.phrases.objects import ANY_TARGET
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import SINGLED_OUT, ruling_for, singling_out
from apnap.oracle.written.entries import written
from apnap.oracle.written.exile_parts import gains_escape
from apnap.oracle.written.library_parts import (
    EACH_REVEALS_TOP,
    THE_CHOSEN,
    THE_EXILED,
    exile_from_top,
    to_bottom,
)


@written("Combat Calligrapher", "c57c6e127042", overrides='"that opponent" as the attacking player')
def combat_calligrapher() -> Ability:
    token = said("tokens", "a tapped 2/1 white and black Inkling creature token with flying")
    create = changed(arriving(token, ArrivesAttacking(SOURCE)), who=ActivePlayer())
    return Triggered(On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.SOURCE), create)


@written("Combat Celebrant", "d41cc1efabd5")
def combat_celebrant() -> Ability:
    again = sequence(
        said("clause", "untap all other creatures you control"), ExtraSteps(COMBAT_PHASE)
    )
    fresh = Not(Is(THIS, Did(On(EventKind.EXERT, Tested()))))
    return Static(THIS, (Exert(Triggered(On(EventKind.EXERT, THIS), again)),), fresh)


@written("Combine Guildmage", "fd12bb47edcd")
def combine_guildmage() -> Ability:
    return Activated(
        said("cost", "{1}{G}, {T}"),
        Apply(YOU, (AsEnters(YOUR_CREATURES, EnterWith(PLUS_ONE, ONE)),), THIS_TURN),
    )


@written("Combustion Man", "c49531ae5f5d")
def combustion_man() -> Ability:
    burn = DealDamage(THIS, ACTOR, StatOf(Stat.POWER, THIS))
    return Triggered(
        THIS_ATTACKS,
        sequence(
            Choose(said("object", "target permanent")),
            Attempt(burn, ControllerOf(Targeted(0)), otherwise=Destroy(Targeted(0))),
        ),
    )


@written("Comet, Stellar Pup", "01b388624332")
def comet_stellar_pup() -> Ability:
    def row(least: int, most: int, *effects: Effect) -> Effect:
        return If(at_least(TimesRolled(least, most)), sequence(*effects))

    squirrels = said(
        "instructions",
        "Create two 1/1 green Squirrel creature tokens. They gain haste until end of turn.",
    )
    fetch = said(
        "clause", "return a card with mana value 2 or less from your graveyard to your hand"
    )
    bite = DealDamage(THIS, Some(Union((CREATURES, EVERYONE))), CountersOn("loyalty", THIS))
    again = Apply(THIS, (Ruling(RuleKey.EXTRA_LOYALTY, amount=Num(2)),), THIS_TURN)
    rows = (
        row(1, 2, AddCounters(THIS, "loyalty", Num(2)), squirrels),
        row(3, 3, TakeCounters(THIS, "loyalty"), fetch),
        row(4, 5, bite, TakeCounters(THIS, "loyalty", Num(2))),
        row(6, 6, AddCounters(THIS, "loyalty"), again),
    )
    return loyalty(said("loyalty cost", "0"), sequence(RollDice(YOU), *rows))


@written("Comet Storm", "0030a9795810")
def comet_storm() -> Ability:
    count = Plus(ONE, TimesPaid(ExtraCost.KICKER))
    return Spell(DealDamage(THIS, Target(0, ANY_TARGET, count, count), X()))


@written("Commander Liara Portyr", "d31aefec3595")
def commander_liara_portyr() -> Ability:
    cheaper = ChangeCost(ManaCost(1), X(), spells=CastFrom(EXILE))
    play = Apply(THE_EXILED, (MayPlay(),), THIS_TURN)
    effect = sequence(
        DefineX(CountOf(Attacked())), Apply(YOU, (cheaper,), THIS_TURN), exile_from_top(X()), play
    )
    return Finished(Triggered(said("event", "you attack"), effect))


@written("Commander's Insight", "3a33577d8200")
def commanders_insight() -> Ability:
    theirs = All(all_of(IsA(Sort.COMMANDER), OwnedBy(Targeted(0))), ANYWHERE)
    return Spell(Draw(Target(0, EVERYONE), Plus(X(), CommanderCasts(theirs))))


@written("Commander's Plate", "a346bcddfbe6")
def commanders_plate() -> Ability:
    return Static(
        Attached("equipped creature"), (Pump(Num(3), Num(3)), ProtectionOutsideIdentity())
    )


@written("Common Cause", "14b853bfefa1")
def common_cause() -> Ability:
    group = said("object", "nonartifact creatures")
    return Static(
        group,
        (Pump(Num(2), Num(2)),),
        Compare(MostAlike(Aspect.COLOR, group), Comparison.EXACTLY, CountOf(group)),
    )


@written("Concussive Bolt", "ffa6c7236cb6")
def concussive_bolt() -> Ability:
    bolt = said("clause", "~ deals 4 damage to target player or planeswalker")
    ban = ruling_for(held("creature", SINGLED_OUT), RuleKey.CANT_BLOCK)
    stun = sequence(Choose(singling_out(ControllerOf(Targeted(0)))), ban)
    return Spell(sequence(bolt, If(said("condition", "you control three or more artifacts"), stun)))


@written("Conduit of Storms // Conduit of Emrakul", "a797481d1c74")
def conduit_of_storms() -> Ability:
    return Triggered(
        THIS_ATTACKS,
        Delay(
            Triggered(
                said("later", "at the beginning of your next main phase"), AddMana(YOU, ((RED,),))
            ),
            THIS_TURN,
        ),
    )


@written("Conduit of Storms // Conduit of Emrakul", "b1b6ab46a06a")
def conduit_of_storms_2() -> Ability:
    return Triggered(
        THIS_ATTACKS,
        Delay(
            Triggered(
                said("later", "at the beginning of your next main phase"),
                AddMana(YOU, ((COLORLESS,) * 2,)),
            ),
            THIS_TURN,
        ),
    )


@written("Cone of Cold", "ac6c221c0f4e")
def cone_of_cold() -> Ability:
    theirs = held("creature", OPPONENTS)
    tap = If(at_least(TimesRolled(1, 20)), Tap(theirs))
    freeze = If(at_least(TimesRolled(10, 20)), Freeze(theirs))
    chill = If(
        at_least(TimesRolled(20, 20)), Apply(YOU, (AsEnters(theirs, EnterTapped()),), UntilNext())
    )
    return Spell(sequence(RollDice(YOU, 20), tap, freeze, chill))


@written("Cone of Flame", "8fdc42e03863")
def cone_of_flame() -> Ability:
    blows = [
        DealDamage(THIS, Target(slot, ANY_TARGET, distinct=slot > 0), Num(slot + 1))
        for slot in range(3)
    ]
    return Spell(Together(tuple(blows)))


@written("Confession Dial", "687ab10b6d84")
def confession_dial() -> Ability:
    card = said("object", "target legendary creature card in your graveyard")
    return Activated(said("cost", "{T}"), gains_escape(card, "three"))


@written("Conformer Shuriken", "f0da90e4de77")
def conformer_shuriken() -> Ability:
    theirs, own = StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.POWER, THIS)
    grow = If(
        Compare(theirs, Comparison.GREATER_THAN, own), AddCounters(THIS, PLUS_ONE, Gap(theirs, own))
    )
    attack = Triggered(
        THIS_ATTACKS,
        sequence(Tap(said("target", "target creature defending player controls")), grow),
    )
    return Static(Attached("equipped creature"), (Grant((attack,)),))


@written("Confounding Conundrum", "1c439698f1bd")
def confounding_conundrum() -> Ability:
    another = All(all_of(HasType(LAND), Non(Among(SUBJECT))))
    second = at_least(Tally(Moves(another, to=BATTLEFIELD, player=PLAYER)))
    return Triggered(
        enters(held("land", OPPONENTS)), Put(Some(held("land")), HAND, who=PLAYER), second
    )


@written("Confusion in the Ranks", "9721408cd92e")
def confusion_in_the_ranks() -> Ability:
    holder = ControllerOf(SUBJECT)
    like = all_of(HasType(PERMANENT), Non(ControlledBy(holder)), Shares(Aspect.CARD_TYPE, SUBJECT))
    swap = ExchangeControl(Union((SUBJECT, Target(0, All(like), chooser=holder))))
    return Triggered(said("trigger", "whenever an artifact, creature, or enchantment enters"), swap)


@written("Conjurer's Ban", "09acc5160f2b")
def conjurers_ban() -> Ability:
    no_lands = Ruling(RuleKey.CANT_PLAY_LANDS, All(HasChosen(Chosen.NAME), ANYWHERE))
    bans = (*said("player mod", "can't cast spells with the chosen name"), no_lands)
    return Spell(
        sequence(
            said("clause", "choose a card name"), Apply(EVERYONE, bans, UntilNext()), Draw(YOU, ONE)
        )
    )


@written("Consecrate Land", "edeadeb77f6e")
def consecrate_land() -> Ability:
    others = All(all_of(HasSubtype("Aura"), Non(Among(THIS))), ANYWHERE)
    return Static(
        Attached("enchanted land"),
        (*said("mods", "has indestructible"), Ruling(RuleKey.CANT_BE_ATTACHED, others)),
    )


@written("Conspicuous Snoop", "46b0c9e27569")
def conspicuous_snoop() -> Ability:
    return own(Borrow(Those(LibraryTop(YOU), HasSubtype("Goblin"))))


@written("Conspiracy Theorist", "bd6c5e584385")
def conspiracy_theorist() -> Ability:
    exile = Put(Some(Within(SUBJECT, GRAVEYARD)), EXILE)
    casting = Apply(Recall(Verb.EXILED), (MayPlay(),), THIS_TURN)
    return Triggered(
        said("trigger", "whenever you discard one or more nonland cards"),
        Attempt(exile, then=casting),
    )


@written("Consuming Tide", "631327861045")
def consuming_tide() -> Ability:
    rest = All(all_of(Non(HasType(LAND)), Non(Among(Nominees()))))
    cards = said("clause", "you draw a card for each opponent who has more cards in hand than you")
    return Spell(
        sequence(Nominate(EVERYONE, (Some(held("nonland permanent")),)), Put(rest, HAND), cards)
    )


@written("Contractual Safeguard", "8e15aa96679b")
def contractual_safeguard() -> Ability:
    shield = If(cast_with(Occasion.IN_OWN_MAIN_PHASE), AddCounters(Some(YOUR_CREATURES), "shield"))
    model = Recall(Memory.EACH, "that creature")
    others = All(all_of(IS_CREATURE, YOURS, Non(Among(model))))
    spread = ForEachKind(model, AddCounters(others, THAT_KIND), chosen=True)
    return Spell(
        sequence(
            shield, ForEach(Memory.EACH, Some(held("creature with a counter on it", YOU)), spread)
        )
    )


@written("Conundrum Sphinx", "59ffd251f143")
def conundrum_sphinx() -> Ability:
    guess = sequence(ChooseName(), Choose(Those(TopCards(ACTOR), HasChosen(Chosen.NAME))))
    outcome = sequence(EACH_REVEALS_TOP, Put(THE_CHOSEN, HAND), to_bottom(PILE, None))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(As(EVERYONE, guess), outcome))


@written("Convergence of Dominion", "87d2c4378ebb")
def convergence_of_dominion() -> Ability:
    kind = AbilityKind(Among(cards_in(GRAVEYARD, YOU)))
    return Static(
        EVERYONE,
        (ChangeCost(ManaCost(2), abilities=kind, floor=1),),
        said("condition", "you control your commander"),
    )
