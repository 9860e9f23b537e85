"""Entries for cards under B."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber, Noting
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.arrivals import ArrivesBlocking
from apnap.engine.mechanics.one_shot.counters import AddCounters, MoveCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COLORLESS,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    MAIN2,
    PERMANENT,
    SNOW,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, all_of
from apnap.engine.phrases.how_cast import CastBy, TimesPaid, XOf, cast_with
from apnap.engine.phrases.piles import REST
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, LowestOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasSupertype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import RECIPIENT, SOURCE, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import OwnTargets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Resolutions, SuchThat, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.keywords.abilities.attaching import attaching
from apnap.oracle.grammar.keywords.parts import CREATURES, HASTE, THIS_ENTERS, YOURS, pump
from apnap.oracle.grammar.phrases.nouns import Noun, any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Beseech the Mirror", "f908a0ace949")
def beseech_the_mirror() -> Ability:
    search = said(
        "instructions", "Search your library for a card, exile it face down, then shuffle."
    )
    card = Within(Recall(Verb.FOUND), EXILE)
    casting = CastNow(card, FREE_CAST, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(4)))
    return Spell(
        sequence(search, If(cast_with(ExtraCost.BARGAIN), Attempt(casting)), Put(card, HAND))
    )


@written("Break the Ice", "cdfb98abb6d6")
def break_the_ice() -> Ability:
    land = all_of(HasType(LAND), any_of(HasSupertype(SNOW), said("relation", "could produce {C}")))
    return Spell(Destroy(Target(0, All(land))))


@written("Brigid, Clachan's Heart // Brigid, Doun's Mind", "d998003c64f0")
def brigid_clachans_heart() -> Ability:
    return Activated(
        said("cost", "{T}"),
        AddMana(
            YOU,
            ((GREEN,), (WHITE,)),
            amount=said("amount", "the number of other creatures you control"),
        ),
    )


@written("Balance", "6244c64dd907")
def balance() -> Ability:
    def surplus(group: Selector) -> Selector:
        fewest = LowestOf(EVERYONE, CountOf(group))
        return AllBut(group, (Some(group, fewest, fewest),))

    lands, creatures = [
        All(all_of(HasType(kind), ControlledBy(ACTOR))) for kind in (LAND, CREATURE)
    ]
    return Spell(
        sequence(
            Sacrifice(EVERYONE, surplus(lands)),
            Discard(EVERYONE, surplus(cards_in(HAND))),
            Sacrifice(EVERYONE, surplus(creatures)),
        )
    )


@written("Bringer of the Last Gift", "7b3d6f53d198")
def bringer_of_the_last_gift() -> Ability:
    cull = Sacrifice(EVERYONE, All(all_of(HasType(CREATURE), Other(), ControlledBy(ACTOR))))
    older = all_of(HasType(CREATURE), Non(Among(Recall(Verb.SACRIFICED))))
    back = Put(cards_in(GRAVEYARD, ACTOR, older), BATTLEFIELD, who=EVERYONE)
    return Finished(Triggered(THIS_ENTERS, sequence(cull, back), Is(THIS, CastBy(YOU))))


@written("Brimaz, King of Oreskos", "47c7f3c6b812")
def brimaz_king_of_oreskos() -> Ability:
    cat = said("tokens", "a 1/1 white Cat Soldier creature token with vigilance")
    return Triggered(
        said("trigger", "whenever ~ blocks a creature"), arriving(cat, ArrivesBlocking(SOURCE))
    )


@written("Builder's Bane", "b9612f447829")
def builders_bane() -> Ability:
    lost = Those(
        Those(Recall(Verb.DESTROYED), ControlledBy(RECIPIENT)),
        SuchThat(Exists(Within(Tested(), GRAVEYARD))),
    )
    return Spell(
        sequence(
            said("instructions", "Destroy X target artifacts."),
            DealDamage(THIS, EVERYONE, CountOf(lost)),
        )
    )


@written("Brudiclad, Telchor Engineer", "13cb5f30145f")
def brudiclad_telchor_engineer() -> Ability:
    model = Recall(Memory.SET_ASIDE)
    tokens = all_of(IsA(Sort.TOKEN), ControlledBy(YOU))
    copying = Apply(All(all_of(tokens, Non(Among(model)))), (BecomeCopy(model),))
    effect = sequence(
        said("instructions", "Create a 2/1 blue Phyrexian Myr artifact creature token."),
        Attempt(Choose(Some(All(tokens))), then=copying),
    )
    return Triggered(said("trigger", "at the beginning of combat on your turn"), effect)


@written("Belt of Giant Strength", "3d2982de8daf")
def belt_of_giant_strength() -> Ability:
    less = ChangeCost(ManaCost(1), StatOf(Stat.POWER, OwnTargets()), aimed=True)
    ability = attaching("equip", said("cost", "{10}"), Noun((HasType(CREATURE),)))
    return Keyword("equip", (changed(ability, modifiers=(OwnCost(less),)),), "{10}")


@written("Burning Curiosity", "b832e22db347")
def burning_curiosity() -> Ability:
    count = Plus(Num(2), TimesPaid(ExtraCost.ADDITIONAL))
    return Spell(
        sequence(
            Put(TopCards(YOU, count), EXILE),
            Apply(Recall(Verb.EXILED), (MayPlay(lands=True),), UntilNext(through=True)),
        )
    )


@written("Braids, Arisen Nightmare", "0c1ba630ab22")
def braids_arisen_nightmare() -> Ability:
    offering = Sacrifice(
        YOU,
        Some(
            said(
                "object", "artifacts, creatures, enchantments, lands, and planeswalkers you control"
            )
        ),
    )
    kin = all_of(ControlledBy(ACTOR), Shares(Aspect.CARD_TYPE, Recall((Verb.SACRIFICED, 0))))
    toll = Attempt(
        Sacrifice(ACTOR, Some(All(kin))),
        OPPONENTS,
        otherwise=sequence(LoseLife(ACTOR, Num(2)), Draw(YOU, ONE)),
    )
    offering = rewrite(
        offering, Sacrifice, lambda own: Noting((Verb.SACRIFICED, 0), Verb.SACRIFICED, own)
    )
    return Finished(Triggered(AtStep(END, YOU), Attempt(offering, then=toll)))


@written("Breena, the Demagogue", "337200feffbe")
def breena_the_demagogue() -> Ability:
    attack = On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.SOURCE)
    richer = Compare(LifeOf(SOURCE), Comparison.GREATER_THAN, LowestOf(OPPONENTS, LifeOf(ACTOR)))
    return Triggered(
        attack,
        said(
            "instructions",
            "The attacking player draws a card and you put two +1/+1 counters on a creature you"
            " control.",
        ),
        richer,
    )


@written("Banefire", "cf0097b86519")
def banefire() -> tuple[Ability, ...]:
    big = at_least(XOf(THIS), Num(5))
    damage = DealDamage(THIS, said("mixed target", "any target"), X())
    sure = changed(damage, to=Targeted(0), preventable=False)
    effect = sequence(Choose(damage.to), If(big, sure, changed(damage, to=Targeted(0))))
    return (
        Spell(effect),
        Static(THIS, (Ruling(RuleKey.CANT_BE_COUNTERED, condition=big),), zone=STACK),
    )


@written("Banshee", "aed342442504")
def banshee() -> Ability:
    first = DealDamage(THIS, said("mixed target", "any target"), Half(X(), up=False))
    return Activated(
        said("cost", "{X}, {T}"), Together((first, DealDamage(THIS, YOU, Half(X(), up=True))))
    )


@written("Barrin, Tolarian Archmage", "c11124b0dbbd")
def barrin_tolarian_archmage() -> Ability:
    bounced = Tally(Moves(All(HasType(PERMANENT)), BATTLEFIELD, HAND, owner=YOU))
    return Triggered(AtStep(END, YOU), Draw(YOU, ONE), at_least(bounced))


@written("Beast, Erudite Aerialist", "1c3d8b03c3c8")
def beast_erudite_aerialist() -> Ability:
    grown = Tally(On(EventKind.PUT_COUNTERS, THIS, player=YOU, counter=PLUS_ONE))
    return Static(THIS, said("mod", "has flying"), at_least(grown))


@written("Belbe, Corrupted Observer", "c74ffaf0a7c4")
def belbe_corrupted_observer() -> Ability:
    hurt = said("amount", "the number of opponents who lost life this turn")
    return Triggered(
        AtStep(MAIN2, EVERYONE, postcombat=True),
        AddMana(ActivePlayer(), ((COLORLESS, COLORLESS),), amount=hurt),
    )


@written("Biomantic Mastery", "c6a52b9de809")
def biomantic_mastery() -> Ability:
    players = [Target(0, EVERYONE), Target(1, EVERYONE, distinct=True)]
    counts = [CountOf(All(all_of(HasType(CREATURE), ControlledBy(player)))) for player in players]
    return Spell(sequence(*[Draw(YOU, count) for count in counts]))


@written("Bioshift", "f181580e7181")
def bioshift() -> Ability:
    other = Target(
        1, All(all_of(HasType(CREATURE), ControlledBy(ControllerOf(Targeted(0))))), distinct=True
    )
    return Spell(MoveCounters(Target(0, CREATURES), other, PLUS_ONE, None, up_to=True))


@written("Blow Your House Down", "d853bd6a1e29")
def blow_your_house_down() -> Ability:
    walls = Destroy(Those(Targeted(0), HasSubtype("Wall")))
    return Spell(
        sequence(said("instructions", "Up to three target creatures can't block this turn."), walls)
    )


@written("Break the Spell", "e1ca7bb0a0ba")
def break_the_spell() -> Ability:
    own_or_token = Those(Recall(Verb.DESTROYED), any_of(YOURS, IsA(Sort.TOKEN)))
    return Spell(
        sequence(
            said("instructions", "Destroy target enchantment."),
            If(Exists(own_or_token), Draw(YOU, ONE)),
        )
    )


@written("Briarbridge Patrol", "17c77788a512")
def briarbridge_patrol() -> Ability:
    return Triggered(
        On(EventKind.DAMAGE, CREATURES, THIS, once_per=Per.ALL),
        said("instructions", "Investigate."),
    )


@written("Bronze Cudgels", "6687626355f1")
def bronze_cudgels() -> Ability:
    return Activated(said("cost", "{2}"), pump(Attached(), Resolutions(), ZERO))


@written("Brothers Yamazaki", "c090e2784f1f")
def brothers_yamazaki() -> Ability:
    brothers = All(Named("Brothers Yamazaki"))
    return Static(
        brothers,
        (
            Ruling(
                RuleKey.NO_LEGEND_RULE,
                condition=Compare(CountOf(brothers), Comparison.EXACTLY, Num(2)),
            ),
        ),
    )


@written("Burn at the Stake", "f5db64cfb665")
def burn_at_the_stake() -> Ability:
    return Spell(
        DealDamage(
            THIS, said("mixed target", "any target"), times(Num(3), CountOf(Recall(Verb.TAPPED)))
        )
    )


@written("By Invitation Only", "c5f64c41683c")
def by_invitation_only() -> Ability:
    return Spell(
        sequence(ChooseNumber(13), said("instructions", "Each player sacrifices X creatures."))
    )


@written("Bioessence Hydra", "9638c9af6115")
def bioessence_hydra() -> Ability:
    loyal = On(
        EventKind.PUT_COUNTERS,
        said("object", "planeswalkers you control"),
        counter="loyalty",
        once_per=Per.ALL,
    )
    return Triggered(loyal, AddCounters(THIS, PLUS_ONE, Recalled(Memory.AMOUNT)))


@written("Bre of Clan Stoutarm", "05d945360828")
def bre_of_clan_stoutarm() -> Ability:
    card = Within(Recall(Verb.FOUND), EXILE)
    cheap = HasStat(
        Stat.MANA_VALUE,
        Comparison.AT_MOST,
        said("amount", "the amount of life you gained this turn"),
    )
    dig = DigUntil(YOU, Non(HasType(LAND)), exile=True)
    effect = sequence(dig, Attempt(CastNow(card, FREE_CAST, cheap), otherwise=Put(card, HAND)))
    return Triggered(AtStep(END, YOU), effect, said("condition", "you gained life this turn"))


@written("Break Out", "4bd2296b8073")
def break_out() -> Ability:
    card = Within(Recall(Verb.REVEALED), LIBRARY)
    cheap = Those(card, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(2)))
    arrive = Attempt(
        Put(cheap, BATTLEFIELD), then=Apply(Recall(Verb.PUT_IN_PLAY), (HASTE,), THIS_TURN)
    )
    looking = said(
        "instructions",
        "Look at the top six cards of your library. You may reveal a creature card from among"
        " them.",
    )
    return Spell(
        sequence(
            looking,
            arrive,
            Put(card, HAND),
            Put(REST, LIBRARY, position=BOTTOM, order=Arrangement.RANDOM),
        )
    )
