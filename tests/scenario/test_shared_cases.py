"""The scenario files in ../shared, played with the compiler's cards."""

from pathlib import Path

import pytest

from apnap.scenario.files import read
from apnap.scenario.runner import run

HERE = Path(__file__).parent


def listed(name):
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    return [line.split(": ")[0] for line in lines if line and not line.startswith("#")]


def other_values(value):
    if isinstance(value, list):
        return [[value[0] + 1, value[1]], [value[0], value[1] + 1]]
    return [not value if isinstance(value, bool) else value + 1]


@pytest.fixture(params=["core.yaml", "reports.yaml"])
def cases(request, shared):
    return list(read(shared / "scenarios" / request.param))


def test_every_case_passes(cases, library):
    outcomes = [run(case, library.card) for case in cases]
    assert [f"{o.name}: {o.detail}" for o in outcomes if o.result != "pass"] == []


@pytest.mark.parametrize("name", ["faults", "interactions"])
def test_every_hard_case_passes_unless_it_is_disputed(name, shared, library):
    outcomes = [run(case, library.card) for case in read(shared / "scenarios" / f"{name}.yaml")]
    failed = {o.name: o.detail for o in outcomes if o.result != "pass"}
    assert list(failed) == (listed("faults-disputed.txt") if name == "faults" else []), failed


def test_changing_any_expected_value_fails_its_case(cases, library):
    survivors = []
    for case in cases:
        for expectation in [*case.expect, *[line.check for line in case.script if line.check]]:
            right = expectation.value
            for wrong in other_values(right):
                expectation.value = wrong
                outcome = run(case, library.card)
                if outcome.result != "fail" or expectation.where not in outcome.detail:
                    survivors.append(f"{expectation.where} as {wrong}")
            expectation.value = right
    assert survivors == []


@pytest.mark.parametrize(("name", "least"), [("xmage", 2040), ("argentum", 2240)])
def test_every_case_of_a_peer_passes_unless_it_is_disputed(name, least, shared, library):
    """The digests catch a card that becomes refused, and `least` a file that is not played."""
    outcomes = [run(case, library.card) for case in read(shared / "scenarios" / f"{name}.jsonl")]
    failed = {o.name: o.detail for o in outcomes if o.result in ("fail", "error")}
    disputed = {o.name for o in outcomes} & set(listed("peers-disputed.txt"))
    assert set(failed) == disputed, {n: why for n, why in failed.items() if n not in disputed}
    assert [o.name for o in outcomes if o.result == "error"] == []
    assert sum(o.result == "pass" for o in outcomes) >= least
