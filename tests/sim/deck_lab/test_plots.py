from apnap.sim.deck_lab.plots import Scale, by_turn, turn_groups
from apnap.sim.intervals import Rate


def test_a_few_long_games_share_the_last_column():
    rates = {4: Rate(10, 40), 5: Rate(30, 30), 7: Rate(0, 29), 90: Rate(1, 1)}
    groups = turn_groups([rates])
    assert groups == [range(4, 5), range(5, 6), range(6, 7), range(7, 91)]
    plot = by_turn(rates, groups, 0.5)
    assert [title.text.partition(",")[0] for title in plot.iter("title")] == [
        "Turn 4: won 10 of 40",
        "Turn 5: won 30 of 30",
        "Turn 7 to 90: won 1 of 30",
    ]
    _, quarter, _, _, whole = (float(line.get("y1")) for line in plot.findall("line")[:5])
    assert [float(dot.get("cy")) for dot in plot.iter("circle")][:2] == [quarter, whole]


def test_however_long_the_games_each_turn_is_in_one_of_a_few_columns():
    for longest in (1, 14, 15, 29, 200):
        groups = turn_groups([{turn: Rate(1, 2) for turn in range(1, longest + 1)}])
        assert len(groups) <= 14
        assert [turn for group in groups for turn in group] == list(range(1, longest + 1))


def test_a_whisker_is_coloured_only_if_it_clears_the_mark():
    scale = Scale([(0.42, 0.58)], 0.5)
    assert (scale.low, scale.high) == (0.4, 0.6)
    assert scale.whisker(0.5, 0.42, 0.58).find("circle").get("cx") == "50.00%"
    sides = [scale.whisker(n, n - 0.02, n + 0.02).get("class") for n in (0.45, 0.51, 0.55)]
    assert sides == ["range below", "range level", "range above"]


def test_there_is_a_report_even_if_every_game_fails(simulate, write):
    bot = write("broken.py", "from apnap_sdk import Bot\nclass Broken(Bot):\n    choose = None")
    page = write("report.html", "")
    flags = ["--games", 1, "--bots", f"{bot}:Broken", "--compare", "hydras", "--report", page]
    assert simulate("bench", "bench", *flags, code=1)["comparison"]["difference"] is None
    assert "No seed was finished by both versions" in page.read_text(encoding="utf-8")
