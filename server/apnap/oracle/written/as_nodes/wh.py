"""Entries for cards under W, from Wh to before Wo."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.clash import Clash
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.nominations import Nominees, PickPile, SeparateEach
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import NameNumbers, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Adjust, Reroute
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import CastableFromPool, Requirement
from apnap.engine.mechanics.spells.open_costs import PayAnnounced
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow
from apnap.engine.mechanics.spells.varied_costs import UseVaried
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    Costs,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLUE,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    STACK,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, StatOf, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.earlier_turns import FoughtSinceUpkeep
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, State, all_of
from apnap.engine.phrases.how_cast import CastBy, CastFrom
from apnap.engine.phrases.players import ControllerOf, HighestOf, LowestOf, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.under_way import FirstOfDrawStep
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, YOURS
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, players_to_whom, said
from apnap.oracle.written.combat_parts import EACH_ONE, at_next, damage_to
from apnap.oracle.written.copying_parts import STILL_EXILED, may_cast_copies
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, THE_FOUND, kind_of, search_into


@written("Wheel of Misfortune", "e4140112da4e")
def wheel_of_misfortune() -> Ability:
    number = NumberOf(ACTOR)
    highest = HighestOf(EVERYONE, number)
    daring = PlayersWho(
        EVERYONE, Compare(number, Comparison.GREATER_THAN, LowestOf(EVERYONE, number))
    )
    burn = DealDamage(THIS, PlayersWho(EVERYONE, at_least(number, highest)), highest)
    return Spell(
        sequence(NameNumbers(EVERYONE), burn, Discard(daring, cards_in(HAND)), Draw(daring, Num(7)))
    )


@written("Wheel of Sun and Moon", "34bf11c50dcc")
def wheel_of_sun_and_moon() -> Ability:
    cards = Moves(All(IsA(Sort.CARD), ANYWHERE), to=GRAVEYARD, owner=Attached("enchanted player"))
    return own(Reroute(cards, LIBRARY, -1, revealed=True))


@written("Whims of the Fates", "06228ea4583d")
def whims_of_the_fates() -> Ability:
    piles = SeparateEach(EVERYONE, held("permanent"), 3, YOU)
    return Spell(sequence(piles, PickPile(EVERYONE), Sacrifice(EVERYONE, Nominees(ACTOR))))


@written("Whippoorwill", "dad8a26f9c93")
def whippoorwill() -> Ability:
    bans = Apply(
        Target(0, CREATURES),
        (Ruling(RuleKey.CANT_BE_REGENERATED), Ruling(RuleKey.DAMAGED_UNAVOIDABLY)),
        THIS_TURN,
    )
    gone = Delay(Triggered(dies(Targeted(0)), Put(SUBJECT, EXILE)), THIS_TURN)
    return Activated(said("cost", "{G}{G}, {T}"), sequence(bans, gone))


@written("Whirlpool Whelm", "9845f1feeda2")
def whirlpool_whelm() -> Ability:
    creature, bounce = said("target", "target creature"), Put(Targeted(0), HAND)
    on_top = Attempt(Put(Targeted(0), LIBRARY), otherwise=bounce)
    return Spell(
        sequence(Choose(creature), Clash(YOU), If(said("fact", "you win"), on_top, bounce))
    )


@written("Whirlwind Denial", "5144655b34df")
def whirlwind_denial() -> Ability:
    theirs, one = (
        All(all_of(ControlledBy(ACTOR), ControlledBy(OPPONENTS)), STACK),
        Recall((Memory.EACH, 1), "it"),
    )
    toll = ForEach(
        one.name, theirs, Attempt(Pay(said("cost", "{4}")), ACTOR, otherwise=Choose(one))
    )
    return Spell(
        sequence(
            ForEach(Memory.EACH, EVERYONE, toll),
            Counter(Recall(Memory.SET_ASIDE, "those unpaid for")),
        )
    )


@written("Whispergear Sneak", "1628a906ef6c")
def whispergear_sneak() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Wicked Akuba", "5e2ce557bfd5")
def wicked_akuba() -> Ability:
    hurt = players_to_whom(EVERYONE, On(EventKind.DAMAGE, ACTOR, THIS))
    return Finished(Activated(said("cost", "{B}"), LoseLife(Target(0, hurt), ONE)))


@written("Wicked Slumber", "3e33c8266d3d")
def wicked_slumber() -> Ability:
    stun = AddCounters(Some(Targeted(0, "them")), "stun")
    return Spell(sequence(Tap(said("target", "up to two target creatures")), stun, stun))


@written("Widespread Panic", "2c153817930a")
def widespread_panic() -> Ability:
    shuffled = On(EventKind.SHUFFLE, player=EVERYONE, manner=Manner.OWN)
    return Triggered(shuffled, Put(Some(cards_in(HAND)), LIBRARY, who=PLAYER))


@written("Wiitigo", "e92aa1bbd5fc")
def wiitigo() -> Ability:
    fought = Is(THIS, FoughtSinceUpkeep((State.BLOCKING, State.BLOCKED)))
    return Triggered(
        AtStep(UPKEEP, YOU), If(fought, AddCounters(THIS, "+1/+1"), TakeCounters(THIS, "+1/+1"))
    )


@written("Wild Evocation", "08ae21e48863")
def wild_evocation() -> Ability:
    card = Recall(Verb.REVEALED)
    casting = CastNow(card, FREE_CAST)
    spell = If(CastableFromPool(card), casting, Attempt(casting, ACTOR))
    shown = Look(ACTOR, Some(cards_in(HAND, ACTOR), at_random=True), reveal=True)
    return Triggered(
        AtStep(UPKEEP, EVERYONE),
        As(
            PLAYER,
            sequence(shown, If(Is(card, HasType(LAND)), Put(card, BATTLEFIELD, who=ACTOR), spell)),
        ),
    )


@written("Wild Mammoth", "0c3a73981782")
def wild_mammoth() -> Ability:
    count = CountOf(All(all_of(IS_CREATURE, ControlledBy(ACTOR))))
    leaders = PlayersWho(EVERYONE, at_least(count, HighestOf(EVERYONE, count)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Apply(THIS, (SetController(leaders),)),
        Compare(CountOf(leaders), Comparison.EXACTLY, ONE),
    )


@written("Wild Pair", "f3736b2f2516")
def wild_pair() -> Ability:
    found, entered = [
        Plus(StatOf(Stat.POWER, one), StatOf(Stat.TOUGHNESS, one)) for one in (Tested(), SUBJECT)
    ]
    match = all_of(kind_of("creature card"), SuchThat(Compare(found, Comparison.EXACTLY, entered)))
    cast = Is(SUBJECT, all_of(CastBy(YOU), CastFrom(HAND), OwnedBy(YOU)))
    return Triggered(
        Moves(All(IS_CREATURE), to=BATTLEFIELD), Attempt(search_into(match, BATTLEFIELD)), cast
    )


@written("Will, Scion of Peace", "80c9335f3a09")
def will_scion_of_peace() -> Ability:
    less = ChangeCost(
        ManaCost(1),
        said("amount", "the amount of life you gained this turn"),
        spells=all_of(IsA(Sort.SPELL), HasColor(WHITE | BLUE)),
    )
    return Activated(said("cost", "{T}"), Apply(YOU, (less,), THIS_TURN), activation=AS_A_SORCERY)


@written("Winding Constrictor", "b1a828f6a524")
def winding_constrictor() -> Ability:
    return Static(YOU, (Adjust(On(EventKind.PUT_COUNTERS, YOU), more=ONE),))


@written("Winds of Abandon", "662d50dc0ee3")
def winds_of_abandon() -> Ability:
    exile = Put(Target(0, All(all_of(IS_CREATURE, Non(YOURS)))), EXILE)
    theirs = CountOf(Those(THE_EXILED, ControlledBy(ACTOR)))
    victims = PlayersWho(EVERYONE, at_least(theirs))
    search = Search(victims, ACTOR, (Some(All(kind_of("basic land card")), theirs, theirs),))
    put = Put(THE_FOUND, BATTLEFIELD, tapped=True, owner_controls=True)
    return Spell(sequence(exile, search, put, Shuffle(victims)))


@written("Winnow", "f31019c06e8e")
def winnow() -> Ability:
    twin = All(all_of(Shares(Aspect.NAME, Targeted(0)), Non(Among(Targeted(0)))))
    destroy = If(Exists(twin), said("clause", "destroy target nonland permanent"))
    return Spell(sequence(destroy, Draw(YOU, ONE)))


@written("Winnowing", "0f5fa17d7beb")
def winnowing() -> Ability:
    choose = said("statement", "for each player, you choose a creature that player controls")
    theirs = Those(said("pronoun", "the chosen creature"), ControlledBy(ACTOR))
    unlike = Non(Shares(Aspect.CREATURE_TYPE, theirs))
    doomed = All(said("many", "other creatures they control").having(unlike).what())
    return Spell(sequence(choose, Sacrifice(EVERYONE, doomed)))


@written("Winter Blast", "62c90e9d12d0")
def winter_blast() -> Ability:
    return Spell(
        sequence(
            said("instructions", "Tap X target creatures."),
            DealDamage(THIS, Those(Targeted(0), HasKeyword("flying")), Num(2)),
        )
    )


@written("Winter, Cynical Opportunist", "5d5fbeaa74c4")
def winter_cynical_opportunist() -> Ability:
    exile = PayAnnounced(
        paying(UseVaried(Spending.EXILE, cards_in(GRAVEYARD, YOU), Aspect.CARD_TYPE, 4))
    )
    card = Some(Those(Within(THE_EXILED, EXILE), kind_of("permanent card")))
    back = Put(card, BATTLEFIELD, how=(ArrivesWithCounters("finality"),))
    return Triggered(AtStep(END, YOU), Attempt(exile, then=back))


@written("Winter's Chill", "9c7be0b83337")
def winters_chill() -> tuple[Ability, ...]:
    limit = Requirement(at_least(CountOf(said("group", "snow lands you control")), X()))
    it = EACH_ONE
    frozen = Apply(
        YOU,
        (Prevent(damage_to(it, combat=True)), Prevent(damage_to(None, it, combat=True))),
        ThisCombat(),
    )
    half = Attempt(
        Pay(said("cost", "{1}")),
        ControllerOf(it),
        then=frozen,
        otherwise=at_next(END_COMBAT, Destroy(it)),
    )
    chill = Attempt(Pay(said("cost", "{2}")), ControllerOf(it), otherwise=half)
    attackers = said("object", "X target attacking creatures")
    return AdditionalCost((Costs(parts=(limit,)),)), Spell(ForEach(Memory.EACH, attackers, chill))


@written("Wiretapping", "aa21d923df9e")
def wiretapping() -> Ability:
    words = (
        "Draw a card. Then if you have nine or more cards in hand, you may play the exiled"
        " card without paying its mana cost."
    )
    return Triggered(FirstOfDrawStep(On(EventKind.DRAW, player=YOU)), said("instructions", words))


@written("Wishing Well", "ac7ab4e9a33e")
def wishing_well() -> Ability:
    value = HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, CountersOn("coin", THIS))
    card = Target(0, cards_in(GRAVEYARD, YOU, all_of(kind_of("instant or sorcery card"), value)))
    cast = Reflexive(
        Triggered(WhenDone(), Attempt(CastNow(card, FREE_CAST.provided(spent_to=EXILE))))
    )
    coin = Attempt(AddCounters(THIS, "coin"), optional=False, then=cast)
    return Activated(said("cost", "{T}"), coin, activation=AS_A_SORCERY)


@written("Wishmonger", "3d2ba7733fd5")
def wishmonger() -> Ability:
    color = As(ControllerOf(said("target", "target creature")), ChooseWord(WordSort.COLOR))
    shield = Apply(Targeted(0), said("mod", "gains protection from the chosen color"), THIS_TURN)
    return Activated(said("cost", "{2}"), sequence(color, shield)).instructed(anyone=True)


@written("Withering Gaze", "487d2c844693")
def withering_gaze() -> Ability:
    counted = Those(Recall(Verb.REVEALED), any_of(HasSubtype("Forest"), HasColor(GREEN)))
    return Spell(
        sequence(said("clause", "target opponent reveals their hand"), Draw(YOU, CountOf(counted)))
    )


@written("Withering Wisps", "06bc0716dd5f")
def withering_wisps() -> Ability:
    blast: Activated = said("activated", "{B}: ~ deals 1 damage to each creature and each player.")
    return blast.instructed(
        per_turn=1, most_per_turn=said("amount", "the number of snow Swamps you control")
    )


@written("Wizard's Spellbook", "9ab4c33f45c0")
def wizards_spellbook() -> Ability:
    away = Put(said("target", "target instant or sorcery card from a graveyard"), EXILE)
    rows = {
        "1—9": may_cast_copies(STILL_EXILED, PERMITTED),
        "10—19": may_cast_copies(STILL_EXILED, changed(PERMITTED, cost=Costs(ManaCost(1)))),
        "20": may_cast_copies(ExiledWith()),
    }
    table = [If(said("results", results), effect) for results, effect in rows.items()]
    return Activated(
        said("cost", "{T}"), sequence(away, RollDice(YOU, 20), *table), activation=AS_A_SORCERY
    )
