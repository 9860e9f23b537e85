"""Entries for cards under C, from Cod to before Cr."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.voting import MostVoted, Vote, WonTheVote
from apnap.engine.mechanics.continuous.abilities import Borrow, Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.protection import ProtectionOutsideIdentity
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.activating import AbilityKind, AtInstantSpeed
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BASIC,
    BATTLEFIELD,
    COLORLESS,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    PERMANENT,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, MostAlike, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, TurnOf, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, TimesPaid
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import (
    ActivePlayer,
    Attacked,
    CommanderCasts,
    ControllerOf,
    PlayersWho,
)
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.this_turn import Arrived, Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.keywords.parts import (
    IS_CREATURE,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOUR_CREATURES,
)
from apnap.oracle.grammar.phrases.objects import ANY_TARGET
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    EACH_REVEALS_TOP,
    THE_CHOSEN,
    THE_EXILED,
    THE_FOUND,
    exile_from_top,
    kind_of,
    look_at,
    may_cast_free,
    to_bottom,
)


@written("Codie, Vociferous Codex", "a0200a0f11c8")
def codie_vociferous_codex() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    dig = DigUntil(YOU, all_of(kind_of("instant or sorcery card"), lesser), exile=True)
    free = Apply(THE_FOUND, (MayPlay(how=FREE_CAST),), THIS_TURN)
    cast = On(EventKind.CAST, All(IsA(Sort.SPELL), STACK), player=YOU)
    later = Delay(Triggered(cast, sequence(dig, free, to_bottom(REST))), duration=THIS_TURN)
    return Activated(
        said("cost", "{4}, {T}"), sequence(said("clause", "add {W}{U}{B}{R}{G}"), later)
    )


@written("Collected Conjuring", "7642a90b84d5")
def collected_conjuring() -> Ability:
    cast = Repeat(Num(2), may_cast_free(PILE, kind_of("sorcery spell with mana value 3 or less")))
    return Spell(sequence(exile_from_top(Num(6)), cast, to_bottom(PILE)))


@written("Collision of Realms", "ccaa26615892")
def collision_of_realms() -> Ability:
    away = Put(
        All(all_of(IS_CREATURE, OwnedBy(ACTOR))), LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE
    )
    shuffled = all_of(
        Non(IsA(Sort.TOKEN)), OwnedBy(ACTOR), Did(Moves(Tested(), BATTLEFIELD, LIBRARY))
    )
    dig = DigUntil(PlayersWho(EVERYONE, Exists(Those(Recall(Verb.PUT), shuffled))), IS_CREATURE)
    return Spell(
        sequence(away, dig, Put(THE_FOUND, BATTLEFIELD, owner_controls=True), to_bottom(REST))
    )


@written("Combat Calligrapher", "c57c6e127042", overrides='"that opponent" as the attacking player')
def combat_calligrapher() -> Ability:
    token = said("tokens", "a tapped 2/1 white and black Inkling creature token with flying")
    create = changed(arriving(token, ArrivesAttacking(SOURCE)), who=ActivePlayer())
    return Triggered(On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.SOURCE), create)


@written("Combine Guildmage", "fd12bb47edcd")
def combine_guildmage() -> Ability:
    return Activated(
        said("cost", "{1}{G}, {T}"),
        Apply(YOU, (AsEnters(YOUR_CREATURES, EnterWith(PLUS_ONE, ONE)),), THIS_TURN),
    )


@written("Combustion Man", "c49531ae5f5d")
def combustion_man() -> Ability:
    burn = DealDamage(THIS, ACTOR, StatOf(Stat.POWER, THIS))
    return Triggered(
        THIS_ATTACKS,
        sequence(
            Choose(said("object", "target permanent")),
            Attempt(burn, ControllerOf(Targeted(0)), otherwise=Destroy(Targeted(0))),
        ),
    )


@written("Comet Storm", "0030a9795810")
def comet_storm() -> Ability:
    count = Plus(ONE, TimesPaid(ExtraCost.KICKER))
    return Spell(DealDamage(THIS, Target(0, ANY_TARGET, count, count), X()))


@written("Commander Liara Portyr", "d31aefec3595")
def commander_liara_portyr() -> Ability:
    cheaper = ChangeCost(ManaCost(1), X(), spells=CastFrom(EXILE))
    play = Apply(THE_EXILED, (MayPlay(),), THIS_TURN)
    effect = sequence(
        DefineX(CountOf(Attacked())), Apply(YOU, (cheaper,), THIS_TURN), exile_from_top(X()), play
    )
    return Finished(Triggered(said("event", "you attack"), effect))


@written("Commander's Insight", "3a33577d8200")
def commanders_insight() -> Ability:
    theirs = All(all_of(IsA(Sort.COMMANDER), OwnedBy(Targeted(0))), ANYWHERE)
    return Spell(Draw(Target(0, EVERYONE), Plus(X(), CommanderCasts(theirs))))


@written("Commander's Plate", "a346bcddfbe6")
def commanders_plate() -> Ability:
    return Static(
        Attached("equipped creature"), (Pump(Num(3), Num(3)), ProtectionOutsideIdentity())
    )


@written("Common Cause", "14b853bfefa1")
def common_cause() -> Ability:
    group = said("object", "nonartifact creatures")
    return Static(
        group,
        (Pump(Num(2), Num(2)),),
        Compare(MostAlike(Aspect.COLOR, group), Comparison.EXACTLY, CountOf(group)),
    )


@written("Conduit of Storms // Conduit of Emrakul", "a797481d1c74")
def conduit_of_storms() -> Ability:
    return Triggered(
        THIS_ATTACKS,
        Delay(
            Triggered(
                said("later", "at the beginning of your next main phase"), AddMana(YOU, ((RED,),))
            ),
            THIS_TURN,
        ),
    )


@written("Conduit of Storms // Conduit of Emrakul", "b1b6ab46a06a")
def conduit_of_storms_2() -> Ability:
    return Triggered(
        THIS_ATTACKS,
        Delay(
            Triggered(
                said("later", "at the beginning of your next main phase"),
                AddMana(YOU, ((COLORLESS,) * 2,)),
            ),
            THIS_TURN,
        ),
    )


@written("Cone of Flame", "8fdc42e03863")
def cone_of_flame() -> Ability:
    blows = [
        DealDamage(THIS, Target(slot, ANY_TARGET, distinct=slot > 0), Num(slot + 1))
        for slot in range(3)
    ]
    return Spell(Together(tuple(blows)))


@written("Confounding Conundrum", "1c439698f1bd")
def confounding_conundrum() -> Ability:
    another = All(all_of(HasType(LAND), Non(Among(SUBJECT))))
    second = at_least(Tally(Moves(another, to=BATTLEFIELD, player=PLAYER)))
    return Triggered(
        enters(held("land", OPPONENTS)), Put(Some(held("land")), HAND, who=PLAYER), second
    )


@written("Confusion in the Ranks", "9721408cd92e")
def confusion_in_the_ranks() -> Ability:
    holder = ControllerOf(SUBJECT)
    like = all_of(HasType(PERMANENT), Non(ControlledBy(holder)), Shares(Aspect.CARD_TYPE, SUBJECT))
    swap = ExchangeControl(Union((SUBJECT, Target(0, All(like), chooser=holder))))
    return Triggered(said("trigger", "whenever an artifact, creature, or enchantment enters"), swap)


@written("Consecrate Land", "edeadeb77f6e")
def consecrate_land() -> Ability:
    others = All(all_of(HasSubtype("Aura"), Non(Among(THIS))), ANYWHERE)
    return Static(
        Attached("enchanted land"),
        (*said("mods", "has indestructible"), Ruling(RuleKey.CANT_BE_ATTACHED, others)),
    )


@written("Conspicuous Snoop", "46b0c9e27569")
def conspicuous_snoop() -> Ability:
    return own(Borrow(Those(LibraryTop(YOU), HasSubtype("Goblin"))))


@written("Conspiracy Theorist", "bd6c5e584385")
def conspiracy_theorist() -> Ability:
    exile = Put(Some(Within(SUBJECT, GRAVEYARD)), EXILE)
    casting = Apply(Recall(Verb.EXILED), (MayPlay(),), THIS_TURN)
    return Triggered(
        said("trigger", "whenever you discard one or more nonland cards"),
        Attempt(exile, then=casting),
    )


@written("Consuming Tide", "631327861045")
def consuming_tide() -> Ability:
    rest = All(all_of(Non(HasType(LAND)), Non(Among(Nominees()))))
    cards = said("clause", "you draw a card for each opponent who has more cards in hand than you")
    return Spell(
        sequence(Nominate(EVERYONE, (Some(held("nonland permanent")),)), Put(rest, HAND), cards)
    )


@written("Conundrum Sphinx", "59ffd251f143")
def conundrum_sphinx() -> Ability:
    guess = sequence(ChooseName(), Choose(Those(TopCards(ACTOR), HasChosen(Chosen.NAME))))
    outcome = sequence(EACH_REVEALS_TOP, Put(THE_CHOSEN, HAND), to_bottom(PILE, None))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(As(EVERYONE, guess), outcome))


@written("Convergence of Dominion", "87d2c4378ebb")
def convergence_of_dominion() -> Ability:
    kind = AbilityKind(Among(cards_in(GRAVEYARD, YOU)))
    return Static(
        EVERYONE,
        (ChangeCost(ManaCost(2), abilities=kind, floor=1),),
        said("condition", "you control your commander"),
    )


@written("Coralhelm Chronicler", "136ed75512b5")
def coralhelm_chronicler() -> Ability:
    card = Some(Those(PILE, AnyOf((HasKeyword("kicker"), HasKeyword("multikicker")))))
    take = Attempt(sequence(Look(YOU, card, reveal=True), Put(THE_CHOSEN, HAND)))
    return Triggered(THIS_ENTERS, sequence(look_at(Num(5)), take, to_bottom(PILE)))


@written("Coram, the Undertaker", "d3fc42bef301")
def coram_the_undertaker() -> Ability:
    land = MayPlay(
        spells=HasType(LAND), lands=True, condition=TurnOf(YOU), once=True, card_type=LAND
    )
    return Static(
        All(all_of(IsA(Sort.CARD), Arrived(LIBRARY)), GRAVEYARD),
        (land, MayPlay(condition=TurnOf(YOU), once=True)),
    )


@written("Cornered Market", "575ea994f60d")
def cornered_market() -> Ability:
    twin = all_of(
        HasType(LAND),
        Non(HasSupertype(BASIC)),
        Shares(Aspect.NAME, said("object", "nontoken permanents")),
    )
    return Static(EVERYONE, (Ruling(RuleKey.CANT_PLAY_LANDS, All(twin, ANYWHERE)),))


@written("Corrupted Shapeshifter", "665753ab1e97")
def corrupted_shapeshifter() -> Ability:
    forms = [(3, 3, "flying"), (2, 5, "vigilance"), (0, 12, "defender")]
    ways = [
        EnterDefined((SetStats(Num(p), Num(t)), Grant((Keyword(name),)))) for p, t, name in forms
    ]
    return own(AsEnters(THIS, OneWay(tuple(ways))))


@written("Cosmic Horror", "57317c99bfc7")
def cosmic_horror() -> Ability:
    doom = sequence(
        Destroy(THIS), If(Exists(Recall(Verb.DESTROYED)), DealDamage(THIS, YOU, Num(7)))
    )
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Pay(said("cost", "{3}{B}{B}{B}")), otherwise=doom)
    )


@written("Cosmos Charger", "ce6709a80e21")
def cosmos_charger() -> Ability:
    foretelling = AbilityKind(tag=Tag.FORETELL)
    return Static(
        YOU, (ChangeCost(ManaCost(1), abilities=foretelling), AtInstantSpeed(foretelling))
    )


@written("Council Guardian", "7b695ad427de")
def council_guardian() -> Ability:
    colors = ("blue", "black", "red", "green")
    wards = [
        If(WonTheVote(color), said("clause", f"~ gains protection from {color}"))
        for color in colors
    ]
    return Triggered(enters(THIS), sequence(Vote(colors), *wards))


@written("Council's Judgment", "d37f3fa1e1fd")
def councils_judgment() -> Ability:
    return Spell(Put(MostVoted(said("object", "nonland permanents you don't control")), EXILE))


@written("Court of Cunning", "75a0c128dcf7")
def court_of_cunning() -> Ability:
    count = Depending(said("condition", "you're the monarch"), Num(10), Num(2))
    return Triggered(AtStep(UPKEEP, YOU), Mill(Target(0, EVERYONE, ZERO, None), count))


@written("Covenant of Minds", "5e47a847e6df")
def covenant_of_minds() -> Ability:
    refused = sequence(Put(PILE, GRAVEYARD), Draw(YOU, Num(5)))
    offer = Attempt(Put(PILE, HAND), Target(0, OPPONENTS), otherwise=refused)
    return Spell(sequence(look_at(Num(3), reveal=True), offer))
