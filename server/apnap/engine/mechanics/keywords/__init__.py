"""The keyword abilities (702) that need a node of their own. Most need none."""
