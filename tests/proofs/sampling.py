import random
from itertools import islice


def supported(library, count=None, seed=0):
    """A seeded sample of the supported cards' names, each with a generator of its own."""
    names = sorted(library.names())
    random.Random(seed).shuffle(names)
    playable = (name for name in names if library.refusal(name) is None)
    return ((name, rng_for(name, seed)) for name in islice(playable, count))


def rng_for(name, seed):
    return random.Random(f"{seed} {name}")
