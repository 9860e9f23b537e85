"""Commanders whose colour is chosen before the game begins (903.4b)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import TYPE_LAYER, Mod
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import COLOR_NAMES
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class IsChosenAsCommander(Mod):
    """It has the colour that was chosen for this very card, so a copy has none (607.2p)."""

    def layer(self) -> int:
        return TYPE_LAYER  # it defines the colour, so it comes before all that change it (613.3)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.colors |= game.notes.get((Note.COMMANDER_COLOR, obj.serial), 0)

    def gist_verb(self) -> GistVerb:
        return GistVerb.SET_COLORS

    def text(self) -> str:
        return "is the color chosen before the game began, if it is your commander"


def _asks(commander: Obj) -> bool:
    statics = commander.card.faces[0].chars().kit.statics
    return any(IsChosenAsCommander() in static.mods for static in statics)


def choose_commander_colors(game: Game) -> Play[None]:
    """The choice was part of building the deck, so it must leave the deck legal (903.5c)."""
    commanders = [obj for obj in game.objects.values() if game.is_commander(obj)]
    for seat in game.apnap():
        own = [obj for obj in commanders if obj.owner == seat]
        fresh = [obj for obj in own if (Note.COMMANDER_COLOR, obj.serial) not in game.notes]
        waiting = [obj for obj in fresh if _asks(obj)]
        while waiting:
            commander, missing = waiting.pop(0), 0
            for card in game.players[seat].library:
                missing |= card.card.identity
            for other in own:
                missing &= ~game.identity_of(other)
            fit = [bit for bit in COLOR_NAMES if (missing & ~bit).bit_count() <= len(waiting)]
            colors, name = fit or list(COLOR_NAMES), commander.card.name
            words, prompt = [COLOR_NAMES[bit] for bit in colors], f"Choose the color of {name}"
            place = yield from ask.pick_word(game, seat, prompt, words, commander.id, "color")
            game.note((Note.COMMANDER_COLOR, commander.serial), colors[place])
            game.log("choice", f"${seat} chooses {words[place]} for {name}", "903.4b")
            game.cache.invalidate()
