"""Entries for cards under B, from Bl to before Br."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.continuous.abilities import Grant, GrantWhereX
from apnap.engine.mechanics.continuous.activated_abilities import KeepManaAbilities
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import IfWanted
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith, WillEnterWith
from apnap.engine.mechanics.replacement.prevention import Prevent, Redirect
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.mana_pool import symbols
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BLACK,
    BLUE,
    COLOR_NAMES,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    MAIN1,
    RED,
    STACK,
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
    Times,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Either, Exists, Is, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, Ruled, all_of
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, PlayersWho
from apnap.engine.phrases.positions import Newest
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, Named
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SOURCE,
    SUBJECT,
    Recall,
    Target,
    Targeted,
)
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
from apnap.engine.phrases.stack import ThisAbility
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.events.patterns import ON_STACK
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    IS_CREATURE,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import OTHER_PARTY, own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import any_of_them, first_counters_on, held, said
from apnap.oracle.written.combat_parts import RULED, as_part_of_it, damage_to, for_the_turn
from apnap.oracle.written.copying_parts import while_attached
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THEN_SHUFFLE,
    exile_from_top,
    kind_of,
    look_at,
    search_for,
)


@written("Black Panther, Wakandan King", "d38953fb9a2e")
def black_panther_wakandan_king() -> Ability:
    moved = Recalled(Verb.COUNTERS_REMOVED)
    move = said(
        "clause", "move all +1/+1 counters from target land you control onto target creature"
    )
    return Activated(
        said("cost", "{3}"),
        sequence(move, If(at_least(moved), sequence(GainLife(YOU, moved), Draw(YOU, ONE)))),
    )


@written("Bladecoil Serpent", "ecb6bfc60310")
def bladecoil_serpent() -> Ability:
    return Triggered(THIS_ENTERS, Draw(YOU, Half(ManaSpent(THIS, BLUE), up=False)))


@written("Bladecoil Serpent", "fa44f5086632")
def bladecoil_serpent_2() -> Ability:
    pairs = Half(ManaSpent(THIS, BLACK), up=False)
    return Triggered(THIS_ENTERS, Discard(OPPONENTS, Some(cards_in(HAND, ACTOR), pairs, pairs)))


@written("Bladecoil Serpent", "097022982b37")
def bladecoil_serpent_3() -> Ability:
    return Triggered(
        THIS_ENTERS,
        Repeat(
            Half(ManaSpent(THIS, RED), up=False),
            said("instructions", "~ gets +1/+0 and gains trample and haste until end of turn."),
        ),
    )


@written("Bladegriff Prototype", "536037e0a26c")
def bladegriff_prototype() -> Ability:
    doomed = Target(0, said("object", "nonland permanents your opponents control"), chooser=SUBJECT)
    return Triggered(said("trigger", "whenever ~ deals combat damage to a player"), Destroy(doomed))


@written("Blade of Shared Souls", "7839264f5bf3")
def blade_of_shared_souls() -> Ability:
    other = Target(0, All(all_of(YOUR_CREATURES.what, Non(Among(SOURCE)))))
    return Triggered(On(EventKind.ATTACH, THIS, CREATURES), Attempt(while_attached(other)))


@written("Blaster Hulk", "9357b1fb4d40")
def blaster_hulk() -> Ability:
    spent = Tally(On(EventKind.REMOVE_COUNTERS, YOU, counter="energy"), total=True)
    return OwnCost(ChangeCost(ManaCost(1), spent))


@written("Blazing Effigy", "2d395a612194")
def blazing_effigy() -> Ability:
    kin = All(all_of(Named("Blazing Effigy"), Non(Among(THIS))), ANYWHERE)
    amount = Plus(Num(3), Tally(On(EventKind.DAMAGE, THIS, kin), total=True))
    return Triggered(THIS_DIES, DealDamage(THIS, said("object", "target creature"), amount))


@written("Blex, Vexing Pest // Search for Blex", "4e3b66c344b5")
def blex_vexing_pest() -> Ability:
    take = Put(Some(PILE, ZERO, None), HAND)
    loss = LoseLife(YOU, times(Num(3), CountOf(Recall(Verb.PUT_IN_HAND))))
    return Spell(sequence(look_at(Num(5)), take, Put(PILE, GRAVEYARD), loss))


@written("Blim, Comedic Genius", "f222b50bde27")
def blim_comedic_genius() -> Ability:
    gift = Apply(Target(0, held("permanent", YOU)), (SetController(SUBJECT),))
    borrowed = CountOf(All(all_of(ControlledBy(ACTOR), Non(OwnedBy(ACTOR)))))
    toll = sequence(
        LoseLife(EVERYONE, borrowed), Discard(EVERYONE, Some(cards_in(HAND), borrowed, borrowed))
    )
    return Triggered(said("event", "~ deals combat damage to a player"), sequence(gift, toll))


@written("Blizzard Brawl", "9df03f71a764")
def blizzard_brawl() -> Ability:
    pair = Union(
        (
            said("object", "target creature you control"),
            said("object", "target creature you don't control"),
        )
    )
    boost = If(
        said("condition", "you control three or more snow permanents"),
        Apply(Targeted(0), said("mods", "gets +1/+0 and gains indestructible"), THIS_TURN),
    )
    return Spell(sequence(Choose(pair), boost, Fight(Targeted(0), Targeted(1))))


@written("Bloatfly Swarm", "0bf084289d38")
def bloatfly_swarm() -> Ability:
    shed = TakeCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT))
    rest = sequence(shed, AddCounters(EVERYONE, "rad", Recalled(Verb.COUNTERS_REMOVED)))
    return Finished(
        own(
            Prevent(While(damage_to(THIS), Is(THIS, HasCounter("+1/+1"))), also=as_part_of_it(rest))
        )
    )


@written("Blood Lust", "7bfd8db12826")
def blood_lust() -> Ability:
    spare = Plus(StatOf(Stat.TOUGHNESS, Targeted(0)), Num(-1))
    loss = Depending(at_least(spare, Num(4)), Num(4), spare)
    return Spell(pump(said("object", "target creature"), Num(4), Times(Num(-1), loss)))


@written("Blood of the Martyr", "3dbe91fd4b27")
def blood_of_the_martyr() -> Ability:
    return Spell(for_the_turn(IfWanted(Redirect(damage_to(CREATURES), YOU))))


@written("Blood Sun", "49e0d97331ba")
def blood_sun() -> Ability:
    return Static(All(HasType(LAND)), (KeepManaAbilities(),))


@written("Bloodthirster", "88221241c7f7")
def bloodthirster() -> Ability:
    again = at_least(Tally(On(EventKind.ATTACK, THIS, OTHER_PARTY)))
    return own(Ruling(RuleKey.CANT_ATTACK, EVERYONE, again))


@written("Blow Your House Down", "d853bd6a1e29")
def blow_your_house_down() -> Ability:
    walls = Destroy(Those(Targeted(0), HasSubtype("Wall")))
    return Spell(
        sequence(said("instructions", "Up to three target creatures can't block this turn."), walls)
    )


@written("Bludgeon Brawl", "ddccd478058c")
def bludgeon_brawl() -> Ability:
    bonus = Static(Attached("equipped creature"), (Pump(X(), ZERO),))
    arms = GrantWhereX((said("keyword", "equip {X}"), bonus), StatOf(Stat.MANA_VALUE, RECIPIENT))
    return Finished(
        Static(
            All(all_of(HasType(ARTIFACT), Non(IS_CREATURE), Non(HasSubtype("Equipment")))),
            (AddTypes(0, ("Equipment",)), arms),
        )
    )


@written("Blue, Loyal Raptor", "ce7730b3515f")
def blue_loyal_raptor() -> Ability:
    return own(
        AsEnters(
            All(all_of(HasSubtype("Dinosaur"), YOURS, Other())),
            ForEachKind(THIS, EnterWith(THAT_KIND, ONE)),
        )
    )


@written("Body Launderer", "6c29a85c42bf")
def body_launderer() -> Ability:
    weaker = all_of(
        IS_CREATURE,
        Other(),
        Non(HasSubtype("Rogue")),
        HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, THIS)),
    )
    return Triggered(THIS_DIES, Put(Target(0, cards_in(GRAVEYARD, YOU, weaker)), BATTLEFIELD))


@written("Boing!", "6514b0c38be0")
def boing() -> Ability:
    result = Recalled(Verb.ROLLED)
    scry = If(Compare(result, Comparison.AT_MOST, Num(3)), Scry(YOU, result))
    return Spell(sequence(Put(Target(0, All(IS_CREATURE)), HAND), RollDice(YOU), scry))


@written("Boltbender", "07c5126ad4e1")
def boltbender() -> Ability:
    others = All(all_of(ON_STACK, Non(Among(ThisAbility()))), STACK)
    return Triggered(On(EventKind.TURN_FACE_UP, THIS), Attempt(ChangeTargets(any_of_them(others))))


@written("Bone Shaman", "27abfe80b9ef")
def bone_shaman() -> Ability:
    doomed = Static(
        said("object", "creatures dealt damage by ~ this turn"),
        (Ruling(RuleKey.CANT_BE_REGENERATED),),
    )
    return Activated(said("cost", "{B}"), Apply(THIS, (Grant((doomed,)),), THIS_TURN))


@written("Boneyard Parley", "a8588fb28af7")
def boneyard_parley() -> Ability:
    exile = said("clause", "exile up to five target creature cards from graveyards")
    split = Separate(AnOpponent(), Within(THE_EXILED, EXILE))
    return Spell(sequence(exile, split, Put(OnePile(), BATTLEFIELD), Put(PILE, GRAVEYARD)))


@written("Bonny Pall, Clearcutter", "d5a145b92195")
def bonny_pall_clearcutter() -> Ability:
    size = said(
        "ability", "~'s power and toughness are each equal to the number of lands you control."
    )
    return Triggered(
        THIS_ENTERS,
        with_abilities(said("tokens", "Beau, a legendary blue Ox creature token"), (size,)),
    )


@written("Booby Trap", "a32e8444c6fa")
def booby_trap() -> Ability:
    name = said("act", "choose a card name other than a basic land card name")
    return own(AsEnters(THIS, sequence(ChoosePlayer(OPPONENTS), name)))


@written("Booby Trap", "9e48679cf5b9")
def booby_trap_2() -> Ability:
    drawn = On(EventKind.DRAW, All(HasChosen(Chosen.NAME), HAND), player=ChosenPlayer())
    return Triggered(
        drawn, Attempt(Sacrifice(YOU, THIS), optional=False, then=DealDamage(THIS, PLAYER, Num(10)))
    )


@written("Boreal Outrider", "e263fcf3d379")
def boreal_outrider() -> Ability:
    snowy = [
        Both(
            (
                Is(SUBJECT, HasColor(color)),
                at_least(ManaSpent(SUBJECT, source=f"snow {symbols((color,))}")),
            )
        )
        for color in COLOR_NAMES
    ]
    return Triggered(
        said("trigger", "whenever you cast a creature spell"),
        WillEnterWith(SUBJECT, PLUS_ONE, ONE),
        Either(tuple(snowy)),
    )


@written("Boreas Charger", "45b9a4ee733e")
def boreas_charger() -> Ability:
    ahead = PlayersWho(OPPONENTS, said("standing", "controls more lands than you"))
    theirs, yours = [
        CountOf(All(all_of(HasType(LAND), ControlledBy(who)))) for who in (ChosenPlayer(), YOU)
    ]
    gap = Plus(theirs, times(Num(-1), yours))
    first = Put(Some(PILE), BATTLEFIELD, tapped=True)
    fetch = sequence(search_for("Plains card", gap, gap), REVEAL_FOUND, first, Put(PILE, HAND))
    return Triggered(Moves(THIS, BATTLEFIELD), sequence(ChoosePlayer(ahead), fetch, THEN_SHUFFLE))


@written("Boros Strike-Captain", "0033decdd028")
def boros_strike_captain() -> Ability:
    attacked = said("condition", "you attacked with three or more creatures this turn")
    play = Apply(THE_EXILED, (MayPlay(lands=True, condition=attacked),), WhileThere())
    return Triggered(
        said("event", "~ and at least two other creatures attack"), sequence(exile_from_top(), play)
    )


@written("Bösium Strip", "9ca8339d84cc")
def bosium_strip() -> Ability:
    top = All(Among(Newest(cards_in(GRAVEYARD, YOU))), GRAVEYARD)
    may = MayPlay(
        how=PERMITTED.provided(spent_to=EXILE), spells=kind_of("instant or sorcery spell")
    )
    return Activated(said("cost", "{3}, {T}"), Apply(top, (may,), THIS_TURN))


@written("Botanical Brawler", "657e7208342c")
def botanical_brawler() -> Ability:
    return Triggered(first_counters_on(all_of(YOURS, Non(Among(THIS))), PLUS_ONE), GROW)


@written("Bothersome Quasit", "f712b3abf0fb")
def bothersome_quasit() -> Ability:
    ban = Ruling(RuleKey.CANT_BLOCK, condition=Is(RULED, Ruled(RuleKey.GOADED)))
    return Static(held("creature", OPPONENTS), (ban,))


@written("Bound // Determined", "19a1c5b4d1c1")
def bound() -> Ability:
    colors = Variety(Aspect.COLOR, Recall(Verb.SACRIFICED))
    back = Put(Some(cards_in(GRAVEYARD, YOU), ZERO, colors), HAND)
    return Spell(sequence(Sacrifice(YOU, Some(held("creature", YOU))), back, Put(THIS, EXILE)))


@written("Bounty of the Luxa", "5c15c61779ec")
def bounty_of_the_luxa() -> Ability:
    ebb = If(
        at_least(Recalled(Verb.COUNTERS_REMOVED)),
        said("clause", "add {C}{G}{U}"),
        sequence(AddCounters(THIS, "flood"), Draw(YOU, ONE)),
    )
    return Triggered(AtStep(MAIN1, YOU), sequence(TakeCounters(THIS, "flood", None), ebb))


@written("Boxing Ring", "3a6bf3a77c82")
def boxing_ring() -> Ability:
    rivals = all_of(HasType(CREATURE), Non(YOURS), Shares(Aspect.MANA_VALUE, SUBJECT))
    return Triggered(enters(YOUR_CREATURES), Fight(SUBJECT, Target(0, All(rivals), ZERO)))


@written("Boxing Ring", "3f61bc6f9ab2")
def boxing_ring_2() -> Ability:
    fought = Exists(All(all_of(YOUR_CREATURES.what, Did(On(EventKind.FIGHT, Tested())))))
    treasure: Activated = said("activated", "{T}: Create a Treasure token.")
    return treasure.instructed(condition=fought)
