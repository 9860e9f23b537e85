"""A module for each command, named as it is, holding a click command called `command`."""
