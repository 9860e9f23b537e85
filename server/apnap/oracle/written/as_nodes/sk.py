"""Entries for cards under S, from Sk to before So."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.mechanics.actions.destroy import Regenerate
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.abilities import Borrow, Grant, GrantWhereX
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, CountAs
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.mana.spending import SpendOnKeyword
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterChanged
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.particular_costs import GenericMana
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BLUE,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    GRAVEYARD,
    HAND,
    HIDDEN,
    INSTANT,
    LAND,
    LIBRARY,
    MAIN1,
    RED,
    SNOW,
    SORCERY,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf, Times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, IsOneOf, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, dies
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, State, Status, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.players import ControllerOf, DefendingPlayer, PlayersWho
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasSubtype, HasSupertype, HasType, Named
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Targeted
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
from apnap.engine.phrases.stack import FromSource
from apnap.engine.phrases.stats import Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.parts import (
    GROW,
    IS_CREATURE,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOURS,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import another_of_each_kind, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THEN_SHUFFLE, may_cast_free


@written("Skeletal Swarming", "418800fb2796")
def skeletal_swarming() -> Ability:
    skeletons = said("group", "Skeletons you control")
    mods = said("mods", "has trample and attacks each combat if able")
    return Static(skeletons, (*mods, Pump(Plus(CountOf(skeletons), Num(-1)), ZERO)))


@written("Skeletonize", "d551e3e3f5ba")
def skeletonize() -> Ability:
    skeleton = with_abilities(
        said("tokens", "a 1/1 black Skeleton creature token"),
        (said("ability", "{B}: Regenerate ~."),),
    )
    watch = Delay(Triggered(dies(Those(Recall(Verb.DAMAGED), IS_CREATURE)), skeleton), THIS_TURN)
    return Spell(sequence(said("instructions", "~ deals 3 damage to target creature."), watch))


@written("Skeleton Scavengers", "c19a9f41da7e")
def skeleton_scavengers() -> Ability:
    return Activated(
        paying(GenericMana(CountersOn(PLUS_ONE, THIS))),
        Regenerate(THIS, Triggered(WhenDone(), GROW)),
    )


@written("Skill Borrower", "b0d0d2940ac4")
def skill_borrower() -> Ability:
    return Static(THIS, (Borrow(Those(LibraryTop(YOU), HasType(ARTIFACT | CREATURE))),))


@written("Skinshifter", "1d6e381dc352")
def skinshifter() -> Ability:
    modes = said(
        "modal",
        "choose one — • Until end of turn, this creature becomes a Rhino with base power"
        " and toughness 4/4 and gains trample. • Until end of turn, this creature becomes"
        " a Bird with base power and toughness 2/2 and gains flying. • Until end of turn,"
        " this creature becomes a Plant with base power and toughness 0/8.",
    )
    return Activated(said("cost", "{G}"), modes).instructed(per_turn=1)


@written("Skoa, Embermage", "7980de246d86")
def skoa_embermage() -> Ability:
    namesake = UseObjects(Spending.DISCARD, cards_in(HAND, ACTOR, Named("Skoa, Embermage")))
    cost = Costs(parts=(namesake, *said("cost", "Sacrifice two Mountains").parts))
    return Activated(cost, said("clause", "~ deals 4 damage to any target"))


@written("Skophos Maze-Warden", "88e27431e832")
def skophos_maze_warden() -> Ability:
    labyrinth = FromSource(all_of(HasType(LAND), YOURS, Named("Labyrinth of Skophos")))
    aimed = On(EventKind.TARGET, said("object", "other creatures"), All(labyrinth, STACK))
    return Triggered(aimed, Attempt(Fight(THIS, SUBJECT)))


@written("Skulking Killer", "0b5ee6591570")
def skulking_killer() -> Ability:
    others = All(
        all_of(IS_CREATURE, ControlledBy(ControllerOf(Targeted(0))), Non(Among(Targeted(0))))
    )
    shrink = If(Not(Exists(others)), pump(Targeted(0), Num(-2)))
    return Triggered(
        THIS_ENTERS,
        sequence(Choose(said("object", "target creature an opponent controls")), shrink),
    )


@written("Skullbriar, the Walking Grave", "d3c473c2cc4e")
def skullbriar_the_walking_grave() -> Ability:
    return Static(THIS, (Ruling(RuleKey.KEEPS_COUNTERS),), zone=ANYWHERE & ~HIDDEN)


@written("Skyblade's Boon", "40580a12ef12")
def skyblades_boon() -> Ability:
    return Activated(said("cost", "{2}{W}"), Put(THIS, HAND), BATTLEFIELD | GRAVEYARD)


@written("Skyship Plunderer", "8207c43a3018")
def skyship_plunderer() -> Ability:
    target = Choose(said("mixed target", "target permanent or player"))
    hit = said("trigger", "whenever ~ deals combat damage to a player")
    return Triggered(hit, sequence(target, another_of_each_kind(Targeted(0))))


@written("Skyshroud Lookout", "7e5d81030ddf")
def skyshroud_lookout() -> Ability:
    return Triggered(
        THIS_ENTERS, Put(Some(cards_in(LIBRARY, YOU, HasSubtype("Elf")), at_random=True), HAND)
    )


@written("Skyway Robber", "f394f14e0d5e")
def skyway_robber() -> Ability:
    loot = may_cast_free(ExiledWith(), HasType(ARTIFACT | INSTANT | SORCERY))
    raid = Triggered(said("event", "~ deals combat damage to a player"), loot)
    gains = AsEnters(THIS, EnterChanged((Grant((raid,)),)))
    return Finished(Static(THIS, (gains,), cast_with(WayToCast.ESCAPE)))


@written("Slayer's Cleaver", "ca0846ad732c")
def slayers_cleaver() -> Ability:
    duel = Ruling(RuleKey.MUST_BE_BLOCKED_BY_SOME, All(HasSubtype("Eldrazi")))
    return Static(Attached(), (Pump(Num(3), ONE), duel))


@written("Slime Against Humanity", "271dab23cbf4")
def slime_against_humanity() -> tuple[Ability, ...]:
    slimes = cards_in(
        EXILE | GRAVEYARD, YOU, AnyOf((HasSubtype("Ooze"), Named("Slime Against Humanity")))
    )
    grow = AddCounters(Recall(Verb.CREATED), "+1/+1", Plus(Num(2), CountOf(slimes)))
    spell = Spell(
        sequence(said("clause", "create a 0/0 green Ooze creature token with trample"), grow)
    )
    return (
        spell,
        said("ability", "A deck can have any number of cards named Slime Against Humanity."),
    )


@written("Sliver Gravemother", "4cdd82516720")
def sliver_gravemother() -> Ability:
    slivers = said("object", "Sliver creature cards in your graveyard")
    return Static(
        slivers,
        (GrantWhereX((said("keyword", "encore {X}"),), StatOf(Stat.MANA_VALUE, RECIPIENT)),),
    )


@written("Sliver Legion", "3ad9376e21be")
def sliver_legion() -> Ability:
    others = CountOf(All(all_of(HasSubtype("Sliver"), Non(Among(RECIPIENT)))))
    return Static(said("object", "Sliver creatures"), (Pump(others, others),))


@written("Smirking Spelljacker", "190398adc2a8")
def smirking_spelljacker() -> Ability:
    cast = Attempt(CastNow(ExiledWith(), FREE_CAST, several=True))
    return Triggered(THIS_ATTACKS, cast, Exists(ExiledWith()))


@written("Smoke Spirits' Aid", "f9d7308d217d")
def smoke_spirits_aid() -> Ability:
    host = Attached("enchanted creature")
    burst = Triggered(
        dies(host),
        sequence(
            DealDamage(SUBJECT, ControllerOf(SUBJECT), ONE),
            said("instructions", "Create a Treasure token."),
        ),
    )
    blessing = Face(
        "Smoke Blessing",
        None,
        RED,
        0,
        ENCHANTMENT,
        ("Aura",),
        (said("keyword", "enchant creature"), burst),
    )
    bless = Create(YOU, blessing, how=(ArrivesAttached(Recall(Memory.EACH)),))
    return Spell(ForEach(Memory.EACH, said("object", "up to X target creatures"), bless))


@written("Smoky Lounge // Misty Salon", "27197c24755c")
def smoky_lounge() -> Ability:
    only = SpendOnly(HasSubtype("Room"), AbilityKind(tag=Tag.UNLOCK))
    return Triggered(AtStep(MAIN1, YOU), AddMana(YOU, ((RED, RED),), riders=(only,)))


@written("Smuggler Captain", "2485c67a0d8d")
def smuggler_captain() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Smuggler Captain", "b8bbb282bc99")
def smuggler_captain_2() -> Ability:
    search = Search(YOU, YOU, ())  # undrafted, no name was noted
    return Triggered(THIS_ENTERS, Attempt(sequence(search, THEN_SHUFFLE)))


@written("Snort", "07b407c58e3b")
def snort() -> Ability:
    fresh = sequence(Draw(ACTOR, Num(5)), CountAs("to discard"))
    burn = DealDamage(THIS, PlayersWho(OPPONENTS, IsOneOf(ACTOR, Answered("to discard"))), Num(5))
    return Spell(sequence(Attempt(Discard(ACTOR, cards_in(HAND)), EVERYONE, then=fresh), burn))


@written("Snowblind", "0aebe22dddfd")
def snowblind() -> Ability:
    host = Attached("enchanted creature")
    counts = [
        CountOf(All(all_of(HasType(LAND), HasSupertype(SNOW), ControlledBy(who))))
        for who in (DefendingPlayer(), ControllerOf(host))
    ]
    x = Depending(Is(host, Status(State.ATTACKING)), counts[0], counts[1])
    spare = Plus(StatOf(Stat.TOUGHNESS, RECIPIENT), Num(-1))
    y = Depending(at_least(spare, x), x, spare)
    return Static(host, (Pump(Times(Num(-1), x), Times(Num(-1), y)),))


@written("Snowfall", "e30d5a23748b")
def snowfall() -> Ability:
    riders = (SpendOnKeyword("cumulative upkeep"),)
    one, two = [AddMana(ControllerOf(SUBJECT), ((BLUE,) * n, ()), riders=riders) for n in (1, 2)]
    return Triggered(
        said("tapping", "an Island is tapped for mana"),
        If(Is(SUBJECT, HasSupertype(SNOW)), two, one),
        immediate=True,
    )
