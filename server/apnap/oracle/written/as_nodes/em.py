"""Entries for cards under E, from Em to before Er."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.game.controlling_players import ControlNextTurn
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.phasing import PhaseOut
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put, TopOrBottom
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLUE,
    COLOR_NAMES,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    LAND,
    LIBRARY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import ControlledBy, Non, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import REST
from apnap.engine.phrases.players import AnOpponent, ControllerOf, OwnerOf
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stack import AimsAt, Targets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    IS_CREATURE,
    OTHER_CREATURES,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    pump,
)
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, minus, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    in_place_of,
    kind_of,
    search_for,
    search_into,
    to_bottom,
)


@written("Embermouth Sentinel", "505db23ee484")
def embermouth_sentinel() -> Ability:
    ramp = sequence(Put(THE_FOUND, BATTLEFIELD, tapped=True), THEN_SHUFFLE)
    place = If(said("condition", "you control a Dragon"), ramp, Shuffle(YOU, THE_FOUND))
    return Triggered(
        THIS_ENTERS, Attempt(sequence(search_for("basic land card"), REVEAL_FOUND, place))
    )


@written("Emberwilde Djinn", "15977d8d1013")
def emberwilde_djinn() -> Ability:
    price = OneWay((Pay(said("cost", "{R}{R}")), Pay(said("cost", "Pay 2 life"))))
    return Triggered(
        AtStep(UPKEEP, EVERYONE), Attempt(price, PLAYER, then=Apply(THIS, (SetController(ACTOR),)))
    )


@written("Embiggen", "5d35f6404efa")
def embiggen() -> Ability:
    kinds = [
        Variety(aspect, Targeted(0))
        for aspect in (Aspect.SUPERTYPE, Aspect.CARD_TYPE, Aspect.SUBTYPE)
    ]
    creature = Target(0, All(all_of(HasType(CREATURE), Non(HasSubtype("Brushwagg")))))
    return Spell(pump(creature, Plus(Plus(kinds[0], kinds[1]), kinds[2])))


@written("Embodiment of Agonies", "28fb08ea11f2")
def embodiment_of_agonies() -> Ability:
    return own(
        AsEnters(
            THIS,
            EnterWith(
                PLUS_ONE,
                Variety(Aspect.MANA_COST, said("object", "nonland cards in your graveyard")),
            ),
        )
    )


@written("Emergent Sequence", "d581dfc9a71a")
def emergent_sequence() -> Ability:
    body = (
        AddTypes(CREATURE, subtypes=("Fractal",)),
        SetColors(GREEN | BLUE),
        SetStats(ZERO, ZERO),
    )
    entered = Tally(Moves(All(HasType(LAND)), to=BATTLEFIELD, player=YOU))
    land = search_into(kind_of("basic land card"), BATTLEFIELD, tapped=True)
    return Spell(sequence(land, Apply(THE_FOUND, body), AddCounters(THE_FOUND, "+1/+1", entered)))


@written("Emergent Ultimatum", "7c11a718974d")
def emergent_ultimatum() -> Ability:
    search = said(
        "instructions",
        "Search your library for up to three monocolored cards with different names and exile"
        " them.",
    )
    cards = Within(Recall(Verb.FOUND), EXILE)
    back = Put(Within(Recall(Memory.SET_ASIDE), EXILE), LIBRARY, order=Arrangement.SHUFFLED)
    casting = Attempt(CastNow(cards, FREE_CAST, several=True))
    return Spell(
        sequence(
            search,
            As(AnOpponent(), Choose(Some(Recall(Verb.FOUND)))),
            back,
            casting,
            Put(THIS, EXILE),
        )
    )


@written("Emiel the Blessed", "516d974e03c4")
def emiel_the_blessed() -> Ability:
    gift = AddCounters(
        SUBJECT, PLUS_ONE, Depending(Is(SUBJECT, HasSubtype("Unicorn")), Num(2), ONE)
    )
    return Triggered(enters(OTHER_CREATURES), Attempt(Pay(said("cost", "{G/W}")), then=gift))


@written("Emissary Green", "3ad8f5d8f33a")
def emissary_green() -> Ability:
    profit, security = Recalled((Memory.VOTE, "profit")), Recalled((Memory.VOTE, "security"))
    treasures = changed(said("tokens", "a Treasure token"), amount=times(Num(2), profit))
    return Triggered(
        THIS_ATTACKS,
        sequence(
            Vote(("profit", "security")), treasures, AddCounters(YOUR_CREATURES, PLUS_ONE, security)
        ),
    )


@written("Emissary of Grudges", "03b93a994069")
def emissary_of_grudges() -> Ability:
    aimed = all_of(ControlledBy(ChosenPlayer()), Targets(Union((YOU, All(ControlledBy(YOU))))))
    turn = sequence(
        Choose(said("target", "target spell or ability")),
        If(Is(Targeted(0), aimed), ChangeTargets(Targeted(0))),
    )
    return Activated(said("cost", "Reveal the player you chose"), turn).instructed(per_game=1)


@written("Empty the Laboratory", "bc8ac0f0f772")
def empty_the_laboratory() -> Ability:
    dig = DigUntil(YOU, kind_of("Zombie creature card"), Recalled(Verb.SACRIFICED))
    return Spell(
        sequence(
            said("clause", "sacrifice X Zombies"), dig, Put(THE_FOUND, BATTLEFIELD), to_bottom(REST)
        )
    )


@written("Emrakul's Evangel", "18bdb2787b96")
def emrakuls_evangel() -> Ability:
    others = UseSome(Spending.SACRIFICE, said("object", "other non-Eldrazi creatures you control"))
    cost = said("cost", "{T}, Sacrifice ~").plus(paying(others))
    return Activated(
        cost,
        changed(
            said("tokens", "a 3/2 colorless Eldrazi Horror creature token"),
            amount=Recalled(Verb.SACRIFICED),
        ),
    )


@written("Emrakul, the Promised End", "96ff643ee68b")
def emrakul_the_promised_end() -> Ability:
    control = ControlNextTurn(said("player", "target opponent"), then_extra=True)
    return Triggered(said("trigger", "when you cast this spell"), control)


@written("Enchanter's Bane", "6079fa7e5e1e")
def enchanters_bane() -> Ability:
    enchantment = Targeted(0)
    owner = ControllerOf(enchantment)
    damage = DealDamage(enchantment, owner, StatOf(Stat.MANA_VALUE, enchantment))
    effect = sequence(
        Choose(said("object", "target enchantment")),
        Attempt(Sacrifice(owner, enchantment), owner, otherwise=damage),
    )
    return Triggered(AtStep(END, YOU), effect)


@written("End-Blaze Epiphany", "0bd5569d4d5d")
def end_blaze_epiphany() -> Ability:
    play = Apply(
        Some(Within(THE_EXILED, EXILE)), (MayPlay(lands=True),), UntilNext(YOU, through=True)
    )
    after = Triggered(
        dies(Targeted(0)), sequence(exile_from_top(StatOf(Stat.POWER, SUBJECT)), play)
    )
    return Spell(
        sequence(said("clause", "~ deals X damage to target creature"), Delay(after, THIS_TURN))
    )


@written("Endless Detour", "616b3aca2d0f")
def endless_detour() -> Ability:
    places = (All(IsA(Sort.SPELL), STACK), All(Non(HasType(LAND))), All(IsA(Sort.CARD), GRAVEYARD))
    return Spell(TopOrBottom(OwnerOf(Target(0, Union(places))), Targeted(0)))


@written("Endless Whispers", "e208d6050ee4")
def endless_whispers() -> Ability:
    back = Delay(Triggered(AT_END, Put(THIS, BATTLEFIELD, who=Targeted(0))))
    whisper = Triggered(THIS_DIES, sequence(Choose(Target(0, OPPONENTS)), back))
    return Static(CREATURES, (Grant((whisper,)),))


@written("Enduring Angel // Angelic Enforcer", "02e1aaa2cf13")
def enduring_angel() -> Ability:
    loss = On(EventKind.LOSE_LIFE, player=YOU)
    turns = Tally(On(EventKind.TRANSFORM, THIS))
    lost = If(at_least(X(), turns), said("clause", "you lose the game"))
    effect = sequence(
        DefineX(turns), Transform(THIS), said("clause", "your life total becomes 3"), lost
    )
    return own(
        Instead(
            While(loss, at_least(Recalled(Memory.AMOUNT), LifeOf(YOU))), Triggered(loss, effect)
        )
    )


@written("Enduring Renewal", "170d92e01e1c")
def enduring_renewal() -> Ability:
    words = (
        "Reveal the top card of your library. If it's a creature card, put it into your"
        " graveyard. Otherwise, draw a card."
    )
    return in_place_of(On(EventKind.DRAW, player=YOU), words)


@written("Enhanced Surveillance", "9e1cdc4d1871")
def enhanced_surveillance() -> Ability:
    return Static(YOU, (Ruling(RuleKey.MAY_SURVEIL_MORE, amount=Num(2)),))


@written("Enkira, Hostile Scavenger", "17973d724156")
def enkira_hostile_scavenger() -> Ability:
    horde = at_least(CountOf(said("object", "attacking Zombies")), Num(2))
    return Triggered(
        While(THIS_ATTACKS, horde),
        said("instructions", "~ gains indestructible until end of turn."),
    )


@written("Ennis, Debate Moderator", "82b414c9d4e5")
def ennis_debate_moderator() -> Ability:
    return Triggered(
        AtStep(END, YOU), GROW, at_least(Tally(Moves(All(IsA(Sort.CARD), ANYWHERE), to=EXILE)))
    )


@written("Enthralling Hold", "d48d6cf2236a")
def enthralling_hold() -> Ability:
    return OwnCost(LegalOnlyIf(Not(AimsAt(said("object", "untapped creatures")))))


@written("Eon Frolicker", "d0131d8a6069")
def eon_frolicker() -> Ability:
    turn = ExtraTurns(Target(0, OPPONENTS))
    shield = said(
        "statement",
        "you and planeswalkers you control gain protection from the chosen player until"
        " your next turn",
    )
    return Triggered(
        THIS_ENTERS,
        sequence(turn, ChoosePlayer(Targeted(0)), shield),
        said("condition", "you cast ~"),
    )


@written("Éowyn, Fearless Knight", "dab7cd8919dc")
def eowyn_fearless_knight() -> Ability:
    bigger = all_of(
        IS_CREATURE,
        ControlledBy(OPPONENTS),
        HasStat(Stat.POWER, Comparison.GREATER_THAN, StatOf(Stat.POWER, THIS)),
    )
    gains = [
        If(
            Is(Targeted(0), HasColor(bit)),
            said(
                "instructions",
                f"Legendary creatures you control gain protection from {name} until end of turn.",
            ),
        )
        for bit, name in COLOR_NAMES.items()
    ]
    return Triggered(enters(THIS), sequence(Put(Target(0, All(bigger)), EXILE), *gains))


@written("Equipoise", "9179598c47ef")
def equipoise() -> Ability:
    def level(kind: str) -> Effect:
        theirs = held(kind, Targeted(0))
        excess = minus(CountOf(theirs), CountOf(held(kind, YOU)))
        return PhaseOut(Some(theirs, excess, excess))

    rounds = [level(kind) for kind in ("land", "artifact", "creature")]
    return Triggered(AtStep(UPKEEP, YOU), sequence(Choose(Target(0, EVERYONE)), *rounds))
