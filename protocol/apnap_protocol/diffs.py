"""The difference between two views, and how to apply it.

mypyc compiles this module and would erase a Struct's field types, so `Diff` is defined in `views`.
"""

from apnap_protocol.views import Diff, GameView

__all__ = ["Diff", "apply", "diff"]


def diff(old: GameView, new: GameView) -> Diff:
    before, after = old.objects, new.objects
    return Diff(
        new.moment if new.moment != old.moment else None,
        [now for was, now in zip(old.players, new.players, strict=True) if now != was],
        [now for ref, now in after.items() if (was := before.get(ref)) is not now and was != now],
        [ref for ref in before if ref not in after],
        [face for key, face in new.faces.items() if key not in old.faces],
        [key for key in old.faces if key not in new.faces],
        new.result if new.result != old.result else None,
    )


def apply(view: GameView, change: Diff) -> None:
    """Bring `view` up to date, in place."""
    if change.moment is not None:
        view.moment = change.moment
    if change.result is not None:
        view.result = change.result
    for player in change.players:
        view.players[player.seat] = player
    for ref in change.gone:
        del view.objects[ref]
    for obj in change.objects:
        view.objects[obj.id] = obj
    for key in change.faces_gone:
        del view.faces[key]
    for face in change.faces:
        view.faces[face.key] = face
