"""Entries for cards under K, from Ko on."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.manifest import Manifest
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.continuous.abilities import Borrow, Grant, GrantWhereX
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.game.designations import Proclaim
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.linked_objects import LastChosen
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.spending import LifeForMana
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    BLACK,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    KINDRED,
    LAND,
    LIBRARY,
    PERMANENT,
    STACK,
    UPKEEP,
    bits_in,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Exists, Is, IsOneOf, Not, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, dies, enters
from apnap.engine.phrases.filters import Among, ControlledBy, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.players import ControllerOf, OtherPlayers, OwnerOf, PlayersWho
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import Bearing, Carrying, PutWith
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import (
    Arrived,
    BuriedAs,
    DeclaredAttackers,
    Did,
    SuchThat,
    Tested,
)
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    GROW,
    IS_CREATURE,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOURS,
    keyword,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.permissions import until_used
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import creatures_that, ruling_for
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, THE_FOUND, exile_from_top, kind_of


@written("Kodama of the Center Tree", "95520aa1f664")
def kodama_of_the_center_tree() -> Ability:
    back = Put(
        Target(
            0,
            cards_in(
                GRAVEYARD,
                YOU,
                all_of(HasSubtype("Spirit"), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, X())),
            ),
        ),
        HAND,
    )
    shift = keyword("soulshift", Triggered(THIS_DIES, Attempt(back)), detail="X")
    return own(GrantWhereX((shift,), said("amount", "the number of Spirits you control")))


@written("Kodama of the East Tree", "4dd8bbf15a4a")
def kodama_of_the_east_tree() -> Ability:
    modest = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, SUBJECT))
    card = Some(cards_in(HAND, YOU, all_of(said("one", "permanent card").what(), modest)))
    entry = said("event", "another permanent you control enters")
    return Triggered(entry, Attempt(Put(card, BATTLEFIELD)), Not(Is(SUBJECT, PutWith())))


@written("Koh, the Face Stealer", "a85d63e46cae")
def koh_the_face_stealer() -> Ability:
    return Static(THIS, (Borrow(LastChosen(), triggers=True),))


@written("Kolodin, Triumph Caster", "81afa1498429")
def kolodin_triumph_caster() -> Ability:
    return Triggered(
        enters(said("object", "Mounts you control")),
        sequence(
            Apply(SUBJECT, (Ruling(RuleKey.SADDLED),), THIS_TURN),
            Proclaim(EventKind.SADDLED, SUBJECT),
        ),
    )


@written("Kookus", "d3fafd28b5de")
def kookus() -> Ability:
    rage = sequence(DealDamage(THIS, YOU, Num(3)), ruling_for(THIS, RuleKey.MUST_ATTACK))
    return Triggered(
        AtStep(UPKEEP, YOU), rage, Not(Exists(creatures_that(YOURS, Named("Keeper of Kookus"))))
    )


@written("Korvold, Gleeful Glutton", "de4d730c5a14")
def korvold_gleeful_glutton() -> tuple[Ability, ...]:
    gone = [
        Tally(Moves(All(HasType(bit)), BATTLEFIELD, verb=Verb.SACRIFICED, player=YOU))
        for bit in bits_in(PERMANENT | KINDRED)
    ]
    return tuple([OwnCost(ChangeCost(ManaCost(1), condition=at_least(one))) for one in gone])


@written("Kosei, Penitent Warlord", "94afb12f4460")
def kosei_penitent_warlord() -> Ability:
    amount, hit = (
        Recalled(Memory.AMOUNT),
        On(EventKind.DAMAGE, OPPONENTS, THIS, manner=Manner.COMBAT),
    )
    spoils = Triggered(
        hit, sequence(Draw(YOU, amount), DealDamage(THIS, OtherPlayers(SUBJECT, OPPONENTS), amount))
    )
    laden = all_of(Carrying(Bearing.ENCHANTED), Carrying(Bearing.EQUIPPED), HasCounter())
    return Static(THIS, (Grant((spoils,)),), Is(THIS, laden))


@written("Kotis, Sibsig Champion", "8ec0bf7dedbf")
def kotis_sibsig_champion() -> Ability:
    risen = Is(SUBJECT, any_of(Arrived(GRAVEYARD), CastFrom(GRAVEYARD)))
    return Triggered(
        said("trigger", "whenever one or more creatures you control enter"),
        AddCounters(THIS, PLUS_ONE, Num(2)),
        risen,
    )


@written("Kotis, the Fangkeeper", "f29b100fe109")
def kotis_the_fangkeeper() -> Ability:
    dealt = Recalled(Memory.AMOUNT)
    cheap = all_of(IsA(Sort.SPELL), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, dealt))
    cast = Attempt(CastNow(THE_EXILED, FREE_CAST, cheap, several=True))
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(hit, sequence(exile_from_top(dealt, SUBJECT), cast))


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


@written("Kozilek, the Broken Reality", "239e242cf6a1")
def kozilek_the_broken_reality() -> Ability:
    two = Nominate(Target(0, EVERYONE, ZERO, Num(2)), (Some(cards_in(HAND), Num(2), Num(2)),))
    effect = sequence(
        two, Manifest(Nominees(), by_owners=True), Draw(YOU, Recalled(Verb.MANIFESTED))
    )
    return Triggered(On(EventKind.CAST, THIS), effect)


@written("Krang, the All-Powerful", "28674c535856")
def krang_the_all_powerful() -> Ability:
    return Static(
        YOU,
        (Retrigger(said("object", "permanents you control"), On(EventKind.DRAW, player=EVERYONE)),),
    )


@written("Krark's Thumb", "442234207d18")
def krarks_thumb() -> Ability:
    return Static(YOU, (Ruling(RuleKey.FLIPS_TWO_COINS),))


@written("Krark, the Thumbless", "22d0c07251c0")
def krark_the_thumbless() -> Ability:
    back = Put(Within(SUBJECT, STACK), HAND)
    effect = sequence(
        FlipCoins(YOU), If(Flipped(won=True), CopySpell(YOU, SUBJECT, new_targets=True), back)
    )
    return Triggered(said("trigger", "whenever you cast an instant or sorcery spell"), effect)


@written("Kraven the Hunter", "e8076a933f68")
def kraven_the_hunter() -> Ability:
    greatest = StatOf(Stat.POWER, held("creature", ControllerOf(Tested())), greatest=True)
    prey = All(
        all_of(
            IS_CREATURE,
            ControlledBy(OPPONENTS),
            SuchThat(at_least(StatOf(Stat.POWER, Tested()), greatest)),
        )
    )
    return Triggered(dies(prey), sequence(Draw(YOU, ONE), GROW))


@written("Krovikan Vampire", "af1abcefa08f")
def krovikan_vampire() -> Ability:
    was = all_of(IS_CREATURE, Did(On(EventKind.DAMAGE, Tested(), THIS)))
    taken = Recall(Verb.PUT_IN_PLAY, "those creatures")
    lost = EitherEvent(
        (
            On(EventKind.CONTROL, THIS, player=YOU),
            Moves(All(all_of(Among(THIS), YOURS)), BATTLEFIELD),
        )
    )
    back = sequence(Put(BuriedAs(was), BATTLEFIELD), Delay(Triggered(lost, Sacrifice(YOU, taken))))
    return Triggered(AT_END, back, at_least(Tally(dies(All(was)))))


@written("K'rrik, Son of Yawgmoth", "fca2270c456d")
def krrik_son_of_yawgmoth() -> Ability:
    return Static(YOU, (LifeForMana(BLACK),))


@written("Kumena's Awakening", "59e4d51d4583")
def kumenas_awakening() -> Ability:
    return Triggered(
        AtStep(UPKEEP, YOU),
        If(said("condition", "you have the city's blessing"), Draw(YOU, ONE), Draw(EVERYONE, ONE)),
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


@written("Kylox's Voltstrider", "99fab26733ac")
def kyloxs_voltstrider() -> Ability:
    way = PERMITTED.provided(gains=(Reroute(Moves(THIS, STACK, GRAVEYARD), LIBRARY, BOTTOM),))
    return Triggered(
        THIS_ATTACKS, Attempt(CastNow(ExiledWith(), way, kind_of("instant or sorcery spell")))
    )


@written("Kynaios and Tiro of Meletis", "519f9f55e97b")
def kynaios_and_tiro_of_meletis() -> Ability:
    land = Attempt(
        Put(Some(cards_in(HAND, ACTOR, HasType(LAND))), BATTLEFIELD, who=ACTOR), EVERYONE
    )
    declined = PlayersWho(OPPONENTS, Not(IsOneOf(ACTOR, OwnerOf(Recall(Verb.PUT)))))
    return Triggered(AtStep(END, YOU), sequence(Draw(YOU, ONE), land, Draw(declined, ONE)))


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
