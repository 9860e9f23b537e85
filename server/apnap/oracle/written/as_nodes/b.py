"""Entries for cards under B."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, Noting
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.arrivals import ArrivesBlocking
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    SNOW,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, CountOf, LifeOf, Num, Plus, StatOf
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, Exists, Is
from apnap.engine.phrases.durations import UntilNext
from apnap.engine.phrases.event_patterns import AtStep, On, Per
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, all_of
from apnap.engine.phrases.how_cast import CastBy, TimesPaid, cast_with
from apnap.engine.phrases.players import LowestOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SOURCE, Recall, Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import OwnTargets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.keywords.abilities.attaching import attaching
from apnap.oracle.grammar.keywords.parts import THIS_ENTERS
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
