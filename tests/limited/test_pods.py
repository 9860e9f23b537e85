from collections import Counter
from random import Random

import pytest

from apnap.limited.decks import face_in_pack
from apnap.limited.pods import LimitedError, Pod


def test_packs_pass_left_then_right_and_queue_at_a_slow_seat():
    pod = Pod([[[f"{seat}{number}{card}" for card in "abc"] for number in "12"] for seat in "XYZ"])
    pod.pick(0, "X1a")
    pod.pick(2, "Z1b")
    assert pod.pack(0) == ("Z1a", "Z1c") and pod.waiting(1) == 2 and not pod.pack(2)
    with pytest.raises(LimitedError):
        pod.pick(1, "X1b")  # it is in the second pack of the queue
    while pod.round == 0:
        seat = next(seat for seat in range(3) if pod.pack(seat))
        pod.pick(seat, pod.pack(seat)[0])
    pod.pick(0, "X2a")
    pod.pick(1, "Y2a")
    assert pod.pack(0) == ("Y2b", "Y2c")


@pytest.mark.parametrize("seed", range(20))
def test_in_any_order_each_card_is_picked_once_and_the_places_restore_it(seed):
    rng = Random(seed)
    seats = rng.randint(2, 8)
    packs = [[rng.choices("abcdefgh", k=rng.randint(4, 6)) for _ in range(3)] for _ in range(seats)]
    pod = Pod(packs)
    while not pod.done:
        seat = rng.choice([seat for seat in range(seats) if pod.pack(seat)])
        pod.pick(seat, rng.choice(pod.pack(seat)))
        if rng.random() < 0.1:
            again = Pod.resumed(packs, [*map(pod.places, range(seats))], sealed=False)
            assert again.picks == pod.picks
            assert [*map(again.pack, range(seats))] == [*map(pod.pack, range(seats))]
    picked = Counter(card for pool in pod.pools for card in pool)
    assert picked == Counter(card for own in packs for pack in own for card in pack)


def test_a_card_in_a_pack_shows_all_its_faces(library):
    giant = face_in_pack(library.card("Bonecrusher Giant"))
    assert (giant.name, giant.cost) == ("Bonecrusher Giant // Stomp", "{2}{R}")
    assert "// Stomp {1}{R} — Instant Adventure\nDamage can't be prevented" in giant.text
    split = face_in_pack(library.card("Fire // Ice"))
    assert [ability.kind for ability in split.abilities] == ["spell", "spell"]
