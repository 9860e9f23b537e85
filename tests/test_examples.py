"""The Python in the documentation runs as written."""

import json
import re

import pytest

from tests.support.paths import ROOT


def example(page, marker):
    blocks = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.S | re.M)
    (found,) = [block for block in blocks if marker in block]
    return found


@pytest.mark.parametrize("page", ["README.md", "docs/bots.md"])
def test_the_example_bot_plays_and_wins_games(page, cli, tmp_path):
    code = example(page, "(Bot)")
    name = re.search(r"class (\w+)", code)[1]
    path = tmp_path / f"{name.lower()}.py"
    path.write_text(code)
    bots = ["--bots", f"{path}:{name},random", "--workers", "1", "--seed", "1"]
    result = json.loads(cli("simulate", "bench", "bench", "--games", "15", *bots, "--json").stdout)
    assert result["errors"] == 0 and result["wins"][0] > 0
    assert page != "README.md" or len(code.splitlines()) < 20


def test_the_search_example(capsys):
    exec(example("docs/bots.md", "redeal"), {})
    assert "Result(winner=" in capsys.readouterr().out


@pytest.mark.parametrize("marker", ["GymEnv", "agent_iter"])
def test_the_learning_examples(marker):
    pytest.importorskip("pettingzoo", reason="needs the extra `learn`")
    names = {}
    exec(example("docs/learning.md", marker), names)
    assert names["ended"] and names["reward"] in (1, -1)
