"""Apnap: an authoritative Magic: The Gathering server."""
