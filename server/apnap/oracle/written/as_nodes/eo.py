"""Entries for cards under E, from Eo on."""

from __future__ import annotations

from apnap.engine.casting.extras import CastLimit
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.abilities import BorrowKeywords
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.text import ExchangeText
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.game.turn_structure import ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    WasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.protected import ProtectedFromColor
from apnap.engine.mechanics.keywords.protection import LandwalkOfEach
from apnap.engine.mechanics.layouts.flip import Flip
from apnap.engine.mechanics.one_shot.counters import AddCounters, Proliferate
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife, SetLife
from apnap.engine.mechanics.one_shot.shared_damage import FightInPairs
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.permissions import PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BASIC,
    BATTLEFIELD,
    COLOR_NAMES,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    LAND,
    LIBRARY,
    MAIN2,
    PERMANENT,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import LowestOf
from apnap.engine.phrases.qualities import (
    HasColor,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Named,
    Sort,
)
from apnap.engine.phrases.references import SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Within,
)
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, THIS_ENTERS, YOURS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.power_and_toughness import double
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_ENTERED,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    in_pile,
    look_at,
    no_more_than,
    to_bottom,
)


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


@written("Erayo, Soratami Ascendant // Erayo's Essence", "c881a4fb9c30")
def erayo_soratami_ascendant() -> Ability:
    fourth = Compare(Tally(On(EventKind.CAST)), Comparison.EXACTLY, Num(4))
    return Triggered(While(On(EventKind.CAST), fourth), Flip(THIS))


@written("Erg Raiders", "e68f864a976c")
def erg_raiders() -> Ability:
    came = EitherEvent((Moves(THIS, to=BATTLEFIELD, player=YOU), On(EventKind.CONTROL, THIS, YOU)))
    hurt = If(Not(at_least(Tally(came))), DealDamage(THIS, YOU, Num(2)))
    return Triggered(AtStep(END, YOU), hurt, said("condition", "~ didn't attack this turn"))


@written("Eriette, the Beguiler", "e5e313c85d13")
def eriette_the_beguiler() -> Ability:
    cheap = all_of(
        said("object", "nonland permanents your opponents control").what,
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, Tested())),
    )
    aura = All(all_of(HasSubtype("Aura"), YOURS, SuchThat(Is(Tested(), AttachedTo(All(cheap))))))
    steal = Apply(
        SOURCE,
        (SetController(YOU),),
        AsLongAs(Is(Within(SUBJECT, BATTLEFIELD), AttachedTo(SOURCE))),
    )
    return Triggered(On(EventKind.ATTACH, aura, said("object", "permanents")), steal)


@written("Errantry", "1daafadca41b")
def errantry() -> Ability:
    return Static(
        Attached("enchanted creature"), (Pump(Num(3), ZERO), Ruling(RuleKey.CAN_ONLY_ATTACK_ALONE))
    )


@written("Eruth, Tormented Prophet", "e70bdf57647a")
def eruth_tormented_prophet() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    return Static(
        YOU,
        (
            Instead(
                draw,
                Triggered(
                    draw,
                    said(
                        "instructions",
                        "Exile the top two cards of your library. You may play those cards this"
                        " turn.",
                    ),
                ),
            ),
        ),
    )


@written("Escaped Shapeshifter", "bc20ac864ad9")
def escaped_shapeshifter() -> tuple[Ability, ...]:
    lender = all_of(IS_CREATURE, ControlledBy(OPPONENTS), Non(Named("Escaped Shapeshifter")))
    protections = [
        Static(
            THIS,
            said("mod", f"has protection from {name}"),
            Exists(All(all_of(lender, ProtectedFromColor(bit)))),
        )
        for bit, name in COLOR_NAMES.items()
    ]
    return (
        Static(THIS, (BorrowKeywords(All(lender), ("flying", "first strike", "trample")),)),
        *protections,
    )


@written("Essence Filter", "08401afc569e")
def essence_filter() -> Ability:
    choice = ChooseWord(WordSort.MODE, ("all enchantments", "nonwhite enchantments"))
    return Spell(
        sequence(
            choice,
            If(
                WasChosen("all enchantments"),
                said("instructions", "Destroy all enchantments."),
                said("instructions", "Destroy all nonwhite enchantments."),
            ),
        )
    )


@written("Estinien Varlineau", "2fa94bd5294b")
def estinien_varlineau() -> Ability:
    hits = On(
        EventKind.DAMAGE, OPPONENTS, Union((THIS, said("group", "Dragons"))), manner=Manner.COMBAT
    )
    study = sequence(DefineX(Tally(hits, distinct=True)), Draw(YOU, X()), LoseLife(YOU, X()))
    return Triggered(AtStep(MAIN2, YOU), study)


@written("Eternal Flame", "95eb3fb75d4d")
def eternal_flame() -> Ability:
    count = said("amount", "the number of Mountains you control")
    return Spell(
        Together(
            (
                DealDamage(THIS, said("recipient", "target opponent or planeswalker"), count),
                DealDamage(THIS, YOU, Half(count, up=True)),
            )
        )
    )


@written("Eternity Vessel", "78faa7bff5a5")
def eternity_vessel() -> Ability:
    return Triggered(
        said("trigger", "whenever a land you control enters"),
        Attempt(SetLife(YOU, CountersOn("charge", THIS))),
    )


@written("Etrata, the Silencer", "ab46db95d98e")
def etrata_the_silencer() -> Ability:
    victim = Target(0, All(all_of(IS_CREATURE, ControlledBy(SUBJECT))))
    exile = sequence(Put(victim, EXILE), AddCounters(Within(THE_EXILED, EXILE), "hit"))
    hits = CountOf(cards_in(EXILE, SUBJECT, all_of(IsA(Sort.CARD), HasCounter("hit"))))
    away = Put(THIS, LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    effect = sequence(exile, If(at_least(hits, Num(3)), LoseGame(SUBJECT)), away)
    return Triggered(On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT), effect)


@written("Even the Odds", "2d58d1d09810")
def even_the_odds() -> tuple[Ability, ...]:
    creatures = CountOf(All(all_of(HasType(CREATURE), ControlledBy(ACTOR))))
    behind = Compare(
        said("amount", "the number of creatures you control"),
        Comparison.LESS_THAN,
        LowestOf(OPPONENTS, creatures),
    )
    return (
        CastLimit(behind),
        Spell(said("instructions", "Create three 1/1 white Soldier creature tokens.")),
    )


@written("Evolving Door", "34cec0929933")
def evolving_door() -> Ability:
    more = Plus(Variety(Aspect.COLOR, Recall(Verb.SACRIFICED)), ONE)
    wanted = all_of(
        IS_CREATURE, SuchThat(Compare(Variety(Aspect.COLOR, Tested()), Comparison.EXACTLY, more))
    )
    fetch = sequence(Search(YOU, YOU, (Some(All(wanted)),)), Put(THE_FOUND, EXILE), THEN_SHUFFLE)
    cost = said("cost", "{1}, {T}, Sacrifice a creature")
    return Activated(cost, sequence(fetch, Attempt(CastNow(THE_FOUND))), activation=AS_A_SORCERY)


@written("Excavator", "8676f1f9dd5b")
def excavator() -> Ability:
    walks = LandwalkOfEach(Recall(Verb.SACRIFICED))
    return Activated(
        said("cost", "{T}, Sacrifice a basic land"),
        Apply(said("object", "target creature"), (walks,), THIS_TURN),
    )


@written("Exchange of Words", "da20c74eeeaa")
def exchange_of_words() -> Ability:
    two = said("object", "two target creatures")
    return Triggered(
        enters(THIS),
        ExchangeText(two, said("duration", "for as long as ~ remains on the battlefield")),
    )


@written("Expand the Sphere", "3b7adf010364")
def expand_the_sphere() -> Ability:
    lands = Put(no_more_than(2, in_pile("land card")), BATTLEFIELD, tapped=True)
    short = Plus(Num(2), times(Num(-1), CountOf(THE_ENTERED)))
    return Spell(sequence(look_at(Num(6)), lands, to_bottom(PILE), Repeat(short, Proliferate(YOU))))


@written("Expel the Interlopers", "0c2bcbe55887")
def expel_the_interlopers() -> Ability:
    return Spell(
        sequence(
            ChooseNumber(10), said("instructions", "Destroy all creatures with power X or greater.")
        )
    )


@written("Exponential Growth", "649fe70fca95")
def exponential_growth() -> Ability:
    return Spell(
        sequence(
            Choose(said("object", "target creature")),
            Repeat(X(), double(Targeted(0), "power", THIS_TURN)),
        )
    )


@written("Expropriate", "1906bfae09aa")
def expropriate() -> Ability:
    turns = ExtraTurns(YOU, Recalled((Memory.VOTE, "time")))
    taking = Apply(Some(All(OwnedBy(Recall(Memory.EACH)))), (SetController(YOU),))
    money = ForEach(Memory.EACH, Recall((Memory.VOTE, "money")), As(YOU, taking))
    return Finished(Spell(sequence(Vote(("time", "money")), turns, money, Put(THIS, EXILE))))


@written("Extinction Event", "e6c0b016919c")
def extinction_event() -> Ability:
    odd, even = [
        said("instructions", f"Exile each creature with an {word} mana value.")
        for word in ("odd", "even")
    ]
    return Spell(
        sequence(ChooseWord(WordSort.MODE, ("odd", "even")), If(WasChosen("odd"), odd, even))
    )


@written("Eye of Duskmantle", "84a6aabb3177")
def eye_of_duskmantle() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, said("qualifier", "you've surveilled this turn"))
    way = changed(PERMITTED, cost=said("price", "life equal to its mana value"))
    return Static(cards, (MayPlay(YOU, way, lands=True),))


@written("Eye of Singularity", "4cb292a560da")
def eye_of_singularity() -> Ability:
    twin = Exists(All(all_of(Non(Among(Tested())), Shares(Aspect.NAME, Tested()))))
    doomed = All(
        all_of(HasType(PERMANENT), Non(all_of(HasType(LAND), HasSupertype(BASIC))), SuchThat(twin))
    )
    return Triggered(THIS_ENTERS, Destroy(doomed, regeneration=False))


@written("Eye of Singularity", "1ff5b13c9444")
def eye_of_singularity_2() -> Ability:
    arrival = All(all_of(HasType(PERMANENT), Non(all_of(HasType(LAND), HasSupertype(BASIC)))))
    twins = All(all_of(HasType(PERMANENT), Non(Among(SUBJECT)), Shares(Aspect.NAME, SUBJECT)))
    return Triggered(enters(arrival), Destroy(twins, regeneration=False))


@written("Ezuri's Predation", "050a861444fc")
def ezuris_predation() -> Ability:
    prey = said("object", "creatures your opponents control")
    beasts = changed(
        said("tokens", "a 4/4 green Phyrexian Beast creature token"),
        amount=CountOf(Recall(Memory.SET_ASIDE, "those chosen")),
    )
    return Spell(
        sequence(
            Choose(prey),
            beasts,
            FightInPairs(
                Recall(Verb.CREATED, "those tokens"), Recall(Memory.SET_ASIDE, "those chosen")
            ),
        )
    )
