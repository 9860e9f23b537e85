"""Entries for cards under N, before Ne."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.land_types import ProducesByLandType
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import Putter
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped, WillEnterWith
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLACK,
    BLUE,
    DRAW,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    PERMANENT,
    RED,
    SNOW,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, StatOf
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import Moves, On, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasSupertype, HasType, Named
from apnap.engine.phrases.references import PLAYER, SUBJECT, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import (
    IS_CREATURE,
    OTHER_CREATURES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, loyalty_ability, said
from apnap.oracle.written.combat_parts import for_the_turn
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    EACH_REVEALS_TOP,
    REVEAL_FOUND,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    exile_from_top,
    search_for,
)


@written("Nacatl War-Pride", "6bcd1c6fd2f6")
def nacatl_war_pride() -> Ability:
    return own(Ruling(RuleKey.MUST_BE_BLOCKED_BY_ONE))


@written("Nafs Asp", "b1a5b90543b5")
def nafs_asp() -> Ability:
    venom = UnlessPaidBefore(SUBJECT, said("cost", "{1}"), DRAW, LoseLife(PLAYER, ONE))
    return Triggered(said("event", "this creature deals damage to a player"), venom)


@written("Naga Fleshcrafter", "d41f73ba3c05")
def naga_fleshcrafter() -> Ability:
    model = Targeted(0, "that creature")
    grow = said("clause", "put a +1/+1 counter on target nonlegendary creature you control")
    mimic = Apply(
        All(all_of(YOUR_CREATURES.what, Non(Among(model)))), (BecomeCopy(model),), THIS_TURN
    )
    cost = said("cost", "{2}{U}, Exile this card from your graveyard")
    return Activated(cost, sequence(grow, mimic), GRAVEYARD, AS_A_SORCERY)


@written("Nahiri, Forged in Fury", "d4a56c3a7ddd")
def nahiri_forged_in_fury() -> Ability:
    ways = (MayPlay(lands=True), MayPlay(YOU, FREE_CAST, HasSubtype("Equipment")))
    return Triggered(
        said("event", "an equipped creature you control attacks"),
        sequence(exile_from_top(), Apply(THE_EXILED, ways, THIS_TURN)),
    )


@written("Nahiri's Lithoforming", "54f4e8a0a0de")
def nahiris_lithoforming() -> Ability:
    words = (
        "Sacrifice X lands. For each land sacrificed this way, draw a card. You may play X"
        " additional lands this turn."
    )
    return Spell(
        sequence(
            said("instructions", words), for_the_turn(AsEnters(held("land", YOU), EnterTapped()))
        )
    )


@written("Nahiri, the Unforgiving", "43eb712c9ab2")
def nahiri_the_unforgiving() -> Ability:
    creature = said("target", "up to one target creature")
    must_attack = Apply(creature, (Ruling(RuleKey.MUST_ATTACK, EVERYONE),), UntilNext())
    return loyalty(said("loyalty cost", "+1"), must_attack)


@written("Naked Singularity", "d2283971ce51")
def naked_singularity() -> Ability:
    pairs = (
        ("Plains", RED),
        ("Island", GREEN),
        ("Swamp", WHITE),
        ("Mountain", BLUE),
        ("Forest", BLACK),
    )
    return Static(YOU, (ProducesByLandType(pairs),))


@written("Nameless Race", "19d4280b4a5d")
def nameless_race() -> Ability:
    most = said(
        "amount",
        "the number of white nontoken permanents your opponents control"
        " plus the number of white cards in your opponents' graveyards",
    )
    return Static(THIS, (AsEnters(THIS, PayChosenAmount(YOU, Currency.LIFE, most=most)),))


@written('"Name Sticker" Goblin', "db353cd3a70d")
def name_sticker_goblin() -> Ability:
    few = Compare(
        CountOf(All(all_of(IS_CREATURE, YOURS, Named('"Name Sticker" Goblin')))),
        Comparison.AT_MOST,
        Num(9),
    )
    rows = {(1, 6): 4, (7, 14): 5, (15, 20): 6}
    mana = [
        If(at_least(TimesRolled(*span)), AddMana(YOU, ((RED,),), amount=Num(n)))
        for span, n in rows.items()
    ]
    arrives = Moves(THIS, ANYWHERE & ~(GRAVEYARD | EXILE), BATTLEFIELD)
    return Triggered(
        arrives, sequence(RollDice(YOU, 20), *mana), Both((Exists(Within(THIS, BATTLEFIELD)), few))
    )


@written("Narci, Fable Singer", "6feebd6e9ae7")
def narci_fable_singer() -> Ability:
    size = StatOf(Stat.MANA_VALUE, SUBJECT)
    drain = sequence(LoseLife(OPPONENTS, size), GainLife(YOU, size))
    return Triggered(On(EventKind.FINAL_CHAPTER, held("Saga", YOU)), drain)


@written("Narfi, Betrayer King", "13e42cd52445")
def narfi_betrayer_king() -> Ability:
    kin = all_of(OTHER_CREATURES.what, AnyOf((HasSupertype(SNOW), HasSubtype("Zombie"))))
    return Static(All(kin), (Pump(ONE, ONE),))


@written("Narset Transcendent", "33fdec288ece")
def narset_transcendent() -> Ability:
    cast = said("trigger", "whenever you cast an instant or sorcery spell from your hand")
    return loyalty_ability(
        "−2", Delay(Triggered(cast, Apply(SUBJECT, said("mod", "has rebound"))), THIS_TURN)
    )


@written("Nashi, Moon Sage's Scion", "28c5bd366c28")
def nashi_moon_sages_scion() -> Ability:
    life = Costs(parts=(PayLife(StatOf(Stat.MANA_VALUE, THIS)),))
    play = MayPlay(how=changed(PERMITTED, cost=life), lands=True, once=True)
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(
        hit, sequence(exile_from_top(whose=EVERYONE), Apply(THE_EXILED, (play,), THIS_TURN))
    )


@written("Nathan Drake, Treasure Hunter", "739582b7e02e")
def nathan_drake_treasure_hunter() -> Ability:
    spells = Ruling(RuleKey.SPENDS_MANA_AS_ANY_COLOR, said("object", "spells you don't own"))
    sources = said("object", "permanents you control but don't own")
    return Static(YOU, (spells, Ruling(RuleKey.SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES, sources)))


@written("Nature's Blessing", "d8868c9e5f0b")
def natures_blessing() -> Ability:
    gains = [
        Apply(Targeted(0), said("mods", f"gains {name}"))
        for name in ("banding", "first strike", "trample")
    ]
    gift = OneWay((AddCounters(Targeted(0), PLUS_ONE), *gains))
    return Activated(
        said("cost", "{G}{W}, Discard a card"),
        sequence(Choose(said("target", "target creature")), gift),
    )


@written("Nature's Wrath", "1e838c9884db")
def natures_wrath() -> Ability:
    kind = all_of(HasType(PERMANENT), AnyOf((HasSubtype("Island"), HasColor(BLUE))))
    return Triggered(
        enters(All(kind)), Sacrifice(Putter(SUBJECT), Some(All(all_of(kind, ControlledBy(ACTOR)))))
    )


@written("Nature's Wrath", "73d15a925f2f")
def natures_wrath_2() -> Ability:
    kind = all_of(HasType(PERMANENT), AnyOf((HasSubtype("Swamp"), HasColor(BLACK))))
    return Triggered(
        enters(All(kind)), Sacrifice(Putter(SUBJECT), Some(All(all_of(kind, ControlledBy(ACTOR)))))
    )


@written("Naya Soulbeast", "813ce59e82be")
def naya_soulbeast() -> Ability:
    grow = WillEnterWith(THIS, PLUS_ONE, StatOf(Stat.MANA_VALUE, PILE))
    return Triggered(On(EventKind.CAST, THIS), sequence(EACH_REVEALS_TOP, grow))


@written("Nazahn, Revered Bladesmith", "dd7b438546d7")
def nazahn_revered_bladesmith() -> Ability:
    hammer = Is(THE_FOUND, Named("Hammer of Nazahn"))
    put = If(hammer, Put(THE_FOUND, BATTLEFIELD), otherwise=Put(THE_FOUND, HAND))
    return Triggered(
        THIS_ENTERS, sequence(search_for("Equipment card"), REVEAL_FOUND, put, THEN_SHUFFLE)
    )
