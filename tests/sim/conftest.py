import json

import pytest


@pytest.fixture
def simulate(cli):
    """`simulate("bench", "bench")` gives the totals of a seeded run."""

    def run(*arguments, code=0):
        result = cli("simulate", "--json", "--seed", 1, "--workers", 1, *arguments)
        assert result.exit_code == code, result.output
        return json.loads(result.stdout.splitlines()[-1])

    return run


@pytest.fixture
def write(tmp_path):
    def to_file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return to_file
