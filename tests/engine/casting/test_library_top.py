"""Looking at and playing the top card of a library (401.5)."""

from tests.support.table import board, choose, play

CARDS = (
    "Seer | {0} | Creature | 1/1 | You may look at the top card of your library any time. | You"
    " may cast creature spells from the top of your library.",
    "Herald | {0} | Creature | 1/1 | Play with the top card of your library revealed. | You may"
    " play lands from the top of your library.",
    "Vista | {0} | Sorcery | Until end of turn, you may cast creature spells from the top of"
    " your library.",
    "Cub | {0} | Creature | 1/1",
)


def test_a_permission_covers_only_what_it_names():
    """401.5, 601.3"""
    play(
        """
        A: {battlefield: [Seer], library: [Cub, Forest]}
        script: [{cast: Cub}, wait, {check: {can_play: Forest, is: false}}]
        """,
        *CARDS,
    )


def test_a_land_from_the_library_is_the_land_for_the_turn():
    """305.2"""
    play(
        """
        A: {battlefield: [Herald], library: [Forest*2]}
        script: [{play: Forest}, {check: {can_play: Forest, is: false}}]
        """,
        *CARDS,
    )


def test_a_lasting_permission_follows_the_top_card():
    """611.2c"""
    play(
        """
        A: {hand: [Vista], library: [Cub*2]}
        script: [{cast: Vista}, wait, {cast: Cub}, wait, {cast: Cub}]
        expect: [{count: battlefield, card: Cub, is: 2}]
        """,
        *CARDS,
    )


def _library_seen(referee, seat):
    view = referee.view(seat)
    return [view.faces[o.face].name for o in view.objects.values() if o.zone == "library"]


def test_only_its_controller_looks():
    """401.5"""
    referee = board("A: {battlefield: [Seer], library: [Cub, Forest]}", *CARDS)
    assert (_library_seen(referee, 0), _library_seen(referee, 1)) == (["Cub"], [])
    choose(referee, "Cub")
    assert (_library_seen(referee, 0), _library_seen(referee, 1)) == (["Forest"], [])


def test_everyone_sees_a_revealed_card():
    """401.5"""
    referee = board("A: {battlefield: [Herald], library: [Cub, Forest]}", *CARDS)
    assert _library_seen(referee, 1) == ["Cub"]
