"""Scenarios written inline, for tests.

    play('''
        A: {battlefield: [Mountain*2], hand: [Zap]}
        B: {battlefield: [Grizzly Bears]}
        script:
        - {cast: Zap, targets: [Grizzly Bears]}
        expect:
        - {count: graveyard, player: B, is: 1}
    ''', "Zap | {R} | Instant | ~ deals 2 damage to any target.")

This is the format of docs/scenarios.md, with less to type:

- Players go at the top level; A and B are always there. `Name*3` is three copies.
- A line's `player` is A, or B for `block`. Its `turn` and `step` are those of the line before,
  and at first turn 1, main1. After `attack` or `block` the step is main2.
- The line `wait` is `{wait: stack}` for the player of the line before.
- Any other bare line, such as `Zap` or `Zap > Bear & B`, adds that card to A's hand, has A cast it
  at those targets, and waits.
- `answers` may be a plain list, which is A's. `stop` is the step of the last line.
- A card is one given to `play` (a `Card`, or text for `card`), else a built-in one, else a real
  one (see `real_cards`).
"""

import re
from collections import defaultdict
from functools import cache
from textwrap import dedent

from apnap.cards.builtin import CARDS
from apnap.engine.model.card import Card
from apnap.engine.model.terms import MAIN1
from apnap.engine.referee import Referee
from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import PrintedCard, PrintedFace
from apnap.scenario.files import load_yaml
from apnap.scenario.model import ZONES, parse
from apnap.scenario.playing import Table
from apnap.scenario.runner import run
from apnap_protocol.decisions import Kind
from tests.support.card_data import real_cards


@cache
def card(text, layout=None):
    """Compile "Name | {cost} | Type line | 2/2 or loyalty | ability | ability".

    Only the name and type line are needed. ` // ` starts a second face, and `¦` is a bar.
    """
    faces = tuple(_face(face) for face in text.split(" // "))
    name = " // ".join(face.name for face in faces)
    identity = "".join(c for c in "WUBRG" if re.search(rf"{{[^}}]*{c}[^}}]*}}", text))
    layout = layout or ("transform" if len(faces) > 1 else "normal")
    return compile_card(PrintedCard(name, faces, layout, identity))


def _face(text):
    name, *rest = [field.strip() for field in text.split("|")]
    cost = rest.pop(0) if rest[0].startswith("{") else ""
    type_line = rest.pop(0).replace(" - ", " — ")
    size = rest.pop(0) if rest and re.fullmatch(r"[\d*+X-]+(/[\d*+-]+)?", rest[0]) else ""
    power, _, toughness = size.partition("/")
    rules = "\n".join(rest).replace("~", name).replace("¦", "|")
    if toughness:
        return PrintedFace(name, type_line, cost, rules, power, toughness)
    number = {"defense" if "Battle" in type_line else "loyalty": size}
    return PrintedFace(name, type_line, cost, rules, **number)


def known_card(name):
    """A built-in card, or else a real one."""
    return CARDS.get(name) or real_cards().card(name)


def _source(cards):
    made = [c if isinstance(c, Card) else card(c) for c in cards]
    by_name = {part.name: c for c in made for part in (*c.faces, c)}
    return lambda name: by_name.get(name) or known_card(name)


def _entry(entry):
    copies = isinstance(entry, str) and re.fullmatch(r"(.*?) ?\*(\d+)", entry)
    return {"card": copies[1], "count": int(copies[2])} if copies else entry


def _spelled_out(lines, hand):
    for line in lines:
        if isinstance(line, str) and line != "wait":
            name, _, targets = line.partition(" > ")
            hand.append(name)
            yield {"cast": name, "targets": targets.split(" & ") if targets else []}
            yield "wait"
        else:
            yield line


def scenario(text):
    ((raw, where, problem),) = load_yaml(dedent(text).strip() or "{}", "scenario")
    assert not problem, problem
    players = {key: raw.pop(key, None) or {} for key in "ABCDEF" if key in raw or key in "AB"}
    for board in players.values():
        board.update({z: [_entry(entry) for entry in board[z]] for z in ZONES if z in board})
    script, now, player = [], {"turn": 1, "step": "main1"}, "A"
    for line in _spelled_out(raw.get("script", []), players["A"].setdefault("hand", [])):
        line = {"wait": "stack", "player": player} if line == "wait" else line
        player = line.setdefault("player", "B" if "block" in line else "A")
        step = "main1" if line.get("turn", now["turn"]) != now["turn"] else now["step"]
        step = "main2" if "attack" in line or "block" in line else step
        now = {"turn": line.get("turn", now["turn"]), "step": line.get("step", step)}
        line.update(now)
        script.append(line)
    if isinstance(raw.get("answers"), list):
        raw["answers"] = {"A": raw["answers"]}
    stop = {**now, **raw.get("stop", {})}
    return parse({"name": "test", **raw, "players": players, "script": script, "stop": stop}, where)


def attempt(text, *cards):
    """The outcome, whatever it is: `result`, `detail`, `log` (a list of lines) and `game`."""
    return run(scenario(text), _source(cards))


def play(text, *cards):
    """Run a scenario that must pass, and return its outcome."""
    __tracebackhide__ = True
    outcome = attempt(text, *cards)
    if outcome.crash is not None:
        raise outcome.crash
    assert outcome.result == "pass", "\n".join([outcome.detail, *outcome.log[-40:]])
    return outcome


def cases_in(path):
    """A file of scenarios, each under a `# title` and followed by a blank line, by title."""
    cases = path.read_text(encoding="utf-8").split("\n\n")
    by_title = dict(case.removeprefix("# ").split("\n", 1) for case in cases)
    assert len(by_title) == len(cases), f"two cases in {path.name} have one title"
    return by_title


def play_case(text, *cards):
    """Play one of `cases_in`. Besides the scenario, it may have these lines:

    - `card: TEXT`, a made-up card of its own; `layout: NAME` is that of those with two faces.
    - `log: TEXT`, which the game's log must contain.
    - `illegal: TEXT`: the script must be refused, in words that contain this.
    """
    __tracebackhide__ = True
    extra = re.compile(r"^(card|layout|log|illegal): (.*)\n?", re.MULTILINE)
    said = defaultdict(list)
    for key, value in extra.findall(text):
        said[key].append(value)
    own = [card(c, *said["layout"]) if " // " in c else c for c in said["card"]]
    text = extra.sub("", text)
    outcome = (attempt if said["illegal"] else play)(text, *cards, *own)
    for words in said["illegal"]:
        assert outcome.result == "fail", outcome.detail
        assert words in outcome.detail, outcome.detail
    for words in said["log"]:
        assert words in "\n".join(outcome.log), "\n".join(outcome.log[-40:])


def board(text, *cards):
    """A referee for the board alone, at A's priority in the first main phase, to drive by hand."""
    game = Table(scenario(text)).set_out(_source(cards))
    game.observer, game.ask_forced, game.players[0].full_control = None, False, True
    referee = Referee(game, log=True)
    while referee.game.turn.step != MAIN1 or referee.decision.kind is not Kind.PRIORITY:
        referee.answer(referee.decision.default)
    return referee


def choose(referee, *labels):
    """Answer one decision after another, each with the first option that starts with a label."""
    for label in labels:
        found = [n for n, o in enumerate(referee.decision.options) if o.label.startswith(label)]
        assert found, f"{label} is not among {referee.decision.options}"
        referee.answer(found[:1])
