import json

import pytest

from tests.support.paths import ROOT

GOOD = """\
- name: bolt
  players:
    A: {battlefield: [Mountain], hand: [Lightning Bolt]}
    B:
  script:
    - {turn: 1, step: main1, player: A, cast: Lightning Bolt, targets: [B]}
  stop: {turn: 1, step: begin_combat}
  expect:
    - {life: B, is: 17}
"""
WRONG = GOOD.replace("bolt", "wrong").replace("17", "16")


@pytest.fixture
def run(cli, tmp_path):
    def run(text, *flags, name="cases.yaml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        result = cli("scenario", tmp_path / name, "--json", *flags)
        return result, [json.loads(line) for line in result.stdout.splitlines()]

    return run


def test_a_line_for_each_scenario_and_the_exit_status(run):
    result, lines = run(WRONG + GOOD)
    assert [(line["name"], line["result"]) for line in lines] == [
        ("wrong", "fail"),
        ("bolt", "pass"),
    ]
    assert lines[0]["detail"].endswith("cases.yaml:9 (expect 1): life: B: expected 16, found 17")
    assert result.exit_code == 1
    assert run(WRONG + GOOD, "--only", "bolt")[0].exit_code == 0


def test_a_filter_that_fits_nothing_is_an_error(run):
    result, lines = run(GOOD, "--naming", "Forest")
    assert (result.exit_code, lines) == (1, [])
    assert "no scenario fits Forest" in result.stderr


def test_the_trace_leaves_stdout_to_json(run):
    result, lines = run(GOOD, "--trace")
    assert len(lines) == 1
    assert "A casts Lightning Bolt, targeting B" in result.stderr


def test_a_file_saved_on_windows(run):
    assert run(GOOD.replace("\n", "\r\n").encode("utf-8-sig"))[0].exit_code == 0


def test_a_broken_json_line_does_not_stop_the_rest(run):
    case = {"name": "idle", "players": {"A": {}, "B": {}}, "stop": {"turn": 2, "step": "end"}}
    _, lines = run("{oops\n\n" + json.dumps(case) + "\n", name="cases.jsonl")
    assert [line["result"] for line in lines] == ["error", "pass"]
    assert "cases.jsonl:1: not JSON" in lines[0]["detail"]


@pytest.mark.parametrize(
    ("old", "new", "detail"),
    [
        ("step: main1", "step: mian1", "cases.yaml:6 (script 1): `mian1` is not a step"),
        ("step: main1, ", "", "`cast` needs `step`"),
        ("cast:", "kast:", "unknown field `kast`"),
        ("cast:", "play:", "`targets` does not go with `play`"),
        ("player: A", "player: C", "there is no player C"),
        ("[B]", "['@bear']", "no card has the alias @bear"),
        ("is: 17", "is: true", "`is` must be a number"),
        ("is: 17", "is: 17, is: 16", "cases.yaml:9: `is` is given twice"),
        ("life: B, is: 17", "can_cast: Shock, is: true", "works only in `check`"),
        ("[Mountain]", "[Mountian]", 'did you mean "Mountain"'),
        ("    B:\n", "", "length >= 2"),
        ("  stop: {turn: 1, step: begin_combat}\n", "", "missing required field `stop`"),
    ],
)
def test_a_malformed_scenario_is_an_error_by_itself(run, old, new, detail):
    _, lines = run(GOOD.replace(old, new) + GOOD)
    assert [line["result"] for line in lines] == ["error", "pass"]
    assert detail in lines[0]["detail"]


@pytest.mark.parametrize("content", [b"- {name: [", b"", b"\xff\xfe", b"[" * 5000, b"- 3"])
def test_an_unreadable_file_is_an_error(run, content):
    result, lines = run(content)
    assert (result.exit_code, [line["result"] for line in lines]) == (1, ["error"])


def test_a_refused_card_makes_it_unsupported(run, tmp_path):
    card = {"name": "Odd Rock", "layout": "normal", "type_line": "Artifact"}
    data = tmp_path / "cards.json"
    data.write_text(json.dumps([{**card, "object": "card", "oracle_text": "Juggle a goose."}]))
    _, lines = run(GOOD.replace("[Mountain]", "[Mountain, Odd Rock]"), "--cards", data)
    assert lines[0]["result"] == "unsupported"
    assert "Odd Rock" in lines[0]["detail"]


def test_the_example_in_the_docs_passes_and_fails_as_shown(cli, tmp_path, monkeypatch):
    page = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
    example = page.split("```yaml\n")[1].split("```")[0]
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ogre.yaml").write_text(example)
    assert cli("scenario", "ogre.yaml").exit_code == 0
    (tmp_path / "ogre.yaml").write_text(example.replace("[5, 5]", "[4, 4]"))
    assert cli("scenario", "ogre.yaml").output.splitlines()[1].strip() in page
