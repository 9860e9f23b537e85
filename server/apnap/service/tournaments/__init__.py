"""Tournaments as the cluster hosts them. Their rules are in `apnap.tournament`."""
