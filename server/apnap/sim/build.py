"""Which build of the engine is running."""

from apnap.engine.model import game


def flavour() -> str:
    return "pure Python" if game.__file__.endswith(".py") else "compiled"
