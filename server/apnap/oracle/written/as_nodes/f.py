"""Entries for cards under F, before Fi."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import TimesRolled
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.mana.types import ProducesInstead
from apnap.engine.mechanics.one_shot.blocks import StartBlocking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.shared_counters import DistributeCounters
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt, CouldBeTargetOf
from apnap.engine.mechanics.spells.chosen_costs import CountersOfChoice
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.granted_keywords import GrantAtManaCost, ItsManaCost
from apnap.engine.mechanics.spells.open_costs import UseForX
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.mechanics.spells.priced_permissions import PayKeywordCost
from apnap.engine.mechanics.spells.unusual_costs import PayManaCost
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANYWHERE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    END,
    HAND,
    LAND,
    LIBRARY,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, StatOf, Tally, X, times
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Exists, Is, IsOneOf, at_least
from apnap.engine.phrases.counters import CantLoseCounters, CountersOn
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.off_battlefield import OffBattlefield
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, OtherPlayers, PlayersWho
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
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
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import (
    Arrived,
    DeclaredAttackers,
    Did,
    Resolutions,
    TallySources,
    Tested,
)
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.turn.optional_skips import MaySkipDraw
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOUR_CREATURES,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.every_zone import everywhere
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import any_of_them, held, said
from apnap.oracle.written.combat_parts import (
    GOAD,
    SINGLED_OUT,
    at_next,
    ruling_for,
    singling_out,
    stand_down,
)
from apnap.oracle.written.copying_parts import STILL_EXILED, THAT_SPELL, others_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_CHOSEN, exile_from_top, plot_top_card


@written("Fabrication Foundry", "65c032c2e1b5")
def fabrication_foundry() -> Ability:
    parts = UseForX(Spending.EXILE, held("other artifact", YOU), 1, stat=Stat.MANA_VALUE)
    back = said(
        "clause",
        "return target artifact card with mana value X or less from your graveyard to the"
        " battlefield",
    )
    return Activated(said("cost", "{2}{W}, {T}").plus(paying(parts)), back, activation=AS_A_SORCERY)


@written("Faces of the Past", "e3c4243b034e")
def faces_of_the_past() -> Ability:
    kin = All(all_of(IS_CREATURE, Shares(Aspect.CREATURE_TYPE, SUBJECT)))
    return Triggered(dies(CREATURES), OneWay((Tap(kin), Tap(kin, untap=True))))


@written("Faerie Slumber Party", "7e7ef0d0d86c")
def faerie_slumber_party() -> Ability:
    returned = all_of(ControlledBy(ACTOR), Did(Moves(Tested(), BATTLEFIELD, HAND)))
    losers = CountOf(PlayersWho(OPPONENTS, Exists(Those(SINGLED_OUT, returned))))
    faeries = said(
        "clause",
        "create two 1/1 blue Faerie creature tokens with flying and “This token can block"
        " only creatures with flying.”",
    )
    bounce = Put(singling_out(CREATURES), HAND)
    return Spell(sequence(bounce, changed(faeries, amount=times(Num(2), losers))))


@written("Falco Spara, Pactweaver", "37051aa76ac5")
def falco_spara_pactweaver() -> Ability:
    way = changed(PERMITTED, extra=paying(CountersOfChoice(YOUR_CREATURES, "")))
    return Static(LibraryTop(YOU), (MayPlay(YOU, way),))


@written("Falkenrath Gorger", "5aed7da3aa45")
def falkenrath_gorger() -> tuple[Ability, ...]:
    madness = rewrite(
        said("keyword", "madness {0}"), Costs, lambda _: Costs(parts=(ItsManaCost(),))
    )
    cards = OffBattlefield(all_of(HasSubtype("Vampire"), IS_CREATURE, IsA(Sort.CARD), OwnedBy(YOU)))
    return everywhere((cards,), (GrantAtManaCost((changed(madness, detail="(its mana cost)"),)),))


@written("Faller's Faithful", "5a107fac0f1d")
def fallers_faithful() -> Ability:
    unhurt = Is(Targeted(0, "that creature"), Non(Did(On(EventKind.DAMAGE, Tested()))))
    solace = If(unhurt, Draw(ControllerOf(Targeted(0, "that creature")), Num(2)))
    return Triggered(
        enters(THIS), sequence(said("clause", "destroy up to one other target creature"), solace)
    )


@written("False Cure", "6c560d1a0571")
def false_cure() -> Ability:
    gain = On(EventKind.GAIN_LIFE, player=EVERYONE)
    return Spell(
        Delay(
            Triggered(gain, LoseLife(PLAYER, times(Num(2), Recalled(Memory.AMOUNT)))),
            THIS_TURN,
            once=False,
        )
    )


@written("False Dawn", "6bebec4b6ee7")
def false_dawn() -> Ability:
    white = ProducesInstead(
        On(EventKind.MANA, All(ControlledBy(YOU), ANYWHERE)), Colors(WHITE), ANY_COLOR
    )
    return Spell(sequence(Apply(YOU, (white, SpendAs(WHITE)), THIS_TURN), Draw(YOU, ONE)))


@written("False Orders", "35637c875ffd")
def false_orders() -> Ability:
    blocker = Choose(Target(0, held("creature", OtherPlayers(ActivePlayer()))))
    return Spell(sequence(blocker, stand_down(Targeted(0)), Attempt(StartBlocking(Targeted(0)))))


@written("Fangs of Kalonia", "6d7e0d38dd5c")
def fangs_of_kalonia() -> Ability:
    double = AddCounters(
        Recall(Verb.COUNTERS_PUT, "each that got one"), PLUS_ONE, CountersOn(PLUS_ONE, RECIPIENT)
    )
    return Spell(
        sequence(AddCounters(said("target", "target creature you control"), PLUS_ONE), double)
    )


@written("Faramir, Prince of Ithilien", "c892d57de024")
def faramir_prince_of_ithilien() -> Ability:
    attacked = at_least(Tally(On(EventKind.ATTACK, None, YOU, ChosenPlayer())))
    soldiers = said("clause", "create three 1/1 white Human Soldier creature tokens")
    later = Delay(Triggered(AtStep(END, ChosenPlayer()), If(attacked, soldiers, Draw(YOU, ONE))))
    return Triggered(AtStep(END, YOU), sequence(ChoosePlayer(OPPONENTS), later))


@written("Farideh, Devil's Chosen", "7dd3485848f6")
def farideh_devils_chosen() -> Ability:
    wings = said("clause", "~ gains flying and menace until end of turn")
    luck = If(at_least(TimesRolled(10)), Draw(YOU, ONE))
    return Triggered(said("trigger", "whenever you roll one or more dice"), sequence(wings, luck))


@written("Farrelite Priest", "5992906fc80a")
def farrelite_priest() -> Ability:
    doom = If(at_least(Resolutions(), Num(4)), Delay(Triggered(AT_END, SACRIFICE_SELF)))
    return Activated(said("cost", "{1}"), sequence(AddMana(YOU, ((WHITE,),)), doom))


@written("Fastbond", "c08b65f8447f")
def fastbond() -> Ability:
    return Static(YOU, (Ruling(RuleKey.EXTRA_LANDS, amount=Num(1_000_000)),))


@written("Fastbond", "437031105411")
def fastbond_2() -> Ability:
    played = Moves(All(HasType(LAND)), to=BATTLEFIELD, verb=Verb.PLAYED, player=YOU)
    return Triggered(While(played, at_least(Tally(played), Num(2))), DealDamage(THIS, YOU, ONE))


@written("Fast Forward", "61ac58488bc8")
def fast_forward() -> tuple[Ability, ...]:
    attacked = TallySources(On(EventKind.ATTACK, source=OPPONENTS, player=YOU))
    goad = said("instructions", "Goad all creatures your opponents control.")
    return OwnCost(ChangeCost(ManaCost(1), attacked)), Spell(goad)


@written("Fasting", "198d33a33cbe")
def fasting() -> Ability:
    return Static(YOU, (MaySkipDraw(GainLife(YOU, Num(2))),))


@written("Fateful Tempest", "fcf849f95f3e")
def fateful_tempest() -> Ability:
    past, present = [Recalled((Memory.VOTE, word)) for word in ("past", "present")]
    burn = DealDamage(THIS, OPPONENTS, StatOf(Stat.MANA_VALUE, Recall(Verb.MILLED)))
    play = Apply(
        STILL_EXILED, (MayPlay(lands=True),), said("duration", "until the end of your next turn")
    )
    return Spell(
        sequence(Vote(("past", "present")), Mill(YOU, past), burn, exile_from_top(present), play)
    )


@written("Fatespinner", "8944934c7a47")
def fatespinner() -> Ability:
    keys = RuleKey.SKIPS_DRAW, RuleKey.SKIPS_MAIN, RuleKey.SKIPS_COMBAT
    skip = OneWay(tuple([ruling_for(ACTOR, key) for key in keys]))
    return Triggered(AtStep(UPKEEP, OPPONENTS), As(PLAYER, skip))


@written("Favor of the Mighty", "f344aab5c698")
def favor_of_the_mighty() -> Ability:
    greatest = All(all_of(IS_CREATURE, Extreme(Stat.MANA_VALUE, greatest=True, among=CREATURES)))
    return Static(greatest, said("mods", "has protection from each color"))


@written("Fblthp, Lost on the Range", "5b669f0eee12")
def fblthp_lost_on_the_range() -> Ability:
    return plot_top_card(PayManaCost)


@written("Fblthp, Lost on the Range", "243348eb0195")
def fblthp_lost_on_the_range_2() -> Ability:
    return plot_top_card(lambda card: PayKeywordCost(card, Tag.PLOT))


@written("Fblthp, the Lost", "de042876b867")
def fblthp_the_lost() -> Ability:
    from_library = all_of(OwnedBy(YOU), any_of(Arrived(LIBRARY), CastFrom(LIBRARY)))
    return Triggered(THIS_ENTERS, If(Is(THIS, from_library), Draw(YOU, Num(2)), Draw(YOU, ONE)))


@written("Fealty to the Realm", "e3587ca59e79")
def fealty_to_the_realm() -> Ability:
    return Static(Attached(), (SetController(said("third player", "the monarch")),))


@written("Fear, Fire, Foes!", "4207b2d82501")
def fear_fire_foes_() -> Ability:
    others = All(
        all_of(HasType(CREATURE), ControlledBy(ControllerOf(Targeted(0))), Non(Among(Targeted(0))))
    )
    blows = Together(
        (DealDamage(THIS, said("object", "target creature"), X()), DealDamage(THIS, others, ONE))
    )
    return Spell(sequence(said("instructions", "Damage can't be prevented this turn."), blows))


@written("Fearless Swashbuckler", "c63597263173")
def fearless_swashbuckler() -> Ability:
    both = [Exists(Those(DeclaredAttackers(), HasSubtype(name))) for name in ("Pirate", "Vehicle")]
    return Triggered(
        said("trigger", "whenever you attack"),
        said("instructions", "Draw three cards, then discard two cards."),
        Both(tuple(both)),
    )


@written("Fear of Sleep Paralysis", "dec14bc605bd")
def fear_of_sleep_paralysis() -> Ability:
    return Static(held("permanent", OPPONENTS), (CantLoseCounters("stun"),))


@written("Feast of the Victorious Dead", "60fa5b8b2a17")
def feast_of_the_victorious_dead() -> Ability:
    dead = Tally(dies(CREATURES))
    return Triggered(
        AtStep(END, YOU),
        sequence(GainLife(YOU, dead), DistributeCounters(YOUR_CREATURES, PLUS_ONE, dead)),
        at_least(dead),
    )


@written("Feather, Radiant Arbiter", "0686a0023e76")
def feather_radiant_arbiter() -> Ability:
    choice = Choose(any_of_them(others_of("creature", CouldBeTargetOf(THAT_SPELL))))
    paid = Attempt(
        Pay(Costs(ManaCost(2)), CountOf(THE_CHOSEN)), then=CopyAimedAt(YOU, THAT_SPELL, THE_CHOSEN)
    )
    return Triggered(
        said("event", "you cast a noncreature spell that targets only ~"), sequence(choice, paid)
    )


@written("Felix Five-Boots", "871298f78dcf")
def felix_five_boots() -> Ability:
    hit = On(EventKind.DAMAGE, EVERYONE, YOUR_CREATURES, manner=Manner.COMBAT)
    return Static(YOU, (Retrigger(said("object", "permanents you control"), hit),))


@written("Fell Beast's Shriek", "3c5654566ad6")
def fell_beasts_shriek() -> Ability:
    choices = Nominate(OPPONENTS, (Some(held("creature")),))
    return Spell(sequence(choices, Tap(Nominees()), Apply(Nominees(), GOAD, UntilNext())))


@written("Feral Encounter", "da2f13f60b07")
def feral_encounter() -> Ability:
    dig = said(
        "instructions",
        "Look at the top five cards of your library. You may exile a creature card from"
        " among them. Put the rest on the bottom of your library in a random order. You"
        " may cast the exiled card this turn.",
    )
    bite = DealDamage(
        Target(0, YOUR_CREATURES),
        Target(1, said("group", "creatures you don't control"), ZERO),
        StatOf(Stat.POWER, Targeted(0)),
    )
    return Spell(sequence(dig, at_next(BEGIN_COMBAT, bite, THIS_TURN)))


@written("Fevered Visions", "87d8106cc3d4")
def fevered_visions() -> Ability:
    full = Both((IsOneOf(PLAYER, OPPONENTS), at_least(CountOf(cards_in(HAND, PLAYER)), Num(4))))
    return Triggered(
        AtStep(END, EVERYONE),
        sequence(Draw(PLAYER, ONE), If(full, DealDamage(THIS, PLAYER, Num(2)))),
    )
