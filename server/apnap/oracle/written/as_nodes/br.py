"""Entries for cards under B, from Br to before Bu."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.combat.declaring import Directed
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.enchanting import CouldEnchant
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import ReverseTapped
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose, Noting
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.cascade import Cascade
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached, ArrivesBlocking
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.activating import AbilityKind, ActivateForFree
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import FREE
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    MAIN2,
    SNOW,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, LifeOf, Num, Recalled, StatOf, Tally
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, Per, WhenState
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastBy, CastFrom, PaidBySource
from apnap.engine.phrases.next_combat import ThroughNextCombat
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import AnOpponent, LowestOf, OwnerOf
from apnap.engine.phrases.qualities import (
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
    Named,
    Sort,
)
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.this_turn import Arrived, Resolutions
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    HASTE,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.phrases.objects import ANY_TARGET
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import any_of_them, held, said
from apnap.oracle.written.combat_parts import and_if_prevented, at_next, ruling_for
from apnap.oracle.written.copying_parts import THAT_SPELL, copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top, kind_of


@written("Brace for Impact", "8b89f030cced")
def brace_for_impact() -> Ability:
    shield = said(
        "clause", "prevent all damage that would be dealt to target multicolored creature this turn"
    )
    return Spell(and_if_prevented(shield, AddCounters(SUBJECT, "+1/+1", Recalled(Verb.PREVENTED))))


@written("Braids, Arisen Nightmare", "0c1ba630ab22")
def braids_arisen_nightmare() -> Ability:
    offering = Sacrifice(
        YOU,
        Some(
            said(
                "object", "artifacts, creatures, enchantments, lands, and planeswalkers you control"
            )
        ),
    )
    kin = all_of(ControlledBy(ACTOR), Shares(Aspect.CARD_TYPE, Recall((Verb.SACRIFICED, 0))))
    toll = Attempt(
        Sacrifice(ACTOR, Some(All(kin))),
        OPPONENTS,
        otherwise=sequence(LoseLife(ACTOR, Num(2)), Draw(YOU, ONE)),
    )
    offering = rewrite(
        offering, Sacrifice, lambda own: Noting((Verb.SACRIFICED, 0), Verb.SACRIFICED, own)
    )
    return Finished(Triggered(AtStep(END, YOU), Attempt(offering, then=toll)))


@written("Brass's Tunnel-Grinder // Tecutlan, the Searing Rift", "9defcd670023")
def brasss_tunnel_grinder() -> Ability:
    paid = On(
        EventKind.CAST, All(all_of(kind_of("permanent spell"), PaidBySource()), STACK), player=YOU
    )
    return Triggered(paid, Cascade(StatOf(Stat.MANA_VALUE, THAT_SPELL), discovers=True))


@written("Brazen Cannonade", "e0382a26b2b2")
def brazen_cannonade() -> Ability:
    play = Apply(THE_EXILED, (MayPlay(lands=True),), ThroughNextCombat())
    return Triggered(
        AtStep(MAIN2, YOU, postcombat=True),
        sequence(exile_from_top(), play),
        said("condition", "you attacked this turn"),
    )


@written("Breaking Wave", "921be8650af8")
def breaking_wave() -> Ability:
    return Spell(ReverseTapped(CREATURES))


@written("Break Out", "4bd2296b8073")
def break_out() -> Ability:
    card = Within(Recall(Verb.REVEALED), LIBRARY)
    cheap = Those(card, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(2)))
    arrive = Attempt(
        Put(cheap, BATTLEFIELD), then=Apply(Recall(Verb.PUT_IN_PLAY), (HASTE,), THIS_TURN)
    )
    looking = said(
        "instructions",
        "Look at the top six cards of your library. You may reveal a creature card from among"
        " them.",
    )
    return Spell(
        sequence(
            looking,
            arrive,
            Put(card, HAND),
            Put(REST, LIBRARY, position=BOTTOM, order=Arrangement.RANDOM),
        )
    )


@written("Break the Ice", "cdfb98abb6d6")
def break_the_ice() -> Ability:
    land = all_of(HasType(LAND), any_of(HasSupertype(SNOW), said("relation", "could produce {C}")))
    return Spell(Destroy(Target(0, All(land))))


@written("Break the Spell", "e1ca7bb0a0ba")
def break_the_spell() -> Ability:
    own_or_token = Those(Recall(Verb.DESTROYED), any_of(YOURS, IsA(Sort.TOKEN)))
    return Spell(
        sequence(
            said("instructions", "Destroy target enchantment."),
            If(Exists(own_or_token), Draw(YOU, ONE)),
        )
    )


@written("Breathless Knight", "028d9e531d99")
def breathless_knight() -> Ability:
    risen = Is(SUBJECT, any_of(Arrived(GRAVEYARD), all_of(CastFrom(GRAVEYARD), CastBy(YOU))))
    return Triggered(
        said("trigger", "whenever ~ or another creature you control enters"), GROW, risen
    )


@written("Breathstealer's Crypt", "bfa5c13983be")
def breathstealers_crypt() -> Ability:
    drawing, card = On(EventKind.DRAW, player=EVERYONE), Recall(Verb.DRAWN, "that card")
    toll = Attempt(Pay(said("cost", "Pay 3 life")), PLAYER, otherwise=Discard(ACTOR, card))
    shown = sequence(Draw(PLAYER, ONE), Look(PLAYER, card, reveal=True))
    effect = sequence(shown, If(Is(card, HasType(CREATURE)), toll))
    return Finished(own(Instead(drawing, Triggered(drawing, effect))))


@written("Breeches, Brazen Plunderer", "62198139bd3d")
def breeches_brazen_plunderer() -> Ability:
    pirates = All(all_of(HasSubtype("Pirate"), YOURS))
    hit = On(EventKind.DAMAGE, OPPONENTS, pirates, once_per=Per.ALL)
    may = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    return Triggered(
        hit, sequence(exile_from_top(whose=SUBJECT), Apply(THE_EXILED, (may,), THIS_TURN))
    )


@written("Breeches, the Blastmaker", "9eb6ad159523")
def breeches_the_blastmaker() -> Ability:
    blast = DealDamage(THIS, Target(0, ANY_TARGET), StatOf(Stat.MANA_VALUE, THAT_SPELL))
    won, lost = [
        Reflexive(Triggered(WhenDone(), effect)) for effect in (copy_of(THAT_SPELL), blast)
    ]
    flip = sequence(FlipCoins(YOU), If(Flipped(won=True), won), If(Flipped(won=False), lost))
    return Triggered(
        said("event", "you cast your second spell each turn"),
        Attempt(Sacrifice(YOU, Some(held("artifact", YOU))), then=flip),
    )


@written("Breena, the Demagogue", "337200feffbe")
def breena_the_demagogue() -> Ability:
    attack = On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.SOURCE)
    richer = Compare(LifeOf(SOURCE), Comparison.GREATER_THAN, LowestOf(OPPONENTS, LifeOf(ACTOR)))
    return Triggered(
        attack,
        said(
            "instructions",
            "The attacking player draws a card and you put two +1/+1 counters on a creature you"
            " control.",
        ),
        richer,
    )


@written("Bre of Clan Stoutarm", "05d945360828")
def bre_of_clan_stoutarm() -> Ability:
    card = Within(Recall(Verb.FOUND), EXILE)
    cheap = HasStat(
        Stat.MANA_VALUE,
        Comparison.AT_MOST,
        said("amount", "the amount of life you gained this turn"),
    )
    dig = DigUntil(YOU, Non(HasType(LAND)), exile=True)
    effect = sequence(dig, Attempt(CastNow(card, FREE_CAST, cheap), otherwise=Put(card, HAND)))
    return Triggered(AtStep(END, YOU), effect, said("condition", "you gained life this turn"))


@written("Briarbridge Patrol", "17c77788a512")
def briarbridge_patrol() -> Ability:
    return Triggered(
        On(EventKind.DAMAGE, CREATURES, THIS, once_per=Per.ALL),
        said("instructions", "Investigate."),
    )


@written("Bribe Taker", "f4f136d1c411")
def bribe_taker() -> Ability:
    return Triggered(
        THIS_ENTERS,
        ForEachKind(held("permanent", YOU), Attempt(OneWay((GROW, AddCounters(THIS, THAT_KIND))))),
    )


@written("Bride's Gown", "57209794d53d")
def brides_gown() -> tuple[Ability, ...]:
    bearer = Attached("equipped creature")
    finery = All(
        all_of(HasSubtype("Equipment"), Named("Groom's Finery"), AttachedTo(YOUR_CREATURES))
    )
    return Static(bearer, said("mods", "gets +2/+0")), Static(
        bearer, said("mods", "gets +0/+2 and has first strike"), Exists(finery)
    )


@written("Brigid, Clachan's Heart // Brigid, Doun's Mind", "d998003c64f0")
def brigid_clachans_heart() -> Ability:
    return Activated(
        said("cost", "{T}"),
        AddMana(
            YOU,
            ((GREEN,), (WHITE,)),
            amount=said("amount", "the number of other creatures you control"),
        ),
    )


@written("Brilliant Ultimatum", "26a6b2003e9b")
def brilliant_ultimatum() -> Ability:
    play = Attempt(CastNow(Recall(Memory.CHOSEN_PILE), FREE_CAST, lands=True, several=True))
    return Spell(
        sequence(exile_from_top(Num(5)), Separate(AnOpponent(), PILE), Choose(OnePile()), play)
    )


@written("Brimaz, King of Oreskos", "47c7f3c6b812")
def brimaz_king_of_oreskos() -> Ability:
    cat = said("tokens", "a 1/1 white Cat Soldier creature token with vigilance")
    return Triggered(
        said("trigger", "whenever ~ blocks a creature"), arriving(cat, ArrivesBlocking(SOURCE))
    )


@written("Bringer of the Last Gift", "7b3d6f53d198")
def bringer_of_the_last_gift() -> Ability:
    cull = Sacrifice(EVERYONE, All(all_of(HasType(CREATURE), Other(), ControlledBy(ACTOR))))
    older = all_of(HasType(CREATURE), Non(Among(Recall(Verb.SACRIFICED))))
    back = Put(cards_in(GRAVEYARD, ACTOR, older), BATTLEFIELD, who=EVERYONE)
    return Finished(Triggered(THIS_ENTERS, sequence(cull, back), Is(THIS, CastBy(YOU))))


@written("Broken Visage", "f15ec6655af1")
def broken_visage() -> Ability:
    kill = said(
        "instructions", "Destroy target nonartifact attacking creature. It can't be regenerated."
    )
    size = StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.TOUGHNESS, Targeted(0))
    spirit = changed(said("clause", "create a 0/0 black Spirit creature token"), size=size)
    return Spell(sequence(kill, spirit, at_next(END, Sacrifice(YOU, Recall(Verb.CREATED)))))


@written("Bronze Bombshell", "d37ff3447779")
def bronze_bombshell() -> Ability:
    strayed = Is(THIS, Non(ControlledBy(OwnerOf(THIS))))
    boom = Attempt(SACRIFICE_SELF, optional=False, then=DealDamage(THIS, YOU, Num(7)))
    return Triggered(WhenState(strayed), boom)


@written("Bronze Cudgels", "6687626355f1")
def bronze_cudgels() -> Ability:
    return Activated(said("cost", "{2}"), pump(Attached(), Resolutions(), ZERO))


@written("Brood Birthing", "22c82b06df6e")
def brood_birthing() -> Ability:
    one = said(
        "instructions",
        'Create a 0/1 colorless Eldrazi Spawn creature token with "Sacrifice this token: Add {C}."',
    )
    return Spell(
        changed(
            one, amount=Depending(said("condition", "you control an Eldrazi Spawn"), Num(3), ONE)
        )
    )


@written("Brotherhood Headquarters", "e261a19cbc95")
def brotherhood_headquarters() -> Ability:
    only = SpendOnly(
        any_of(HasSubtype("Assassin"), HasKeyword("freerunning")),
        AbilityKind(HasSubtype("Assassin")),
    )
    return Activated(said("cost", "{T}"), AddMana(YOU, palette=Colors(), riders=(only,)))


@written("Brothers Yamazaki", "c090e2784f1f")
def brothers_yamazaki() -> Ability:
    brothers = All(Named("Brothers Yamazaki"))
    return Static(
        brothers,
        (
            Ruling(
                RuleKey.NO_LEGEND_RULE,
                condition=Compare(CountOf(brothers), Comparison.EXACTLY, Num(2)),
            ),
        ),
    )


@written("Brudiclad, Telchor Engineer", "13cb5f30145f")
def brudiclad_telchor_engineer() -> Ability:
    model = Recall(Memory.SET_ASIDE)
    tokens = all_of(IsA(Sort.TOKEN), ControlledBy(YOU))
    copying = Apply(All(all_of(tokens, Non(Among(model)))), (BecomeCopy(model),))
    effect = sequence(
        said("instructions", "Create a 2/1 blue Phyrexian Myr artifact creature token."),
        Attempt(Choose(Some(All(tokens))), then=copying),
    )
    return Triggered(said("trigger", "at the beginning of combat on your turn"), effect)


@written("Bruenor Battlehammer", "0d6e1d0b9f5b")
def bruenor_battlehammer() -> Ability:
    first = Not(at_least(Tally(On(EventKind.ACTIVATE, player=YOU, tag=Tag.EQUIP))))
    return Static(YOU, (ActivateForFree(AbilityKind(tag=Tag.EQUIP), first),))


@written("Bruna, Light of Alabaster", "4d9bcc3cac14")
def bruna_light_of_alabaster() -> Ability:
    aura = all_of(HasSubtype("Aura"), CouldEnchant(THIS))
    cards = any_of_them(All(all_of(aura, IsA(Sort.CARD), OwnedBy(YOU)), GRAVEYARD | HAND))
    gather = (
        Attach(any_of_them(All(aura)), THIS),
        Put(cards, BATTLEFIELD, how=(ArrivesAttached(THIS),)),
    )
    return Triggered(said("event", "~ attacks or blocks"), sequence(*gather))


@written("Brutal Hordechief", "ea5d8aac8fe7")
def brutal_hordechief() -> Ability:
    must = ruling_for(held("creature", OPPONENTS), RuleKey.MUST_BLOCK)
    told = Apply(OPPONENTS, (Directed(),), THIS_TURN)
    return Activated(said("cost", "{3}{R/W}{R/W}"), sequence(must, told))


@written("Brutal Suppression", "5906492b9244")
def brutal_suppression() -> Ability:
    rebels = AbilityKind(Among(said("object", "nontoken Rebels")))
    return Static(
        EVERYONE,
        (
            ChangeCost(
                FREE, more=True, abilities=rebels, parts=said("cost", "Sacrifice a land").parts
            ),
        ),
    )
