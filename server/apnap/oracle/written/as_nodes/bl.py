"""Entries for cards under B, from Bl to before Br."""

from __future__ import annotations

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
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BLACK,
    BLUE,
    CREATURE,
    GRAVEYARD,
    HAND,
    LAND,
    RED,
)
from apnap.engine.phrases.amounts import (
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
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, WhileThere
from apnap.engine.phrases.event_patterns import Moves, On, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import PlayersWho
from apnap.engine.phrases.qualities import HasSubtype, HasType, Named
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.parts import (
    IS_CREATURE,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THEN_SHUFFLE,
    exile_from_top,
    look_at,
    search_for,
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


@written("Blood Lust", "7bfd8db12826")
def blood_lust() -> Ability:
    spare = Plus(StatOf(Stat.TOUGHNESS, Targeted(0)), Num(-1))
    loss = Depending(at_least(spare, Num(4)), Num(4), spare)
    return Spell(pump(said("object", "target creature"), Num(4), Times(Num(-1), loss)))


@written("Blood Sun", "49e0d97331ba")
def blood_sun() -> Ability:
    return Static(All(HasType(LAND)), (KeepManaAbilities(),))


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


@written("Bone Shaman", "27abfe80b9ef")
def bone_shaman() -> Ability:
    doomed = Static(
        said("object", "creatures dealt damage by ~ this turn"),
        (Ruling(RuleKey.CANT_BE_REGENERATED),),
    )
    return Activated(said("cost", "{B}"), Apply(THIS, (Grant((doomed,)),), THIS_TURN))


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


@written("Boxing Ring", "3a6bf3a77c82")
def boxing_ring() -> Ability:
    rivals = all_of(HasType(CREATURE), Non(YOURS), Shares(Aspect.MANA_VALUE, SUBJECT))
    return Triggered(enters(YOUR_CREATURES), Fight(SUBJECT, Target(0, All(rivals), ZERO)))


@written("Boxing Ring", "3f61bc6f9ab2")
def boxing_ring_2() -> Ability:
    fought = Exists(All(all_of(YOUR_CREATURES.what, Did(On(EventKind.FIGHT, Tested())))))
    return said("activated", "{T}: Create a Treasure token.").instructed(condition=fought)
