"""Entries for cards under A, from Ar to before At."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.text import ChangeText
from apnap.engine.mechanics.continuous.types_and_colors import IsChosen
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAttached,
    ArrivesAttacking,
    ExiledFaceDown,
)
from apnap.engine.mechanics.one_shot.counter_kinds import PutSameCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters, CopyCounters, CounterOfChoice
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.replacement.prevention import Prevent, Redirect
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    PERMANENT,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Half, Num, Recalled, StatOf, Tally
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext, WhileThere
from apnap.engine.phrases.earlier_turns import InThisCombat, StirredLastTurn
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, Non, OwnedBy, State, Status, all_of
from apnap.engine.phrases.how_cast import ColorsSpent
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ActivePlayer, AnOpponent
from apnap.engine.phrases.positions import BottomCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachmentsOf
from apnap.engine.phrases.selectors import (
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    CameFrom,
    Those,
)
from apnap.engine.phrases.stack import FromSource, PaidFor, Targets, TargetsOf
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.dying import modular
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    IS_CREATURE,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import OTHER_PARTY, own
from apnap.oracle.written.building import held, loyalty_ability, said
from apnap.oracle.written.combat_parts import (
    SINGLED_OUT,
    attack_or_die,
    damage_to,
    singling_out,
    veterans,
)
from apnap.oracle.written.copying_parts import (
    STILL_EXILED,
    THAT_STACKED,
    copy_of,
    others_of,
    while_attached,
    you_activate,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_CHOSEN, exile_from_top, kind_of


@written("Arachne, Psionic Weaver", "21e0c00cabd7")
def arachne_psionic_weaver() -> Ability:
    looking = sequence(Choose(AnOpponent()), Look(YOU, cards_in(HAND, AnOpponent())))
    return own(
        AsEnters(THIS, sequence(looking, ChooseWord(WordSort.CARD_TYPE, barred=("creature",))))
    )


@written("Aradesh, the Founder", "9e5302ed9679")
def aradesh_the_founder() -> Ability:
    enlisted = Is(SUBJECT, Did(InThisCombat(On(EventKind.ENLIST, Tested()))))
    strike = Apply(SUBJECT, said("mod", "gains double strike"), THIS_TURN)
    strong = If(at_least(StatOf(Stat.POWER, SUBJECT), Num(4)), Draw(YOU, ONE))
    return Triggered(
        On(EventKind.ATTACK, held("creature", YOU)), sequence(strike, strong), enlisted
    )


@written("Aragorn, Company Leader", "bf98109edb00")
def aragorn_company_leader() -> Ability:
    words = (
        "whenever the Ring tempts you, if you chose a creature other than ~ as your"
        " Ring-bearer, draw a card."
    )
    tempted: Triggered = said("triggered", words)
    return changed(
        tempted,
        effect=CounterOfChoice(THIS, ("first strike", "vigilance", "deathtouch", "lifelink")),
    )


@written("Aragorn, Company Leader", "03f2bb396fed")
def aragorn_company_leader_2() -> Ability:
    put = On(EventKind.PUT_COUNTERS, THIS, player=YOU, once_per=Per.SUBJECT)
    return Triggered(put, PutSameCounters(Target(0, others_of("creature"), ZERO), single=True))


@written("Arashin War Beast", "ab7c3f7f9186")
def arashin_war_beast() -> Ability:
    hit = On(
        EventKind.DAMAGE,
        said("object", "blocking creatures"),
        THIS,
        manner=Manner.COMBAT,
        once_per=Per.ALL,
    )
    return Triggered(hit, said("instructions", "Manifest the top card of your library."))


@written("Araumi of the Dead Tide", "8fa809415855")
def araumi_of_the_dead_tide() -> Ability:
    cost = paying(
        TAP_SELF, UseObjects(Spending.EXILE, cards_in(GRAVEYARD, YOU), CountOf(OPPONENTS))
    )
    words = (
        "Target creature card in your graveyard gains encore until end of turn. The encore"
        " cost is equal to its mana cost."
    )
    return Activated(cost, said("instructions", words))


@written("Arboria", "beead2e0198a")
def arboria() -> Ability:
    return Static(
        CREATURES, (Ruling(RuleKey.CANT_ATTACK, EVERYONE, Not(StirredLastTurn(OTHER_PARTY))),)
    )


@written("Arcane Bombardment", "fac4ff8dea4b")
def arcane_bombardment() -> Ability:
    exile = said("instructions", "Exile an instant or sorcery card at random from your graveyard.")
    casting = Attempt(CastNow(ExiledWith(), FREE_CAST, several=True, copies=True))
    return Triggered(
        said("trigger", "whenever you cast your first instant or sorcery spell each turn"),
        sequence(exile, casting),
    )


@written("Arcbound Tracker", "b571f012fcb4")
def arcbound_tracker() -> Ability:
    cast = On(EventKind.CAST, player=YOU)
    return Triggered(While(cast, at_least(Tally(cast), Num(2))), GROW)


@written("Arcbound Wanderer", "e5b49bfecafa")
def arcbound_wanderer() -> Ability:
    entry = own(AsEnters(THIS, EnterWith(PLUS_ONE, ColorsSpent(THIS))))
    return Keyword("modular", (entry, *modular(1).parts[1:]), "sunburst")


@written("Arcee, Sharpshooter // Arcee, Acrobatic Coupe", "e2cfdd455804")
def arcee_sharpshooter() -> Ability:
    crew = all_of(any_of(IS_CREATURE, HasSubtype("Vehicle")), YOURS)
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), Targets(All(crew))), STACK), player=YOU)
    count = CountOf(Those(CameFrom(TargetsOf(SUBJECT), BATTLEFIELD), crew))
    return Triggered(cast, sequence(AddCounters(THIS, PLUS_ONE, count), Transform(THIS)))


@written("Archangel of Strife", "843e0fcada47")
def archangel_of_strife() -> Ability:
    return own(AsEnters(THIS, Poll(EVERYONE, ("war", "peace"))))


@written("Archangel of Strife", "803964c6f14c")
def archangel_of_strife_2() -> Ability:
    return Static(held("creature", Answered("war")), (Pump(Num(3), ZERO),))


@written("Archangel of Strife", "29cd504e03c3")
def archangel_of_strife_3() -> Ability:
    return Static(held("creature", Answered("peace")), (Pump(ZERO, Num(3)),))


@written("Archdemon of Paliano", "1e5f153dd630")
def archdemon_of_paliano() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Archon of Coronation", "02d39b244a3c")
def archon_of_coronation() -> Ability:
    loss = On(EventKind.LOSE_LIFE, player=YOU, manner=Manner.BY_DAMAGE)
    return Static(THIS, (Instead(loss),), said("condition", "you're the monarch"))


@written("Arcum's Whistle", "c4a15b061885")
def arcums_whistle() -> Ability:
    ransom = Pay(said("cost", "{1}"), StatOf(Stat.MANA_VALUE, Targeted(0)))
    orders = Attempt(ransom, ActivePlayer(), otherwise=attack_or_die(Targeted(0)))
    whistle = Activated(said("cost", "{3}, {T}"), sequence(Choose(Target(0, veterans())), orders))
    return whistle.instructed(condition=said("window or if", "before attackers are declared"))


@written("Arlinn, the Pack's Hope // Arlinn, the Moon's Fury", "37274132e759")
def arlinn_the_packs_hope() -> Ability:
    flash = said("player mod", "may cast creature spells as though they had flash")
    return loyalty(
        said("loyalty cost", "+1"),
        Apply(YOU, (*flash, AsEnters(YOUR_CREATURES, EnterWith(PLUS_ONE, ONE))), UntilNext()),
    )


@written("Armament of Nyx", "c6db76a998f4")
def armament_of_nyx() -> tuple[Ability, ...]:
    host = Attached("enchanted creature")
    divine = Is(host, HasType(ENCHANTMENT))
    return Static(host, said("mods", "has double strike"), divine), Static(
        YOU, (Prevent(damage_to(None, host)),), Not(divine)
    )


@written("Armored Kincaller", "3d3aa0bf2ab1")
def armored_kincaller() -> Ability:
    life = GainLife(YOU, Num(3))
    kin = If(Exists(All(all_of(held("Dinosaur", YOU).what, Non(Among(THIS))))), life)
    reveal = said("clause", "reveal a Dinosaur card from your hand")
    return Triggered(enters(THIS), Attempt(reveal, then=life, otherwise=kin))


@written("Arm the Cathars", "ad52c62cc837")
def arm_the_cathars() -> Ability:
    boosts = [
        pump(Target(n, CREATURES, ZERO if n else ONE, distinct=n > 0), Num(3 - n)) for n in range(3)
    ]
    return Spell(
        sequence(
            *boosts,
            Apply(
                Union((Targeted(0), Targeted(1), Targeted(2))),
                said("mods", "gains vigilance"),
                THIS_TURN,
            ),
        )
    )


@written("Arna Kennerüd, Skycaptain", "736890c7fc63")
def arna_kennerud_skycaptain() -> Ability:
    it = Recall(Memory.SUBJECT, "that creature")
    gear = CreateCopy(
        YOU, Those(AttachmentsOf(it), Non(IsA(Sort.TOKEN))), how=(ArrivesAttached(it),)
    )
    return Triggered(
        said("event", "a modified creature you control attacks"),
        sequence(CopyCounters(it, None), gear),
    )


@written("Arni Metalbrow", "1787bd8f8409")
def arni_metalbrow() -> Ability:
    lesser = HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT))
    card = Some(cards_in(HAND, YOU, all_of(said("one", "creature card").what(), lesser)))
    join = Attempt(Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),)))
    attacks = EitherEvent(
        (On(EventKind.ATTACK, held("creature", YOU)), enters(held("attacking creature", YOU)))
    )
    return Triggered(attacks, Attempt(Pay(said("cost", "{1}{R}")), then=join))


@written("Artifact Ward", "2b8c2c3e032b")
def artifact_ward() -> Ability:
    return Static(
        Attached("enchanted creature"),
        (Ruling(RuleKey.CANT_BE_TARGETED_BY_ABILITIES, All(HasType(ARTIFACT), ANYWHERE)),),
    )


@written("Artificial Evolution", "5fa8108b5165")
def artificial_evolution() -> Ability:
    change = ChangeText((WordSort.CREATURE_TYPE,), barred=("Wall",))
    return Spell(Apply(said("object", "target spell or permanent"), (change,)))


@written("Arvinox, the Mind Flail", "215c9fdb5942")
def arvinox_the_mind_flail() -> Ability:
    away = Put(BottomCards(OPPONENTS), EXILE, how=(ExiledFaceDown(),))
    cast = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE), spells=kind_of("permanent spell"))
    effect = sequence(away, Look(YOU, STILL_EXILED), Apply(STILL_EXILED, (cast,), WhileThere()))
    return Triggered(AtStep(END, YOU), effect)


@written("Ascent of the Worthy", "5ec756f92eb3")
def ascent_of_the_worthy() -> Ability:
    martyr = Choose(singling_out(Some(YOUR_CREATURES)))
    shelter = Apply(YOU, (Redirect(damage_to(YOUR_CREATURES), SINGLED_OUT),), UntilNext())
    return Triggered(WhenDone(), sequence(martyr, shelter))


@written("Ashes of the Fallen", "b3eccd481291")
def ashes_of_the_fallen() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU, IS_CREATURE), (IsChosen(HasChosen(Chosen.TYPE), add=True),)
    )


@written("Ashiok, Dream Render", "d9d79b1635d5")
def ashiok_dream_render() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.CANT_SEARCH_UNPROMPTED),))


@written("Ashiok, Nightmare Muse", "d9024db3153e")
def ashiok_nightmare_muse() -> Ability:
    cards = All(all_of(IsA(Sort.CARD), Non(Status(State.FACE_DOWN)), OwnedBy(OPPONENTS)), EXILE)
    return loyalty(said("loyalty cost", "−7"), Repeat(Num(3), Attempt(CastNow(cards, FREE_CAST))))


@written("Ashiok, Nightmare Weaver", "1ec9ed464e76")
def ashiok_nightmare_weaver() -> Ability:
    return loyalty(said("loyalty cost", "−10"), Put(cards_in(HAND | GRAVEYARD, OPPONENTS), EXILE))


@written("Ashiok, Wicked Manipulator", "806b6f7378a1")
def ashiok_wicked_manipulator() -> Ability:
    amount = Recalled(Memory.AMOUNT)
    paid = While(
        On(EventKind.LOSE_LIFE, player=YOU, manner=Manner.PAID),
        at_least(CountOf(cards_in(LIBRARY, YOU)), amount),
    )
    return Static(YOU, (Instead(paid, Triggered(paid, exile_from_top(amount))),))


@written("Ashiok, Wicked Manipulator", "3ecd0937c2c8")
def ashiok_wicked_manipulator_2() -> Ability:
    exiled = at_least(Tally(Moves(All(IsA(Sort.CARD), ANYWHERE), to=EXILE)))
    grow = Triggered(AtStep(BEGIN_COMBAT, YOU), GROW, exiled)
    two = said("tokens", "two 1/1 black Nightmare creature tokens")
    effect = changed(two, who=YOU, token=changed(two.token, abilities=(grow,)))
    return loyalty_ability("−2", effect)


@written("Ashnod the Uncaring", "50d301b31501")
def ashnod_the_uncaring() -> Ability:
    ability = you_activate(
        FromSource(all_of(HasType(ARTIFACT | CREATURE), Among(All(HasType(PERMANENT)))))
    )
    return Triggered(
        ability, Attempt(copy_of(THAT_STACKED)), at_least(PaidFor(Verb.SACRIFICED, THAT_STACKED))
    )


@written("Aspect of Wolf", "d277856bd14a")
def aspect_of_wolf() -> Ability:
    forests = said("amount", "the number of Forests you control")
    return Static(
        Attached("enchanted creature"), (Pump(Half(forests, up=False), Half(forests, up=True)),)
    )


@written("Assimilation Aegis", "19aff4d6b0fe")
def assimilation_aegis() -> Ability:
    choice = Choose(Some(Those(ExiledWith(), IS_CREATURE)))
    return Triggered(
        On(EventKind.ATTACH, THIS, CREATURES), sequence(choice, while_attached(THE_CHOSEN))
    )
