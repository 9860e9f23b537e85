"""Keyword actions (701). Everyday verbs such as "destroy" and "mill" are in `effects`."""
