"""Entries for cards under S, from Sp to before Sq."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.voting import Vote, WonTheVote
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.copying import BecomeCopy, EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import RemoveTypes
from apnap.engine.mechanics.game.designations import Accelerate
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.last_known_choices import ChooseLastKnown
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import ForEach, OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import Colors
from apnap.engine.mechanics.mana.other_players import AddManaForAnyone
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Condition, Effect, Filter
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LEGENDARY,
    OUTSIDE,
    PERMANENT,
    PLANESWALKER,
    STACK,
)
from apnap.engine.phrases.amounts import (
    ONE,
    CountOf,
    Gap,
    Half,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    at_least,
)
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, enters
from apnap.engine.phrases.filters import AllOf, Among, Non, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import ByOpponent, FromZone, LookingBack
from apnap.engine.phrases.notes import Designated, Noted
from apnap.engine.phrases.ordering import InChosenOrder
from apnap.engine.phrases.players import ControllerOf, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, AsCard, Recall, Target, Targeted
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
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.sectors import SCULPTOR, SECTORS, OneSector
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.events.patterns import ON_STACK
from apnap.oracle.grammar.keywords.parts import GROW, HASTE, IS_CREATURE, THIS_ENTERS, pump
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, loyalty_ability, minus, said, sole_leader
from apnap.oracle.written.combat_parts import EACH_ONE, GOAD, creatures_that
from apnap.oracle.written.copying_parts import STILL_EXILED, THAT_SPELL, copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    THE_EXILED,
    THE_FOUND,
    exile_from_top,
    kind_of,
    search_into,
)


@written("Space Beleren", "3c126ad29988")
def space_beleren() -> Ability:
    return Keyword(SCULPTOR, (own(Ruling(RuleKey.SCULPTS_SPACE)),))


@written("Space Beleren", "16bf65df2434")
def space_beleren_2() -> Ability:
    bans = [
        Apply(
            creatures_that(inside),
            (Ruling(RuleKey.CANT_BE_BLOCKED, creatures_that(Non(inside))),),
            THIS_TURN,
        )
        for inside in map(Designated, SECTORS)
    ]
    return loyalty_ability("+1", sequence(*bans))


@written("Space Beleren", "e96ca39badf2")
def space_beleren_3() -> Ability:
    return loyalty_ability("−1", AddCounters(OneSector(), PLUS_ONE))


@written("Space Beleren", "81f97d78b202")
def space_beleren_4() -> Ability:
    return loyalty_ability("−5", Destroy(OneSector()))


@written("Spark Double", "8cab2703ce49")
def spark_double() -> Ability:
    def if_it_is(types: int, kind: str) -> Effect:
        return If(Is(RECIPIENT, HasType(types)), EnterWith(kind, ONE))

    counters = sequence(if_it_is(CREATURE, PLUS_ONE), if_it_is(PLANESWALKER, "loyalty"))
    originals = said("group", "each creature or planeswalker you control")
    return own(EnterAsCopy(originals, (RemoveTypes(supertypes=LEGENDARY),), counters))


@written("Spawnsire of Ulamog", "f9ef1ba8cbc1")
def spawnsire_of_ulamog() -> Ability:
    kin = CastNow(
        cards_in(OUTSIDE, YOU),
        FREE_CAST,
        all_of(IsA(Sort.SPELL), HasSubtype("Eldrazi")),
        several=True,
    )
    return Activated(said("cost", "{20}"), Attempt(kin))


@written("Spectacular Showdown", "f263a07b9490")
def spectacular_showdown() -> Ability:
    put = said("clause", "put a double strike counter on target creature")
    goad = Apply(Recall(Verb.COUNTERS_PUT, "each creature that got one"), GOAD, UntilNext())
    return Spell(sequence(put, goad))


@written("Specter of Mortality", "79bf0fd733b2")
def specter_of_mortality() -> Ability:
    cards = Some(cards_in(GRAVEYARD, YOU, kind_of("creature card")), ONE, None)
    less = times(Num(-1), Recalled(Verb.EXILED))
    shrink = pump(All(all_of(HasType(CREATURE), Non(Among(THIS)))), less)
    return Triggered(
        THIS_ENTERS, Attempt(Put(cards, EXILE), then=Reflexive(Triggered(WhenDone(), shrink)))
    )


@written("Spectral Searchlight", "036c60f29369")
def spectral_searchlight() -> Ability:
    return Activated(said("cost", "{T}"), AddManaForAnyone(YOU, palette=Colors()))


@written("Spellpyre Phoenix", "04288eea1e71")
def spellpyre_phoenix() -> Ability:
    cycled = at_least(Tally(On(EventKind.CYCLE, player=YOU)), Num(2))
    back = said("instructions", "Return this card from your graveyard to your hand.")
    return Triggered(AtStep(END, EVERYONE), back, cycled)


@written("Spelltwine", "66b5f949f911")
def spelltwine() -> Ability:
    away = said(
        "clause",
        "exile target instant or sorcery card from your graveyard and target instant or"
        " sorcery card from an opponent's graveyard",
    )
    each = ForEach(
        Memory.EACH,
        InChosenOrder(STILL_EXILED),
        CastNow(Recall(Memory.EACH), FREE_CAST, copies=True),
    )
    return Spell(sequence(away, each, Put(THIS, EXILE)))


@written("Spellweaver Helix", "5a5647e4e706")
def spellweaver_helix() -> Ability:
    named = Those(ExiledWith(), Shares(Aspect.NAME, THAT_SPELL))
    other = Those(ExiledWith(), SuchThat(Exists(Those(named, Non(Among(Tested()))))))
    cast = On(EventKind.CAST, All(Non(IsA(Sort.TOKEN)), STACK))
    return Triggered(cast, Attempt(CastNow(other, FREE_CAST, copies=True)), Exists(named))


@written("Spellweaver Volute", "f81c5e8844e9")
def spellweaver_volute() -> Ability:
    card = Attached("the enchanted card")
    move_on = sequence(
        Put(card, EXILE),
        Attach(THIS, Some(All(all_of(kind_of("instant card"), CanBear(THIS)), GRAVEYARD))),
    )
    cast = Attempt(CastNow(card, FREE_CAST, copies=True), then=move_on)
    return Triggered(said("event", "you cast a sorcery spell"), cast)


@written("Sphinx Ambassador", "40dbe26f63a7")
def sphinx_ambassador() -> Ability:
    search = Search(YOU, SUBJECT, (Some(All(IsA(Sort.CARD))),))
    missed = Those(THE_FOUND, all_of(IS_CREATURE, Non(HasChosen(Chosen.NAME))))
    effect = sequence(
        search, As(SUBJECT, ChooseName()), Attempt(Put(missed, BATTLEFIELD)), Shuffle(SUBJECT)
    )
    return Triggered(On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT), effect)


@written("Sphinx of the Chimes", "668b00da556f")
def sphinx_of_the_chimes() -> Ability:
    cards = cards_in(HAND, YOU, said("one", "nonland card").what())
    cost = UseMatched(Spending.DISCARD, cards, 2, Aspect.NAME)
    return Activated(Costs(parts=(cost,)), Draw(YOU, Num(4)))


@written("Sphinx's Decree", "6e59fa464d1b")
def sphinxs_decree() -> Ability:
    ban = Ruling(RuleKey.CANT_CAST, said("object", "instant or sorcery spells"))
    return Spell(ForEach(Memory.EACH, OPPONENTS, DuringNextTurn(EACH_ONE, EACH_ONE, (ban,))))


@written("Sphinx Summoner", "c3e0e90677ad")
def sphinx_summoner() -> Ability:
    return Triggered(
        THIS_ENTERS, Attempt(search_into(kind_of("artifact creature card"), HAND, reveal=True))
    )


@written("Spider-Man 2099", "2e995403e86d")
def spider_man_2099() -> Ability:
    def played(what: Filter, origin: int) -> Condition:
        card = All(what, ANYWHERE)
        land = Moves(card, origin, BATTLEFIELD, Verb.PLAYED, YOU)
        spell = FromZone(On(EventKind.CAST, card, player=YOU), origin)
        return at_least(Tally(EitherEvent((land, spell))))

    elsewhere = Either((played(AllOf(()), ANYWHERE & ~HAND), played(OwnedBy(OPPONENTS), HAND)))
    hit = said("instructions", "~ deals damage equal to ~'s power to any target.")
    return Triggered(AtStep(END, YOU), hit, elsewhere)


@written("Spider-Punk", "2f3baa46ad7f")
def spider_punk() -> Ability:
    return Static(All(ON_STACK, STACK), (Ruling(RuleKey.CANT_BE_COUNTERED),))


@written("Spider-Verse", "611f53d054af")
def spider_verse() -> Ability:
    haste = Apply(Those(Recall(Verb.COPIED, "the copy"), HasType(PERMANENT)), (HASTE,))
    cast = said("event", "you cast a spell from anywhere other than your hand")
    return Triggered(cast, Attempt(OnceEachTurn(copy_of(THAT_SPELL)), then=haste))


@written("Spikeshell Harrier", "342e10c5d148")
def spikeshell_harrier() -> Ability:
    bounce = said(
        "clause", "return target creature or Vehicle an opponent controls to its owner's hand"
    )
    rival, speed = ControllerOf(Targeted(0, "that permanent")), Noted(Designation.SPEED, ACTOR)
    ahead = Both(
        (IsOneOf(rival, sole_leader(speed)), at_least(Noted(Designation.SPEED, rival), Num(2)))
    )
    return Triggered(enters(THIS), sequence(bounce, If(ahead, Accelerate(rival, -1))))


@written("Spinerock Tyrant", "7949a456951a")
def spinerock_tyrant() -> Ability:
    wither = Apply(Union((SUBJECT, Recall(Verb.COPIED))), (Grant((Keyword("wither"),)),))
    cast = said("event", "you cast an instant or sorcery spell with a single target")
    return Triggered(cast, Attempt(CopySpell(YOU, SUBJECT, new_targets=True), then=wither))


@written("Spinneret and Spiderling", "64a341804a0d")
def spinneret_and_spiderling() -> Ability:
    deals = On(EventKind.DAMAGE, source=THIS, once_per=Per.SOURCE)
    play = Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(through=True))
    return Triggered(
        deals, sequence(exile_from_top(), play), at_least(Recalled(Memory.AMOUNT), Num(4))
    )


@written("Spiny Starfish", "81e7551d588b")
def spiny_starfish() -> Ability:
    often = Tally(On(EventKind.REGENERATE, THIS))
    brood = changed(said("tokens", "a 0/1 blue Starfish creature token"), amount=often, who=YOU)
    return Triggered(AtStep(END, EVERYONE), brood, at_least(often))


@written("Spire Phantasm", "466fa8f456fd")
def spire_phantasm() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Spire Phantasm", "a9d4e3431d6b")
def spire_phantasm_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Spirit of Resilience", "0cf9f029c9be")
def spirit_of_resilience() -> Ability:
    cards = AsCard(Those(AsCard(SUBJECT), HasType(ARTIFACT | CREATURE)))
    mimic = Attempt(
        ChooseLastKnown(cards), then=Apply(THIS, (BecomeCopy(AsCard(THE_CHOSEN)),), THIS_TURN)
    )
    return Triggered(said("event", "one or more cards leave your graveyard"), sequence(GROW, mimic))


@written("Spiritual Focus", "b2cc467f7508")
def spiritual_focus() -> Ability:
    reward = said("instructions", "You gain 2 life. You may draw a card.")
    return Triggered(LookingBack(ByOpponent(said("event", "you discard a card"))), reward)


@written("Spiteful Repossession", "aa999c8d3402")
def spiteful_repossession() -> Ability:
    lead = minus(CountOf(held("land", RECIPIENT)), CountOf(held("land", YOU)))
    loot = changed(said("clause", "create a Treasure token"), amount=Recalled(Verb.DAMAGED))
    return Spell(sequence(DealDamage(THIS, OPPONENTS, lead), loot))


@written("Split Decision", "681593ed9ba2")
def split_decision() -> Ability:
    spell = Targeted(0, "the spell")
    verdict = If(WonTheVote("duplication"), copy_of(spell), Counter(spell))
    return Spell(
        sequence(
            Choose(said("target", "target instant or sorcery spell")),
            Vote(("denial", "duplication")),
            verdict,
        )
    )


@written("Split the Party", "6325263117a8")
def split_the_party() -> Ability:
    theirs = held("creature", Targeted(0))
    half = Half(CountOf(theirs), up=True)
    return Spell(sequence(Choose(Target(0, EVERYONE)), Put(Some(theirs, half, half), HAND)))


@written("Spoils of War", "db444a53ab14")
def spoils_of_war() -> tuple[Ability, ...]:
    spoils = CountOf(cards_in(GRAVEYARD, ACTOR, HasType(ARTIFACT | CREATURE)))
    fixed = Requirement(Exists(PlayersWho(OPPONENTS, Compare(X(), Comparison.EXACTLY, spoils))))
    return AdditionalCost((paying(fixed),)), Spell(
        said("clause", "distribute X +1/+1 counters among any number of target creatures")
    )


@written("Springheart Nantuko", "d9a6955565b5")
def springheart_nantuko() -> Ability:
    host = Those(Within(Attached(), BATTLEFIELD), said("one", "creature you control").what())
    copy = Attempt(Pay(said("cost", "{1}{G}")), then=CreateCopy(YOU, host))
    insect = said("instructions", "Create a 1/1 green Insect creature token.")
    effect = sequence(If(Exists(host), copy), If(Not(Exists(Recall(Verb.CREATED))), insect))
    return Triggered(said("event", "a land you control enters"), effect)


@written("Spry and Mighty", "9b74ef7816be")
def spry_and_mighty() -> Ability:
    creatures, pair = held("creature", YOU), Nominees()
    greater = StatOf(Stat.POWER, pair, greatest=True)
    gap = DefineX(Gap(Plus(greater, greater), StatOf(Stat.POWER, pair)))
    boost = Apply(pair, (Pump(X(), X()), *said("mod", "gains trample")), THIS_TURN)
    effect = sequence(Nominate(YOU, (Some(creatures, Num(2), Num(2)),)), gap, Draw(YOU, X()), boost)
    return Spell(If(at_least(CountOf(creatures), Num(2)), effect))


@written("Spy Network", "6a7f5db6d01c")
def spy_network() -> Ability:
    them = Targeted(0)
    seen = (cards_in(HAND, them), TopCards(them), held("face-down creature", them))
    sort = said(
        "instructions",
        "Look at the top four cards of your library, then put them back in any order.",
    )
    return Spell(sequence(Choose(Target(0, EVERYONE)), *[Look(YOU, cards) for cards in seen], sort))
