"""The parts of `benchmarks.heavy`."""
