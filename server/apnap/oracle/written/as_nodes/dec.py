"""Entries for cards under D, from Dec to before Di."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.explore import Explore
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, ChosenSource, WordSort
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, CountAs
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import Again, OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters, CopyCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import ModifyDamage, PickedSource, PickSource
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Adjust, Reroute
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.permissions import PayInstead
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import PLANESWALKER_TYPES
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, StatOf, X, times
from apnap.engine.phrases.characteristics import Aspect, Shares, SomeAlike
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.mana_symbols import TappedLand
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer, AnOpponent, ControllerOf, PlayersWho
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.casting_later import gains_suspend
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    YOUR_CREATURES,
    YOURS,
    has_counter,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import creatures_that, damage_to, for_the_turn
from apnap.oracle.written.copying_parts import NOT_LEGENDARY, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.exile_parts import gains_escape, opponent_picks
from apnap.oracle.written.library_parts import THAT_CARD, THE_CHOSEN, kind_of, search_into


@written("Declaration in Stone", "ada1b75f03ce")
def declaration_in_stone() -> Ability:
    namesakes = All(
        all_of(
            HasType(CREATURE),
            ControlledBy(ControllerOf(Targeted(0))),
            Shares(Aspect.NAME, Targeted(0)),
        )
    )
    exile = Put(Union((said("object", "target creature"), namesakes)), EXILE)
    clues = changed(
        said("act", "investigate"),
        who=ControllerOf(Targeted(0)),
        amount=CountOf(Those(Recall(Verb.EXILED), Non(IsA(Sort.TOKEN)))),
    )
    return Spell(sequence(exile, clues))


@written("Decoy Gambit", "d4a9e0e2ccf2")
def decoy_gambit() -> Ability:
    targets = said(
        "statement", "for each opponent, choose up to one target creature that player controls"
    )
    chosen_ones = Targeted(0, "those creatures")
    offer = Attempt(Draw(YOU, ONE), ControllerOf(chosen_ones), otherwise=CountAs("not to"))
    return Spell(
        sequence(targets, offer, Put(Those(chosen_ones, ControlledBy(Answered("not to"))), HAND))
    )


@written("Decree of Annihilation", "94d7defc764e")
def decree_of_annihilation() -> Ability:
    return Spell(
        Put(
            Union(
                (All(HasType(ARTIFACT | CREATURE | LAND)), All(IsA(Sort.CARD), GRAVEYARD | HAND))
            ),
            EXILE,
        )
    )


@written("Deepfathom Echo", "d0f0fc21de4a")
def deepfathom_echo() -> Ability:
    mimic = Attempt(
        Choose(Some(others_of("creature you control"))),
        then=Apply(THIS, (BecomeCopy(THE_CHOSEN),), THIS_TURN),
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(Explore(THIS), mimic))


@written("Deep Gnome Terramancer", "b4de33bfdad0")
def deep_gnome_terramancer() -> Ability:
    played = Did(Moves(Tested(), to=BATTLEFIELD, verb=Verb.PLAYED))
    lands = All(all_of(HasType(LAND), ControlledBy(OPPONENTS), Non(played)))
    plains = OnceEachTurn(search_into(kind_of("Plains card"), BATTLEFIELD, tapped=True))
    return Triggered(Moves(lands, to=BATTLEFIELD, batch=True), Attempt(plains))


@written("Defensive Formation", "ab51599aaac9")
def defensive_formation() -> Ability:
    return Static(YOU, (Ruling(RuleKey.ASSIGNS_FOR_ATTACKERS),))


@written("Deification", "bda7bd7cff8d")
def deification() -> Ability:
    return own(AsEnters(THIS, ChooseWord(WordSort.TYPE, tuple(sorted(PLANESWALKER_TYPES)))))


@written("Deification", "2b8f122d8543")
def deification_2() -> Ability:
    walkers = said("group", "planeswalkers you control of the chosen type")
    loss = On(EventKind.REMOVE_COUNTERS, walkers, manner=Manner.BY_DAMAGE, counter="loyalty")
    held_now = CountersOn("loyalty", SUBJECT)
    fatal = While(loss, at_least(Recalled(Memory.AMOUNT), held_now))
    return Static(YOU, (Adjust(fatal, 0, Plus(held_now, Num(-1))),), Exists(YOUR_CREATURES))


@written("Delay", "8592094fcff1")
def delay() -> Ability:
    card = Within(Recall(Verb.COUNTERED), EXILE)
    countering = Counter(said("object", "target spell"), EXILE)
    return Spell(sequence(countering, AddCounters(card, "time", Num(3)), gains_suspend(card)))


@written("Delina, Wild Mage", "1b6b6a490ebe")
def delina_wild_mage() -> Ability:
    looks = (NOT_LEGENDARY, Grant((said("ability", "At end of combat, exile this token."),)))
    copy = CreateCopy(
        YOU, Targeted(0, "that creature"), looks, tapped=True, how=(ArrivesAttacking(),)
    )
    table = (If(said("results", "1—20"), copy), If(said("results", "15—20"), Again(optional=True)))
    return Triggered(
        THIS_ATTACKS, sequence(Choose(Target(0, YOUR_CREATURES)), RollDice(YOU, 20), *table)
    )


@written("Delirium", "0683ddf42234")
def delirium() -> Ability:
    it = Targeted(0)
    blow = DealDamage(it, ActivePlayer(), StatOf(Stat.POWER, it))
    daze = for_the_turn(
        Prevent(damage_to(it, combat=True)), Prevent(damage_to(None, it, combat=True))
    )
    return Spell(sequence(Tap(Target(0, held("creature", ActivePlayer()))), blow, daze))


@written("Deliver Unto Evil", "e411966b136d")
def deliver_unto_evil() -> Ability:
    cards = Choose(said("object", "up to four target cards in your graveyard"))
    rest = sequence(
        opponent_picks(Targeted(0), Num(2)), Put(Those(Targeted(0), Non(Among(THAT_CARD))), HAND)
    )
    back = If(said("condition", "you control a Bolas planeswalker"), Put(Targeted(0), HAND), rest)
    return Spell(sequence(cards, back, Put(THIS, EXILE)))


@written("Demonfire", "2ac006b9f6b7")
def demonfire() -> tuple[Ability, ...]:
    hellbent = said("condition", "you have no cards in hand")
    blow = DealDamage(THIS, Targeted(0), X())
    burn = If(hellbent, changed(blow, preventable=False), blow)
    victims = creatures_that(Among(Recall(Verb.DAMAGED)))
    spell = Spell(
        sequence(
            Choose(said("mixed target", "any target")),
            burn,
            for_the_turn(Reroute(dies(victims), EXILE)),
        )
    )
    return Static(THIS, (Ruling(RuleKey.CANT_BE_COUNTERED, condition=hellbent),), zone=STACK), spell


@written("Demonic Covenant", "d2d1c83b9064")
def demonic_covenant() -> Ability:
    demon = said("clause", "create a 5/5 black Demon creature token with flying")
    twins = If(SomeAlike(PILE, Aspect.CARD_TYPES), SACRIFICE_SELF)
    return Triggered(AtStep(END, YOU), sequence(demon, Mill(YOU, Num(2)), twins))


@written("Demonic Hordes", "64c8e3bd9f91")
def demonic_hordes() -> Ability:
    land = As(AnOpponent(), Choose(Some(said("object", "lands you control"))))
    penalty = sequence(Tap(THIS), land, Sacrifice(YOU, Recall(Memory.SET_ASIDE, "those chosen")))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Pay(said("cost", "{B}{B}{B}")), otherwise=penalty)
    )


@written("Demon of Fate's Design", "7ca5f6e7ba17")
def demon_of_fates_design() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, said("price", "life equal to its mana value"))
    return Static(
        YOU, (PayInstead(said("priced", "enchantment spell during your turn"), way, once=True),)
    )


@written("Denry Klin, Editor in Chief", "21b1c8a11dff")
def denry_klin_editor_in_chief() -> Ability:
    return Triggered(
        enters(held("nontoken creature", YOU)), CopyCounters(THIS, SUBJECT), has_counter("")
    )


@written("Depth Defiler", "b6928f1b9061")
def depth_defiler() -> Ability:
    modes = said(
        "modal",
        "choose one — • Return target creature to its owner's hand. • Target player draws"
        " two cards, then discards a card.",
    )
    return Triggered(
        On(EventKind.CAST, THIS), changed(modes, when=cast_with(ExtraCost.KICKER), instead=(2, 2))
    )


@written("Derevi, Empyrial Tactician", "b9ae2ad7a162")
def derevi_empyrial_tactician() -> Ability:
    return Activated(said("cost", "{1}{G}{W}{U}"), Put(Within(THIS, COMMAND), BATTLEFIELD), COMMAND)


@written("Descent into Madness", "42b30c87e035")
def descent_into_madness() -> Ability:
    theirs = Some(Union((held("permanent"), cards_in(HAND))), X(), X())
    effect = sequence(
        AddCounters(THIS, "despair"),
        DefineX(CountersOn("despair", THIS)),
        Put(theirs, EXILE, who=EVERYONE),
    )
    return Triggered(AtStep(UPKEEP, YOU), effect)


@written("Desdemona, Freedom's Edge", "3432a13a8e9f")
def desdemona_freedoms_edge() -> Ability:
    small = AnyOf((HasType(ARTIFACT), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(3))))
    card = Target(0, cards_in(GRAVEYARD, YOU, all_of(kind_of("creature card"), small)))
    return Triggered(THIS_ATTACKS, gains_escape(card, "two"))


@written("Desertion", "bf62ebbb85d6")
def desertion() -> Ability:
    taken = Counter(Targeted(0), BATTLEFIELD)
    return Spell(
        sequence(
            Choose(said("target", "target spell")),
            If(Is(Targeted(0), HasType(ARTIFACT | CREATURE)), taken, Counter(Targeted(0))),
        )
    )


@written("Desert Warfare", "9b6f55fba86f")
def desert_warfare() -> Ability:
    buried = Moves(All(HasSubtype("Desert"), GRAVEYARD), HAND | LIBRARY, GRAVEYARD, owner=YOU)
    lost = EitherEvent((said("event", "you sacrifice a Desert"), buried))
    return Finished(Triggered(lost, Delay(Triggered(AtStep(END, YOU), Put(SUBJECT, BATTLEFIELD)))))


@written("Desert Warfare", "30ce3c364a48")
def desert_warfare_2() -> Ability:
    deserts = CountOf(held("Desert", YOU))
    token = said("clause", "create a 1/1 red, green, and white Sand Warrior creature token")
    haste = Apply(Recall(Verb.CREATED), said("mod", "gains haste"))
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU),
        sequence(changed(token, amount=deserts), haste),
        at_least(deserts, Num(5)),
    )


@written("Desolation", "eb2b5ca4f4b8")
def desolation() -> Ability:
    lands = Sacrifice(
        PlayersWho(EVERYONE, TappedLand()), Some(All(all_of(HasType(LAND), ControlledBy(ACTOR))))
    )
    plains = ControllerOf(Those(Recall(Verb.SACRIFICED), HasSubtype("Plains")))
    return Triggered(AT_END, sequence(lands, DealDamage(THIS, plains, Num(2))))


@written("Desperate Gambit", "2c27ebfc419a")
def desperate_gambit() -> Ability:
    source = ChosenSource(All(YOURS, ANYWHERE))
    blow = damage_to(None, PickedSource())
    won, lost = (
        for_the_turn(ModifyDamage(blow, 2, once=True)),
        for_the_turn(Prevent(blow, once=True)),
    )
    gamble = sequence(PickSource(source), FlipCoins(YOU), If(Flipped(won=True), won, lost))
    return Finished(Spell(gamble))


@written("Desperate Measures", "08ad44ae3be4")
def desperate_measures() -> Ability:
    death = Moves(Targeted(0), BATTLEFIELD, GRAVEYARD, player=YOU)
    reward = Delay(Triggered(death, Draw(YOU, Num(2))), THIS_TURN)
    return Spell(sequence(said("clause", "target creature gets +1/-1 until end of turn"), reward))


@written("Detection Tower", "f4a5cf164ec0")
def detection_tower() -> Ability:
    exposed = (Ruling(RuleKey.TARGETABLE_DESPITE_HEXPROOF, YOU),)
    groups = (OPPONENTS, said("group", "creatures your opponents control"))
    return Activated(
        said("cost", "{1}, {T}"), sequence(*[Apply(group, exposed, THIS_TURN) for group in groups])
    )


@written("Devouring Greed", "0944e562ea41")
def devouring_greed() -> Ability:
    loss = times(Num(2), Plus(ONE, CountOf(Recall(Verb.SACRIFICED))))
    return Spell(
        sequence(LoseLife(Target(0, EVERYONE), loss), GainLife(YOU, Recalled(Verb.LIFE_LOST)))
    )


@written("Devouring Tendrils", "aa6ddb4ab648")
def devouring_tendrils() -> Ability:
    prey = Target(1, All(all_of(HasType(CREATURE | PLANESWALKER), Non(ControlledBy(YOU)))))
    bite = DealDamage(Target(0, held("creature", YOU)), prey, StatOf(Stat.POWER, Targeted(0)))
    later = Delay(Triggered(dies(Targeted(1)), GainLife(YOU, Num(2))), THIS_TURN)
    return Finished(Spell(sequence(bite, later)))
