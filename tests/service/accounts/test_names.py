import pytest

from apnap.service.accounts.names import account_name, folded, looks
from apnap.service.refusals import Refused


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Alice", "aLICE"),
        ("Alice", "\u0410li\u0441\u0435"),  # Cyrillic
        ("Alice", "AIice"),
        ("Alice", "A1ice"),
        ("Alice", "Ａｌｉｃｅ"),
        ("Alice", "𝐀𝐥𝐢𝐜𝐞"),
        ("Alice", "Al\u200bi ce\u3164."),
        ("Alice", "Alice\u0489 ✓"),
        ("Zoë", "Zoe\u0308"),
        ("Zoë", "ZOE"),
        ("Bob", "\u0412\u039fB"),  # Cyrillic and Greek capitals
        ("Bob", "B0b"),
        ("Tom", "Torn"),
        ("Straße", "STRASSE"),
        ("Νίκος", "νικοσ"),
        ("Вера", "вера"),
        ("カード", "力ード"),
    ],
)
def test_names_that_look_alike(name, other):
    assert set(looks(name)) & set(looks(other))


def test_names_that_do_not():
    found = ["Ann", "Anna", "Ann2", "Bob", "Rob", "さくら", "ざくら", "राम", "रमा", "Вера", "Vera"]
    seen = [look for name in found for look in looks(account_name(name))]
    assert len(seen) == len(set(seen))


def test_a_name_is_found_however_it_is_typed():
    assert account_name("  Zoe\u0308   O'Neil ") == "Zoë O'Neil"
    assert folded("zoe\u0308  o'neil ") == folded("Zoë O'Neil")


@pytest.mark.parametrize(
    "name",
    [
        *["", "A", "W" * 25, "_Ann", "<b>", "A\u202eB", "A\u200bB", "\u3164\u3164", "A\nB\0"],
        *["Z\u0300\u0301\u0302\u0303\u0304\u0305a", "0123456789abcdef", "Adm1n", "Heuristic-Bot"],
        *["Ann Guest", "deleted player"],
    ],
)
def test_names_that_no_account_may_have(name):
    with pytest.raises(Refused):
        account_name(name)
