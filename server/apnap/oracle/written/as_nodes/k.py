"""Entries for cards under K."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    BATTLEFIELD,
    BLACK,
    CREATURE,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LEGENDARY,
    LIBRARY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Is, IsOneOf, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, State, Status, all_of
from apnap.engine.phrases.narrowed_events import LookingBack, While
from apnap.engine.phrases.players import ControllerOf, OwnerOf, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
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
from apnap.engine.phrases.this_turn import DeclaredAttackers, SuchThat, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import CREATURES, THIS_ENTERS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.permissions import until_used
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, THE_FOUND


@written("Ketramose, the New Dawn", "d4bb597ed5d8")
def ketramose_the_new_dawn() -> Ability:
    exiled = Moves(All(IsA(Sort.CARD), ANYWHERE), GRAVEYARD | BATTLEFIELD, EXILE, batch=True)
    return Triggered(
        While(exiled, TurnOf(YOU)), said("instructions", "You draw a card and lose 1 life.")
    )


@written("Karmic Justice", "acaef3460998")
def karmic_justice() -> Ability:
    destroyed = On(
        EventKind.DESTROY, said("object", "noncreature permanents you control"), player=OPPONENTS
    )
    return Triggered(LookingBack(destroyed), Attempt(Destroy(Target(0, All(ControlledBy(PLAYER))))))


@written("Kytheon, Hero of Akros // Gideon, Battle-Forged", "6e009c57de4e")
def kytheon_hero_of_akros() -> Ability:
    attackers = DeclaredAttackers()
    led = Both((Is(THIS, Among(attackers)), at_least(CountOf(attackers), Num(3))))
    return Triggered(
        AtStep(END_COMBAT, EVERYONE),
        said(
            "instructions",
            "Exile ~, then return ~ to the battlefield transformed under his owner's control.",
        ),
        led,
    )


@written("Kytheon, Hero of Akros // Gideon, Battle-Forged", "5b6d5cf706dc")
def kytheon_hero_of_akros_2() -> Ability:
    creature = said("object", "up to one target creature an opponent controls")
    must = DuringNextTurn(
        ControllerOf(Targeted(0)), Targeted(0), (Ruling(RuleKey.MUST_ATTACK, THIS),)
    )
    return loyalty(said("loyalty cost", "+2"), sequence(Choose(creature), must))


@written("Kethis, the Hidden Hand", "185106662b9b")
def kethis_the_hidden_hand() -> Ability:
    legends = Those(cards_in(GRAVEYARD, YOU), HasSupertype(LEGENDARY))
    return Activated(
        said("cost", "Exile two legendary cards from your graveyard"),
        Apply(legends, (MayPlay(lands=True),), THIS_TURN),
    )


@written("Kwain, Itinerant Meddler", "d31c8aa8d8ee")
def kwain_itinerant_meddler() -> Ability:
    return Activated(
        said("cost", "{T}"),
        sequence(
            said("instructions", "Each player may draw a card."),
            GainLife(OwnerOf(Recall(Verb.DRAWN)), ONE),
        ),
    )


@written("Kynaios and Tiro of Meletis", "519f9f55e97b")
def kynaios_and_tiro_of_meletis() -> Ability:
    land = Attempt(
        Put(Some(cards_in(HAND, ACTOR, HasType(LAND))), BATTLEFIELD, who=ACTOR), EVERYONE
    )
    declined = PlayersWho(OPPONENTS, Not(IsOneOf(ACTOR, OwnerOf(Recall(Verb.PUT)))))
    return Triggered(AtStep(END, YOU), sequence(Draw(YOU, ONE), land, Draw(declined, ONE)))


@written("Kamiz, Obscura Oculus", "93212d5e3468")
def kamiz_obscura_oculus() -> Ability:
    first = said("instructions", "Target attacking creature can't be blocked this turn.")
    weaker = all_of(
        HasType(CREATURE),
        Status(State.ATTACKING),
        HasStat(Stat.POWER, Comparison.LESS_THAN, StatOf(Stat.POWER, Targeted(0))),
    )
    striking = Apply(Some(All(weaker)), said("mod", "gains double strike"), THIS_TURN)
    return Triggered(
        said("trigger", "whenever you attack"), sequence(first, Connive(Targeted(0)), striking)
    )


@written("Kher Keep", "3a7c7e3a6ef1")
def kher_keep() -> Ability:
    kobold = said("tokens", "a 0/1 red Kobold creature token")
    return Activated(
        said("cost", "{1}{R}, {T}"),
        changed(kobold, token=changed(kobold.token, name="Kobolds of Kher Keep")),
    )


@written("Krark, the Thumbless", "22d0c07251c0")
def krark_the_thumbless() -> Ability:
    back = Put(Within(SUBJECT, STACK), HAND)
    effect = sequence(
        FlipCoins(YOU), If(Flipped(won=True), CopySpell(YOU, SUBJECT, new_targets=True), back)
    )
    return Triggered(said("trigger", "whenever you cast an instant or sorcery spell"), effect)


@written("Kaya's Ghostform", "b4fce0755e27")
def kayas_ghostform() -> Ability:
    return Triggered(Moves(Attached(), BATTLEFIELD, GRAVEYARD | EXILE), Put(SUBJECT, BATTLEFIELD))


@written("Kaervek's Hex", "50b72ec9f51c")
def kaerveks_hex() -> Ability:
    hits = Plus(
        CountOf(Those(RECIPIENT, Non(HasColor(BLACK)))), CountOf(Those(RECIPIENT, HasColor(GREEN)))
    )
    return Spell(DealDamage(THIS, CREATURES, hits))


@written("Kemba's Legion", "e02f8074bc62")
def kembas_legion() -> Ability:
    return own(
        Ruling(RuleKey.EXTRA_BLOCKS, amount=said("amount", "the number of Equipment attached to ~"))
    )


@written("Kumena's Awakening", "59e4d51d4583")
def kumenas_awakening() -> Ability:
    return Triggered(
        AtStep(UPKEEP, YOU),
        If(said("condition", "you have the city's blessing"), Draw(YOU, ONE), Draw(EVERYONE, ONE)),
    )


@written(
    "Kitsune Mystic // Autumn-Tail, Kitsune Sage",
    "36bb8269a3ac",
    overrides='"another" would be other than the Aura',
)
def autumn_tail_kitsune_sage() -> Ability:
    host = SuchThat(Is(Targeted(0), AttachedTo(Tested())))
    other = Some(All(all_of(HasType(CREATURE), Non(host))))
    return Activated(
        said("cost", "{1}"), Attach(said("target", "target Aura attached to a creature"), other)
    )


@written(
    "Kotose, the Silent Spider",
    "402af505758a",
    overrides='"the exiled cards" would leave out the target',
)
def kotose_the_silent_spider() -> Ability:
    target = said("target", "target card other than a basic land card from an opponent's graveyard")
    owner = OwnerOf(Targeted(0))
    alike = Some(All(all_of(IsA(Sort.CARD), Shares(Aspect.NAME, Targeted(0)))), ZERO, None)
    search = Search(YOU, owner, (alike,), zones=GRAVEYARD | HAND | LIBRARY)
    play = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE), lands=True, once=True)
    lasts = until_used(said("duration", "for as long as you control ~"))
    away = sequence(Put(target, EXILE), search, Put(THE_FOUND, EXILE), Shuffle(owner))
    return Triggered(THIS_ENTERS, sequence(away, Apply(THE_EXILED, (play,), lasts)))
