"""Entries for cards under T, from To to before Tu."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.abilities import Grant, Granter, GrantOwn
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BLUE,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    PLANESWALKER,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, X, times
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Either, Exists, Is, IsOneOf, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import HeldAllTurn
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import ColorsSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import AnOpponent, ControllerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SUBJECT, Recall, Targeted
from apnap.engine.phrases.relations import AttackedBy, CombatRelation, InCombatWith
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
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, THIS_ENTERS, YOURS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_FOUND,
    THEN_SHUFFLE,
    look_at,
    search_for,
    take_one_of,
    to_bottom,
)


@written("Toggo, Goblin Weaponsmith", "39788c38fea9")
def toggo_goblin_weaponsmith() -> Ability:
    cost = said("cost", "{1}, {T}").plus(paying(UseObjects(Spending.SACRIFICE, Granter())))
    printed = "{1}, {T}, Sacrifice Rock: This creature deals 2 damage to any target."
    throw = Activated(
        cost, said("instructions", "~ deals 2 damage to any target."), printed=printed
    )
    armed = Static(Attached("equipped creature"), (GrantOwn((throw,)),))
    rock = Face(
        "Rock",
        types=ARTIFACT,
        subtypes=("Equipment",),
        abilities=(armed, said("keyword", "equip {1}")),
    )
    return Triggered(said("trigger", "whenever a land you control enters"), Create(YOU, rock))


@written("Tom Bombadil", "a5a6abc9320f")
def tom_bombadil() -> Ability:
    final = On(EventKind.FINAL_CHAPTER, All(all_of(HasSubtype("Saga"), YOURS)))
    dig = sequence(DigUntil(YOU, HasSubtype("Saga")), Put(THE_FOUND, BATTLEFIELD), to_bottom(REST))
    return Triggered(final, dig, per_turn=1)


@written("Tomik, Distinguished Advokist", "373ad72932df")
def tomik_distinguished_advokist() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.CANT_PLAY_LANDS, All(HasType(LAND), GRAVEYARD)),))


@written("Tomik, Wielder of Law", "6f846191f8c1")
def tomik_wielder_of_law() -> Ability:
    victim = AttackedBy(Tested())
    at_you = Either((IsOneOf(victim, YOU), Is(victim, held("planeswalker", YOU).what)))
    two = at_least(CountOf(Those(SUBJECT, SuchThat(at_you))), Num(2))
    toll = sequence(LoseLife(PLAYER, Num(3)), Draw(YOU, ONE))
    return Triggered(said("event", "an opponent attacks"), toll, two)


@written("Tomorrow, Azami's Familiar", "df51c91996c8")
def tomorrow_azamis_familiar() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    return Static(YOU, (Instead(draw, Triggered(draw, take_one_of(3))),))


@written("Torchling", "fbf78864e461")
def torchling() -> Ability:
    return Activated(
        said("cost", "{R}"), ChangeSoleTarget(said("target", "target spell that targets only ~"))
    )


@written("Total War", "65d09826b0f4")
def total_war() -> Ability:
    idle_ones = all_of(
        held("untapped non-Wall creature", PLAYER).what,
        Non(Did(On(EventKind.ATTACK, Tested()))),
        HeldAllTurn(),
    )
    return Triggered(said("event", "a player attacks"), Destroy(All(idle_ones)))


@written("Touch of Moonglove", "da525450a536")
def touch_of_moonglove() -> Ability:
    boost = said(
        "clause", "target creature you control gets +1/+0 and gains deathtouch until end of turn"
    )
    hurt = All(all_of(HasType(CREATURE), Did(On(EventKind.DAMAGE, Tested(), Targeted(0)))))
    watch = Triggered(dies(hurt), LoseLife(ControllerOf(SUBJECT), Num(2)))
    return Spell(sequence(boost, Delay(watch, THIS_TURN, once=False)))


@written("Tragic Arrogance", "3852740e474a")
def tragic_arrogance() -> Ability:
    theirs = ControlledBy(Recall(Memory.EACH))
    types = (ARTIFACT, CREATURE, ENCHANTMENT, PLANESWALKER)
    keep = sequence(*[Choose(Some(All(all_of(HasType(kind), theirs)))) for kind in types])
    kept = Among(Recall(Memory.SET_ASIDE, "the chosen"))
    rest = All(all_of(Non(HasType(LAND)), ControlledBy(ACTOR), Non(kept)))
    return Spell(sequence(ForEach(Memory.EACH, EVERYONE, As(YOU, keep)), Sacrifice(EVERYONE, rest)))


@written("Tranquil Frillback", "d51b1c185117")
def tranquil_frillback() -> Ability:
    def choose_up_to(count: int) -> Effect:
        modal = said(
            "modal",
            f"choose up to {count} — • Destroy target artifact or enchantment."
            " • Exile target player's graveyard. • You gain 4 life.",
        )
        paid = Compare(Recalled(Verb.PAID), Comparison.EXACTLY, Num(count))
        return If(paid, Reflexive(Triggered(WhenDone(), modal)))

    payment = PayChosenAmount(YOU, Currency.MANA, said("mana", "{G}"), 1, Num(3), stepwise=True)
    return Triggered(enters(THIS), Attempt(payment, then=sequence(*map(choose_up_to, (1, 2, 3)))))


@written("Transcendent Archaic", "a16b716c767a")
def transcendent_archaic() -> Ability:
    draw = Attempt(Draw(YOU, ColorsSpent(THIS)))
    return Triggered(
        THIS_ENTERS,
        sequence(
            draw, If(at_least(Recalled(Verb.DRAWN)), said("instructions", "You discard two cards."))
        ),
    )


@written("Transmogrant's Crown", "4af1e8896aa6")
def transmogrants_crown() -> Ability:
    return Keyword(
        "equip",
        (said("keyword", "equip {2}").parts + said("keyword", "equip {B}").parts),
        "{2} or {B}",
    )


@written("Transmutation Font", "622c25ee802f")
def transmutation_font() -> Ability:
    tokens = All(all_of(HasType(ARTIFACT), IsA(Sort.TOKEN), ControlledBy(ACTOR)))
    three = paying(UseMatched(Spending.SACRIFICE, tokens, 3, Aspect.NAME, differ=True))
    fetch = sequence(search_for("artifact card"), Put(THE_FOUND, BATTLEFIELD), THEN_SHUFFLE)
    return Activated(said("cost", "{3}, {T}").plus(three), fetch, activation=AS_A_SORCERY)


@written("Transmute Artifact", "130908707145")
def transmute_artifact() -> Ability:
    given_up = StatOf(Stat.MANA_VALUE, ThisWay(Verb.SACRIFICED))
    more = Plus(StatOf(Stat.MANA_VALUE, PILE), times(Num(-1), given_up))
    enter = Put(PILE, BATTLEFIELD)
    paying = Attempt(Pay(Costs(ManaCost(1)), more), then=enter, otherwise=Put(PILE, GRAVEYARD))
    search = said("instructions", "Search your library for an artifact card.")
    rest = sequence(search, If(at_least(more), paying, enter), Shuffle(YOU))
    return Spell(Attempt(said("instructions", "Sacrifice an artifact."), optional=False, then=rest))


@written("Traveling Plague", "b4bea5a13d3a")
def traveling_plague() -> Ability:
    host = As(ControllerOf(SUBJECT), Put(THIS, BATTLEFIELD, who=ACTOR))
    return Triggered(said("trigger", "when enchanted creature leaves the battlefield"), host)


@written("Travel Through Caradhras", "084070937d94")
def travel_through_caradhras() -> Ability:
    words = ("Redhorn Pass", "Mines of Moria")
    over, under = [Recalled((Memory.VOTE, word)) for word in words]
    land = said(
        "instructions",
        "Search your library for a basic land card and put it onto the battlefield tapped.",
    )
    shuffle = said("instructions", "If you search your library this way, shuffle.")
    back = Put(Some(cards_in(GRAVEYARD, YOU), under, under), HAND)
    return Spell(sequence(Vote(words), Repeat(over, land), shuffle, back, Put(THIS, EXILE)))


@written("Treasure Chest", "c5f0d32182d0")
def treasure_chest() -> Ability:
    take = Put(THE_FOUND, HAND)
    artifact = Attempt(Put(THE_FOUND, BATTLEFIELD), otherwise=take)
    put = If(Is(THE_FOUND, HasType(ARTIFACT)), artifact, otherwise=take)
    result = Recalled(Verb.ROLLED)
    rows = [
        (1, 1, said("clause", "you lose 3 life")),
        (2, 9, said("clause", "create five Treasure tokens")),
        (10, 19, sequence(GainLife(YOU, Num(3)), Draw(YOU, Num(3)))),
        (20, 20, sequence(search_for("card"), put, THEN_SHUFFLE)),
    ]
    table = [
        If(Both((at_least(result, Num(low)), at_least(Num(high), result))), effect)
        for low, high, effect in rows
    ]
    return Activated(
        said("cost", "{4}, Sacrifice this artifact"), sequence(RollDice(YOU, sides=20), *table)
    )


@written("Tribal Golem", "91ee54064714")
def tribal_golem() -> tuple[Ability, ...]:
    gifts = {
        "Beast": said("keyword", "trample"),
        "Goblin": said("keyword", "haste"),
        "Soldier": said("keyword", "first strike"),
        "Wizard": said("keyword", "flying"),
        "Zombie": said("ability", "{B}: Regenerate ~."),
    }
    return (
        *[
            Static(THIS, (Grant((gift,)),), Exists(All(all_of(HasSubtype(kin), YOURS))))
            for kin, gift in gifts.items()
        ],
    )


@written("Triple Triad", "038d8b1f69c7")
def triple_triad() -> Ability:
    lesser = HasStat(
        Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, Those(PILE, OwnedBy(YOU)))
    )
    play = Apply(
        Those(PILE, AnyOf((OwnedBy(YOU), lesser))),
        (MayPlay(YOU, FREE_CAST, lands=True),),
        THIS_TURN,
    )
    return Triggered(AtStep(UPKEEP, YOU), sequence(Put(TopCards(ACTOR), EXILE, who=EVERYONE), play))


@written("Triumph of Saint Katherine", "40d1557292cf")
def triumph_of_saint_katherine() -> Ability:
    cards = Union((Within(THIS, GRAVEYARD), TopCards(YOU, Num(6))))
    back = Put(Recall(Verb.EXILED), LIBRARY, order=Arrangement.RANDOM)
    pile = Attempt(Put(cards, EXILE, how=(ExiledFaceDown(),)), optional=False, then=back)
    return Triggered(Moves(THIS, BATTLEFIELD, GRAVEYARD, owner=YOU), pile, zone=BATTLEFIELD)


@written("Tropical Storm", "935fb70618f9")
def tropical_storm() -> Ability:
    hit = All(all_of(IS_CREATURE, AnyOf((HasKeyword("flying"), HasColor(BLUE)))))
    amount = Plus(
        Depending(Is(RECIPIENT, HasKeyword("flying")), X(), ZERO),
        Depending(Is(RECIPIENT, HasColor(BLUE)), ONE, ZERO),
    )
    return Spell(DealDamage(THIS, hit, amount))


@written("Trouble in Pairs", "9617484528d9")
def trouble_in_pairs() -> Ability:
    attackers = All(all_of(HasType(CREATURE), InCombatWith(CombatRelation.ATTACKING, YOU)))
    attack = While(
        On(EventKind.ATTACK, source=YOU, player=OPPONENTS, once_per=Per.SOURCE),
        at_least(CountOf(attackers), Num(2)),
    )
    others = said(
        "trigger",
        "whenever an opponent draws their second card each turn or casts their second"
        " spell each turn",
    )
    return Triggered(EitherEvent((attack, *others.parts)), Draw(YOU, ONE))


@written("Truth or Tale", "cc61dcf039da")
def truth_or_tale() -> Ability:
    piles = sequence(
        look_at(Num(5), reveal=True), Separate(YOU, PILE), As(AnOpponent(), Choose(OnePile()))
    )
    take = Put(Some(Recall(Memory.CHOSEN_PILE)), HAND)
    return Spell(
        sequence(piles, take, to_bottom(Within(Recall(Verb.REVEALED), LIBRARY), Arrangement.ANY))
    )
