"""Entries for cards under I, before Inc."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, Spending
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, IsChosen
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.polls import HIGH_BIDDER, BidLife, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.spending import SpendOnlyFrom
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.mechanics.spells.unusual_costs import PayManaCost
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, COMMAND, HAND, INSTANT
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.conditions import Is, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import Among, AnyOf, OwnedBy, Provided, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import OtherPlayers
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.stack import Targets
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import BySource, CastBefore, SpellsCast, TallySources
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top


@written("Ice Cave", "52ead1b90002")
def ice_cave() -> Ability:
    return Triggered(
        said("trigger", "whenever a player casts a spell"),
        AnyoneMay(PayManaCost(SUBJECT), OtherPlayers(PLAYER), then=Counter(SUBJECT)),
    )


@written("Ichneumon Druid", "8f306e696b51")
def ichneumon_druid() -> Ability:
    later = While(
        said("trigger", "whenever an opponent casts an instant spell"),
        at_least(CastBefore(HasType(INSTANT), SUBJECT, PLAYER)),
    )
    return Triggered(later, DealDamage(THIS, PLAYER, Num(4)))


@written("Ignite the Future", "8429c998beff")
def ignite_the_future() -> Ability:
    plain, lasts = MayPlay(lands=True), UntilNext(through=True)
    free = Apply(THE_EXILED, (plain, MayPlay(YOU, FREE_CAST)), lasts)
    play = If(
        said("condition", "this spell was cast from a graveyard"),
        free,
        Apply(THE_EXILED, (plain,), lasts),
    )
    return Spell(sequence(exile_from_top(Num(3)), play))


@written("Illicit Auction", "4bc090cb0398")
def illicit_auction() -> Ability:
    lot = Choose(said("target", "target creature"))
    prize = Apply(Targeted(0, "that creature"), (SetController(HIGH_BIDDER),))
    return Spell(
        sequence(lot, BidLife(EVERYONE, 0), LoseLife(HIGH_BIDDER, NumberOf(HIGH_BIDDER)), prize)
    )


@written("Illuminated Folio", "4c9ee509d009")
def illuminated_folio() -> Ability:
    pair = UseMatched(Spending.REVEAL, cards_in(HAND, YOU), 2, Aspect.COLOR)
    cost = Costs(ManaCost(1), (TAP_SELF, pair))
    return Activated(cost, Draw(YOU, ONE))


@written("Illusionary Terrain", "1ffd73a674e3")
def illusionary_terrain() -> Ability:
    seconds = [
        If(WasChosen(name), ChooseWord(WordSort.BASIC_LAND_TYPE, barred=(name,)))
        for name in BASIC_LAND_TYPES
    ]
    return own(
        AsEnters(THIS, sequence(ChooseWord(WordSort.MODE, tuple(BASIC_LAND_TYPES)), *seconds))
    )


@written("Illusionary Terrain", "9942560f18a5")
def illusionary_terrain_2() -> Ability:
    first = AnyOf(
        tuple([all_of(HasSubtype(name), Provided(WasChosen(name))) for name in BASIC_LAND_TYPES])
    )
    return Static(
        All(all_of(said("object", "basic lands").what, first)), (IsChosen(HasChosen(Chosen.TYPE)),)
    )


@written("Illusion of Choice", "a00a21c15b0b")
def illusion_of_choice() -> Ability:
    return Spell(
        sequence(Apply(EVERYONE, (Ruling(RuleKey.VOTES_AS_TOLD),), THIS_TURN), Draw(YOU, ONE))
    )


@written("Imodane, the Pyrohammer", "bcecce8f83dc")
def imodane_the_pyrohammer() -> Ability:
    dealt = On(EventKind.DAMAGE, CREATURES, said("object", "instant or sorcery spells you control"))
    return Triggered(
        While(dealt, Is(SOURCE, Targets(SUBJECT, only=True))),
        DealDamage(THIS, OPPONENTS, Recalled(Memory.AMOUNT)),
    )


@written("Impact Resonance", "a1fad1791640")
def impact_resonance() -> Ability:
    most = TallySources(On(EventKind.DAMAGE), BySource.GREATEST_EVENT)
    return Spell(DealDamage(THIS, Target(0, CREATURES, ZERO, None, divide=most), most))


@written("Impending Flux", "b59e4c1816a8")
def impending_flux() -> Ability:
    count = Plus(
        ONE,
        CountOf(Those(SpellsCast(YOU), said("cast from", "from anywhere other than your hand"))),
    )
    return Spell(
        DealDamage(
            THIS, said("recipient", "each opponent and each creature your opponents control"), count
        )
    )


@written("Imperiosaur", "438ec85646d0")
def imperiosaur() -> Ability:
    return OwnCost(SpendOnlyFrom(Among(said("object", "basic lands"))))


@written("Imposing Grandeur", "d0d2e33d34b9")
def imposing_grandeur() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(ACTOR)), BATTLEFIELD | COMMAND)
    draws = Draw(ACTOR, StatOf(Stat.MANA_VALUE, commanders, greatest=True))
    return Spell(Attempt(Discard(ACTOR, cards_in(HAND)), EVERYONE, then=draws))
