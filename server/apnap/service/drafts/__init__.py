"""Drafts and sealed pools, as the cluster hosts them."""
