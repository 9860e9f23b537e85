"""Entries for cards under C, from Ch to before Cod."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.voting import Vote, VotesFor
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice, TimesRolled
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import NameNumbers, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.phasing import PhaseOut
from apnap.engine.mechanics.mana.other_players import AddManaCost
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import CantActivate
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.model.abilities import (
    NO_COST,
    Activated,
    CastWay,
    Costs,
    Spell,
    Static,
    Timing,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Amount
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    COLOR_NAMES,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    HAND,
    LAND,
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    STACK,
    UPKEEP,
    WHITE,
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
)
from apnap.engine.phrases.characteristics import Aspect, Shares, SomeAlike
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, Per, WhenState, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, Other, all_of
from apnap.engine.phrases.narrowed_events import LaterDraw
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, OtherPlayers, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import CREATURES, THIS_DIES, THIS_ENTERS, YOURS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.expansions import ARABIAN_NIGHTS
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top, spells_gain


@written("Chains of Mephistopheles", "2c15d9428c20")
def chains_of_mephistopheles() -> Ability:
    discard = Discard(PLAYER, Some(cards_in(HAND)))
    effect = Attempt(
        discard, PLAYER, optional=False, then=Draw(PLAYER, ONE), otherwise=Mill(PLAYER, ONE)
    )
    extra_draw = LaterDraw(On(EventKind.DRAW, player=EVERYONE))
    return Static(YOU, (Instead(extra_draw, Triggered(extra_draw, effect)),))


@written("Chandra Ablaze", "5358d5962910")
def chandra_ablaze() -> Ability:
    cards = said("object", "red instant or sorcery cards in your graveyard")
    return loyalty(said("loyalty cost", "−7"), Attempt(CastNow(cards, FREE_CAST, several=True)))


@written("Chandra, Dressed to Kill", "ebce5b80db90")
def chandra_dressed_to_kill() -> Ability:
    damage = DealDamage(
        THIS, changed(said("mixed target", "target player or planeswalker"), least=ZERO), ONE
    )
    return loyalty(said("loyalty cost", "+1"), sequence(said("instructions", "Add {R}."), damage))


@written("Chandra, Fire Artisan", "8d094719969d")
def chandra_fire_artisan() -> Ability:
    damage = DealDamage(
        THIS, said("mixed target", "target opponent or planeswalker"), Recalled(Memory.AMOUNT)
    )
    return Triggered(On(EventKind.REMOVE_COUNTERS, THIS, counter="loyalty"), damage)


@written("Change of Plans", "1a899863ecc8")
def change_of_plans() -> Ability:
    conniving = Connive(said("object", "X target creatures you control"))
    return Spell(sequence(conniving, PhaseOut(Some(Targeted(0), ZERO, None))))


@written("Chaos Defiler", "1a43c520e0ee")
def chaos_defiler() -> Ability:
    chosen = (Memory.THOSE, 0)
    theirs = Remember(
        chosen, Some(All(all_of(Non(HasType(LAND)), ControlledBy(Recall(Memory.EACH)))))
    )
    choices = ForEach(Memory.EACH, OPPONENTS, As(YOU, Choose(theirs)))
    effect = sequence(choices, Destroy(Some(Recall(chosen), at_random=True)))
    return Finished(Triggered(said("trigger", "when ~ enters or dies"), effect))


@written("Chaos Lord", "b51fef3f0bd1")
def chaos_lord() -> Ability:
    count = CountOf(said("object", "permanents"))
    even = Compare(Half(count, up=True), Comparison.EXACTLY, Half(count, up=False))
    return Triggered(
        AtStep(UPKEEP, YOU),
        If(even, Apply(THIS, (SetController(said("player", "target opponent")),))),
    )


@written("Chaos Moon", "7f12a84e7283")
def chaos_moon() -> Ability:
    count = CountOf(All(HasType(PERMANENT)))
    odd = said("instructions", "Red creatures get +1/+1 until end of turn.")
    more = Delay(
        said(
            "mana trigger",
            "whenever a player taps a Mountain for mana, that player adds an additional {R}.",
        ),
        THIS_TURN,
        once=False,
    )
    even = said("instructions", "Red creatures get -1/-1 until end of turn.")
    dull = Apply(
        YOU,
        said(
            "global mod",
            "if a player taps a Mountain for mana, it produces colorless mana instead of"
            " any other type",
        ),
        THIS_TURN,
    )
    is_odd = Compare(Half(count, up=True), Comparison.GREATER_THAN, Half(count, up=False))
    return Triggered(
        AtStep(UPKEEP, EVERYONE), If(is_odd, sequence(odd, more), sequence(even, dull))
    )


@written("Chaotic Transformation", "92c8c6d4cc63")
def chaotic_transformation() -> Ability:
    each, kinds = Memory.EACH, (ARTIFACT, CREATURE, ENCHANTMENT, PLANESWALKER, LAND)
    targets = Union(
        tuple([Target(slot, All(HasType(kind)), ZERO) for slot, kind in enumerate(kinds)])
    )
    dig = DigUntil(ACTOR, Shares(Aspect.CARD_TYPE, Recall(each)))
    enter = Put(Those(PILE, Shares(Aspect.CARD_TYPE, Recall(each))), BATTLEFIELD, who=ACTOR)
    anew = As(ControllerOf(Recall(each)), sequence(dig, enter, Shuffle(ACTOR)))
    return Spell(sequence(Put(targets, EXILE), ForEach(each, THE_EXILED, anew)))


@written("Charisma", "816611fd2ba4")
def charisma() -> Ability:
    steal = Apply(
        SUBJECT,
        (SetController(YOU),),
        said("duration", "for as long as ~ remains on the battlefield"),
    )
    return Triggered(
        said("trigger", "whenever enchanted creature deals damage to a creature"), steal
    )


@written("Charmed Pendant", "d54283212703")
def charmed_pendant() -> Ability:
    mana = AddManaCost(YOU, of=Recall(Verb.MILLED), colored=True)
    return Activated(said("cost", "{T}, Mill a card"), mana).instructed(timing=Timing.INSTANT)


@written("Cherished Hatchling", "45170099b54e")
def cherished_hatchling() -> Ability:
    fights = Grant(
        (
            said(
                "triggered",
                "When this creature enters, you may have it fight another target creature.",
            ),
        )
    )
    later = Delay(
        Triggered(said("trigger", "whenever you cast a Dinosaur spell"), Apply(SUBJECT, (fights,))),
        THIS_TURN,
        once=False,
    )
    return Triggered(
        THIS_DIES,
        sequence(
            said(
                "instructions", "You may cast Dinosaur spells this turn as though they had flash."
            ),
            later,
        ),
    )


@written("Chiss-Goria, Forge Tyrant", "60a8616f148f")
def chiss_goria_forge_tyrant() -> Ability:
    may = Apply(THE_EXILED, (MayPlay(spells=HasType(ARTIFACT), once=True),), THIS_TURN)
    spells = all_of(HasType(ARTIFACT), SpellFrom(THE_EXILED))
    gain = spells_gain(spells, said("keyword", "affinity for artifacts"), THIS_TURN)
    return Triggered(On(EventKind.ATTACK, THIS), sequence(exile_from_top(Num(5)), may, gain))


@written("Choice of Damnations", "3dc3f16da46b")
def choice_of_damnations() -> Ability:
    victim = Targeted(0, "that player")
    number, theirs = NumberOf(victim), held("permanent")
    purge = Sacrifice(victim, AllBut(theirs, (Some(theirs, number, number),)))
    damnation = Attempt(LoseLife(victim, number), otherwise=purge)
    return Spell(sequence(NameNumbers(Target(0, OPPONENTS)), damnation))


@written("Chromatic Orrery", "3c6bb6846194")
def chromatic_orrery() -> Ability:
    return Static(YOU, (SpendAs(),))


@written("Chrome Replicator", "0eb78d7b8cef")
def chrome_replicator() -> Ability:
    twins = SomeAlike(said("object", "nonland, nontoken permanents you control"), Aspect.NAME)
    return Triggered(
        THIS_ENTERS,
        said("instructions", "Create a 4/4 colorless Construct artifact creature token."),
        twins,
    )


@written("Cinder Cloud", "5bce717524e9")
def cinder_cloud() -> Ability:
    burn = DealDamage(THIS, ControllerOf(Targeted(0)), StatOf(Stat.POWER, Targeted(0)))
    died = Both((at_least(Tally(dies(Targeted(0)))), Is(Targeted(0), HasColor(WHITE))))
    return Spell(sequence(said("instructions", "Destroy target creature."), If(died, burn)))


@written("Circling Vultures", "ca11937ee671")
def circling_vultures() -> Ability:
    return Activated(NO_COST, Discard(YOU, THIS), HAND, special=True)


@written("Circuits Act", "9299eea262a4")
def circuits_act() -> Ability:
    results = [Depending(at_least(TimesRolled(n, n)), ONE, ZERO) for n in range(1, 7)]
    count: Amount = results[0]
    for result in results[1:]:
        count = Plus(count, result)
    return Spell(
        sequence(
            RollDice(YOU, 6, Num(3)),
            changed(
                said("tokens", "a 1/1 white Clown Robot artifact creature token"), amount=count
            ),
        )
    )


@written("Círdan the Shipwright", "19bd23dc7afe")
def cirdan_the_shipwright() -> Ability:
    unloved = PlayersWho(EVERYONE, Not(at_least(VotesFor(ACTOR))))
    card = Some(cards_in(HAND, ACTOR, said("one", "permanent card").what()))
    gift = Attempt(Put(card, BATTLEFIELD, who=ACTOR), unloved)
    council = sequence(Vote((), EVERYONE, secret=True), Draw(EVERYONE, VotesFor(ACTOR)), gift)
    return Triggered(said("trigger", "whenever ~ enters or attacks"), council)


@written("City in a Bottle", "18b6512598dd")
def city_in_a_bottle() -> Ability:
    old = All(
        all_of(
            Other(), Non(IsA(Sort.TOKEN)), AnyOf(tuple([Named(name) for name in ARABIAN_NIGHTS]))
        )
    )
    return Triggered(WhenState(Exists(old)), Sacrifice(EVERYONE, old))


@written("City in a Bottle", "9371c1d62745")
def city_in_a_bottle_2() -> Ability:
    names = AnyOf(tuple([Named(name) for name in ARABIAN_NIGHTS]))
    bans = (
        Ruling(RuleKey.CANT_CAST, All(names, STACK)),
        Ruling(RuleKey.CANT_PLAY_LANDS, All(names, ANYWHERE)),
    )
    return Static(EVERYONE, bans)


@written("City of Solitude", "c4af17d549bb")
def city_of_solitude() -> Ability:
    return Static(OtherPlayers(ActivePlayer()), (Ruling(RuleKey.CANT_CAST), CantActivate()))


@written("Clay Golem", "e460579e20fc")
def clay_golem() -> Ability:
    cost = Costs(ManaCost(6), (DoAsCost(RollDice(ACTOR, 8)),))
    grow = rewrite(said("instructions", "Monstrosity X."), X, lambda _: Recalled(Verb.ROLLED))
    return Activated(cost, grow)


@written("Cloaked Cadet", "62da4a865972")
def cloaked_cadet() -> Ability:
    grown = On(
        EventKind.PUT_COUNTERS,
        said("object", "Humans you control"),
        counter=PLUS_ONE,
        once_per=Per.ALL,
    )
    return Triggered(grown, Draw(YOU, ONE), per_turn=1)


@written("Clown Car", "3eabbe944f0a")
def clown_car() -> Ability:
    odd, even = [
        Plus(Plus(TimesRolled(n, n), TimesRolled(n + 2, n + 2)), TimesRolled(n + 4, n + 4))
        for n in (1, 2)
    ]
    robots = changed(
        said("instructions", "Create a 1/1 white Clown Robot artifact creature token."), amount=odd
    )
    return Triggered(
        enters(THIS), sequence(RollDice(YOU, 6, X()), robots, AddCounters(THIS, PLUS_ONE, even))
    )


@written("Coalborn Entity", "4af2e1cfcbc4")
def coalborn_entity() -> Ability:
    victims = Union((said("object", "creature tokens"), said("object", "planeswalkers"), EVERYONE))
    return Activated(said("cost", "{2}{R}"), DealDamage(THIS, Target(0, victims), ONE))


@written("Coalition Victory", "14b6ea3765df")
def coalition_victory() -> Ability:
    lands = [
        Exists(All(all_of(HasType(LAND), HasSubtype(name), YOURS))) for name in BASIC_LAND_TYPES
    ]
    creatures = [
        Exists(All(all_of(HasType(CREATURE), HasColor(bit), YOURS))) for bit in COLOR_NAMES
    ]
    return Spell(If(Both((*lands, *creatures)), WinGame(YOU)))


@written("Coat of Arms", "0d65a4129787")
def coat_of_arms() -> Ability:
    kin = CountOf(
        All(
            all_of(
                HasType(CREATURE), Non(Among(RECIPIENT)), Shares(Aspect.CREATURE_TYPE, RECIPIENT)
            )
        )
    )
    return Static(CREATURES, (Pump(kin, kin),))


@written("Cobra Trap", "826850291172")
def cobra_trap() -> tuple[Ability, ...]:
    lost = Tally(
        On(
            EventKind.DESTROY,
            said("object", "noncreature permanents you control"),
            player=OPPONENTS,
        )
    )
    return CastWay(
        WayToCast.ALTERNATIVE, NOWHERE, said("cost", "{G}"), condition=at_least(lost)
    ), Spell(said("instructions", "Create four 1/1 green Snake creature tokens."))
