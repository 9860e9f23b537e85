"""Entries for cards under R, before Re."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.game.turn_structure import ExtraTurns, SkipNext
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.coins import TAILS, FlipCoins, FlipForEach
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import WhenDone
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.derived_costs import ActivateOtherwise
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    CastWay,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Mod, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLE,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    PLANESWALKER,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ZERO,
    CountOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    Times,
    times,
)
from apnap.engine.phrases.arithmetic import Least
from apnap.engine.phrases.caused_events import ByOwnEffect, BySpecialAction
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn, MostCounters
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, dies, enters
from apnap.engine.phrases.excess_damage import LethalDamage
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import CastBy, ManaSpent
from apnap.engine.phrases.mana_symbols import HasPhyrexian
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.players import ControllerOf, PlayersLost, PlayersWho
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Remember, Target, Targeted
from apnap.engine.phrases.relations import ProtectedBy
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
)
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import CastInTurn, SuchThat, Tested
from apnap.engine.phrases.turn_start import BeganUntapped
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.turn.steps import Skipped
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import THIS_ENTERS, YOUR_CREATURES, YOURS, pump
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, ThatMuch
from apnap.oracle.written.building import any_of_them, held, said
from apnap.oracle.written.combat_parts import SINGLED_OUT, creatures_that, singling_out
from apnap.oracle.written.copying_parts import radiate
from apnap.oracle.written.entries import written
from apnap.oracle.written.exile_parts import you_exile
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    exile_from_top,
    in_pile,
    kind_of,
    may_cast_free,
)


@written("Radiant Performer", "cea52e72aeb0")
def radiant_performer() -> Ability:
    effect = radiate("target spell or ability that targets only a single permanent or player")
    return Triggered(
        THIS_ENTERS, effect, said("condition", "you cast this creature from your hand")
    )


@written("Radiate", "271949847c6a")
def radiate_card() -> Ability:
    return Spell(
        radiate("target instant or sorcery spell that targets only a single permanent or player")
    )


@written("Rage Extractor", "eab345e1f409")
def rage_extractor() -> Ability:
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), HasPhyrexian()), STACK), player=YOU)
    return Triggered(
        cast, DealDamage(THIS, said("mixed target", "any target"), StatOf(Stat.MANA_VALUE, SUBJECT))
    )


@written("Raging River", "db25bf2ac49a")
def raging_river() -> Ability:
    walkers = creatures_that(ControlledBy(OPPONENTS), Non(HasKeyword("flying")))
    left = Nominate(OPPONENTS, (any_of_them(held("creature without flying")),))
    right = Choose(singling_out(Those(walkers, Non(Among(Nominees())))))
    attackers, key = said("group", "attacking creatures you control"), (Memory.THOSE, "left")
    sent = Remember(key, any_of_them(attackers))

    def only(pile: Selector) -> tuple[Mod, ...]:
        return (
            Ruling(
                RuleKey.CANT_BE_BLOCKED, creatures_that(Non(HasKeyword("flying")), Non(Among(pile)))
            ),
        )

    rest = Those(attackers, Non(Among(Recall(key))))
    banks = (
        Apply(sent, only(Nominees()), ThisCombat()),
        Apply(rest, only(SINGLED_OUT), ThisCombat()),
    )
    return Finished(
        Triggered(
            said("event", "one or more creatures you control attack"), sequence(left, right, *banks)
        )
    )


@written("Raiding Party", "60aa0e9cded7")
def raiding_party() -> Ability:
    guards = As(EVERYONE, Tap(any_of_them(held("untapped white creature"))))
    saved = times(Num(2), CountOf(Those(Recall(Verb.TAPPED), ControlledBy(ACTOR))))
    choices = Nominate(EVERYONE, (Some(All(HasSubtype("Plains")), ZERO, saved),))
    raid = Destroy(All(all_of(HasSubtype("Plains"), Non(Among(Nominees())))))
    return Activated(said("cost", "Sacrifice an Orc"), sequence(guards, choices, raid))


@written("Rain of Gore", "41a0a3d49d64")
def rain_of_gore() -> Ability:
    gain = ByOwnEffect(On(EventKind.GAIN_LIFE, player=EVERYONE))
    loss = Triggered(gain, LoseLife(PLAYER, Recalled(Memory.AMOUNT)))
    return Finished(Static(YOU, (Instead(gain, loss),)))


@written("Rain of Riches", "f65cbb149c46")
def rain_of_riches() -> Ability:
    treasure = SuchThat(at_least(ManaSpent(Tested(), source="Treasure")))
    first = CastInTurn(all_of(IsA(Sort.SPELL), CastBy(YOU), treasure))
    return Static(All(first, STACK), said("mod", "has cascade"))


@written("Rakdos Augermage", "c0a3a9619403")
def rakdos_augermage() -> Ability:
    foe, yours, theirs = Targeted(0), cards_in(HAND, YOU), cards_in(HAND, Targeted(0))
    first = (
        Look(YOU, yours, reveal=True),
        As(foe, Choose(singling_out(Some(yours)))),
        Discard(YOU, SINGLED_OUT),
    )
    second = (
        Look(foe, theirs, reveal=True),
        Choose(singling_out(Some(theirs))),
        Discard(foe, SINGLED_OUT),
    )
    effect = sequence(Choose(Target(0, OPPONENTS)), *first, *second)
    return Finished(Activated(said("cost", "{T}"), effect, activation=AS_A_SORCERY))


@written("Rakdos, the Showstopper", "2778c93e3099")
def rakdos_the_showstopper() -> Ability:
    mortals = All(
        all_of(HasType(CREATURE), *[Non(HasSubtype(name)) for name in ("Demon", "Devil", "Imp")])
    )
    return Triggered(enters(THIS), sequence(FlipForEach(YOU, mortals), Destroy(TAILS)))


@written("Rakshasa Vizier", "e391850f7e1f")
def rakshasa_vizier() -> Ability:
    exiled = Moves(All(IsA(Sort.CARD), ANYWHERE), GRAVEYARD, EXILE, batch=True, owner=YOU)
    return Triggered(exiled, AddCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT)))


@written("Ral and the Implicit Maze", "dabb6a49dfd7")
def ral_and_the_implicit_maze() -> Ability:
    grow = Triggered(
        said("trigger", "whenever you cast a noncreature spell"), AddCounters(THIS, "+1/+1")
    )
    weird = Face(
        "Spellgorger Weird", said("mana", "{2}{R}"), RED, 0, CREATURE, ("Weird",), (grow,), 2, 2
    )
    return Triggered(WhenDone(), Create(YOU, weird))


@written("Rally the Horde", "1baac8034278")
def rally_the_horde() -> Ability:
    three = [exile_from_top()] * 3
    warriors = said("clause", "create a 1/1 red Warrior creature token")
    count = CountOf(Those(THE_EXILED, Non(HasType(LAND))))
    again = If(Exists(in_pile("nonland card")), Again())
    return Spell(sequence(*three, again, changed(warriors, amount=count)))


@written("Ral Zarek", "0deb53a8850e")
def ral_zarek() -> Ability:
    flips = FlipCoins(YOU, Num(5), called=False)
    return loyalty(
        said("loyalty cost", "-7"), sequence(flips, ExtraTurns(YOU, ThatMuch(Verb.FLIPS_WON)))
    )


@written("Ral Zarek, Guest Lecturer", "bb934615e575")
def ral_zarek_guest_lecturer() -> Ability:
    flips = FlipCoins(YOU, Num(5), called=False)
    skip = SkipNext(said("player", "target opponent"), Skipped.TURN, ThatMuch(Verb.FLIPS_WON))
    return loyalty(said("loyalty cost", "-7"), sequence(flips, skip))


@written("Rampaging Raptor", "0879e3e8a374")
def rampaging_raptor() -> Ability:
    walker = all_of(HasType(PLANESWALKER), ControlledBy(SUBJECT))
    victim = Target(0, All(AnyOf((walker, all_of(HasType(BATTLE), ProtectedBy(SUBJECT))))))
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to an opponent"),
        DealDamage(THIS, victim, Recalled(Memory.AMOUNT)),
    )


@written("Rampant Frogantua", "1dbd945fc5f1")
def rampant_frogantua() -> Ability:
    bonus = times(Num(10), PlayersLost())
    return own(Pump(bonus, bonus))


@written("Ramses, Assassin Lord", "a3f5d37c8294")
def ramses_assassin_lord() -> Ability:
    attack = On(EventKind.ATTACK, said("object", "Assassins you control"), PLAYER)
    return Triggered(
        On(EventKind.LOSE_GAME, player=EVERYONE), WinGame(YOU), at_least(Tally(attack))
    )


@written("Ram Through", "45f875961b14")
def ram_through() -> Ability:
    mine, other = Target(0, YOUR_CREATURES), Target(1, said("group", "creatures you don't control"))
    dealer, victim, power = Targeted(0), Targeted(1), StatOf(Stat.POWER, Targeted(0))
    lethal = Least((power, LethalDamage(victim, dealer)))
    rest = DealDamage(dealer, ControllerOf(victim), Plus(power, Times(Num(-1), lethal)))
    spills = Together((DealDamage(dealer, victim, lethal), rest))
    blow = If(Is(dealer, HasKeyword("trample")), spills, DealDamage(dealer, victim, power))
    return Finished(Spell(sequence(Choose(mine), Choose(other), blow)))


@written("Ranar the Ever-Watchful", "c91c0c1654d2")
def ranar_the_ever_watchful() -> Ability:
    done = at_least(Tally(BySpecialAction(On(EventKind.FORETOLD, player=YOU))))
    free = ChangeCost(ManaCost(2), abilities=AbilityKind(tag=Tag.FORETELL), condition=Not(done))
    return Static(YOU, (free,))


@written("Ranar the Ever-Watchful", "b9e4c7e1a0cf")
def ranar_the_ever_watchful_2() -> Ability:
    return Triggered(
        you_exile(), said("clause", "create a 1/1 white Spirit creature token with flying")
    )


@written("Ransack, the Lab", "6a1ecc6fa384")
def ransack_the_lab() -> tuple[Ability, ...]:
    look = (
        "Look at the top three cards of your library. Put one of them into your hand and the"
        " rest into your graveyard."
    )
    return Keyword("can be your commander"), Spell(said("instructions", look))


@written("Rapid Fire", "3b4518ff525a")
def rapid_fire() -> Ability:
    rampage = If(
        Not(Is(Targeted(0), HasKeyword("rampage"))),
        Apply(Targeted(0), said("mods", "gains rampage 2"), THIS_TURN),
    )
    return Spell(
        sequence(
            said("instructions", "Target creature gains first strike until end of turn."), rampage
        )
    )


@written("Rashka the Slayer", "4a432f77e575")
def rashka_the_slayer() -> Ability:
    blocks = On(EventKind.BLOCK, THIS, said("group", "black creatures"), once_per=Per.SUBJECT)
    return Triggered(blocks, said("clause", "~ gets +1/+2 until end of turn"))


@written("Rashmi and Ragavan", "1403d0794b12")
def rashmi_and_ragavan() -> Ability:
    cheap = HasStat(
        Stat.MANA_VALUE, Comparison.LESS_THAN, CountOf(All(all_of(HasType(ARTIFACT), YOURS)))
    )
    cast = changed(
        may_cast_free(THE_EXILED, cheap), otherwise=Apply(THE_EXILED, (MayPlay(),), THIS_TURN)
    )
    effect = sequence(
        exile_from_top(whose=Target(0, OPPONENTS)), said("clause", "create a Treasure token"), cast
    )
    return Triggered(said("event", "you cast your first spell during your turn"), effect)


@written("Rasputin Dreamweaver", "9e3535c746ba")
def rasputin_dreamweaver() -> Ability:
    return Triggered(AtStep(UPKEEP, YOU), AddCounters(THIS, "dream"), Is(THIS, BeganUntapped()))


@written("Rasputin Dreamweaver", "1bf547261b3f")
def rasputin_dreamweaver_2() -> Ability:
    return Static(THIS, (MostCounters("dream", 7),))


@written("Rat King, Verminister", "39ef3f5793f2")
def rat_king_verminister() -> Ability:
    card = Choose(Target(0, cards_in(GRAVEYARD, YOU, kind_of("creature card"))))
    kin = cards_in(GRAVEYARD, YOU, any_of(Among(Targeted(0)), Shares(Aspect.NAME, Targeted(0))))
    return Activated(
        said("cost", "{T}, Sacrifice three Rats"),
        sequence(card, Put(kin, BATTLEFIELD, tapped=True)),
    )


@written("Ratonhnhaké꞉ton", "e2848faa0a7d")
def ratonhnhaketon() -> Ability:
    return Static(
        THIS,
        said("mods", "has hexproof and can't be blocked"),
        Not(at_least(Noted(Note.DEALT_DAMAGE))),
    )


@written("Raul, Trouble Shooter", "0096e0c5265f")
def raul_trouble_shooter() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, said("qualifier", "that were milled this turn"))
    return Static(cards, (MayPlay(condition=TurnOf(YOU), once=True),))


@written("Ravenous Slime", "51d25e0bf819")
def ravenous_slime() -> Ability:
    falls = dies(held("creature", OPPONENTS))
    grow = AddCounters(THIS, "+1/+1", StatOf(Stat.POWER, SUBJECT))
    return Static(YOU, (Reroute(falls, EXILE, also=Triggered(falls, grow)),))


@written("Ravenous Trap", "795f1f9b6354")
def ravenous_trap() -> Ability:
    buried = Tally(Moves(All(IsA(Sort.CARD), ANYWHERE), to=GRAVEYARD, owner=ACTOR))
    free: CastWay = said("ability", "You may pay {0} rather than pay this spell's mana cost.")
    return changed(free, condition=Exists(PlayersWho(OPPONENTS, at_least(buried, Num(3)))))


@written("Razorfield Ripper", "e669cc2b35ba")
def razorfield_ripper() -> Ability:
    attacks = On(EventKind.ATTACK, Union((THIS, Attached("equipped creature"))))
    return Triggered(
        attacks, sequence(AddCounters(YOU, "energy"), pump(SUBJECT, CountersOn("energy", YOU)))
    )


@written("Razorfield Ripper", "709fc73892d4")
def razorfield_ripper_2() -> Ability:
    plain = said("keyword", "reconfigure {2}")
    other = ActivateOtherwise(
        AbilityKind(Among(THIS), Tag.RECONFIGURE), said("cost", "Pay {E}{E}{E}")
    )
    ability: Ability = changed(
        plain, parts=(*plain.parts, Static(YOU, (other,))), detail="{2} or {E}{E}{E}"
    )
    return ability
