"""Connect to an Apnap server, and write bots for it."""
