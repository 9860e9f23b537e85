"""Entries for cards under P, before Pr."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife, Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search, WhileSearching
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import LoseAbilities
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, AddTypes, IsChosen
from apnap.engine.mechanics.game.turn_structure import ExtraSteps
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import (
    HIGH_BIDDER,
    BidLife,
    NumberOf,
    OfAnsweredType,
    Poll,
)
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import ShieldFromEach
from apnap.engine.mechanics.mana.adding import LoseMana
from apnap.engine.mechanics.one_shot.arrivals import ArrivesUnder
from apnap.engine.mechanics.one_shot.combat import SetAttacking
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExileUntil
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, HasManaAbility
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.mechanics.spells.retargeting import ExchangeForSpell
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.notes import Chosen, Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    END,
    GRAVEYARD,
    HAND,
    LAND,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, LifeOf, Num, Share, StatOf, X
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import AsTurnBegan, FirstUpkeep, Holding
from apnap.engine.phrases.event_patterns import AtStep, On, Per, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, OtherPlayers, OwnerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType, Named
from apnap.engine.phrases.references import PLAYER, SUBJECT, Target, Targeted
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
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, THIS_DIES, THIS_ENTERS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.every_zone import ALL_IN_EVERY_ZONE, everywhere
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_FOUND, THEN_SHUFFLE, look_at, may_cast_free


@written("Pain's Reward", "49977d9c7100")
def pains_reward() -> Ability:
    prize = sequence(LoseLife(HIGH_BIDDER, NumberOf(HIGH_BIDDER)), Draw(HIGH_BIDDER, Num(4)))
    return Spell(sequence(BidLife(EVERYONE), prize))


@written("Painter's Servant", "a1fd9e058204")
def painters_servant() -> tuple[Ability, ...]:
    return (*everywhere(ALL_IN_EVERY_ZONE, (IsChosen(HasChosen(Chosen.COLOR), add=True),)),)


@written("Palace Jailer", "2a562a778d63")
def palace_jailer() -> Ability:
    creature = said("target", "target creature an opponent controls")
    crowned = said("event", "an opponent becomes the monarch")
    return Triggered(enters(THIS), ExileUntil(creature, ends=crowned))


@written("Palani's Hatcher", "98b5179319cd")
def palanis_hatcher() -> Ability:
    hatch = sequence(
        said("clause", "sacrifice an Egg"),
        said("clause", "create a 3/3 green Dinosaur creature token"),
    )
    return Triggered(AtStep(BEGIN_COMBAT, YOU), hatch, Exists(held("Egg", YOU)))


@written("Pale Wayfarer", "dc3b23d32273")
def pale_wayfarer() -> Ability:
    color = As(ControllerOf(Targeted(0)), ChooseWord(WordSort.COLOR))
    gain = Apply(Targeted(0), said("mods", "gains protection from the chosen color"), THIS_TURN)
    return Activated(
        said("cost", "{2}{W}{W}, {Q}"),
        sequence(Choose(said("object", "target creature")), color, gain),
    )


@written("Palladia-Mors, the Ruiner", "5d36f6bb4669")
def palladia_mors_the_ruiner() -> Ability:
    return Static(THIS, said("mods", "has hexproof"), Not(at_least(Noted(Note.DEALT_DAMAGE))))


@written("Panglacial Wurm", "7ef4a70fcbee")
def panglacial_wurm() -> Ability:
    return WhileSearching(CastNow(THIS))


@written("Paradox Haze", "bc8c1fe9a79d")
def paradox_haze() -> Ability:
    first = While(said("trigger", "at the beginning of enchanted player's upkeep"), FirstUpkeep())
    return Triggered(first, ExtraSteps((UPKEEP,), after_step=True))


@written("Pardic Firecat", "6cd3393450aa")
def pardic_firecat() -> Ability:
    return Static(
        THIS,
        (Ruling(RuleKey.COUNTS_AS_NAMESAKE, All(Named("Flame Burst"), STACK)),),
        zone=GRAVEYARD,
    )


@written("Parker Luck", "98baa1f0683e")
def parker_luck() -> Ability:
    both = Look(Target(0, EVERYONE, Num(2), Num(2)), TopCards(ACTOR), reveal=True)
    loss = LoseLife(Targeted(0), StatOf(Stat.MANA_VALUE, Those(PILE, Non(OwnedBy(ACTOR)))))
    return Triggered(AtStep(END, YOU), sequence(both, loss, Put(PILE, HAND)))


@written("Party Dude", "e3000c69b4f2")
def party_dude() -> Ability:
    boost = said(
        "statement",
        "up to one target attacking creature gets +X/+X until end of turn, where X is the"
        " number of cards in your hand",
    )
    return Triggered(On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.ALL), boost)


@written("Path of Mettle // Metzali, Tower of Triumph", "dfe412307a42")
def path_of_mettle() -> Ability:
    victim = Some(said("object", "creatures that attacked this turn"), at_random=True)
    return Activated(said("cost", "{2}{W}, {T}"), Destroy(victim))


@written("Patriarch's Bidding", "4eb19a708e9c")
def patriarchs_bidding() -> Ability:
    called = cards_in(
        GRAVEYARD, ACTOR, all_of(said("one", "creature card").what(), OfAnsweredType())
    )
    return Spell(sequence(Poll(EVERYONE), Put(called, BATTLEFIELD, who=EVERYONE)))


@written("Perplexing Chimera", "4c147a6fa985")
def perplexing_chimera() -> Ability:
    swap = Attempt(ExchangeForSpell(SUBJECT, THIS), then=Attempt(ChangeTargets(SUBJECT)))
    return Triggered(said("trigger", "whenever an opponent casts a spell"), swap)


@written("Phantom Carriage", "9bb846836aa5")
def phantom_carriage() -> Ability:
    wanted = Some(All(AnyOf((HasKeyword("flashback"), HasKeyword("disturb")))))
    fetch = sequence(Search(YOU, YOU, (wanted,)), Put(THE_FOUND, GRAVEYARD), THEN_SHUFFLE)
    return Triggered(THIS_ENTERS, Attempt(fetch))


@written("Phyrexian Dreadnought", "4bee8218e7e3")
def phyrexian_dreadnought() -> Ability:
    twelve = UseTotal(
        Spending.SACRIFICE, said("group", "creatures you control"), Stat.POWER, Num(12)
    )
    return Triggered(enters(THIS), Attempt(Pay(paying(twelve)), otherwise=Sacrifice(YOU, THIS)))


@written("Phyrexian Purge", "595c5a843fe4")
def phyrexian_purge() -> tuple[Ability, ...]:
    price = ChangeCost(FREE, CountOf(OwnTargets()), more=True, aimed=True, parts=(PayLife(Num(3)),))
    return OwnCost(price), Spell(said("instructions", "Destroy any number of target creatures."))


@written("Phyrexian Splicer", "d9f708f9914c")
def phyrexian_splicer() -> Ability:
    modes = []
    for place, name in enumerate(("flying", "first strike", "trample", "shadow")):
        loser, gainer = (
            Target(2 * place, All(all_of(IS_CREATURE, HasKeyword(name)))),
            Target(2 * place + 1, CREATURES, distinct=True),
        )
        modes.append(
            sequence(
                Apply(loser, (LoseAbilities((name,)),), THIS_TURN),
                Apply(gainer, said("mods", f"gains {name}"), THIS_TURN),
            )
        )
    return Activated(said("cost", "{2}, {T}"), Modal(tuple(modes)))


@written("Phytotitan", "3efa072fce09")
def phytotitan() -> Ability:
    back = Put(THIS, BATTLEFIELD, tapped=True, owner_controls=True)
    return Triggered(THIS_DIES, Delay(Triggered(AtStep(UPKEEP, OwnerOf(THIS)), back)))


@written("Plagiarize", "3f5f42d0ee65")
def plagiarize() -> Ability:
    drawing = On(EventKind.DRAW, player=Targeted(0))
    theft = Apply(YOU, (Instead(drawing, Triggered(drawing, Draw(YOU, ONE))),), THIS_TURN)
    return Finished(Spell(sequence(Choose(Target(0, EVERYONE)), theft)))


@written("Plague Reaver", "e39a106c0447")
def plague_reaver() -> Ability:
    victim = Targeted(0, "that player")
    back = Put(Within(THIS, GRAVEYARD), BATTLEFIELD, how=(ArrivesUnder(victim),))
    effect = sequence(Choose(Target(0, OPPONENTS)), Delay(Triggered(AtStep(UPKEEP, victim), back)))
    return Finished(Activated(said("cost", "Discard two cards, Sacrifice this creature"), effect))


@written("Planar Nexus", "fe22203bb239")
def planar_nexus() -> Ability:
    nonbasic = sorted(set(LAND_TYPES) - set(BASIC_LAND_TYPES))
    return Static(THIS, (AddTypes(0, tuple(nonbasic)),), zone=ANYWHERE)


@written("Planar Overlay", "c22fdbb12258")
def planar_overlay() -> Ability:
    kinds = tuple(
        [Some(All(all_of(HasSubtype(name), ControlledBy(ACTOR)))) for name in BASIC_LAND_TYPES]
    )
    return Spell(sequence(Nominate(EVERYONE, kinds), Put(Nominees(), HAND)))


@written("Planetarium of Wan Shi Tong", "6e6d496c0e64")
def planetarium_of_wan_shi_tong() -> Ability:
    cast = Attempt(OnceEachTurn(CastNow(PILE, FREE_CAST)))
    return Triggered(said("trigger", "whenever you scry or surveil"), sequence(look_at(), cast))


@written("Pledge of Loyalty", "eb71db108b24")
def pledge_of_loyalty() -> Ability:
    shields = ShieldFromEach(
        "protection", Aspect.COLOR, said("object", "permanents you control"), spares_source=True
    )
    return Static(Attached("enchanted creature"), (shields,))


@written("Portal Manipulator", "f2ce91e3b188")
def portal_manipulator() -> Ability:
    attackers = All(
        all_of(said("object", "attacking creatures").what, ControlledBy(OtherPlayers(Targeted(0))))
    )
    turn = sequence(
        Choose(Target(0, EVERYONE)), SetAttacking(Target(1, attackers, ZERO, None), Targeted(0))
    )
    return Triggered(said("trigger", "when ~ enters during the declare attackers step"), turn)


@written("Power Artifact", "1737dd10a76d")
def power_artifact() -> Ability:
    return Static(
        EVERYONE, (ChangeCost(ManaCost(2), abilities=AbilityKind(Among(Attached())), floor=1),)
    )


@written("Powerbalance", "b35a6238d616")
def powerbalance() -> Ability:
    same = HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, StatOf(Stat.MANA_VALUE, SUBJECT))
    show = Attempt(look_at(reveal=True), then=may_cast_free(PILE, same))
    return Triggered(said("event", "an opponent casts a spell"), show)


@written("Power Sink", "720bae6fbd8e")
def power_sink() -> Ability:
    drained = sequence(
        Tap(All(all_of(HasType(LAND), HasManaAbility(), ControlledBy(ACTOR)))), LoseMana(ACTOR)
    )
    toll = Pay(said("cost", "{1}"), X(), as_x=True)
    return Spell(
        Attempt(
            toll,
            ControllerOf(said("target", "target spell")),
            otherwise=sequence(Counter(Targeted(0)), drained),
        )
    )


@written("Power Surge", "d7dffa0ef662")
def power_surge() -> Ability:
    idle = AsTurnBegan(PLAYER, Holding.UNTAPPED_LANDS)
    return Triggered(AtStep(UPKEEP, EVERYONE), DealDamage(THIS, PLAYER, idle))


@written("Pox", "8781cceb771e")
def pox() -> Ability:
    def third(group: Selector) -> Selector:
        return Some(group, Share(CountOf(group), 3), Share(CountOf(group), 3))

    own = [All(all_of(HasType(kind), ControlledBy(ACTOR))) for kind in (CREATURE, LAND)]
    life = LoseLife(EVERYONE, Share(LifeOf(ACTOR), 3))
    return Finished(
        Spell(
            sequence(
                life,
                Discard(EVERYONE, third(cards_in(HAND, ACTOR))),
                *[Sacrifice(EVERYONE, third(group)) for group in own],
            )
        )
    )
