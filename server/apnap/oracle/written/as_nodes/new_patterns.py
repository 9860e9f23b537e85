"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.game.controlling_players import ControlNextTurn
from apnap.engine.mechanics.game.turn_structure import ExtraTurns, InExtraTurn, ThroughExtraTurn
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import Guess, HasChosen, OfChosenKind
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.open_payments import PaidBy
from apnap.engine.mechanics.instructions.repetition import Again, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.phasing import PhaseOutUntilLeaves
from apnap.engine.mechanics.mana.adding import Colors
from apnap.engine.mechanics.mana.types import ChosenMana, ForMana, ProducesInstead
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_changes import ChangeCost, CostFloor
from apnap.engine.mechanics.spells.permissions import PERMITTED, IsPlayed, MayPlay
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_COLOR,
    ANYWHERE,
    BATTLEFIELD,
    COLORLESS,
    COMMAND,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, StatOf, Tally, Times
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Flagged, Is, IsOneOf, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import ColorsSpent
from apnap.engine.phrases.players import AnOpponent, ControllerOf, DefendingPlayer, PlayersWho
from apnap.engine.phrases.positions import Oldest, TopCards
from apnap.engine.phrases.qualities import HasManaCost, IsA, Sort
from apnap.engine.phrases.references import Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.stack import AimsAt
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import CastBefore, DeclaredAttack, Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.phrases.chosen_targets import oath
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import loyalty_ability, said
from apnap.oracle.written.entries import written


@written("Alchemist's Gambit", "f120bece6700")
def alchemists_gambit() -> Ability:
    turn, loss = said(
        "sentences",
        "Take an extra turn after this one. At the beginning of that turn's end step, you"
        " lose the game.",
    )
    certain = Ruling(RuleKey.DAMAGE_CANT_BE_PREVENTED, condition=InExtraTurn(own=True))
    return Spell(
        sequence(turn, Apply(EVERYONE, (certain,), ThroughExtraTurn()), loss, Put(THIS, EXILE))
    )


@written("Alchemist's Gambit", "dae7f9edef10")
def alchemists_gambit_2() -> Ability:
    certain = Ruling(RuleKey.DAMAGE_CANT_BE_PREVENTED, condition=InExtraTurn(own=True))
    return Spell(
        sequence(ExtraTurns(YOU), Apply(EVERYONE, (certain,), ThroughExtraTurn()), Put(THIS, EXILE))
    )


@written("Gauntlet of Power", "e42272218616")
def gauntlet_of_power() -> Ability:
    bonus: Triggered = said(
        "mana trigger",
        "Whenever a basic land is tapped for mana, its controller adds an additional one"
        " mana of the chosen color.",
    )
    return changed(bonus, trigger=ForMana(bonus.trigger, ChosenMana()))


@written("Ravenous Trap", "795f1f9b6354")
def ravenous_trap() -> Ability:
    buried = Tally(Moves(All(IsA(Sort.CARD), ANYWHERE), to=GRAVEYARD, owner=ACTOR))
    free: CastWay = said("ability", "You may pay {0} rather than pay this spell's mana cost.")
    return changed(free, condition=Exists(PlayersWho(OPPONENTS, at_least(buried, Num(3)))))


@written("Terror of the Peaks", "ab926b801694")
def terror_of_the_peaks() -> Ability:
    spells = said("priced", "spells your opponents cast that target this creature")
    tax = ChangeCost(FREE, more=True, spells=spells, aimed=True, parts=(PayLife(Num(3)),))
    return Static(EVERYONE, (tax,))


@written("Wayta, Trainer Prodigy", "472d996473c4")
def wayta_trainer_prodigy() -> Ability:
    fight: Activated = said(
        "activated", "{2}{G}, {T}: Target creature you control fights another target creature."
    )
    both_yours = AimsAt(said("group", "creatures you control"), 2)
    return changed(
        fight, modifiers=(OwnCost(ChangeCost(ManaCost(2), condition=both_yours, aimed=True)),)
    )


@written("Trinisphere", "fc16414f4e1d")
def trinisphere() -> Ability:
    return Static(EVERYONE, (CostFloor(3),), said("condition", "~ is untapped"))


@written("Liege of the Hollows", "479f32e815a7")
def liege_of_the_hollows() -> Ability:
    pay = said("clause", "each player may pay any amount of mana")
    squirrel = said("clause", "each player creates a 1/1 green Squirrel creature token")
    return Triggered(dies(THIS), sequence(pay, changed(squirrel, amount=PaidBy(ACTOR))))


@written("Plague of Vermin", "21407acfc9ae")
def plague_of_vermin() -> Ability:
    bidding = said(
        "instructions",
        "Starting with you, each player may pay any amount of life. Repeat this process"
        " until no one pays life.",
    )
    rat = said("clause", "each player creates a 1/1 black Rat creature token")
    return Spell(sequence(bidding, changed(rat, amount=Times(ONE, PaidBy(ACTOR)))))


@written("Gollum, Scheming Guide", "08f1675c45b8")
def gollum_scheming_guide() -> Ability:
    arrange = said(
        "instructions",
        "Look at the top two cards of your library, put them back in any order, then"
        " choose land or nonland.",
    )
    guess = Guess(AnOpponent(), TopCards(YOU), OfChosenKind())
    outcome = If(
        Flagged(Memory.GUESSED_RIGHT, "they guessed right"),
        said("clause", "remove ~ from combat"),
        said("effect", "you draw a card and ~ can't be blocked this turn"),
    )
    return Triggered(
        On(EventKind.ATTACK, THIS),
        sequence(arrange, guess, said("clause", "reveal that card"), outcome),
    )


@written("Emrakul, the Promised End", "96ff643ee68b")
def emrakul_the_promised_end() -> Ability:
    control = ControlNextTurn(said("player", "target opponent"), then_extra=True)
    return Triggered(said("trigger", "when you cast this spell"), control)


@written("Runed Halo", "467be1f3c250")
def runed_halo() -> Ability:
    return Static(YOU, (Ruling(RuleKey.PROTECTION, All(HasChosen(Chosen.NAME), ANYWHERE)),))


@written("Null Chamber", "289eab73ee54")
def null_chamber() -> Ability:
    no_lands = Ruling(RuleKey.CANT_PLAY_LANDS, All(HasChosen(Chosen.NAME), ANYWHERE))
    return Static(
        EVERYONE, (*said("player mod", "can't cast spells with the chosen names"), no_lands)
    )


@written("Conjurer's Ban", "09acc5160f2b")
def conjurers_ban() -> Ability:
    no_lands = Ruling(RuleKey.CANT_PLAY_LANDS, All(HasChosen(Chosen.NAME), ANYWHERE))
    bans = (*said("player mod", "can't cast spells with the chosen name"), no_lands)
    return Spell(
        sequence(
            said("clause", "choose a card name"), Apply(EVERYONE, bans, UntilNext()), Draw(YOU, ONE)
        )
    )


@written("Medomai the Ageless", "b52783d242a0")
def medomai_the_ageless() -> Ability:
    return Static(THIS, (Ruling(RuleKey.CANT_ATTACK, condition=InExtraTurn()),))


@written("Campfire", "2488de18e985")
def campfire() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), COMMAND | GRAVEYARD)
    effect = sequence(
        Put(commanders, HAND), said("clause", "shuffle your graveyard into your library")
    )
    return Activated(said("cost", "{2}, {T}, Exile this artifact"), effect)


@written("Nine-Lives Familiar", "b8e37e0951ae")
def nine_lives_familiar() -> Ability:
    fewer = Plus(CountersOn("revival", said("object's", "its")), Num(-1))
    back = Put(said("pronoun", "it"), BATTLEFIELD, how=(ArrivesWithCounters("revival", fewer),))
    had_one = said("condition", "it had a revival counter on it")
    return Triggered(dies(THIS), Delay(Triggered(AtStep(END, EVERYONE), back)), had_one)


@written("Damping Sphere", "89d42a6f3e40")
def damping_sphere() -> Ability:
    for_several = ForMana(said("tapping", "a land is tapped for mana"), least=2)
    return Static(YOU, (ProducesInstead(for_several, Colors(COLORLESS), single=True),))


@written("Hall of Gemstone", "9e81b8a768ef")
def hall_of_gemstone() -> Ability:
    recolored = ProducesInstead(
        said("tapping", "a land is tapped for mana"), ChosenMana(), ANY_COLOR
    )
    effect = sequence(
        said("clause", "that player chooses a color"), Apply(YOU, (recolored,), THIS_TURN)
    )
    return Triggered(AtStep(UPKEEP, EVERYONE), effect)


@written("Oubliette", "4668a8e1a8aa")
def oubliette() -> Ability:
    return Triggered(
        enters(THIS), PhaseOutUntilLeaves(said("target", "target creature"), taps=True)
    )


@written("Oath of Ghouls", "aaeabb0d4fda")
def oath_of_ghouls() -> Ability:
    dead = CountOf(cards_in(GRAVEYARD, ACTOR, said("many", "creature cards").what()))
    offer = said("acts", "return a creature card from their graveyard to their hand")
    return oath((Comparison.LESS_THAN, dead), offer, None)


@written("Oath of Scholars", "61804779cada")
def oath_of_scholars() -> Ability:
    offer = said("acts", "discard their hand and draw three cards")
    return oath((Comparison.GREATER_THAN, CountOf(cards_in(HAND))), offer, None)


@written("Kazuul, Tyrant of the Cliffs", "107dca1a4147")
def kazuul_tyrant_of_the_cliffs() -> Ability:
    ogre: Triggered = said(
        "triggered",
        "Whenever a creature an opponent controls attacks, create a 3/3 red Ogre creature"
        " token unless that creature's controller pays {3}.",
    )
    return changed(ogre, condition=IsOneOf(YOU, DefendingPlayer()))


@written("Starting Town", "2ad5db5eec71")
def starting_town() -> Ability:
    early = said("early turn", "your first, second, or third turn of the game")
    return Static(THIS, (AsEnters(THIS, EnterTapped()),), Not(early))


@written("Void Mirror", "3b7eba818105")
def void_mirror() -> Ability:
    counter: Triggered = said("triggered", "Whenever a player casts a spell, counter that spell.")
    return changed(counter, condition=Not(at_least(ColorsSpent(said("pronoun", "it")))))


@written("Winnowing", "0f5fa17d7beb")
def winnowing() -> Ability:
    choose = said("statement", "for each player, you choose a creature that player controls")
    theirs = Those(said("pronoun", "the chosen creature"), ControlledBy(ACTOR))
    unlike = Non(Shares(Aspect.CREATURE_TYPE, theirs))
    doomed = All(said("many", "other creatures they control").having(unlike).what())
    return Spell(sequence(choose, Sacrifice(EVERYONE, doomed)))


@written("Urza's Saga", "14aab1eb6ea1")
def urzas_saga() -> Ability:
    cheap = AnyOf((HasManaCost(ManaCost(0)), HasManaCost(ManaCost(1))))
    search = Search(YOU, YOU, (Some(All(said("one", "artifact card").having(cheap).what())),))
    return Triggered(
        WhenDone(), sequence(search, said("effect", "put it onto the battlefield, then shuffle"))
    )


@written("Coveted Jewel", "9e2ff56a59e0")
def coveted_jewel() -> Ability:
    raiders = said("group", "creatures an opponent controls attacking you")
    loot = said(
        "instructions",
        "That player draws three cards and gains control of this artifact. Untap it.",
    )
    return Triggered(On(EventKind.UNBLOCKED, raiders, once_per=Per.ALL), loot)


@written("Thousand-Year Storm", "fb70716e0348")
def thousand_year_storm() -> Ability:
    spell = said("pronoun", "it")
    earlier = CastBefore(said("one", "instant or sorcery spell").what(), spell)
    copies = CopySpell(YOU, spell, Times(ONE, earlier), new_targets=True)
    return Triggered(said("trigger", "whenever you cast an instant or sorcery spell"), copies)


@written("Alania, Divergent Storm", "3b2d039bf75e")
def alania_divergent_storm() -> Ability:
    firsts = [
        said("nth spell", f"the first {kind}")
        for kind in ("instant spell", "sorcery spell", "Otter spell other than ~")
    ]
    copy: Triggered = said(
        "triggered",
        "Whenever you cast a spell, you may have target opponent draw a card. If you do,"
        " copy that spell. You may choose new targets for the copy.",
    )
    return changed(copy, condition=Is(said("pronoun", "it"), any_of(*firsts)))


@written("Ever-Watching Threshold", "7a589d94fd42")
def ever_watching_threshold() -> Ability:
    yours = Union((YOU, said("group", "planeswalkers you control")))
    attacked = DeclaredAttack(said("player", "they"), yours)
    return Triggered(said("trigger", "whenever an opponent attacks"), Draw(YOU, ONE), attacked)


@written("Sylvan Library", "0416f2465bbe")
def sylvan_library() -> Ability:
    ability: Triggered = said(
        "triggered",
        "At the beginning of your draw step, you may draw two additional cards. If you"
        " do, choose two cards in your hand. For each of those cards, pay 4 life or put"
        " the card on top of your library.",
    )
    drawn = cards_in(HAND, YOU, all_of(IsA(Sort.CARD), Did(On(EventKind.DRAW, Tested()))))
    return rewrite(ability, Some, lambda two: changed(two, group=drawn))


@written("Chandra's Incinerator", "f622447b050d")
def chandras_incinerator() -> Ability:
    burned = Tally(On(EventKind.DAMAGE, OPPONENTS, manner=Manner.NONCOMBAT), total=True)
    return OwnCost(ChangeCost(ManaCost(1), burned))


@written("Scythe Specter", "c87007999c34")
def scythe_specter() -> Ability:
    discarded = ThisWay(Verb.DISCARDED)
    dearest = Extreme(Stat.MANA_VALUE, greatest=True, among=discarded)
    theirs = Those(discarded, all_of(IsA(Sort.CARD), ControlledBy(ACTOR), dearest))
    loss = LoseLife(
        PlayersWho(EVERYONE, Exists(theirs)), StatOf(Stat.MANA_VALUE, discarded, greatest=True)
    )
    hit = said("trigger", "whenever ~ deals combat damage to a player")
    return Triggered(hit, sequence(said("clause", "each opponent discards a card"), loss))


@written("Explosion of Riches", "dc5f203f7a66")
def explosion_of_riches() -> Ability:
    draws = said("effect", "draw a card, then each other player may draw a card")
    blast = Triggered(
        WhenDone(), said("clause", "~ deals 5 damage to target opponent chosen at random")
    )
    return Spell(sequence(draws, Repeat(Recalled(Verb.DRAWN), Reflexive(blast))))  # 603.12a


@written("Fires of Mount Doom", "f280433742a1")
def fires_of_mount_doom() -> Ability:
    may = MayPlay(how=changed(PERMITTED, name=WayToCast.PERMITTED_THIS_WAY), lands=True)
    burn = Triggered(
        IsPlayed(ThisWay(Verb.EXILED)), said("clause", "~ deals 2 damage to each player")
    )
    effect = sequence(
        said("clause", "exile the top card of your library"),
        Apply(said("pronoun", "that card"), (may,), THIS_TURN),
        Delay(burn, THIS_TURN, once=False),
    )
    return Activated(said("cost", "{2}{R}"), effect)


@written("Teyo, Geometric Tactician", "1e54bdcbb99d")
def teyo_geometric_tactician() -> Ability:
    (one_way,) = said(
        "plain static",
        "each player may attack only the nearest opponent in the last chosen direction"
        " and planeswalkers controlled by that opponent",
    )
    lasting = Apply(one_way.affects, one_way.mods, UntilNext())
    return loyalty_ability("−2", sequence(said("clause", "choose left or right"), lasting))


@written("Sulfuric Vortex", "c34bfb6a1bb8")
def sulfuric_vortex() -> Ability:
    return Static(YOU, (Instead(On(EventKind.GAIN_LIFE, player=EVERYONE)),))


@written("Quantum Riddler", "9ff467cd9359")
def quantum_riddler() -> Ability:
    one_more = Adjust(On(EventKind.DRAW_CARDS, player=YOU), 1, ONE)
    return Static(YOU, (one_more,), said("condition", "you have one or fewer cards in hand"))


@written("Wall of Dust", "617a74172c6e")
def wall_of_dust() -> Ability:
    blocked = said("pronoun", "that creature")
    ban = DuringNextTurn(ControllerOf(blocked), blocked, (Ruling(RuleKey.CANT_ATTACK),))
    return Triggered(said("trigger", "whenever ~ blocks a creature"), ban)


@written("Detection Tower", "f4a5cf164ec0")
def detection_tower() -> Ability:
    exposed = (Ruling(RuleKey.TARGETABLE_DESPITE_HEXPROOF, YOU),)
    groups = (OPPONENTS, said("group", "creatures your opponents control"))
    return Activated(
        said("cost", "{1}, {T}"), sequence(*[Apply(group, exposed, THIS_TURN) for group in groups])
    )


@written("Paradoxical Outcome", "541947f29627")
def paradoxical_outcome() -> Ability:
    bounce = said(
        "clause",
        "return any number of target nonland, nontoken permanents you control to their"
        " owners' hands",
    )
    yours = Those(ThisWay(Verb.PUT_IN_HAND), all_of(IsA(Sort.CARD), OwnedBy(YOU)))
    return Spell(sequence(bounce, Draw(YOU, Times(ONE, CountOf(yours)))))


@written("Phyrexian Furnace", "b59ef03c8798")
def phyrexian_furnace() -> Ability:
    bottom = Oldest(cards_in(GRAVEYARD, said("player", "target player")))
    return Activated(said("cost", "{T}"), Put(bottom, EXILE))


@written("Trade Secrets", "f7d80b008fe0")
def trade_secrets() -> Ability:
    draws = said("effect", "target opponent draws two cards, then you draw up to four cards")
    return Spell(sequence(draws, As(Targeted(0), Again(optional=True))))
